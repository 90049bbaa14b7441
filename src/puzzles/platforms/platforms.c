#include "platforms.h"

#include <glib/gi18n.h>

static gboolean
play(GwPosition *position, GwDirection direction, const char **refusal)
{
  GwCell *player = &position->pieces[gw_position_mover(position)];
  GwCell next = gw_level_neighbour(position->level, *player, direction);

  if (!gw_position_is_free(position, next)) {
    *refusal = N_("there is no platform that way");
    return FALSE;
  }
  gw_position_use(position, *player);
  *player = next;
  return TRUE;
}

static GwOutcome
outcome(const GwPosition *position)
{
  GwCell player = position->pieces[gw_position_mover(position)];

  if (!gw_position_is_free(position, player))
    return GW_OUTCOME_FINISHED;
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
    if (gw_position_is_free(position, gw_level_neighbour(position->level, player, direction)))
      return GW_OUTCOME_ONGOING;
  return GW_OUTCOME_FINISHED;
}

static char *
describe_answer(int moves)
{
  /* Translators: %c is the player, A or B. */
  return g_strdup_printf(ngettext("%1$c wins in %2$d move", "%1$c wins in %2$d moves", moves),
                         platforms_puzzle.pieces[gw_winner_after(moves)].symbol, moves);
}

const GwPuzzle platforms_puzzle = {
    .id = "platforms",
    .name = N_("Disappearing Platforms"),
    .summary =
        N_("Two players step in turn as platforms vanish behind them; the stranded one loses"),
    .rules = N_(
        "A and B take turns, and A begins. On your turn you must step up, down, left or right onto "
        "a platform, even one where the other player stands. The platform that you leave vanishes. "
        "You lose if you cannot move, or if your platform vanishes under you. The winner hurries "
        "and the loser holds out. Find who wins, and after how many moves in all."),
    .example = "01111/01A11/11011/111B1/01010",

    .n_players = 2,
    .max_side = PLATFORMS_MAX_SIDE,
    .pieces_share = TRUE,

    .look = GW_BOARD_LOOK_PLATFORMS,
    .tiles = {[GW_TILE_OPEN] = {'1', N_("Platform")}, [GW_TILE_BLOCKED] = {'0', N_("Gap")}},
    .n_pieces = 2,
    .pieces[PLATFORMS_A] =
        {
            .id = "a",
            .symbol = 'A',
            .argument = "aloc",
            .name = N_("Player A"),
            .missing = N_("Player A is not on the board"),
            .stranded = N_("There is no platform under A"),
            .repeated = N_("There is a second player A"),
            .hue = GW_HUE_ORANGE,
        },
    .pieces[PLATFORMS_B] =
        {
            .id = "b",
            .symbol = 'B',
            .argument = "bloc",
            .name = N_("Player B"),
            .missing = N_("Player B is not on the board"),
            .stranded = N_("There is no platform under B"),
            .repeated = N_("There is a second player B"),
            .hue = GW_HUE_BLUE,
        },

    .judges = platforms_judges,
    .test_kit = &platforms_test_kit,

    .play = play,
    .outcome = outcome,
    .solve = platforms_solve,
    .describe_answer = describe_answer,
};
