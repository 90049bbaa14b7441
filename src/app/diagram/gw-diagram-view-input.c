/* The diagram under the pointer and the keys. */
#include "gw-diagram-view-private.h"

#include "gw-tree-words.h"
#include "gw-widget-util.h"

#include <math.h>

#define PIXELS_A_NOTCH 25 /* of a touchpad */

static void
set_open(GwDiagramView *self, const GwDiagramItem *item, gboolean open)
{
  const GwNode *shown = gw_analysis_get_node(self->session->analysis);

  /* The position on the board is always in the diagram, so closing brings it back out. */
  if (!open && shown != NULL && gw_node_is_within(shown, item->node))
    gw_game_follow(self->session->game, item->node);
  self->opened = item;
  self->least_fitted_zoom = 0;
  gw_live_diagram_set_open(self->session->diagram, item, open);
}

static void
select_item(GwDiagramView *self, const GwDiagramItem *item)
{
  self->cursor = item;
  self->least_fitted_zoom = 0;
  gw_diagram_view_reveal(self, item);
  gw_diagram_view_announce(self);
  if (item->fold == GW_FOLD_NONE)
    gw_game_follow(self->session->game, item->node);
}

/* What the round button beside an item does. */
static void
activate(GwDiagramView *self, const GwDiagramItem *item)
{
  if (item->original != NULL)
    select_item(self, item->original);
  else if (item->can_open || item->fold != GW_FOLD_NONE)
    set_open(self, item, item->n_children == 0);
}

static const GwDiagramItem *
pick(GwDiagramView *self, double x, double y, gboolean *on_button)
{
  *on_button = FALSE;
  return self->diagram != NULL ? gw_diagram_pick(self->diagram, (x + self->scroll[0]) / self->zoom,
                                                 (y + self->scroll[1]) / self->zoom, on_button)
                               : NULL;
}

static void
hover(GwDiagramView *self, const GwDiagramItem *item)
{
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), self->is_panning ? "grabbing"
                                                    : item != NULL   ? "pointer"
                                                                     : NULL);
  if (item != self->hovered)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  self->hovered = item;
  gw_analysis_hover(self->session->analysis,
                    item != NULL && item->fold == GW_FOLD_NONE ? item->node : NULL);
}

static void
on_motion(GwDiagramView *self, double x, double y)
{
  gboolean on_button = FALSE;

  /* GTK repeats the last motion after a layout, when the keyboard may be in use. */
  if (x == self->pointer[0] && y == self->pointer[1])
    return;
  self->pointer[0] = x;
  self->pointer[1] = y;
  hover(self, self->is_panning ? NULL : pick(self, x, y, &on_button));
}

static gboolean
on_query_tooltip(GwDiagramView *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gboolean on_button = FALSE;
  const GwDiagramItem *item = by_keyboard ? self->cursor : pick(self, x, y, &on_button);

  if (item == NULL || self->is_panning)
    return FALSE;

  g_autofree char *text = gw_diagram_item_tell(item, on_button);
  gtk_tooltip_set_text(tooltip, text);
  return TRUE;
}

static void
on_leave(GwDiagramView *self)
{
  hover(self, NULL);
}

static void
on_drag_begin(GwDiagramView *self)
{
  self->drag_scroll[0] = self->scroll[0];
  self->drag_scroll[1] = self->scroll[1];
}

static void
on_drag_update(GwDiagramView *self, double dx, double dy, GtkGesture *gesture)
{
  if (!self->is_panning && !gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, (int)dx, (int)dy))
    return;
  self->is_panning = TRUE;
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  hover(self, NULL);
  gw_diagram_view_scroll_to(self, self->drag_scroll[0] - dx, self->drag_scroll[1] - dy);
}

static void
on_drag_end(GwDiagramView *self)
{
  self->is_panning = FALSE;
  hover(self, self->hovered);
}

/* A drag claims its sequence, so this hears only of clicks. */
static void
on_released(GwDiagramView *self, int n_presses, double x, double y)
{
  gboolean on_button = FALSE;
  const GwDiagramItem *item = pick(self, x, y, &on_button);

  /* In a game the arrows must go on making moves. */
  if (!gw_game_is_play(self->session->game))
    gtk_widget_grab_focus(GTK_WIDGET(self));
  if (item != NULL && (on_button || item->fold != GW_FOLD_NONE))
    activate(self, item);
  else if (item != NULL)
    select_item(self, item);
}

/* The scrolled window does all other scrolling. */
static gboolean
on_scroll(GwDiagramView *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  gboolean is_wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;

  if (!(gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller)) &
        GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  gw_diagram_view_zoom_about(self, pow(GW_DIAGRAM_ZOOM_STEP, is_wheel ? -dy : -dy / PIXELS_A_NOTCH),
                             self->pointer);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin(GwDiagramView *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  self->pinch_scale = 1;
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch(GwDiagramView *self, double scale, GtkGesture *gesture)
{
  gtk_gesture_get_bounding_box_center(gesture, &self->pointer[0], &self->pointer[1]);
  gw_diagram_view_zoom_about(self, scale / self->pinch_scale, self->pointer);
  self->pinch_scale = scale;
}

static void
move_cursor(GwDiagramView *self, GwDirection direction)
{
  const GwDiagramItem *item = self->cursor;
  const GwDiagramItem *first = self->diagram->items;

  if (direction == GW_LEFT && item->parent != NULL) {
    select_item(self, item->parent);
  } else if (direction == GW_RIGHT && item->n_children > 0) {
    select_item(self, item->children);
  } else if (direction == GW_RIGHT) {
    activate(self, item);
  } else if (direction != GW_LEFT) {
    gssize index = item - first + gw_direction_rows(direction);
    if (index >= 0 && index < self->diagram->n_items && first[index].column == item->column)
      select_item(self, &first[index]);
  }
}

static gboolean
on_key_pressed(GwDiagramView *self, guint key, guint code, GdkModifierType modifiers)
{
  if (self->cursor == NULL || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;

  if (gw_key_direction(key) >= 0)
    move_cursor(self, gw_key_direction(key));
  else if (gw_key_is_enter(key))
    activate(self, self->cursor);
  else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    gw_diagram_view_zoom(self, GW_DIAGRAM_ZOOM_STEP);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    gw_diagram_view_zoom(self, 1 / GW_DIAGRAM_ZOOM_STEP);
  else if (key == GDK_KEY_0 || key == GDK_KEY_KP_0)
    gw_diagram_view_fit(self);
  else if (key == GDK_KEY_Escape)
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
  else
    return GDK_EVENT_PROPAGATE;
  hover(self, NULL);
  return GDK_EVENT_STOP;
}

void
gw_diagram_view_add_input(GwDiagramView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkGesture *click = gtk_gesture_click_new();
  GtkGesture *drag = gtk_gesture_drag_new();
  GtkGesture *pinch = gtk_gesture_zoom_new();
  const gpointer controllers[] = {motion, scroll, keys, click, drag, pinch};

  gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
  g_signal_connect(self, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
  g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
  for (guint i = 0; i < G_N_ELEMENTS(controllers); i++)
    gtk_widget_add_controller(GTK_WIDGET(self), controllers[i]);
}
