/* Above the board: brushes, tools and the size while editing, and the game's buttons in Play. */
#pragma once

#include "gw-panel.h"

#define GW_TYPE_TOOLBAR (gw_toolbar_get_type())
G_DECLARE_FINAL_TYPE(GwToolbar, gw_toolbar, GW, TOOLBAR, GwPanel)
