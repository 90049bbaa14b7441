/* The pipeline: decode the bytes (gw-text.h), undo what was done to characters (gw-plain.h), and
 * let a finder for each notation look for levels and check them (gw-finders.h). */
#include "gw-reader.h"

#include "gw-finders.h"
#include "gw-plain.h"

#include <glib/gi18n.h>

/* A reading with nothing but one problem. */
static GwReading *
fail(GwCollector *collector, gboolean at_limit, const char *message)
{
  GwSpan nothing = gw_span_of_string("");

  (at_limit ? gw_collector_refuse : gw_collector_report)(collector, nothing.start, "%s", message);
  return gw_collector_finish(collector, nothing, nothing);
}

GwReading *
gw_read_text(GBytes *bytes, const GwPuzzle *const *puzzles, GCancellable *cancellable)
{
  GwSpan data = gw_span_of_bytes(bytes);
  GwCollector collector;

  gw_collector_init(&collector, puzzles, cancellable);
  if (gw_span_length(data) > GW_MAX_INPUT_BYTES)
    return fail(&collector, TRUE, _("The input is over the limit of 64 MiB"));
  gw_find_exact_grids(&collector, data);
  if (!gw_collector_is_empty(&collector))
    return gw_collector_finish(&collector, data, data);

  g_autofree char *decoded = gw_text_decode(bytes);
  if (decoded == NULL)
    return fail(&collector, FALSE,
                _("This is binary data, or text in an encoding that it does not "
                  "name; if it is text, save it as UTF-8"));

  g_autofree char *plain = gw_plain_text(decoded);
  GwSpan text = gw_span_of_string(plain);
  gw_find_queries(&collector, plain);
  gw_find_grids(&collector, text);
  gw_find_argument_lists(&collector, text);
  if (!gw_collector_is_empty(&collector))
    return gw_collector_finish(&collector, text, gw_span_of_string(decoded));
  return fail(&collector, FALSE,
              strstr(decoded, GW_UNDECODED) != NULL
                  ? _("No level was found, and the file is not UTF-8; if it holds "
                      "one, save it as UTF-8")
                  : _("No level was found"));
}

static gboolean
uses_notation_of(const GwReading *reading, const GwJudge *judge)
{
  return (reading->notations & 1U << judge->notation) != 0;
}

const GwJudge *
gw_reading_choose_judge(const GwReading *reading, const GwJudge *preferred)
{
  if (!uses_notation_of(reading, preferred))
    for (const GwJudge *const *judge = preferred->puzzle->judges; *judge != NULL; judge++)
      if (uses_notation_of(reading, *judge))
        return *judge;
  return preferred;
}

void
gw_reading_free(GwReading *reading)
{
  g_ptr_array_unref(reading->entries);
  g_array_unref(reading->lines);
  g_ptr_array_unref(reading->problems);
  g_free(reading->etag);
  g_free(reading);
}
