#include "gw-load.h"

#include "gw-finders.h"
#include "gw-format.h"
#include "gw-registry.h"

#include <glib/gi18n.h>

/* A reading with nothing but one problem. */
static GwReading *
refuse(GwCollector *collector, const char *message)
{
  const char *nothing = "";
  GwSpan text = {nothing, nothing};

  gw_collector_refuse(collector, text.start, "%s", message);
  return gw_collector_finish(collector, text, text);
}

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
  GwCollector collector;
  gw_collector_init(&collector, puzzles != NULL ? puzzles : gw_registry_puzzles(), cancellable);
  if (g_bytes_get_size(bytes) > GW_MAX_INPUT_BYTES)
    return refuse(&collector, _("The input is over the limit of 64 MiB"));

  g_autofree char *decoded = gw_text_decode(bytes);
  if (decoded == NULL)
    return refuse(&collector, _("This is binary data, or text in an encoding that it does not "
                                "name; if it is text, save it as UTF-8"));

  GwSpan text = gw_span_of_string(decoded);
  return is_document(text) ? read_document(&collector, bytes, text)
                           : gw_read_text(&collector, text);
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
