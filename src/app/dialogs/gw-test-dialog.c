#include "gw-test-dialog.h"

#include "gw-activity.h"
#include "gw-counter-example.h"
#include "gw-detect-judge.h"
#include "gw-edited-code.h"
#include "gw-judge-choice.h"
#include "gw-language.h"
#include "gw-limit-rows.h"
#include "gw-prompts.h"
#include "gw-stress-test.h"
#include "gw-test-report.h"

#include <glib/gi18n.h>

struct _GwTestDialog {
  GwDialog parent_instance;
  GwSource *source;  /* the file or the pasted code, unless a command has been typed since */
  GwReport *failure; /* of the last test, if a level is to blame */
  const GwJudge *tested_judge; /* of the last test of this program, or NULL */
  const GwJudge *window_judge; /* chosen for it in the window since then, or NULL */
  gboolean has_run;
  gboolean may_attach; /* the user has chosen or tested this very program since the dialog opened */

  GtkWidget *options;
  AdwComboRow *judge_row;
  AdwActionRow *source_row;
  GtkEditable *command_row;
  GwLimitRows *limit_rows;
  GtkSpinButton *duration_spin;
  GtkSpinButton *seed_spin;
  GtkButton *run_button;
  GtkStack *stack;
  GwActivity *activity;
  GwTestReport *report_view;
  GtkWidget *replay_button;
  GtkWidget *restore_button;
};

G_DEFINE_FINAL_TYPE(GwTestDialog, gw_test_dialog, GW_TYPE_DIALOG)

typedef struct {
  GwStressOptions options;
  GwSource *source;       /* which the options borrow */
  GPtrArray *entries;     /* the document's */
  GwLevel *shown;         /* may be NULL */
  GPtrArray *together;    /* the levels of the last failure, if it needs several; or NULL */
  gboolean detects_judge; /* else that of the options was chosen */
  GwReport *report;
  char *reached; /* what it was doing when it ended */
} StressTest;

static void
test_free(gpointer data)
{
  StressTest *test = data;

  gw_source_free(test->source);
  g_ptr_array_unref(test->entries);
  g_clear_pointer(&test->shown, gw_level_unref);
  g_clear_pointer(&test->together, g_ptr_array_unref);
  g_clear_pointer(&test->report, gw_report_free);
  g_free(test->reached);
  g_free(test);
}

static gboolean
is_for_judge(const GwEntry *entry, const GwJudge *judge)
{
  return entry->level->puzzle == judge->puzzle;
}

static GwTestList *
list_tests(const StressTest *test)
{
  const GwJudge *judge = test->options.judge;
  g_autoptr(GPtrArray) entries = g_ptr_array_new();

  for (guint i = 0; i < test->entries->len; i++)
    if (is_for_judge(test->entries->pdata[i], judge))
      g_ptr_array_add(entries, test->entries->pdata[i]);

  GwTestList *list = gw_test_list_new_singles(entries, test->shown);
  /* The document tries these one at a time, and they fail only together. */
  if (test->together != NULL && judge->many_levels && is_for_judge(test->together->pdata[0], judge))
    gw_test_list_add(list, test->together);
  return list;
}

static void
run_test(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  StressTest *test = data;
  GwStressOptions *options = &test->options;
  g_autofree char *reason = NULL;

  if (test->detects_judge) {
    gw_progress_report(progress, 0, "%s", _("Working out the judge"));
    options->judge =
        gw_detect_judge_or(options->judge, test->source, options->run, &reason, cancellable, error);
  }
  if (options->judge != NULL) {
    g_autoptr(GwTestList) levels = list_tests(test);
    options->levels = levels;
    test->report = gw_stress_test(options, progress, cancellable, error);
    options->levels = NULL;
  }
  if (test->report != NULL)
    test->report->why_judge = g_steal_pointer(&reason);
  test->reached = gw_progress_describe(progress);
}

/* NULL if it is to be worked out. The row's first choice is that. */
static const GwJudge *
chosen_judge(GwTestDialog *self)
{
  guint position = adw_combo_row_get_selected(self->judge_row);
  return position > 0 ? gw_judge_at(NULL, position - 1) : self->window_judge;
}

static GwSource *
chosen_program(GwTestDialog *self, GError **error)
{
  g_auto(GStrv) command = NULL;

  if (self->source != NULL)
    return gw_source_copy(self->source);
  /* This only splits the words as a shell would; no shell runs. */
  return g_shell_parse_argv(gtk_editable_get_text(self->command_row), NULL, &command, error)
             ? gw_source_copy(&(GwSource){.command = (const char *const *)command})
             : NULL;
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
  g_autofree char *name = self->source != NULL ? gw_source_describe(self->source) : NULL;
  g_autofree char *markup =
      g_markup_escape_text(name != NULL ? name : _("Choose, drop or paste it"), -1);
  gboolean is_automatic = adw_combo_row_get_selected(self->judge_row) == 0;
  const GwJudge *judge = chosen_judge(self) != NULL ? chosen_judge(self) : self->tested_judge;
  const char *subtitle = judge == NULL  ? _("From the program")
                         : is_automatic ? judge->name
                                        : _(judge->puzzle->name);

  adw_action_row_set_subtitle(ADW_ACTION_ROW(self->judge_row), subtitle);
  adw_action_row_set_subtitle(self->source_row, markup);
  gtk_widget_set_sensitive(self->options, !busy);
  gtk_widget_set_sensitive(GTK_WIDGET(self->run_button), gw_test_dialog_has_program(self));
  gw_button_set_label(self->run_button, busy            ? _("_Stop")
                                        : self->has_run ? _("_Test Again")
                                                        : _("_Test"));
  gtk_widget_set_visible(self->replay_button, !busy && self->has_run && self->failure != NULL);
  g_autofree char *edited = gw_test_dialog_has_program(self) ? NULL : gw_edited_code_load();
  gtk_widget_set_visible(self->restore_button, edited != NULL);
  gtk_stack_set_visible_child_name(self->stack, busy ? "busy" : self->has_run ? "report" : "start");
}

static void
poll_test(gpointer owner, gpointer data)
{
  gw_activity_follow(GW_TEST_DIALOG(owner)->activity, gw_dialog_get_job(owner));
}

static void
end_test(gpointer owner, gpointer data, const GError *error)
{
  GwTestDialog *self = owner;
  StressTest *test = data;

  if (test->report != NULL)
    gw_test_report_show(self->report_view, test->report);
  else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gw_test_report_show_stop(self->report_view, test->reached);
  else
    gw_test_report_show_error(self->report_view, error);

  if (test->report != NULL && test->report->verdict != GW_VERDICT_COMPILE_ERROR)
    self->tested_judge = test->options.judge;
  if (test->report != NULL && test->report->entries != NULL) {
    self->failure = g_steal_pointer(&test->report);
    gw_session_open_counter_example(gw_dialog_get_session(self), self->tested_judge, self->failure);
  }
  self->has_run = TRUE;
  refresh(GW_DIALOG(self));
}

static const GwJudge *
usual_judge(GwTestDialog *self)
{
  const GwJudge *judge = gw_result_get_judge(gw_dialog_get_session(self)->result);
  return judge != NULL ? judge : gw_judge_at(NULL, 0);
}

static GwStressOptions
chosen_options(GwTestDialog *self)
{
  GwStressOptions options = GW_STRESS_OPTIONS_DEFAULT;
  double duration = gtk_spin_button_get_value(self->duration_spin);

  options.judge = chosen_judge(self) != NULL ? chosen_judge(self) : usual_judge(self);
  options.seed = gtk_spin_button_get_value_as_int(self->seed_spin);
  options.run = gw_limit_rows_get(self->limit_rows);
  if (duration > 0) {
    options.seconds = duration;
    options.max_runs = G_MAXINT;
    options.may_cut_suite = TRUE;
  }
  return options;
}

void
gw_test_dialog_run(GwTestDialog *self)
{
  static const GwJobKind kind = {run_test, poll_test, end_test, test_free};
  GwSession *session = gw_dialog_get_session(self);
  g_autoptr(GError) error = NULL;

  gtk_window_present(GTK_WINDOW(self));
  if (self->source != NULL && !gw_ask_to_run(self, G_CALLBACK(gw_test_dialog_run)))
    return;

  g_autoptr(GwReport) last = g_steal_pointer(&self->failure);
  GwSource *source = chosen_program(self, &error);
  self->tested_judge = NULL;
  self->has_run = source == NULL;
  if (source == NULL) {
    gw_test_report_show_error(self->report_view, error);
    refresh(GW_DIALOG(self));
    return;
  }

  const GwLevel *shown = gw_document_get_level(session->document);
  StressTest *test = g_new(StressTest, 1);
  *test = (StressTest){
      .options = chosen_options(self),
      .source = source,
      .entries = gw_entry_array_new(),
      .shown = shown != NULL ? gw_level_ref(shown) : NULL,
      .together = last != NULL && last->entries->len > 1 ? g_ptr_array_ref(last->entries) : NULL,
      .detects_judge = chosen_judge(self) == NULL,
  };
  for (guint i = 0; i < gw_document_get_n_levels(session->document); i++)
    g_ptr_array_add(test->entries, gw_session_named_entry(session, i));
  test->options.source = *source;

  /* It is attached again on closing, and must not slow the test meanwhile. */
  gw_attachment_detach(session->attachment);
  self->may_attach = TRUE;
  gw_activity_show(self->activity, "", 0);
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

  gw_session_open_counter_example(session, self->tested_judge, self->failure);
  gtk_window_close(GTK_WINDOW(self));
  gw_session_replay_report(session, self->failure);
}

static gboolean
gw_test_dialog_close_request(GtkWindow *window)
{
  GwTestDialog *self = GW_TEST_DIALOG(window);
  g_autoptr(GwSource) source = self->may_attach ? chosen_program(self, NULL) : NULL;
  const GwJudge *judge = chosen_judge(self) != NULL ? chosen_judge(self) : self->tested_judge;
  gboolean has_guess = self->failure != NULL && self->tested_judge == judge;

  self->may_attach = FALSE;
  if (source != NULL && (source->command != NULL || gw_programs_can_run(NULL)))
    gw_attachment_attach(gw_dialog_get_session(self)->attachment, judge, source,
                         gw_limit_rows_get(self->limit_rows),
                         has_guess ? self->failure->mistake : NULL);
  return GTK_WINDOW_CLASS(gw_test_dialog_parent_class)->close_request(window);
}

static void
on_command_changed(GwTestDialog *self)
{
  self->may_attach = FALSE;
  self->window_judge = NULL;
  if (gtk_editable_get_text(self->command_row)[0] != '\0')
    g_clear_pointer(&self->source, gw_source_free);
  refresh(GW_DIALOG(self));
}

static void
take_source(GwTestDialog *self, const GwSource *source, gboolean may_attach)
{
  if (gw_dialog_get_job(self) != NULL)
    return;
  gtk_editable_set_text(self->command_row, "");
  g_clear_pointer(&self->source, gw_source_free);
  g_clear_pointer(&self->failure, gw_report_free);
  self->source = gw_source_copy(source);
  self->tested_judge = self->window_judge = NULL;
  self->has_run = FALSE;
  self->may_attach = may_attach;
  refresh(GW_DIALOG(self));
  gtk_widget_grab_focus(GTK_WIDGET(self->run_button));
}

void
gw_test_dialog_offer(GwTestDialog *self, const GwSource *source)
{
  take_source(self, source, FALSE);
}

/* So that testing again tests the code as it now stands. */
static void
follow_edit(GwTestDialog *self, GwAttachment *attachment)
{
  gtk_editable_set_text(self->command_row, "");
  g_clear_pointer(&self->source, gw_source_free);
  self->source = gw_source_copy(gw_attachment_get_source(attachment));
  refresh(GW_DIALOG(self));
}

static void
follow_judge(GwTestDialog *self, const GwJudge *judge)
{
  self->window_judge = judge;
  adw_combo_row_set_selected(self->judge_row, 0);
  refresh(GW_DIALOG(self));
}

static void
take_file(GwTestDialog *self, GFile *file)
{
  if (file != NULL && g_file_peek_path(file) != NULL)
    take_source(self, &(GwSource){g_file_peek_path(file)}, TRUE);
}

/* What was pasted cannot be seen here, so it runs only when the user says so. */
static void
take_text(GwTestDialog *self, const char *text)
{
  g_autoptr(GwSource) source = gw_source_new_pasted(text != NULL ? text : "");
  g_autoptr(GError) error = NULL;

  if (gw_language_recognise(source->text, &error) != NULL)
    take_source(self, source, FALSE);
  else
    gw_alert(self, _("No Program to Paste"), error->message);
}

static void
on_restore(GwTestDialog *self)
{
  g_autofree char *code = gw_edited_code_load();
  g_autoptr(GwSource) source = gw_source_new_pasted(code != NULL ? code : "");

  take_source(self, source, TRUE);
}

static void
on_choose_source(GwTestDialog *self)
{
  g_auto(GStrv) suffixes = gw_language_list_suffixes();
  GwChooser chooser = {GTK_FILE_CHOOSER_ACTION_OPEN, _("Choose a Program"),
                       .filter_name = _("Source Files"), .suffixes = (const char *const *)suffixes};

  gw_choose_file(self, &chooser, G_CALLBACK(take_file));
}

static void
on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(GwTestDialog) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    take_text(self, text);
}

static void
paste(GtkWidget *widget, const char *action, GVariant *unused)
{
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(widget), NULL, on_pasted,
                                g_object_ref(widget));
}

static gboolean
on_drop(GwTestDialog *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING(value))
    take_text(self, g_value_get_string(value));
  else
    take_file(self, g_value_get_object(value));
  return TRUE;
}

static void
gw_test_dialog_finalize(GObject *object)
{
  GwTestDialog *self = GW_TEST_DIALOG(object);

  g_clear_pointer(&self->source, gw_source_free);
  g_clear_pointer(&self->failure, gw_report_free);
  G_OBJECT_CLASS(gw_test_dialog_parent_class)->finalize(object);
}

static void
gw_test_dialog_class_init(GwTestDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = gw_test_dialog_finalize;
  GTK_WINDOW_CLASS(klass)->close_request = gw_test_dialog_close_request;
  GW_DIALOG_CLASS(klass)->refresh = refresh;
  gtk_widget_class_install_action(widget_class, "test.paste", NULL, paste);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "test.paste",
                                      NULL);
  g_type_ensure(GW_TYPE_ACTIVITY);
  g_type_ensure(GW_TYPE_LIMIT_ROWS);
  g_type_ensure(GW_TYPE_TEST_REPORT);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/test-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, options);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, judge_row);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, source_row);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, command_row);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, limit_rows);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, duration_spin);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, seed_spin);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, run_button);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, stack);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, activity);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, report_view);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, replay_button);
  gtk_widget_class_bind_template_child(widget_class, GwTestDialog, restore_button);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
  gtk_widget_class_bind_template_callback(widget_class, on_run);
  gtk_widget_class_bind_template_callback(widget_class, on_replay);
  gtk_widget_class_bind_template_callback(widget_class, on_restore);
  gtk_widget_class_bind_template_callback(widget_class, on_command_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_choose_source);
}

static void
gw_test_dialog_init(GwTestDialog *self)
{
  g_autoptr(GListModel) judges = gw_judge_names(NULL);
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = {G_TYPE_FILE, G_TYPE_STRING};

  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
  gw_watch(target, "drop", on_drop, self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
  gtk_string_list_splice(GTK_STRING_LIST(judges), 0, 0,
                         (const char *[]){C_("judge", "Automatic"), NULL});
  adw_combo_row_set_model(self->judge_row, judges);
}

GwTestDialog *
gw_test_dialog_new(GtkWindow *parent, GwSession *session)
{
  GwTestDialog *self = gw_dialog_new(GW_TYPE_TEST_DIALOG, parent, session);

  gw_limit_rows_bind(self->limit_rows, session->settings);
  gw_watch(session->attachment, "edited", follow_edit, self);
  gw_watch(session->attachment, "judge-chosen", follow_judge, self);
  refresh(GW_DIALOG(self));
  return self;
}
