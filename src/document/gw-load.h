/* Gives the levels in a file or a paste, whether it is a document or any other text. Opening,
 * pasting, dropping and every command come through here. Safe on any thread. */
#pragma once

#include "gw-reader.h"

/* As gw_read_text(), which gets all that is no document. Only an empty document gives neither an
 * entry nor a problem. */
GwReading *gw_load_bytes(GBytes *bytes, const GwPuzzle *const *puzzles, GCancellable *cancellable);

/* As gw_load_bytes(). Fails only if the file cannot be read, or on cancellation. */
GwReading *gw_load_file(GFile *file, GCancellable *cancellable, GError **error);
