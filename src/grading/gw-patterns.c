#include "gw-patterns.h"

const GRegex *
gw_pattern(const char *pattern)
{
  static GMutex lock;
  static GHashTable *compiled;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

  if (compiled == NULL)
    compiled = g_hash_table_new(g_str_hash, g_str_equal);
  if (!g_hash_table_contains(compiled, pattern))
    g_hash_table_insert(compiled, g_strdup(pattern),
                        g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL));
  return g_hash_table_lookup(compiled, pattern);
}

gboolean
gw_matches(const char *pattern, const char *text)
{
  return g_regex_match(gw_pattern(pattern), text, 0, NULL);
}
