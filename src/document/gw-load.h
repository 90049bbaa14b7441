/* Gives the levels in a file or a paste, whether it is a document or any other text. Opening,
 * pasting, dropping and every command come through here. Safe on any thread. */
#pragma once

#include "gw-reader.h"

/* Never fails: input that is refused whole, or holds no level, gives no entries and one problem.
 * Only an empty document gives neither. `puzzles` ends with NULL and lists those to look for; NULL
 * stands for the registry. A cancelled reading is incomplete and fit only to be freed. */
GwReading *gw_load_bytes(GBytes *bytes, const GwPuzzle *const *puzzles, GCancellable *cancellable);

/* As gw_load_bytes(). Fails only if the file cannot be read, or on cancellation. */
GwReading *gw_load_file(GFile *file, GCancellable *cancellable, GError **error);
