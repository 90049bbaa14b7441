/* The user's own seed, for tests that nobody else should be able to make. It is drawn once and
 * kept in a private file under the user's data folder, so one user always gets the same tests. */
#pragma once

#include <glib.h>

/* Reads the seed, drawing it first if there is none yet. Programs that start together agree on it.
 * A file that is damaged, or cannot be read or made, is an error and is left as it is. */
gboolean gw_own_seed_get(guint32 *seed, GError **error);
