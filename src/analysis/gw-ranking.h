/* Puts levels in the order of their answers, or of one of their measures. */
#pragma once

#include "gw-entry.h"
#include "gw-progress.h"
#include "gw-solution.h"

typedef enum {
  GW_RANK_BY_ANSWER,
  GW_RANK_BY_BEST_LINES,
  GW_RANK_BY_ODDS,
  GW_RANK_BY_FIRST_TRAP,
  GW_RANK_BY_IDLE_CELLS,
} GwRankKey;

typedef struct {
  GwRankKey key;
  gboolean largest_first;
  GwLimits limits;   /* for each level's answer, and again for its measure */
  GHashTable *known; /* a table of solutions, which spares those searches; may be NULL */
} GwRankOptions;

/* Blocks. A new array of guint: the indices of the entries, in order. Equal levels keep the order
 * that they had. Levels that have no such figure, as when there is no solution, follow the rest.
 * Last come the `n_unknown` that are unfinished or whose figure was not proved. Fails only on
 * cancellation. */
GArray *gw_rank(const GPtrArray *entries, const GwRankOptions *options, guint *n_unknown,
                GwProgress *progress, GCancellable *cancellable, GError **error);
