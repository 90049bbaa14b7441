/* Phrases that belong together as the rows of a grid, and the level that they make. Private to io.
 */
#pragma once

#include "gw-collector.h"
#include "gw-phrase.h"

typedef struct {
  const GwAlphabet *alphabet;
  int n_rows;
  GwPhrase rows[GW_MAX_SIDE + 1]; /* no level has as many, so further ones are only counted */
} GwGrid;

/* What a grid's cells are, in the puzzle that knows the most of them. */
typedef struct {
  const GwPuzzle *puzzle;
  int n_strays;
  gboolean has_tile[GW_N_TILES];
  int n_pieces;  /* different ones */
  int n_missing; /* pieces */
} GwCensus;

static inline int
gw_grid_n_kept(const GwGrid *grid)
{
  return MIN(grid->n_rows, (int)G_N_ELEMENTS(grid->rows));
}

void gw_grid_append(GwGrid *grid, const GwPhrase *row);
void gw_grid_prepend(GwGrid *grid, const GwPhrase *row);

/* The length that most rows have; of several, the longest with no stray character. */
int gw_grid_width(const GwGrid *grid);

/* Of puzzles that know equally many cells, takes the one that lacks the fewest pieces. So a grid of
 * open cells is a finished level of a puzzle without pieces, not an empty one of another. */
GwCensus gw_grid_census(const GwGrid *grid, const GwPuzzle *const *puzzles);

/* The character that all rows start with, or NUL. */
char gw_grid_first_column(const GwGrid *grid);
void gw_grid_drop_first_column(GwGrid *grid);

typedef enum {
  GW_LIKENESS_NONE,
  GW_LIKENESS_DOUBTFUL, /* a level or an ornament */
  GW_LIKENESS_LEVEL,    /* though perhaps a damaged one */
} GwLikeness;

/* What rows look like that have no size line to vouch for them. */
GwLikeness gw_grid_likeness(const GwGrid *grid, const GwCensus *cells);

/* Reports a second way to read such rows in `text`, if there is one. */
gboolean gw_grid_check_one_reading(const GwGrid *grid, GwSpan text, const GwPuzzle *puzzle,
                                   GwCollector *collector);

/* Hands the collector the level, or the first thing that is wrong with it. `size` may be NULL. */
void gw_grid_collect(const GwGrid *grid, const GwPuzzle *puzzle, const GwPhrase *size,
                     GwCollector *collector);
