/* Backtracking with no pruning, which counts the paths and finds the shortest cover. */
#pragma once

#include "sliding.h"

#include <limits.h>

enum {
  PROMISED_PATHS = 1000000,
};

/* A path is a start and the slides from it, until none is possible. */
typedef struct {
  long long max_paths; /* the search stops past either limit */
  long long max_work;
  long long paths;
  long long work; /* cells visited and positions looked at */
  int fewest;     /* slides of a path that visits every cell, or -1 */
} Paths;

static inline void
follow_paths_from(Board *board, int from, int slides, Paths *found)
{
  bool is_stuck = true;

  if (found->paths > found->max_paths || ++found->work > found->max_work)
    return;
  for (int direction = 0; direction < N_DIRECTIONS; direction++) {
    int step = board->steps[direction];
    if (!board->is_free[from + step])
      continue;

    found->work += board->n_free;
    int to = slide(board, from, step);
    found->work -= board->n_free;
    follow_paths_from(board, to, slides + 1, found);
    undo_slide(board, from, to, step);
    is_stuck = false;
  }
  found->paths += is_stuck;
  if (board->n_free == 0 && (found->fewest < 0 || slides < found->fewest))
    found->fewest = slides;
}

static inline void
follow_paths_starting_at(Board *board, int start, Paths *found)
{
  if (!board->is_free[start])
    return;
  set_free(board, start, false);
  follow_paths_from(board, start, 0, found);
  set_free(board, start, true);
}

static inline Paths
follow_every_path(Board *board, long long max_paths, long long max_work)
{
  Paths found = {max_paths, max_work, .fewest = -1};

  for (int start = 0; start < end_of_cells(board); start++)
    follow_paths_starting_at(board, start, &found);
  return found;
}
