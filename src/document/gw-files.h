/* Writing files so that a failure loses nothing. Errors are in G_IO_ERROR. */
#pragma once

#include <gio/gio.h>

/* Replaces or creates a file in one step, keeping its permissions and any symbolic link to it.
 * g_file_replace() is not enough: it writes in place when it meets a link, a foreign owner or a
 * folder that it cannot write, and a failure then destroys the old contents. The tags are as for
 * gw_save_to_file(). */
gboolean gw_file_replace(GFile *file, GBytes *contents, const char *etag, char **new_etag,
                         GError **error);

/* Fails if writing `output` would destroy `input`, under whatever name or link. */
gboolean gw_file_check_not_input(GFile *output, GFile *input, GError **error);

/* The path of a file to be written, borrowed from it, or NULL if it has none. */
const char *gw_file_writable_path(GFile *file, GError **error);

/* Writes a file that does not exist yet. Returns 0 or an errno. */
int gw_file_create(const char *path, const void *data, gsize size);

/* Sets an error that says that `path` cannot be written, and why. Returns FALSE. */
gboolean gw_file_fail(GError **error, const char *path, int errno_value);
