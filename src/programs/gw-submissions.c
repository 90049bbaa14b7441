#include "gw-submissions.h"

#include "gw-error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

enum {
  MAX_SUBMISSIONS = 10000
};

#define PASSED_OVER                                                                                \
  "^(\\..*|__MACOSX|__pycache__|node_modules|(in|out)put\\.txt|Thumbs\\.db|desktop\\.ini|.*~|"     \
  ".*\\.(in|out|ans|desc|gridwright|csv|md|h|hpp|o|obj|exe|class|pyc|sln|vcxproj.*))$"

typedef struct {
  GPtrArray *found;
  GHashTable *seen; /* absolute paths */
  GRegex *passed_over;
  GCancellable *cancellable;
} Search;

static int
compare_names(gconstpointer one, gconstpointer other)
{
  g_autofree char *name = g_filename_display_name(*(char *const *)one);
  g_autofree char *other_name = g_filename_display_name(*(char *const *)other);
  g_autofree char *key = g_utf8_collate_key_for_filename(name, -1);
  g_autofree char *other_key = g_utf8_collate_key_for_filename(other_name, -1);

  return strcmp(key, other_key);
}

static gboolean
add_file(Search *search, const char *path, GError **error)
{
  if (g_hash_table_add(search->seen, g_canonicalize_filename(path, NULL)))
    g_ptr_array_add(search->found, g_strdup(path));
  if (search->found->len <= MAX_SUBMISSIONS)
    return TRUE;
  g_set_error(error, GW_ERROR, GW_ERROR_TOO_LARGE,
              _("There are more than %d files, which is the most that can be graded at once"),
              MAX_SUBMISSIONS);
  return FALSE;
}

/* A link to a folder is not followed, since it could lead in a circle. */
static gboolean
add_folder(Search *search, const char *folder, GError **error)
{
  g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

  if (listing == NULL || g_cancellable_set_error_if_cancelled(search->cancellable, error))
    return FALSE;
  for (const char *name; (name = g_dir_read_name(listing)) != NULL;)
    if (!g_regex_match(search->passed_over, name, 0, NULL))
      g_ptr_array_add(names, g_strdup(name));
  g_ptr_array_sort(names, compare_names);

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
    gboolean is_folder =
        g_file_test(path, G_FILE_TEST_IS_DIR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK);
    if (is_folder ? !add_folder(search, path, error)
                  : g_file_test(path, G_FILE_TEST_IS_REGULAR) && !add_file(search, path, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
add_path(Search *search, const char *path, GError **error)
{
  GStatBuf status;

  if (g_stat(path, &status) == 0)
    return S_ISDIR(status.st_mode) ? add_folder(search, path, error)
                                   : add_file(search, path, error);

  const char *cause = g_strerror(errno);
  g_autofree char *name = g_filename_display_name(path);
  g_set_error(error, GW_ERROR, GW_ERROR_INPUT, "%s: %s", name, cause);
  return FALSE;
}

GStrv
gw_submissions_find(const char *const *paths, GCancellable *cancellable, GError **error)
{
  g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GRegex) passed_over = g_regex_new(PASSED_OVER, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  Search search = {found, seen, passed_over, cancellable};

  for (const char *const *path = paths; *path != NULL; path++)
    if (!add_path(&search, *path, error))
      return NULL;
  if (found->len == 0) {
    g_autofree char *name = g_filename_display_name(paths[0]);
    g_set_error(error, GW_ERROR, GW_ERROR_INPUT, _("There are no programs in “%s”"), name);
    return NULL;
  }
  g_ptr_array_add(found, NULL);
  return (GStrv)g_ptr_array_free(g_steal_pointer(&found), FALSE);
}
