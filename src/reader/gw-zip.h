/* Unpacks a zip file in memory, within the limits of an input. Nothing touches the disk, and a name
 * is only a label: it may be absolute, hold "..", or come twice. Safe on any thread. */
#pragma once

#include <gio/gio.h>

enum {
  GW_MAX_INPUT_FILES = 1000000,
  GW_ZIP_MARK_BYTES = 4,
};

/* A file of a folder or a zip, in memory. It owns both members. */
typedef struct {
  char *name; /* below the top, as gw_stored_name() gives it: "data/secret/001.in" */
  GBytes *bytes;
} GwStoredFile;

/* Copies the name and refs the bytes. */
GwStoredFile *gw_stored_file_new(const char *name, GBytes *bytes);
void gw_stored_file_free(gpointer file);

/* A name in any encoding as UTF-8 that is safe to show. Other bytes and control characters become
 * "%B1" and the like, so that different names stay different. */
char *gw_stored_name(const char *raw);

/* Whether the first GW_ZIP_MARK_BYTES are those of a zip file. */
gboolean gw_zip_recognise(GBytes *bytes);

/* The GwStoredFiles, in the archive's order, without the folders. A link is an empty file. Fails if
 * the archive is damaged or encrypted, or if it or its contents are over GW_MAX_INPUT_BYTES or
 * GW_MAX_INPUT_FILES. The message does not name the archive. */
GPtrArray *gw_zip_read(GBytes *bytes, GCancellable *cancellable, GError **error);
