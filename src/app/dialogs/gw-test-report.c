#include "gw-test-report.h"

#include "gw-thumbnail.h"
#include "gw-widget-util.h"

#include <glib/gi18n.h>

struct _GwTestReport {
  AdwBin parent_instance;
  GtkLabel *title_label;
  GtkLabel *explanation_label;
  GtkLabel *guess_label;
  GtkWidget *failure_box;
  GwThumbnail *thumbnail;
  GtkLabel *input_label;
  GtkLabel *expected_label;
  GtkLabel *output_label;
  GtkLabel *messages_label;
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
  gtk_widget_class_bind_template_child(widget_class, GwTestReport, thumbnail);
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

void
gw_test_report_show(GwTestReport *self, const GwStressReport *report)
{
  gboolean has_level = report->entries != NULL && report->entries->len > 0;

  gtk_label_set_text(self->title_label, report->title);
  gw_widget_set_tone(self->title_label,
                     report->verdict == GW_VERDICT_NO_FAILURE ? "success" : "error");
  gw_label_show_text(self->explanation_label, report->explanation);
  gw_label_show_text(self->guess_label, report->guess);
  show_trimmed(self->messages_label, report->messages, NULL);
  gtk_widget_set_visible(self->failure_box, has_level);
  if (!has_level)
    return;

  const GwEntry *culprit = report->entries->pdata[report->culprit];
  gw_thumbnail_set_level(self->thumbnail, culprit->level);
  show_trimmed(self->input_label, report->input, "—");
  show_trimmed(self->expected_label, report->expected, "—");
  show_trimmed(self->output_label, report->output, "—");
}

void
gw_test_report_show_error(GwTestReport *self, const GError *error)
{
  g_autofree char *cause = gw_capitalise(error->message);

  gw_test_report_show(self, &(GwStressReport){.verdict = GW_VERDICT_COMPILE_ERROR,
                                              .title = _("Could not run the program"),
                                              .explanation = cause});
}

void
gw_test_report_show_stop(GwTestReport *self, char *reached)
{
  gw_test_report_show(self, &(GwStressReport){.title = _("Stopped"), .explanation = reached});
  gw_widget_set_tone(self->title_label, "warning");
}
