/* Bringing levels in: opening, dropping, pasting text and recovering a draft. */
#include "gw-window-private.h"

#include "gw-check-dialog.h"
#include "gw-language.h"
#include "gw-load.h"
#include "gw-problems-dialog.h"
#include "gw-prompts.h"
#include "gw-recent.h"
#include "gw-test-folder.h"

#include <glib/gi18n.h>
#include <string.h>

/* Reference-counted, since a dialog may hold it while the user decides. */
struct GwImport {
  GFile *file;   /* or NULL, and */
  GBytes *bytes; /* the text itself */
  gboolean add;  /* to the document here, unless it is a document of its own */
  GwDraft *draft;
  gboolean origin_is_there; /* the file that the draft belongs to */
  GwReading *reading;
  GwTestFolder *tests; /* if the file is a folder or a zip */
};

static void start_next(GwWindow *self);

static void
clear_import(gpointer data)
{
  GwImport *import = data;

  g_clear_object(&import->file);
  g_clear_pointer(&import->bytes, g_bytes_unref);
  g_clear_pointer(&import->draft, gw_draft_unref);
  g_clear_pointer(&import->reading, gw_reading_free);
  g_clear_pointer(&import->tests, gw_test_folder_unref);
}

static void
import_unref(gpointer import)
{
  g_rc_box_release_full(import, clear_import);
}

static void
drop_closure_import(gpointer import, GClosure *closure)
{
  import_unref(import);
}

static void
read_import(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  GwImport *import = data;

  if (import->draft != NULL && gw_draft_origin(import->draft)->file != NULL)
    import->origin_is_there =
        g_file_query_exists(gw_draft_origin(import->draft)->file, cancellable);
  if (import->file == NULL) {
    import->reading = gw_load_bytes(import->bytes, NULL, cancellable);
  } else if (!gw_test_folder_recognise(import->file, cancellable)) {
    import->reading = gw_load_file(import->file, cancellable, error);
  } else {
    import->tests = gw_test_folder_new(import->file, cancellable, error);
    import->reading = import->tests != NULL ? gw_test_folder_gather(import->tests) : NULL;
  }
}

static char *
name_source(const GwImport *import)
{
  if (import->file == NULL)
    return g_strdup(_("Pasted text"));

  g_autofree char *name = g_file_get_basename(import->file);
  return g_filename_display_name(name);
}

static GwWindow *
window_showing(GwWindow *self, GFile *file)
{
  GList *link = gtk_application_get_windows(gtk_window_get_application(GTK_WINDOW(self)));

  for (; link != NULL; link = link->next) {
    GwWindow *window = link->data;
    GFile *shown = window->recovering != NULL ? window->recovering
                                              : gw_document_file_get_source(window->session->file);
    if (shown != NULL && g_file_equal(shown, file))
      return window;
  }
  return NULL;
}

static void
follow_notation(GwWindow *self, const GwReading *reading)
{
  GwResult *result = self->session->result;
  const GwJudge *judge = gw_result_get_judge(result);

  if (judge != NULL)
    gw_result_set_judge(result, gw_reading_choose_judge(reading, judge));
}

static void
load(GwWindow *self, const GwImport *import)
{
  gw_session_set_view(self->session, GW_VIEW_DRAW);
  gw_document_file_load(self->session->file, import->reading, import->file);
  follow_notation(self, import->reading);
}

static void
reload(GwWindow *self, const GwImport *import)
{
  guint selected = gw_document_get_selected(self->session->document);

  load(self, import);
  gw_document_select(self->session->document, selected);
  gw_window_toast(self, _("Reloaded, since the file had changed"));
}

static void
recover(GwWindow *self, const GwImport *import)
{
  gw_document_file_recover(self->session->file, import->reading, import->draft,
                           import->origin_is_there);
  if (gw_draft_origin(import->draft)->file != NULL && !import->origin_is_there)
    gw_window_toast_with_action(self, _("Recovered unsaved work, but its file is out of reach"),
                                _("Save _As…"), "win.save-as");
  else
    gw_window_toast(self, _("Recovered unsaved work"));
}

static void
on_answered(GwWindow *self, const char *answer)
{
  GwImport *import = g_steal_pointer(&self->in_question);

  if (import == NULL)
    return;
  if (g_str_equal(answer, "reload"))
    reload(self, import);
  else if (g_str_equal(answer, "recover"))
    recover(self, import);
  else if (g_str_equal(answer, "discard"))
    gw_draft_discard(import->draft);
  import_unref(import);
  start_next(self);
}

static void
ask_about(GwWindow *self, GwImport *import, const char *heading, const char *body,
          const GwChoice *choices)
{
  self->in_question = g_rc_box_acquire(import);
  gw_ask(self, heading, body, choices, G_CALLBACK(on_answered));
}

static void
offer_reload(GwWindow *self, GwImport *import)
{
  const GwChoice choices[] = {{"reload", _("_Reload"), ADW_RESPONSE_DESTRUCTIVE}, {NULL}};
  g_autofree char *body =
      g_strdup_printf(_("Another program has changed “%s”, and you have changes that are not "
                        "saved. Reloading loses yours for good."),
                      gw_document_file_get_title(self->session->file));

  ask_about(self, import, _("The File Has Changed"), body, choices);
}

/* Cancel leaves the draft as it is, to be mended or for a version that can read it. */
static void
offer_damaged_draft(GwWindow *self, GwImport *import, const char *message)
{
  const char *title = gw_draft_origin(import->draft)->title;
  guint n_sound = import->reading != NULL ? import->reading->entries->len : 0;
  g_autofree char *offer = g_strdup_printf(
      ngettext("_Take the %u Sound Level", "_Take the %u Sound Levels", n_sound), n_sound);
  const GwChoice choices[] = {
      {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
      {n_sound > 0 ? "recover" : NULL, offer},
      {NULL},
  };
  g_autofree char *heading =
      g_strdup_printf(_("Could Not Recover “%s”"), title != NULL ? title : _("Untitled"));
  g_autofree char *cause = gw_capitalise(message);
  g_autofree char *path = g_file_get_parse_name(import->file);
  /* Translators: the first %s is the cause, and the second a file. */
  g_autofree char *body = g_strdup_printf(
      _("%s.\n\nIf you cancel, the unsaved work stays for the next start, in %s"), cause, path);

  ask_about(self, import, heading, body, choices);
}

static void
show_opened(GwWindow *self, GwImport *import)
{
  GwWindow *window = window_showing(self, import->file);
  gboolean is_new = window == NULL;

  if (is_new) {
    window =
        gw_document_file_is_blank(self->session->file) && self->recovering == NULL
            ? self
            : gw_window_new(gtk_window_get_application(GTK_WINDOW(self)), self->session->settings);
    load(window, import);
  }
  gw_recent_add(import->file, import->reading->is_document);
  gtk_window_present(GTK_WINDOW(window));

  GwDocumentFile *document_file = window->session->file;
  if (is_new || window->recovering != NULL || window->in_question != NULL ||
      !gw_document_file_is_outdated(document_file, import->reading))
    return;
  gw_document_settle(window->session->document);
  if (gw_document_file_is_modified(document_file))
    offer_reload(window, import);
  else
    reload(window, import);
}

static void
take_levels(GwWindow *self, GwImport *import)
{
  const GPtrArray *entries = import->reading->entries;
  gboolean is_empty = gw_document_get_level(self->session->document) == NULL;

  if (import->file != NULL && (!import->add || import->reading->is_document || is_empty)) {
    show_opened(self, import);
  } else {
    g_autofree char *text =
        g_strdup_printf(ngettext("Added %u level", "Added %u levels", entries->len), entries->len);
    gw_window_go_to_drawing(self);
    gw_document_append(self->session->document, (GwEntry **)entries->pdata, entries->len);
    if (is_empty)
      follow_notation(self, import->reading);
    gw_window_toast(self, text);
  }
}

/* Their damaged levels are told among the other faults. */
static void
take_tests(GwWindow *self, GwImport *import, const char *source)
{
  if (import->reading->entries->len > 0)
    take_levels(self, import);

  GwWindow *showing = window_showing(self, import->file);
  GwWindow *window = showing != NULL ? showing : self;
  gw_check_dialog_show(GTK_WINDOW(window), window->session, import->tests, source);
}

/* One problem, which is about the text as a whole. */
static gboolean
has_nothing_to_show(const GwReading *reading)
{
  return reading->entries->len == 0 && reading->problems->len == 1 &&
         ((const GwReadProblem *)reading->problems->pdata[0])->excerpt[0] == '\0';
}

/* Source code with no level in it can only be meant for testing. */
static gboolean
offer_as_program(GwWindow *self, const GwImport *import)
{
  g_autoptr(GwSource) source = NULL;

  if (!has_nothing_to_show(import->reading))
    return FALSE;
  if (import->file != NULL) {
    source = gw_source_copy(&(GwSource){g_file_peek_path(import->file)});
  } else {
    g_autofree char *text =
        g_strndup(g_bytes_get_data(import->bytes, NULL), g_bytes_get_size(import->bytes));
    source = gw_source_new_pasted(text != NULL ? text : "");
  }

  gboolean is_code = source->path != NULL   ? gw_language_of(source->path, NULL) != NULL
                     : source->text != NULL ? gw_language_recognise(source->text, NULL) != NULL
                                            : FALSE;
  if (is_code)
    gw_window_offer_test(self, source);
  return is_code;
}

static void
end_recovery(GwWindow *self, GwImport *import, const GError *error)
{
  g_clear_object(&self->recovering);
  if (error != NULL)
    offer_damaged_draft(self, import, error->message);
  else if (import->reading->problems->len > 0)
    offer_damaged_draft(self, import,
                        ((const GwReadProblem *)import->reading->problems->pdata[0])->message);
  else
    recover(self, import);
}

static void
end_import(gpointer owner, gpointer data, const GError *error)
{
  GwWindow *self = owner;
  GwImport *import = data;
  g_autofree char *source = name_source(import);

  if (import->draft != NULL) {
    end_recovery(self, import, error);
  } else if (error != NULL) {
    g_autofree char *heading = g_strdup_printf(_("Could Not Open “%s”"), source);

    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
      gw_recent_remove(import->file);
    gw_alert(self, heading, error->message);
  } else if (import->tests != NULL) {
    take_tests(self, import, source);
  } else if (offer_as_program(self, import)) {
    /* The dialog says the rest. */
  } else if (import->file == NULL && has_nothing_to_show(import->reading)) {
    gw_window_toast(self, ((const GwReadProblem *)import->reading->problems->pdata[0])->message);
  } else if (import->reading->problems->len > 0) {
    gw_problems_dialog_show(
        GTK_WINDOW(self), self->session, import->reading, source,
        g_cclosure_new(G_CALLBACK(take_levels), g_rc_box_acquire(import), drop_closure_import));
  } else {
    take_levels(self, import);
  }
  start_next(self);
}

/* Only a reading that takes a while is announced. */
static void
poll_import(gpointer owner, gpointer data)
{
  gtk_widget_set_cursor_from_name(owner, "progress");
}

static void
start_next(GwWindow *self)
{
  static const GwJobKind kind = {read_import, poll_import, end_import, import_unref};

  if (self->importing != NULL)
    return;
  gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
  if (self->in_question == NULL && !g_queue_is_empty(&self->imports))
    gw_job_start(&self->importing, &kind, g_queue_pop_head(&self->imports), self);
}

/* Takes the references in `import`. */
static void
queue_import(GwWindow *self, GwImport import)
{
  g_queue_push_tail(&self->imports, g_rc_box_dup(sizeof import, &import));
  start_next(self);
}

void
gw_window_cancel_imports(GwWindow *self)
{
  g_queue_clear_full(&self->imports, import_unref);
  gw_job_cancel(&self->importing);
  g_clear_pointer(&self->in_question, import_unref);
  g_clear_object(&self->recovering);
}

void
gw_window_open(GwWindow *self, GFile *file)
{
  queue_import(self, (GwImport){.file = g_object_ref(file)});
}

void
gw_window_recover(GwWindow *self, GwDraft *draft)
{
  g_set_object(&self->recovering, gw_draft_origin(draft)->file);
  queue_import(
      self, (GwImport){.file = g_object_ref(gw_draft_file(draft)), .draft = gw_draft_ref(draft)});
}

void
gw_window_import_text(GwWindow *self, const char *text)
{
  queue_import(self, (GwImport){.bytes = g_bytes_new(text, strlen(text)), .add = TRUE});
}

static void
on_file_chosen(GwWindow *self, GFile *file)
{
  if (file != NULL)
    gw_window_open(self, file);
}

/* No filter: levels turn up in notes, pages and source files of any name. */
void
gw_window_choose_and_open(GwWindow *self)
{
  GwChooser chooser = {GTK_FILE_CHOOSER_ACTION_OPEN, _("Open a Document or a File With Levels")};
  gw_choose_file(self, &chooser, G_CALLBACK(on_file_chosen));
}

void
gw_window_choose_and_open_tests(GwWindow *self)
{
  GwChooser chooser = {GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("Open a Folder of Tests"),
                       _("_Open")};
  gw_choose_file(self, &chooser, G_CALLBACK(on_file_chosen));
}

static gboolean
on_drop(GwWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING(value)) {
    gw_window_import_text(self, g_value_get_string(value) != NULL ? g_value_get_string(value) : "");
    return TRUE;
  }
  /* A GdkFileList is a GSList of GFile. */
  for (GSList *link = g_value_get_boxed(value); link != NULL; link = link->next)
    queue_import(self, (GwImport){.file = g_object_ref(link->data), .add = TRUE});
  return TRUE;
}

void
gw_window_accept_drops(GwWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = {GDK_TYPE_FILE_LIST, G_TYPE_STRING};

  gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
  gtk_widget_add_controller(GTK_WIDGET(self->pages), GTK_EVENT_CONTROLLER(target));
}
