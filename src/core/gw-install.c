#include "gw-install.h"

#include "gw-config.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <string.h>

/* Where `configured` is now, given that GW_BINDIR has become `program_dir`. */
static char *
relocate(const char *configured, const char *program_dir)
{
  g_autofree char *common = g_strdup(GW_BINDIR "/");
  g_autoptr(GString) path = g_string_new(program_dir);

  while (!g_str_has_prefix(configured, common)) {
    *strrchr(common, '/') = '\0';
    strrchr(common, '/')[1] = '\0';
    g_string_append(path, "/..");
  }
  g_string_append_printf(path, "/%s", configured + strlen(common));
  return g_canonicalize_filename(path->str, NULL);
}

/* `built` is the folder's place in a build tree, where programs lie two folders down. */
static char *
find_folder(const char *configured, const char *built)
{
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  if (program == NULL)
    return g_strdup(configured);

  g_autofree char *program_dir = g_path_get_dirname(program);
  g_autofree char *build_mark = g_build_filename(program_dir, "..", "..", "meson-info", NULL);
  if (g_file_test(build_mark, G_FILE_TEST_IS_DIR))
    return g_build_filename(program_dir, "..", "..", built, NULL);
  return relocate(configured, program_dir);
}

void
gw_install_init_locale(void)
{
  g_autofree char *folder = find_folder(GW_LOCALEDIR, "po");

  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}

char *
gw_install_schema_dir(void)
{
  return find_folder(GW_DATADIR "/glib-2.0/schemas", "data");
}
