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
};

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_read_free)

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

/* The size that an entry declares may be a lie, so only the bytes that come out are counted. */
static gboolean
add_file(Archive *archive, const char *raw_name, GPtrArray *files, gsize *room, GError **error)
{
  g_autoptr(GByteArray) data = g_byte_array_new();
  guint8 chunk[CHUNK_BYTES];

  for (la_ssize_t size; (size = archive_read_data(archive, chunk, sizeof chunk)) != 0;) {
    if (size < 0)
      return fail(error, FALSE);
    if (!take_room(room, size, error))
      return FALSE;
    g_byte_array_append(data, chunk, size);
  }

  g_autofree char *name = gw_stored_name(raw_name);
  g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(g_steal_pointer(&data));
  g_ptr_array_add(files, gw_stored_file_new(name, bytes));
  return TRUE;
}

static gboolean
unpack(GwSpan zip, GPtrArray *files, GCancellable *cancellable, GError **error)
{
  g_autoptr(Archive) archive = archive_read_new();
  gsize room = GW_MAX_INPUT_BYTES;

  if (gw_span_length(zip) > GW_MAX_INPUT_BYTES)
    return refuse(error, _("The input is over the limit of 64 MiB"));
  /* Read as a stream, an archive that was cut short between two files could pass for whole. */
  archive_read_support_format_zip_seekable(archive);
  if (archive_read_open_memory(archive, zip.start, gw_span_length(zip)) != ARCHIVE_OK)
    return gw_span_has_prefix(zip, "PK\5\6") || fail(error, FALSE);

  for (guint n_entries = 0; !g_cancellable_set_error_if_cancelled(cancellable, error);
       n_entries++) {
    struct archive_entry *entry;
    int status = archive_read_next_header(archive, &entry);
    if (status == ARCHIVE_EOF)
      return TRUE;

    const char *name = status >= ARCHIVE_WARN ? archive_entry_pathname(entry) : NULL;
    if (name == NULL || archive_entry_is_encrypted(entry))
      return fail(error, name != NULL);
    if (n_entries == GW_MAX_INPUT_FILES)
      return refuse(error, _("The input is over the limit of 1,000,000 files"));
    /* Entries can overlap, so even their names could outgrow the archive. */
    if (!take_room(&room, strlen(name), error) || (archive_entry_filetype(entry) != AE_IFDIR &&
                                                   !add_file(archive, name, files, &room, error)))
      break;
  }
  return FALSE;
}

GPtrArray *
gw_zip_read(GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(gw_stored_file_free);
  /* libarchive converts names to the thread's encoding, and drops those that do not fit it. */
  locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
  locale_t before = uselocale(utf8);
  gboolean is_whole = unpack(gw_span_of_bytes(bytes), files, cancellable, error);

  uselocale(before);
  g_clear_pointer(&utf8, freelocale);
  return is_whole ? g_steal_pointer(&files) : NULL;
}
