/* Keeps a slip such as `--csv *.py` from destroying a file that merely stood in an output's place.
 */
#pragma once

#include <gio/gio.h>

/* Fails with G_IO_ERROR_EXISTS if `output` is an existing file, or a link to one, whose name has an
 * ending that is not among `endings`. Those are in lower case with no dot, and end with NULL. A
 * name such as "marks", "marks.2026" or "tmp.h8TkQw3x" says nothing of its kind, and passes. */
gboolean gw_file_check_kind(GFile *output, const char *const *endings, GError **error);
