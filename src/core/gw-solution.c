#include "gw-solution.h"

#include "gw-error.h"
#include "gw-puzzle.h"

#include <glib/gi18n.h>
#include <string.h>

GwSolution
gw_solution_solved(GwCell start, char *line)
{
  return (GwSolution){GW_STATUS_SOLVED, GW_STOP_NONE, (int)strlen(line), start, line};
}

GwSolution
gw_solution_unsolvable(void)
{
  return (GwSolution){GW_STATUS_UNSOLVABLE, GW_STOP_NONE, -1, GW_NOWHERE, NULL};
}

GwSolution
gw_solution_gave_up(const GwBudget *budget, GwCell start, char *line)
{
  GwSolution solution = line != NULL ? gw_solution_solved(start, line) : GW_SOLUTION_INIT;
  solution.status = GW_STATUS_GAVE_UP;
  solution.stop = gw_budget_stop_reason(budget);
  return solution;
}

GwSolution
gw_solution_copy(const GwSolution *solution)
{
  GwSolution copy = *solution;
  copy.line = g_strdup(solution->line);
  return copy;
}

void
gw_solution_clear(GwSolution *solution)
{
  g_free(solution->line);
  *solution = GW_SOLUTION_INIT;
}

static void
free_solution(gpointer solution)
{
  gw_solution_clear(solution);
  g_free(solution);
}

GHashTable *
gw_solution_table_new(void)
{
  return g_hash_table_new_full(NULL, NULL, (GDestroyNotify)gw_level_unref, free_solution);
}

void
gw_solution_table_add(GHashTable *table, const GwLevel *level, const GwSolution *solution)
{
  GwSolution copy = gw_solution_copy(solution);

  g_assert(solution->status != GW_STATUS_GAVE_UP);
  g_hash_table_insert(table, gw_level_ref(level), g_memdup2(&copy, sizeof copy));
}

GwSolution
gw_position_solve(const GwPosition *position, GwBudget *budget)
{
  GwOutcome outcome = gw_position_outcome(position);

  if (outcome == GW_OUTCOME_FINISHED)
    return gw_solution_solved(GW_NOWHERE, g_strdup(""));
  if (outcome == GW_OUTCOME_FAILED)
    return gw_solution_unsolvable();
  return position->level->puzzle->solve(position, budget);
}

GwSolution
gw_level_solve(const GwLevel *level, GwLimits limits, GCancellable *cancellable)
{
  g_autoptr(GwPosition) position = gw_position_new(level);
  GwBudget budget;

  gw_budget_init(&budget, limits, cancellable);
  return gw_position_solve(position, &budget);
}

GwSolution
gw_solution_table_solve(GHashTable *table, const GwLevel *level, GwLimits limits,
                        GCancellable *cancellable)
{
  const GwSolution *known = table != NULL ? g_hash_table_lookup(table, level) : NULL;

  return known != NULL ? gw_solution_copy(known) : gw_level_solve(level, limits, cancellable);
}

char *
gw_solution_describe(const GwSolution *solution, const GwPuzzle *puzzle)
{
  if (solution->status == GW_STATUS_SOLVED)
    return puzzle->describe_answer(solution->moves);
  if (solution->status == GW_STATUS_UNSOLVABLE)
    return g_strdup(_("No solution"));
  if (solution->line == NULL)
    return g_strdup(_("Gave up"));

  g_autofree char *length = puzzle->describe_answer(solution->moves);
  /* Translators: %s is a length such as "10 slides". */
  return g_strdup_printf(_("Found in %s, not proved fewest"), length);
}

static char *
describe_win(GwBounds bounds, char winner)
{
  if (bounds.at_least == bounds.at_most)
    /* Translators: %c is a player, A or B. The length is proved, and the moves are still sought. */
    return g_strdup_printf(ngettext("%1$c wins, in %2$d move; the line is not known",
                                    "%1$c wins, in %2$d moves; the line is not known",
                                    bounds.at_most),
                           winner, bounds.at_most);
  /* Translators: %c is a player, A or B. The plural follows the second number. */
  return g_strdup_printf(ngettext("%1$c wins, in %2$d to %3$d move",
                                  "%1$c wins, in %2$d to %3$d moves", bounds.at_most),
                         winner, bounds.at_least, bounds.at_most);
}

char *
gw_headway_describe(GwHeadway headway, const GwPuzzle *puzzle)
{
  GwBounds bounds = headway.bounds;

  if (bounds.at_most > 0)
    return describe_win(bounds, puzzle->pieces[gw_winner_after(bounds.at_most)].symbol);
  if (bounds.at_least > 0)
    return g_strdup_printf(ngettext("At least %d move", "At least %d moves", bounds.at_least),
                           bounds.at_least);
  if (headway.settled > 0)
    return g_strdup_printf(_("%d%% of the board is settled"), (int)(100 * headway.settled));
  return NULL;
}

gboolean
gw_solution_check_proved(const GwSolution *solution, GError **error)
{
  if (solution->status != GW_STATUS_GAVE_UP)
    return TRUE;

  if (solution->stop == GW_STOP_CANCELLED)
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("the search was stopped"));
  else if (solution->stop == GW_STOP_MEMORY)
    g_set_error_literal(error, GW_ERROR, GW_ERROR_GAVE_UP,
                        _("the search gave up at the memory limit"));
  else
    g_set_error_literal(error, GW_ERROR, GW_ERROR_GAVE_UP,
                        _("the search gave up at the time limit"));
  return FALSE;
}
