/* The board: draws the session's scene, and turns the pointer and the keys into strokes and moves.
 * It emits "pointed" when gw_canvas_describe() may have changed. */
#pragma once

#include "gw-panel.h"

#define GW_TYPE_CANVAS (gw_canvas_get_type())
G_DECLARE_FINAL_TYPE(GwCanvas, gw_canvas, GW, CANVAS, GwPanel)

/* About the pointer if it is over the canvas, and otherwise about the middle. */
void gw_canvas_zoom(GwCanvas *self, double factor);
/* From then on the board follows the size of the canvas and of the level. */
void gw_canvas_fit(GwCanvas *self);
gboolean gw_canvas_is_fitted(GwCanvas *self);

/* The cell under the pointer, or else that of the keyboard's cursor. */
GwPoint gw_canvas_point(GwCanvas *self);

/* That cell and what is on it, in words; NULL if neither is on the board. */
char *gw_canvas_describe(GwCanvas *self);
