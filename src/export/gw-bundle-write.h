/* Puts a bundle on disk, whole or not at all: after a failure or cancellation everything is as it
 * was. Both block. */
#pragma once

#include "gw-folder-changes.h"
#include "gw-progress.h"

/* Makes `folder` if need be. It replaces and removes the files that `changes` says, and fails
 * rather than touch another that has appeared since. */
gboolean gw_bundle_write_folder(const GwBundle *bundle, GFile *folder,
                                const GwFolderChanges *changes, GwProgress *progress,
                                GCancellable *cancellable, GError **error);

/* Replaces `file` if it is there. The paths begin at the archive's root, where judges look. */
gboolean gw_bundle_write_zip(const GwBundle *bundle, GFile *file, GwProgress *progress,
                             GCancellable *cancellable, GError **error);
