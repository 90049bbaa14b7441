#include "gw-text.h"

#include "gw-span.h"

#include <unicode/ucnv.h>

enum {
  READ_CHUNK_BYTES = 1 << 20,
};

GBytes *
gw_read_stream(GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr(GByteArray) data = g_byte_array_new();
  gsize n_read = READ_CHUNK_BYTES;

  while (n_read == READ_CHUNK_BYTES && data->len <= GW_MAX_INPUT_BYTES) {
    guint length = data->len;
    /* One byte past the limit is enough to be refused. */
    gsize wanted = MIN(READ_CHUNK_BYTES, GW_MAX_INPUT_BYTES + 1 - length);
    g_byte_array_set_size(data, length + wanted);
    if (!g_input_stream_read_all(stream, data->data + length, wanted, &n_read, cancellable, error))
      return NULL;
    g_byte_array_set_size(data, length + n_read);
  }
  return g_byte_array_free_to_bytes(g_steal_pointer(&data));
}

static void
unify_line_ends(char *text)
{
  char *out = strchr(text, '\r');

  for (const char *p = out; p != NULL; p++) {
    /* CR CR LF comes of converting a file to CRLF twice. */
    if (p[0] == '\r' && (p[1] == '\n' || (p[1] == '\r' && p[2] == '\n')))
      continue;
    *out++ = (char)(*p == '\r' ? '\n' : *p);
    if (out[-1] == '\0')
      break;
  }
}

char *
gw_text_decode(GBytes *bytes)
{
  GwSpan data = gw_span_of_bytes(bytes);
  int size = (int)gw_span_length(data);
  int capacity = size * (int)strlen(GW_UNDECODED) + 1;
  g_autofree char *text = g_malloc(capacity);
  UErrorCode status = U_ZERO_ERROR;
  int mark = 0;

  const char *encoding = ucnv_detectUnicodeSignature(data.start, size, &mark, &status);
  int length = ucnv_convert("UTF-8", encoding != NULL ? encoding : "UTF-8", text, capacity,
                            data.start + mark, size - mark, &status);
  if (status != U_ZERO_ERROR && status != U_AMBIGUOUS_ALIAS_WARNING)
    return NULL;

  /* Clipboards and DOS leave a terminator behind. */
  if (length > 0 && (text[length - 1] == '\0' || text[length - 1] == '\x1a'))
    text[--length] = '\0';
  if (strlen(text) < (gsize)length)
    return NULL;
  unify_line_ends(text);
  return g_steal_pointer(&text);
}
