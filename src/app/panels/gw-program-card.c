#include "gw-program-card.h"

#include "gw-counter-example.h"
#include "gw-observation-row.h"

#include <glib/gi18n.h>

enum {
  LONGEST_OUTPUT = 60,
  LONGEST_MESSAGES = 400,
  EXHIBIT_SIDE = 48,
};

struct _GwProgramCard {
  GwPanel parent_instance;
  GtkLabel *name_label;
  GtkLabel *output_label;
  GtkImage *verdict_icon;
  GtkLabel *verdict_label;
  GtkLabel *time_label;
  GtkBox *observations_box;
  GtkWidget *next_button;
  GtkLabel *remark_label;
  GtkLabel *advice_label;
  GtkLabel *messages_label;
  GtkWidget *replay_button;
  GtkLabel *tally_label;
  guint observation; /* the index of the one shown */
};

G_DEFINE_FINAL_TYPE(GwProgramCard, gw_program_card, GW_TYPE_PANEL)

static const GwReport *
report_shown(GwProgramCard *self)
{
  GwSession *session = gw_panel_get_session(self);
  const GwReport *trouble = gw_attachment_get_trouble(session->attachment);

  return trouble != NULL
             ? trouble
             : gw_attachment_lookup(session->attachment, gw_document_get_level(session->document));
}

static void
show_verdict(GwProgramCard *self, const char *text, const char *icon, const char *tone)
{
  gtk_label_set_text(self->verdict_label, text);
  gtk_image_set_from_icon_name(self->verdict_icon, icon);
  gw_widget_set_tone(self->verdict_label, tone);
  gw_widget_set_tone(self->verdict_icon, tone);
}

/* The window shows the right answer already, so a wrong one needs only its cause. */
static char *
remark_on(const GwReport *report)
{
  const char *moves = report->wrong_line != NULL ? report->wrong_line->caption : NULL;

  if (report->verdict != GW_VERDICT_WRONG_ANSWER)
    return report->explanation != NULL ? gw_capitalise(report->explanation) : NULL;
  return report->guess != NULL ? g_strjoin(" ", report->guess, moves, NULL) : g_strdup(moves);
}

static void
show_report(GwProgramCard *self, const GwReport *report)
{
  const char *printed =
      report->output != NULL && report->output[0] == '\0' ? _("(nothing)") : report->output;
  g_autofree char *output = printed != NULL ? gw_shorten(printed, LONGEST_OUTPUT) : NULL;
  g_autofree char *time = printed != NULL ? gw_usage_describe_time(&report->peak) : NULL;
  g_autofree char *remark = remark_on(report);
  g_autofree char *messages =
      report->messages != NULL ? gw_shorten(report->messages, LONGEST_MESSAGES) : NULL;

  gtk_label_set_text(self->output_label, output != NULL ? output : "—");
  gw_label_show_text(self->time_label, time);
  gw_label_show_text(self->remark_label, remark);
  gw_label_show_text(self->messages_label, messages);
  gtk_widget_set_visible(self->replay_button,
                         report->wrong_line != NULL && report->wrong_line->line != NULL);
}

/* One at a time, so that the whole report stays in view in the smallest window. */
static void
show_observation(GwProgramCard *self, const GPtrArray *all)
{
  guint count = all != NULL ? all->len : 0;
  g_autoptr(GPtrArray) shown = g_ptr_array_new();

  if (self->observation >= count)
    self->observation = 0;
  if (count > 0)
    g_ptr_array_add(shown, all->pdata[self->observation]);
  gw_observation_rows_fill(self->observations_box, shown, EXHIBIT_SIDE);

  g_autofree char *label =
      g_strdup_printf(_("Observation %1$u of %2$u ›"), self->observation + 1, count);
  gw_button_set_label(self->next_button, label);
  gtk_widget_set_visible(self->next_button, count > 1);
}

static void
show_tally(GwProgramCard *self, GwAttachment *attachment)
{
  guint n_passed;
  guint n_run;

  gw_attachment_count(attachment, &n_passed, &n_run);
  g_autofree char *text = g_strdup_printf(
      ngettext("Passes %1$u of %2$u level", "Passes %1$u of %2$u levels", n_run), n_passed, n_run);
  gw_label_show_text(self->tally_label, n_run > 1 ? text : NULL);
}

static void
refresh(GwProgramCard *self)
{
  GwAttachment *attachment = gw_panel_get_session(self)->attachment;
  const char *name = gw_attachment_get_name(attachment);
  const GwReport *report = report_shown(self);

  gtk_widget_set_visible(GTK_WIDGET(self), name != NULL);
  if (name == NULL)
    return;
  gtk_label_set_text(self->name_label, name);
  gw_label_show_text(self->advice_label, gw_attachment_get_advice(attachment));
  show_report(self, report != NULL ? report : &(GwReport){0});
  show_observation(self, gw_attachment_get_observations(attachment));
  show_tally(self, attachment);

  if (report == NULL)
    show_verdict(self, gw_attachment_is_building(attachment) ? _("Building…") : _("Running…"),
                 "content-loading-symbolic", "dim-label");
  else if (report->verdict == GW_VERDICT_NO_FAILURE)
    show_verdict(self, report->title, "object-select-symbolic", "success");
  else if (report->verdict == GW_VERDICT_NOT_RUN)
    show_verdict(self, report->title, "dialog-information-symbolic", "dim-label");
  else
    show_verdict(self, report->title, "process-stop-symbolic", "error");
}

static void
on_detach(GwProgramCard *self)
{
  gw_attachment_detach(gw_panel_get_session(self)->attachment);
}

static void
on_next(GwProgramCard *self)
{
  self->observation++;
  refresh(self);
}

static void
on_replay(GwProgramCard *self)
{
  GwSession *session = gw_panel_get_session(self);

  gw_document_settle(session->document);
  if (report_shown(self) != NULL)
    gw_session_replay_report(session, report_shown(self));
}

static void
gw_program_card_bind(GwPanel *panel, GwSession *session)
{
  gw_watch(session->attachment, "notify", refresh, panel);
  refresh(GW_PROGRAM_CARD(panel));
}

static void
gw_program_card_class_init(GwProgramCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  GW_PANEL_CLASS(klass)->bind = gw_program_card_bind;
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/program-card.ui");
  gtk_widget_class_bind_template_child(widget_class, GwProgramCard, name_label);
  gtk_widget_class_bind_template_child(widget_class, GwProgramCard, output_label);
  gtk_widget_class_bind_template_child(widget_class, GwProgramCard, verdict_icon);
  gtk_widget_class_bind_template_child(widget_class, GwProgramCard, verdict_label);
  gtk_widget_class_bind_template_child(widget_class, GwProgramCard, time_label);
  gtk_widget_class_bind_template_child(widget_class, GwProgramCard, observations_box);
  gtk_widget_class_bind_template_child(widget_class, GwProgramCard, next_button);
  gtk_widget_class_bind_template_child(widget_class, GwProgramCard, remark_label);
  gtk_widget_class_bind_template_child(widget_class, GwProgramCard, advice_label);
  gtk_widget_class_bind_template_child(widget_class, GwProgramCard, messages_label);
  gtk_widget_class_bind_template_child(widget_class, GwProgramCard, replay_button);
  gtk_widget_class_bind_template_child(widget_class, GwProgramCard, tally_label);
  gtk_widget_class_bind_template_callback(widget_class, on_detach);
  gtk_widget_class_bind_template_callback(widget_class, on_next);
  gtk_widget_class_bind_template_callback(widget_class, on_replay);
}

static void
gw_program_card_init(GwProgramCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
