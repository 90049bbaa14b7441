#include "gw-draw-panel.h"

#include "gw-measures-panel.h"

#include <glib/gi18n.h>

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

struct _GwDrawPanel {
  GwPanel parent_instance;
  GtkLabel *breach_label;
  GtkWidget *huge_label;
  GtkBox *legend_box;
  GtkWidget *legend_rows[G_N_ELEMENTS(legend)];
};

G_DEFINE_FINAL_TYPE(GwDrawPanel, gw_draw_panel, GW_TYPE_PANEL)

static void
refresh(GwDrawPanel *self)
{
  GwSession *session = gw_panel_get_session(self);
  const GwLevel *level = gw_document_get_level(session->document);
  gboolean is_huge = level != NULL && gw_level_is_huge(level);

  gtk_widget_set_visible(self->huge_label, is_huge);
  gtk_widget_set_visible(GTK_WIDGET(self->legend_box),
                         session->overlay == GW_OVERLAY_WHAT_IF && !is_huge);
  for (guint i = 0; level != NULL && i < G_N_ELEMENTS(legend); i++)
    gtk_widget_set_visible(self->legend_rows[i],
                           legend[i].players == 0 || legend[i].players == level->puzzle->n_players);
}

/* It stays as it is during a check, or all that is below it would jump at every stroke. */
static void
show_breach(GwDrawPanel *self)
{
  GwResult *result = gw_panel_get_session(self)->result;
  const GwFinding *breach = gw_result_get_breach(result);

  if (gw_result_is_checked(result) || gw_result_get_state(result) < GW_RESULT_STATE_SOLVING)
    gw_label_show_text(self->breach_label, breach != NULL ? breach->message : NULL);
}

static void
gw_draw_panel_bind(GwPanel *panel, GwSession *session)
{
  gw_watch(session, "notify::overlay", refresh, panel);
  gw_watch(session->document, "notify::level", refresh, panel);
  gw_watch(session->result, "notify::breach", show_breach, panel);
}

static void
gw_draw_panel_class_init(GwDrawPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  GW_PANEL_CLASS(klass)->bind = gw_draw_panel_bind;
  g_type_ensure(GW_TYPE_MEASURES_PANEL);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/draw-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, GwDrawPanel, breach_label);
  gtk_widget_class_bind_template_child(widget_class, GwDrawPanel, huge_label);
  gtk_widget_class_bind_template_child(widget_class, GwDrawPanel, legend_box);
}

static void
draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer effect)
{
  double side = height * 1.3;
  gw_draw_effect_sample(GPOINTER_TO_INT(effect), gw_style_is_dark(), cr,
                        (GwViewport){(width - side) / 2, (height - side) / 2, side});
}

static void
gw_draw_panel_init(GwDrawPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint i = 0; i < G_N_ELEMENTS(legend); i++) {
    g_autoptr(GtkBuilder) row = gtk_builder_new_from_resource(GW_RESOURCE_PATH "/legend-row.ui");

    gtk_drawing_area_set_draw_func(gw_part(row, "swatch"), draw_swatch,
                                   GINT_TO_POINTER(legend[i].effect), NULL);
    gw_widget_follow_style(gw_part(row, "swatch"));
    gtk_label_set_text(gw_part(row, "text"), _(legend[i].text));
    self->legend_rows[i] = gw_part(row, "row");
    gtk_box_append(self->legend_box, self->legend_rows[i]);
  }
}
