/* Breadth-first search over the places of the two marbles. Most levels have few pairs to visit, and
 * only the others pay for the bounds of the guided search. */
#include "marble-guided.h"
#include "marble-visits.h"

/* The bounds cost about as much as a few visits for each cell. */
static guint
count_visits_to_try(const MarbleBoard *board)
{
  return board->area / 2 + 1024;
}

static GwSolution
search_briefly(const MarbleBoard *board, MarblePair first)
{
  guint max_visits = count_visits_to_try(board);
  g_auto(MarbleVisits) visits;

  marble_visits_init(&visits, board->budget);
  marble_visits_add(&visits, first, 0, GW_UP);
  for (guint head = 0; head < visits.length; head++) {
    if (head == max_visits || !marble_visits_may_expand(&visits, head))
      return gw_solution_gave_up(board->budget, GW_NOWHERE, NULL);

    int end = 0;
    for (int tilt = marble_visits_tilts(&visits, head, &end); tilt < end; tilt++) {
      MarblePair next = marble_board_tilt(board, visits.list[head].pair, tilt);
      if (next.blue == board->hole)
        continue;
      if (next.red == board->hole)
        return gw_solution_solved(GW_NOWHERE, marble_visits_line(&visits, head, tilt));
      marble_visits_add(&visits, next, head, tilt);
    }
  }
  return gw_solution_unsolvable();
}

GwSolution
marble_solve(const GwPosition *position, GwBudget *budget)
{
  g_auto(MarbleBoard) board;
  if (!marble_board_init(&board, position, budget))
    return gw_solution_gave_up(budget, GW_NOWHERE, NULL);

  GwSolution solution = search_briefly(&board, marble_pair_of(position));
  if (solution.status != GW_STATUS_GAVE_UP || solution.stop != GW_STOP_NONE)
    return solution;
  return marble_search_guided(&board, marble_pair_of(position));
}
