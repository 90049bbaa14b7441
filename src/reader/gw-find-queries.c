/* Finds levels written as one string of cells with a width and a height near it: as a query,
 * x=3&y=1&board=X.., or as variables, width = 3; height = 1; cells = "X..". */
#include "gw-finders.h"
#include "gw-symbols.h"

#include <glib/gi18n.h>

enum {
  QUERY_REACH = 64, /* how far from the cells the sides may stand */
  VARIABLE_REACH = 200,
  MAX_KEY_BYTES = 24, /* from the height, or a variable's name, to the first few cells */
  FEW_CELLS = 3,      /* as many as an ellipsis has */
};

#define QUERY_KEY "board="
#define QUOTES "\"'`"

static gboolean
is_cell(char character)
{
  return character == GW_QUERY_OPEN || g_ascii_toupper(character) == GW_QUERY_BLOCKED;
}

/* The last or else the first number that `text` gives this name, or -1. */
static int
find_side(GwSpan text, const char *name, gboolean last)
{
  int side = -1;

  for (const char *p = text.start; p < text.end && (last || side < 0); p++) {
    GwSpan value = {p, text.end};
    /* A capital may begin it within a longer name, as in "mapWidth". */
    if ((*p == *name ? p > text.start && g_ascii_isalnum(p[-1])
                     : *p != g_ascii_toupper(*name) || name[1] == '\0') ||
        !gw_span_is_word((GwSpan){p, p + MIN(gw_span_length(value), strlen(name))}, name))
      continue;
    value.start += strlen(name);
    gw_span_skip(&value, " \"'");
    if (!gw_span_take(&value, "=") && !gw_span_take(&value, ":"))
      continue;
    gw_span_skip(&value, " ");
    int number = gw_span_take_number(&value);
    if (number >= 0 && !g_ascii_isalnum(*value.start) && *value.start != '.')
      side = number;
  }
  return side;
}

/* What may hold the sides, before or after a place. A query ends where its parameters do. */
static GwSpan
surroundings(GwSpan text, const char *place, gboolean is_query, gboolean before)
{
  const char *end = place;

  for (int n = 0; n < (is_query ? QUERY_REACH : VARIABLE_REACH); n++, end += before ? -1 : 1)
    if (end == (before ? text.start : text.end) ||
        (is_query && !g_ascii_isalnum(end[-before]) && !gw_is_one_of(end[-before], "&=-")))
      break;
  return (GwSpan){MIN(place, end), MAX(place, end)};
}

/* Takes cells up to a character that ends a value. Long queries get wrapped, so while there are
 * fewer than `wanted` it goes on to a next line that starts with cells. */
static void
take_cells(GwSpan *rest, GString *cells, gint64 wanted)
{
  for (;;) {
    gsize length = strcspn(rest->start, " \t\r\n&\"'`<>,;)]}|");
    g_string_append_len(cells, rest->start, (gssize)length);
    rest->start += length;

    GwSpan next = *rest;
    gw_span_skip(&next, " \t");
    if ((gint64)cells->len >= wanted || !gw_is_one_of(gw_span_first(next), "\r\n"))
      return;
    gw_span_skip(&next, " \t\r\n");
    if (!is_cell(gw_span_first(next)) || gw_span_has_prefix(next, "x="))
      return;
    *rest = next;
  }
}

/* A query places no pieces, so it suits the puzzle that has the fewest. */
static const GwPuzzle *
choose_puzzle(const GwPuzzle *const *puzzles)
{
  const GwPuzzle *best = NULL;

  for (; *puzzles != NULL; puzzles++)
    if (gw_puzzle_uses(*puzzles, GW_NOTATION_QUERY) &&
        (best == NULL || gw_puzzle_n_level_pieces(*puzzles) < gw_puzzle_n_level_pieces(best)))
      best = *puzzles;
  return best;
}

static void
add_level(GwCollector *collector, const char *place, int rows, int cols, const GString *cells)
{
  const GwPuzzle *puzzle = choose_puzzle(collector->puzzles);
  const char *stray = cells->str;

  while (is_cell(*stray))
    stray++;
  if (!gw_collector_check_size(collector, place, puzzle, rows, cols))
    return;

  if (*stray != '\0') {
    g_autofree char *fault = gw_symbols_explain(puzzle, g_utf8_get_char(stray));
    gw_collector_report(collector, place, "%s", fault);
  } else if (cells->len != (gsize)rows * cols) {
    gw_collector_report(
        collector, place,
        ngettext("A board of width %1$d and height %2$d has %3$d cell, but this one has %4$d",
                 "A board of width %1$d and height %2$d has %3$d cells, but this one has %4$d",
                 (gulong)rows * cols),
        cols, rows, rows * cols, (int)cells->len);
  } else {
    GwLevel *level = gw_level_new(puzzle, rows, cols);
    for (GwCell cell = 0; cell < rows * cols; cell++)
      level->tiles[cell] = cells->str[cell] == GW_QUERY_OPEN ? GW_TILE_OPEN : GW_TILE_BLOCKED;
    gw_collector_add(collector, place, level, NULL, NULL);
    collector->notations |= 1U << GW_NOTATION_QUERY;
  }
}

static gboolean
is_called_board(GwSpan text, const char *quote)
{
  GwSpan name = {quote - MIN(quote - text.start, MAX_KEY_BYTES), quote};

  for (const char *p = name.start; p < quote; p++)
    if (gw_is_one_of(*p, ",;\r\n"))
      name.start = p;
  return gw_span_find(name, "board") != NULL;
}

/* Whether a string is assigned here that is all cells but for a slip. */
static gboolean
is_assigned_cells(GwSpan text, const char *quote)
{
  const char *end = quote + 1 + strspn(quote + 1, ".X");

  if (end > quote + 2 && g_ascii_isgraph(*end) && *end != *quote)
    end += 1 + strspn(end + 1, ".X");
  if (end == quote + 1 || *end != *quote || end[1 + strspn(end + 1, " \r\n")] == '+')
    return FALSE;

  GwSpan lead = gw_span_chomp((GwSpan){text.start, quote}, " ");
  return gw_span_has_suffix(lead, ":") ||
         (gw_span_has_suffix(lead, "=") && !gw_span_has_suffix(lead, "=="));
}

/* The next query's key, or the quote in front of cells; NULL if there is neither. */
static const char *
find_key(GwSpan text, const char *from)
{
  for (; (from = strpbrk(from, "b" QUOTES)) != NULL; from++)
    if (*from == 'b' ? gw_span_has_prefix((GwSpan){from, text.end}, QUERY_KEY) &&
                           !gw_is_one_of(from[strlen(QUERY_KEY)], QUOTES)
                     : is_assigned_cells(text, from))
      break;
  return from;
}

/* Reads the level whose cells follow `key`, and returns them. `text` starts after the last one. */
static GwSpan
read_level(GwCollector *collector, GwSpan text, const char *key)
{
  gboolean is_query = *key == 'b';
  GwSpan rest = {key + (is_query ? strlen(QUERY_KEY) : 1), text.end};
  const char *names[] = {is_query ? "x" : "width", is_query ? "y" : "height"};
  GwSpan before = surroundings(text, key, is_query, TRUE);
  int cols = find_side(before, names[0], TRUE);
  int rows = find_side(before, names[1], TRUE);
  const char *start = rest.start;
  g_autoptr(GString) cells = g_string_new(NULL);

  take_cells(&rest, cells, rows > 0 && cols > 0 ? (gint64)rows * cols : 0);
  GwSpan after = surroundings(text, rest.start, is_query, FALSE);
  cols = cols >= 0 ? cols : find_side(after, names[0], FALSE);
  rows = rows >= 0 ? rows : find_side(after, names[1], FALSE);

  /* Whatever its name, a string that fills the sides to within a row is their board. */
  gboolean fills = cells->len > FEW_CELLS && ABS((gint64)rows * cols - (gint64)cells->len) < cols;
  if (rows >= 0 && cols >= 0 && (is_query || fills || is_called_board(text, key)))
    add_level(collector, key, rows, cols, cells);
  else if (is_query &&
           (rows >= 0 || cols >= 0 || (is_cell(cells->str[0]) && is_cell(cells->str[1]))))
    gw_collector_report(collector, key, _("The board needs a width “x” and a height “y”"));
  else
    start = rest.start;
  return (GwSpan){start, rest.start};
}

/* Looks in text that has no board for the sides of a query with cells close behind them. */
static void
report_misspelt_boards(GwCollector *collector, GwSpan text)
{
  for (const char *key; (key = gw_span_find(text, "&y=")) != NULL; text.start = key + 1) {
    GwSpan near = {key, key + MIN(text.end - key, MAX_KEY_BYTES)};
    if (find_side(surroundings(text, key, TRUE, TRUE), "x", TRUE) >= 0 &&
        gw_span_find(near, "path=") == NULL &&
        (gw_span_find(near, "..") != NULL || gw_span_find(near, "X.") != NULL))
      gw_collector_report(collector, key, _("The cells of the board must follow “&board=”"));
  }
}

void
gw_find_queries(GwCollector *collector, char *plain)
{
  GwSpan text = gw_span_of_string(plain);
  const char *from = plain;

  while (choose_puzzle(collector->puzzles) != NULL && !gw_collector_is_done(collector)) {
    const char *key = find_key(text, from);
    if (key == NULL)
      break;

    GwSpan cells = read_level(collector, text, key);
    from = cells.end;
    if (gw_span_is_empty(cells))
      continue;
    report_misspelt_boards(collector, (GwSpan){text.start, key});
    text.start = cells.end;
    for (char *p = plain + (cells.start - plain); p < cells.end; p++)
      *p = (char)(*p == '\n' ? '\n' : '?');
  }
  if (choose_puzzle(collector->puzzles) != NULL)
    report_misspelt_boards(collector, text);
}
