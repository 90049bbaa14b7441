#include "package/duel.h"
#include "platforms.h"

G_STATIC_ASSERT((int)LARGEST_SIDE == (int)PLATFORMS_MAX_SIDE);

static int
place_of(const GwLevel *level, GwCell cell)
{
  return cell_at(gw_level_row(level, cell), gw_level_col(level, cell));
}

static double
count_load(const GwLevel *level)
{
  enum {
    ENOUGH_POSITIONS = 20000000
  };
  Duel duel = {.positions_left = ENOUGH_POSITIONS};

  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    duel.has_platform[place_of(level, cell)] = gw_level_is_open(level, cell);
  count_moves(&duel, place_of(level, level->pieces[PLATFORMS_A]),
              place_of(level, level->pieces[PLATFORMS_B]));
  return 1 - (double)duel.positions_left / ENOUGH_POSITIONS;
}

static const GwJudge programmers92345 = {
    .id = "programmers92345",
    .name = "Programmers 92345",
    .puzzle = &platforms_puzzle,
    .notation = GW_NOTATION_ARGUMENTS,
    .min_side = 1,
    .max_side = 5,
    .write_answer = gw_judge_write_moves,
    .solution_load = count_load,
};

const GwJudge *const platforms_judges[] = {&programmers92345, NULL};
