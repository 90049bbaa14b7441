/* Finds levels written as rows of symbols.
 *
 * After a size line, whatever could be a row is taken for one, so that damage is reported and not
 * passed over. Without a size line rows must speak for themselves, because prose and source code
 * are full of "...", "***" and "####". */
#include "gw-finders.h"
#include "gw-grid.h"

#include <glib/gi18n.h>

enum {
  REACH = 2,      /* how many lines of text may stand between a size and its rows */
  FEW_CELLS = 12, /* patterns and paths in source code often have fewer */
};

typedef enum {
  AFTER_START,
  AFTER_TEXT,
  AFTER_SIZED_GRID,
  AFTER_BARE_GRID,
  AFTER_LONE_ROW,
} After;

typedef struct {
  GwCollector *collector;
  GwLines lines;
  GwGrid grid;
  GwLine previous; /* the line before the one in hand, if that was text */
  GwSize hint;     /* a size among other text, while it is within reach */
  int hint_age;
  After after;
  int after_width;
} Finder;

static void
append(GwGrid *grid, const GwLine *row)
{
  if (grid->n_rows < GW_GRID_KEPT_ROWS)
    grid->rows[grid->n_rows] = *row;
  grid->n_rows++;
}

/* As gw_lines_next(), but a line of nothing but a comment marker is blank. */
static GwLine
next_past_markers(GwLines *lines)
{
  for (int gap = 0;; gap = MIN(gap + GW_GAP_BLANK_LINE, GW_HUGE_NUMBER)) {
    GwLine line = gw_lines_next(lines);
    line.gap += gap;
    if (line.cells.length != 1 || !gw_is_one_of(*line.cells.text.start, GW_MARKERS) ||
        line.marker != '\0' || line.remarked || line.worded || line.size.place != NULL)
      return line;
  }
}

/* Whether the bytes that did not decode could stand for the cells that are missing: for spaces or
 * wide forms, or for ellipses of one or two bytes. */
static gboolean
could_hide_cells(const GwCells *cells, int width)
{
  int missing = width - cells->n_symbols;
  int ellipses = GW_ELLIPSIS * cells->n_undecoded;

  return cells->n_symbols + cells->n_undecoded == cells->length &&
         (missing == ellipses || 2 * missing == ellipses ||
          (cells->n_tiles > 0 && missing >= 0 && 2 * missing <= cells->n_undecoded &&
           (missing == 0 || !cells->uniform)));
}

/* Whether a line could be a row of a grid so wide, sound or damaged. */
static gboolean
fits(const GwLine *line, int width)
{
  const GwCells *cells = &line->cells;
  int n_strays = cells->length - cells->n_symbols;

  if (line->kind != GW_LINE_TEXT)
    return line->kind == GW_LINE_ROW;
  if (cells->n_undecoded > 0)
    return !line->worded && !line->remarked && could_hide_cells(cells, width);
  if (line->worded)
    return n_strays == 0 && cells->length == width && cells->n_tiles > GW_ELLIPSIS;
  if (line->remarked)
    return cells->n_tiles > 0 && (n_strays == 0 ? cells->length == width
                                                : n_strays == 1 && cells->n_symbols > GW_ELLIPSIS &&
                                                      ABS(cells->length - width) <= 1);
  return (ABS(cells->length - width) <= 1 && n_strays <= MAX(1, cells->n_tiles / 2) &&
          cells->n_symbols > 0 && (cells->n_tiles > 0 || n_strays == 0 || cells->length > 2)) ||
         (cells->n_tiles > GW_ELLIPSIS && ABS(cells->n_symbols - width) <= 1);
}

static gboolean
is_announced_row(const GwGrid *grid, const GwLine *line, int cols)
{
  const GwCells *cells = &line->cells;

  if (fits(line, cols))
    return TRUE;
  if (line->kind != GW_LINE_TEXT || line->worded || line->remarked)
    return FALSE;
  if (cells->n_undecoded > 0)
    return cells->n_symbols + cells->n_undecoded == cells->length && grid->n_rows > 0;
  return (cells->length == cols && (cells->n_tiles > 0 || cols == 1)) ||
         (ABS(cells->length - cols) <= 1 && cells->n_symbols > 0 &&
          cells->n_symbols + 1 >= cells->length);
}

/* Whether a line right after a complete grid is one row too many, and not a rule or an answer. */
static gboolean
is_surplus_row(const GwGrid *grid, const GwLine *line, int cols)
{
  const GwCells *cells = &line->cells;
  GwSpan known = {grid->rows[0].cells.text.start, cells->text.start};

  if (line->kind != GW_LINE_ROW)
    return fits(line, cols) && !line->worded && !line->remarked && cells->n_tiles > 0 &&
           cells->n_undecoded == 0 && (cols > GW_ELLIPSIS || cells->n_symbols == cells->length);
  if (!cells->uniform)
    return !line->remarked || cells->length == cols;
  return cells->length == cols && (!gw_is_one_of(*cells->text.start, GW_MARKERS) ||
                                   memchr(known.start, *cells->text.start, gw_span_length(known)));
}

static void
gather_announced_rows(Finder *finder, const GwSize *size)
{
  GwGrid *grid = &finder->grid;
  GwLines ahead = finder->lines;
  int step = 0;

  for (int n_labels = 0; n_labels <= REACH;) {
    GwLine line = size->cols <= 2 ? gw_lines_next(&ahead) : next_past_markers(&ahead);
    if (grid->n_rows == 0 && line.kind == GW_LINE_TEXT &&
        !is_announced_row(grid, &line, size->cols)) {
      n_labels++;
      continue;
    }
    if (grid->n_rows == 0 && n_labels > 0 && line.cells.uniform && line.cells.length != size->cols)
      return;
    if (grid->n_rows < size->rows ? !is_announced_row(grid, &line, size->cols)
                                  : line.gap > step || !is_surplus_row(grid, &line, size->cols))
      return;

    step = grid->n_rows == 1 ? line.gap : MIN(step, line.gap);
    append(grid, &line);
    finder->lines = ahead;
  }
}

/* Such as "6", "-1" and "0.5": the input or the answer of some other problem. */
static gboolean
is_number(GwSpan word)
{
  gw_span_take(&word, "-");
  return gw_span_take_number(&word) >= 0 &&
         (!gw_span_take(&word, ".") || gw_span_take_number(&word) >= 0) && gw_span_is_empty(word);
}

/* Whether the rows in hand bear out that two numbers were their size. Code and answers such as "#1
 * 2" are full of numbers, so those in their style must also agree with one side. */
static gboolean
confirms(const GwGrid *grid, const GwSize *size)
{
  int width = gw_grid_width(grid);
  gboolean has_cells = FALSE;

  for (int i = 0; i < gw_grid_n_kept(grid) && (i == 0 || !size->named); i++) {
    const GwLine *row = &grid->rows[i];
    has_cells |= !is_number(row->cells.text) &&
                 (row->cells.n_tiles > 0 || (i == 0 && !size->named && row->n_words <= 2));
  }
  return has_cells && (!(size->named || size->tight) || grid->n_rows == size->rows ||
                       width == size->cols || (width == size->rows && grid->n_rows == size->cols));
}

static void
read_sized_grid(Finder *finder, const GwLine *line)
{
  const GwSize *size = &line->size;
  GwLines start = finder->lines;
  After after = finder->after;

  finder->grid.n_rows = 0;
  gw_lines_follow(&finder->lines, line);
  gather_announced_rows(finder, size);
  gw_lines_follow(&finder->lines, NULL);
  if (confirms(&finder->grid, size)) {
    GwCensus census = gw_grid_census(&finder->grid, finder->collector->puzzles);
    gw_grid_collect(&finder->grid, &census, size, finder->collector);
    finder->after = AFTER_SIZED_GRID;
    return;
  }

  /* Two numbers with no rows are something else, unless a file of levels ends with them. */
  finder->lines = start;
  finder->after = AFTER_TEXT;
  if (!size->named && !size->tight &&
      (after == AFTER_SIZED_GRID ||
       (after == AFTER_START && gw_lines_next(&start).kind == GW_LINE_END)))
    gw_collector_report(finder->collector, size->place,
                        _("This looks like the size of a level, but no rows follow it"));
}

static gboolean
is_wall(const Finder *finder, const GwLine *row)
{
  for (const GwPuzzle *const *puzzle = finder->collector->puzzles; *puzzle != NULL; puzzle++)
    if ((*puzzle)->walled && (*puzzle)->tiles[GW_TILE_BLOCKED].symbol == *row->cells.text.start)
      return row->cells.uniform && row->cells.n_symbols == row->cells.length;
  return FALSE;
}

/* Rows of one grid are evenly set apart, by `step`: not at all, by a blank line each, by brackets.
 * It is -1 while there is only one. `ahead` is past `next`. */
static gboolean
continues_grid(const Finder *finder, const GwLine *next, GwLines ahead, int width, int step)
{
  const GwGrid *grid = &finder->grid;
  const GwLine *top = &grid->rows[0];
  if (!fits(next, width))
    return FALSE;

  /* No gap ends a border of walls that is still open, and no heading adds to a closed one. */
  gboolean closed =
      is_wall(finder, grid->n_rows > 1 ? &grid->rows[gw_grid_n_kept(grid) - 1] : next);
  if (is_wall(finder, top) && !closed && next->cells.length == top->cells.length &&
      *next->cells.text.start == *top->cells.text.start)
    return TRUE;
  if (next->kind == GW_LINE_TEXT &&
      (next->remarked || next->worded || next->cells.n_symbols == 0) &&
      (closed || is_wall(finder, next)))
    return FALSE;
  if (next->gap == 0)
    return TRUE;
  if (step >= 0 ? next->gap > step : ABS(next->cells.length - width) > 1 && next->cells.uniform)
    return FALSE;

  GwLine after = gw_lines_next(&ahead);
  return after.kind != GW_LINE_ROW || after.gap >= next->gap ||
         after.cells.length != next->cells.length || !after.first;
}

/* Returns the step between the rows. */
static int
gather_bare_rows(Finder *finder, const GwLine *first)
{
  GwGrid *grid = &finder->grid;
  const GwLine *previous = &finder->previous;
  int width = first->cells.length;
  int step = -1;

  grid->n_rows = 0;
  append(grid, first);
  for (GwLines ahead = finder->lines;; finder->lines = ahead) {
    GwLine next =
        width <= 2 && first->marker == '\0' ? gw_lines_next(&ahead) : next_past_markers(&ahead);
    if (!continues_grid(finder, &next, ahead, width, step))
      break;
    step = step < 0 ? next.gap : MIN(step, next.gap);
    append(grid, &next);
    width = grid->n_rows <= 4 ? gw_grid_width(grid) : width;
  }

  /* A damaged first row has passed for text. */
  gboolean is_title = previous->remarked || previous->worded || previous->cells.n_symbols == 0;
  if (fits(previous, width) && first->gap <= (step < 0 ? GW_GAP_BLANK_LINE : step) &&
      !(is_title && is_wall(finder, first))) {
    grid->n_rows++;
    memmove(grid->rows + 1, grid->rows, (gw_grid_n_kept(grid) - 1) * sizeof *grid->rows);
    grid->rows[0] = *previous;
  }
  return step;
}

typedef enum {
  EVIDENCE_NONE,
  EVIDENCE_DOUBTFUL, /* a level or an ornament */
  EVIDENCE_LEVEL,    /* though perhaps a damaged one */
} Evidence;

/* Pieces over and over, with no wall among them, are names such as "o.r" and "b.r". */
static gboolean
is_code(const GwCensus *census)
{
  return census->n_repeats > 1 && !census->has_tile[GW_TILE_BLOCKED];
}

static Evidence
weigh(const GwGrid *grid, const GwCensus *census, int width)
{
  int n_rows = gw_grid_n_kept(grid);
  int n_near = 0; /* rows within one cell of the width */
  int n_flawed = 0;
  int n_mixed = 0;
  int n_first = 0;
  int n_symbols = 0;
  int n_undecoded = 0;

  for (const GwLine *row = grid->rows; row < grid->rows + n_rows; row++) {
    n_near += ABS(row->cells.length - width) <= 1;
    n_flawed += row->cells.length != width || row->cells.n_symbols != width;
    n_mixed += !row->cells.uniform;
    n_first += row->first && !row->worded && !row->remarked && (width > 2 || row->n_words == 0);
    n_symbols += row->cells.n_symbols;
    n_undecoded += row->cells.n_undecoded;
  }

  gboolean both_tiles = census->has_tile[GW_TILE_OPEN] && census->has_tile[GW_TILE_BLOCKED];
  gboolean all_pieces = census->n_pieces > 0 && census->n_missing == 0;
  if (n_rows < 2 || width < 2 || (width == 2 && n_rows <= 3 && n_first < n_rows))
    return EVIDENCE_NONE;
  if (both_tiles && ((all_pieces && n_symbols >= MAX(FEW_CELLS, 2 * census->n_strays)) ||
                     (n_undecoded > 0 && n_undecoded == census->n_strays && n_mixed > 0)))
    return EVIDENCE_LEVEL;

  /* The smaller a grid, the less damage it takes to make it look like nothing. */
  gboolean recognisable =
      n_symbols >= FEW_CELLS
          ? n_near >= 2 && n_flawed * 2 <= n_rows + 1 && census->n_strays * 3 <= n_symbols
          : n_near == n_rows && n_flawed <= 1 && census->n_strays <= 1 && n_symbols > 4 &&
                (n_first == n_rows || width > GW_ELLIPSIS);
  if (!recognisable && n_flawed + census->n_strays > 0)
    return EVIDENCE_NONE;
  if (n_mixed > 0 && (both_tiles || all_pieces))
    return EVIDENCE_LEVEL;
  return census->has_tile[GW_TILE_OPEN] && census->n_strays <= 1 && n_near * 3 > n_rows * 2
             ? EVIDENCE_DOUBTFUL
             : EVIDENCE_NONE;
}

/* Whether its cells are spaced so that there may be empty ones among them, or a second grid. Around
 * commas and the like the spacing is free. */
static gboolean
is_uneven(GwSpan row)
{
  for (gsize usual = 0, n = 0; ++row.start < row.end; n++) {
    GwSpan between = {row.start, row.start + strspn(row.start, " \t,;|\"'`")};
    gsize n_stops = 0;
    gsize n_tabs = 0;
    for (; row.start < between.end; row.start++) {
      n_stops += gw_is_one_of(*row.start, ",;|");
      n_tabs += *row.start == '\t';
    }

    n_stops = n_stops > 0 ? n_stops : n_tabs;
    gsize spacing = n_stops == 1 ? 1 : gw_span_length(between);
    if (n_stops > 1 || (n > 0 && spacing != usual))
      return TRUE;
    usual = spacing;
  }
  return FALSE;
}

/* Whether the line above or below the grid is a comment that starts as its rows do. */
static gboolean
is_among_comments(const GwGrid *grid, GwSpan text, char marker)
{
  GwSpan above = gw_span_chomp((GwSpan){text.start, grid->rows[0].cells.text.start}, " \t");
  GwSpan below = {grid->rows[gw_grid_n_kept(grid) - 1].cells.text.end, text.end};
  if (!gw_span_is_empty(above) && *--above.end != '\n')
    return FALSE;

  const char *newline = memrchr(above.start, '\n', gw_span_length(above));
  above.start = newline != NULL ? newline + 1 : above.start;
  gw_span_skip(&above, " \t/");
  gw_span_skip(&below, " \t");
  gw_span_take(&below, "\n");
  gw_span_skip(&below, " \t");
  return gw_span_first(above) == marker || gw_span_first(below) == marker;
}

/* Reports a second way to read the rows, if there is one. */
static gboolean
has_one_reading(const Finder *finder, const GwPuzzle *puzzle, int width)
{
  const GwGrid *grid = &finder->grid;
  const GwLine *row = grid->rows;
  const char *doubt = NULL;

  for (int n_crowded = 0; doubt == NULL && row < grid->rows + gw_grid_n_kept(grid); row++) {
    n_crowded += row > grid->rows && row->beside && !row[-1].beside;
    if (n_crowded > 1)
      doubt =
          _("These could be grids side by side or the rows of one; put each row on its own line");
    else if (row->cells.n_symbols != width || row->cells.length != width)
      continue;
    else if (row->worded || (row->kind == GW_LINE_TEXT && row->remarked && !is_wall(finder, row)))
      doubt = _("This line could be a row or other text; add a line with the size");
    else if (is_uneven(row->cells.text))
      doubt = _("The uneven spaces in this row could be cells or not; add a line with the size");
  }
  if (doubt != NULL) {
    gw_collector_report(finder->collector, row[-1].cells.text.start, "%s", doubt);
    return FALSE;
  }

  /* A border explains one column of markers. */
  char marker = gw_grid_marker_column(grid, 0);
  if (marker == '\0' || grid->rows[0].marker != '\0' ||
      (puzzle->walled && gw_grid_marker_column(grid, 1) != marker) ||
      !is_among_comments(grid, finder->lines.text, marker))
    return TRUE;
  gw_collector_report(finder->collector, grid->rows[0].cells.text.start,
                      _("The “%c” that starts each row could be a cell or a comment mark; add a "
                        "line with the size"),
                      marker);
  return FALSE;
}

/* The size among the text above the grid, or NULL. Two numbers that agree with neither side are
 * about something else. */
static const GwSize *
find_hint(const Finder *finder, int width)
{
  const GwSize *hint = &finder->hint;
  gboolean swapped = hint->rows == width && hint->cols == finder->grid.n_rows;

  return hint->place != NULL && (hint->cols == width || swapped) ? hint : NULL;
}

static void
read_bare_grid(Finder *finder, const GwLine *first)
{
  GwGrid *grid = &finder->grid;
  int step = gather_bare_rows(finder, first);
  GwCensus census = gw_grid_census(grid, finder->collector->puzzles);
  int width = gw_grid_width(grid);
  Evidence evidence = is_code(&census) ? EVIDENCE_NONE : weigh(grid, &census, width);
  GwLines ahead = finder->lines;
  const GwSize *hint = find_hint(finder, width);

  if ((hint != NULL && hint->rows == grid->n_rows && (grid->n_rows > 1 || !first->cells.uniform)) ||
      (evidence == EVIDENCE_DOUBTFUL && finder->after == AFTER_START &&
       gw_lines_next(&ahead).kind == GW_LINE_END))
    evidence = EVIDENCE_LEVEL;

  gboolean is_rule =
      first->cells.uniform && width <= GW_ELLIPSIS && *first->cells.text.start == '*';
  After now = evidence == EVIDENCE_LEVEL                          ? AFTER_BARE_GRID
              : grid->n_rows == 1 && !is_rule && !first->remarked ? AFTER_LONE_ROW
                                                                  : AFTER_TEXT;
  if (finder->after_width == width &&
      ((finder->after == AFTER_BARE_GRID && now == AFTER_LONE_ROW) ||
       (finder->after == AFTER_LONE_ROW && now == AFTER_BARE_GRID)))
    gw_collector_report(
        finder->collector, first->cells.text.start,
        _("The rows on both sides of the gap above could be one level or not; close "
          "the gap or add a line with the size"));
  else if (evidence == EVIDENCE_LEVEL &&
           (hint != NULL || has_one_reading(finder, census.puzzle, width)))
    gw_grid_collect(grid, &census, hint, finder->collector);
  else if (evidence == EVIDENCE_DOUBTFUL && grid->rows[1].first &&
           (width > GW_ELLIPSIS || (grid->n_rows > 2 && step == 0)))
    gw_collector_report(finder->collector, grid->rows[0].cells.text.start,
                        _("These rows could be a level or an ornament; add a line with the size "
                          "to have them read"));
  finder->after = now;
  finder->after_width = width;
}

/* The number that a line consists of, or 0. */
static int
lone_number(const GwLine *line)
{
  GwSpan word = line->cells.text;
  int number = line->n_words == 1 ? gw_span_take_number(&word) : 0;

  return gw_span_is_empty(word) ? number : 0;
}

static void
pass_text(Finder *finder, const GwLine *line)
{
  GwSize on_two_lines = {finder->previous.cells.text.start, lone_number(&finder->previous),
                         lone_number(line)};

  if (line->size.place != NULL) {
    finder->hint = line->size;
    finder->hint_age = 0;
  } else if (on_two_lines.rows > 0 && on_two_lines.cols > 1) {
    finder->hint = on_two_lines;
    finder->hint_age = REACH;
  } else if (finder->hint_age++ >= REACH) {
    finder->hint.place = NULL;
  }
  finder->after = AFTER_TEXT;
}

void
gw_find_grids(GwCollector *collector, GwSpan text)
{
  GwAlphabet alphabet;
  if (!gw_alphabet_init(&alphabet, collector->puzzles, GW_NOTATION_GRID))
    return;

  g_autofree GwLine *rows = g_new(GwLine, GW_GRID_KEPT_ROWS);
  Finder *finder = &(Finder){collector, gw_lines_begin(&alphabet, text), {&alphabet, .rows = rows}};

  rows[0] = (GwLine){GW_LINE_END};
  while (!gw_collector_is_done(collector)) {
    GwLine line = next_past_markers(&finder->lines);
    if (line.kind == GW_LINE_END)
      break;
    if (line.kind == GW_LINE_TEXT) {
      pass_text(finder, &line);
      finder->previous = line;
      continue;
    }
    (line.kind == GW_LINE_SIZE ? read_sized_grid : read_bare_grid)(finder, &line);
    finder->previous = (GwLine){GW_LINE_END};
    finder->hint.place = NULL;
  }
}
