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
