#include "gw-bundle-write.h"
#include "gw-files.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>

enum {
  FILE_MODE = 0644,
};

typedef struct archive Archive;
typedef struct archive_entry ArchiveEntry;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_write_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArchiveEntry, archive_entry_free)

static la_ssize_t
append_output(Archive *archive, void *output, const void *data, size_t size)
{
  g_string_append_len(output, data, (gssize)size);
  return (la_ssize_t)size;
}

static gboolean
check(Archive *archive, la_ssize_t status, GError **error)
{
  if (status < ARCHIVE_OK)
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s", archive_error_string(archive));
  return status >= ARCHIVE_OK;
}

/* An entry with no time gets the format's earliest, in every time zone. */
static gboolean
add_file(Archive *archive, const GwBundle *bundle, guint index, GError **error)
{
  g_autoptr(GBytes) bytes = gw_bundle_read(bundle, index, error);
  if (bytes == NULL)
    return FALSE;

  g_autofree char *path = gw_bundle_path(bundle, index);
  g_autoptr(ArchiveEntry) entry = archive_entry_new();
  gsize size = g_bytes_get_size(bytes);
  archive_entry_set_pathname(entry, path);
  archive_entry_set_mode(entry, AE_IFREG | FILE_MODE);
  archive_entry_set_size(entry, (la_int64_t)size);
  return check(archive, archive_write_header(archive, entry), error) &&
         check(archive, archive_write_data(archive, g_bytes_get_data(bytes, NULL), size), error);
}

gboolean
gw_bundle_write_zip(const GwBundle *bundle, GFile *file, GwProgress *progress,
                    GCancellable *cancellable, GError **error)
{
  g_autoptr(GString) output = g_string_new(NULL);
  g_autoptr(Archive) archive = archive_write_new();

  archive_write_set_format_zip(archive);
  archive_write_set_bytes_per_block(archive, 0);
  if (!check(archive, archive_write_open(archive, output, NULL, append_output, NULL), error))
    return FALSE;
  for (guint i = 0, n_files = gw_bundle_n_files(bundle); i < n_files; i++) {
    gw_progress_report(progress, (double)i / n_files, "%s", _("Writing the files…"));
    if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
        !add_file(archive, bundle, i, error))
      return FALSE;
  }
  if (!check(archive, archive_write_close(archive), error))
    return FALSE;

  g_autoptr(GBytes) bytes = g_bytes_new_static(output->str, output->len);
  return gw_file_replace(file, bytes, NULL, NULL, error);
}
