/* Backtracking with pruning, which stops at the first cover. */
#pragma once

#include "plain-input.h"
#include "sliding.h"

#include <string.h>

enum {
  /* Every test that has no cover is known to need less work than this. */
  ENOUGH_WORK = 60000000,
};

/* Starts as zeros, but for `work_left`. */
typedef struct {
  long long work_left; /* in cells looked at; the search fails if it runs out */
  int start;
  char line[MAX_CELLS];

  int flood; /* counts the floods, so that `flooded` need never be cleared */
  int flooded[MAX_CELLS];
  int queue[MAX_CELLS];
} Search;

static inline bool
read_board(FILE *file, Board *board)
{
  int cols = next_number(file);
  int rows = next_number(file);

  for (size_t i = 0; i < strlen("&board="); i++)
    next_symbol(file);
  if (!reset_board(board, rows, cols))
    return false;
  for (int i = 0; i < rows * cols; i++)
    set_free(board, cell_at(board, i / cols, i % cols), next_symbol(file) == '.');
  return true;
}

static inline int
count_ways(const Board *board, int cell)
{
  int ways = 0;

  for (int direction = 0; direction < N_DIRECTIONS; direction++)
    ways += board->is_free[cell + board->steps[direction]];
  return ways;
}

static inline bool
is_beside(const Board *board, int cell, int other)
{
  for (int direction = 0; direction < N_DIRECTIONS; direction++)
    if (cell + board->steps[direction] == other)
      return true;
  return false;
}

/* The free cells must hang together, and only one can be a dead end: the last. */
static inline bool
may_be_covered(const Board *board, int ball, int neighbour, Search *search)
{
  int n_reached = 0;
  int n_dead_ends = 0;

  search->queue[n_reached++] = neighbour;
  search->flooded[neighbour] = ++search->flood;
  for (int i = 0; i < n_reached && n_dead_ends < 2; i++, search->work_left--) {
    int cell = search->queue[i];
    n_dead_ends += count_ways(board, cell) < 2 && !is_beside(board, cell, ball);
    for (int direction = 0; direction < N_DIRECTIONS; direction++) {
      int next = cell + board->steps[direction];
      if (board->is_free[next] && search->flooded[next] != search->flood) {
        search->flooded[next] = search->flood;
        search->queue[n_reached++] = next;
      }
    }
  }
  return n_dead_ends < 2 && n_reached == board->n_free;
}

/* Leaves the board as it was, unless it succeeds. */
static inline bool
cover_from(Board *board, int ball, int slides, Search *search)
{
  /* The test takes long, so it waits until there is a choice to make. */
  bool needs_test = count_ways(board, ball) > 1;

  search->line[slides] = '\0';
  for (int direction = 0; direction < N_DIRECTIONS && search->work_left > 0; direction++) {
    int step = board->steps[direction];
    if (!board->is_free[ball + step])
      continue;
    if (needs_test && !may_be_covered(board, ball, ball + step, search))
      return false;
    needs_test = false;

    int n_before = board->n_free;
    int to = slide(board, ball, step);
    search->work_left -= n_before - board->n_free;
    search->line[slides] = DIRECTION_LETTERS[direction];
    if (cover_from(board, to, slides + 1, search))
      return true;
    undo_slide(board, ball, to, step);
  }
  return board->n_free == 0;
}

/* A path ends in each dead end, so with two of them it must start in one. Cells with few ways out
 * are the likeliest starts in any case. */
static inline bool
find_cover(Board *board, Search *search)
{
  int n_dead_ends = 0;

  for (int cell = 0; cell < end_of_cells(board); cell++)
    n_dead_ends += board->is_free[cell] && count_ways(board, cell) < 2;
  if (n_dead_ends > 2)
    return false;

  for (int ways = 0; ways <= (n_dead_ends == 2 ? 1 : N_DIRECTIONS); ways++) {
    for (search->start = 0; search->start < end_of_cells(board); search->start++) {
      if (!board->is_free[search->start] || count_ways(board, search->start) != ways)
        continue;
      set_free(board, search->start, false);
      if (cover_from(board, search->start, 0, search))
        return true;
      set_free(board, search->start, true);
    }
  }
  return false;
}
