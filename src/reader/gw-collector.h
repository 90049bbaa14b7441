/* Gathers the levels and problems found in one text, and turns them into a reading. Private to
 * reader.
 *
 * Finders name places by pointers into the text and may work in any order; line numbers are counted
 * once, at the end. */
#pragma once

#include "gw-reader.h"
#include "gw-span.h"

enum {
  GW_MAX_PROBLEMS = 1000,
};

typedef struct {
  const GwPuzzle *const *puzzles; /* those to look for; ends with NULL */
  guint notations;                /* as in GwReading; finders add to it */

  /* private */
  guint n_levels;
  GCancellable *cancellable;
  GArray *finds;
  guint n_problems;
  gboolean refused;
} GwCollector;

/* NULL for `puzzles` stands for the registry. */
void gw_collector_init(GwCollector *collector, const GwPuzzle *const *puzzles,
                       GCancellable *cancellable);

/* Forgets everything found so far. */
void gw_collector_reset(GwCollector *collector);

/* Takes the level. `name` and `note` may be NULL. */
void gw_collector_add(GwCollector *collector, const char *place, GwLevel *level, const char *name,
                      const char *note);

void gw_collector_report(GwCollector *collector, const char *place, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Refuses the input whole: this becomes its only problem, and it has no levels. */
void gw_collector_refuse(GwCollector *collector, const char *place, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Whether a level of this size can exist. If not, reports the limit. */
gboolean gw_collector_check_size(GwCollector *collector, const char *place, const GwPuzzle *puzzle,
                                 int rows, int cols);

/* Whether looking further is pointless: refused, cancelled, or too many problems. */
gboolean gw_collector_is_done(const GwCollector *collector);

gboolean gw_collector_is_empty(const GwCollector *collector);

/* Ends the collector's life. Places point into `searched`, which has the same lines as `shown`, the
 * text that excerpts are taken from. */
GwReading *gw_collector_finish(GwCollector *collector, GwSpan searched, GwSpan shown);

/* An empty array that frees its problems. */
GPtrArray *gw_problem_array_new(void);

/* The line that `text` starts with, in any encoding, as short and harmless UTF-8. */
char *gw_excerpt(GwSpan text);

/* Takes `message`, and the excerpt from `text`. */
GwReadProblem *gw_problem_new(int line, char *message, GwSpan text);
