#include "gw-draft.h"

#include "gw-save.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/file.h>

#define KEY_SUFFIX ".ini"
#define GROUP "Draft"

struct GwDraft {
  GwOrigin origin;
  GFile *document;
  char *key_path;
  int lock; /* the open key file, or -1 */
  atomic_bool discarded;
};

void
gw_origin_set(GwOrigin *origin, const char *title, GFile *file, const char *etag)
{
  GwOrigin copy = {g_strdup(title), file != NULL ? g_object_ref(file) : NULL, g_strdup(etag)};

  gw_origin_clear(origin);
  *origin = copy;
}

void
gw_origin_clear(GwOrigin *origin)
{
  g_clear_pointer(&origin->title, g_free);
  g_clear_object(&origin->file);
  g_clear_pointer(&origin->etag, g_free);
}

static char *
drafts_folder(void)
{
  return g_build_filename(g_get_user_data_dir(), "gridwright", "drafts", NULL);
}

static GwDraft *
draft_named(const char *name)
{
  GwDraft *draft = g_atomic_rc_box_new0(GwDraft);
  g_autofree char *folder = drafts_folder();
  g_autofree char *path = g_strconcat(folder, "/", name, GW_FORMAT_SUFFIX, NULL);

  draft->document = g_file_new_for_path(path);
  draft->key_path = g_strconcat(folder, "/", name, KEY_SUFFIX, NULL);
  draft->lock = -1;
  return draft;
}

GwDraft *
gw_draft_new(const GwOrigin *origin)
{
  g_autofree char *name = g_uuid_string_random();
  GwDraft *draft = draft_named(name);

  gw_origin_set(&draft->origin, origin->title, origin->file, origin->etag);
  return draft;
}

GwDraft *
gw_draft_ref(GwDraft *draft)
{
  return g_atomic_rc_box_acquire(draft);
}

static void
clear_draft(gpointer data)
{
  GwDraft *draft = data;

  if (draft->lock >= 0)
    g_close(draft->lock, NULL);
  gw_origin_clear(&draft->origin);
  g_object_unref(draft->document);
  g_free(draft->key_path);
}

void
gw_draft_unref(GwDraft *draft)
{
  g_atomic_rc_box_release_full(draft, clear_draft);
}

/* FALSE if another editor has the lock. A file system without locks counts as giving it. */
static gboolean
take_lock(GwDraft *draft)
{
  draft->lock = g_open(draft->key_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  return draft->lock < 0 || flock(draft->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

/* A lost or damaged key file costs only the title and the place. */
static void
read_origin(GwDraft *draft)
{
  g_autoptr(GKeyFile) keys = g_key_file_new();

  if (!g_key_file_load_from_file(keys, draft->key_path, G_KEY_FILE_NONE, NULL))
    return;

  g_autofree char *uri = g_key_file_get_string(keys, GROUP, "Uri", NULL);
  draft->origin.title = g_key_file_get_string(keys, GROUP, "Title", NULL);
  draft->origin.file = uri != NULL ? g_file_new_for_uri(uri) : NULL;
  draft->origin.etag = g_key_file_get_string(keys, GROUP, "Etag", NULL);
}

GPtrArray *
gw_draft_claim_abandoned(void)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func((GDestroyNotify)gw_draft_unref);
  g_autofree char *folder = drafts_folder();
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

  for (const char *file; dir != NULL && (file = g_dir_read_name(dir)) != NULL;) {
    if (file[0] == '.' || !g_str_has_suffix(file, GW_FORMAT_SUFFIX))
      continue;

    g_autofree char *name = g_strndup(file, strlen(file) - strlen(GW_FORMAT_SUFFIX));
    g_autoptr(GwDraft) draft = draft_named(name);
    if (take_lock(draft)) {
      read_origin(draft);
      g_ptr_array_add(drafts, g_steal_pointer(&draft));
    }
  }
  return drafts;
}

const GwOrigin *
gw_draft_origin(const GwDraft *draft)
{
  return &draft->origin;
}

GFile *
gw_draft_file(const GwDraft *draft)
{
  return draft->document;
}

static gboolean
write_origin(GwDraft *draft, GError **error)
{
  const GwOrigin *origin = &draft->origin;
  g_autoptr(GKeyFile) keys = g_key_file_new();
  g_autofree char *folder = drafts_folder();
  g_autofree char *uri = origin->file != NULL ? g_file_get_uri(origin->file) : NULL;

  if (origin->title != NULL)
    g_key_file_set_string(keys, GROUP, "Title", origin->title);
  if (uri != NULL)
    g_key_file_set_string(keys, GROUP, "Uri", uri);
  if (origin->etag != NULL)
    g_key_file_set_string(keys, GROUP, "Etag", origin->etag);

  /* If the folder cannot be made, saving into it says why. */
  g_mkdir_with_parents(folder, 0700);
  if (!g_key_file_save_to_file(keys, draft->key_path, error))
    return FALSE;
  take_lock(draft);
  return TRUE;
}

gboolean
gw_draft_write(GwDraft *draft, const GPtrArray *entries, GError **error)
{
  gboolean written = (draft->lock >= 0 || write_origin(draft, error)) &&
                     gw_save_to_file(entries, draft->document, NULL, NULL, error);

  if (draft->discarded)
    gw_draft_discard(draft);
  return written;
}

void
gw_draft_discard(GwDraft *draft)
{
  draft->discarded = TRUE;
  g_file_delete(draft->document, NULL, NULL);
  g_unlink(draft->key_path);
}
