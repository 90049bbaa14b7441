/* Below the answer: the level's measures, or for one with no solution the way to give it one. */
#pragma once

#include "gw-panel.h"

#define GW_TYPE_MEASURES_PANEL (gw_measures_panel_get_type())
G_DECLARE_FINAL_TYPE(GwMeasuresPanel, gw_measures_panel, GW, MEASURES_PANEL, GwPanel)
