#include "gw-arguments.h"

#include <glib/gi18n.h>

static GwListCursor
value_at(const GwArguments *arguments, int slot, guint index)
{
  const GArray *values = arguments->slots[slot];
  return g_array_index(values, GwListCursor, MIN(index, values->len - 1));
}

const char *
gw_arguments_place(const GwArguments *arguments, int slot)
{
  return value_at(arguments, slot, 0).rest.start;
}

int
gw_arguments_count_placed(const GwArguments *arguments)
{
  int count = 0;
  for (int slot = GW_SLOT_FIRST_PIECE; slot < GW_MAX_SLOTS; slot++)
    count += arguments->slots[slot]->len > 0;
  return count;
}

const GwPuzzle *
gw_arguments_choose_puzzle(const GwArguments *arguments)
{
  GwListCursor cell = value_at(arguments, GW_SLOT_BOARD, 0);
  const GwPuzzle *best = NULL;
  int most = -1;

  for (int depth = 0; depth < 2; depth++) {
    gw_list_open(&cell);
    gw_list_step(&cell);
  }
  for (const GwPuzzle *const *puzzle = arguments->collector->puzzles; *puzzle != NULL; puzzle++) {
    int score = 2 * (gw_symbol_tile(*puzzle, *cell.rest.start) >= 0) +
                (gw_puzzle_n_level_pieces(*puzzle) == gw_arguments_count_placed(arguments));
    if (score > most && gw_puzzle_uses(*puzzle, GW_NOTATION_ARGUMENTS)) {
      best = *puzzle;
      most = score;
    }
  }
  return best;
}

gboolean
gw_arguments_are_complete(const GwArguments *arguments)
{
  guint n_boards = arguments->slots[GW_SLOT_BOARD]->len;
  if (n_boards == 0)
    return FALSE;

  int n_pieces = gw_puzzle_n_level_pieces(gw_arguments_choose_puzzle(arguments));
  for (int piece = 0; piece < n_pieces; piece++)
    if (arguments->slots[GW_SLOT_FIRST_PIECE + piece]->len < n_boards)
      return FALSE;
  return TRUE;
}

static char *
explain_value(const GwPuzzle *puzzle, GwSpan value)
{
  if (gw_span_is_empty(value))
    return g_strdup(_("This row has two commas with no value between them"));
  if (gw_span_find(value, GW_UNDECODED) != NULL)
    return gw_symbols_explain(puzzle, g_utf8_get_char(GW_UNDECODED));

  g_autofree char *text = gw_excerpt(value);
  return g_strdup_printf(_("This row has the value “%1$s”; a cell is %2$c or %3$c"), text,
                         puzzle->tiles[GW_TILE_OPEN].symbol, puzzle->tiles[GW_TILE_BLOCKED].symbol);
}

/* What is wrong with the row, or NULL. */
static char *
read_row(GwListCursor *cursor, GwLevel *level, int row)
{
  GwSpan value;
  int col = 0;

  for (gw_list_open(cursor); gw_list_take_value(cursor, &value); col++) {
    int tile = gw_span_length(value) == 1 ? gw_symbol_tile(level->puzzle, *value.start) : -1;
    if (tile < 0)
      return explain_value(level->puzzle, value);
    if (col < level->cols)
      level->tiles[row * level->cols + col] = tile;
  }
  cursor->rest.start++;
  return col != level->cols ? gw_symbols_explain_length(col, level->cols) : NULL;
}

static GwLevel *
read_board(const GwArguments *arguments, const GwPuzzle *puzzle, GwListCursor cursor)
{
  GwList matrix = gw_list_measure_matrix(cursor, arguments->alphabet);
  /* The mean, so that the odd row out is the one that gets the blame. */
  int cols = (matrix.n_values + matrix.n_rows / 2) / matrix.n_rows;
  if (!gw_collector_check_size(arguments->collector, cursor.rest.start, puzzle, matrix.n_rows,
                               cols))
    return NULL;

  g_autoptr(GwLevel) level = gw_level_new(puzzle, matrix.n_rows, cols);
  gw_list_open(&cursor);
  for (int row = 0; gw_list_step(&cursor); row++) {
    const char *place = cursor.rest.start;
    g_autofree char *fault = read_row(&cursor, level, row);
    if (fault != NULL) {
      gw_collector_report(arguments->collector, place, "%s", fault);
      return NULL;
    }
  }
  return g_steal_pointer(&level);
}

static gboolean
read_position(GwCollector *collector, GwListCursor cursor, GwLevel *level, int piece)
{
  const char *place = cursor.rest.start;
  char symbol = level->puzzle->pieces[piece].symbol;
  GwSpan value;
  int row;
  int col;

  gw_list_open(&cursor);
  if (!gw_list_take_value(&cursor, &value) || !gw_list_parse_number(value, &row) ||
      !gw_list_take_value(&cursor, &value) || !gw_list_parse_number(value, &col) ||
      gw_list_step(&cursor)) {
    gw_collector_report(collector, place,
                        _("The position of %c must be two numbers: a row and a column"), symbol);
    return FALSE;
  }

  level->pieces[piece] = gw_level_cell(level, row, col);
  if (level->pieces[piece] == GW_NOWHERE)
    gw_collector_report(collector, place,
                        _("%1$c is outside the board: it is at %2$d, %3$d, and the last cell is "
                          "%4$d, %5$d"),
                        symbol, row, col, level->rows - 1, level->cols - 1);
  return level->pieces[piece] != GW_NOWHERE;
}

static void
collect_level(const GwArguments *arguments, const GwPuzzle *puzzle, guint index)
{
  GwListCursor board = value_at(arguments, GW_SLOT_BOARD, index);
  g_autoptr(GwLevel) level = read_board(arguments, puzzle, board);
  gboolean placed = gw_arguments_count_placed(arguments) > 0;
  const char *place = board.rest.start;

  /* Zeros alone are how code sets a board up. */
  if (level == NULL || (!placed && gw_level_count_open(level) == 0))
    return;
  for (int piece = gw_puzzle_n_level_pieces(puzzle) - 1; placed && piece >= 0; piece--) {
    GwListCursor position = value_at(arguments, GW_SLOT_FIRST_PIECE + piece, index);
    if (!read_position(arguments->collector, position, level, piece))
      return;
    /* Levels are ordered by their places, and among several only the boards are in order. */
    if (!gw_level_is_open(level, level->pieces[piece]) && arguments->slots[GW_SLOT_BOARD]->len == 1)
      place = position.rest.start;
  }
  gw_collector_add(arguments->collector, place, g_steal_pointer(&level), NULL, NULL);
  arguments->collector->notations |= 1U << GW_NOTATION_ARGUMENTS;
}

void
gw_arguments_collect(const GwArguments *arguments)
{
  const GwPuzzle *puzzle = gw_arguments_choose_puzzle(arguments);
  const char *place = gw_arguments_place(arguments, GW_SLOT_BOARD);
  int n_placed = gw_arguments_count_placed(arguments);
  guint n_levels = arguments->slots[GW_SLOT_BOARD]->len;

  if (n_placed > gw_puzzle_n_level_pieces(puzzle)) {
    gw_collector_report(arguments->collector, place,
                        _("There are more lists here than a board and its positions"));
    return;
  }
  for (int piece = 0; n_placed > 0 && piece < gw_puzzle_n_level_pieces(puzzle); piece++) {
    guint count = arguments->slots[GW_SLOT_FIRST_PIECE + piece]->len;
    if (count != n_levels && (count == 0 || MIN(count, n_levels) > 1 || arguments->listed)) {
      gw_collector_report(arguments->collector, place,
                          count == 0 ? _("The position of %c is missing or damaged")
                                     : _("The positions of %c do not match the boards one for one"),
                          puzzle->pieces[piece].symbol);
      return;
    }
    n_levels = MAX(n_levels, count);
  }
  for (guint i = 0; i < n_levels && !gw_collector_is_done(arguments->collector); i++)
    collect_level(arguments, puzzle, i);
}
