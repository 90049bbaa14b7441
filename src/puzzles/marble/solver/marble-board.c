#include "marble-board.h"

/* Fills in one direction for the `length` cells from `last`, which is at the edge that marbles roll
 * towards, backwards. */
static inline void
find_stops_on_line(MarbleBoard *board, const guint8 *tiles, GwCell last, int length,
                   GwDirection direction)
{
  int step = board->steps[direction];
  GwCell stop = last;

  for (GwCell cell = last; length > 0; length--, cell -= step) {
    stop = cell == board->hole ? cell : stop;
    board->stops[cell][direction] = stop;
    stop = tiles[cell] == GW_TILE_BLOCKED ? cell - step : stop;
  }
}

gboolean
marble_board_init(MarbleBoard *board, const GwPosition *position, GwBudget *budget)
{
  const GwLevel *level = position->level;
  int rows = level->rows;
  int cols = level->cols;

  *board = (MarbleBoard){
      .tiles = level->tiles,
      .area = rows * cols,
      .hole = position->pieces[MARBLE_HOLE],
      .steps = {[GW_UP] = -cols, [GW_DOWN] = cols, [GW_LEFT] = -1, [GW_RIGHT] = 1},
      .budget = budget,
  };
  if (!gw_budget_reserve(budget, board->area * sizeof *board->stops))
    return FALSE;

  board->stops = g_malloc(board->area * sizeof *board->stops);
  for (int col = 0; col < cols; col++) {
    find_stops_on_line(board, level->tiles, col, rows, GW_UP);
    find_stops_on_line(board, level->tiles, (rows - 1) * cols + col, rows, GW_DOWN);
  }
  for (int row = 0; row < rows; row++) {
    find_stops_on_line(board, level->tiles, row * cols, cols, GW_LEFT);
    find_stops_on_line(board, level->tiles, row * cols + cols - 1, cols, GW_RIGHT);
  }
  return TRUE;
}

void
marble_board_clear(MarbleBoard *board)
{
  if (board->stops != NULL)
    gw_budget_release(board->budget, board->area * sizeof *board->stops);
  g_clear_pointer(&board->stops, g_free);
}
