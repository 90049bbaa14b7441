/* Checks a set of tests that already exists: each input against the judge's exact format and
 * limits, and each answer file against the true answer. */
#pragma once

#include "gw-progress.h"
#include "gw-test-folder.h"

typedef struct {
  const char *name;      /* of the file */
  GwReadProblem problem; /* its line is 0 if it is about the whole file */
  const GwLevel *level;  /* that it is about, or else the test's first; NULL if there is none */
} GwTestFault;

typedef struct {
  const GwJudge *judge;
  GwTestFolder *folder; /* from which the faults borrow */
  /* Of GwTestFault: those of the tests in order, then the files that were left, then the inputs
   * that repeat an earlier one. Of the last two, only a left answer makes the set wrong. */
  GPtrArray *faults;
  guint n_wrong;    /* tests with a fault */
  guint n_unproved; /* others, whose fault is that a search gave up before it could tell */
  guint n_unanswered;
  guint n_stray_answers; /* left files that may be wrong answers */
} GwTestCheck;

/* Refs `folder`. With no `judge`, it takes the one that they suit best.
 * Blocks, and fails only on cancellation. */
GwTestCheck *gw_test_check_new(const GwJudge *judge, GwTestFolder *folder, GwLimits limits,
                               GwProgress *progress, GCancellable *cancellable, GError **error);
void gw_test_check_free(GwTestCheck *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwTestCheck, gw_test_check_free)

/* The outcome, in a sentence or more. */
char *gw_test_check_describe(const GwTestCheck *check);
