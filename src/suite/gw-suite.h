/* Makes a whole test set for a judge, within its limits and promises. */
#pragma once

#include "gw-entry.h"
#include "gw-judge.h"
#include "gw-progress.h"

enum {
  GW_SUITE_N_TESTS = 100
};

/* Blocks for a few seconds. An array of GwEntry for each input file, where each entry's note says
 * why it is there. The levels depend on the judge and the seed alone. Only `threads` of the limits
 * matters. Fails only on cancellation. */
GPtrArray *gw_suite_make(const GwJudge *judge, guint32 seed, GwLimits limits, GwProgress *progress,
                         GCancellable *cancellable, GError **error);

/* Borrows the entries of one input file. */
typedef void (*GwTestFunc)(const GPtrArray *entries, gpointer data);

/* The same tests in the same order, each handed over as soon as it is settled: one call at a time,
 * on any thread. Blocks until the last, or until it is cancelled. */
void gw_suite_stream(const GwJudge *judge, guint32 seed, GwLimits limits, GwTestFunc func,
                     gpointer data, GwProgress *progress, GCancellable *cancellable);
