/* Makes a whole test set for a judge, within its limits and promises. */
#pragma once

#include "gw-entry.h"
#include "gw-judge.h"
#include "gw-progress.h"

enum {
  GW_SUITE_N_TESTS = 100
};

/* What a test is there for. */
typedef enum {
  GW_PURPOSE_NARROW, /* the smallest and the thinnest boards, and an empty one */
  GW_PURPOSE_LARGE,
  GW_PURPOSE_LENGTH, /* short and long answers, and long moves */
  GW_PURPOSE_NO_SOLUTION,
  GW_PURPOSE_CAP,
  GW_PURPOSE_EDGE_CASE,
  GW_PURPOSE_SLOW,
  GW_PURPOSE_LONG_FILE,
  GW_PURPOSE_MISTAKE,
  GW_PURPOSE_GENERAL,
} GwPurpose;
enum {
  GW_N_PURPOSES = GW_PURPOSE_GENERAL + 1
};

/* Blocks for a few seconds. An array of GwEntry for each input file, where each entry's note says
 * why it is there. The levels depend on the judge and the seed alone. Only `threads` of the limits
 * matters. Fails only on cancellation. */
GPtrArray *gw_suite_make(const GwJudge *judge, guint32 seed, GwLimits limits, GwProgress *progress,
                         GCancellable *cancellable, GError **error);

/* Borrows the entries of one input file. */
typedef void (*GwTestFunc)(const GPtrArray *entries, GwPurpose purpose, gpointer data);

/* The same tests in the same order, each handed over as soon as it is settled: one call at a time,
 * on any thread. Blocks until the last, or until it is cancelled. */
void gw_suite_stream(const GwJudge *judge, guint32 seed, GwLimits limits, GwTestFunc func,
                     gpointer data, GwProgress *progress, GCancellable *cancellable);
