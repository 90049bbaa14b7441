/* A picture of every level, in one folder. */
#pragma once

#include "gw-entry.h"
#include "gw-level-fault.h"
#include "gw-level-picture.h"
#include "gw-progress.h"

/* The place of a level's picture, such as "level-03-Detour.png". Its name spoils nothing. */
GFile *gw_picture_set_file(GFile *folder, const GPtrArray *entries, guint index,
                           GwPictureFormat format);

/* Makes the folder if need be, and replaces pictures of the same names. The options' name is not
 * used. A level that cannot be drawn is passed to `on_fault`, and the others still are. Blocks.
 * Fails on cancellation or at the first file that cannot be written. */
gboolean gw_picture_set_write(GFile *folder, const GPtrArray *entries, GwPictureOptions options,
                              GwLevelFaultFunc on_fault, gpointer data, GwProgress *progress,
                              GCancellable *cancellable, GError **error);
