#include "gw-document-file.h"

#include "gw-job.h"
#include "gw-load.h"
#include "gw-save.h"

#include <glib/gi18n.h>
#include <string.h>

#define DRAFT_DELAY_MILLISECONDS 800
#define HUGE_CELLS_A_MILLISECOND 1000 /* of further delay */
#define NEVER_SAVED G_MAXUINT

struct _GwDocumentFile {
  GObject parent_instance;
  GwDocument *document;
  GwOrigin origin;
  GFile *imported; /* what was read, if that is not the origin's file */
  guint saved_revision;
  GwJob *saving;
  GFile *next_target; /* chosen while a save was running */

  GwDraft *draft;
  gboolean draft_is_stale;
  gboolean draft_has_failed; /* and the user has been told */
  guint draft_source;
  gsize n_huge_cells; /* in the last draft */
  GwJob *drafting;
};

G_DEFINE_FINAL_TYPE(GwDocumentFile, gw_document_file, G_TYPE_OBJECT)

static guint changed_signal;
static guint save_ended_signal;
static guint draft_failed_signal;

/* The data of either job. */
typedef struct {
  GPtrArray *entries;
  guint revision;
  GwDraft *draft;
  GFile *file;
  char *etag;     /* expected, and afterwards the new one */
  gboolean guard; /* look at what the file holds first */
} Writing;

static Writing *
writing_new(GwDocumentFile *self)
{
  Writing *writing = g_new0(Writing, 1);

  writing->entries = gw_document_snapshot(self->document);
  writing->revision = gw_document_get_revision(self->document);
  return writing;
}

static void
writing_free(gpointer data)
{
  Writing *writing = data;

  g_ptr_array_unref(writing->entries);
  g_clear_pointer(&writing->draft, gw_draft_unref);
  g_clear_object(&writing->file);
  g_free(writing->etag);
  g_free(writing);
}

static void
set_origin(GwDocumentFile *self, const char *title, GFile *file, const char *etag)
{
  gw_origin_set(&self->origin, title, file, etag);
  g_signal_emit(self, changed_signal, 0);
}

static void schedule_draft(GwDocumentFile *self);

static void
write_draft(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Writing *writing = data;
  gw_draft_write(writing->draft, writing->entries, error);
}

static void
end_draft(gpointer owner, gpointer data, const GError *error)
{
  GwDocumentFile *self = owner;
  gboolean is_news = error != NULL && !self->draft_has_failed;

  self->draft_has_failed = error != NULL;
  schedule_draft(self);
  if (is_news)
    g_signal_emit(self, draft_failed_signal, 0, error);
}

static void
start_draft(GwDocumentFile *self)
{
  static const GwJobKind kind = {write_draft, NULL, end_draft, writing_free};
  Writing *writing = writing_new(self);

  if (self->draft == NULL)
    self->draft = gw_draft_new(&self->origin);
  writing->draft = gw_draft_ref(self->draft);
  self->draft_is_stale = FALSE;
  self->n_huge_cells = 0;
  for (guint i = 0; i < writing->entries->len; i++) {
    const GwLevel *level = ((const GwEntry *)writing->entries->pdata[i])->level;
    self->n_huge_cells += gw_level_is_huge(level) ? gw_level_area(level) : 0;
  }
  gw_job_start(&self->drafting, &kind, writing, self);
}

static gboolean
on_draft_due(gpointer data)
{
  GwDocumentFile *self = data;

  self->draft_source = 0;
  start_draft(self);
  return G_SOURCE_REMOVE;
}

/* Further edits do not put the draft off, or steady work would never get one. Drafts of megabytes
 * are written less often. */
static void
schedule_draft(GwDocumentFile *self)
{
  if (self->draft_is_stale && self->draft_source == 0 && self->drafting == NULL)
    self->draft_source =
        g_timeout_add(DRAFT_DELAY_MILLISECONDS +
                          MIN(self->n_huge_cells, GW_MAX_INPUT_BYTES) / HUGE_CELLS_A_MILLISECOND,
                      on_draft_due, self);
}

void
gw_document_file_discard_draft(GwDocumentFile *self)
{
  g_clear_handle_id(&self->draft_source, g_source_remove);
  gw_job_cancel(&self->drafting);
  self->draft_is_stale = FALSE;
  if (self->draft != NULL)
    gw_draft_discard(self->draft);
  g_clear_pointer(&self->draft, gw_draft_unref);
}

/* The old draft may be in the middle of a write, or tell of another origin, so this makes a new
 * one.
 */
gboolean
gw_document_file_write_draft(GwDocumentFile *self, GError **error)
{
  g_autoptr(GPtrArray) entries = gw_document_snapshot(self->document);
  g_autoptr(GwDraft) draft = gw_draft_new(&self->origin);

  if (!gw_draft_write(draft, entries, error)) {
    gw_draft_discard(draft);
    return FALSE;
  }
  gw_document_file_discard_draft(self);
  self->draft = g_steal_pointer(&draft);
  return TRUE;
}

static void
follow_document(GwDocumentFile *self)
{
  if (gw_document_file_is_modified(self)) {
    self->draft_is_stale = TRUE;
    schedule_draft(self);
  } else {
    gw_document_file_discard_draft(self);
  }
  g_signal_emit(self, changed_signal, 0);
}

static void
gw_document_file_dispose(GObject *object)
{
  GwDocumentFile *self = GW_DOCUMENT_FILE(object);

  g_clear_handle_id(&self->draft_source, g_source_remove);
  gw_job_cancel(&self->saving);
  gw_job_cancel(&self->drafting);
  G_OBJECT_CLASS(gw_document_file_parent_class)->dispose(object);
}

static void
gw_document_file_finalize(GObject *object)
{
  GwDocumentFile *self = GW_DOCUMENT_FILE(object);

  gw_origin_clear(&self->origin);
  g_clear_object(&self->imported);
  g_clear_object(&self->next_target);
  g_clear_pointer(&self->draft, gw_draft_unref);
  g_object_unref(self->document);
  G_OBJECT_CLASS(gw_document_file_parent_class)->finalize(object);
}

static void
gw_document_file_class_init(GwDocumentFileClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->dispose = gw_document_file_dispose;
  object_class->finalize = gw_document_file_finalize;

  changed_signal = gw_signal_new(klass, "changed");
  save_ended_signal = g_signal_new("save-ended", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
  draft_failed_signal = g_signal_new("draft-failed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
gw_document_file_init(GwDocumentFile *self)
{
}

GwDocumentFile *
gw_document_file_new(GwDocument *document)
{
  GwDocumentFile *self = g_object_new(GW_TYPE_DOCUMENT_FILE, NULL);

  self->document = g_object_ref(document);
  gw_watch(document, "entries-changed", follow_document, self);
  return self;
}

static char *
title_of(GFile *file)
{
  g_autofree char *name = g_file_get_basename(file);
  char *title = g_filename_display_name(name);

  if (g_str_has_suffix(title, GW_FORMAT_SUFFIX) && !g_str_equal(title, GW_FORMAT_SUFFIX))
    title[strlen(title) - strlen(GW_FORMAT_SUFFIX)] = '\0';
  return title;
}

static gboolean
is_sound_document(const GwReading *reading)
{
  return reading->is_document && reading->problems->len == 0;
}

void
gw_document_file_load(GwDocumentFile *self, const GwReading *reading, GFile *file)
{
  g_autofree char *title = title_of(file);

  gboolean is_tied = is_sound_document(reading);

  set_origin(self, title, is_tied ? file : NULL, reading->etag);
  g_set_object(&self->imported, (is_tied ? NULL : file));
  self->saved_revision = 0;
  gw_document_load(self->document, reading->entries);
  g_signal_emit(self, changed_signal, 0);
}

void
gw_document_file_recover(GwDocumentFile *self, const GwReading *reading, GwDraft *draft,
                         gboolean file_is_there)
{
  const GwOrigin *origin = gw_draft_origin(draft);
  gboolean is_whole = is_sound_document(reading);

  gw_document_file_discard_draft(self);
  set_origin(self, origin->title, is_whole && file_is_there ? origin->file : NULL, origin->etag);
  self->saved_revision = NEVER_SAVED;
  self->draft = gw_draft_ref(draft);
  gw_document_load(self->document, reading->entries);
  g_signal_emit(self, changed_signal, 0);
  if (!is_whole)
    gw_document_file_write_draft(self, NULL);
}

static gboolean
holds_entries(GwDocument *document, const GPtrArray *entries)
{
  if (entries->len != gw_document_get_n_levels(document))
    return FALSE;
  for (guint i = 0; i < entries->len; i++) {
    const GwEntry *one = entries->pdata[i];
    const GwEntry *other = gw_document_get_entry(document, i);

    if (!gw_level_equal(one->level, other->level) || !g_str_equal(one->name, other->name) ||
        !g_str_equal(one->note, other->note))
      return FALSE;
  }
  return TRUE;
}

/* The tag is only a time, which unpacking an archive can set to what it was. */
gboolean
gw_document_file_is_outdated(GwDocumentFile *self, const GwReading *reading)
{
  if (gw_document_file_is_saving(self))
    return FALSE;
  return g_strcmp0(reading->etag, self->origin.etag) != 0 ||
         (!gw_document_file_is_modified(self) && !holds_entries(self->document, reading->entries));
}

const char *
gw_document_file_get_title(GwDocumentFile *self)
{
  return self->origin.title;
}

GFile *
gw_document_file_get_location(GwDocumentFile *self)
{
  return self->origin.file;
}

GFile *
gw_document_file_get_source(GwDocumentFile *self)
{
  return self->origin.file != NULL ? self->origin.file : self->imported;
}

gboolean
gw_document_file_is_modified(GwDocumentFile *self)
{
  return gw_document_get_revision(self->document) != self->saved_revision ||
         gw_document_is_previewing(self->document);
}

gboolean
gw_document_file_is_blank(GwDocumentFile *self)
{
  return self->origin.title == NULL && !gw_document_file_is_modified(self) &&
         !gw_document_can_redo(self->document);
}

/* A file that is missing, empty or unreadable is left for the save itself to deal with. */
static gboolean
check_replaceable(GFile *file, GError **error)
{
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autoptr(GwReading) reading =
      info != NULL && g_file_info_get_size(info) > 0 ? gw_load_file(file, NULL, NULL) : NULL;

  if (reading == NULL || is_sound_document(reading))
    return TRUE;
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                      _("that file holds something other than a document that this version can "
                        "read, and saving would destroy it"));
  return FALSE;
}

/* It does not heed cancellation: a save that has begun is better finished. */
static void
write_document(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Writing *writing = data;
  g_autofree char *expected = g_steal_pointer(&writing->etag);

  if (!writing->guard || check_replaceable(writing->file, error))
    gw_save_to_file(writing->entries, writing->file, expected, &writing->etag, error);
}

static void
end_save(gpointer owner, gpointer data, const GError *error)
{
  GwDocumentFile *self = owner;
  Writing *writing = data;

  if (error == NULL) {
    g_autofree char *title = title_of(writing->file);

    set_origin(self, title, writing->file, writing->etag);
    self->saved_revision = writing->revision;
    /* Edits made during the save need a draft that knows the new origin. */
    gw_document_file_discard_draft(self);
    if (gw_document_file_is_modified(self))
      start_draft(self);
  }
  g_signal_emit(self, changed_signal, 0);
  g_signal_emit(self, save_ended_signal, 0, error);

  g_autoptr(GFile) next = g_steal_pointer(&self->next_target);
  if (next != NULL)
    gw_document_file_save(self, next, FALSE);
}

void
gw_document_file_save(GwDocumentFile *self, GFile *file, gboolean force)
{
  static const GwJobKind kind = {write_document, NULL, end_save, writing_free};
  gboolean own = self->origin.file != NULL && g_file_equal(file, self->origin.file);

  if (self->saving != NULL) {
    if (!own)
      g_set_object(&self->next_target, file);
    return;
  }
  gw_document_settle(self->document);

  Writing *writing = writing_new(self);
  writing->file = g_object_ref(file);
  writing->etag = own && !force ? g_strdup(self->origin.etag) : NULL;
  writing->guard = !own && !force;
  gw_job_start(&self->saving, &kind, writing, self);
}

gboolean
gw_document_file_is_saving(GwDocumentFile *self)
{
  return self->saving != NULL;
}
