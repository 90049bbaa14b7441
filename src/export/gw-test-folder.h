/* Reads a set of tests that already exists, in any layout: each NAME.in below a folder, with the
 * NAME.out, NAME.ans and NAME.desc beside it. */
#pragma once

#include "gw-reader.h"

typedef struct {
  char *name; /* below the folder, as UTF-8: "data/secret/001.in" */
  GBytes *bytes;
} GwStoredFile;

typedef struct {
  GwStoredFile *input;
  GwReading *reading; /* of the input; its levels are named after it, and noted from NAME.desc */
  GPtrArray *answers; /* of GwStoredFile: none, one, or both kinds. They may be wrong */
} GwStoredTest;

/* The GwStoredTests, in the order that a file manager shows. A damaged input is no failure: its
 * reading has the problems. Fails if there is no input, if a file cannot be read, and if the files
 * together are past the limits of one input. The message does not name `folder`. Blocks. */
GPtrArray *gw_test_folder_read(GFile *folder, GCancellable *cancellable, GError **error);

/* The sound levels of all the tests as one reading, with no problems. */
GwReading *gw_test_folder_gather(const GPtrArray *tests);
