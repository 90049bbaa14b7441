/* Draw's side panel: the measures, a breach of the judge's limits, the overlay and its key. */
#pragma once

#include "gw-panel.h"

#define GW_TYPE_DRAW_PANEL (gw_draw_panel_get_type())
G_DECLARE_FINAL_TYPE(GwDrawPanel, gw_draw_panel, GW, DRAW_PANEL, GwPanel)
