/* Backtracking with pruning, which stops at the first cover. */
#pragma once

#include "plain-input.h"
#include "sliding.h"

#include <string.h>

enum {
  /* Every test that has no cover is known to need less work than this. */
  ENOUGH_WORK = 60000000,
};

/* A place where the ball has stopped. */
typedef struct {
  int cell;
  int n_tried; /* of the directions from it, in their order; the last is the one that was taken */
} Stop;

typedef struct {
  long long work_left; /* in cells looked at; the search fails if it runs out */
  Stop *stops;         /* from the start on: a path can be too long for the call stack */
  int n_slides;

  int flood; /* counts the floods, so that `flooded` need never be cleared */
  int *flooded;
  int *queue;
} Search;

static inline Search
begin_search(const Board *board, long long work)
{
  return (Search){.work_left = work,
                  .stops = allocate_cells(board, sizeof(Stop)),
                  .flooded = allocate_cells(board, sizeof(int)),
                  .queue = allocate_cells(board, sizeof(int))};
}

static inline void
end_search(Search *search)
{
  free(search->stops);
  free(search->flooded);
  free(search->queue);
}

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

/* The step of the next slide to try from a stop, or 0. */
static inline int
choose_step(const Board *board, Stop *stop, Search *search)
{
  /* The test takes long, so it waits until there is a choice to make. */
  bool needs_test = stop->n_tried == 0 && count_ways(board, stop->cell) > 1;

  while (stop->n_tried < N_DIRECTIONS && search->work_left > 0) {
    int step = board->steps[stop->n_tried++];
    if (board->is_free[stop->cell + step])
      return !needs_test || may_be_covered(board, stop->cell, stop->cell + step, search) ? step : 0;
  }
  return 0;
}

/* Leaves the board as it was, unless it succeeds. */
static inline bool
cover_from(Board *board, int start, Search *search)
{
  Stop *stop = search->stops;

  *stop = (Stop){start, 0};
  set_free(board, start, false);
  while (board->n_free > 0) {
    int step = choose_step(board, stop, search);
    if (step != 0) {
      search->work_left -= board->n_free;
      stop[1] = (Stop){slide(board, stop->cell, step), 0};
      search->work_left += board->n_free;
      stop++;
    } else if (stop > search->stops) {
      stop--;
      undo_slide(board, stop->cell, stop[1].cell, board->steps[stop->n_tried - 1]);
    } else {
      set_free(board, start, true);
      return false;
    }
  }
  search->n_slides = (int)(stop - search->stops);
  return true;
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

  for (int ways = 0; ways <= (n_dead_ends == 2 ? 1 : N_DIRECTIONS); ways++)
    for (int start = 0; start < end_of_cells(board); start++)
      if (board->is_free[start] && count_ways(board, start) == ways &&
          cover_from(board, start, search))
        return true;
  return false;
}
