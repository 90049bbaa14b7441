#include "gw-public-name.h"

/* As they were stored, in either language, whichever the user has now. An answer counts whatever
 * was typed after it, and the other names only as they were made or duplicated. */
#define MADE_NAME                                                                                  \
  "^\\d+×\\d+, (\\d+ (tilt|slide)|[AB] wins in \\d|No solution|"                                  \
  "(기울이기|이동) \\d+번|\\d+수 만에|풀 수 없음)|"                                  \
  "^((Trick Question|Challenge|함정 문제|도전) \\d+|Counter-example|반례)( \\((copy|사본)\\))*$"

char *
gw_entry_public_name(const GwEntry *entry, guint index)
{
  const GwEntry unnamed = {entry->level, (char *)""};

  return gw_entry_display_name(
      g_regex_match_simple(MADE_NAME, entry->name, 0, 0) ? &unnamed : entry, index);
}
