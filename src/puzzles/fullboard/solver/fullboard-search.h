/* What the two methods share: the starts that are still open, and the best cover so far.
 *
 * Whatever a method rules out, the first cover of the grid is either `best` or starts on one of
 * `starts`. So the search is over when no start is left. */
#pragma once

#include "fullboard-cover.h"
#include "gw-budget.h"

typedef struct {
  const FullboardGrid *grid;
  GwBudget *budget;
  int *starts;
  int n_starts;
  FullboardCover best;
} FullboardSearch;

/* One thread's part of a job. `best` begins as the search's, and is offered to it afterwards. */
typedef void (*FullboardWork)(FullboardCover *best, gpointer data);

/* Runs `work` on up to `n_workers` threads, as many as can have `each` bytes. FALSE if none can. */
gboolean fullboard_search_run(FullboardSearch *search, int n_workers, gsize each,
                              FullboardWork work, gpointer data);
