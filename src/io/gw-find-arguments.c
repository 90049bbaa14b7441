/* Finds levels written as an argument list on a line of its own. */
#include "gw-finders.h"
#include "gw-symbols.h"

#include <glib/gi18n.h>

static GwLevel *
parse_line(const GwPuzzle *puzzle, GwSpan line)
{
  g_autoptr(GString) cells = g_string_new(NULL);
  int rows = 0;

  do {
    do {
      g_string_append_c(cells, gw_span_first(line));
      line.start += !gw_span_is_empty(line);
    } while (gw_span_take(&line, ", "));
    rows++;
  } while (gw_span_take(&line, "], ["));

  int cols = (int)cells->len / rows;
  if (!gw_span_take(&line, "]]") || cells->len % rows != 0 || MAX(rows, cols) > puzzle->max_side)
    return NULL;
  g_autoptr(GwLevel) level = gw_level_new(puzzle, rows, cols);
  for (int row = 0; row < rows; row++)
    if (gw_symbols_fill_row(level, row, cells->str + row * cols) < cols)
      return NULL;
  for (int piece = 0; piece < gw_puzzle_n_level_pieces(puzzle); piece++) {
    int row = gw_span_take(&line, ", [") ? gw_span_take_number(&line) : -1;
    int col = gw_span_take(&line, ", ") ? gw_span_take_number(&line) : -1;
    level->pieces[piece] = gw_level_cell(level, row, col);
    if (!gw_span_take(&line, "]") || level->pieces[piece] == GW_NOWHERE)
      return NULL;
  }
  return g_steal_pointer(&level);
}

void
gw_find_argument_lists(GwCollector *collector, GwSpan text)
{
  const GwPuzzle *puzzle = gw_puzzles_find_user(collector->puzzles, GW_NOTATION_ARGUMENTS);

  while (puzzle != NULL && !gw_span_is_empty(text)) {
    GwSpan line = gw_span_take_line(&text);
    if (!gw_span_take(&line, "[["))
      continue;
    GwLevel *level = parse_line(puzzle, line);
    if (level != NULL)
      gw_collector_add(collector, line.start, level, NULL, NULL);
    else
      gw_collector_report(collector, line.start, _("The argument list is damaged"));
  }
}
