/* Checks a set of tests that already exists: each input against the judge's exact format and
 * limits, and each answer file against the true answer. */
#pragma once

#include "gw-progress.h"
#include "gw-test-folder.h"

typedef struct {
  const GwStoredFile *file;
  GwReadProblem problem;
  const GwLevel *level; /* that it is about, or else the test's first; NULL if there is none */
} GwTestFault;

typedef struct {
  const GwJudge *judge;
  GPtrArray *tests;  /* of GwStoredTest, from which the faults borrow */
  GPtrArray *faults; /* of GwTestFault, in the tests' order */
  guint n_wrong;     /* tests with a fault */
  guint n_unproved;  /* others, whose fault is that a search gave up before it could tell */
  guint n_unanswered;
} GwTestCheck;

/* Refs `tests`. With no `judge`, it takes the one that they suit best.
 * Blocks, and fails only on cancellation. */
GwTestCheck *gw_test_check_new(const GwJudge *judge, GPtrArray *tests, GwLimits limits,
                               GwProgress *progress, GCancellable *cancellable, GError **error);
void gw_test_check_free(GwTestCheck *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwTestCheck, gw_test_check_free)

/* The outcome, in a sentence or more. */
char *gw_test_check_describe(const GwTestCheck *check);
