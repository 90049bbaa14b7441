/* The base of the widgets that show a part of a session. Templates make them with none, and the
 * window then hands its session to all of them at once. */
#pragma once

#include "gw-session.h"
#include "gw-widget-util.h"

#define GW_TYPE_PANEL (gw_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(GwPanel, gw_panel, GW, PANEL, AdwBin)

struct _GwPanelClass {
  AdwBinClass parent_class;

  /* Begins to watch the session, and shows it as it stands. Called once. May be NULL. */
  void (*bind)(GwPanel *panel, GwSession *session);
  /* For gw_panel_queue_refresh(). */
  void (*refresh)(GwPanel *panel);
};

/* Binds every panel in `widget`, itself included. */
void gw_panels_bind(GtkWidget *widget, GwSession *session);

/* Refreshes it before the next frame: once for a whole change, and not from under the widget that
 * caused it. */
void gw_panel_queue_refresh(gpointer panel);

GwSession *gw_panel_get_session(gpointer panel);
