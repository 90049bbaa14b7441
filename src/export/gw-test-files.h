/* Lists the files below a folder or in a zip file alike, and reads those that are wanted. Private
 * to export. */
#pragma once

#include "gw-zip.h"

/* It owns its members. */
typedef struct {
  char *name;    /* as in GwStoredFile */
  GFile *file;   /* or NULL, and */
  GBytes *bytes; /* the contents */
} GwListedFile;

/* The GwListedFiles, in the order that a file manager shows, without what is hidden or is bad on
 * purpose. Messages do not name the folder or the zip file. */
GPtrArray *gw_test_files_list_folder(GFile *folder, GCancellable *cancellable, GError **error);
GPtrArray *gw_test_files_list_zip(GBytes *zip, GCancellable *cancellable, GError **error);

/* Up to `most` bytes from the start, or with G_MAXSIZE what gw_read_stream() gives. */
GBytes *gw_listed_file_read(const GwListedFile *file, gsize most, GCancellable *cancellable,
                            GError **error);
