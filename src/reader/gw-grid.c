#include "gw-grid.h"

#include <glib/gi18n.h>

int
gw_grid_width(const GwGrid *grid)
{
  int width = 0;
  int most = 0;
  gboolean width_is_sound = FALSE;

  for (int i = 0; i < gw_grid_n_kept(grid) && most * 2 <= gw_grid_n_kept(grid); i++) {
    int length = grid->rows[i].cells.length;
    int count = 0;
    int above = i - 1;
    while (above >= 0 && grid->rows[above].cells.length != length)
      above--;
    if (above >= 0)
      continue;

    for (int j = i; j < gw_grid_n_kept(grid); j++)
      count += grid->rows[j].cells.length == length;
    gboolean sound = grid->rows[i].cells.n_symbols == length;
    if (count > most || (count == most && sound && (length > width || !width_is_sound))) {
      width = length;
      width_is_sound = sound;
      most = count;
    }
  }
  return width;
}

/* Takes a row's next cell and returns where it is, or NULL after the last. */
static const char *
take_cell(const GwGrid *grid, GwSpan *row)
{
  while (!gw_span_is_empty(*row)) {
    const char *cell = row->start;
    row->start = g_utf8_next_char(cell);
    if (gw_alphabet_kind(grid->alphabet, *cell) != GW_CHARACTER_SEPARATOR)
      return cell;
  }
  return NULL;
}

char
gw_grid_marker_column(const GwGrid *grid, int col)
{
  char marker = '\0';

  for (int i = 0; i < gw_grid_n_kept(grid); i++) {
    GwSpan row = grid->rows[i].cells.text;
    const char *cell = take_cell(grid, &row);
    for (int n = 0; n < col; n++)
      cell = take_cell(grid, &row);
    /* What a quote or a comma follows starts no comment. */
    if (cell == NULL || !gw_is_one_of(*cell, GW_MARKERS) || gw_is_one_of(cell[1], "\"',") ||
        (i > 0 && *cell != marker))
      return '\0';
    marker = *cell;
  }
  return marker;
}

/* `counts` tells how often each byte is a cell. */
static GwCensus
count_as(const GwPuzzle *puzzle, GwNotation notation, const int *counts, int n_cells)
{
  GwCensus census = {puzzle, notation, n_cells};
  int n_of_piece[GW_MAX_PIECES] = {0};

  for (int cell = '!'; cell <= '~'; cell++) {
    char symbol = (char)(counts[cell] > 0 ? gw_symbol_meant(puzzle, notation, (char)cell) : '\0');
    if (symbol == '\0')
      continue;
    census.n_strays -= counts[cell];
    if (gw_symbol_tile(puzzle, symbol) >= 0)
      census.has_tile[gw_symbol_tile(puzzle, symbol)] = TRUE;
    else
      n_of_piece[gw_symbol_piece(puzzle, symbol)] += counts[cell];
  }
  for (int piece = 0; piece < GW_MAX_PIECES; piece++) {
    census.n_pieces += n_of_piece[piece] > 0;
    census.n_repeats += MAX(n_of_piece[piece] - 1, 0);
  }
  census.n_missing = gw_puzzle_n_level_pieces(puzzle) - census.n_pieces;
  return census;
}

static GwCensus
choose_puzzle(const int *counts, int n_cells, const GwPuzzle *const *puzzles)
{
  static const GwNotation notations[] = {GW_NOTATION_GRID, GW_NOTATION_QUERY};
  GwCensus best = {.n_strays = G_MAXINT};

  for (; *puzzles != NULL; puzzles++) {
    for (gsize i = 0; i < G_N_ELEMENTS(notations) && gw_puzzle_uses(*puzzles, notations[i]); i++) {
      GwCensus census = count_as(*puzzles, notations[i], counts, n_cells);
      if (census.n_strays < best.n_strays ||
          (census.n_strays == best.n_strays && census.n_missing < best.n_missing))
        best = census;
    }
  }
  return best;
}

GwCensus
gw_grid_census(GwGrid *grid, const GwPuzzle *const *puzzles)
{
  int counts[G_MAXUINT8 + 1] = {0};
  int n_cells = 0;

  for (int i = 0; i < gw_grid_n_kept(grid); i++) {
    GwSpan row = grid->rows[i].cells.text;
    for (const char *cell; (cell = take_cell(grid, &row)) != NULL; n_cells++)
      counts[(guchar)*cell]++;
  }

  GwCensus whole = choose_puzzle(counts, n_cells, puzzles);
  char marker = (char)(whole.n_strays > 0 && grid->n_rows > 1 ? gw_grid_marker_column(grid, 0) : 0);
  if (marker == '\0' || grid->rows[0].marker != '\0')
    return whole;

  counts[(int)marker] -= gw_grid_n_kept(grid);
  GwCensus rest = choose_puzzle(counts, n_cells - gw_grid_n_kept(grid), puzzles);
  if (gw_symbol_is_known(rest.puzzle, marker) || !rest.has_tile[GW_TILE_BLOCKED])
    return whole;
  for (int i = 0; i < gw_grid_n_kept(grid); i++) {
    GwSpan row = grid->rows[i].cells.text;
    take_cell(grid, &row);
    gw_span_skip(&row, " \t");
    grid->rows[i].cells = gw_cells_measure(grid->alphabet, row);
  }
  return rest;
}

/* What is wrong with a row's characters or its length, or NULL. Fills `symbols` if it fits. */
static char *
read_row(const GwGrid *grid, const GwCensus *census, const GwCells *row, int cols, char *symbols)
{
  GwSpan text = row->text;
  const char *cell;

  if (row->n_undecoded > 0)
    return gw_symbols_explain(census->puzzle, g_utf8_get_char(GW_UNDECODED));
  for (int col = 0; (cell = take_cell(grid, &text)) != NULL; col++) {
    symbols[col % GW_MAX_SIDE] = gw_symbol_meant(census->puzzle, census->notation, *cell);
    if (symbols[col % GW_MAX_SIDE] == '\0')
      return gw_symbols_explain(census->puzzle, g_utf8_get_char(cell));
  }
  symbols[MIN(cols, GW_MAX_SIDE)] = '\0';
  return row->length != cols ? gw_symbols_explain_length(row->length, cols) : NULL;
}

static char *
describe_size(int rows, int cols)
{
  /* Translators: rows and their length, as in "4 rows of 3 announced, 3 rows of 4 found". */
  return g_strdup_printf(ngettext("%1$d row of %2$d", "%1$d rows of %2$d", rows), rows, cols);
}

static void
report_size(GwCollector *collector, const GwSize *size, int rows, int cols)
{
  g_autofree char *announced = describe_size(size->rows, size->cols);
  g_autofree char *found = describe_size(rows, cols);

  if (cols == size->cols)
    gw_collector_report(
        collector, size->place,
        ngettext("%1$d row announced, %2$d found", "%1$d rows announced, %2$d found", size->rows),
        size->rows, rows);
  else
    /* Translators: "4 rows of 3 announced, 3 rows of 4 found". */
    gw_collector_report(collector, size->place, _("%1$s announced, %2$s found"), announced, found);
}

/* The length that rows are held to: what the size says, unless they all agree on another. */
static int
choose_width(const GwGrid *grid, const GwSize *size)
{
  gboolean alike = size != NULL && (grid->n_rows > 1 ||
                                    (size->rows > 1 && grid->rows[0].cells.length == size->rows));
  for (int i = 1; i < gw_grid_n_kept(grid); i++)
    alike = alike && grid->rows[i].cells.length == grid->rows[0].cells.length;
  return size == NULL || alike ? gw_grid_width(grid) : size->cols;
}

void
gw_grid_collect(const GwGrid *grid, const GwCensus *census, const GwSize *size,
                GwCollector *collector)
{
  int cols = choose_width(grid, size);
  GwSize meant =
      size != NULL ? *size : (GwSize){grid->rows[0].cells.text.start, grid->n_rows, cols};
  if (!gw_collector_check_size(collector, meant.place, census->puzzle, meant.rows, meant.cols))
    return;

  gboolean agrees = meant.rows == grid->n_rows && meant.cols == cols;
  g_autoptr(GwLevel) level = agrees ? gw_level_new(census->puzzle, meant.rows, cols) : NULL;
  for (int row = 0; row < gw_grid_n_kept(grid); row++) {
    char symbols[GW_MAX_SIDE + 1];
    g_autofree char *fault = read_row(grid, census, &grid->rows[row].cells, cols, symbols);
    if (fault == NULL && agrees)
      fault = gw_symbols_read_row(level, row, symbols);
    if (fault != NULL) {
      gw_collector_report(collector, grid->rows[row].cells.text.start, "%s", fault);
      return;
    }
  }

  if (agrees) {
    gw_collector_add(collector, meant.place, g_steal_pointer(&level), NULL, NULL);
    collector->notations |= 1U << census->notation;
  } else {
    report_size(collector, &meant, grid->n_rows, cols);
  }
}
