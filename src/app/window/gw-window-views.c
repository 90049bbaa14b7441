/* Arranges the window for each view. A widget whose template gives it style classes such as
 * "in-draw" is shown only in those views. */
#include "gw-window-private.h"

#include <string.h>

static const struct {
  const char *name;
  const char *style_class;
  const char *panel_key; /* the setting that shows its side panel, or NULL if that starts shown */
  double shares[2];      /* the board's, for gw_split_use_shares() */
} views[GW_N_VIEWS] = {
    [GW_VIEW_DRAW] = {"draw", "in-draw", "show-panel", {1, 0.68}},
    [GW_VIEW_STUDY] = {"study", "in-study", "show-diagram", {0.43, 0.45}},
    [GW_VIEW_PLAY] = {"play", "in-play", NULL, {1, 0.68}},
    [GW_VIEW_JUDGE] = {"judge", "in-judge", NULL, {1, 0.55}},
};

static void
show_if_in_view(gpointer widget, gpointer session)
{
  for (int view = 0; view < GW_N_VIEWS; view++)
    if (gtk_widget_has_css_class(widget, views[view].style_class))
      gtk_widget_set_visible(
          widget, gtk_widget_has_css_class(widget, views[GW_SESSION(session)->view].style_class));
}

void
gw_window_present_study(GwWindow *self)
{
  gboolean begins = gtk_widget_get_visible(self->header);

  if (begins)
    gw_session_set_view(self->session, GW_VIEW_STUDY);
  gtk_widget_set_visible(self->header, !begins);
  g_object_set(self, "fullscreened", begins, NULL);
}

/* The desktop has its own ways out of a full screen. */
static void
on_fullscreened(GwWindow *self)
{
  if (!gtk_window_is_fullscreen(GTK_WINDOW(self)))
    gtk_widget_set_visible(self->header, TRUE);
}

void
gw_window_save_sidebar(GwWindow *self)
{
  if (!adw_flap_get_folded(self->sidebar_flap) && !adw_flap_get_locked(self->sidebar_flap))
    g_settings_set_boolean(self->session->settings, "show-sidebar",
                           adw_flap_get_reveal_flap(self->sidebar_flap));
}

/* Study folds the levels away, and locks them so that a wider window does not bring them back. */
static void
place_sidebar(GwWindow *self, gboolean studying)
{
  AdwFlap *flap = self->sidebar_flap;

  if (studying == adw_flap_get_locked(flap))
    return;
  gw_window_save_sidebar(self);
  adw_flap_set_locked(flap, studying);
  adw_flap_set_reveal_flap(flap,
                           !studying && !adw_flap_get_folded(flap) &&
                               g_settings_get_boolean(self->session->settings, "show-sidebar"));
}

static void
show_view(GwWindow *self)
{
  GwView view = self->session->view;

  if (view != GW_VIEW_STUDY && !gtk_widget_get_visible(self->header))
    gw_window_present_study(self);
  gw_widget_walk(GTK_WIDGET(self), show_if_in_view, self->session);
  adw_view_stack_set_visible_child_name(self->views, views[view].name);
  gw_split_use_shares(self->split, self->shares[view]);
  place_sidebar(self, view == GW_VIEW_STUDY);

  g_settings_unbind(self->panel, "visible");
  if (views[view].panel_key != NULL)
    gw_session_remember(self->session, views[view].panel_key, self->panel, "visible");
  else
    gtk_widget_set_visible(self->panel, TRUE);
}

/* The stack also changes as it is taken apart. */
static void
on_switched(GwWindow *self)
{
  if (gtk_widget_get_realized(GTK_WIDGET(self)))
    gtk_widget_activate_action(GTK_WIDGET(self), "win.view", "s",
                               adw_view_stack_get_visible_child_name(self->views));
}

static void
on_attached(GwWindow *self)
{
  GwSession *session = self->session;

  if (gw_attachment_get_name(session->attachment) == NULL ||
      gw_document_get_level(session->document) == NULL)
    return;
  gw_session_set_view(session, GW_VIEW_JUDGE);
}

/* The move list lies under the board, or beside it when the diagram is underneath. */
static void
turn_stage(GwWindow *self, GParamSpec *pspec, GtkOrientable *paned)
{
  gtk_orientable_set_orientation(self->stage, !gtk_orientable_get_orientation(paned));
}

static gboolean
fit_switcher(GtkWidget *window, GdkFrameClock *clock, gpointer unused)
{
  GwWindow *self = GW_WINDOW(window);

  adw_view_switcher_set_policy(self->switcher, adw_flap_get_folded(self->sidebar_flap)
                                                   ? ADW_VIEW_SWITCHER_POLICY_NARROW
                                                   : ADW_VIEW_SWITCHER_POLICY_WIDE);
  gw_widget_make_accessible(GTK_WIDGET(self->switcher));
  return G_SOURCE_REMOVE;
}

/* That happens during a layout, which has done with the header bar by then. */
static void
on_folded(GwWindow *self)
{
  gtk_widget_add_tick_callback(GTK_WIDGET(self), fit_switcher, NULL, NULL);
}

void
gw_window_follow_view(GwWindow *self)
{
  for (int view = 0; view < GW_N_VIEWS; view++)
    memcpy(self->shares[view], views[view].shares, sizeof views[view].shares);
  gw_watch(self->session, "notify::view", show_view, self);
  gw_watch(self->session->attachment, "notify::name", on_attached, self);
  gw_watch(self->views, "notify::visible-child", on_switched, self);
  gw_watch(gtk_widget_get_parent(self->panel), "notify::orientation", turn_stage, self);
  gw_watch(self->sidebar_flap, "notify::folded", on_folded, self);
  gw_watch(self, "notify::fullscreened", on_fullscreened, self);
  show_view(self);
}
