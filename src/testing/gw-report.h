/* Puts the outcome of a hunt into words. */
#pragma once

#include "gw-hunt.h"
#include "gw-trial.h"

GwHuntReport *gw_report_no_failure(guint n_levels);

/* Takes `messages`. */
GwHuntReport *gw_report_compile_error(char *messages);

typedef struct {
  const GwHuntOptions *options;
  guint n_levels;
  const GwTrial *first;
  const GwTrial *smallest;
  const GwMistake *guess; /* may be NULL */
} GwFailure;

GwHuntReport *gw_report_failure(const GwFailure *failure);
