#include "gw-reader.h"

#include "gw-finders.h"
#include "gw-plain.h"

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

static GwReading *
read_any_text(GwCollector *collector, GwSpan text)
{
  static const struct {
    GwNotation notation;
    void (*find)(GwCollector *collector, GwSpan text);
  } finders[] = {
      {GW_NOTATION_ARGUMENTS, gw_find_argument_lists},
      {GW_NOTATION_QUERY, gw_find_queries},
      {GW_NOTATION_GRID, gw_find_grids},
  };
  g_autoptr(GBytes) plain_bytes = gw_plain_text(text);
  GwSpan plain = gw_span_of_bytes(plain_bytes);
  guint notations = 0;

  for (gsize i = 0; i < G_N_ELEMENTS(finders); i++) {
    guint n_before = collector->n_levels;
    finders[i].find(collector, plain);
    if (collector->n_levels > n_before)
      notations |= 1U << finders[i].notation;
  }
  if (gw_collector_is_empty(collector))
    return refuse(collector, _("No level was found"));

  GwReading *reading = gw_collector_finish(collector, plain, text);
  reading->notations = notations;
  return reading;
}

GwReading *
gw_read_text(GwCollector *collector, GwSpan text)
{
  if (!gw_find_exact_grids(collector, text) || gw_collector_is_empty(collector))
    return read_any_text(collector, text);

  GwReading *reading = gw_collector_finish(collector, text, text);
  reading->notations = 1U << GW_NOTATION_GRID;
  return reading;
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
