#include "gw-zip.h"

#include "gw-error.h"
#include "gw-span.h"
#include "gw-text.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <locale.h>

enum {
  CHUNK_BYTES = 1 << 14,
  FILE_MODE = 0644,
};

typedef struct archive Archive;
typedef struct archive_entry ArchiveEntry;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArchiveEntry, archive_entry_free)

struct GwZip {
  GBytes *bytes;
  Archive *archive; /* NULL if it is empty */
  ArchiveEntry *entry;
};

GwStoredFile *
gw_stored_file_new(const char *name, GBytes *bytes)
{
  GwStoredFile file = {g_strdup(name), g_bytes_ref(bytes)};
  return g_memdup2(&file, sizeof file);
}

void
gw_stored_file_free(gpointer file)
{
  GwStoredFile *stored = file;

  g_free(stored->name);
  g_bytes_unref(stored->bytes);
  g_free(stored);
}

char *
gw_stored_name(const char *raw)
{
  GString *name = g_string_new(NULL);

  while (*raw != '\0') {
    gunichar character = g_utf8_get_char_validated(raw, -1);
    if (g_unichar_validate(character) && !g_unichar_iscntrl(character)) {
      g_string_append_unichar(name, character);
      raw = g_utf8_next_char(raw);
    } else {
      g_string_append_printf(name, "%%%02X", (guchar)*raw++);
    }
  }
  return g_string_free(name, FALSE);
}

gboolean
gw_zip_recognise(GBytes *bytes)
{
  GwSpan data = gw_span_of_bytes(bytes);

  /* A first file, or the end of an empty archive. */
  return gw_span_has_prefix(data, "PK\3\4") || gw_span_has_prefix(data, "PK\5\6");
}

static gboolean
refuse(GError **error, const char *message)
{
  g_set_error_literal(error, GW_ERROR, GW_ERROR_TOO_LARGE, message);
  return FALSE;
}

static gboolean
fail(GError **error, gboolean is_encrypted)
{
  g_set_error_literal(error, GW_ERROR, GW_ERROR_INPUT,
                      is_encrypted
                          ? _("The zip file has a password; unpack it first")
                          : _("The zip file is damaged, or packed in a way that cannot be read"));
  return FALSE;
}

static gboolean
take_room(gsize *room, gsize size, GError **error)
{
  if (size > *room)
    return refuse(error, _("The files in the zip file are over the limit of 64 MiB"));
  *room -= size;
  return TRUE;
}

static gpointer
make_utf8_locale(gpointer data)
{
  return newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
}

/* libarchive converts names from and to the thread's encoding, and drops those that do not fit it.
 * Returns the locale to go back to. */
static locale_t
use_utf8(void)
{
  static GOnce once = G_ONCE_INIT;
  return uselocale(g_once(&once, make_utf8_locale, NULL));
}

GwZip *
gw_zip_open(GBytes *bytes, GError **error)
{
  g_autoptr(GwZip) zip = g_new(GwZip, 1);
  GwSpan data = gw_span_of_bytes(bytes);

  *zip = (GwZip){g_bytes_ref(bytes), archive_read_new()};
  /* Read as a stream, an archive that was cut short between two files could pass for whole. */
  archive_read_support_format_zip_seekable(zip->archive);
  if (archive_read_open_memory(zip->archive, data.start, gw_span_length(data)) != ARCHIVE_OK)
    g_clear_pointer(&zip->archive, archive_free);
  return zip->archive != NULL || gw_span_has_prefix(data, "PK\5\6") || fail(error, FALSE)
             ? g_steal_pointer(&zip)
             : NULL;
}

void
gw_zip_free(GwZip *zip)
{
  g_clear_pointer(&zip->archive, archive_free);
  g_bytes_unref(zip->bytes);
  g_free(zip);
}

gboolean
gw_zip_next(GwZip *zip, GwZipEntry *entry, GError **error)
{
  locale_t before = use_utf8();
  int status =
      zip->archive != NULL ? archive_read_next_header(zip->archive, &zip->entry) : ARCHIVE_EOF;

  entry->name =
      status >= ARCHIVE_WARN && status != ARCHIVE_EOF ? archive_entry_pathname(zip->entry) : NULL;
  uselocale(before);
  if (entry->name == NULL)
    return status == ARCHIVE_EOF || fail(error, FALSE);

  mode_t type = archive_entry_filetype(zip->entry);
  entry->type = type == AE_IFDIR   ? G_FILE_TYPE_DIRECTORY
                : type == AE_IFLNK ? G_FILE_TYPE_SYMBOLIC_LINK
                                   : G_FILE_TYPE_REGULAR;
  return TRUE;
}

/* The size that an entry declares may be a lie, so only the bytes that come out are counted. */
GBytes *
gw_zip_take(GwZip *zip, gsize most, GError **error)
{
  g_autoptr(GByteArray) data = g_byte_array_new();
  gboolean is_encrypted = archive_entry_is_encrypted(zip->entry);
  guint8 chunk[CHUNK_BYTES];

  while (data->len <= most) {
    la_ssize_t size = is_encrypted ? -1
                                   : archive_read_data(zip->archive, chunk,
                                                       MIN(sizeof chunk, most + 1 - data->len));
    if (size == 0)
      break;
    if (size < 0) {
      fail(error, is_encrypted);
      return NULL;
    }
    g_byte_array_append(data, chunk, size);
  }
  return g_byte_array_free_to_bytes(g_steal_pointer(&data));
}

static gboolean
add_file(GwZip *zip, const char *raw_name, GPtrArray *files, gsize *room, GError **error)
{
  g_autofree char *name = gw_stored_name(raw_name);
  g_autoptr(GBytes) bytes = gw_zip_take(zip, *room, error);

  if (bytes == NULL || !take_room(room, g_bytes_get_size(bytes), error))
    return FALSE;
  g_ptr_array_add(files, gw_stored_file_new(name, bytes));
  return TRUE;
}

static gboolean
unpack(GBytes *bytes, GPtrArray *files, GCancellable *cancellable, GError **error)
{
  gsize room = GW_MAX_INPUT_BYTES;
  GwZipEntry entry;

  if (g_bytes_get_size(bytes) > GW_MAX_INPUT_BYTES)
    return refuse(error, _("The input is over the limit of 64 MiB"));

  g_autoptr(GwZip) zip = gw_zip_open(bytes, error);
  for (guint n_entries = 0;
       zip != NULL && !g_cancellable_set_error_if_cancelled(cancellable, error) &&
       gw_zip_next(zip, &entry, error);
       n_entries++) {
    if (entry.name == NULL)
      return TRUE;
    if (n_entries == GW_MAX_INPUT_FILES)
      return refuse(error, _("The input is over the limit of 1,000,000 files"));
    /* Entries can overlap, so even their names could outgrow the archive. */
    if (!take_room(&room, strlen(entry.name), error) ||
        (entry.type != G_FILE_TYPE_DIRECTORY && !add_file(zip, entry.name, files, &room, error)))
      break;
  }
  return FALSE;
}

GPtrArray *
gw_zip_read(GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(gw_stored_file_free);
  return unpack(bytes, files, cancellable, error) ? g_steal_pointer(&files) : NULL;
}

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
pack_file(Archive *archive, const GwStoredFile *file, GError **error)
{
  g_autoptr(ArchiveEntry) entry = archive_entry_new();
  gsize size = g_bytes_get_size(file->bytes);
  locale_t before = use_utf8();

  archive_entry_set_pathname(entry, file->name);
  archive_entry_set_mode(entry, AE_IFREG | FILE_MODE);
  archive_entry_set_size(entry, (la_int64_t)size);
  int status = archive_write_header(archive, entry);
  uselocale(before);
  return check(archive, status, error) &&
         check(archive, archive_write_data(archive, g_bytes_get_data(file->bytes, NULL), size),
               error);
}

GBytes *
gw_zip_write(guint count, GwZipFileFunc func, gconstpointer data, GError **error)
{
  g_autoptr(GString) output = g_string_new(NULL);
  g_autoptr(Archive) archive = archive_write_new();

  archive_write_set_format_zip(archive);
  archive_write_set_bytes_per_block(archive, 0);
  if (!check(archive, archive_write_open(archive, output, NULL, append_output, NULL), error))
    return NULL;
  for (guint i = 0; i < count; i++) {
    g_autoptr(GwStoredFile) file = func(i, data, error);
    if (file == NULL || !pack_file(archive, file, error))
      return NULL;
  }
  return check(archive, archive_write_close(archive), error)
             ? g_string_free_to_bytes(g_steal_pointer(&output))
             : NULL;
}
