/* Puts a planned export on disk. The new set is written into a hidden folder beside the old one.
 * Only when it is whole do the two change places, by renames, which need no room and can be
 * undone. */
#include "gw-export.h"
#include "gw-files.h"
#include "gw-picture.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

enum {
  MIN_DIGITS = 3,
  NEW_FOLDER_MODE = 0777,
};

typedef enum {
  PART_INPUT,
  PART_ANSWER,
  PART_DESCRIPTION,
  PART_PICTURE, /* of the first level */
  N_PARTS,
} Part;

typedef struct {
  const char *folder;
  const char *suffixes[N_PARTS + 1]; /* ends with NULL */
} Layout;

static const Layout layouts[] = {
    [GW_LAYOUT_OJ] = {"", {".in", ".out"}},
    [GW_LAYOUT_ICPC] = {"data/secret", {".in", ".ans", ".desc", ".png"}},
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

/* All names of a set are equally long, so that they sort as their numbers do. */
static char *
part_name(const Layout *layout, Part part, guint index, guint n_cases)
{
  int digits = MAX(MIN_DIGITS, g_snprintf(NULL, 0, "%u", n_cases));
  return g_strdup_printf("%0*u%s", digits, index + 1, layout->suffixes[part]);
}

static char *
part_path(const Layout *layout, Part part, guint index, guint n_cases)
{
  g_autofree char *name = part_name(layout, part, index, n_cases);
  return g_build_filename(layout->folder, name, NULL);
}

char *
gw_export_input_name(GwLayout layout, guint index, guint n_cases)
{
  return part_path(&layouts[layout], PART_INPUT, index, n_cases);
}

char *
gw_export_answer_name(GwLayout layout, guint index, guint n_cases)
{
  return part_path(&layouts[layout], PART_ANSWER, index, n_cases);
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
make_part(const GwTestCase *test, Part part, guint first, GError **error)
{
  const GwEntry *entry = test->entries->pdata[0];

  switch (part) {
  case PART_INPUT:
    return g_bytes_new_static(test->input->str, test->input->len);
  case PART_ANSWER:
    return g_bytes_new_static(test->answer->str, test->answer->len);
  case PART_DESCRIPTION:
    return describe(test, first);
  default:
    return gw_picture_of_scene(&(GwScene){.level = entry->level}, GW_PICTURE_PNG, error);
  }
}

static gboolean
write_part(const GwTestCase *test, Part part, guint first, const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = make_part(test, part, first, error);
  if (bytes == NULL)
    return FALSE;

  int failure = gw_file_create(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  return failure == 0 || gw_file_fail(error, path, failure);
}

static gboolean
write_set(const GwExportPlan *plan, const Layout *layout, FileSet *set, _Atomic guint *n_done,
          GCancellable *cancellable, GError **error)
{
  guint first = 0;

  for (guint i = 0; i < plan->cases->len; i++) {
    const GwTestCase *test = plan->cases->pdata[i];
    for (Part part = 0; layout->suffixes[part] != NULL; part++) {
      char *name = part_name(layout, part, i, plan->cases->len);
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

/* Lists the files that an earlier export in this layout could have written. */
static gboolean
list_set(const Layout *layout, FileSet *set, GError **error)
{
  g_autoptr(GDir) dir = g_dir_open(set->folder, 0, NULL);
  if (dir == NULL)
    return gw_file_fail(error, set->folder, EACCES);

  for (const char *name; (name = g_dir_read_name(dir)) != NULL;) {
    gsize digits = strspn(name, "0123456789");
    if (digits < MIN_DIGITS || !g_strv_contains(layout->suffixes, name + digits))
      continue;
    g_autofree char *path = g_build_filename(set->folder, name, NULL);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
      return gw_file_fail(error, path, EISDIR);
    g_ptr_array_add(set->names, g_strdup(name));
  }
  return TRUE;
}

/* Moves all files of one set into another, or as many as it can. */
static gboolean
move_set(FileSet *from, FileSet *to, GError **error)
{
  while (from->names->len > 0) {
    guint last = from->names->len - 1;
    g_autofree char *source = g_build_filename(from->folder, from->names->pdata[last], NULL);
    g_autofree char *target = g_build_filename(to->folder, from->names->pdata[last], NULL);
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

static gboolean
replace_set(const GwExportPlan *plan, const Layout *layout, FileSet *current, gboolean overwrite,
            _Atomic guint *n_done, GCancellable *cancellable, GError **error)
{
  if (!list_set(layout, current, error))
    return FALSE;
  if (current->names->len > 0 && !overwrite) {
    g_autofree char *name = g_filename_display_name(current->folder);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS, _("“%s” already holds test files"), name);
    return FALSE;
  }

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
gw_export_plan_write(const GwExportPlan *plan, GwLayout layout, GFile *folder, gboolean overwrite,
                     _Atomic guint *n_done, GCancellable *cancellable, GError **error)
{
  const char *path = gw_file_writable_path(folder, error);
  if (path == NULL)
    return FALSE;

  g_auto(FileSet) current = file_set_new(path, layouts[layout].folder);
  g_autoptr(GPtrArray) made = g_ptr_array_new_with_free_func(g_free);
  if (make_folders(current.folder, made, error) &&
      replace_set(plan, &layouts[layout], &current, overwrite, n_done, cancellable, error))
    return TRUE;

  for (guint i = made->len; i > 0; i--)
    g_rmdir(made->pdata[i - 1]);
  return FALSE;
}
