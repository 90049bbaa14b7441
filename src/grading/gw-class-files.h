/* Reads what a class handed in into memory, as a tree in which a zip file is one more folder. Only
 * what may be code is kept. Nothing is written and no link is followed, so no name leads anywhere.
 * Private to grading. */
#pragma once

#include "gw-language.h"

#include <gio/gio.h>

/* It owns all its members. */
typedef struct {
  char *name;          /* composed UTF-8, with no slash in it, and never "." or ".." */
  char *path;          /* fit to show: "class.zip/kim/main.py" */
  GPtrArray *children; /* of a folder, in a file manager's order; NULL for a file */
  gboolean is_archive;
  char *problem; /* translated: why it could not be read; it is then a file */

  /* Of a source or a header. */
  GBytes *code;
  const GwLanguage *language; /* NULL for a header */
  gboolean is_guess;          /* it is text that only looks like that language */
  char *disk_path;            /* if there is a file that can be built as it stands */
} GwClassFile;

/* Blocks. A nameless folder with a child for each of `paths`, which ends with NULL. Hidden files
 * and tools' own folders are left out. Fails if a path is not there, if the only one cannot be
 * read, or if there is too much in all. */
GwClassFile *gw_class_files_read(const char *const *paths, GCancellable *cancellable,
                                 GError **error);
void gw_class_file_free(gpointer data);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwClassFile, gw_class_file_free)

/* What a file that was sent as `name` is built as: "main.py" for "main.py.txt" or "main.ipynb". */
char *gw_class_file_build_name(const GwClassFile *file, const char *name);
