#include "gw-test-folder.h"

#include "gw-error.h"
#include "gw-load.h"

#include <glib/gi18n.h>

#define INPUT_SUFFIX ".in"
#define ATTRIBUTES G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE

typedef struct {
  GFile *top;
  GCancellable *cancellable;
  GHashTable *visited; /* the ids of folders, since links can lead in a circle */
  GPtrArray *tests;
  gsize n_bytes;
  gsize n_levels;
} Walk;

static void
free_file(gpointer data)
{
  GwStoredFile *file = data;

  g_free(file->name);
  g_bytes_unref(file->bytes);
  g_free(file);
}

static void
free_test(gpointer data)
{
  GwStoredTest *test = data;

  g_clear_pointer(&test->input, free_file);
  g_clear_pointer(&test->reading, gw_reading_free);
  g_ptr_array_unref(test->answers);
  g_free(test);
}

static GwStoredFile *
read_file(Walk *walk, GFile *file, GError **error)
{
  g_autoptr(GFileInputStream) stream = g_file_read(file, walk->cancellable, error);
  g_autoptr(GBytes) bytes =
      stream != NULL ? gw_read_stream(G_INPUT_STREAM(stream), walk->cancellable, error) : NULL;
  if (bytes == NULL)
    return NULL;

  walk->n_bytes += g_bytes_get_size(bytes);
  if (walk->n_bytes > GW_MAX_INPUT_BYTES) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_TOO_LARGE,
                        _("The tests together are over the limit of 64 MiB"));
    return NULL;
  }

  g_autofree char *path = g_file_get_relative_path(walk->top, file);
  GwStoredFile stored = {g_filename_display_name(path), g_steal_pointer(&bytes)};
  return g_memdup2(&stored, sizeof stored);
}

/* Adds to `found` the file that goes with an input, if it is there. */
static gboolean
read_companion(Walk *walk, GFile *input, const char *suffix, GPtrArray *found, GError **error)
{
  g_autoptr(GFile) folder = g_file_get_parent(input);
  g_autofree char *base = g_file_get_basename(input);
  char *dot = strrchr(base, '.');
  g_autofree char *cased = g_ascii_isupper(dot[1]) ? g_ascii_strup(suffix, -1) : g_strdup(suffix);
  g_autofree char *name = g_strdup_printf("%.*s%s", (int)(dot - base), base, cased);
  g_autoptr(GFile) file = g_file_get_child(folder, name);

  if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return TRUE;

  GwStoredFile *stored = read_file(walk, file, error);
  if (stored != NULL)
    g_ptr_array_add(found, stored);
  return stored != NULL;
}

static void
name_levels(GwStoredTest *test, const GwStoredFile *description)
{
  GPtrArray *entries = test->reading->entries;
  g_autofree char *note =
      description != NULL && entries->len == 1 ? gw_text_decode(description->bytes) : NULL;

  for (guint i = 0; i < entries->len; i++) {
    g_autoptr(GwEntry) entry = entries->pdata[i];
    g_autofree char *name = entries->len > 1 ? g_strdup_printf("%s (%u)", test->input->name, i + 1)
                                             : g_strdup(test->input->name);
    entries->pdata[i] = gw_entry_new(entry->level, name, note != NULL ? g_strchomp(note) : NULL);
  }
}

static gboolean
add_test(Walk *walk, GFile *input, GError **error)
{
  g_autoptr(GPtrArray) descriptions = g_ptr_array_new_with_free_func(free_file);
  GwStoredTest *test = g_new0(GwStoredTest, 1);

  g_ptr_array_add(walk->tests, test);
  test->answers = g_ptr_array_new_with_free_func(free_file);
  test->input = read_file(walk, input, error);
  if (test->input == NULL || !read_companion(walk, input, ".out", test->answers, error) ||
      !read_companion(walk, input, ".ans", test->answers, error) ||
      !read_companion(walk, input, ".desc", descriptions, error))
    return FALSE;

  test->reading = gw_load_bytes(test->input->bytes, NULL, walk->cancellable);
  walk->n_levels += test->reading->entries->len;
  if (walk->n_levels > GW_MAX_INPUT_LEVELS) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_TOO_LARGE,
                        _("The tests together are over the limit of 1,000,000 levels"));
    return FALSE;
  }
  name_levels(test, descriptions->len > 0 ? descriptions->pdata[0] : NULL);
  return !g_cancellable_set_error_if_cancelled(walk->cancellable, error);
}

static gboolean visit_folder(Walk *walk, GFile *folder, GError **error);

static gboolean
visit_child(Walk *walk, GFile *child, GFileInfo *info, GError **error)
{
  const char *name = g_file_info_get_name(info);
  g_autofree char *lower = g_ascii_strdown(name, -1);
  GFileType type = g_file_info_get_file_type(info);

  if (name[0] == '.')
    return TRUE;
  /* Newer problem packages keep inputs that are bad on purpose in data/invalid_input. */
  if (type == G_FILE_TYPE_DIRECTORY)
    return g_str_has_prefix(name, "invalid_") || visit_folder(walk, child, error);
  return type == G_FILE_TYPE_SPECIAL || !g_str_has_suffix(lower, INPUT_SUFFIX) ||
         add_test(walk, child, error);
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

/* Runs of digits compare as numbers, whatever the locale. */
static int
compare_tests(gconstpointer a, gconstpointer b)
{
  return strverscmp((*(GwStoredTest *const *)a)->input->name,
                    (*(GwStoredTest *const *)b)->input->name);
}

GPtrArray *
gw_test_folder_read(GFile *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GPtrArray) tests = g_ptr_array_new_with_free_func(free_test);

  if (!visit_folder(&(Walk){folder, cancellable, visited, tests}, folder, error))
    return NULL;
  if (tests->len == 0) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_INPUT,
                        _("The folder holds no tests: no file’s name ends in “.in”"));
    return NULL;
  }
  g_ptr_array_sort(tests, compare_tests);
  return g_steal_pointer(&tests);
}

GwReading *
gw_test_folder_gather(const GPtrArray *tests)
{
  GwReading *all = g_new0(GwReading, 1);

  all->entries = gw_entry_array_new();
  all->lines = g_array_new(FALSE, FALSE, sizeof(int));
  all->problems = g_ptr_array_new();
  for (guint i = 0; i < tests->len; i++) {
    const GwReading *reading = ((const GwStoredTest *)tests->pdata[i])->reading;
    for (guint j = 0; j < reading->entries->len; j++)
      g_ptr_array_add(all->entries, gw_entry_ref(reading->entries->pdata[j]));
    g_array_append_vals(all->lines, reading->lines->data, reading->lines->len);
    all->notations |= reading->notations;
  }
  return all;
}
