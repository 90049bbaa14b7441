/* Puts the outcome of a stress test into words. */
#pragma once

#include "gw-stress-test.h"
#include "gw-test-run.h"

typedef struct {
  const GwStressOptions *options;
  guint n_levels;
  guint n_tests_passed;   /* of the suite */
  guint n_tests_too_slow; /* of its slowest, on which a time-out is no failure */
} GwTally;

GwStressReport *gw_report_no_failure(const GwTally *tally);

/* Takes `messages`. */
GwStressReport *gw_report_compile_error(char *messages);

typedef struct {
  const GwStressOptions *options;
  guint n_levels;
  const GwTestRun *first;
  const GwTestRun *smallest;
  const GwMistake *guess; /* may be NULL */
  gboolean needs_several; /* each of its levels passes alone */
  gboolean was_stopped;   /* while it was being shrunk */
} GwFailure;

GwStressReport *gw_report_failure(const GwFailure *failure);
