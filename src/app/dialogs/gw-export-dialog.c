#include "gw-export-dialog.h"

#include "gw-activity.h"
#include "gw-error.h"
#include "gw-export-preview.h"
#include "gw-export-text.h"
#include "gw-judge-choice.h"
#include "gw-own-seed.h"
#include "gw-prompts.h"

#include <glib/gi18n.h>

struct _GwExportDialog {
  GwDialog parent_instance;
  const GwPuzzle *puzzle; /* NULL until the options are set up */
  GwTestSet *export;      /* once it is planned */
  GwLimits limits;
  gboolean skip_unfinished;
  gboolean has_seed; /* in its field: the user's own, or one that was typed */

  /* A request to export outlives the plan that was on show when it was made, since leaving a field
   * starts a new one. It ends only in files, an error on show, or the user's Cancel. */
  GFile *destination;        /* chosen, and not yet written to */
  gboolean breaches_allowed; /* those of this plan */

  GtkWidget *options;
  AdwComboRow *scope_row;
  AdwComboRow *judge_row;
  AdwComboRow *layout_row;
  GtkWidget *title_row;
  GtkEditable *title_entry;
  GtkSwitch *notes_switch;
  GtkSwitch *zip_switch;
  GtkWidget *one_file_row;
  GtkSwitch *one_file_switch;
  GtkWidget *seed_row;
  GtkSpinButton *seed_spin;
  GtkLabel *summary_label;
  GtkLabel *breach_label;
  GtkStack *stack;
  GwActivity *activity;
  AdwStatusPage *error_page;
  GwExportPreview *preview;
  GtkWidget *longer_button;
  GtkWidget *skip_button;
  GtkLabel *left_out_label;
  GtkWidget *export_button;
};

G_DEFINE_FINAL_TYPE(GwExportDialog, gw_export_dialog, GW_TYPE_DIALOG)

static const GwLayout *
get_layout(GwExportDialog *self)
{
  return &gw_layouts[adw_combo_row_get_selected(self->layout_row)];
}

static void
refresh(GwDialog *dialog)
{
  GwExportDialog *self = GW_EXPORT_DIALOG(dialog);
  if (self->puzzle == NULL)
    return;

  gboolean busy = gw_dialog_get_job(self) != NULL;
  gboolean planned = self->export != NULL;
  g_autofree char *summary = planned ? gw_export_describe_plan(self->export) : NULL;
  g_autofree char *breaches = planned ? gw_export_describe_breaches(self->export) : NULL;

  gtk_stack_set_visible_child_name(self->stack, busy ? "busy" : planned ? "preview" : "error");
  gtk_widget_set_sensitive(self->export_button, (planned || busy) && self->destination == NULL);
  gtk_widget_set_sensitive(self->options, self->destination == NULL);
  gtk_widget_set_visible(self->title_row, get_layout(self)->has_statement);
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self->layout_row),
                              gw_export_describe_layout(get_layout(self)));
  gw_label_show_text(self->summary_label, summary);
  gw_label_show_text(self->breach_label, breaches);
  gw_export_preview_show(self->preview, planned ? self->export->plan : NULL, get_layout(self),
                         gtk_editable_get_text(self->title_entry),
                         gtk_switch_get_active(self->notes_switch));
}

static void
make_plan(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  GwTestSet *export = data;

  if (!gw_test_set_plan(export, progress, cancellable, error) &&
      export->at_fault < export->n_levels) {
    g_autofree char *name = gw_export_name_level(export, export->at_fault);
    g_prefix_error(error, "%s: ", name);
  }
}

static void
show_progress(gpointer owner, gpointer data)
{
  gw_activity_follow(GW_EXPORT_DIALOG(owner)->activity, gw_dialog_get_job(owner));
}

static void
end_request(GwExportDialog *self)
{
  g_clear_object(&self->destination);
  self->breaches_allowed = FALSE;
  refresh(GW_DIALOG(self));
}

static void advance_request(GwExportDialog *self);

static gboolean
has_finished_level(const GwTestSet *export)
{
  for (guint i = 0; i < export->groups->len; i++) {
    const GPtrArray *group = export->groups->pdata[i];
    for (guint j = 0; j < group->len; j++)
      if (gw_level_is_finished(((const GwEntry *)group->pdata[j])->level, NULL))
        return TRUE;
  }
  return FALSE;
}

static void
show_failure(GwExportDialog *self, const GError *error, gboolean can_skip)
{
  g_autofree char *markup = g_markup_escape_text(error->message, -1);

  adw_status_page_set_description(self->error_page, markup);
  gtk_widget_set_visible(self->longer_button, g_error_matches(error, GW_ERROR, GW_ERROR_GAVE_UP));
  gtk_widget_set_visible(self->skip_button, can_skip);
  end_request(self);
}

static void
end_plan(gpointer owner, gpointer data, const GError *error)
{
  GwExportDialog *self = owner;

  if (error != NULL) {
    show_failure(self, error,
                 g_error_matches(error, GW_ERROR, GW_ERROR_UNFINISHED) && has_finished_level(data));
    return;
  }
  self->export = gw_test_set_ref(data);
  refresh(owner);
  if (self->destination != NULL)
    advance_request(self);
}

static void
show_left_out(GwExportDialog *self, guint n_foreign, guint n_unfinished)
{
  g_autoptr(GString) text = g_string_new(NULL);

  if (n_foreign > 0)
    g_string_append_printf(text,
                           ngettext("%u level of another puzzle is left out.",
                                    "%u levels of other puzzles are left out.", n_foreign),
                           n_foreign);
  if (n_foreign > 0 && n_unfinished > 0)
    g_string_append_c(text, '\n');
  if (n_unfinished > 0)
    g_string_append_printf(text,
                           ngettext("%u unfinished level is left out.",
                                    "%u unfinished levels are left out.", n_unfinished),
                           n_unfinished);
  gw_label_show_text(self->left_out_label, text->len > 0 ? text->str : NULL);
}

static GPtrArray *
keep_finished(const GPtrArray *entries)
{
  GPtrArray *finished = gw_entry_array_new();

  for (guint i = 0; i < entries->len; i++) {
    GwEntry *entry = entries->pdata[i];
    if (gw_level_is_finished(entry->level, NULL))
      g_ptr_array_add(finished, gw_entry_ref(entry));
  }
  return finished;
}

/* Unfinished levels stay if nothing else would be left, so that the error says what they lack. */
static GPtrArray *
choose_levels(GwExportDialog *self, const GwJudge *judge, GwExportScope scope)
{
  gboolean all = scope != GW_EXPORT_THIS_LEVEL;
  GwSession *session = gw_dialog_get_session(self);
  guint count = all ? gw_document_get_n_levels(session->document)
                    : gw_document_get_n_selected(session->document);
  g_autoptr(GPtrArray) entries = all ? gw_session_entries_for(session, judge)
                                     : gw_session_selected_entries(session, judge->puzzle);
  g_autoptr(GPtrArray) finished = keep_finished(entries);
  gboolean skips =
      self->skip_unfinished && (finished->len > 0 || scope == GW_EXPORT_LEVELS_AND_SUITE);
  GPtrArray *chosen = g_ptr_array_ref(skips ? finished : entries);

  show_left_out(self, count - entries->len, entries->len - chosen->len);
  return chosen;
}

static GPtrArray *
group_levels(GwExportDialog *self, const GwJudge *judge, GwExportScope scope)
{
  g_autoptr(GPtrArray) entries = NULL;

  show_left_out(self, 0, 0);
  if (scope == GW_EXPORT_SUITE)
    return NULL;
  entries = choose_levels(self, judge, scope);
  return gw_export_group(entries, gtk_widget_get_visible(self->one_file_row) &&
                                      gtk_switch_get_active(self->one_file_switch));
}

static void
add_known_solutions(GwTestSet *export, GwLevelSummaries *summaries)
{
  for (guint i = 0; i < export->groups->len; i++) {
    const GPtrArray *group = export->groups->pdata[i];
    for (guint j = 0; j < group->len; j++) {
      const GwLevel *level = ((const GwEntry *)group->pdata[j])->level;
      const GwSolution *solution = gw_level_summaries_lookup(summaries, level);
      if (solution != NULL)
        gw_solution_table_add(export->known, level, solution);
    }
  }
}

/* Takes `export`. */
static void
start_planning(GwExportDialog *self, GwTestSet *export)
{
  static const GwJobKind kind = {make_plan, show_progress, end_plan, gw_test_set_unref};

  g_clear_pointer(&self->export, gw_test_set_unref);
  self->breaches_allowed = FALSE;
  gw_activity_show(self->activity, _("Solving…"), 0);
  gw_dialog_start(self, &kind, export);
}

static void on_seed_changed(GwExportDialog *self);

/* The user's own seed is not drawn before a suite is first asked for. */
static gboolean
fill_in_seed(GwExportDialog *self)
{
  g_autoptr(GError) error = NULL;
  guint32 seed;

  if (!gw_own_seed_get(&seed, &error)) {
    g_clear_pointer(&self->export, gw_test_set_unref);
    gw_dialog_cancel(self);
    show_failure(self, error, FALSE);
    return FALSE;
  }
  g_signal_handlers_block_by_func(self->seed_spin, on_seed_changed, self);
  gtk_spin_button_set_value(self->seed_spin, seed);
  g_signal_handlers_unblock_by_func(self->seed_spin, on_seed_changed, self);
  self->has_seed = TRUE;
  return TRUE;
}

static void
start_plan(GwExportDialog *self)
{
  if (self->puzzle == NULL)
    return;

  const GwJudge *judge = gw_judge_at(self->puzzle, adw_combo_row_get_selected(self->judge_row));
  GwExportScope scope = adw_combo_row_get_selected(self->scope_row);
  gboolean has_suite = scope == GW_EXPORT_SUITE || scope == GW_EXPORT_LEVELS_AND_SUITE;

  gboolean several = scope == GW_EXPORT_THIS_LEVEL
                         ? gw_document_get_n_selected(gw_dialog_get_session(self)->document) > 1
                         : scope == GW_EXPORT_ALL_LEVELS;
  gtk_widget_set_visible(self->one_file_row, judge->many_levels && several);
  gtk_widget_set_visible(self->seed_row, has_suite);
  gw_result_set_judge(gw_dialog_get_session(self)->result, judge);
  if (has_suite && !self->has_seed && !fill_in_seed(self))
    return;

  GwTestSet *export =
      gw_test_set_new(judge, get_layout(self), group_levels(self, judge, scope), self->limits);
  export->awaits_suite = has_suite;
  export->seed = (guint32)gtk_spin_button_get_value(self->seed_spin);
  add_known_solutions(export, gw_dialog_get_session(self)->summaries);
  start_planning(self, export);
}

static void
on_seed_changed(GwExportDialog *self)
{
  self->has_seed = TRUE;
  start_plan(self);
}

/* The button that asked goes away, and GTK would hand its focus to Cancel. */
static void
plan_again(GwExportDialog *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(self->scope_row));
  start_plan(self);
}

static void
on_search_longer(GwExportDialog *self)
{
  self->limits = gw_limits_extend(self->limits);
  plan_again(self);
}

static void
on_skip_unfinished(GwExportDialog *self)
{
  self->skip_unfinished = TRUE;
  plan_again(self);
}

static void
on_layout_chosen(GwExportDialog *self)
{
  if (self->puzzle == NULL)
    return;
  g_settings_set_string(gw_dialog_get_session(self)->settings, "export-layout",
                        get_layout(self)->id);
  if (self->export != NULL)
    start_planning(self, gw_test_set_new_for_layout(self->export, get_layout(self)));
  else if (gw_dialog_get_job(self) != NULL)
    start_plan(self);
  else
    refresh(GW_DIALOG(self));
}

static void
on_replace_answered(GwExportDialog *self, const char *answer)
{
  if (g_str_equal(answer, "replace"))
    advance_request(self);
  else
    end_request(self);
}

/* Changes to a folder that are new and would lose files are left for the user to agree to, with
 * nothing written. The file chooser has asked about replacing an archive. */
static void
write_files(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  GwTestSet *export = data;

  gw_progress_report(progress, 0, "%s", _("Writing the files…"));
  if (export->is_zip || export->changes != NULL ||
      (gw_test_set_find_changes(export, cancellable, error) &&
       !gw_folder_changes_lose_files(export->changes)))
    gw_test_set_write(export, progress, cancellable, error);
}

static void
ask_to_replace(GwExportDialog *self, const char *folder, const GwFolderChanges *changes)
{
  const GwChoice choices[] = {{"replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE}, {NULL}};
  g_autofree char *list = gw_folder_changes_describe(changes, FALSE);
  /* Translators: a folder, and then lines such as "2 files to replace: 001.in, 001.out". */
  g_autofree char *body =
      g_strdup_printf(_("“%1$s” already holds test files.\n\n%2$s"), folder, list);

  gw_ask(self, _("Replace the Tests?"), body, choices, G_CALLBACK(on_replace_answered));
}

static void
end_write(gpointer owner, gpointer data, const GError *error)
{
  GwTestSet *export = data;
  g_autofree char *base = g_file_get_basename(export->destination);
  g_autofree char *folder = g_filename_display_name(base);

  if (error != NULL) {
    end_request(owner);
    gw_alert(owner, _("Could Not Export"), error->message);
  } else if (!export->is_written) {
    refresh(owner);
    ask_to_replace(owner, folder, export->changes);
  } else {
    g_autofree char *text = gw_export_describe_written(export, folder);
    gw_dialog_toast(owner, text);
    gtk_window_close(owner);
  }
}

static void
start_write(GwExportDialog *self)
{
  static const GwJobKind kind = {write_files, show_progress, end_write, gw_test_set_unref};

  g_clear_pointer(&self->export->bundle, gw_bundle_free);
  self->export->bundle = gw_export_preview_make_bundle(self->preview);
  g_set_object(&self->export->destination, self->destination);
  self->export->is_zip = gtk_switch_get_active(self->zip_switch);
  gw_activity_show(self->activity, _("Writing the files…"), 0);
  gw_dialog_start(self, &kind, gw_test_set_ref(self->export));
}

static void
on_destination_chosen(GwExportDialog *self, GFile *destination)
{
  gboolean has_failed = self->export == NULL && gw_dialog_get_job(self) == NULL;

  if (destination == NULL || has_failed) {
    end_request(self);
    return;
  }
  if (self->export != NULL)
    g_clear_pointer(&self->export->changes, gw_folder_changes_free);
  g_set_object(&self->destination, destination);
  refresh(GW_DIALOG(self));
  advance_request(self);
}

static void
on_breaches_answered(GwExportDialog *self, const char *answer)
{
  self->breaches_allowed = g_str_equal(answer, "export");
  if (self->breaches_allowed)
    advance_request(self);
  else
    end_request(self);
}

static void
choose_destination(GwExportDialog *self)
{
  static const char *const suffixes[] = {"zip", NULL};
  const GwJudge *judge = gw_judge_at(self->puzzle, adw_combo_row_get_selected(self->judge_row));
  g_autofree char *name = g_strconcat(judge->id, ".zip", NULL);
  GwChooser archive = {GTK_FILE_CHOOSER_ACTION_SAVE,
                       _("Export as a Zip File"),
                       _("_Export"),
                       name,
                       _("Zip Files"),
                       suffixes,
                       gw_document_file_get_source(gw_dialog_get_session(self)->file)};
  GwChooser folder = {GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("Export to a Folder"), _("_Export")};

  gw_choose_file(self, gtk_switch_get_active(self->zip_switch) ? &archive : &folder,
                 G_CALLBACK(on_destination_chosen));
}

/* Takes the next step that it can. If only the plan is missing, end_plan() comes back here. */
static void
advance_request(GwExportDialog *self)
{
  const GwChoice choices[] = {{"export", _("_Export Anyway"), ADW_RESPONSE_DESTRUCTIVE}, {NULL}};
  g_autofree char *breaches =
      self->export != NULL ? gw_export_describe_breaches(self->export) : NULL;

  if (breaches != NULL && !self->breaches_allowed)
    gw_ask(self, _("Break the Judge’s Limits?"), breaches, choices,
           G_CALLBACK(on_breaches_answered));
  else if (self->destination == NULL)
    choose_destination(self);
  else if (self->export != NULL)
    start_write(self);
}

static void
gw_export_dialog_dispose(GObject *object)
{
  GwExportDialog *self = GW_EXPORT_DIALOG(object);

  self->puzzle = NULL;
  G_OBJECT_CLASS(gw_export_dialog_parent_class)->dispose(object);
  g_clear_object(&self->destination);
  g_clear_pointer(&self->export, gw_test_set_unref);
}

static void
gw_export_dialog_class_init(GwExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = gw_export_dialog_dispose;
  GW_DIALOG_CLASS(klass)->refresh = refresh;
  g_type_ensure(GW_TYPE_ACTIVITY);
  g_type_ensure(GW_TYPE_EXPORT_PREVIEW);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/export-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, options);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, scope_row);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, judge_row);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, layout_row);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, title_row);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, title_entry);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, notes_switch);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, zip_switch);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, one_file_row);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, one_file_switch);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, seed_row);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, seed_spin);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, summary_label);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, breach_label);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, stack);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, activity);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, error_page);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, preview);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, export_button);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, longer_button);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, skip_button);
  gtk_widget_class_bind_template_child(widget_class, GwExportDialog, left_out_label);
  gtk_widget_class_bind_template_callback(widget_class, on_search_longer);
  gtk_widget_class_bind_template_callback(widget_class, on_skip_unfinished);
  gtk_widget_class_bind_template_callback(widget_class, on_seed_changed);
  gtk_widget_class_bind_template_callback(widget_class, start_plan);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
  gtk_widget_class_bind_template_callback(widget_class, on_layout_chosen);
  gtk_widget_class_bind_template_callback(widget_class, advance_request);
}

static void
gw_export_dialog_init(GwExportDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void
list_layouts(GwExportDialog *self, GSettings *settings)
{
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  g_autofree char *id = g_settings_get_string(settings, "export-layout");
  const GwLayout *last_used = gw_layout_find(id);

  for (const GwLayout *layout = gw_layouts; layout->id != NULL; layout++)
    gtk_string_list_append(names, _(layout->name));
  adw_combo_row_set_model(self->layout_row, G_LIST_MODEL(names));
  adw_combo_row_set_selected(self->layout_row, last_used != NULL ? last_used - gw_layouts : 0);
}

void
gw_export_dialog_show(GtkWindow *parent, GwSession *session, GwExportScope scope)
{
  GwExportDialog *self = gw_dialog_new(GW_TYPE_EXPORT_DIALOG, parent, session);
  const GwJudge *judge = gw_result_get_judge(session->result);
  g_autoptr(GListModel) judges = gw_judge_names(judge->puzzle);

  adw_combo_row_set_model(self->judge_row, judges);
  adw_combo_row_set_selected(self->judge_row, gw_judge_position(judge->puzzle, judge));
  if (gw_document_get_n_selected(session->document) > 1)
    gtk_string_list_splice(GTK_STRING_LIST(adw_combo_row_get_model(self->scope_row)),
                           GW_EXPORT_THIS_LEVEL, 1, (const char *[]){_("Selected Levels"), NULL});
  adw_combo_row_set_selected(self->scope_row, scope);
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self->scope_row), _(judge->puzzle->name));
  list_layouts(self, session->settings);
  g_settings_bind(session->settings, "export-one-file", self->one_file_switch, "active",
                  G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(session->settings, "export-zip", self->zip_switch, "active",
                  G_SETTINGS_BIND_DEFAULT);
  gtk_entry_set_max_length(GTK_ENTRY(self->title_entry), GW_MAX_TITLE_CHARACTERS);
  gtk_entry_set_placeholder_text(GTK_ENTRY(self->title_entry), _(judge->puzzle->name));

  self->puzzle = judge->puzzle;
  self->limits = gw_result_get_limits(session->result);
  self->limits.seconds = MAX(self->limits.seconds, GW_LIMITS_DEFAULT.seconds);
  start_plan(self);
  gtk_widget_grab_focus(GTK_WIDGET(self->scope_row));
  gtk_window_present(GTK_WINDOW(self));
}
