/* The canvas, with the status text over it and the pointed cell under it. */
#pragma once

#include "gw-canvas.h"

#define GW_TYPE_BOARD_VIEW (gw_board_view_get_type())
G_DECLARE_FINAL_TYPE(GwBoardView, gw_board_view, GW, BOARD_VIEW, GwPanel)

GwCanvas *gw_board_view_canvas(GwBoardView *self);
