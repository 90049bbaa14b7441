/* Minimax over every line of play. */
#include "platforms/platforms.h"

GwSolution
platforms_solve(const GwPosition *position, GwBudget *budget)
{
  g_autofree char *best = NULL;
  int best_score = G_MININT;

  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
    g_autoptr(GwPosition) next = gw_position_after(position, direction);
    if (next == NULL)
      continue;
    g_auto(GwSolution) rest = gw_position_solve(next, budget);
    if (!gw_budget_spend(budget, 1))
      return gw_solution_gave_up(budget, GW_NOWHERE, NULL);
    int score = rest.moves % 2 == 0 ? 1000 - rest.moves : rest.moves - 1000;
    if (score > best_score) {
      best_score = score;
      g_free(best);
      best = g_strdup_printf("%c%s", gw_direction_letter(direction), rest.line);
    }
  }
  return gw_solution_solved(GW_NOWHERE, g_steal_pointer(&best));
}
