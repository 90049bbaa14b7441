#include "gw-load.h"

#include "gw-format.h"

#include <glib/gi18n.h>

/* What lies between the Markdown fences that a text starts and ends with, or else all of it. */
static GwSpan
strip_fences(GwSpan text)
{
  GwSpan inside = gw_span_chomp(text, " \n");

  gw_span_skip(&inside, " \n");
  if (!gw_span_has_prefix(gw_span_take_line(&inside), "```") || !gw_span_has_suffix(inside, "```"))
    return text;
  return gw_span_chomp(inside, "`");
}

/* Whether the text has a JSON member of this name whose value starts so. */
static gboolean
has_member(GwSpan text, const char *quoted_name, const char *value)
{
  while ((text.start = gw_span_find(text, quoted_name)) != NULL) {
    text.start += strlen(quoted_name);
    gw_span_skip(&text, " \t\n:");
    if (gw_span_has_prefix(text, value))
      return TRUE;
  }
  return FALSE;
}

/* One whose format is mistyped is still no other text: read as that, it would lose levels. */
static gboolean
is_document(GwSpan text)
{
  return has_member(text, "\"format\"", "\"" GW_FORMAT_NAME "\"") ||
         (has_member(text, "\"levels\"", "[") && has_member(text, "\"puzzle\"", "\"") &&
          has_member(text, "\"rows\"", "["));
}

/* Where in the decoded `text` the bytes first fail to be UTF-8, or NULL. */
static const char *
find_other_encoding(GBytes *bytes, GwSpan text)
{
  GwSpan data = gw_span_of_bytes(bytes);
  const char *undecoded = gw_span_find(text, GW_UNDECODED);

  if (g_utf8_validate_len(data.start, gw_span_length(data) - (data.end[-1] == '\0'), NULL))
    return NULL;
  return undecoded != NULL ? undecoded : text.start;
}

static GwReading *
read_document(GwCollector *collector, GBytes *bytes, GwSpan text)
{
  GwSpan json = strip_fences(text);
  const char *undecoded = find_other_encoding(bytes, text);

  if (undecoded != NULL)
    gw_collector_report(collector, undecoded,
                        _("A document must be UTF-8, and this line is not; save it as UTF-8"));
  gboolean is_known_version = gw_format_read(collector, json);

  GwReading *reading = gw_collector_finish(collector, text, text);
  /* To save over anything but a whole document would destroy what was not read. */
  reading->is_document = reading->problems->len == 0 && json.start == text.start;
  reading->is_too_new = !is_known_version;
  return reading;
}

GwReading *
gw_load_bytes(GBytes *bytes, const GwPuzzle *const *puzzles, GCancellable *cancellable)
{
  GwSpan data = gw_span_of_bytes(bytes);
  /* Judge files have no quotes, and are spared the decoding. */
  g_autofree char *text =
      gw_span_length(data) <= GW_MAX_INPUT_BYTES && gw_span_find(data, "\"") != NULL
          ? gw_text_decode(bytes)
          : NULL;
  if (text == NULL || !is_document(gw_span_of_string(text)))
    return gw_read_text(bytes, puzzles, cancellable);

  GwCollector collector;
  gw_collector_init(&collector, puzzles, cancellable);
  return read_document(&collector, bytes, gw_span_of_string(text));
}

GwReading *
gw_load_file(GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
  if (stream == NULL)
    return NULL;

  /* The tag comes first, so that a change made while reading counts as a later one. */
  g_autoptr(GFileInfo) info =
      g_file_input_stream_query_info(stream, G_FILE_ATTRIBUTE_ETAG_VALUE, cancellable, NULL);
  g_autoptr(GBytes) bytes = gw_read_stream(G_INPUT_STREAM(stream), cancellable, error);
  if (bytes == NULL)
    return NULL;

  g_autoptr(GwReading) reading = gw_load_bytes(bytes, NULL, cancellable);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;
  if (info != NULL)
    reading->etag = g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ETAG_VALUE));
  return g_steal_pointer(&reading);
}
