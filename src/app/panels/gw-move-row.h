/* One stretch of a line in the list of moves: the number of its first move, and the moves. */
#pragma once

#include "gw-panel.h"
#include "gw-stretch-list.h"

#define GW_TYPE_MOVE_ROW (gw_move_row_get_type())
G_DECLARE_FINAL_TYPE(GwMoveRow, gw_move_row, GW, MOVE_ROW, GwPanel)

/* `stretch` may be NULL. The row must be bound to a session. */
void gw_move_row_set_stretch(GwMoveRow *self, GwStretch *stretch);
