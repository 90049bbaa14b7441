#include "gw-grade-dialog.h"

#include "gw-counter-example.h"
#include "gw-error.h"
#include "gw-feedback.h"
#include "gw-files.h"
#include "gw-grade-table.h"
#include "gw-grade-view.h"
#include "gw-judge-choice.h"
#include "gw-limit-rows.h"
#include "gw-own-seed.h"
#include "gw-prompts.h"
#include "gw-test-folder.h"
#include "gw-test-report.h"

#include <glib/gi18n.h>

/* In the order of the row's choices. */
typedef enum {
  TESTS_SUITE,
  TESTS_DOCUMENT,
  TESTS_ZIP,
  TESTS_FOLDER,
} Tests;

struct _GwGradeDialog {
  GwDialog parent_instance;
  char *class_path; /* each NULL until it is chosen */
  char *tests_path;
  GwGrading *grading;   /* the last one, or NULL */
  char *subtitle;       /* that of the page */
  const char *activity; /* translated: what the last job does; NULL if it grades */

  AdwWindowTitle *title;
  GtkWidget *back_button;
  GtkWidget *grade_button;
  GtkWidget *stop_button;
  GtkWidget *export_button;
  GtkWidget *feedback_button;
  GtkStack *stack;
  AdwComboRow *judge_row;
  AdwActionRow *class_row;
  AdwComboRow *tests_row;
  AdwActionRow *folder_row;
  GwLimitRows *limit_rows;
  GtkProgressBar *progress_bar;
  GtkLabel *judge_label;
  GwGradeView *view;
  GwTestReport *report_view;
};

G_DEFINE_FINAL_TYPE(GwGradeDialog, gw_grade_dialog, GW_TYPE_DIALOG)

static guint opened_signal;

/* The data of each job: the first finds the files, the second grades, and a third writes feedback.
 */
typedef struct {
  const GwJudge *judge;
  gboolean detects_judge; /* and uses that one only if none is clear */
  Tests tests;
  char *class_path;
  char *tests_path; /* may be NULL */
  GwGrading *grading;
  char *why_judge; /* may be NULL */
  char *feedback_path;
} Work;

static void
work_free(gpointer data)
{
  Work *work = data;

  g_free(work->class_path);
  g_free(work->tests_path);
  g_free(work->why_judge);
  g_free(work->feedback_path);
  g_clear_pointer(&work->grading, gw_grading_unref);
  g_free(work);
}

/* NULL if it is to be worked out. The row's first choice is that. */
static const GwJudge *
chosen_judge(GwGradeDialog *self)
{
  guint position = adw_combo_row_get_selected(self->judge_row);
  return position > 0 ? gw_judge_at(NULL, position - 1) : NULL;
}

static Tests
chosen_tests(GwGradeDialog *self)
{
  return adw_combo_row_get_selected(self->tests_row);
}

static gboolean
shows_page(GwGradeDialog *self, const char *name)
{
  return g_strcmp0(gtk_stack_get_visible_child_name(self->stack), name) == 0;
}

static void
show_path(AdwActionRow *row, const char *path, const char *otherwise)
{
  g_autofree char *name = path != NULL ? g_filename_display_basename(path) : g_strdup(otherwise);
  g_autofree char *markup = g_markup_escape_text(name, -1);

  adw_action_row_set_subtitle(row, markup);
}

static void
refresh(GwDialog *dialog)
{
  GwGradeDialog *self = GW_GRADE_DIALOG(dialog);
  gboolean busy = gw_dialog_get_job(self) != NULL;
  gboolean needs_path = chosen_tests(self) >= TESTS_ZIP;
  gboolean is_done = shows_page(self, "table") && !busy;
  const GwJudge *judge = chosen_judge(self);

  adw_window_title_set_subtitle(self->title,
                                busy && self->activity != NULL ? self->activity : self->subtitle);
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self->judge_row),
                              judge != NULL ? _(judge->puzzle->name) : _("From the programs"));
  show_path(self->class_row, self->class_path, _("Drop a Moodle or Canvas download here"));
  show_path(self->folder_row, self->tests_path, _("An input file for each test"));
  gtk_widget_set_visible(GTK_WIDGET(self->folder_row), needs_path);

  gtk_widget_set_visible(self->grade_button, shows_page(self, "setup") && !busy);
  gtk_widget_set_sensitive(self->grade_button,
                           self->class_path != NULL && (!needs_path || self->tests_path != NULL));
  gtk_widget_set_visible(self->back_button, shows_page(self, "report") || is_done);
  gtk_widget_set_visible(self->stop_button, !shows_page(self, "report") && busy);
  gtk_widget_set_visible(self->export_button, is_done);
  gtk_widget_set_visible(self->feedback_button, is_done);
  gtk_widget_set_sensitive(gtk_stack_get_child_by_name(self->stack, "setup"), !busy);
  gtk_widget_set_visible(GTK_WIDGET(self->progress_bar), busy);
  gw_grade_view_update(self->view, busy && self->activity == NULL);
}

static void
show_page(GwGradeDialog *self, const char *name, const char *subtitle)
{
  gtk_stack_set_visible_child_name(self->stack, name);
  g_free(self->subtitle);
  self->subtitle = g_strdup(subtitle);
  refresh(GW_DIALOG(self));
}

static void
show_table(GwGradeDialog *self)
{
  const GwGrading *grading = self->grading;
  /* Translators: %1$s is a judge. */
  g_autofree char *seeded =
      g_strdup_printf(_("%1$s, with your own seed %2$u"), grading->judge->name, grading->seed);

  show_page(self, "table", grading->levels == NULL ? seeded : grading->judge->name);
}

static void
start(GwGradeDialog *self, const GwJobKind *kind, Work *work, const char *activity)
{
  self->activity = activity;
  gtk_progress_bar_set_fraction(self->progress_bar, 0);
  gw_dialog_start(self, kind, work);
}

static void
grade(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Work *work = data;
  gw_grading_run(work->grading, progress, cancellable, error);
}

static void
poll_work(gpointer owner, gpointer data)
{
  GwGradeDialog *self = owner;

  gtk_progress_bar_set_fraction(self->progress_bar,
                                gw_progress_fraction(gw_job_get_progress(gw_dialog_get_job(self))));
  gw_grade_view_update(self->view, self->activity == NULL);
}

static void
end_grading(gpointer owner, gpointer data, const GError *error)
{
  if (error != NULL && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    show_page(owner, "setup", "");
    gw_alert(owner, _("Could Not Grade"), error->message);
  }
  refresh(owner);
}

/* A damaged test fails the whole, or every mark would be out of too few. */
static void
read_tests(GwGrading *grading, const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GwTestFolder) folder = gw_test_folder_new(file, cancellable, error);

  if (folder == NULL)
    return;
  grading->levels = gw_test_list_new();
  for (guint i = 0; i < folder->tests->len; i++) {
    const GwStoredTest *test = folder->tests->pdata[i];
    if (test->reading->problems->len > 0) {
      const GwReadProblem *problem = test->reading->problems->pdata[0];
      g_set_error(error, GW_ERROR, GW_ERROR_INPUT,
                  _("The test “%1$s” is damaged at line %2$d: %3$s"), test->input->name,
                  problem->line, problem->message);
      return;
    }
    gw_test_list_add_reading(grading->levels, test->input->name, test->reading);
  }
  if (folder->left->len > 0) {
    const GwLeftFile *first = folder->left->pdata[0];
    /* Translators: %2$s is a file, and %3$s the reason. */
    grading->unused_files = g_strdup_printf(
        ngettext("%1$u file among the tests was not used. %2$s: %3$s.",
                 "%1$u files among the tests were not used. The first is %2$s: %3$s.",
                 folder->left->len),
        folder->left->len, first->name, first->reason);
  }
}

static gboolean
detect_judge(Work *work, const char *const *paths, GCancellable *cancellable, GError **error)
{
  g_autofree char *reason = NULL;
  const GwJudge *judge = gw_submissions_detect_judge(paths, &reason, cancellable, error);

  if (judge != NULL) {
    work->judge = judge;
    work->why_judge = g_steal_pointer(&reason);
  } else if (reason != NULL) {
    /* Translators: %1$s is a sentence that says that the judge is not clear, and %2$s a judge. */
    work->why_judge = g_strdup_printf(
        _("%1$s They are graded for %2$s, as in the window. Go back to choose another."), reason,
        work->judge->name);
  }
  return work->why_judge != NULL;
}

static void
gather(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Work *work = data;
  const char *const paths[] = {work->class_path, NULL};

  if (work->detects_judge && !detect_judge(work, paths, cancellable, error))
    return;

  g_autoptr(GPtrArray) submissions = gw_submissions_find(paths, work->judge, cancellable, error);
  if (submissions == NULL)
    return;
  work->grading = gw_grading_new(work->judge, submissions, work->class_path);
  if (work->tests >= TESTS_ZIP)
    read_tests(work->grading, work->tests_path, cancellable, error);
  else if (work->tests == TESTS_SUITE)
    gw_own_seed_get(&work->grading->seed, error);
}

static void
end_gathering(gpointer owner, gpointer data, const GError *error)
{
  static const GwJobKind kind = {grade, poll_work, end_grading, work_free};
  GwGradeDialog *self = owner;
  GwGrading *grading = ((Work *)data)->grading;
  const char *why_judge = ((Work *)data)->why_judge;

  if (error != NULL) {
    end_grading(self, data, error);
    return;
  }
  grading->run = gw_limit_rows_get(self->limit_rows);
  if (((Work *)data)->tests == TESTS_DOCUMENT) {
    g_autoptr(GPtrArray) entries =
        gw_session_entries_for(gw_dialog_get_session(self), grading->judge);
    grading->levels = gw_test_list_new_singles(entries, NULL);
  }
  g_clear_pointer(&self->grading, gw_grading_unref);
  self->grading = gw_grading_ref(grading);

  Work *work = g_new(Work, 1);
  *work = (Work){.grading = gw_grading_ref(grading)};
  gtk_label_set_text(self->judge_label, why_judge != NULL ? why_judge : "");
  gtk_widget_set_visible(GTK_WIDGET(self->judge_label), why_judge != NULL);
  start(self, &kind, work, NULL);
  gw_grade_view_set_grading(self->view, grading);
  show_table(self);
}

static void
on_grade(GwGradeDialog *self)
{
  static const GwJobKind kind = {gather, NULL, end_gathering, work_free};

  if (!gw_ask_to_run(self, G_CALLBACK(on_grade)))
    return;

  const GwJudge *judge = chosen_judge(self);
  const GwJudge *usual = gw_result_get_judge(gw_dialog_get_session(self)->result);
  Work *work = g_new(Work, 1);
  *work = (Work){judge != NULL ? judge : gw_judge_at(NULL, gw_judge_position(NULL, usual)),
                 judge == NULL, chosen_tests(self), g_strdup(self->class_path),
                 g_strdup(self->tests_path)};
  start(self, &kind, work, _("Reading the submissions…"));
}

static void
on_stop(GwGradeDialog *self)
{
  gw_job_interrupt(gw_dialog_get_job(self));
}

static void
on_back(GwGradeDialog *self)
{
  if (shows_page(self, "report"))
    show_table(self);
  else
    show_page(self, "setup", "");
}

static void
on_row_activated(GwGradeDialog *self, const GwGrade *grade)
{
  GwSession *session = gw_dialog_get_session(self);
  const GwReport *report = grade->report;

  if (report->entries == NULL) {
    gw_test_report_show(self->report_view, report);
    show_page(self, "report", grade->name);
    return;
  }
  gtk_widget_hide(GTK_WIDGET(self));
  gw_session_open_counter_example(session, self->grading->judge, report);
  gw_attachment_attach(session->attachment, self->grading->judge, grade->program->source,
                       self->grading->run, report->mistake);
  gw_session_replay_report(session, report);
  g_signal_emit(self, opened_signal, 0, grade->name);
}

static void
on_csv_chosen(GwGradeDialog *self, GFile *file)
{
  g_autoptr(GError) error = NULL;

  if (file == NULL)
    return;

  g_autoptr(GBytes) table = gw_grading_write_csv(self->grading);
  if (gw_file_replace(file, table, NULL, NULL, &error))
    adw_window_title_set_subtitle(self->title, _("The table was exported"));
  else
    gw_alert(self, _("Could Not Export the Table"), error->message);
}

/* Suggests a file beside the class, and named after it. */
static void
choose_output(GwGradeDialog *self, const char *title, const char *ending, GCallback callback)
{
  g_autoptr(GFile) file = g_file_new_for_path(self->class_path);
  g_autofree char *class = g_filename_display_basename(self->class_path);
  int length = (int)(strlen(class) - (g_str_has_suffix(class, ".zip") ? strlen(".zip") : 0));
  g_autofree char *name = g_strdup_printf("%.*s%s", length, class, ending);
  GwChooser chooser = {GTK_FILE_CHOOSER_ACTION_SAVE, title, .name = name, .beside = file};

  gw_choose_file(self, &chooser, callback);
}

static void
on_export(GwGradeDialog *self)
{
  choose_output(self, _("Export the Table"), ".csv", G_CALLBACK(on_csv_chosen));
}

static void
write_feedback(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Work *work = data;
  gw_feedback_write(work->grading, work->feedback_path, progress, cancellable, error);
}

static void
end_feedback(gpointer owner, gpointer data, const GError *error)
{
  GwGradeDialog *self = owner;

  refresh(owner);
  if (error == NULL)
    adw_window_title_set_subtitle(self->title, _("The feedback was exported"));
  else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gw_alert(self, _("Could Not Export the Feedback"), error->message);
}

static void
on_feedback_chosen(GwGradeDialog *self, GFile *file)
{
  static const GwJobKind kind = {write_feedback, poll_work, end_feedback, work_free};
  g_autoptr(GError) error = NULL;

  if (file == NULL)
    return;
  if (gw_file_writable_path(file, &error) == NULL) {
    end_feedback(self, NULL, error);
    return;
  }

  Work *work = g_new(Work, 1);
  *work = (Work){.grading = gw_grading_ref(self->grading), .feedback_path = g_file_get_path(file)};
  start(self, &kind, work, _("Finding a level to show each student…"));
}

static void
on_feedback(GwGradeDialog *self)
{
  choose_output(self, _("Export the Feedback"), "-feedback.zip", G_CALLBACK(on_feedback_chosen));
}

static void
set_path(GwGradeDialog *self, char **path, GFile *folder)
{
  if (folder == NULL || g_file_peek_path(folder) == NULL)
    return;
  g_free(*path);
  *path = g_file_get_path(folder);
  refresh(GW_DIALOG(self));
}

static void
on_class_chosen(GwGradeDialog *self, GFile *folder)
{
  set_path(self, &self->class_path, folder);
}

static void
on_tests_chosen(GwGradeDialog *self, GFile *folder)
{
  set_path(self, &self->tests_path, folder);
}

static void
on_choose_class(GwGradeDialog *self)
{
  GwChooser chooser = {GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("Choose the Submissions")};
  gw_choose_file(self, &chooser, G_CALLBACK(on_class_chosen));
}

static void
on_choose_download(GwGradeDialog *self)
{
  GwChooser chooser = {GTK_FILE_CHOOSER_ACTION_OPEN, _("Choose the Submissions"),
                       .filter_name = _("Zip Files"), .suffixes = (const char *[]){"zip", NULL}};
  gw_choose_file(self, &chooser, G_CALLBACK(on_class_chosen));
}

static void
on_choose_tests(GwGradeDialog *self)
{
  GwChooser folder = {GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("Choose the Tests")};
  GwChooser zip = {GTK_FILE_CHOOSER_ACTION_OPEN, _("Choose the Tests"),
                   .filter_name = _("Zip Files"), .suffixes = (const char *[]){"zip", NULL}};

  gw_choose_file(self, chosen_tests(self) == TESTS_ZIP ? &zip : &folder,
                 G_CALLBACK(on_tests_chosen));
}

static gboolean
on_drop(GwGradeDialog *self, const GValue *value)
{
  on_class_chosen(self, g_value_get_object(value));
  return TRUE;
}

static void
gw_grade_dialog_finalize(GObject *object)
{
  GwGradeDialog *self = GW_GRADE_DIALOG(object);

  g_free(self->subtitle);
  g_free(self->class_path);
  g_free(self->tests_path);
  g_clear_pointer(&self->grading, gw_grading_unref);
  G_OBJECT_CLASS(gw_grade_dialog_parent_class)->finalize(object);
}

static void
gw_grade_dialog_class_init(GwGradeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = gw_grade_dialog_finalize;
  GW_DIALOG_CLASS(klass)->refresh = refresh;
  g_type_ensure(GW_TYPE_GRADE_VIEW);
  g_type_ensure(GW_TYPE_LIMIT_ROWS);
  g_type_ensure(GW_TYPE_TEST_REPORT);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/grade-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, GwGradeDialog, title);
  gtk_widget_class_bind_template_child(widget_class, GwGradeDialog, back_button);
  gtk_widget_class_bind_template_child(widget_class, GwGradeDialog, grade_button);
  gtk_widget_class_bind_template_child(widget_class, GwGradeDialog, stop_button);
  gtk_widget_class_bind_template_child(widget_class, GwGradeDialog, export_button);
  gtk_widget_class_bind_template_child(widget_class, GwGradeDialog, feedback_button);
  gtk_widget_class_bind_template_child(widget_class, GwGradeDialog, judge_label);
  gtk_widget_class_bind_template_child(widget_class, GwGradeDialog, stack);
  gtk_widget_class_bind_template_child(widget_class, GwGradeDialog, judge_row);
  gtk_widget_class_bind_template_child(widget_class, GwGradeDialog, class_row);
  gtk_widget_class_bind_template_child(widget_class, GwGradeDialog, tests_row);
  gtk_widget_class_bind_template_child(widget_class, GwGradeDialog, folder_row);
  gtk_widget_class_bind_template_child(widget_class, GwGradeDialog, limit_rows);
  gtk_widget_class_bind_template_child(widget_class, GwGradeDialog, progress_bar);
  gtk_widget_class_bind_template_child(widget_class, GwGradeDialog, view);
  gtk_widget_class_bind_template_child(widget_class, GwGradeDialog, report_view);
  gtk_widget_class_bind_template_callback(widget_class, on_grade);
  gtk_widget_class_bind_template_callback(widget_class, on_stop);
  gtk_widget_class_bind_template_callback(widget_class, on_back);
  gtk_widget_class_bind_template_callback(widget_class, on_export);
  gtk_widget_class_bind_template_callback(widget_class, on_feedback);
  gtk_widget_class_bind_template_callback(widget_class, on_choose_download);
  gtk_widget_class_bind_template_callback(widget_class, on_choose_class);
  gtk_widget_class_bind_template_callback(widget_class, on_choose_tests);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
  opened_signal = g_signal_new("opened", GW_TYPE_GRADE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
gw_grade_dialog_init(GwGradeDialog *self)
{
  g_autoptr(GListModel) judges = gw_judge_names(NULL);
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);

  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_string_list_splice(GTK_STRING_LIST(judges), 0, 0,
                         (const char *[]){C_("judge", "Automatic"), NULL});
  adw_combo_row_set_model(self->judge_row, judges);
  gw_watch(self->judge_row, "notify::selected", refresh, self);
  gw_watch(self->tests_row, "notify::selected", refresh, self);
  gw_watch(target, "drop", on_drop, self);
  gtk_widget_add_controller(gtk_stack_get_child_by_name(self->stack, "setup"),
                            GTK_EVENT_CONTROLLER(target));
}

GwGradeDialog *
gw_grade_dialog_new(GtkWindow *parent, GwSession *session)
{
  GwGradeDialog *self = gw_dialog_new(GW_TYPE_GRADE_DIALOG, parent, session);

  gw_limit_rows_bind(self->limit_rows, session->settings);
  refresh(GW_DIALOG(self));
  return self;
}
