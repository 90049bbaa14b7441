#include "gw-test-dialog.h"

#include "gw-activity.h"
#include "gw-judge-choice.h"
#include "gw-language.h"
#include "gw-prompts.h"
#include "gw-test-report.h"

#include <glib/gi18n.h>

struct _GwTestDialog {
  GwDialog parent_instance;
  char *source;           /* the chosen file, unless a command has been typed since */
  GwStressReport *report; /* the last that has a failing level */
  const GwJudge *report_judge;
  gboolean has_run;

  GtkWidget *options;
  AdwComboRow *judge_row;
  AdwActionRow *source_row;
  GtkEditable *command_row;
  GtkSpinButton *seed_spin;
  GtkButton *run_button;
  GtkStack *stack;
  AdwStatusPage *start_page;
  GwActivity *activity;
  GwTestReport *report_view;
  GtkWidget *replay_button;
};

G_DEFINE_FINAL_TYPE(GwTestDialog, gw_test_dialog, GW_TYPE_DIALOG)

typedef struct {
  GwStressOptions options; /* borrows the next three */
  char *source;
  GStrv command;
  GPtrArray *first;
  GwProgress *progress;
  GwStressReport *report;
} StressTest;

static void
test_free(gpointer data)
{
  StressTest *test = data;

  g_free(test->source);
  g_strfreev(test->command);
  g_clear_pointer(&test->first, g_ptr_array_unref);
  gw_progress_free(test->progress);
  g_clear_pointer(&test->report, gw_stress_report_free);
  g_free(test);
}

static void
run_test(gpointer data, GCancellable *cancellable, GError **error)
{
  StressTest *test = data;
  test->report = gw_stress_test(&test->options, test->progress, cancellable, error);
}

static const GwJudge *
chosen_judge(GwTestDialog *self)
{
  return gw_judge_at(NULL, adw_combo_row_get_selected(self->judge_row));
}

gboolean
gw_test_dialog_has_program(GwTestDialog *self)
{
  return self->source != NULL || gtk_editable_get_text(self->command_row)[0] != '\0';
}

static void
refresh(GwDialog *dialog)
{
  GwTestDialog *self = GW_TEST_DIALOG(dialog);
  gboolean busy = gw_dialog_get_job(self) != NULL;
  g_autofree char *name = self->source != NULL ? g_filename_display_basename(self->source) : NULL;
  g_autofree char *markup =
      g_markup_escape_text(name != NULL ? name : _("C, C++, Python, Java or JavaScript"), -1);

  if (chosen_judge(self) == NULL)
    return;
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self->judge_row), _(chosen_judge(self)->puzzle->name));
  adw_action_row_set_subtitle(self->source_row, markup);
  gtk_widget_set_sensitive(self->options, !busy);
  gtk_widget_set_sensitive(GTK_WIDGET(self->run_button), gw_test_dialog_has_program(self));
  gw_button_set_label(self->run_button, busy            ? _("_Stop")
                                        : self->has_run ? _("_Test Again")
                                                        : _("_Test"));
  if (busy)
    gtk_stack_set_visible_child_name(self->stack, "busy");
  else if (g_str_equal(gtk_stack_get_visible_child_name(self->stack), "busy"))
    gtk_stack_set_visible_child_name(self->stack, "start");
}

static void
poll_test(gpointer owner, gpointer data)
{
  gw_activity_follow(GW_TEST_DIALOG(owner)->activity, ((StressTest *)data)->progress);
}

static int
find_level(GwDocument *document, const GwLevel *level)
{
  for (guint i = 0; i < gw_document_get_n_levels(document); i++)
    if (gw_level_equal(gw_document_get_entry(document, i)->level, level))
      return (int)i;
  return -1;
}

/* Testing again often finds the same level, which is not added twice. */
static void
open_culprit(GwTestDialog *self)
{
  GwSession *session = gw_dialog_get_session(self);
  const GPtrArray *failing = self->report->entries;
  const GwEntry *culprit = failing->pdata[self->report->culprit];

  gw_game_set_mode(session->game, GW_MODE_EDIT);
  if (find_level(session->document, culprit->level) < 0)
    gw_document_append(session->document, (GwEntry **)failing->pdata, failing->len);
  gw_document_select(session->document, find_level(session->document, culprit->level));
  gw_result_set_judge(session->result, self->report_judge);
}

static void
show_outcome(GwTestDialog *self, const GwStressReport *report, const GError *error)
{
  gboolean has_level = report != NULL && report->entries != NULL && report->entries->len > 0;

  if (report != NULL)
    gw_test_report_show(self->report_view, report);
  else if (error != NULL)
    gw_test_report_show_error(self->report_view, error);
  gtk_widget_set_visible(self->replay_button, has_level);
  gtk_stack_set_visible_child_name(self->stack, "report");
  self->has_run = TRUE;
  refresh(GW_DIALOG(self));
}

static void
end_test(gpointer owner, gpointer data, const GError *error)
{
  GwTestDialog *self = owner;
  StressTest *test = data;

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    g_autofree char *reached = gw_progress_describe(test->progress);
    gw_test_report_show_stop(self->report_view, reached);
    show_outcome(self, NULL, NULL);
    return;
  }

  show_outcome(self, test->report, error);
  if (!gtk_widget_get_visible(self->replay_button))
    return;
  g_clear_pointer(&self->report, gw_stress_report_free);
  self->report = g_steal_pointer(&test->report);
  self->report_judge = test->options.judge;
  open_culprit(self);
}

void
gw_test_dialog_run(GwTestDialog *self)
{
  static const GwJobKind kind = {run_test, poll_test, end_test, test_free};
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) command = NULL;

  gtk_window_present(GTK_WINDOW(self));
  /* This only splits the words as a shell would; no shell runs. */
  if (self->source == NULL &&
      !g_shell_parse_argv(gtk_editable_get_text(self->command_row), NULL, &command, &error)) {
    show_outcome(self, NULL, error);
    return;
  }

  StressTest *test = g_new0(StressTest, 1);
  test->source = g_strdup(self->source);
  test->command = g_steal_pointer(&command);
  if (self->report != NULL && self->report_judge == chosen_judge(self))
    test->first = g_ptr_array_ref(self->report->entries);
  test->progress = gw_progress_new();
  test->options = GW_STRESS_OPTIONS_DEFAULT;
  test->options.judge = chosen_judge(self);
  test->options.source = test->source;
  test->options.command = (const char *const *)test->command;
  test->options.first = test->first;
  test->options.seed = gtk_spin_button_get_value_as_int(self->seed_spin);

  gw_activity_show(self->activity, "", 0);
  gtk_widget_set_visible(self->replay_button, FALSE);
  gw_dialog_start(self, &kind, test);
}

static void
on_run(GwTestDialog *self)
{
  if (gw_dialog_get_job(self) != NULL)
    gw_job_interrupt(gw_dialog_get_job(self));
  else if (gw_test_dialog_has_program(self))
    gw_test_dialog_run(self);
}

static void
on_replay(GwTestDialog *self)
{
  GwSession *session = gw_dialog_get_session(self);

  open_culprit(self);
  gtk_window_close(GTK_WINDOW(self));
  gw_analysis_set_overlay(session->analysis, GW_OVERLAY_PATH);
  gw_replay_jump(session->replay, 0);
  gw_replay_set_playing(session->replay, TRUE);
}

static void
on_command_changed(GwTestDialog *self)
{
  if (gtk_editable_get_text(self->command_row)[0] != '\0')
    g_clear_pointer(&self->source, g_free);
  refresh(GW_DIALOG(self));
}

static void
on_source_chosen(GwTestDialog *self, GFile *file)
{
  if (file == NULL)
    return;
  g_free(self->source);
  self->source = g_file_get_path(file);
  self->has_run = FALSE;
  gtk_editable_set_text(self->command_row, "");
  refresh(GW_DIALOG(self));
}

static void
on_choose_source(GwTestDialog *self)
{
  g_auto(GStrv) suffixes = gw_language_list_suffixes();
  GwChooser chooser = {GTK_FILE_CHOOSER_ACTION_OPEN, _("Choose a Program"),
                       .filter_name = _("Source Files"), .suffixes = (const char *const *)suffixes};

  gw_choose_file(self, &chooser, G_CALLBACK(on_source_chosen));
}

static void
gw_test_dialog_finalize(GObject *object)
{
  GwTestDialog *self = GW_TEST_DIALOG(object);

  g_free(self->source);
  g_clear_pointer(&self->report, gw_stress_report_free);
  G_OBJECT_CLASS(gw_test_dialog_parent_class)->finalize(object);
}

static void
gw_test_dialog_class_init(GwTestDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = gw_test_dialog_finalize;
  GW_DIALOG_CLASS(klass)->refresh = refresh;
  g_type_ensure(GW_TYPE_ACTIVITY);
  g_type_ensure(GW_TYPE_TEST_REPORT);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/test-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, options);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, judge_row);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, source_row);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, command_row);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, seed_spin);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, run_button);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, stack);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, start_page);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, activity);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, report_view);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, replay_button);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
  gtk_widget_class_bind_template_callback(widget_class, on_run);
  gtk_widget_class_bind_template_callback(widget_class, on_replay);
  gtk_widget_class_bind_template_callback(widget_class, on_command_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_choose_source);
}

static void
gw_test_dialog_init(GwTestDialog *self)
{
  g_autoptr(GListModel) judges = gw_judge_names(NULL);
  g_autofree char *notice = g_markup_escape_text(gw_stress_notice(), -1);

  gtk_widget_init_template(GTK_WIDGET(self));
  adw_combo_row_set_model(self->judge_row, judges);
  adw_status_page_set_description(self->start_page, notice);
}

GwTestDialog *
gw_test_dialog_new(GtkWindow *parent, GwSession *session)
{
  GwTestDialog *self = gw_dialog_new(GW_TYPE_TEST_DIALOG, parent, session);

  adw_combo_row_set_selected(self->judge_row,
                             gw_judge_position(NULL, gw_result_get_judge(session->result)));
  refresh(GW_DIALOG(self));
  return self;
}
