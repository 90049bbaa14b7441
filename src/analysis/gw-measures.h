/* What a designer wants to know of a level beyond its answer. Each figure is exact, a lower bound
 * that says so, or unknown. */
#pragma once

#include "gw-best-lines.h"

typedef enum {
  GW_MEASURE_LINES = 1 << 0,      /* `lines`, `best_lines`, `first_trap` and `log_odds` */
  GW_MEASURE_SOLUTIONS = 1 << 1,  /* `solutions` and `best_lines`, if the puzzle can count them */
  GW_MEASURE_IDLE_CELLS = 1 << 2, /* `idle` and `idle_cells`; a search for each cell */
  GW_MEASURE_ALL = (1 << 3) - 1,
} GwMeasureParts;

/* What was not asked for claims nothing. */
typedef struct {
  GwBestLines *lines; /* may be NULL */
  GwCount best_lines; /* may be more than `lines` has found */
  int first_trap;     /* as gw_best_lines_first_trap(), of line 0 */
  double log_odds;    /* as gw_best_lines_log_odds() */
  GwCount solutions;  /* of any length */

  /* The cells that can be toggled, one at a time, with no change to the answer. A border of walls
   * is not among them. */
  GwCount idle;
  GArray *idle_cells; /* of GwCell */
} GwMeasures;

/* Blocks. `solution` is the level's, and is proved. A level with no solution has no lines, and its
 * other measures are unknown. `limits` holds for all the parts together. */
GwMeasures *gw_measure(const GwLevel *level, const GwSolution *solution, GwMeasureParts parts,
                       GwLimits limits, GCancellable *cancellable);
void gw_measures_free(GwMeasures *measures);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwMeasures, gw_measures_free)

/* Copies all but GW_MEASURE_LINES from other measures of the same level. */
void gw_measures_add_details(GwMeasures *measures, const GwMeasures *details);

/* Whether more time could tell more of those parts of a solved level. */
gboolean gw_measures_gave_up(const GwMeasures *measures, const GwPuzzle *puzzle,
                             GwMeasureParts parts);

/* Each is a translated line with no full stop, or NULL if there is nothing to say. */
char *gw_measures_describe_lines(const GwMeasures *measures, const GwPuzzle *puzzle);
char *gw_measures_describe_solutions(const GwMeasures *measures);
char *gw_measures_describe_idle(const GwMeasures *measures);
char *gw_measures_describe_trap(const GwMeasures *measures, guint line);
char *gw_measures_describe_odds(const GwMeasures *measures);
