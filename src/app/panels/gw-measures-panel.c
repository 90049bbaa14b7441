#include "gw-measures-panel.h"

#include <glib/gi18n.h>

struct _GwMeasuresPanel {
  GwPanel parent_instance;
  GtkWidget *repair_button;
  GtkWidget *measures_box;
  GtkWidget *details_button;
  GtkImage *details_icon;
  GtkLabel *lines_label;
  GtkWidget *stepper;
  GtkLabel *place_label;
  GtkWidget *details_box;
  GtkLabel *solutions_label;
  GtkLabel *idle_label;
  GtkWidget *mark_button;
  GtkLabel *trap_label;
  GtkLabel *odds_label;
  GtkWidget *busy_box;
  GtkWidget *longer_button;
};

G_DEFINE_FINAL_TYPE(GwMeasuresPanel, gw_measures_panel, GW_TYPE_PANEL)

/* Takes `text`, which may be NULL. */
static void
show(GtkLabel *label, char *text)
{
  gw_label_show_text(label, text);
  g_free(text);
}

static void
show_measures(GwMeasuresPanel *self, const GwMeasures *measures, const GwPuzzle *puzzle)
{
  guint line = gw_live_measures_get_line(gw_panel_get_session(self)->measures);
  gboolean detailed = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->details_button));

  show(self->lines_label, gw_measures_describe_lines(measures, puzzle));
  gw_widget_make_accessible(self->details_button);
  gtk_image_set_from_icon_name(self->details_icon,
                               detailed ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_widget_set_visible(self->stepper,
                         measures->lines != NULL && gw_best_lines_count(measures->lines).value > 1);
  show(self->place_label, g_strdup_printf("%'u", line + 1));

  gtk_widget_set_visible(self->details_box, detailed);
  show(self->solutions_label, gw_measures_describe_solutions(measures));
  show(self->idle_label, gw_measures_describe_idle(measures));
  if (measures->idle.value == 0 && !measures->idle.exact &&
      gw_live_measures_gave_up(gw_panel_get_session(self)->measures))
    gw_label_show_text(self->idle_label, _("Not every cell has been tried"));
  gtk_widget_set_visible(self->mark_button, measures->idle.value > 0);
  show(self->trap_label, gw_measures_describe_trap(measures, line));
  show(self->odds_label, gw_measures_describe_odds(measures));
}

static void
refresh(GwMeasuresPanel *self)
{
  GwSession *session = gw_panel_get_session(self);
  GwLiveMeasures *model = session->measures;
  GwStatus status = gw_result_get_solution(session->result)->status;
  gboolean slow = gw_live_measures_is_slow(model);
  /* Most levels are measured in a moment, and are then shown all at once. */
  gboolean waits = gw_result_get_state(session->result) == GW_RESULT_STATE_SOLVING ||
                   (gw_live_measures_is_busy(model) && !slow);
  const GwMeasures *measures = status == GW_STATUS_SOLVED ? gw_live_measures_get(model) : NULL;

  /* It keeps its height meanwhile, or all that is below it would jump at every stroke. */
  gtk_widget_set_size_request(GTK_WIDGET(self), -1,
                              waits ? gtk_widget_get_height(GTK_WIDGET(self)) : -1);
  gtk_widget_set_visible(self->repair_button,
                         status == GW_STATUS_UNSOLVABLE &&
                             !gw_level_is_huge(gw_result_get_level(session->result)));
  gtk_widget_set_visible(self->measures_box, measures != NULL && !waits);
  gtk_widget_set_visible(self->busy_box, slow);
  gtk_widget_set_visible(self->longer_button, measures != NULL && gw_live_measures_gave_up(model));
  if (measures != NULL)
    show_measures(self, measures, gw_result_get_level(session->result)->puzzle);
}

static void
on_previous(GwMeasuresPanel *self)
{
  gw_live_measures_step_line(gw_panel_get_session(self)->measures, -1);
}

static void
on_next(GwMeasuresPanel *self)
{
  gw_live_measures_step_line(gw_panel_get_session(self)->measures, 1);
}

static void
on_stop(GwMeasuresPanel *self)
{
  gw_live_measures_stop(gw_panel_get_session(self)->measures);
}

static void
on_measure_longer(GwMeasuresPanel *self)
{
  gw_live_measures_measure_longer(gw_panel_get_session(self)->measures);
}

static void
gw_measures_panel_bind(GwPanel *panel, GwSession *session)
{
  GwMeasuresPanel *self = GW_MEASURES_PANEL(panel);
  GBindingFlags both_ways = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;

  g_object_bind_property(session->measures, "detailed", self->details_button, "active", both_ways);
  g_object_bind_property(session->measures, "marks-idle", self->mark_button, "active", both_ways);
  gw_watch(session->measures, "changed", refresh, panel);
  refresh(self);
}

static void
gw_measures_panel_class_init(GwMeasuresPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  GW_PANEL_CLASS(klass)->bind = gw_measures_panel_bind;
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/measures-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, GwMeasuresPanel, repair_button);
  gtk_widget_class_bind_template_child(widget_class, GwMeasuresPanel, measures_box);
  gtk_widget_class_bind_template_child(widget_class, GwMeasuresPanel, details_button);
  gtk_widget_class_bind_template_child(widget_class, GwMeasuresPanel, details_icon);
  gtk_widget_class_bind_template_child(widget_class, GwMeasuresPanel, lines_label);
  gtk_widget_class_bind_template_child(widget_class, GwMeasuresPanel, stepper);
  gtk_widget_class_bind_template_child(widget_class, GwMeasuresPanel, place_label);
  gtk_widget_class_bind_template_child(widget_class, GwMeasuresPanel, details_box);
  gtk_widget_class_bind_template_child(widget_class, GwMeasuresPanel, solutions_label);
  gtk_widget_class_bind_template_child(widget_class, GwMeasuresPanel, idle_label);
  gtk_widget_class_bind_template_child(widget_class, GwMeasuresPanel, mark_button);
  gtk_widget_class_bind_template_child(widget_class, GwMeasuresPanel, trap_label);
  gtk_widget_class_bind_template_child(widget_class, GwMeasuresPanel, odds_label);
  gtk_widget_class_bind_template_child(widget_class, GwMeasuresPanel, busy_box);
  gtk_widget_class_bind_template_child(widget_class, GwMeasuresPanel, longer_button);
  gtk_widget_class_bind_template_callback(widget_class, on_previous);
  gtk_widget_class_bind_template_callback(widget_class, on_next);
  gtk_widget_class_bind_template_callback(widget_class, on_stop);
  gtk_widget_class_bind_template_callback(widget_class, on_measure_longer);
}

static void
gw_measures_panel_init(GwMeasuresPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
