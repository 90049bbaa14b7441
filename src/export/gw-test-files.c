#include "gw-test-files.h"

#include "gw-error.h"
#include "gw-text.h"

#include <glib/gi18n.h>

#define ATTRIBUTES G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE

typedef struct {
  GFile *top;
  GCancellable *cancellable;
  GHashTable *visited; /* the ids of folders, since links can lead in a circle */
  GPtrArray *files;
} Walk;

static void
free_file(gpointer data)
{
  GwListedFile *file = data;

  g_free(file->name);
  g_clear_object(&file->file);
  g_clear_pointer(&file->bytes, g_bytes_unref);
  g_free(file);
}

static void
add_file(GPtrArray *files, GwListedFile file)
{
  g_ptr_array_add(files, g_memdup2(&file, sizeof file));
}

/* Runs of digits compare as numbers, whatever the locale. */
static int
compare_files(gconstpointer a, gconstpointer b)
{
  return strverscmp((*(GwListedFile *const *)a)->name, (*(GwListedFile *const *)b)->name);
}

/* Newer problem packages keep inputs that are bad on purpose in data/invalid_input. */
static gboolean
is_skipped(const char *name, gboolean is_folder)
{
  return (name[0] == '.' && name[strspn(name, ".")] != '\0') ||
         (is_folder && g_str_has_prefix(name, "invalid_"));
}

static gboolean visit_folder(Walk *walk, GFile *folder, GError **error);

static gboolean
visit_child(Walk *walk, GFile *child, GFileInfo *info, GError **error)
{
  GFileType type = g_file_info_get_file_type(info);

  if (type == G_FILE_TYPE_SPECIAL ||
      is_skipped(g_file_info_get_name(info), type == G_FILE_TYPE_DIRECTORY))
    return TRUE;
  if (type == G_FILE_TYPE_DIRECTORY)
    return visit_folder(walk, child, error);
  if (walk->files->len == GW_MAX_INPUT_FILES) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_TOO_LARGE,
                        _("The input is over the limit of 1,000,000 files"));
    return FALSE;
  }

  g_autofree char *path = g_file_get_relative_path(walk->top, child);
  add_file(walk->files, (GwListedFile){gw_stored_name(path), g_object_ref(child)});
  return TRUE;
}

static gboolean
visit_folder(Walk *walk, GFile *folder, GError **error)
{
  g_autoptr(GFileInfo) own = g_file_query_info(folder, G_FILE_ATTRIBUTE_ID_FILE,
                                               G_FILE_QUERY_INFO_NONE, walk->cancellable, error);
  if (own == NULL)
    return FALSE;

  const char *id = g_file_info_get_attribute_string(own, G_FILE_ATTRIBUTE_ID_FILE);
  if (id != NULL && !g_hash_table_add(walk->visited, g_strdup(id)))
    return TRUE;

  g_autoptr(GFileEnumerator) children = g_file_enumerate_children(
      folder, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, walk->cancellable, error);
  GFileInfo *info;
  GFile *child;
  while (children != NULL &&
         g_file_enumerator_iterate(children, &info, &child, walk->cancellable, error)) {
    if (info == NULL)
      return TRUE;
    if (!visit_child(walk, child, info, error))
      break;
  }
  return FALSE;
}

GPtrArray *
gw_test_files_list_folder(GFile *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(free_file);

  if (!visit_folder(&(Walk){folder, cancellable, visited, files}, folder, error))
    return NULL;
  g_ptr_array_sort(files, compare_files);
  return g_steal_pointer(&files);
}

GPtrArray *
gw_test_files_list_zip(GBytes *zip, GCancellable *cancellable, GError **error)
{
  g_autoptr(GPtrArray) unpacked = gw_zip_read(zip, cancellable, error);
  if (unpacked == NULL)
    return NULL;

  GPtrArray *files = g_ptr_array_new_with_free_func(free_file);
  for (guint i = 0; i < unpacked->len; i++) {
    const GwStoredFile *file = unpacked->pdata[i];
    g_auto(GStrv) steps = g_strsplit(file->name, "/", -1);
    GStrv step = steps;
    while (*step != NULL && !is_skipped(*step, step[1] != NULL))
      step++;
    if (*step == NULL)
      add_file(files, (GwListedFile){g_strdup(file->name), NULL, g_bytes_ref(file->bytes)});
  }
  g_ptr_array_sort(files, compare_files);
  return files;
}

GBytes *
gw_listed_file_read(const GwListedFile *file, gsize most, GCancellable *cancellable, GError **error)
{
  if (file->file == NULL)
    return g_bytes_new_from_bytes(file->bytes, 0, MIN(most, g_bytes_get_size(file->bytes)));

  g_autoptr(GInputStream) stream = G_INPUT_STREAM(g_file_read(file->file, cancellable, error));
  if (stream == NULL)
    return NULL;
  return most == G_MAXSIZE ? gw_read_stream(stream, cancellable, error)
                           : g_input_stream_read_bytes(stream, most, cancellable, error);
}
