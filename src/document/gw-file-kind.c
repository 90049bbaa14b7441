#include "gw-file-kind.h"

#include "gw-format.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

static gboolean
check_name(const char *path, const char *const *endings, GError **error)
{
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *lower = g_ascii_strdown(name, -1);

  if (!g_regex_match_simple("(\\.[a-z][a-z0-9+]{0,4}|\\" GW_FORMAT_SUFFIX ")\\z", lower, 0, 0) ||
      g_strv_contains(endings, strrchr(lower, '.') + 1))
    return TRUE;
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
              /* Translators: a file, and an ending such as "csv". */
              _("“%1$s” is another kind of file, and is left alone. Choose a name that ends in "
                ".%2$s."),
              name, endings[0]);
  return FALSE;
}

gboolean
gw_file_check_kind(GFile *output, const char *const *endings, GError **error)
{
  const char *path = g_file_peek_path(output);
  g_autofree char *target = path != NULL ? realpath(path, NULL) : NULL;

  return target == NULL || (check_name(path, endings, error) && check_name(target, endings, error));
}
