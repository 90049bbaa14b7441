/* What the sidebar says about the levels that are not shown: their answers, found one at a time as
 * rows ask for them, and which levels are the same up to rotation or mirror. */
#pragma once

#include "gw-result.h"

#define GW_TYPE_LEVEL_SUMMARIES (gw_level_summaries_get_type())
G_DECLARE_FINAL_TYPE(GwLevelSummaries, gw_level_summaries, GW, LEVEL_SUMMARIES, GwModel)

GwLevelSummaries *gw_level_summaries_new(GwDocument *document, GwResult *result);

/* The answer in words, or NULL until it is known; the survey changes then. Valid until it does. */
const char *gw_level_summaries_answer(GwLevelSummaries *self, const GwLevel *level);

/* The index of the first earlier level that is the same as this one, or -1. */
int gw_level_summaries_twin(GwLevelSummaries *self, guint index);
