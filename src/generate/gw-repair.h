/* Finds solvable levels that differ from an unsolvable one in as few tiles as it can. The size, the
 * pieces and a border of walls stay as they are. */
#pragma once

#include "gw-progress.h"
#include "gw-puzzle.h"
#include "gw-rect.h"

typedef struct {
  GwLevel *level;
  GArray *changes;     /* of GwCell, rising */
  GwSolution solution; /* it has a line, though the search for the best may have given up */
} GwRepair;

typedef struct {
  /* Of GwRepair: the fewest changes first, and of those the longest answers. None is another with
   * more changes, with one change moved, or in a mirror. */
  GPtrArray *offers;
  guint at_least;    /* it is proved that fewer changes will not do; G_MAXUINT if none will */
  gboolean has_kept; /* some cells were left alone, and `at_least` holds only of the others */
} GwRepairs;

/* Blocks. `level` is finished and has no solution. The cells of `keep`, which may be empty, stay as
 * they are. `limits` holds for the whole search; at a limit
 * or on cancellation, the result has what was found by then. Otherwise it is the same for any
 * number of threads. */
GwRepairs *gw_repair(const GwLevel *level, GwRect keep, guint count, GwLimits limits,
                     GwProgress *progress, GCancellable *cancellable);
void gw_repairs_free(GwRepairs *repairs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwRepairs, gw_repairs_free)

/* Translated sentences that say how good the first offer is, or that there is none. */
char *gw_repairs_describe(const GwRepairs *repairs);
