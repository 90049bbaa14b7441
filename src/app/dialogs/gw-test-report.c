#include "gw-test-report.h"

#include "gw-observation-row.h"
#include "gw-thumbnail.h"
#include "gw-widget-util.h"

#include <glib/gi18n.h>

enum {
  EXHIBIT_SIDE = 88
};

struct _GwTestReport {
  AdwBin parent_instance;
  GtkLabel *title_label;
  GtkLabel *judge_label;
  GtkLabel *advice_label;
  GtkLabel *explanation_label;
  GtkLabel *guess_label;
  GtkWidget *failure_box;
  GwThumbnail *right_thumbnail;
  GwThumbnail *wrong_thumbnail;
  GtkBox *observations_box;
  GtkLabel *moves_label;
  GtkLabel *input_label;
  GtkLabel *expected_label;
  GtkLabel *output_label;
  GtkLabel *messages_label;
  GtkLabel *usage_label;
};

G_DEFINE_FINAL_TYPE(GwTestReport, gw_test_report, ADW_TYPE_BIN)

static void
gw_test_report_class_init(GwTestReportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(GW_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/test-report.ui");
  gtk_widget_class_bind_template_child(widget_class, GwTestReport, title_label);
  gtk_widget_class_bind_template_child(widget_class, GwTestReport, explanation_label);
  gtk_widget_class_bind_template_child(widget_class, GwTestReport, guess_label);
  gtk_widget_class_bind_template_child(widget_class, GwTestReport, failure_box);
  gtk_widget_class_bind_template_child(widget_class, GwTestReport, right_thumbnail);
  gtk_widget_class_bind_template_child(widget_class, GwTestReport, wrong_thumbnail);
  gtk_widget_class_bind_template_child(widget_class, GwTestReport, observations_box);
  gtk_widget_class_bind_template_child(widget_class, GwTestReport, moves_label);
  gtk_widget_class_bind_template_child(widget_class, GwTestReport, judge_label);
  gtk_widget_class_bind_template_child(widget_class, GwTestReport, advice_label);
  gtk_widget_class_bind_template_child(widget_class, GwTestReport, usage_label);
  gtk_widget_class_bind_template_child(widget_class, GwTestReport, input_label);
  gtk_widget_class_bind_template_child(widget_class, GwTestReport, expected_label);
  gtk_widget_class_bind_template_child(widget_class, GwTestReport, output_label);
  gtk_widget_class_bind_template_child(widget_class, GwTestReport, messages_label);
}

static void
gw_test_report_init(GwTestReport *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

/* Shows `otherwise`, which may be NULL, if there is no text. */
static void
show_trimmed(GtkLabel *label, const char *text, const char *otherwise)
{
  g_autofree char *trimmed = g_strchomp(g_strdup(text != NULL ? text : ""));
  gw_label_show_text(label, trimmed[0] != '\0' ? trimmed : otherwise);
}

static void
show_line(GwThumbnail *thumbnail, const GwLevel *level, GwCell start, const char *line)
{
  g_autoptr(GwTrace) empty = gw_trace_new(level);
  g_autoptr(GwTrace) trace = gw_trace_branch_line(empty, 0, start, line != NULL ? line : "");

  gw_thumbnail_set_trace(thumbnail, trace);
}

static void
show_level(GwTestReport *self, const GwReport *report)
{
  const GwSolvedLevel *solved = report->solved;
  const GwWrongLine *wrong = report->wrong_line;

  show_line(self->right_thumbnail, solved->level, solved->solution.start, solved->solution.line);
  if (wrong != NULL && wrong->line != NULL)
    show_line(self->wrong_thumbnail, solved->level, wrong->start, wrong->line);
  else
    gw_thumbnail_set_level(self->wrong_thumbnail, NULL);
  gw_observation_rows_fill(self->observations_box, report->observations, EXHIBIT_SIDE);
  gw_label_show_text(self->moves_label, wrong != NULL ? wrong->caption : NULL);
  show_trimmed(self->input_label, report->input, "—");
  show_trimmed(self->expected_label, report->expected, "—");
  show_trimmed(self->output_label, report->output, "—");
}

void
gw_test_report_show(GwTestReport *self, const GwReport *report)
{
  gtk_label_set_text(self->title_label, report->title);
  gw_widget_set_tone(self->title_label,
                     report->verdict == GW_VERDICT_NO_FAILURE ? "success" : "error");
  gw_label_show_text(self->judge_label, report->why_judge);
  gw_label_show_text(self->advice_label, report->advice);
  gw_label_show_text(self->explanation_label, report->explanation);
  gw_label_show_text(self->guess_label, report->guess);
  gw_label_show_text(self->usage_label, report->usage);
  show_trimmed(self->messages_label, report->messages, NULL);
  gtk_widget_set_visible(self->failure_box, report->solved != NULL);
  if (report->solved != NULL)
    show_level(self, report);
}

void
gw_test_report_show_error(GwTestReport *self, const GError *error)
{
  g_autofree char *cause = gw_capitalise(error->message);

  gw_test_report_show(self, &(GwReport){.verdict = GW_VERDICT_COMPILE_ERROR,
                                        .title = _("Could not run the program"),
                                        .explanation = cause});
}

void
gw_test_report_show_stop(GwTestReport *self, char *reached)
{
  gw_test_report_show(self, &(GwReport){.title = _("Stopped"), .explanation = reached});
  gw_widget_set_tone(self->title_label, "warning");
}
