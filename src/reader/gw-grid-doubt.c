/* Weighs a grid that has no size line: whether it is a level at all, and in only one way. */
#include "gw-grid.h"

#include <glib/gi18n.h>

enum {
  FEW_CELLS = 12, /* patterns and paths in source code often have fewer */
};

typedef struct {
  int n_near; /* rows within one cell of the grid's width */
  int n_mixed;
  int n_with_floor;
  int n_first; /* on their lines */
  int n_alone;
  int n_flawed;
  int n_symbols;
} Tally;

static Tally
tally_rows(const GwGrid *grid, const GwPuzzle *puzzle, int width)
{
  Tally tally = {0};

  for (int i = 0; i < gw_grid_n_kept(grid); i++) {
    const GwPhrase *row = &grid->rows[i];
    tally.n_near += ABS(row->length - width) <= 1;
    tally.n_mixed += !row->uniform;
    tally.n_with_floor += memchr(row->text.start, puzzle->tiles[GW_TILE_OPEN].symbol,
                                 gw_span_length(row->text)) != NULL;
    tally.n_first += row->first;
    tally.n_alone += row->alone;
    tally.n_flawed += row->length != width || row->n_symbols != width;
    tally.n_symbols += row->n_symbols;
  }
  return tally;
}

GwLikeness
gw_grid_likeness(const GwGrid *grid, const GwCensus *cells)
{
  int n_rows = gw_grid_n_kept(grid);
  int width = gw_grid_width(grid);
  Tally tally = tally_rows(grid, cells->puzzle, width);
  gboolean both_tiles = cells->has_tile[GW_TILE_OPEN] && cells->has_tile[GW_TILE_BLOCKED];
  gboolean all_pieces = cells->n_pieces > 0 && cells->n_missing == 0;

  if (n_rows < 2 || width < 2 || (width == 2 && n_rows <= 3 && tally.n_alone == 0))
    return GW_LIKENESS_NONE;
  if (both_tiles && all_pieces && tally.n_symbols >= MAX(FEW_CELLS, 2 * cells->n_strays))
    return GW_LIKENESS_LEVEL;

  /* The smaller a grid, the less damage it takes to make it look like nothing. */
  gboolean sound = tally.n_flawed == 0 && cells->n_strays == 0;
  gboolean recognisable = tally.n_symbols >= FEW_CELLS
                              ? tally.n_near >= 2 && tally.n_flawed * 2 <= n_rows + 1 &&
                                    cells->n_strays * 3 <= tally.n_symbols
                              : tally.n_near == n_rows && tally.n_flawed <= 1 &&
                                    cells->n_strays <= 1 && tally.n_symbols > 4 &&
                                    (tally.n_first == n_rows || width > 3);
  if (!sound && !recognisable)
    return GW_LIKENESS_NONE;
  if (tally.n_mixed > 0 && (both_tiles || all_pieces))
    return GW_LIKENESS_LEVEL;
  return tally.n_with_floor >= 2 && cells->n_strays <= 1 && tally.n_near * 3 > n_rows * 2
             ? GW_LIKENESS_DOUBTFUL
             : GW_LIKENESS_NONE;
}

/* Whether the line above or below the grid is a comment that starts with `marker`. */
static gboolean
is_among_comments(const GwGrid *grid, GwSpan text, char marker)
{
  GwSpan above = gw_span_chomp((GwSpan){text.start, grid->rows[0].text.start}, " \t");
  GwSpan below = {grid->rows[gw_grid_n_kept(grid) - 1].text.end, text.end};
  if (!gw_span_is_empty(above) && above.end[-1] != '\n')
    return FALSE;

  above.end -= !gw_span_is_empty(above);
  const char *newline = memrchr(above.start, '\n', gw_span_length(above));
  above.start = newline != NULL ? newline + 1 : above.start;
  gw_span_skip(&above, " \t/");
  gw_span_skip(&below, " \t");
  gw_span_take(&below, "\n");
  gw_span_skip(&below, " \t");
  return gw_span_first(above) == marker || gw_span_first(below) == marker;
}

static gboolean
has_doubtful_marker(const GwGrid *grid, GwSpan text, const GwPuzzle *puzzle)
{
  char marker = gw_grid_first_column(grid);
  if (!gw_is_one_of(marker, GW_MARKERS) || grid->rows[0].marker != '\0' ||
      !is_among_comments(grid, text, marker))
    return FALSE;
  if (!puzzle->walled)
    return TRUE;

  /* A border explains one such column. */
  g_autofree GwGrid *rest = g_memdup2(grid, sizeof *grid);
  gw_grid_drop_first_column(rest);
  return gw_grid_first_column(rest) == marker;
}

gboolean
gw_grid_check_one_reading(const GwGrid *grid, GwSpan text, const GwPuzzle *puzzle,
                          GwCollector *collector)
{
  int width = gw_grid_width(grid);
  int n_crowded_lines = 0;

  for (int i = 0; i < gw_grid_n_kept(grid); i++) {
    const GwPhrase *row = &grid->rows[i];
    const char *doubt = NULL;
    n_crowded_lines += i > 0 && row->beside && !row[-1].beside;

    if (n_crowded_lines > 1)
      doubt =
          _("These could be grids side by side or the rows of one; put each row on its own line");
    else if (row->uneven && row->kind == GW_PHRASE_ROW && row->length == width)
      doubt = _("The uneven spaces in this row could be cells or not; add a line with the size");
    if (doubt != NULL) {
      gw_collector_report(collector, row->text.start, "%s", doubt);
      return FALSE;
    }
  }
  if (!has_doubtful_marker(grid, text, puzzle))
    return TRUE;
  gw_collector_report(collector, grid->rows[0].text.start,
                      _("The “%c” that starts each row could be a cell or a comment mark; add a "
                        "line with the size"),
                      gw_grid_first_column(grid));
  return FALSE;
}
