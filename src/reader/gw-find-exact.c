/* Judge files can hold a great many levels and need none of the care that pasted text does. */
#include "gw-finders.h"
#include "gw-symbols.h"

static gboolean
take_line_end(GwSpan *text)
{
  return gw_span_take(text, "\n") || gw_span_take(text, "\r\n") || gw_span_is_empty(*text);
}

/* Takes nothing and returns NULL unless the text starts with exactly such a level, finished. */
static GwLevel *
take_rows(const GwPuzzle *puzzle, GwSpan *text, int rows, int cols)
{
  GwSpan rest = *text;
  if (MAX(rows, cols) > puzzle->max_side || !gw_puzzle_uses(puzzle, GW_NOTATION_GRID))
    return NULL;

  g_autoptr(GwLevel) level = gw_level_new(puzzle, rows, cols);
  for (int row = 0; row < rows; row++) {
    if (gw_span_length(rest) < (gsize)cols || gw_symbols_fill_row(level, row, rest.start) < cols)
      return NULL;
    rest.start += cols;
    if (!take_line_end(&rest))
      return NULL;
  }
  for (int piece = 0; piece < gw_puzzle_n_level_pieces(puzzle); piece++)
    if (level->pieces[piece] == GW_NOWHERE)
      return NULL;
  *text = rest;
  return g_steal_pointer(&level);
}

static GwLevel *
take_level(const GwPuzzle *const *puzzles, GwSpan *text)
{
  int rows = gw_span_take_number(text);
  int cols = gw_span_take(text, " ") ? gw_span_take_number(text) : -1;
  GwLevel *level = NULL;

  if (rows < 1 || cols < 1 || !take_line_end(text))
    return NULL;
  for (; *puzzles != NULL && level == NULL; puzzles++)
    level = take_rows(*puzzles, text, rows, cols);
  return level;
}

void
gw_find_exact_grids(GwCollector *collector, GwSpan bytes)
{
  while (!gw_span_is_empty(bytes) && !gw_collector_is_done(collector)) {
    const char *place = bytes.start;
    GwLevel *level = take_level(collector->puzzles, &bytes);
    if (level == NULL) {
      gw_collector_reset(collector);
      return;
    }
    gw_collector_add(collector, place, level, NULL, NULL);
    collector->notations = 1U << GW_NOTATION_GRID;
  }
}
