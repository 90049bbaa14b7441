/* What to call a level in front of those who are to solve it. */
#pragma once

#include "gw-entry.h"

/* As gw_entry_display_name(), except that a name that version 1.1.0 made, such as "10×7, 9 tilts"
 * or "Trick Question 2", counts as none: documents still hold them, and they give the level away.
 */
char *gw_entry_public_name(const GwEntry *entry, guint index);
