#include "fullboard.h"

#include <glib/gi18n.h>

static gboolean
can_slide(const GwPosition *position, GwDirection direction)
{
  GwCell ball = position->pieces[FULLBOARD_BALL];
  return gw_position_is_free(position, gw_level_neighbour(position->level, ball, direction));
}

static gboolean
play(GwPosition *position, GwDirection direction, const char **refusal)
{
  GwCell *ball = &position->pieces[FULLBOARD_BALL];

  if (!can_slide(position, direction)) {
    *refusal = N_("the ball cannot slide that way");
    return FALSE;
  }
  do {
    *ball = gw_level_neighbour(position->level, *ball, direction);
    gw_position_use(position, *ball);
  } while (can_slide(position, direction));
  return TRUE;
}

static GwOutcome
outcome(const GwPosition *position)
{
  const GwLevel *level = position->level;

  if (gw_position_needs_start(position))
    return memchr(level->tiles, GW_TILE_OPEN, gw_level_area(level)) != NULL ? GW_OUTCOME_ONGOING
                                                                            : GW_OUTCOME_FAILED;
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
    if (can_slide(position, direction))
      return GW_OUTCOME_ONGOING;
  return position->n_used == gw_level_count_open(level) ? GW_OUTCOME_FINISHED : GW_OUTCOME_FAILED;
}

static char *
describe_answer(int moves)
{
  return g_strdup_printf(ngettext("%d slide", "%d slides", moves), moves);
}

const GwPuzzle fullboard_puzzle = {
    .id = "fullboard",
    .name = N_("Full Board"),
    .summary = N_("Start anywhere and slide the ball until it has visited every free cell once"),
    .rules = N_("Put the ball on any free cell. Slide it up, down, left or right: it goes on until "
                "it meets the edge, a dark obstacle or a cell that it has visited. Visit every "
                "free cell. Find the fewest slides that do it, if any do."),
    .failure = N_("stuck"),
    .example = "*...../*...*./....../.*.*../.*..../...**.",

    .n_players = 1,
    .max_side = GW_MAX_SIDE,
    .chooses_start = TRUE,
    .slides = TRUE,

    .look = GW_BOARD_LOOK_WALLS,
    .tiles = {[GW_TILE_OPEN] = {'.', N_("Free Cell")}, [GW_TILE_BLOCKED] = {'*', N_("Obstacle")}},
    .n_pieces = 1,
    .pieces[FULLBOARD_BALL] =
        {
            .id = "ball",
            .symbol = 'S',
            .name = N_("Ball"),
            .path_look = GW_PATH_LOOK_RIBBON,
            .hue = GW_HUE_PURPLE,
        },

    .judges = fullboard_judges,
    .test_kit = &fullboard_test_kit,

    .play = play,
    .outcome = outcome,
    .solve = fullboard_solve,
    .count_solutions = fullboard_count_covers,
    .explain = fullboard_explain,
    .describe_answer = describe_answer,
};
