/* Writes .gridwright documents, which gw-load.h reads. Safe on any thread. */
#pragma once

#include "gw-format.h"

/* NULL if the document would be too large to open again. */
GBytes *gw_save_to_bytes(const GPtrArray *entries);

/* Replaces or creates `file` atomically: after a failure the old file is whole, and the error says
 * why. Unless `etag` is NULL, fails with G_IO_ERROR_WRONG_ETAG if another program has changed the
 * file since it had that tag, and with GW_ERROR_TOO_LARGE if the reader would refuse the document.
 * `new_etag` may be NULL. */
gboolean gw_save_to_file(const GPtrArray *entries, GFile *file, const char *etag, char **new_etag,
                         GError **error);
