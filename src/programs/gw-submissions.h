/* Finds a class's programs in the folders that they were collected in. */
#pragma once

#include <gio/gio.h>

/* The paths of the files among `paths`, which ends with NULL, and of those below its folders in the
 * order that a file manager shows. Hidden files, tests and what compilers leave are passed over. So
 * that no student goes missing, a file in an unknown language is not, and a student's folder with
 * no source stands for itself. Fails if a path is not there or a folder cannot be read, and if
 * there are no submissions or too many. Blocks. */
GStrv gw_submissions_find(const char *const *paths, GCancellable *cancellable, GError **error);

/* Fails, with the reason, for one of those paths that is such a folder. */
gboolean gw_submission_check(const char *path, GError **error);
