#include "gw-finding.h"

GwFinding *
gw_finding_new(const char *format, ...)
{
  GwFinding *finding = g_new(GwFinding, 1);
  va_list arguments;

  va_start(arguments, format);
  finding->message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  finding->cells = g_array_new(FALSE, FALSE, sizeof(GwCell));
  finding->missing_piece = -1;
  return finding;
}

void
gw_finding_mark(GwFinding *finding, GwCell cell)
{
  g_array_append_val(finding->cells, cell);
}

void
gw_finding_free(GwFinding *finding)
{
  g_free(finding->message);
  g_array_unref(finding->cells);
  g_free(finding);
}
