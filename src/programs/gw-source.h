/* A person's program as they gave it: a file, pasted text or a command. */
#pragma once

#include <glib.h>

/* The first of the three that is not NULL counts. One that is filled in by hand borrows them. */
typedef struct {
  const char *path;
  const char *text;           /* UTF-8 */
  const char *const *command; /* a program and its arguments; ends with NULL */

  /* If `text` is a file's; else NULL. Names are UTF-8 paths from the top of the person's own files,
   * and none is absolute or has ".." in it. */
  const char *name;   /* which gives the language */
  GPtrArray *helpers; /* of GwStoredFile, immutable: the program's other files; may be NULL */
} GwSource;

/* A copy owns its strings, and shares the helpers. */
GwSource *gw_source_copy(const GwSource *source);
void gw_source_free(GwSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwSource, gw_source_free)

/* The code in what a page or a chat gave the clipboard: with plain spaces and line ends, and
 * without a Markdown fence around it. */
GwSource *gw_source_new_pasted(const char *text);

/* A source file's bytes as UTF-8. Fails if they are no text, or none. */
char *gw_source_decode(const char *path, GBytes *bytes, GError **error);

/* Fit to show: "main.py", "Pasted C++ code" or the command. */
char *gw_source_describe(const GwSource *source);
