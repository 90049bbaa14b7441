#include "gw-picture-set.h"

#include "gw-file-kind.h"
#include "gw-files.h"
#include "gw-public-name.h"

#include <errno.h>
#include <glib/gi18n.h>

enum {
  LONGEST_STEM = 80, /* in bytes */
  NEW_FOLDER_MODE = 0777,
};

/* Only letters and digits, which any system takes, with a hyphen before each word. */
static void
append_words(GString *stem, const char *text)
{
  gboolean in_word = FALSE;

  for (; *text != '\0' && stem->len < LONGEST_STEM; text = g_utf8_next_char(text)) {
    gunichar c = g_utf8_get_char(text);
    gboolean is_kept = g_unichar_isalnum(c) || g_unichar_ismark(c);

    if (is_kept && !in_word)
      g_string_append_c(stem, '-');
    if (is_kept)
      g_string_append_unichar(stem, c);
    in_word = is_kept;
  }
}

GFile *
gw_picture_set_file(GFile *folder, const GPtrArray *entries, guint index, GwPictureFormat format)
{
  const GwEntry *entry = entries->pdata[index];
  g_autofree char *name = gw_entry_public_name(entry, index);
  g_autoptr(GString) stem = g_string_new(NULL);
  int n_digits = MAX(2, g_snprintf(NULL, 0, "%u", entries->len));

  g_string_printf(stem, "level-%0*u", n_digits, index + 1);
  if (g_str_equal(name, entry->name))
    append_words(stem, name);
  g_string_append_printf(stem, ".%s", gw_picture_endings[format]);
  return g_file_get_child(folder, stem->str);
}

gboolean
gw_picture_set_write(GFile *folder, const GPtrArray *entries, GwPictureOptions options,
                     GwLevelFaultFunc on_fault, gpointer data, GwProgress *progress,
                     GCancellable *cancellable, GError **error)
{
  const char *path = gw_file_writable_path(folder, error);

  if (path == NULL)
    return FALSE;
  if (g_mkdir_with_parents(path, NEW_FOLDER_MODE) != 0)
    return gw_file_fail(error, path, errno);

  for (guint i = 0; i < entries->len; i++) {
    const GwEntry *entry = entries->pdata[i];
    g_autofree char *name = gw_entry_public_name(entry, i);
    g_autoptr(GFile) file = gw_picture_set_file(folder, entries, i, options.format);
    g_autoptr(GError) fault = NULL;

    gw_progress_report(progress, (double)i / entries->len, _("Drawing level %1$u of %2$u"), i + 1,
                       entries->len);
    options.name = name;
    g_autoptr(GBytes) picture = gw_picture_of_level(entry->level, &options, cancellable, &fault);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return FALSE;
    if (picture == NULL)
      on_fault(i, fault, data);
    else if (!gw_file_check_kind(file, gw_picture_endings, error) ||
             !gw_file_replace(file, picture, NULL, NULL, error))
      return FALSE;
  }
  return TRUE;
}
