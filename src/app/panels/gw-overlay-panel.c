#include "gw-overlay-panel.h"

#include "gw-move-list.h"

#include <glib/gi18n.h>

#define SWATCH_SIDE 22

/* What-if's key. `players` tells which puzzles can have the effect; 0 for all. */
static const struct {
  GwEffect effect;
  int players;
  const char *text;
} legend[] = {
    {GW_EFFECT_LONGER, 0, N_("More moves")},
    {GW_EFFECT_SHORTER, 0, N_("Fewer moves")},
    {GW_EFFECT_OTHER_WINNER, 2, N_("The other player wins")},
    {GW_EFFECT_SOLVABLE, 1, N_("Becomes solvable")},
    {GW_EFFECT_UNSOLVABLE, 1, N_("Becomes unsolvable")},
    {GW_EFFECT_SAME, 0, N_("No change")},
    {GW_EFFECT_UNKNOWN, 0, N_("Not proved in time")},
};

struct _GwOverlayPanel {
  GwPanel parent_instance;
  GtkSpinner *spinner;
  GtkWidget *depth_box;
  GtkWidget *diagram_box;
  GtkSwitch *diagram_switch;
  GtkLabel *key_label;
  GtkWidget *moves;
  GtkBox *legend_box;
  GtkWidget *longer_button;
  GtkWidget *legend_rows[G_N_ELEMENTS(legend)];
};

G_DEFINE_FINAL_TYPE(GwOverlayPanel, gw_overlay_panel, GW_TYPE_PANEL)

static const char *
tree_key(const GwPuzzle *puzzle)
{
  /* Translators: W9 and L8 must match the translations of "W%d" and "L%d". */
  return puzzle->n_players > 1 ? _("W9 wins in 9 moves, and L8 loses in 8, for whoever moves")
                               : _("5 solves in 5 moves, and × cannot be solved");
}

static void
refresh(GwOverlayPanel *self)
{
  GwSession *session = gw_panel_get_session(self);
  GwOverlay overlay = gw_analysis_get_overlay(session->analysis);
  const GwLevel *level = gw_document_get_level(session->document);

  gtk_widget_set_visible(self->depth_box, overlay == GW_OVERLAY_TREE);
  gtk_widget_set_visible(self->diagram_box, overlay == GW_OVERLAY_TREE);
  gtk_widget_set_visible(self->moves, overlay != GW_OVERLAY_WHAT_IF);
  gw_label_show_text(self->key_label,
                     overlay == GW_OVERLAY_TREE && level != NULL ? tree_key(level->puzzle) : NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->legend_box), overlay == GW_OVERLAY_WHAT_IF);
  for (guint i = 0; level != NULL && i < G_N_ELEMENTS(legend); i++)
    gtk_widget_set_visible(self->legend_rows[i],
                           legend[i].players == 0 || legend[i].players == level->puzzle->n_players);
}

static void
on_search_longer(GwOverlayPanel *self)
{
  gw_analysis_search_longer(gw_panel_get_session(self)->analysis);
}

static void
gw_overlay_panel_bind(GwPanel *panel, GwSession *session)
{
  GwOverlayPanel *self = GW_OVERLAY_PANEL(panel);
  GwAnalysis *analysis = session->analysis;

  g_object_bind_property(session->diagram, "wanted", self->diagram_switch, "active",
                         G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_object_bind_property(analysis, "gave-up", self->longer_button, "visible",
                         G_BINDING_SYNC_CREATE);
  g_object_bind_property(analysis, "taking-long", self->spinner, "spinning", G_BINDING_SYNC_CREATE);
  gw_watch(session, "notify", refresh, self);
  gw_watch(session->document, "notify::selected", refresh, self);
  refresh(self);
}

static void
gw_overlay_panel_class_init(GwOverlayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  GW_PANEL_CLASS(klass)->bind = gw_overlay_panel_bind;
  g_type_ensure(GW_TYPE_MOVE_LIST);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/overlay-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, GwOverlayPanel, spinner);
  gtk_widget_class_bind_template_child(widget_class, GwOverlayPanel, depth_box);
  gtk_widget_class_bind_template_child(widget_class, GwOverlayPanel, diagram_box);
  gtk_widget_class_bind_template_child(widget_class, GwOverlayPanel, diagram_switch);
  gtk_widget_class_bind_template_child(widget_class, GwOverlayPanel, moves);
  gtk_widget_class_bind_template_child(widget_class, GwOverlayPanel, key_label);
  gtk_widget_class_bind_template_child(widget_class, GwOverlayPanel, legend_box);
  gtk_widget_class_bind_template_child(widget_class, GwOverlayPanel, longer_button);
  gtk_widget_class_bind_template_callback(widget_class, on_search_longer);
}

static void
draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer effect)
{
  double side = SWATCH_SIDE * 1.3;
  gw_draw_effect_sample(GPOINTER_TO_INT(effect), gw_style_is_dark(), cr,
                        (GwViewport){(width - side) / 2, (height - side) / 2, side});
}

static GtkWidget *
new_legend_row(GwEffect effect, const char *text)
{
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *swatch = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIDE,
                                   "content-height", SWATCH_SIDE, NULL);

  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, GINT_TO_POINTER(effect),
                                 NULL);
  gw_widget_follow_style(swatch);
  gtk_box_append(GTK_BOX(row), swatch);
  gtk_box_append(GTK_BOX(row), gtk_label_new(text));
  return row;
}

static void
gw_overlay_panel_init(GwOverlayPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint i = 0; i < G_N_ELEMENTS(legend); i++) {
    self->legend_rows[i] = new_legend_row(legend[i].effect, _(legend[i].text));
    gtk_box_append(self->legend_box, self->legend_rows[i]);
  }
}
