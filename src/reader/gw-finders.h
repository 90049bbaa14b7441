/* The ways of finding levels in decoded text. Each hands what it finds to a collector. Private to
 * io. */
#pragma once

#include "gw-collector.h"

GwReading *gw_read_text(GwCollector *collector, GwSpan text);

/* The quick way, for a text that is nothing but the exact input of grid judges. For any other it
 * finds nothing and returns FALSE. */
gboolean gw_find_exact_grids(GwCollector *collector, GwSpan text);

/* One for each GwNotation. They take the text that gw-plain.h makes. */
void gw_find_grids(GwCollector *collector, GwSpan text);
void gw_find_argument_lists(GwCollector *collector, GwSpan text);
void gw_find_queries(GwCollector *collector, GwSpan text);
