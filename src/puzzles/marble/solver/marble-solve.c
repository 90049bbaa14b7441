/* Breadth-first search over the places of the two marbles. */
#include "marble-visits.h"

GwSolution
marble_solve(const GwPosition *position, GwBudget *budget)
{
  g_auto(MarbleBoard) board;
  if (!marble_board_init(&board, position, budget))
    return gw_solution_gave_up(budget, GW_NOWHERE, NULL);

  g_auto(MarbleVisits) visits;
  marble_visits_init(&visits, marble_pair_of(position), budget);
  for (guint head = 0; head < visits.length; head++) {
    if (!marble_visits_may_expand(&visits, head))
      return gw_solution_gave_up(budget, GW_NOWHERE, NULL);

    int end = 0;
    for (int tilt = marble_visits_tilts(&visits, head, &end); tilt < end; tilt++) {
      MarblePair next = marble_board_tilt(&board, visits.list[head].pair, tilt);
      if (next.blue == board.hole)
        continue;
      if (next.red == board.hole)
        return gw_solution_solved(GW_NOWHERE, marble_visits_line(&visits, head, tilt));
      marble_visits_add(&visits, next, head, tilt);
    }
  }
  return gw_solution_unsolvable();
}
