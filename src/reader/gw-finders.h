/* The ways of finding levels in text. Each hands what it finds to a collector. Private to reader.
 */
#pragma once

#include "gw-collector.h"

/* The quick way, for bytes that are nothing but the exact input of grid judges. In any others it
 * finds nothing. */
void gw_find_exact_grids(GwCollector *collector, GwSpan bytes);

/* One for each GwNotation. They take the text that gw-plain.h makes. The cells of a query would
 * pass for rows too, so they are struck out of it. Argument lists come last, since what the others
 * have found tells what a matrix is. */
void gw_find_queries(GwCollector *collector, char *plain);
void gw_find_grids(GwCollector *collector, GwSpan text);
void gw_find_argument_lists(GwCollector *collector, GwSpan text);
