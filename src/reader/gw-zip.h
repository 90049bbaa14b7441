/* Unpacks and packs zip files in memory. Nothing touches the disk, and a name is only a label: it
 * may be absolute, hold "..", or come twice. Safe on any thread. */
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
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwStoredFile, gw_stored_file_free)

/* A name in any encoding as UTF-8 that is safe to show. Other bytes and control characters become
 * "%B1" and the like, so that different names stay different. */
char *gw_stored_name(const char *raw);

/* Whether the first GW_ZIP_MARK_BYTES are those of a zip file. */
gboolean gw_zip_recognise(GBytes *bytes);

/* The GwStoredFiles, in the archive's order, without the folders. A link is an empty file. Fails if
 * the archive is damaged or encrypted, or if it or its contents are over GW_MAX_INPUT_BYTES or
 * GW_MAX_INPUT_FILES. The message does not name the archive. */
GPtrArray *gw_zip_read(GBytes *bytes, GCancellable *cancellable, GError **error);

/* A walk through an archive of any size, for whoever wants only some of it. Errors are as above. */
typedef struct GwZip GwZip;

typedef struct {
  const char *name; /* in any encoding, and valid until the next entry; NULL after the last */
  GFileType type;   /* a regular file, a directory or a symbolic link */
} GwZipEntry;

/* Refs the bytes. */
GwZip *gw_zip_open(GBytes *bytes, GError **error);
void gw_zip_free(GwZip *zip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwZip, gw_zip_free)

gboolean gw_zip_next(GwZip *zip, GwZipEntry *entry, GError **error);

/* What that entry holds. It stops just past `most` bytes. The walk can go on after a failure. */
GBytes *gw_zip_take(GwZip *zip, gsize most, GError **error);

/* Makes file number `index`, or fails. */
typedef GwStoredFile *(*GwZipFileFunc)(guint index, gconstpointer data, GError **error);

/* An archive of `count` files. The same files give the same bytes. */
GBytes *gw_zip_write(guint count, GwZipFileFunc func, gconstpointer data, GError **error);
