#include "gw-folder-changes.h"

#include "gw-files.h"
#include "gw-registry.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

/* An extended attribute, since some judges allow no other file beside the tests. Where it is lost
 * or cannot be set, a file passes for edited, and is only named more fully than it need be. */
#define MARK "xattr::gridwright.sha256"

enum {
  MAX_WIDTH = 9, /* its numbers fit a guint */
  MAX_PATHS_SHOWN = 8,
};

typedef struct {
  const char *top;
  const GwBundle *bundle;
  GHashTable *sorted; /* the paths that are replaced or removed */
  GwFolderChanges *changes;
} Survey;

void
gw_file_mark_exported(const char *path, GBytes *contents)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autofree char *sum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, contents);

  g_file_set_attribute_string(file, MARK, sum, G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

/* `index` is that of the file which replaces it, or -1. */
static gboolean
is_edited(const Survey *survey, const char *path, int index)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GMappedFile) mapped =
      g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
  if (mapped == NULL)
    return TRUE;

  g_autoptr(GBytes) contents = g_mapped_file_get_bytes(mapped);
  g_autoptr(GFileInfo) info = g_file_query_info(file, MARK, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autofree char *sum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, contents);
  if (info != NULL && g_strcmp0(g_file_info_get_attribute_string(info, MARK), sum) == 0)
    return FALSE;

  g_autoptr(GBytes) fresh = index >= 0 ? gw_bundle_read(survey->bundle, index, NULL) : NULL;
  return fresh == NULL || !g_bytes_equal(contents, fresh);
}

static gboolean
has_file(const Survey *survey, const char *relative, GFileTest test)
{
  g_autofree char *path = g_build_filename(survey->top, relative, NULL);
  return g_file_test(path, test);
}

/* Lists the file as replaced by the one at `index`, or for -1 as removed, if it is there. */
static void
add_lost(Survey *survey, const char *relative, int index)
{
  g_autofree char *path = g_build_filename(survey->top, relative, NULL);
  GStatBuf status;

  if (g_lstat(path, &status) != 0 || g_file_test(path, G_FILE_TEST_IS_DIR) ||
      !g_hash_table_add(survey->sorted, g_strdup(relative)))
    return;
  g_ptr_array_add(index >= 0 ? survey->changes->replaced : survey->changes->removed,
                  g_strdup(relative));
  if (is_edited(survey, path, index))
    g_ptr_array_add(survey->changes->edited, g_strdup(relative));
}

static gboolean
has_test(const Survey *survey, guint index, int width)
{
  const GwLayout *layout = gw_bundle_layout(survey->bundle);
  g_autofree char *input = gw_layout_path(layout, GW_PART_INPUT, index, width);
  g_autofree char *answer = gw_layout_path(layout, GW_PART_ANSWER, index, width);

  return gw_layout_width(layout, index + 1) <= width &&
         has_file(survey, input, G_FILE_TEST_IS_REGULAR) &&
         has_file(survey, answer, G_FILE_TEST_IS_REGULAR);
}

/* An export leaves one set behind, so of several runs at most one is its work: the narrowest, as
 * nearly all sets are. */
static void
add_earlier_set(Survey *survey)
{
  const GwLayout *layout = gw_bundle_layout(survey->bundle);
  g_autoptr(GPtrArray) reserved = gw_bundle_list_reserved(layout);
  int width = gw_layout_width(layout, 1);

  while (width > 0 && width < MAX_WIDTH && !has_test(survey, 0, width))
    width++;
  for (guint index = 0; has_test(survey, index, width); index++) {
    for (GwPart part = 0; part < gw_layout_n_parts(layout); part++) {
      g_autofree char *relative = gw_layout_path(layout, part, index, width);
      add_lost(survey, relative, -1);
    }
  }
  for (guint i = 0; i < reserved->len; i++)
    add_lost(survey, reserved->pdata[i], -1);
}

/* Whether the file is, to the byte, that judge's checker. It tells where the mark has been lost. */
static gboolean
is_checker_of(const char *path, const GwJudge *judge, const GwLayoutFile *checker)
{
  g_autofree char *text = NULL;
  gsize length;

  if (judge->accepts == NULL || !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
      !g_file_get_contents(path, &text, &length, NULL))
    return FALSE;

  g_autofree char *program = gw_package_program(judge, checker->source, gw_package_limits(judge));
  return length == strlen(program) && g_str_equal(text, program);
}

static gboolean
is_exported_checker(const Survey *survey, const GwLayoutFile *checker)
{
  g_autofree char *path = g_build_filename(survey->top, checker->path, NULL);

  for (const GwPuzzle *const *puzzle = gw_registry_puzzles(); *puzzle != NULL; puzzle++)
    for (const GwJudge *const *judge = (*puzzle)->judges; *judge != NULL; judge++)
      if (is_checker_of(path, *judge, checker))
        return TRUE;
  return !is_edited(survey, path, -1);
}

/* Another judge's checker would reject the new answers, and so would the program that the user has
 * built beside it. */
static void
add_old_checker(Survey *survey)
{
  const GwLayoutFile *checker = gw_layout_checker(gw_bundle_layout(survey->bundle));
  g_autofree char *path = g_build_filename(survey->top, checker->path, NULL);
  g_autofree char *built = g_strndup(checker->path, strlen(checker->path) - strlen(".c"));

  if (has_file(survey, built, G_FILE_TEST_IS_REGULAR) &&
      !is_checker_of(path, gw_bundle_judge(survey->bundle), checker))
    g_ptr_array_add(survey->changes->stale, g_steal_pointer(&built));
  if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
      g_hash_table_contains(survey->sorted, checker->path))
    return;
  g_ptr_array_add(is_exported_checker(survey, checker) ? survey->changes->removed
                                                       : survey->changes->stale,
                  g_strdup(checker->path));
}

static gboolean
add_kept(Survey *survey, GError **error)
{
  const char *subfolder = gw_bundle_layout(survey->bundle)->subfolder;
  g_autofree char *folder = g_build_filename(survey->top, subfolder, NULL);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

  if (dir == NULL)
    return !g_file_test(folder, G_FILE_TEST_IS_DIR) || gw_file_fail(error, folder, EACCES);
  for (const char *name; (name = g_dir_read_name(dir)) != NULL;) {
    g_autofree char *relative = g_build_filename(subfolder, name, NULL);
    if (gw_name_is_numbered(name) && !g_hash_table_contains(survey->sorted, relative) &&
        !has_file(survey, relative, G_FILE_TEST_IS_DIR))
      g_ptr_array_add(survey->changes->kept, g_steal_pointer(&relative));
  }
  return TRUE;
}

static int
compare_paths(gconstpointer a, gconstpointer b)
{
  return strverscmp(*(char *const *)a, *(char *const *)b);
}

GwFolderChanges *
gw_folder_changes_find(GFile *folder, const GwBundle *bundle, GCancellable *cancellable,
                       GError **error)
{
  g_autoptr(GHashTable) sorted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GwFolderChanges) changes = g_new(GwFolderChanges, 1);
  GPtrArray **lists[] = {&changes->replaced, &changes->removed, &changes->edited, &changes->kept,
                         &changes->stale};
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
    *lists[i] = g_ptr_array_new_with_free_func(g_free);

  Survey survey = {gw_file_writable_path(folder, error), bundle, sorted, changes};
  if (survey.top == NULL)
    return NULL;

  for (guint i = 0; i < gw_bundle_n_files(bundle); i++) {
    g_autofree char *relative = gw_bundle_path(bundle, i);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return NULL;
    if (has_file(&survey, relative, G_FILE_TEST_IS_DIR)) {
      gw_file_fail(error, relative, EISDIR);
      return NULL;
    }
    add_lost(&survey, relative, (int)i);
  }
  add_earlier_set(&survey);
  add_old_checker(&survey);
  if (!add_kept(&survey, error))
    return NULL;

  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
    g_ptr_array_sort(*lists[i], compare_paths);
  return g_steal_pointer(&changes);
}

void
gw_folder_changes_free(GwFolderChanges *changes)
{
  g_ptr_array_unref(changes->replaced);
  g_ptr_array_unref(changes->removed);
  g_ptr_array_unref(changes->edited);
  g_ptr_array_unref(changes->kept);
  g_ptr_array_unref(changes->stale);
  g_free(changes);
}

gboolean
gw_folder_changes_lose_files(const GwFolderChanges *changes)
{
  return changes->replaced->len > 0 || changes->removed->len > 0;
}

/* Of more than `most` paths, the first few and the last. */
static void
append_paths(GString *text, const GPtrArray *paths, guint most, const char *format)
{
  if (paths->len == 0)
    return;

  g_autoptr(GString) list = g_string_new(NULL);
  gboolean is_cut = paths->len > most;
  for (guint i = 0; i < (is_cut ? most / 2 : paths->len - 1); i++)
    g_string_append_printf(list, "%s, ", (const char *)paths->pdata[i]);
  g_string_append_printf(list, "%s%s", is_cut ? "…, " : "",
                         (const char *)paths->pdata[paths->len - 1]);

  if (text->len > 0)
    g_string_append_c(text, '\n');
  g_string_append_printf(text, format, paths->len, list->str);
}

char *
gw_folder_changes_describe(const GwFolderChanges *changes, gboolean done)
{
  GString *text = g_string_new(NULL);
  guint n = changes->replaced->len;

  append_paths(text, changes->replaced, MAX_PATHS_SHOWN,
               done ? ngettext("Replaced %1$u file: %2$s", "Replaced %1$u files: %2$s", n)
                    : ngettext("%1$u file to replace: %2$s", "%1$u files to replace: %2$s", n));
  n = changes->removed->len;
  append_paths(text, changes->removed, MAX_PATHS_SHOWN,
               done ? ngettext("Removed %1$u file of the earlier set: %2$s",
                               "Removed %1$u files of the earlier set: %2$s", n)
                    : ngettext("%1$u file of the earlier set to remove: %2$s",
                               "%1$u files of the earlier set to remove: %2$s", n));
  n = changes->edited->len;
  append_paths(text, changes->edited, G_MAXUINT,
               done ? ngettext("%1$u of them had been edited or made elsewhere: %2$s",
                               "%1$u of them had been edited or made elsewhere: %2$s", n)
                    : ngettext("%1$u of them has been edited or made elsewhere: %2$s",
                               "%1$u of them have been edited or made elsewhere: %2$s", n));
  append_paths(text, changes->kept, MAX_PATHS_SHOWN,
               ngettext("%1$u other numbered file stays: %2$s",
                        "%1$u other numbered files stay: %2$s", changes->kept->len));
  append_paths(
      text, changes->stale, MAX_PATHS_SHOWN,
      ngettext("%1$u file of an earlier checker stays, and may reject the new answers: %2$s",
               "%1$u files of an earlier checker stay, and may reject the new answers: %2$s",
               changes->stale->len));
  return g_string_free(text, FALSE);
}
