#include "gw-edited-code.h"

#include <sys/stat.h>

static char *
find_file(void)
{
  return g_build_filename(g_get_user_data_dir(), "gridwright", "edited-code.txt", NULL);
}

void
gw_edited_code_keep(const char *code)
{
  g_autofree char *path = find_file();
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GError) error = NULL;

  (void)g_mkdir_with_parents(folder, S_IRWXU);
  if (!g_file_set_contents_full(path, code, -1, G_FILE_SET_CONTENTS_CONSISTENT, S_IRUSR | S_IWUSR,
                                &error))
    g_message("%s", error->message);
}

char *
gw_edited_code_load(void)
{
  g_autofree char *path = find_file();
  char *code = NULL;

  g_file_get_contents(path, &code, NULL, NULL);
  return code;
}
