/* Checks lines that belong together as the rows of a grid, and makes the level. Private to reader.
 */
#pragma once

#include "gw-collector.h"
#include "gw-lines.h"

enum {
  GW_GRID_KEPT_ROWS = GW_MAX_SIDE + 1, /* no level has as many, so further ones are only counted */
};

typedef struct {
  const GwAlphabet *alphabet;
  int n_rows;
  GwLine *rows; /* with room for GW_GRID_KEPT_ROWS */
} GwGrid;

/* What a grid's cells are, in the puzzle that knows the most of them. */
typedef struct {
  const GwPuzzle *puzzle;
  GwNotation notation; /* whose symbols they are */
  int n_strays;
  gboolean has_tile[GW_N_TILES];
  int n_pieces;  /* different ones */
  int n_missing; /* pieces */
  int n_repeats; /* of pieces */
} GwCensus;

static inline int
gw_grid_n_kept(const GwGrid *grid)
{
  return MIN(grid->n_rows, GW_GRID_KEPT_ROWS);
}

/* The length that most rows have; of several, the longest with no stray character. */
int gw_grid_width(const GwGrid *grid);

/* Of puzzles that know equally many cells, takes the one that lacks the fewest pieces. So a grid of
 * open cells is a finished level of a puzzle without pieces, not an empty one of another. A column
 * of comment markers that are no symbol of the puzzle is taken off the grid. */
GwCensus gw_grid_census(GwGrid *grid, const GwPuzzle *const *puzzles);

/* The one of GW_MARKERS that all rows have as their cell number `col`, or NUL. */
char gw_grid_marker_column(const GwGrid *grid, int col);

/* Hands the collector the level, or the first thing that is wrong with it. `size` may be NULL. */
void gw_grid_collect(const GwGrid *grid, const GwCensus *census, const GwSize *size,
                     GwCollector *collector);
