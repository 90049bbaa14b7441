/* Finds a class's programs in the folders that they were collected in. */
#pragma once

#include <gio/gio.h>

/* The paths of the files among `paths`, which ends with NULL, and of those below its folders in the
 * order that a file manager shows. Hidden files, tests and what compilers leave are passed over. A
 * file in an unknown language is not, so that no student goes missing. Fails if a path is not there
 * or a folder cannot be read, and if there are no files or too many. Blocks. */
GStrv gw_submissions_find(const char *const *paths, GCancellable *cancellable, GError **error);
