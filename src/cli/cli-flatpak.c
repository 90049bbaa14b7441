#include "cli-flatpak.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* Whatever is granted is mounted over the sandbox's root, and so is on another device. */
static gboolean
is_on_root_device(const char *path)
{
  g_autofree char *nearest = g_canonicalize_filename(path, NULL);
  GStatBuf root;
  GStatBuf place;

  if (g_stat("/", &root) != 0)
    return FALSE;
  while (g_stat(nearest, &place) != 0) {
    g_autofree char *missing = nearest;
    nearest = g_path_get_dirname(missing);
  }
  return place.st_dev == root.st_dev;
}

gboolean
cli_flatpak_check_output(const char *path, GError **error)
{
  if (path == NULL || !g_file_test("/.flatpak-info", G_FILE_TEST_EXISTS) ||
      !is_on_root_device(path))
    return TRUE;

  g_autofree char *name = g_filename_display_name(path);
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
              _("“%s” would be lost when the Flatpak ends. Grant its folder with “flatpak run "
                "--filesystem=FOLDER”."),
              name);
  return FALSE;
}
