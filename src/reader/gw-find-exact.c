/* Judge files can hold a great many levels and need none of the care that pasted text does. */
#include "gw-finders.h"
#include "gw-symbols.h"

/* NULL unless `text` starts with exactly such a level, finished. */
static GwLevel *
parse_rows(const GwPuzzle *puzzle, GwSpan text, int rows, int cols)
{
  if (MAX(rows, cols) > puzzle->max_side || !gw_puzzle_uses(puzzle, GW_NOTATION_GRID) ||
      gw_span_length(text) < (gsize)rows * (cols + 1))
    return NULL;

  g_autoptr(GwLevel) level = gw_level_new(puzzle, rows, cols);
  for (int row = 0; row < rows; row++, text.start += cols + 1)
    if (text.start[cols] != '\n' || gw_symbols_fill_row(level, row, text.start) < cols)
      return NULL;
  for (int piece = 0; piece < gw_puzzle_n_level_pieces(puzzle); piece++)
    if (level->pieces[piece] == GW_NOWHERE)
      return NULL;
  return g_steal_pointer(&level);
}

static GwLevel *
take_level(const GwPuzzle *const *puzzles, GwSpan *text)
{
  int rows = gw_span_take_number(text);
  int cols = gw_span_take(text, " ") ? gw_span_take_number(text) : -1;
  if (rows < 1 || cols < 1 || !gw_span_take(text, "\n"))
    return NULL;

  for (; *puzzles != NULL; puzzles++) {
    GwLevel *level = parse_rows(*puzzles, *text, rows, cols);
    if (level != NULL) {
      text->start += (gsize)rows * (cols + 1);
      return level;
    }
  }
  return NULL;
}

gboolean
gw_find_exact_grids(GwCollector *collector, GwSpan text)
{
  while (!gw_span_is_empty(text) && !gw_collector_is_done(collector)) {
    const char *place = text.start;
    GwLevel *level = take_level(collector->puzzles, &text);
    if (level == NULL) {
      gw_collector_reset(collector);
      return FALSE;
    }
    gw_collector_add(collector, place, level, NULL, NULL);
  }
  return TRUE;
}
