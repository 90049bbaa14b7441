/* Which files of a folder a new set may touch, for the user to agree to. */
#pragma once

#include "gw-bundle.h"

#include <gio/gio.h>

/* Each array holds paths below the folder, in order.
 *
 * The earlier set is the run of tests from number 1 that have both an input and an answer, with no
 * gap and in one width, the files that the layout reserves, and a checker that is still as it was
 * exported. Any other file may be the user's own, however it is named. */
typedef struct {
  GPtrArray *replaced; /* the new set needs their names */
  GPtrArray *removed;  /* the rest of the earlier set */
  GPtrArray *edited;   /* those of both that hold something which no export wrote or will write */
  GPtrArray *kept;     /* a judge may take them for tests, so the user should hear of them */
  GPtrArray *stale;    /* likewise: an old checker that was edited, or the program built from one */
} GwFolderChanges;

/* Only looks. The folder need not exist. Blocks. */
GwFolderChanges *gw_folder_changes_find(GFile *folder, const GwBundle *bundle,
                                        GCancellable *cancellable, GError **error);
void gw_folder_changes_free(GwFolderChanges *changes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwFolderChanges, gw_folder_changes_free)

/* Whether a file is replaced or removed, which takes the user's consent. */
gboolean gw_folder_changes_lose_files(const GwFolderChanges *changes);

/* A line for each array that has paths, as things to come or as `done`. Of many it gives the first
 * few and the last, but every edited one. May be empty. */
char *gw_folder_changes_describe(const GwFolderChanges *changes, gboolean done);

/* Records on a new file what an export wrote into it, so that the next can tell an edit. */
void gw_file_mark_exported(const char *path, GBytes *contents);
