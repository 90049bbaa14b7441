/* Finds levels written as "x=3&y=1&board=X..", alone or inside an address or a page. */
#include "gw-finders.h"
#include "gw-symbols.h"

#include <glib/gi18n.h>

enum {
  MAX_REACH = 64,     /* how far from the cells the sides may stand */
  MAX_KEY_BYTES = 24, /* from the height to the first few cells */
};

static const char board_key[] = "board=";

static gboolean
is_cell(char character)
{
  return character == GW_QUERY_OPEN || g_ascii_toupper(character) == GW_QUERY_BLOCKED;
}

/* The parameters that are joined to the one at `key` in front. */
static GwSpan
parameters_before(GwSpan text, const char *key)
{
  GwSpan before = {key, key};
  while (before.start > text.start && gw_span_length(before) < MAX_REACH &&
         (g_ascii_isalnum(before.start[-1]) || gw_is_one_of(before.start[-1], "&=-")))
    before.start--;
  return before;
}

static GwSpan
parameters_after(GwSpan rest)
{
  GwSpan after = {rest.start, rest.start};
  while (after.end < rest.end && gw_span_length(after) < MAX_REACH &&
         (g_ascii_isalnum(*after.end) || gw_is_one_of(*after.end, "&=-")))
    after.end++;
  return after;
}

/* The value of a one-letter parameter, or -1. */
static int
find_side(GwSpan parameters, const char *key)
{
  for (const char *p = parameters.start; p < parameters.end; p++) {
    GwSpan value = {p, parameters.end};
    if ((p > parameters.start && g_ascii_isalnum(p[-1])) || !gw_span_take(&value, key))
      continue;
    int side = gw_span_take_number(&value);
    return gw_span_is_empty(value) || *value.start == '&' ? side : -1;
  }
  return -1;
}

/* Appends cells up to a character that ends a value. Long queries get wrapped, so while there are
 * fewer than `wanted` it goes on to a next line that starts with cells. */
static void
take_cells(GwSpan *rest, GString *cells, gint64 wanted)
{
  for (;;) {
    for (; !gw_span_is_empty(*rest) && !gw_is_one_of(*rest->start, " \t\r\n&\"'`<>,;)]}|");
         rest->start++)
      g_string_append_c(cells, *rest->start);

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

static void
add_level(GwCollector *collector, const char *place, const GwPuzzle *puzzle, int rows, int cols,
          const GString *cells)
{
  if (!gw_collector_check_size(collector, place, puzzle, rows, cols))
    return;

  for (const char *p = cells->str; *p != '\0'; p++) {
    if (!is_cell(*p)) {
      g_autofree char *stray = gw_symbols_quote(g_utf8_get_char(p));
      gw_collector_report(collector, place, _("The board has a stray “%s”"), stray);
      return;
    }
  }
  if (cells->len != (gsize)rows * cols) {
    gw_collector_report(
        collector, place,
        ngettext("A board of width %1$d and height %2$d has %3$d cell, but this one "
                 "has %4$d",
                 "A board of width %1$d and height %2$d has %3$d cells, but this "
                 "one has %4$d",
                 (gulong)rows * cols),
        cols, rows, rows * cols, (int)cells->len);
    return;
  }

  GwLevel *level = gw_level_new(puzzle, rows, cols);
  for (GwCell cell = 0; cell < rows * cols; cell++)
    level->tiles[cell] = cells->str[cell] == GW_QUERY_OPEN ? GW_TILE_OPEN : GW_TILE_BLOCKED;
  gw_collector_add(collector, place, level, NULL, NULL);
}

/* Reads the query whose board parameter is at `key`, and returns where to look for the next. */
static const char *
read_query(GwCollector *collector, const GwPuzzle *puzzle, GwSpan text, const char *key)
{
  GwSpan before = parameters_before(text, key);
  GwSpan rest = {key + strlen(board_key), text.end};
  int cols = find_side(before, "x=");
  int rows = find_side(before, "y=");
  g_autoptr(GString) cells = g_string_new(NULL);

  take_cells(&rest, cells, rows > 0 && cols > 0 ? (gint64)rows * cols : 0);
  cols = cols >= 0 ? cols : find_side(parameters_after(rest), "x=");
  rows = rows >= 0 ? rows : find_side(parameters_after(rest), "y=");

  if (rows >= 0 && cols >= 0)
    add_level(collector, key, puzzle, rows, cols, cells);
  else if (rows >= 0 || cols >= 0 || (is_cell(cells->str[0]) && is_cell(cells->str[1])))
    gw_collector_report(collector, key, _("The board needs a width “x” and a height “y”"));
  return rest.start;
}

/* Looks in text that has no board parameter for sides with cells close behind them. */
static void
report_misspelt_boards(GwCollector *collector, GwSpan text)
{
  for (const char *key; (key = gw_span_find(text, "&y=")) != NULL; text.start = key + 1) {
    GwSpan near = {key, key + MIN(text.end - key, MAX_KEY_BYTES)};
    if (find_side(parameters_before(text, key), "x=") >= 0 &&
        gw_span_find(near, "&path=") == NULL &&
        (gw_span_find(near, "..") != NULL || gw_span_find(near, "X.") != NULL))
      gw_collector_report(collector, key, _("The cells of the board must follow “&board=”"));
  }
}

void
gw_find_queries(GwCollector *collector, GwSpan text)
{
  const GwPuzzle *puzzle = gw_puzzles_find_user(collector->puzzles, GW_NOTATION_QUERY);

  while (puzzle != NULL && !gw_span_is_empty(text) && !gw_collector_is_done(collector)) {
    const char *key = gw_span_find(text, board_key);
    report_misspelt_boards(collector, (GwSpan){text.start, key != NULL ? key : text.end});
    text.start = key != NULL ? read_query(collector, puzzle, text, key) : text.end;
  }
}
