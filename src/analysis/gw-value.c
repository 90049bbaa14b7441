#include "gw-value.h"

#include <glib/gi18n.h>

GwValue
gw_value_from_solution(const GwSolution *solution)
{
  GwValue value = GW_VALUE_INIT;

  if (solution->status != GW_STATUS_SOLVED) {
    value.status =
        solution->status == GW_STATUS_UNSOLVABLE ? GW_VALUE_UNSOLVABLE : GW_VALUE_UNKNOWN;
    return value;
  }

  value.status = GW_VALUE_SOLVED;
  value.moves = solution->moves;
  if (solution->start != GW_NOWHERE)
    value.best = gw_move_start_at(solution->start);
  else if (solution->moves > 0)
    value.best = gw_direction_from_letter(solution->line[0]);
  return value;
}

/* The value of a best move from a solved position with so many moves left. */
static GwMoveValue
ending_in(const GwPuzzle *puzzle, int moves)
{
  if (puzzle->n_players == 1)
    return (GwMoveValue){GW_PROSPECT_SOLVES, moves};
  return (GwMoveValue){gw_winner_after(moves) == 0 ? GW_PROSPECT_WINS : GW_PROSPECT_LOSES, moves};
}

GwMoveValue
gw_move_value(const GwPuzzle *puzzle, GwMove move, GwOutcome outcome, GwValue after)
{
  if (outcome == GW_OUTCOME_FAILED)
    return (GwMoveValue){GW_PROSPECT_FAILS};

  switch (after.status) {
  case GW_VALUE_SOLVED:
    return ending_in(puzzle, (int)after.moves + !gw_move_is_start(move));
  case GW_VALUE_UNSOLVABLE:
    return (GwMoveValue){GW_PROSPECT_DEAD_END};
  case GW_VALUE_UNKNOWN:
    return (GwMoveValue){GW_PROSPECT_UNKNOWN};
  default:
    return (GwMoveValue){GW_PROSPECT_PENDING};
  }
}

int
gw_move_value_compare(GwMoveValue a, GwMoveValue b)
{
  if (a.prospect != b.prospect)
    return (int)a.prospect - (int)b.prospect;
  return a.prospect == GW_PROSPECT_LOSES ? a.moves - b.moves : b.moves - a.moves;
}

char *
gw_move_value_describe(GwMoveValue value, const GwPuzzle *puzzle)
{
  switch (value.prospect) {
  case GW_PROSPECT_WINS:
    /* Translators: the value of a move; %d is a number of moves. */
    return g_strdup_printf(_("wins in %d"), value.moves);
  case GW_PROSPECT_LOSES:
    return g_strdup_printf(_("loses in %d"), value.moves);
  case GW_PROSPECT_SOLVES:
    return g_strdup_printf(_("solves in %d"), value.moves);
  case GW_PROSPECT_DEAD_END:
    return g_strdup(_("dead end"));
  case GW_PROSPECT_FAILS:
    return g_strdup(_(puzzle->failure));
  case GW_PROSPECT_UNKNOWN:
    return g_strdup(_("unknown"));
  default:
    return g_strdup(_("searching…"));
  }
}

char *
gw_move_value_label(GwMoveValue value)
{
  switch (value.prospect) {
  case GW_PROSPECT_WINS:
    /* Translators: "wins in %d", as short as possible; it is drawn inside one cell. */
    return g_strdup_printf(_("W%d"), value.moves);
  case GW_PROSPECT_LOSES:
    /* Translators: "loses in %d", as short as possible; it is drawn inside one cell. */
    return g_strdup_printf(_("L%d"), value.moves);
  case GW_PROSPECT_SOLVES:
    return g_strdup_printf("%d", value.moves);
  case GW_PROSPECT_DEAD_END:
  case GW_PROSPECT_FAILS:
    return g_strdup("×");
  case GW_PROSPECT_UNKNOWN:
    return g_strdup("?");
  default:
    return g_strdup("…");
  }
}

char *
gw_move_criticise(const GwPuzzle *puzzle, GwMove move, GwValue before, GwValue after)
{
  if (before.status != GW_VALUE_SOLVED || !gw_value_is_proved(after))
    return NULL;

  GwMoveValue best = ending_in(puzzle, before.moves);
  GwMoveValue made = gw_move_value(puzzle, move, GW_OUTCOME_ONGOING, after);
  int lost = ABS(made.moves - best.moves);

  if (made.prospect == GW_PROSPECT_DEAD_END)
    return g_strdup(_("That move threw away the solution"));
  if (made.prospect != best.prospect)
    return g_strdup(_("That move threw away the win"));
  if (lost == 0)
    return NULL;
  if (made.prospect == GW_PROSPECT_LOSES)
    return g_strdup_printf(ngettext("That move loses %d move sooner than the best defence",
                                    "That move loses %d moves sooner than the best defence", lost),
                           lost);
  return g_strdup_printf(ngettext("That move takes %d move more than the best",
                                  "That move takes %d moves more than the best", lost),
                         lost);
}
