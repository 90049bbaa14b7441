/* The canvas under the mouse, the touchpad and the fingers. */
#include "gw-canvas-private.h"

#include <math.h>

#define GRIP_REACH 26
#define ZOOM_A_NOTCH 1.2
#define PAN_A_NOTCH 48
#define PIXELS_A_NOTCH 25 /* of a touchpad */

guint
gw_canvas_grabbed_edges(GwCanvas *self)
{
  if (self->drag == GW_DRAG_RESIZE)
    return self->drag_edges;
  if (self->drag != GW_DRAG_NONE || !self->has_pointer || !gw_session_can_draw(self->session))
    return 0;

  GwViewport viewport = gw_canvas_viewport(self);
  double x = self->pointer_x - viewport.x;
  double y = self->pointer_y - viewport.y;
  const double outside[] = {
      [GW_UP] = -y,
      [GW_DOWN] = y - gw_canvas_level(self)->rows * viewport.scale,
      [GW_LEFT] = -x,
      [GW_RIGHT] = x - gw_canvas_level(self)->cols * viewport.scale,
  };
  guint edges = 0;

  for (int side = 0; side < GW_N_DIRECTIONS; side++) {
    if (outside[side] > GW_FRAME_WIDTH * viewport.scale + GRIP_REACH)
      return 0;
    if (outside[side] > 0)
      edges |= 1U << side;
  }
  return edges;
}

/* In Draw the tree is only shown. */
static GwNode *
pick_branch(GwCanvas *self)
{
  GwScene scene = gw_session_scene(self->session, FALSE);

  if (self->session->view != GW_VIEW_STUDY)
    return NULL;
  return gw_scene_pick(&scene, gw_canvas_viewport(self), self->pointer_x, self->pointer_y);
}

static const char *
pointer_shape(GwCanvas *self)
{
  static const guint upright = 1U << GW_UP | 1U << GW_DOWN;
  static const guint falling = 1U << GW_UP | 1U << GW_LEFT;
  guint edges = gw_canvas_grabbed_edges(self);

  if ((edges & upright) && (edges & ~upright))
    return edges == falling || !(edges & falling) ? "nwse-resize" : "nesw-resize";
  if (edges != 0)
    return edges & upright ? "ns-resize" : "ew-resize";
  if (self->drag == GW_DRAG_PAN)
    return "grabbing";
  if (gw_analysis_get_hovered(self->session->analysis) != NULL)
    return "pointer";
  if (gw_session_can_draw(self->session) && gw_replay_get_time(self->session->replay) == 0 &&
      gw_tools_would_grab(self->session->tools, gw_canvas_point(self)))
    return self->drag == GW_DRAG_STROKE ? "grabbing" : "grab";
  return NULL;
}

static void
move_pointer(GwCanvas *self, double x, double y)
{
  self->has_pointer = TRUE;
  self->shows_cursor = FALSE;
  self->pointer_x = x;
  self->pointer_y = y;
}

static void
on_motion(GwCanvas *self, double x, double y)
{
  /* GTK repeats the last motion after a layout, which is no reason to leave the keyboard. */
  if (gw_canvas_level(self) == NULL ||
      (self->has_pointer && x == self->pointer_x && y == self->pointer_y))
    return;

  move_pointer(self, x, y);
  if (self->drag == GW_DRAG_NONE)
    gw_analysis_hover(self->session->analysis, pick_branch(self));
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), pointer_shape(self));
  gw_canvas_refresh(self);
}

static void
on_leave(GwCanvas *self)
{
  self->has_pointer = FALSE;
  gw_analysis_hover(self->session->analysis, NULL);
  gw_canvas_refresh(self);
}

/* A click chooses the start, or else the direction in which it lies from the piece to move. */
static void
play_towards(GwCanvas *self, GwPoint point)
{
  const GwTrace *trace = gw_replay_get_trace(self->session->replay);
  int step = gw_replay_get_step(self->session->replay);
  const GwLevel *level = gw_canvas_level(self);
  GwCell cell = gw_level_cell_at(level, point);

  if (trace == NULL || cell == GW_NOWHERE)
    return;

  GwCell piece = trace->places[step].pieces[gw_puzzle_mover(level->puzzle, step)];
  int down = point.row - gw_level_row(level, piece);
  int right = point.col - gw_level_col(level, piece);
  if (piece == GW_NOWHERE)
    gw_game_move(self->session->game, gw_move_start_at(cell));
  else if (ABS(down) > ABS(right))
    gw_game_move(self->session->game, down > 0 ? GW_DOWN : GW_UP);
  else if (ABS(right) > ABS(down))
    gw_game_move(self->session->game, right > 0 ? GW_RIGHT : GW_LEFT);
}

/* In the middle of a replay a piece is not where the level has it, so it cannot be picked up. */
static gboolean
is_on_replayed_piece(GwCanvas *self, GwCell cell)
{
  const GwTrace *trace = gw_replay_get_trace(self->session->replay);
  int step = gw_replay_get_step(self->session->replay);

  for (int piece = 0; step > 0 && piece < GW_MAX_PIECES; piece++)
    if (cell != GW_NOWHERE && trace->places[step].pieces[piece] == cell)
      return TRUE;
  return FALSE;
}

/* What-if promises a toggle, so there a click with the blocking brush also opens a cell. */
static gboolean
opens_by_what_if(GwCanvas *self, GwPoint point)
{
  GwCell cell = gw_level_cell_at(gw_canvas_level(self), point);

  return gw_analysis_get_overlay(self->session->analysis) == GW_OVERLAY_WHAT_IF &&
         !gw_level_is_huge(gw_canvas_level(self)) &&
         gw_tools_get_tool(self->session->tools) == GW_TOOL_PENCIL &&
         gw_tools_get_brush(self->session->tools) == GW_BRUSH_BLOCKED && cell != GW_NOWHERE &&
         !gw_level_is_open(gw_canvas_level(self), cell) &&
         gw_level_piece_at(gw_canvas_level(self), cell) < 0;
}

/* Does what a press does at once, and tells what dragging on will do. */
static GwDrag
press(GwCanvas *self, guint button, GdkModifierType modifiers)
{
  GwSession *session = self->session;
  GwPoint point = gw_canvas_point(self);
  gboolean primary = button == GDK_BUTTON_PRIMARY;
  const GwNode *branch = primary ? pick_branch(self) : NULL;

  if (button == GDK_BUTTON_MIDDLE || (primary && (modifiers & GDK_CONTROL_MASK)))
    return GW_DRAG_PAN;
  if (branch != NULL) {
    gw_game_follow(session->game, branch);
  } else if (!gw_session_can_draw(session)) {
    if (primary && session->view == GW_VIEW_PLAY)
      play_towards(self, point);
  } else if (primary && self->drag_edges != 0) {
    gw_tools_begin_resize(session->tools);
    return GW_DRAG_RESIZE;
  } else if (is_on_replayed_piece(self, gw_level_cell_at(gw_canvas_level(self), point))) {
    gw_replay_jump(session->replay, 0);
  } else if (primary || button == GDK_BUTTON_SECONDARY) {
    gw_tools_press(session->tools, point,
                   (primary && !opens_by_what_if(self, point) ? 0 : GW_STROKE_ERASE) |
                       (modifiers & GDK_SHIFT_MASK ? GW_STROKE_SOLID : 0));
    return GW_DRAG_STROKE;
  }
  return GW_DRAG_NONE;
}

static void
on_drag_begin(GwCanvas *self, double x, double y, GtkGesture *gesture)
{
  if (gw_canvas_level(self) == NULL)
    return;

  gw_document_settle(self->session->document);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  move_pointer(self, x, y);
  if (gw_level_cell_at(gw_canvas_level(self), gw_canvas_point(self)) != GW_NOWHERE)
    self->cursor = gw_canvas_point(self);
  self->drag_edges = gw_canvas_grabbed_edges(self);
  self->drag_viewport = gw_canvas_viewport(self);
  self->drag_width = gtk_widget_get_width(GTK_WIDGET(self));
  self->drag_height = gtk_widget_get_height(GTK_WIDGET(self));
  self->drag = press(self, gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)),
                     gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)));
}

static void
resize_by(GwCanvas *self, double dx, double dy)
{
  GwViewport viewport = self->drag_viewport;
  GwGrowth growth = {0};

  for (int side = 0; side < GW_N_DIRECTIONS; side++)
    if (self->drag_edges & 1U << side)
      growth.beyond[side] = (int)lround(
          (dx * gw_direction_cols(side) + dy * gw_direction_rows(side)) / viewport.scale);
  gw_tools_resize_by(self->session->tools, &growth);

  /* A fitted board refits as it grows; on another, the content stays where it is. */
  viewport.x -= growth.beyond[GW_LEFT] * viewport.scale;
  viewport.y -= growth.beyond[GW_UP] * viewport.scale;
  if (!self->fitted)
    gw_canvas_set_viewport(self, viewport);
}

/* GTK merges the motions within a frame, which would cut the corners off a quick stroke. */
static void
draw_to(GwCanvas *self, GtkEventController *controller, double x, double y)
{
  GdkEvent *event = gtk_event_controller_get_current_event(controller);
  gboolean is_motion = event != NULL && gdk_event_get_event_type(event) == GDK_MOTION_NOTIFY;
  guint n_earlier = 0;
  g_autofree GdkTimeCoord *earlier = is_motion ? gdk_event_get_history(event, &n_earlier) : NULL;
  double event_x = 0;
  double event_y = 0;

  if (earlier != NULL && gdk_event_get_position(event, &event_x, &event_y))
    for (guint i = 0; i < n_earlier && (earlier[i].flags & GDK_AXIS_FLAG_X); i++)
      gw_tools_drag(self->session->tools,
                    gw_canvas_point_at(self, x + earlier[i].axes[GDK_AXIS_X] - event_x,
                                       y + earlier[i].axes[GDK_AXIS_Y] - event_y));
  gw_tools_drag(self->session->tools, gw_canvas_point_at(self, x, y));
}

static void
on_drag_update(GwCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  GwViewport began = self->drag_viewport;
  double x = 0;
  double y = 0;

  /* A drag that GTK has cancelled still ends, but with no start point and a meaningless offset. */
  if (!gtk_gesture_drag_get_start_point(gesture, &x, &y))
    return;
  /* A change of size moves the board from under the pointer, so the stroke ends as it stands. That
   * is done here since settling changes widgets, which a layout in progress must not. */
  if (gtk_widget_get_width(GTK_WIDGET(self)) != self->drag_width ||
      gtk_widget_get_height(GTK_WIDGET(self)) != self->drag_height)
    gw_document_settle(self->session->document);
  if (self->drag == GW_DRAG_STROKE)
    draw_to(self, GTK_EVENT_CONTROLLER(gesture), x + dx, y + dy);
  else if (self->drag == GW_DRAG_RESIZE)
    resize_by(self, dx, dy);
  else if (self->drag == GW_DRAG_PAN)
    gw_canvas_set_viewport(self, (GwViewport){began.x + dx, began.y + dy, began.scale});
}

static void
on_drag_end(GwCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  on_drag_update(self, dx, dy, gesture);
  if (gw_canvas_is_dragging_stroke(self))
    gw_tools_release(self->session->tools);
  self->drag = GW_DRAG_NONE;
  gw_canvas_refresh(self);
}

static gboolean
on_scroll(GwCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
  double notch = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL
                     ? 1
                     : PIXELS_A_NOTCH;

  if (modifiers & GDK_CONTROL_MASK) {
    gw_canvas_zoom(self, pow(ZOOM_A_NOTCH, -dy / notch));
  } else if (!self->fitted && gw_canvas_level(self) != NULL) {
    gboolean sideways = (modifiers & GDK_SHIFT_MASK) != 0;
    GwViewport viewport = self->viewport;
    viewport.x -= (sideways ? dy : dx) * PAN_A_NOTCH / notch;
    viewport.y -= (sideways ? dx : dy) * PAN_A_NOTCH / notch;
    gw_canvas_set_viewport(self, viewport);
  }
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin(GwCanvas *self)
{
  self->pinch_scale = 1;
  self->drag = GW_DRAG_NONE;
  gw_tools_cancel(self->session->tools);
}

static void
on_pinch(GwCanvas *self, double scale, GtkGesture *gesture)
{
  self->has_pointer |=
      gtk_gesture_get_bounding_box_center(gesture, &self->pointer_x, &self->pointer_y);
  gw_canvas_zoom(self, scale / self->pinch_scale);
  self->pinch_scale = scale;
}

void
gw_canvas_add_pointer_input(GwCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *drag = gtk_gesture_drag_new();
  GtkGesture *pinch = gtk_gesture_zoom_new();

  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
  g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), self);

  gtk_widget_add_controller(widget, motion);
  gtk_widget_add_controller(widget, scroll);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(pinch));
  /* Grouped, so that the first finger's claim does not shut the pinch out. */
  gtk_gesture_group(pinch, drag);
}
