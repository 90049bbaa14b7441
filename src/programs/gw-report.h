/* Puts the outcome of a hunt into words. */
#pragma once

#include "gw-hunt.h"
#include "gw-trial.h"

typedef struct {
  const GwHuntOptions *options;
  guint n_levels;
  guint n_tests_passed;   /* of the suite */
  guint n_tests_too_slow; /* of its slowest, on which a time-out is no failure */
} GwTally;

GwHuntReport *gw_report_no_failure(const GwTally *tally);

/* Takes `messages`. */
GwHuntReport *gw_report_compile_error(char *messages);

typedef struct {
  const GwHuntOptions *options;
  guint n_levels;
  const GwTrial *first;
  const GwTrial *smallest;
  const GwMistake *guess; /* may be NULL */
  gboolean needs_several; /* each of its levels passes alone */
  gboolean was_stopped;   /* while it was being shrunk */
} GwFailure;

GwHuntReport *gw_report_failure(const GwFailure *failure);
