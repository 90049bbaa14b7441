/* What is known about the position shown: its part of the game tree, and what-if. It searches in
 * the background for whatever is being looked at, and values appear as they are found.
 *
 * Property: "depth", to set.
 * Signals: "hovered"; and "values-changed", when anything else that can be read may differ. */
#pragma once

#include "gw-replay.h"
#include "gw-result.h"
#include "gw-scene.h"

#define GW_TYPE_ANALYSIS (gw_analysis_get_type())
G_DECLARE_FINAL_TYPE(GwAnalysis, gw_analysis, GW, ANALYSIS, GObject)

GwAnalysis *gw_analysis_new(GwResult *result, GwReplay *replay);

GwOverlay gw_analysis_get_overlay(GwAnalysis *self);
int gw_analysis_get_depth(GwAnalysis *self);
void gw_analysis_set_depth(GwAnalysis *self, int depth);

/* For the session, whose view decides this. Coaching values the position and the two before it
 * whatever the overlay, as a game needs. */
void gw_analysis_show(GwAnalysis *self, GwOverlay overlay, gboolean coaching);

/* The wish lasts while the position is shown. The hint is the best move, once found; else NULL. */
void gw_analysis_ask_hint(GwAnalysis *self);
gboolean gw_analysis_wants_hint(GwAnalysis *self);
const GwNode *gw_analysis_get_hint(GwAnalysis *self);

/* The position shown; NULL unless the level is finished, and not huge. Ref its tree to keep it. */
GwNode *gw_analysis_get_node(GwAnalysis *self);
/* NULL unless that overlay is on, and is of `level`. */
const GwWhatIf *gw_analysis_get_what_if(GwAnalysis *self, const GwLevel *level);

/* For a widget: also values these nodes of the present tree, in place of those that it asked for
 * before. May be NULL. */
void gw_analysis_ask(GwAnalysis *self, GPtrArray *nodes);

/* The end of the branch that the tree overlay follows; NULL unless that overlay is on. */
GwNode *gw_analysis_get_branch(GwAnalysis *self);

/* A node below the one shown, or NULL. */
const GwNode *gw_analysis_get_hovered(GwAnalysis *self);
void gw_analysis_hover(GwAnalysis *self, const GwNode *node);

gboolean gw_analysis_is_searching(GwAnalysis *self);
/* Whether it has been searching for long enough to show it. */
gboolean gw_analysis_is_slow(GwAnalysis *self);
/* Whether the last search left values unknown, which searching longer may find. */
gboolean gw_analysis_gave_up(GwAnalysis *self);
void gw_analysis_search_longer(GwAnalysis *self);
