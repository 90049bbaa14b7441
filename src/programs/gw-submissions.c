#include "gw-submissions.h"

#include "gw-error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

enum {
  MAX_SUBMISSIONS = 10000
};

/* A student may be called anything, so only a file is known by its ending. */
#define NO_SUBMISSION "^(\\..*|__MACOSX|__pycache__|node_modules)$"
#define NO_SOURCE                                                                                  \
  "^((in|out)put\\.txt|Thumbs\\.db|desktop\\.ini|.*~|"                                             \
  ".*\\.(in|out|ans|desc|gridwright|csv|md|h|hpp|o|obj|exe|class|pyc|sln|vcxproj.*))$"
#define TESTS_FOLDER "tests"

typedef struct {
  GPtrArray *found;
  GRegex *no_submission;
  GRegex *no_source;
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

static GPtrArray *
list_names(Search *search, const char *folder, GError **error)
{
  g_autoptr(GDir) listing = g_dir_open(folder, 0, error);

  if (listing == NULL || g_cancellable_set_error_if_cancelled(search->cancellable, error))
    return NULL;

  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  for (const char *name; (name = g_dir_read_name(listing)) != NULL;) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (!g_regex_match(search->no_submission, name, 0, NULL) &&
        (g_file_test(path, G_FILE_TEST_IS_DIR) ||
         (g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
          !g_regex_match(search->no_source, name, 0, NULL))))
      g_ptr_array_add(names, g_strdup(name));
  }
  g_ptr_array_sort(names, compare_names);
  return names;
}

static gboolean
add_submission(Search *search, const char *path, GError **error)
{
  g_ptr_array_add(search->found, g_strdup(path));
  if (search->found->len <= MAX_SUBMISSIONS)
    return TRUE;
  g_set_error(error, GW_ERROR, GW_ERROR_TOO_LARGE,
              _("There are more than %d files, which is the most that can be graded at once"),
              MAX_SUBMISSIONS);
  return FALSE;
}

/* A folder with no source is a student's if it stands in a class: in a folder that was asked for or
 * is all that such a folder holds, or beside several programs. Elsewhere it is what a compiler has
 * left. A link to a folder is not followed, since it could lead anywhere. */
static gboolean
add_folder(Search *search, const char *folder, gboolean is_class, GError **error)
{
  g_autoptr(GPtrArray) names = list_names(search, folder, error);
  g_autoptr(GArray) empty = g_array_new(FALSE, FALSE, sizeof(guint)); /* indexes of `found` */
  guint n_with_sources = 0;

  if (names == NULL)
    return FALSE;
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
    gboolean is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    guint index = search->found->len;

    if (!is_folder ? !add_submission(search, path, error)
                   : !g_file_test(path, G_FILE_TEST_IS_SYMLINK) &&
                         !add_folder(search, path, is_class && names->len == 1, error))
      return FALSE;
    if (search->found->len > index) {
      n_with_sources++;
    } else if (!g_str_equal(names->pdata[i], TESTS_FOLDER)) {
      g_array_append_val(empty, index);
      if (!add_submission(search, path, error))
        return FALSE;
    }
  }
  for (guint i = empty->len; !is_class && n_with_sources < 2 && i-- > 0;)
    g_ptr_array_remove_index(search->found, g_array_index(empty, guint, i));
  return TRUE;
}

static gboolean
add_path(Search *search, const char *path, gboolean is_alone, GError **error)
{
  guint n_before = search->found->len;
  GStatBuf status;

  if (g_stat(path, &status) != 0) {
    const char *cause = g_strerror(errno);
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, GW_ERROR, GW_ERROR_INPUT, "%s: %s", name, cause);
    return FALSE;
  }
  if (!S_ISDIR(status.st_mode))
    return add_submission(search, path, error);
  return add_folder(search, path, TRUE, error) &&
         (is_alone || search->found->len > n_before || add_submission(search, path, error));
}

/* A file may have been asked for by itself and with its folder. */
static GStrv
without_repeats(const GPtrArray *paths)
{
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GStrvBuilder) unique = g_strv_builder_new();

  for (guint i = 0; i < paths->len; i++)
    if (g_hash_table_add(seen, g_canonicalize_filename(paths->pdata[i], NULL)))
      g_strv_builder_add(unique, paths->pdata[i]);
  return g_strv_builder_end(unique);
}

GStrv
gw_submissions_find(const char *const *paths, GCancellable *cancellable, GError **error)
{
  g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GRegex) no_submission =
      g_regex_new(NO_SUBMISSION, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr(GRegex) no_source = g_regex_new(NO_SOURCE, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  Search search = {found, no_submission, no_source, cancellable};

  for (const char *const *path = paths; *path != NULL; path++)
    if (!add_path(&search, *path, paths[1] == NULL, error))
      return NULL;
  if (found->len == 0) {
    g_autofree char *name = g_filename_display_name(paths[0]);
    g_set_error(error, GW_ERROR, GW_ERROR_INPUT, _("There are no programs in “%s”"), name);
    return NULL;
  }
  return without_repeats(found);
}

gboolean
gw_submission_check(const char *path, GError **error)
{
  if (!g_file_test(path, G_FILE_TEST_IS_DIR))
    return TRUE;
  g_set_error_literal(error, GW_ERROR, GW_ERROR_INPUT,
                      g_file_test(path, G_FILE_TEST_IS_SYMLINK)
                          ? _("This is a link to a folder, and such links are not followed")
                          : _("The folder holds no source file"));
  return FALSE;
}
