/* Depth-first search over every start and slide. */
#include "fullboard/fullboard.h"

GwSolution
fullboard_solve(const GwPosition *position, GwBudget *budget)
{
  g_auto(GwSolution) best = gw_solution_unsolvable();
  int n_starts = gw_position_needs_start(position) ? gw_level_area(position->level) : 0;

  for (GwMove move = 0; move < gw_move_start_at(n_starts); move++) {
    g_autoptr(GwPosition) next = gw_position_after(position, move);
    if (next == NULL)
      continue;
    g_auto(GwSolution) rest = gw_position_solve(next, budget);
    if (!gw_budget_spend(budget, 1))
      return gw_solution_gave_up(budget, GW_NOWHERE, NULL);
    if (rest.line == NULL || (best.line && rest.moves + !gw_move_is_start(move) >= best.moves))
      continue;
    gw_solution_clear(&best);
    if (gw_move_is_start(move))
      best = gw_solution_solved(gw_move_start_cell(move), g_strdup(rest.line));
    else
      best = gw_solution_solved(GW_NOWHERE,
                                g_strdup_printf("%c%s", gw_direction_letter(move), rest.line));
  }
  return gw_solution_copy(&best);
}

GwFinding *
fullboard_explain(const GwLevel *level, GwBudget *budget)
{
  return NULL;
}
