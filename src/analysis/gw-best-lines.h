/* All the best lines of a solved level, as a graph of the positions on them, so that a million
 * lines cost no more than the positions that they share. A line includes the choice of a start, and
 * with two players both play best throughout. Immutable once found. */
#pragma once

#include "gw-puzzle.h"

typedef struct GwBestLines GwBestLines;

/* Moves are numbered from 1. */
enum {
  GW_TRAP_UNKNOWN = -2, /* the search gave up first */
  GW_TRAP_NONE = -1,
  GW_TRAP_AT_START = 0, /* the choice of a start cell */
};

/* `solution` is the level's, and is solved. If the budget stops, the result has the lines found so
 * far, and always that one. */
GwBestLines *gw_best_lines_find(const GwLevel *level, const GwSolution *solution, GwBudget *budget);
void gw_best_lines_free(GwBestLines *lines);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwBestLines, gw_best_lines_free)

GwCount gw_best_lines_count(const GwBestLines *lines);

/* Whether it is proved that `solution` is the only best line. It stops at the second. */
gboolean gw_best_line_is_unique(const GwLevel *level, const GwSolution *solution, GwBudget *budget);

/* One of those that were counted. Line 0 is the solution that they were found from. */
GwSolution gw_best_lines_get(const GwBestLines *lines, guint index);

/* The first move of that line at which some other choice leaves no solution, or throws away the
 * win.
 */
int gw_best_lines_first_trap(const GwBestLines *lines, guint index);

/* The base-10 logarithm of n, if legal moves picked at random play a best line one time in n. The
 * chance itself can be too small for a double. NAN if the search gave up. */
double gw_best_lines_log_odds(const GwBestLines *lines);
