/* Reads a set of tests that already exists, from a folder or a zip file in any layout. Inputs are
 * told by their names or by beginning with a level, and paired with their answers by
 * gw-test-names.h.
 */
#pragma once

#include "gw-reader.h"
#include "gw-zip.h"

typedef struct {
  GwStoredFile *input;
  GwReading *reading; /* of the input; its levels are named after it, and noted from NAME.desc */
  GPtrArray *answers; /* of GwStoredFile: any number. They may be wrong */
} GwStoredTest;

/* A file that looks like a part of a test, but is in none. */
typedef struct {
  char *name;
  const char *reason; /* translated */
  gboolean is_answer; /* or may be the one that an input lacks, so that the set is in doubt */
} GwLeftFile;

/* Immutable and atomically counted. Both arrays are in the order that a file manager shows. */
typedef struct {
  GPtrArray *tests; /* of GwStoredTest; never empty */
  GPtrArray *left;  /* of GwLeftFile */
} GwTestFolder;

/* Whether it is a folder or a zip file. Blocks. */
gboolean gw_test_folder_recognise(GFile *file, GCancellable *cancellable);

/* Reads either. A damaged input is no failure: its reading has the problems. Fails if there is no
 * input, if a file cannot be read, and if the files together are past the limits of one input. The
 * message does not name `file`. Blocks. */
GwTestFolder *gw_test_folder_new(GFile *file, GCancellable *cancellable, GError **error);
GwTestFolder *gw_test_folder_new_for_zip(GBytes *zip, GCancellable *cancellable, GError **error);

GwTestFolder *gw_test_folder_ref(GwTestFolder *folder);
void gw_test_folder_unref(GwTestFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwTestFolder, gw_test_folder_unref)

/* The sound levels of all the tests as one reading, with no problems. */
GwReading *gw_test_folder_gather(const GwTestFolder *folder);
