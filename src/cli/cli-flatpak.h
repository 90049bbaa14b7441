/* In a Flatpak, a folder that was not granted can still be written, but only in the sandbox's own
 * memory, which is gone when the command ends. */
#pragma once

#include <glib.h>

/* Fails if what is written at `path` would be lost in that way. `path` may be NULL. */
gboolean cli_flatpak_check_output(const char *path, GError **error);
