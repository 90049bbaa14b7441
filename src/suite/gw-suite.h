/* Makes a whole test set for a judge, within its limits and promises. */
#pragma once

#include "gw-entry.h"
#include "gw-judge.h"
#include "gw-progress.h"

enum {
  GW_SUITE_MAX_FILES = 100
};

typedef struct {
  const GwJudge *judge;
  guint32 seed;    /* the set depends on nothing else */
  GwLimits limits; /* only `threads` matters: the work is bounded, and takes a few seconds */
} GwSuiteOptions;

typedef struct {
  /* An array of GwEntry for each input file, ready for gw_export_plan_new(). Each entry's note says
   * why it is there. */
  GPtrArray *groups;
  guint n_levels;
  char *summary; /* translated sentences */
} GwSuite;

/* Blocks. Fails only on cancellation. */
GwSuite *gw_suite_new(const GwSuiteOptions *options, GwProgress *progress,
                      GCancellable *cancellable, GError **error);

void gw_suite_free(GwSuite *suite);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwSuite, gw_suite_free)
