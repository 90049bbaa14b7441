/* The runs that observations rest on. Each is on one level that anyone may be shown, and whose
 * answer is beyond dispute. They are made one at a time, until they have taken a few seconds of the
 * program's own time, which a busy machine does not lengthen. */
#pragma once

#include "gw-tester.h"

typedef struct {
  GwTester *tester;
  GPtrArray *runs;        /* of GwTestRun, on different levels; all others are borrowed from it */
  GwTestRun *unsteady[2]; /* two that differ on one level, after which there are no more */

  /* private */
  GwRunLimits limits;
  double seconds_left;
  gboolean was_cut_short; /* by a run that is no evidence, and might have refuted any claim */
  guint n_surveyed;
} GwTrials;

/* Borrows the tester. */
void gw_trials_init(GwTrials *trials, GwTester *tester, GwRunLimits limits);
void gw_trials_clear(GwTrials *trials);

/* Takes the failure in if it could be a trial. Else finds another in the survey, or gives NULL. */
const GwTestRun *gw_trials_begin_with(GwTrials *trials, const GwTestRun *failure);

gboolean gw_trials_may_go_on(const GwTrials *trials);

/* The level solved, or NULL if the judge could not have it or it is too hard. */
GwSolvedLevel *gw_trials_admit(const GwTrials *trials, const GwLevel *level);

/* Takes `solved`, which may be NULL. The run on it, new or old; or NULL if there can be none. */
const GwTestRun *gw_trials_try(GwTrials *trials, GwSolvedLevel *solved);

/* Whether a run comes out the same again. There is always time for that. */
gboolean gw_trials_repeat(GwTrials *trials, const GwTestRun *run);

/* Something that is said of every run. */
typedef gboolean (*GwClaim)(const GwEvidence *evidence, gconstpointer data);

/* Whether it is true of all that the tester has seen. */
gboolean gw_trials_agree(const GwTrials *trials, GwClaim claim, gconstpointer data);

/* The same, after going on with the survey for as long as it is. */
gboolean gw_trials_uphold(GwTrials *trials, GwClaim claim, gconstpointer data);
