/* What is known of the document's levels: the answers of those that were shown or are wanted, found
 * one at a time, and which levels are the same up to rotation or mirror.
 *
 * Signals: "answer-changed" (a GwLevel), and "twins-changed". */
#pragma once

#include "gw-result.h"

#define GW_TYPE_LEVEL_SUMMARIES (gw_level_summaries_get_type())
G_DECLARE_FINAL_TYPE(GwLevelSummaries, gw_level_summaries, GW, LEVEL_SUMMARIES, GObject)

GwLevelSummaries *gw_level_summaries_new(GwDocument *document, GwResult *result);

/* Searches for these levels' answers, and for no others. Takes the array, which owns its levels. */
void gw_level_summaries_set_wanted(GwLevelSummaries *self, GPtrArray *levels);

/* The proved solution of this very level, or NULL. Valid until the main loop runs again. */
const GwSolution *gw_level_summaries_lookup(GwLevelSummaries *self, const GwLevel *level);

/* A new table of those that it has for an array of entries, for a worker. */
GHashTable *gw_level_summaries_collect(GwLevelSummaries *self, const GPtrArray *entries);

/* How the level stands, in a few words. */
char *gw_level_summaries_describe(GwLevelSummaries *self, const GwLevel *level);

/* The index of the first earlier level that is the same as this one, or -1. */
int gw_level_summaries_get_twin(GwLevelSummaries *self, guint index);
