/* What is known about the position shown: its part of the game tree, and what-if. It searches in
 * the background for whatever is being looked at, and values appear as they are found. */
#pragma once

#include "gw-replay.h"
#include "gw-result.h"
#include "gw-scene.h"

#define GW_TYPE_EXPLORER (gw_explorer_get_type())
G_DECLARE_FINAL_TYPE(GwExplorer, gw_explorer, GW, EXPLORER, GwModel)

enum {
  GW_EXPLORER_NODE = 1 << 0,   /* another position is shown */
  GW_EXPLORER_VALUES = 1 << 1, /* more are known, or a search began or ended */
  GW_EXPLORER_VIEW = 1 << 2,   /* the overlay or its depth */
  GW_EXPLORER_HOVER = 1 << 3,
};

GwExplorer *gw_explorer_new(GwResult *result, GwReplay *replay);

GwOverlay gw_explorer_overlay(GwExplorer *self);
void gw_explorer_set_overlay(GwExplorer *self, GwOverlay overlay);
int gw_explorer_depth(GwExplorer *self);
void gw_explorer_set_depth(GwExplorer *self, int depth);

/* Whether to value the position and the two before it whatever the overlay, as a game needs. */
void gw_explorer_set_coaching(GwExplorer *self, gboolean coaching);

/* The position shown; NULL if there is no finished level. Ref its tree to keep it. */
GwNode *gw_explorer_node(GwExplorer *self);
/* NULL unless that overlay is on. */
const GwWhatIf *gw_explorer_what_if(GwExplorer *self);

/* Whether the moves from the position shown are being valued. */
gboolean gw_explorer_values_moves(GwExplorer *self);
/* Also values the moves from this node, until another position is shown. */
void gw_explorer_open(GwExplorer *self, GwNode *node);

/* A node below the one shown, or NULL. */
const GwNode *gw_explorer_hovered(GwExplorer *self);
void gw_explorer_hover(GwExplorer *self, const GwNode *node);

gboolean gw_explorer_is_searching(GwExplorer *self);
/* Whether that has gone on for long enough to be worth showing. */
gboolean gw_explorer_is_taking_long(GwExplorer *self);
/* Whether the last search left values unknown, which searching longer may find. */
gboolean gw_explorer_gave_up(GwExplorer *self);
void gw_explorer_search_longer(GwExplorer *self);
