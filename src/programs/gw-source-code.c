#include "gw-source-code.h"

#include "gw-budget.h"
#include "gw-text.h"

#include <glib/gstdio.h>

char *
gw_source_read_code(const GwSource *source)
{
  GStatBuf status;
  char *contents = NULL;
  gsize length = 0;

  if (source->path == NULL)
    return g_strdup(source->text);
  if (g_stat(source->path, &status) != 0 || !S_ISREG(status.st_mode) ||
      status.st_size > (goffset)GW_MIB ||
      !g_file_get_contents(source->path, &contents, &length, NULL))
    return NULL;

  g_autoptr(GBytes) bytes = g_bytes_new_take(contents, length);
  return gw_text_decode(bytes);
}
