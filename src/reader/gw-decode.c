#include "gw-decode.h"

#include "gw-error.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  SAMPLE_BYTES = 4096, /* how much of the input its kind is judged by */
};

static const char utf8_mark[] = "\xef\xbb\xbf";

/* The name of a 16- or 32-bit encoding, or NULL. Without a mark, the zero bytes of ASCII characters
 * give it away. */
static const char *
detect_wide_encoding(GwSpan data)
{
  gsize length = MIN(gw_span_length(data), SAMPLE_BYTES);
  gsize zeros[2] = {0};

  if (length >= 4 && memcmp(data.start, "\xff\xfe\0\0", 4) == 0)
    return "UTF-32LE";
  if (length >= 4 && memcmp(data.start, "\0\0\xfe\xff", 4) == 0)
    return "UTF-32BE";
  if (gw_span_has_prefix(data, "\xff\xfe"))
    return "UTF-16LE";
  if (gw_span_has_prefix(data, "\xfe\xff"))
    return "UTF-16BE";

  for (gsize i = 0; i < length; i++)
    zeros[i % 2] += data.start[i] == '\0';
  if (MAX(zeros[0], zeros[1]) <= MAX(length / 16, 1) || MIN(zeros[0], zeros[1]) > length / 16)
    return NULL;
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

static GBytes *
convert(GwSpan data, const char *encoding)
{
  gsize length;
  char *text =
      g_convert(data.start, (gssize)gw_span_length(data), "UTF-8", encoding, NULL, &length, NULL);
  return text != NULL ? g_bytes_new_take(text, length) : NULL;
}

static gboolean
is_binary(GwSpan data)
{
  gsize length = MIN(gw_span_length(data), SAMPLE_BYTES);
  gsize controls = 0;

  for (gsize i = 0; i < length; i++)
    controls += g_ascii_iscntrl(data.start[i]) && strchr("\t\n\v\f\r\033", data.start[i]) == NULL;
  return controls > 4 + length / 16 || memchr(data.start, '\0', gw_span_length(data)) != NULL;
}

/* Far quicker than g_utf8_validate_len() on the usual input. */
static gboolean
is_ascii(GwSpan data)
{
  guint64 bits = 0;
  gsize length = gw_span_length(data);

  for (guint64 word; length >= sizeof word; length -= sizeof word) {
    memcpy(&word, data.start + length - sizeof word, sizeof word);
    bits |= word;
  }
  while (length > 0)
    bits |= (guchar)data.start[--length];
  return (bits & 0x8080808080808080) == 0;
}

/* CP949 accepts many pairs of bytes that Korean text hardly ever has. A Western ellipsis before a
 * letter or another ellipsis is one, and to take it for a syllable would lose cells. */
static gboolean
has_western_ellipsis(GwSpan data)
{
  for (const char *p = data.start; p < data.end; p++) {
    if (*p == '\x85')
      return TRUE;
    if ((guchar)*p > 0x80 && p + 1 < data.end)
      p++;
  }
  return FALSE;
}

/* Whether some of the text is UTF-8 for certain, as when a file was cut inside a character. */
static gboolean
is_damaged_utf8(GwSpan data)
{
  gsize sound = 0;
  gsize broken = 0;

  for (const char *p = data.start; p < data.end;) {
    gboolean valid = g_unichar_validate(g_utf8_get_char_validated(p, data.end - p));
    sound += valid && (guchar)*p >= 0xe0;
    broken += !valid;
    p = valid ? g_utf8_next_char(p) : p + 1;
  }
  return sound > broken;
}

/* For text that is not valid UTF-8. A wrong guess spoils only letters outside ASCII, and those are
 * never taken for cells. */
static GBytes *
convert_legacy(GwSpan data)
{
  GBytes *text = NULL;

  if (!is_damaged_utf8(data)) {
    text = has_western_ellipsis(data) ? NULL : convert(data, "CP949");
    text = text != NULL ? text : convert(data, "CP1252");
  }
  if (text != NULL)
    return text;

  char *mended = g_utf8_make_valid(data.start, (gssize)gw_span_length(data));
  return g_bytes_new_take(mended, strlen(mended));
}

static GBytes *
unify_line_ends(GBytes *bytes)
{
  GwSpan text = gw_span_of_bytes(bytes);
  if (memchr(text.start, '\r', gw_span_length(text)) == NULL)
    return g_bytes_ref(bytes);

  char *unified = g_malloc(gw_span_length(text));
  gsize length = 0;
  for (const char *p = text.start; p < text.end; p++) {
    /* CR CR LF comes of converting a file to CRLF twice. */
    if (*p == '\r' && gw_span_has_prefix((GwSpan){p, text.end}, "\r\r\n"))
      p += 2;
    else if (*p == '\r' && gw_span_has_prefix((GwSpan){p, text.end}, "\r\n"))
      p++;
    unified[length++] = (char)(*p == '\r' ? '\n' : *p);
  }
  return g_bytes_new_take(unified, length);
}

/* Without the mark in front, or the terminator that clipboards and DOS leave behind. */
static GBytes *
trim(GBytes *bytes)
{
  GwSpan whole = gw_span_of_bytes(bytes);
  GwSpan text = whole;

  if (gw_span_has_prefix(text, utf8_mark))
    text.start += strlen(utf8_mark);
  if (text.end > text.start && (text.end[-1] == '\0' || text.end[-1] == '\x1a'))
    text.end--;
  return g_bytes_new_from_bytes(bytes, text.start - whole.start, gw_span_length(text));
}

GBytes *
gw_decode(GBytes *bytes, GError **error)
{
  const char *wide = detect_wide_encoding(gw_span_of_bytes(bytes));
  g_autoptr(GBytes) narrow =
      wide != NULL ? convert(gw_span_of_bytes(bytes), wide) : g_bytes_ref(bytes);
  g_autoptr(GBytes) trimmed = narrow != NULL ? trim(narrow) : NULL;

  if (trimmed == NULL || is_binary(gw_span_of_bytes(trimmed))) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_INPUT,
                        _("This is binary data, not text; levels are read from plain text and from "
                          "Gridwright documents"));
    return NULL;
  }

  GwSpan text = gw_span_of_bytes(trimmed);
  if (is_ascii(text) || g_utf8_validate_len(text.start, gw_span_length(text), NULL))
    return unify_line_ends(trimmed);

  g_autoptr(GBytes) converted = convert_legacy(text);
  return unify_line_ends(converted);
}
