/* Constant patterns that are tried on each of a class's files, and so are compiled only once. They
 * match bytes, with ^ and $ at each line. Safe on any thread. Private to grading. */
#pragma once

#include <glib.h>

/* Borrowed for good. */
const GRegex *gw_pattern(const char *pattern);

gboolean gw_matches(const char *pattern, const char *text);
