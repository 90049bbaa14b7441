/* The best line, or the game so far, as moves to click. A detour is set in as a variation. */
#pragma once

#include "gw-panel.h"

#define GW_TYPE_MOVE_LIST (gw_move_list_get_type())
G_DECLARE_FINAL_TYPE(GwMoveList, gw_move_list, GW, MOVE_LIST, GwPanel)
