#pragma once

#include "gw-canvas.h"

typedef enum {
  GW_DRAG_NONE,
  GW_DRAG_STROKE,
  GW_DRAG_RESIZE,
  GW_DRAG_PAN,
} GwDrag;

struct _GwCanvas {
  GwPanel parent_instance;
  GwSession *session; /* the panel's */

  gboolean fitted;
  GwViewport viewport; /* unless fitted */
  guint tick_id;
  gint64 last_frame;

  gboolean has_pointer;
  double pointer_x;
  double pointer_y;
  gboolean shows_cursor; /* the keyboard was used last */
  GwPoint cursor;

  GwDrag drag;
  guint drag_edges; /* a bit for each GwDirection */
  GwViewport drag_viewport;
  int drag_width; /* of the canvas, when the drag began */
  int drag_height;
  double pinch_scale;
};

static inline gboolean
gw_canvas_is_dragging_stroke(const GwCanvas *self)
{
  return self->drag == GW_DRAG_STROKE || self->drag == GW_DRAG_RESIZE;
}

/* How far from the frame the grips for resizing lie, in pixels. */
#define GW_GRIP_DISTANCE 10

static inline const GwLevel *
gw_canvas_level(const GwCanvas *self)
{
  return gw_document_get_level(self->session->document);
}

/* These need a level. */
GwViewport gw_canvas_viewport(GwCanvas *self);
/* Stops fitting, and keeps some of the board in view. */
void gw_canvas_set_viewport(GwCanvas *self, GwViewport viewport);
/* Scrolls a board that is not fitted until a point, in cells, lies `margin` pixels inside. */
void gw_canvas_keep_in_view(GwCanvas *self, double x, double y, double margin);
GwPoint gw_canvas_point_at(GwCanvas *self, double x, double y);
/* The edges that a drag from the pointer would move, or is moving. */
guint gw_canvas_grabbed_edges(GwCanvas *self);

/* After the pointer, the cursor or what lies under them has changed. */
void gw_canvas_refresh(GwCanvas *self);

void gw_canvas_add_pointer_input(GwCanvas *self);
void gw_canvas_add_key_input(GwCanvas *self);

/* What only the editor shows over the scene: previews, the selection, the cursor and the grips. */
void gw_canvas_draw_guides(GwCanvas *self, cairo_t *cr);
