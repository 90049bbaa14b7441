/* Finds solvable levels that differ from an unsolvable one in as few tiles as it can. The size, the
 * pieces and a border of walls stay as they are. */
#pragma once

#include "gw-progress.h"
#include "gw-puzzle.h"

typedef struct {
  GwLevel *level;
  GArray *changes;     /* of GwCell, rising */
  GwSolution solution; /* it has a line, though the search for the best may have given up */
} GwRepair;

typedef struct {
  /* Of GwRepair: the fewest changes first, and of those the longest answers. None is another with
   * more changes. */
  GPtrArray *offers;
  guint at_least; /* it is proved that fewer changes will not do; G_MAXUINT if none will */
} GwRepairs;

/* Blocks. `level` is finished and has no solution. `limits` holds for the whole search; at a limit
 * or on cancellation, the result has what was found by then. Otherwise it is the same for any
 * number of threads. */
GwRepairs *gw_repair(const GwLevel *level, guint count, GwLimits limits, GwProgress *progress,
                     GCancellable *cancellable);
void gw_repairs_free(GwRepairs *repairs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwRepairs, gw_repairs_free)

/* Translated sentences that say how good the first offer is, or that there is none. */
char *gw_repairs_describe(const GwRepairs *repairs);
