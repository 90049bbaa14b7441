/* The board, and the rule of sliding. */
#pragma once

#include <stdbool.h>
#include <stdlib.h>

enum {
  LARGEST_SIDE = 2048,
  N_DIRECTIONS = 4,
};

#define DIRECTION_LETTERS "UDLR"

/* Cells are counted row by row, with a ring of obstacles around the board. Starts as zeros. */
typedef struct {
  int rows;
  int cols;
  int steps[N_DIRECTIONS];
  bool *is_free; /* and not yet visited */
  int n_free;
} Board;

static inline int
cell_at(const Board *board, int row, int col)
{
  return (row + 1) * (board->cols + 2) + col + 1;
}

/* One past the last cell that can be free. */
static inline int
end_of_cells(const Board *board)
{
  return cell_at(board, board->rows, 0);
}

static inline void
set_free(Board *board, int cell, bool is_free)
{
  board->n_free += is_free - board->is_free[cell];
  board->is_free[cell] = is_free;
}

/* Zeros, one for each cell and for each of the ring. */
static inline void *
allocate_cells(const Board *board, size_t size)
{
  void *cells = calloc((size_t)(board->rows + 2) * (board->cols + 2), size);

  if (cells == NULL)
    abort();
  return cells;
}

/* Makes a board of obstacles, if the size is possible. */
static inline bool
reset_board(Board *board, int rows, int cols)
{
  if (rows < 1 || rows > LARGEST_SIDE || cols < 1 || cols > LARGEST_SIDE)
    return false;

  const int steps[N_DIRECTIONS] = {-(cols + 2), cols + 2, -1, 1};
  for (int direction = 0; direction < N_DIRECTIONS; direction++)
    board->steps[direction] = steps[direction];
  board->rows = rows;
  board->cols = cols;
  free(board->is_free);
  board->is_free = allocate_cells(board, sizeof(bool));
  board->n_free = 0;
  return true;
}

/* Visits the cells on the way, and returns the one where the ball stops. */
static inline int
slide(Board *board, int cell, int step)
{
  for (; board->is_free[cell + step]; board->n_free--)
    board->is_free[cell += step] = false;
  return cell;
}

static inline void
undo_slide(Board *board, int from, int to, int step)
{
  for (; to != from; to -= step, board->n_free++)
    board->is_free[to] = true;
}
