/* Keeps the keyboard on the board. A click on a list, a slider or a menu would otherwise leave the
 * focus there, and the arrows and Space would stop working the board. Whoever moves the focus with
 * the keyboard keeps it where they put it, and the diagram has its own use for the arrows. */
#include "gw-window-private.h"

#include "gw-diagram-view.h"

static gboolean
return_focus(gpointer data)
{
  GwWindow *self = data;
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  gboolean is_in_use =
      focus != NULL && gtk_widget_get_mapped(focus) &&
      (self->navigating || GTK_IS_LABEL(focus) || GTK_IS_TEXT_VIEW(focus) ||
       GW_IS_DIAGRAM_VIEW(focus) || gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) != NULL);

  self->focus_source = 0;
  if (!is_in_use)
    gtk_widget_grab_focus(GTK_WIDGET(gw_board_view_canvas(self->board)));
  return G_SOURCE_REMOVE;
}

/* Before the next key, but after GTK has finished moving the focus. */
static void
check_focus(GwWindow *self)
{
  if (self->focus_source == 0 && gtk_widget_get_mapped(GTK_WIDGET(self->board)))
    self->focus_source = g_idle_add_full(G_PRIORITY_HIGH, return_focus, self, NULL);
}

static gboolean
on_event(GwWindow *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type(event);
  guint key = type == GDK_KEY_PRESS ? gdk_key_event_get_keyval(event) : 0;

  if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
    self->navigating = TRUE;
  else if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    self->navigating = FALSE;
  return GDK_EVENT_PROPAGATE;
}

static void
on_view_changed(GwWindow *self)
{
  self->navigating = FALSE;
  check_focus(self);
}

void
gw_window_manage_focus(GwWindow *self)
{
  GtkEventController *events = gtk_event_controller_legacy_new();

  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(events, "event", G_CALLBACK(on_event), self);
  gtk_widget_add_controller(GTK_WIDGET(self), events);
  g_signal_connect(self, "notify::focus-widget", G_CALLBACK(check_focus), NULL);
  g_signal_connect_object(self->board, "map", G_CALLBACK(check_focus), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gw_watch(self->session, "notify::view", on_view_changed, self);
}
