#include "gw-diagram-pane.h"

#include "gw-diagram-view.h"

#include <glib/gi18n.h>

struct _GwDiagramPane {
  GwPanel parent_instance;
  GtkScrolledWindow *scroller;
  GtkLabel *empty_label;
  GtkLabel *why_label;
  GtkSwitch *why_switch;
  GwDiagramView *view;
};

G_DEFINE_FINAL_TYPE(GwDiagramPane, gw_diagram_pane, GW_TYPE_PANEL)

static void
refresh(GwDiagramPane *self)
{
  GwSession *session = gw_panel_get_session(self);
  const GwDiagram *diagram = gw_live_diagram_get(session->diagram);
  g_autofree char *why = diagram != NULL ? gw_proof_title(diagram->tree) : g_strdup(_("Why"));

  gw_analysis_ask(session->analysis, diagram != NULL ? diagram->unvalued : NULL);
  gtk_label_set_text(self->why_label, why);
  gtk_widget_set_visible(GTK_WIDGET(self->empty_label), diagram == NULL);
}

static void
explain_emptiness(GwDiagramPane *self)
{
  const GwLevel *level = gw_document_get_level(gw_panel_get_session(self)->document);

  gtk_label_set_text(self->empty_label, level != NULL && gw_level_is_huge(level)
                                            ? _("The tree works on sides of up to 256")
                                            : _("Finish the level to see its tree"));
}

static void
on_zoom_in(GwDiagramPane *self)
{
  gw_diagram_view_zoom(self->view, GW_DIAGRAM_ZOOM_STEP);
}

static void
on_zoom_out(GwDiagramPane *self)
{
  gw_diagram_view_zoom(self->view, 1 / GW_DIAGRAM_ZOOM_STEP);
}

static void
on_fit(GwDiagramPane *self)
{
  gw_diagram_view_fit(self->view);
}

/* The bar's own opacity is GTK's, for fading it in and out. */
static void
fade_needless_bar(GtkWidget *bar, GtkAdjustment *adjustment)
{
  double length = gtk_adjustment_get_upper(adjustment) - gtk_adjustment_get_lower(adjustment);

  gtk_widget_set_opacity(gtk_widget_get_first_child(bar),
                         length > gtk_adjustment_get_page_size(adjustment) + 1);
}

static void
gw_diagram_pane_bind(GwPanel *panel, GwSession *session)
{
  GwDiagramPane *self = GW_DIAGRAM_PANE(panel);

  self->view = gw_diagram_view_new(session);
  gtk_scrolled_window_set_child(self->scroller, GTK_WIDGET(self->view));
  g_object_bind_property(session->diagram, "proof", self->why_switch, "active",
                         G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  gw_watch(session->diagram, "notify::diagram", refresh, self);
  gw_watch(session->document, "notify::level", explain_emptiness, self);
  refresh(self);
}

static void
gw_diagram_pane_class_init(GwDiagramPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  GW_PANEL_CLASS(klass)->bind = gw_diagram_pane_bind;
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/diagram-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, GwDiagramPane, scroller);
  gtk_widget_class_bind_template_child(widget_class, GwDiagramPane, empty_label);
  gtk_widget_class_bind_template_child(widget_class, GwDiagramPane, why_label);
  gtk_widget_class_bind_template_child(widget_class, GwDiagramPane, why_switch);
  gtk_widget_class_bind_template_callback(widget_class, on_zoom_in);
  gtk_widget_class_bind_template_callback(widget_class, on_zoom_out);
  gtk_widget_class_bind_template_callback(widget_class, on_fit);
}

static void
gw_diagram_pane_init(GwDiagramPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gw_watch(gtk_scrolled_window_get_hadjustment(self->scroller), "changed", fade_needless_bar,
           gtk_scrolled_window_get_hscrollbar(self->scroller));
  gw_watch(gtk_scrolled_window_get_vadjustment(self->scroller), "changed", fade_needless_bar,
           gtk_scrolled_window_get_vscrollbar(self->scroller));
}
