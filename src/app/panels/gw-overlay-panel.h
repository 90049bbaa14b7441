/* The choice of overlay, with what belongs to it: the moves, the tree's depth, what-if's key. */
#pragma once

#include "gw-panel.h"

#define GW_TYPE_OVERLAY_PANEL (gw_overlay_panel_get_type())
G_DECLARE_FINAL_TYPE(GwOverlayPanel, gw_overlay_panel, GW, OVERLAY_PANEL, GwPanel)
