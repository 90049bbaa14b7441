#include "marble.h"

#include <glib/gi18n.h>

/* Rolls one marble until a wall, the other marble or the hole stops it. */
static void
roll(GwPosition *position, int marble, GwDirection direction)
{
  GwCell hole = position->pieces[MARBLE_HOLE];
  GwCell other = position->pieces[marble == MARBLE_RED ? MARBLE_BLUE : MARBLE_RED];
  GwCell *cell = &position->pieces[marble];

  while (*cell != hole) {
    GwCell next = gw_level_neighbour(position->level, *cell, direction);
    if (!gw_level_is_open(position->level, next) || (next == other && next != hole))
      break;
    *cell = next;
  }
}

static gboolean
play(GwPosition *position, GwDirection direction, const char **refusal)
{
  GwCell red = position->pieces[MARBLE_RED];
  GwCell blue = position->pieces[MARBLE_BLUE];

  /* Red rolls again in case blue was in its way. */
  roll(position, MARBLE_RED, direction);
  roll(position, MARBLE_BLUE, direction);
  roll(position, MARBLE_RED, direction);

  if (position->pieces[MARBLE_RED] != red || position->pieces[MARBLE_BLUE] != blue)
    return TRUE;
  *refusal = N_("neither marble can roll that way");
  return FALSE;
}

static GwOutcome
outcome(const GwPosition *position)
{
  GwCell hole = position->pieces[MARBLE_HOLE];

  if (position->pieces[MARBLE_BLUE] == hole)
    return GW_OUTCOME_FAILED;
  return position->pieces[MARBLE_RED] == hole ? GW_OUTCOME_FINISHED : GW_OUTCOME_ONGOING;
}

static char *
describe_answer(int moves)
{
  return g_strdup_printf(ngettext("%d tilt", "%d tilts", moves), moves);
}

const GwPuzzle marble_puzzle = {
    .id = "marble",
    .name = N_("Marble Escape"),
    .summary = N_("Tilt the board to drop the red marble into the hole, but never the blue"),
    .rules = N_("Tilt the board up, down, left or right. Both marbles roll until a wall or the "
                "other marble stops them, and a marble that reaches the hole drops in. Drop the "
                "red marble (R) but never the blue one (B), not even in the same tilt. Find the "
                "fewest tilts that do it, if any do."),
    .failure = N_("blue drops"),
    .example = "########/##.#.B##/#..#...#/##O#.#.#/#.....R#/#.#....#/########",

    .n_players = 1,
    .max_side = GW_ORDINARY_SIDE,
    .walled = TRUE,
    .slides = TRUE,

    .look = GW_BOARD_LOOK_WALLS,
    .tiles = {[GW_TILE_OPEN] = {'.', N_("Floor")}, [GW_TILE_BLOCKED] = {'#', N_("Wall")}},
    .n_pieces = 3,
    .pieces[MARBLE_RED] =
        {
            .id = "red",
            .symbol = 'R',
            .name = N_("Red Marble"),
            .missing = N_("There is no red marble"),
            .stranded = N_("The red marble is inside a wall"),
            .repeated = N_("There is a second red marble"),
            .hue = GW_HUE_RED,
        },
    .pieces[MARBLE_BLUE] =
        {
            .id = "blue",
            .symbol = 'B',
            .name = N_("Blue Marble"),
            .missing = N_("There is no blue marble"),
            .stranded = N_("The blue marble is inside a wall"),
            .repeated = N_("There is a second blue marble"),
            .path_look = GW_PATH_LOOK_DASHES,
            .hue = GW_HUE_BLUE,
        },
    .pieces[MARBLE_HOLE] =
        {
            .id = "hole",
            .symbol = 'O',
            .name = N_("Hole"),
            .missing = N_("There is no hole"),
            .stranded = N_("The hole is inside a wall"),
            .repeated = N_("There is a second hole"),
            .ends_travel = TRUE,
            .look = GW_PIECE_LOOK_HOLE,
        },

    .judges = marble_judges,
    .test_kit = &marble_test_kit,

    .play = play,
    .outcome = outcome,
    .solve = marble_solve,
    .explain = marble_explain,
    .describe_answer = describe_answer,
};
