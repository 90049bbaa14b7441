#include "gw-panel.h"

typedef struct {
  GwSession *session;
  guint refresh_source;
} GwPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(GwPanel, gw_panel, ADW_TYPE_BIN)

static void
gw_panel_dispose(GObject *object)
{
  GwPanelPrivate *private = gw_panel_get_instance_private(GW_PANEL(object));

  G_OBJECT_CLASS(gw_panel_parent_class)->dispose(object);
  g_clear_handle_id(&private->refresh_source, g_source_remove);
}

static void
gw_panel_finalize(GObject *object)
{
  GwPanelPrivate *private = gw_panel_get_instance_private(GW_PANEL(object));

  g_clear_object(&private->session);
  G_OBJECT_CLASS(gw_panel_parent_class)->finalize(object);
}

static void
gw_panel_class_init(GwPanelClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = gw_panel_dispose;
  G_OBJECT_CLASS(klass)->finalize = gw_panel_finalize;
}

static void
gw_panel_init(GwPanel *self)
{
}

static void
bind_if_panel(gpointer widget, gpointer session)
{
  if (!GW_IS_PANEL(widget) || gw_panel_get_session(widget) != NULL)
    return;

  GwPanelPrivate *private = gw_panel_get_instance_private(widget);
  private->session = g_object_ref(session);
  if (GW_PANEL_GET_CLASS(widget)->bind != NULL)
    GW_PANEL_GET_CLASS(widget)->bind(widget, session);
}

void
gw_panels_bind(GtkWidget *widget, GwSession *session)
{
  gw_widget_walk(widget, bind_if_panel, session);
}

static gboolean
refresh(gpointer panel)
{
  ((GwPanelPrivate *)gw_panel_get_instance_private(panel))->refresh_source = 0;
  GW_PANEL_GET_CLASS(panel)->refresh(panel);
  return G_SOURCE_REMOVE;
}

void
gw_panel_queue_refresh(gpointer panel)
{
  GwPanelPrivate *private = gw_panel_get_instance_private(GW_PANEL(panel));

  if (private->refresh_source == 0)
  private->refresh_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, refresh, panel, NULL);
}

GwSession *
gw_panel_get_session(gpointer panel)
{
  GwPanelPrivate *private = gw_panel_get_instance_private(GW_PANEL(panel));
  return private->session;
}
