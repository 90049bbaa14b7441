/* Puts a planned export on disk. The new set is written into a hidden folder beside the old one.
 * Only when it is whole do the two change places, by renames, which need no room and can be
 * undone. */
#include "gw-export.h"
#include "gw-files.h"
#include "gw-picture.h"

#include <errno.h>
#include <glib/gstdio.h>

enum {
  NEW_FOLDER_MODE = 0777,
};

/* Files of one set, all in one folder. */
typedef struct {
  char *folder;
  GPtrArray *names;
} FileSet;

static void
file_set_clear(FileSet *set)
{
  g_free(set->folder);
  g_ptr_array_unref(set->names);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FileSet, file_set_clear)

static FileSet
file_set_new(const char *parent, const char *folder)
{
  return (FileSet){g_build_filename(parent, folder, NULL), g_ptr_array_new_with_free_func(g_free)};
}

/* Each level's name on a line, and its note below. `first` is the index of the case's first level.
 */
static GBytes *
describe(const GwTestCase *test, guint first)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < test->entries->len; i++) {
    const GwEntry *entry = test->entries->pdata[i];
    g_autofree char *name = gw_entry_display_name(entry, first + i);
    g_autofree char *note = g_strchomp(g_strdup(entry->note));
    g_string_append_printf(text, "%s%s\n", i > 0 ? "\n" : "", name);
    if (*note != '\0')
      g_string_append_printf(text, "%s\n", note);
  }
  return g_string_free_to_bytes(text);
}

static GBytes *
make_part(const GwTestCase *test, GwPart part, guint first, GError **error)
{
  const GwEntry *entry = test->entries->pdata[0];

  switch (part) {
  case GW_PART_INPUT:
    return g_bytes_new_static(test->input->str, test->input->len);
  case GW_PART_ANSWER:
    return g_bytes_new_static(test->answer->str, test->answer->len);
  case GW_PART_DESCRIPTION:
    return describe(test, first);
  default:
    return gw_picture_of_scene(&(GwScene){.level = entry->level}, GW_PICTURE_PNG, error);
  }
}

static gboolean
write_part(const GwTestCase *test, GwPart part, guint first, const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = make_part(test, part, first, error);
  if (bytes == NULL)
    return FALSE;

  int failure = gw_file_create(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  return failure == 0 || gw_file_fail(error, path, failure);
}

static gboolean
write_set(const GwExportPlan *plan, GwLayout layout, FileSet *set, _Atomic guint *n_done,
          GCancellable *cancellable, GError **error)
{
  guint first = 0;

  for (guint i = 0; i < plan->cases->len; i++) {
    const GwTestCase *test = plan->cases->pdata[i];
    for (GwPart part = 0; part < gw_layout_n_parts(layout); part++) {
      char *name = gw_layout_name(layout, part, i, plan->cases->len);
      g_autofree char *path = g_build_filename(set->folder, name, NULL);
      g_ptr_array_add(set->names, name);
      if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
          !write_part(test, part, first, path, error))
        return FALSE;
    }
    first += test->entries->len;
    if (n_done != NULL)
      *n_done = i + 1;
  }
  return TRUE;
}

static gboolean
exists(const char *path)
{
  GStatBuf status;
  return g_lstat(path, &status) == 0;
}

/* Moves all files of one set into another, or as many as it can, but never onto a file. */
static gboolean
move_set(FileSet *from, FileSet *to, GError **error)
{
  while (from->names->len > 0) {
    guint last = from->names->len - 1;
    g_autofree char *source = g_build_filename(from->folder, from->names->pdata[last], NULL);
    g_autofree char *target = g_build_filename(to->folder, from->names->pdata[last], NULL);
    if (exists(target))
      return gw_file_fail(error, target, EEXIST);
    if (g_rename(source, target) != 0)
      return gw_file_fail(error, target, errno);
    g_ptr_array_add(to->names, g_ptr_array_steal_index(from->names, last));
  }
  return TRUE;
}

static void
delete_files(FileSet *set)
{
  for (guint i = 0; i < set->names->len; i++) {
    g_autofree char *path = g_build_filename(set->folder, set->names->pdata[i], NULL);
    g_unlink(path);
  }
  g_ptr_array_set_size(set->names, 0);
}

static gboolean
make_hidden_folder(FileSet *set, const FileSet *parent, GError **error)
{
  return g_mkdtemp(set->folder) != NULL || gw_file_fail(error, parent->folder, errno);
}

/* Puts the `fresh` files in the place of the `current` ones. */
static gboolean
swap_sets(FileSet *current, FileSet *fresh, GError **error)
{
  g_auto(FileSet) old = file_set_new(current->folder, ".gridwright-old-XXXXXX");
  g_auto(FileSet) placed = file_set_new(current->folder, NULL);
  if (!make_hidden_folder(&old, current, error))
    return FALSE;

  gboolean swapped = move_set(current, &old, error) && move_set(fresh, &placed, error);
  delete_files(swapped ? &old : &placed);
  /* Should even this fail, the old files are still in the hidden folder. */
  move_set(&old, current, NULL);
  g_rmdir(old.folder);
  return swapped;
}

/* Adds those that are still there: the user may have taken long to agree. */
static void
add_present(FileSet *set, const GPtrArray *names)
{
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = g_build_filename(set->folder, names->pdata[i], NULL);
    if (exists(path))
      g_ptr_array_add(set->names, g_strdup(names->pdata[i]));
  }
}

static gboolean
replace_set(const GwExportPlan *plan, GwLayout layout, FileSet *current, _Atomic guint *n_done,
            GCancellable *cancellable, GError **error)
{
  g_auto(FileSet) fresh = file_set_new(current->folder, ".gridwright-new-XXXXXX");
  if (!make_hidden_folder(&fresh, current, error))
    return FALSE;
  gboolean replaced = write_set(plan, layout, &fresh, n_done, cancellable, error) &&
                      swap_sets(current, &fresh, error);
  delete_files(&fresh);
  g_rmdir(fresh.folder);
  return replaced;
}

/* Makes a folder and its parents, and lists in `made` those that were not there, parents first. */
static gboolean
make_folders(const char *path, GPtrArray *made, GError **error)
{
  if (g_file_test(path, G_FILE_TEST_IS_DIR))
    return TRUE;

  g_autofree char *parent = g_path_get_dirname(path);
  if (!g_str_equal(parent, path) && !make_folders(parent, made, error))
    return FALSE;
  if (g_mkdir(path, NEW_FOLDER_MODE) != 0)
    return gw_file_fail(error, path, errno == EEXIST ? ENOTDIR : errno);
  g_ptr_array_add(made, g_strdup(path));
  return TRUE;
}

gboolean
gw_export_plan_write(const GwExportPlan *plan, GwLayout layout, GFile *folder,
                     const GwFolderChanges *changes, _Atomic guint *n_done,
                     GCancellable *cancellable, GError **error)
{
  const char *path = gw_file_writable_path(folder, error);
  if (path == NULL)
    return FALSE;

  g_auto(FileSet) current = file_set_new(path, gw_layout_subfolder(layout));
  g_autoptr(GPtrArray) made = g_ptr_array_new_with_free_func(g_free);
  add_present(&current, changes->replaced);
  add_present(&current, changes->removed);
  if (make_folders(current.folder, made, error) &&
      replace_set(plan, layout, &current, n_done, cancellable, error))
    return TRUE;

  for (guint i = made->len; i > 0; i--)
    g_rmdir(made->pdata[i - 1]);
  return FALSE;
}
