/* Play's side panel: the rules, the user's side, the moves made, and in the end the note. */
#pragma once

#include "gw-panel.h"

#define GW_TYPE_PLAY_PANEL (gw_play_panel_get_type())
G_DECLARE_FINAL_TYPE(GwPlayPanel, gw_play_panel, GW, PLAY_PANEL, GwPanel)
