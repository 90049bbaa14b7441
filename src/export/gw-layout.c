#include "gw-layout.h"

#include "gw-files.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

enum {
  MIN_WIDTH = 3,
  MAX_WIDTH = 9, /* its numbers fit a guint */
  MAX_NAMES_SHOWN = 8,
};

static const struct {
  const char *subfolder;
  const char *suffixes[GW_PART_PICTURE + 2]; /* for each part; ends with NULL */
} layouts[] = {
    [GW_LAYOUT_OJ] = {"", {".in", ".out"}},
    [GW_LAYOUT_ICPC] = {"data/secret", {".in", ".ans", ".desc", ".png"}},
};

guint
gw_layout_n_parts(GwLayout layout)
{
  return g_strv_length((GStrv)layouts[layout].suffixes);
}

const char *
gw_layout_subfolder(GwLayout layout)
{
  return layouts[layout].subfolder;
}

/* The tests from 1 to `count`. Their numbers are equally wide, so that the names sort as they do.
 */
typedef struct {
  GwLayout layout;
  int width;
  guint count;
} Numbering;

static Numbering
number_tests(GwLayout layout, guint count)
{
  return (Numbering){layout, MAX(MIN_WIDTH, g_snprintf(NULL, 0, "%u", count)), count};
}

static char *
name_part(Numbering set, GwPart part, guint index)
{
  return g_strdup_printf("%0*u%s", set.width, index + 1, layouts[set.layout].suffixes[part]);
}

char *
gw_layout_name(GwLayout layout, GwPart part, guint index, guint n_tests)
{
  g_assert(part < gw_layout_n_parts(layout) && index < n_tests);
  return name_part(number_tests(layout, n_tests), part, index);
}

char *
gw_layout_path(GwLayout layout, GwPart part, guint index, guint n_tests)
{
  g_autofree char *name = gw_layout_name(layout, part, index, n_tests);
  return g_build_filename(layouts[layout].subfolder, name, NULL);
}

static int
count_digits(const char *name)
{
  return (int)strspn(name, "0123456789");
}

static gboolean
set_has_name(Numbering set, const char *name)
{
  guint64 number = g_ascii_strtoull(name, NULL, 10);

  return count_digits(name) == set.width && number >= 1 && number <= set.count &&
         g_strv_contains(layouts[set.layout].suffixes, name + set.width);
}

/* Whether it could be a test's file in any layout. */
static gboolean
is_numbered(const char *name)
{
  int digits = count_digits(name);

  for (gsize i = 0; digits > 0 && i < G_N_ELEMENTS(layouts); i++)
    if (g_strv_contains(layouts[i].suffixes, name + digits))
      return TRUE;
  return FALSE;
}

static gboolean
folder_has_part(const char *folder, Numbering set, GwPart part, guint index)
{
  g_autofree char *name = name_part(set, part, index);
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

/* An export leaves one set behind, so of several runs at most one is its work: the narrowest, as
 * nearly all sets are. */
static Numbering
find_earlier_set(const char *folder, GwLayout layout)
{
  Numbering set = {layout, MIN_WIDTH, 0};

  for (; set.width <= MAX_WIDTH; set.width++) {
    while (folder_has_part(folder, set, GW_PART_INPUT, set.count) &&
           folder_has_part(folder, set, GW_PART_ANSWER, set.count) &&
           number_tests(layout, set.count + 1).width <= set.width)
      set.count++;
    if (set.count > 0)
      break;
  }
  return set;
}

static int
compare_names(gconstpointer a, gconstpointer b)
{
  const char *first = *(char *const *)a;
  const char *second = *(char *const *)b;
  int longer = count_digits(first) - count_digits(second);

  return longer != 0 ? longer : strcmp(first, second);
}

static gboolean
sort_files(GwFolderChanges *changes, const char *folder, Numbering fresh, GError **error)
{
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  if (dir == NULL)
    return gw_file_fail(error, folder, EACCES);

  Numbering earlier = find_earlier_set(folder, fresh.layout);
  for (const char *name; (name = g_dir_read_name(dir)) != NULL;) {
    if (!is_numbered(name))
      continue;
    g_autofree char *path = g_build_filename(folder, name, NULL);
    gboolean is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    if (set_has_name(fresh, name)) {
      if (is_folder)
        return gw_file_fail(error, path, EISDIR);
      g_ptr_array_add(changes->replaced, g_strdup(name));
    } else if (!is_folder) {
      g_ptr_array_add(set_has_name(earlier, name) ? changes->removed : changes->kept,
                      g_strdup(name));
    }
  }
  g_ptr_array_sort(changes->replaced, compare_names);
  g_ptr_array_sort(changes->removed, compare_names);
  g_ptr_array_sort(changes->kept, compare_names);
  return TRUE;
}

GwFolderChanges *
gw_folder_changes_find(GFile *folder, GwLayout layout, guint n_tests, GError **error)
{
  const char *top = gw_file_writable_path(folder, error);
  if (top == NULL)
    return NULL;

  g_autofree char *path = g_build_filename(top, layouts[layout].subfolder, NULL);
  g_autoptr(GwFolderChanges) changes = g_new(GwFolderChanges, 1);
  *changes = (GwFolderChanges){g_ptr_array_new_with_free_func(g_free),
                               g_ptr_array_new_with_free_func(g_free),
                               g_ptr_array_new_with_free_func(g_free)};
  if (g_file_test(path, G_FILE_TEST_IS_DIR) &&
      !sort_files(changes, path, number_tests(layout, n_tests), error))
    return NULL;
  return g_steal_pointer(&changes);
}

void
gw_folder_changes_free(GwFolderChanges *changes)
{
  g_ptr_array_unref(changes->replaced);
  g_ptr_array_unref(changes->removed);
  g_ptr_array_unref(changes->kept);
  g_free(changes);
}

gboolean
gw_folder_changes_lose_files(const GwFolderChanges *changes)
{
  return changes->replaced->len > 0 || changes->removed->len > 0;
}

/* Of many names, the first few and the last. */
static void
append_names(GString *text, const GPtrArray *names, const char *format)
{
  if (names->len == 0)
    return;

  g_autoptr(GString) list = g_string_new(NULL);
  gboolean is_cut = names->len > MAX_NAMES_SHOWN;
  for (guint i = 0; i < (is_cut ? MAX_NAMES_SHOWN / 2 : names->len - 1); i++)
    g_string_append_printf(list, "%s, ", (const char *)names->pdata[i]);
  g_string_append_printf(list, "%s%s", is_cut ? "…, " : "",
                         (const char *)names->pdata[names->len - 1]);

  if (text->len > 0)
    g_string_append_c(text, '\n');
  g_string_append_printf(text, format, names->len, list->str);
}

char *
gw_folder_changes_describe(const GwFolderChanges *changes, gboolean done)
{
  GString *text = g_string_new(NULL);
  guint n = changes->replaced->len;

  append_names(text, changes->replaced,
               done ? ngettext("Replaced %1$u file: %2$s", "Replaced %1$u files: %2$s", n)
                    : ngettext("%1$u file to replace: %2$s", "%1$u files to replace: %2$s", n));
  n = changes->removed->len;
  append_names(text, changes->removed,
               done ? ngettext("Removed %1$u file of the earlier set: %2$s",
                               "Removed %1$u files of the earlier set: %2$s", n)
                    : ngettext("%1$u file of the earlier set to remove: %2$s",
                               "%1$u files of the earlier set to remove: %2$s", n));
  append_names(text, changes->kept,
               ngettext("%1$u other numbered file stays: %2$s",
                        "%1$u other numbered files stay: %2$s", changes->kept->len));
  return g_string_free(text, FALSE);
}
