/* Goes over the board with probes before a search begins, and mostly leaves it nothing to do.
 *
 * On a crowded board nearly every wrong step fails within a few squares, unless the cover starts or
 * ends there. So the survey first locates the two ends. In one window after another it supposes
 * that neither is there, and probes; an objection to that names the few squares of which one must
 * be an end. Once the ends are ruled out everywhere else, the same probes settle most of the board
 * for good.
 *
 * It only ever adds what follows from a learner's clauses. Learners on several threads may share
 * one survey, and then take different windows. */
#pragma once

#include "fullboard-encoding.h"
#include "fullboard-learner.h"

typedef struct FullboardSurvey FullboardSurvey;

/* One learner's part in it. */
typedef struct {
  FullboardSurvey *survey;
  FullboardLearner *learner;

  /* private */
  unsigned applied; /* the clues that the learner has been told of */
} FullboardSurveyor;

/* The most memory that a survey takes, and again each of its surveyors. */
gsize fullboard_survey_size(const FullboardEncoding *encoding);

/* `side` is that of the first windows, at least 2. The encoding must outlive the survey. */
FullboardSurvey *fullboard_survey_new(const FullboardEncoding *encoding, int side);
void fullboard_survey_free(FullboardSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FullboardSurvey, fullboard_survey_free)

/* Probes the next window, and leaves the learner with nothing supposed. FALSE if there is none, now
 * or later. */
gboolean fullboard_survey_advance(FullboardSurveyor *surveyor);
