/* The headers that belong to a C or C++ source, which its compiler may read. */
#pragma once

#include <glib.h>

/* By the suffix of its name. */
gboolean gw_is_header(const char *name);

/* Blocks. The paths of those that the code in `folder` includes in quotes, and that they include.
 * Anything else could be a classmate's or the user's: a file that is no header, one outside the
 * folder or hidden, and one in a folder below that holds sources of its own. */
GStrv gw_headers_find(const char *code, const char *folder);
