/* Counts the covers of any length, by the walk's pruning with no bound on the slides. */
#include "fullboard-board.h"
#include "fullboard-starts.h"
#include "fullboard/fullboard.h"

enum {
  SLIDES_PER_CHECK = 4096,
};

typedef struct {
  FullboardBoard *board;
  GwBudget *budget;
  guint covers;
  guint tried;
} Count;

/* Whether it saw every cover from the ball. */
static gboolean
count_from_ball(Count *count)
{
  FullboardBoard *board = count->board;

  while (count->covers <= GW_MAX_COUNT) {
    count->covers += board->n_left == 0;
    if (fullboard_board_try_next(board)) {
      if (++count->tried % SLIDES_PER_CHECK == 0 &&
          !gw_budget_spend(count->budget, SLIDES_PER_CHECK))
        break;
    } else if (board->slides > 0) {
      fullboard_board_take_back(board);
    } else {
      return TRUE;
    }
  }
  return FALSE;
}

GwCount
fullboard_count_covers(const GwLevel *level, GwBudget *budget)
{
  g_autoptr(GwPosition) position = gw_position_new(level);
  g_autoptr(FullboardGrid) grid = fullboard_grid_new(position);
  g_autofree int *starts = g_new(int, grid->n_free);
  gsize size = fullboard_grid_size(level) + fullboard_board_size(grid);

  if (!gw_budget_reserve(budget, size))
    return (GwCount){0};

  g_autoptr(FullboardBoard) board = fullboard_board_new(grid);
  Count count = {board, budget};
  int n_left = fullboard_list_all_starts(grid, starts);

  for (; n_left > 0; n_left--) {
    fullboard_board_place(board, starts[n_left - 1]);
    if (!count_from_ball(&count))
      break;
    fullboard_board_lift(board);
  }
  gw_budget_release(budget, size);
  return gw_count_of(count.covers, n_left == 0);
}
