#include "gw-grid.h"

#include "gw-symbols.h"

#include <glib/gi18n.h>

void
gw_grid_append(GwGrid *grid, const GwPhrase *row)
{
  if (grid->n_rows < (int)G_N_ELEMENTS(grid->rows))
    grid->rows[grid->n_rows] = *row;
  grid->n_rows++;
}

void
gw_grid_prepend(GwGrid *grid, const GwPhrase *row)
{
  grid->n_rows++;
  memmove(grid->rows + 1, grid->rows, (gw_grid_n_kept(grid) - 1) * sizeof *grid->rows);
  grid->rows[0] = *row;
}

int
gw_grid_width(const GwGrid *grid)
{
  int width = 0;
  int most = 0;
  gboolean width_is_sound = FALSE;

  for (int i = 0; i < gw_grid_n_kept(grid) && most * 2 <= gw_grid_n_kept(grid); i++) {
    int length = grid->rows[i].length;
    int count = 0;
    for (int j = i; j < gw_grid_n_kept(grid); j++)
      count += grid->rows[j].length == length;
    gboolean sound = grid->rows[i].n_symbols == length;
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

static GwCensus
take_census(const GwGrid *grid, const GwPuzzle *puzzle)
{
  GwCensus census = {.puzzle = puzzle};
  gboolean has_piece[GW_MAX_PIECES] = {0};

  for (int i = 0; i < gw_grid_n_kept(grid); i++) {
    GwSpan row = grid->rows[i].text;
    for (const char *cell; (cell = take_cell(grid, &row)) != NULL;) {
      int tile = gw_symbol_tile(puzzle, gw_symbol_fold(puzzle, *cell));
      int piece = tile < 0 ? gw_symbol_piece(puzzle, gw_symbol_fold(puzzle, *cell)) : -1;
      if (tile >= 0)
        census.has_tile[tile] = TRUE;
      else if (piece >= 0)
        has_piece[piece] = TRUE;
      else
        census.n_strays++;
    }
  }
  for (int piece = 0; piece < GW_MAX_PIECES; piece++)
    census.n_pieces += has_piece[piece];
  census.n_missing = gw_puzzle_n_level_pieces(puzzle) - census.n_pieces;
  return census;
}

GwCensus
gw_grid_census(const GwGrid *grid, const GwPuzzle *const *puzzles)
{
  GwCensus best = {.n_strays = G_MAXINT};

  for (; *puzzles != NULL && (best.n_strays > 0 || best.n_missing > 0); puzzles++) {
    if (!gw_puzzle_uses(*puzzles, GW_NOTATION_GRID))
      continue;
    GwCensus census = take_census(grid, *puzzles);
    if (census.n_strays < best.n_strays ||
        (census.n_strays == best.n_strays && census.n_missing < best.n_missing))
      best = census;
  }
  return best;
}

char
gw_grid_first_column(const GwGrid *grid)
{
  char first = gw_span_first(grid->rows[0].text);

  for (int i = 1; i < gw_grid_n_kept(grid); i++)
    if (gw_span_first(grid->rows[i].text) != first)
      return '\0';
  return first;
}

void
gw_grid_drop_first_column(GwGrid *grid)
{
  for (int i = 0; i < gw_grid_n_kept(grid); i++) {
    GwSpan text = grid->rows[i].text;
    take_cell(grid, &text);
    GwSpan ahead = text;
    const char *second = take_cell(grid, &ahead);
    text.start = second != NULL ? second : text.end;
    grid->rows[i] = gw_phrase_measure(grid->alphabet, text);
  }
}

/* What is wrong with a row's characters or its length, or NULL. */
static char *
explain_row(const GwGrid *grid, const GwPuzzle *puzzle, const GwPhrase *row, int cols)
{
  GwSpan text = row->text;

  for (const char *cell; (cell = take_cell(grid, &text)) != NULL;)
    if (!gw_symbol_is_known(puzzle, gw_symbol_fold(puzzle, *cell)))
      return gw_symbols_explain(puzzle, g_utf8_get_char(cell));
  return row->length != cols ? gw_symbols_explain_length(row->length, cols) : NULL;
}

static char *
describe_size(int rows, int cols)
{
  /* Translators: rows and their length, as in "4 rows of 3 announced, 3 rows of 4 found". */
  return g_strdup_printf(ngettext("%1$d row of %2$d", "%1$d rows of %2$d", rows), rows, cols);
}

static void
report_size(GwCollector *collector, const GwPhrase *size, int rows, int cols)
{
  if (cols == size->cols) {
    gw_collector_report(
        collector, size->text.start,
        ngettext("%1$d row announced, %2$d found", "%1$d rows announced, %2$d found", size->rows),
        size->rows, rows);
    return;
  }

  g_autofree char *announced = describe_size(size->rows, size->cols);
  g_autofree char *found = describe_size(rows, cols);
  /* Translators: "4 rows of 3 announced, 3 rows of 4 found". */
  gw_collector_report(collector, size->text.start, _("%1$s announced, %2$s found"), announced,
                      found);
}

/* The length that rows are held to: what the size says, unless they all agree on another. */
static int
choose_width(const GwGrid *grid, const GwPhrase *size)
{
  gboolean alike = grid->n_rows > 1 || (grid->n_rows == 1 && size != NULL && size->rows > 1 &&
                                        grid->rows[0].length == size->rows);
  for (int i = 1; i < gw_grid_n_kept(grid); i++)
    alike = alike && grid->rows[i].length == grid->rows[0].length;
  return size == NULL || alike ? gw_grid_width(grid) : size->cols;
}

static gboolean
check_shape(const GwGrid *grid, const GwPuzzle *puzzle, const GwPhrase *size, int cols,
            GwCollector *collector)
{
  for (int i = 0; i < gw_grid_n_kept(grid); i++) {
    g_autofree char *fault = explain_row(grid, puzzle, &grid->rows[i], cols);
    if (fault != NULL) {
      gw_collector_report(collector, grid->rows[i].text.start, "%s", fault);
      return FALSE;
    }
  }
  if (size != NULL && (grid->n_rows != size->rows || cols != size->cols)) {
    report_size(collector, size, grid->n_rows, cols);
    return FALSE;
  }
  return TRUE;
}

void
gw_grid_collect(const GwGrid *grid, const GwPuzzle *puzzle, const GwPhrase *size,
                GwCollector *collector)
{
  const char *place = size != NULL ? size->text.start : grid->rows[0].text.start;
  int cols = choose_width(grid, size);

  if (!gw_collector_check_size(collector, place, puzzle, size != NULL ? size->rows : grid->n_rows,
                               size != NULL ? size->cols : cols) ||
      !check_shape(grid, puzzle, size, cols, collector))
    return;

  g_autoptr(GwLevel) level = gw_level_new(puzzle, grid->n_rows, cols);
  for (int row = 0; row < level->rows; row++) {
    char symbols[GW_MAX_SIDE] = {0};
    GwSpan text = grid->rows[row].text;
    for (int col = 0; col < cols; col++)
      symbols[col] = gw_symbol_fold(puzzle, *take_cell(grid, &text));

    int sound = gw_symbols_fill_row(level, row, symbols);
    if (sound < cols) {
      g_autofree char *fault = gw_symbols_explain(puzzle, (gunichar)symbols[sound]);
      gw_collector_report(collector, grid->rows[row].text.start, "%s", fault);
      return;
    }
  }
  gw_collector_add(collector, place, g_steal_pointer(&level), NULL, NULL);
}
