/* What the sidebar says about the levels that are not shown: their answers, found one at a time as
 * rows ask for them, and which levels are the same up to rotation or mirror. */
#pragma once

#include "gw-result.h"

#define GW_TYPE_SURVEY (gw_survey_get_type())
G_DECLARE_FINAL_TYPE(GwSurvey, gw_survey, GW, SURVEY, GwModel)

GwSurvey *gw_survey_new(GwLibrary *library, GwResult *result);

/* The answer in words, or NULL until it is known; the survey changes then. Valid until it does. */
const char *gw_survey_answer(GwSurvey *self, const GwLevel *level);

/* The index of the first earlier level that is the same as this one, or -1. */
int gw_survey_twin(GwSurvey *self, guint index);
