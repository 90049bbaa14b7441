#include "gw-panel.h"

typedef struct {
  GwSession *session;
} GwPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(GwPanel, gw_panel, ADW_TYPE_BIN)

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

GwSession *
gw_panel_get_session(gpointer panel)
{
  GwPanelPrivate *private = gw_panel_get_instance_private(GW_PANEL(panel));
  return private->session;
}
