/* The new files are written into a hidden folder beside the old ones. Only when they are all there
 * do the two sets change places, by renames, which need no room and can be undone. */
#include "gw-bundle-write.h"
#include "gw-files.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

enum {
  NEW_FOLDER_MODE = 0777,
};

/* Files below one folder, and the folders that were made to hold them. */
typedef struct {
  char *folder;
  GPtrArray *paths; /* relative */
  GPtrArray *made;  /* parents first */
} FileSet;

/* Removes those of its folders that are empty. */
static void
file_set_clear(FileSet *set)
{
  for (guint i = set->made->len; i > 0; i--)
    g_rmdir(set->made->pdata[i - 1]);
  g_free(set->folder);
  g_ptr_array_unref(set->paths);
  g_ptr_array_unref(set->made);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FileSet, file_set_clear)

static FileSet
file_set_new(const char *parent, const char *folder)
{
  return (FileSet){g_build_filename(parent, folder, NULL), g_ptr_array_new_with_free_func(g_free),
                   g_ptr_array_new_with_free_func(g_free)};
}

static gboolean
make_folders(FileSet *set, const char *path, GError **error)
{
  if (g_file_test(path, G_FILE_TEST_IS_DIR))
    return TRUE;

  g_autofree char *parent = g_path_get_dirname(path);
  if (!g_str_equal(parent, path) && !make_folders(set, parent, error))
    return FALSE;
  if (g_mkdir(path, NEW_FOLDER_MODE) != 0)
    return gw_file_fail(error, path, errno == EEXIST ? ENOTDIR : errno);
  g_ptr_array_add(set->made, g_strdup(path));
  return TRUE;
}

/* The full path for a file of the set, once its folder is there. */
static char *
make_room(FileSet *set, const char *relative, GError **error)
{
  g_autofree char *path = g_build_filename(set->folder, relative, NULL);
  g_autofree char *parent = g_path_get_dirname(path);

  return make_folders(set, parent, error) ? g_steal_pointer(&path) : NULL;
}

static gboolean
make_hidden_folder(FileSet *set, const FileSet *parent, GError **error)
{
  if (g_mkdtemp(set->folder) == NULL)
    return gw_file_fail(error, parent->folder, errno);
  g_ptr_array_add(set->made, g_strdup(set->folder));
  return TRUE;
}

static gboolean
write_file(const GwBundle *bundle, guint index, FileSet *set, GError **error)
{
  char *relative = gw_bundle_path(bundle, index);
  g_ptr_array_add(set->paths, relative);

  g_autofree char *path = make_room(set, relative, error);
  g_autoptr(GBytes) bytes = path != NULL ? gw_bundle_read(bundle, index, error) : NULL;
  if (bytes == NULL)
    return FALSE;

  int failure = gw_file_create(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  if (failure != 0)
    return gw_file_fail(error, path, failure);
  gw_file_mark_exported(path, bytes);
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
  while (from->paths->len > 0) {
    guint last = from->paths->len - 1;
    g_autofree char *source = g_build_filename(from->folder, from->paths->pdata[last], NULL);
    g_autofree char *target = make_room(to, from->paths->pdata[last], error);
    if (target == NULL)
      return FALSE;
    if (exists(target))
      return gw_file_fail(error, target, EEXIST);
    if (g_rename(source, target) != 0)
      return gw_file_fail(error, target, errno);
    g_ptr_array_add(to->paths, g_ptr_array_steal_index(from->paths, last));
  }
  return TRUE;
}

static void
delete_files(FileSet *set)
{
  for (guint i = 0; i < set->paths->len; i++) {
    g_autofree char *path = g_build_filename(set->folder, set->paths->pdata[i], NULL);
    g_unlink(path);
  }
  g_ptr_array_set_size(set->paths, 0);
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
  return swapped;
}

/* Adds those that are still there: the user may have taken long to agree. */
static void
add_present(FileSet *set, const GPtrArray *paths)
{
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *path = g_build_filename(set->folder, paths->pdata[i], NULL);
    if (exists(path))
      g_ptr_array_add(set->paths, g_strdup(paths->pdata[i]));
  }
}

/* A judge would take an empty folder of a checker for a checker. */
static void
remove_emptied_folders(const char *top, const char *relative)
{
  g_autofree char *parent = g_path_get_dirname(relative);
  g_autofree char *path = g_build_filename(top, parent, NULL);

  if (!g_str_equal(parent, ".") && g_rmdir(path) == 0)
    remove_emptied_folders(top, parent);
}

static gboolean
replace_set(const GwBundle *bundle, FileSet *current, GwProgress *progress,
            GCancellable *cancellable, GError **error)
{
  g_auto(FileSet) fresh = file_set_new(current->folder, ".gridwright-new-XXXXXX");
  gboolean going = make_hidden_folder(&fresh, current, error);

  for (guint i = 0, n_files = gw_bundle_n_files(bundle); going && i < n_files; i++) {
    gw_progress_report(progress, (double)i / n_files, "%s", _("Writing the files…"));
    going = !g_cancellable_set_error_if_cancelled(cancellable, error) &&
            write_file(bundle, i, &fresh, error);
  }
  going = going && swap_sets(current, &fresh, error);
  delete_files(&fresh);
  return going;
}

gboolean
gw_bundle_write_folder(const GwBundle *bundle, GFile *folder, const GwFolderChanges *changes,
                       GwProgress *progress, GCancellable *cancellable, GError **error)
{
  const char *top = gw_file_writable_path(folder, error);
  if (top == NULL)
    return FALSE;

  g_auto(FileSet) current = file_set_new(top, NULL);
  add_present(&current, changes->replaced);
  add_present(&current, changes->removed);
  if (!make_folders(&current, top, error) ||
      !replace_set(bundle, &current, progress, cancellable, error))
    return FALSE;

  for (guint i = 0; i < changes->removed->len; i++)
    remove_emptied_folders(top, changes->removed->pdata[i]);
  return TRUE;
}
