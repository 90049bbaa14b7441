/* Many searches under one limit, on all the threads that it allows.
 *
 * The searches go in rounds of growing time, so that the easy answers come first and one hard
 * search cannot keep the others waiting. Those that run together share the memory, and one for
 * which its share is too little runs again alone, with all of it. */
#pragma once

#include "gw-budget.h"

/* Searches item `index` within `budget`, and returns FALSE if it gave up. Runs on any thread, and
 * again for the same item after giving up. */
typedef gboolean (*GwBatchFunc)(guint index, GwBudget *budget, gpointer data);

/* `limits` holds for the whole batch. Items that it never reaches are not called at all. */
void gw_batch_run(guint n_items, GwBatchFunc func, gpointer data, GwLimits limits,
                  GCancellable *cancellable);
