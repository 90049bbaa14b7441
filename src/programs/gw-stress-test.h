/* Looks for a level that a person's program gets wrong, and shrinks it. */
#pragma once

#include "gw-progress.h"
#include "gw-report.h"
#include "gw-test-list.h"

typedef struct {
  const GwJudge *judge;
  GwSource source;
  const GwTestList *levels; /* the user's own, to try first; or NULL */
  guint32 seed;
  guint max_runs;         /* in looking for a failure beyond those; at least 1 */
  double seconds;         /* for looking, which making tests is no part of; 0 for no limit */
  gboolean may_cut_suite; /* else `seconds` ends only what comes after the suite */
  double shrink_seconds;  /* 0 for no limit */
  GwRunLimits run;        /* a limit on CPU time is a judge's, and so excuses no slow level */
  GwLimits limits;        /* `threads` is how many copies of the program run at once */
} GwStressOptions;

#define GW_STRESS_OPTIONS_DEFAULT                                                                  \
  ((GwStressOptions){.max_runs = 3000,                                                             \
                     .seconds = 30,                                                                \
                     .shrink_seconds = 20,                                                         \
                     .run = GW_RUN_LIMITS_DEFAULT,                                                 \
                     .limits = GW_LIMITS_DEFAULT})

/* Blocks. A program that does not compile is a verdict. Fails if the source cannot be read or the
 * command cannot be started, with GW_ERROR_USAGE if the language is unknown or its compiler is
 * missing, or if it is cancelled before it has found a failure. */
GwReport *gw_stress_test(const GwStressOptions *options, GwProgress *progress,
                         GCancellable *cancellable, GError **error);
