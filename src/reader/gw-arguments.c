#include "gw-arguments.h"

#include "gw-symbols.h"

#include <glib/gi18n.h>

/* The GwTile that a value stands for, or -1. */
static int
value_tile(const GwPuzzle *puzzle, GwSpan value)
{
  return gw_span_length(value) == 1 ? gw_symbol_tile(puzzle, *value.start) : -1;
}

static gboolean
parse_number(GwSpan value, int *number)
{
  int sign = gw_span_take(&value, "-") ? -1 : 1;
  gw_span_take(&value, "+");
  int size = gw_span_take_number(&value);

  *number = sign * size;
  return size >= 0 && gw_span_is_empty(value);
}

GwListShape
gw_measure_list(GwListCursor cursor, const GwPuzzle *puzzle)
{
  GwListShape shape = {cursor, cursor};
  char closer = gw_list_open(&shape.end);
  GwListStep step = GW_LIST_BROKEN;
  GwSpan value;
  int number;

  while (closer != '\0' &&
         (step = gw_list_take_value(&shape.end, closer, &value)) == GW_LIST_ITEM) {
    shape.n_values++;
    shape.n_numbers += parse_number(value, &number);
    shape.n_symbols += value_tile(puzzle, value) >= 0;
  }
  shape.closed = step == GW_LIST_END;
  return shape;
}

GwListShape
gw_measure_matrix(GwListCursor cursor, const GwPuzzle *puzzle)
{
  GwListShape shape = {cursor, cursor};
  char closer = gw_list_open(&shape.end);
  GwListStep step = GW_LIST_BROKEN;

  while (closer != '\0' && (step = gw_list_step(&shape.end, closer)) == GW_LIST_ITEM) {
    GwListShape row = gw_measure_list(shape.end, puzzle);
    shape.end = row.closed || row.n_values > 0 ? row.end : row.start;
    shape.n_rows += row.closed;
    shape.n_values += row.n_values;
    shape.n_numbers += row.n_numbers;
    shape.n_symbols += row.n_symbols;
    if (!row.closed)
      break;
  }
  shape.closed = step == GW_LIST_END && shape.n_rows > 0;
  return shape;
}

void
gw_arguments_init(GwArguments *arguments, GwCollector *collector, const GwPuzzle *puzzle)
{
  *arguments =
      (GwArguments){collector, puzzle, GW_SLOT_FIRST_PIECE + gw_puzzle_n_level_pieces(puzzle)};
  for (int slot = 0; slot < arguments->n_slots; slot++)
    arguments->slots[slot] = g_array_new(FALSE, FALSE, sizeof(GwListCursor));
}

void
gw_arguments_clear(GwArguments *arguments)
{
  for (int slot = 0; slot < arguments->n_slots; slot++)
    g_array_unref(arguments->slots[slot]);
}

void
gw_arguments_forget(GwArguments *arguments)
{
  for (int slot = 0; slot < arguments->n_slots; slot++)
    g_array_set_size(arguments->slots[slot], 0);
}

gboolean
gw_arguments_are_complete(const GwArguments *arguments)
{
  guint n_boards = arguments->slots[GW_SLOT_BOARD]->len;

  for (int slot = GW_SLOT_FIRST_PIECE; slot < arguments->n_slots; slot++)
    if (arguments->slots[slot]->len != n_boards)
      return FALSE;
  return n_boards > 0;
}

guint
gw_arguments_count_positions(const GwArguments *arguments)
{
  guint count = 0;
  for (int slot = GW_SLOT_FIRST_PIECE; slot < arguments->n_slots; slot++)
    count += arguments->slots[slot]->len;
  return count;
}

static char *
explain_value(const GwPuzzle *puzzle, GwSpan value)
{
  if (gw_span_is_empty(value))
    return g_strdup(_("This row has two commas with no value between them"));

  g_autofree char *text = gw_excerpt(value);
  return g_strdup_printf(_("This row has the value “%1$s”; a cell is %2$c or %3$c"), text,
                         puzzle->tiles[GW_TILE_OPEN].symbol, puzzle->tiles[GW_TILE_BLOCKED].symbol);
}

/* What is wrong with the row, or NULL. */
static char *
read_row(GwListCursor *cursor, GwLevel *level, int row)
{
  char closer = gw_list_open(cursor);
  GwSpan value;
  int col = 0;

  for (; gw_list_take_value(cursor, closer, &value) == GW_LIST_ITEM; col++) {
    int tile = value_tile(level->puzzle, value);
    if (tile < 0)
      return explain_value(level->puzzle, value);
    if (col < level->cols)
      level->tiles[row * level->cols + col] = tile;
  }
  return col != level->cols ? gw_symbols_explain_length(col, level->cols) : NULL;
}

static GwLevel *
read_board(const GwArguments *arguments, GwListCursor cursor)
{
  const char *place = cursor.rest.start;
  GwListShape shape = gw_measure_matrix(cursor, arguments->puzzle);
  /* The mean, so that the odd row out is the one that gets the blame. */
  int cols = (shape.n_values + shape.n_rows / 2) / shape.n_rows;
  if (!gw_collector_check_size(arguments->collector, place, arguments->puzzle, shape.n_rows, cols))
    return NULL;

  g_autoptr(GwLevel) level = gw_level_new(arguments->puzzle, shape.n_rows, cols);
  char closer = gw_list_open(&cursor);
  for (int row = 0; gw_list_step(&cursor, closer) == GW_LIST_ITEM; row++) {
    place = cursor.rest.start;
    g_autofree char *fault = read_row(&cursor, level, row);
    if (fault != NULL) {
      gw_collector_report(arguments->collector, place, "%s", fault);
      return NULL;
    }
  }
  return g_steal_pointer(&level);
}

static gboolean
read_position(const GwArguments *arguments, GwListCursor cursor, GwLevel *level, int piece)
{
  const char *place = cursor.rest.start;
  char symbol = level->puzzle->pieces[piece].symbol;
  char closer = gw_list_open(&cursor);
  GwSpan value;
  int row;
  int col;

  if (gw_list_take_value(&cursor, closer, &value) != GW_LIST_ITEM || !parse_number(value, &row) ||
      gw_list_take_value(&cursor, closer, &value) != GW_LIST_ITEM || !parse_number(value, &col) ||
      gw_list_step(&cursor, closer) != GW_LIST_END) {
    gw_collector_report(arguments->collector, place,
                        _("The position of %c must be two numbers: a row and a column"), symbol);
    return FALSE;
  }

  level->pieces[piece] = gw_level_cell(level, row, col);
  if (level->pieces[piece] == GW_NOWHERE)
    gw_collector_report(arguments->collector, place,
                        _("%1$c is outside the board: it is at %2$d, %3$d, and the last cell is "
                          "%4$d, %5$d"),
                        symbol, row, col, level->rows - 1, level->cols - 1);
  return level->pieces[piece] != GW_NOWHERE;
}

static void
collect_level(const GwArguments *arguments, guint index)
{
  GwListCursor board = g_array_index(arguments->slots[GW_SLOT_BOARD], GwListCursor, index);
  g_autoptr(GwLevel) level = read_board(arguments, board);
  const char *stranded = NULL;

  for (int slot = GW_SLOT_FIRST_PIECE; level != NULL && slot < arguments->n_slots; slot++) {
    int piece = slot - GW_SLOT_FIRST_PIECE;
    if (arguments->slots[slot]->len == 0)
      continue;
    GwListCursor position = g_array_index(arguments->slots[slot], GwListCursor, index);
    if (!read_position(arguments, position, level, piece))
      return;
    if (stranded == NULL && !gw_level_is_open(level, level->pieces[piece]))
      stranded = position.rest.start;
  }
  /* Levels are ordered by their places, and among several only the boards are in order. */
  gboolean point_at_piece = stranded != NULL && arguments->slots[GW_SLOT_BOARD]->len == 1;
  if (level != NULL)
    gw_collector_add(arguments->collector, point_at_piece ? stranded : board.rest.start,
                     g_steal_pointer(&level), NULL, NULL);
}

void
gw_arguments_collect(const GwArguments *arguments)
{
  const GArray *boards = arguments->slots[GW_SLOT_BOARD];

  for (int slot = GW_SLOT_FIRST_PIECE; slot < arguments->n_slots; slot++) {
    if (boards->len == 0 || arguments->slots[slot]->len == boards->len ||
        gw_arguments_count_positions(arguments) == 0)
      continue;
    gw_collector_report(arguments->collector, g_array_index(boards, GwListCursor, 0).rest.start,
                        boards->len == 1 && arguments->slots[slot]->len == 0
                            ? _("The position of %c is missing or damaged")
                            : _("The positions of %c do not match the boards one for one"),
                        arguments->puzzle->pieces[slot - GW_SLOT_FIRST_PIECE].symbol);
    return;
  }
  for (guint i = 0; i < boards->len && !gw_collector_is_done(arguments->collector); i++)
    collect_level(arguments, i);
}
