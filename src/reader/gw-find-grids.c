/* Finds levels written as rows of symbols.
 *
 * After a size line, whatever could be a row is taken for one, so that damage is reported and not
 * passed over. Without a size line rows must speak for themselves, because prose and source code
 * are full of "...", "***" and "####". */
#include "gw-finders.h"
#include "gw-grid.h"
#include "gw-phrases.h"
#include "gw-symbols.h"

#include <glib/gi18n.h>

enum {
  HINT_REACH = 2, /* how many phrases may stand between a size and its grid */
  RULE_WIDTH = 3, /* of an ellipsis or a Markdown rule */
};

typedef struct {
  GwCollector *collector;
  GwSpan text;
  GwPhrases phrases;
  GwGrid grid;

  GwPhrase previous; /* the phrase before the one in hand, if that was text; else an END */
  gboolean at_start; /* of the text */

  GwPhrase hint; /* the last text that ended with a size */
  int hint_age;  /* in phrases */

  /* Of the rows that end right before the phrase in hand. */
  enum {
    AFTER_OTHER,
    AFTER_SIZED_GRID,
    AFTER_BARE_GRID,
    AFTER_LONE_ROW,
    AFTER_LONE_SIZE,
  } after;
  int after_width;
} Finder;

static gboolean
is_empty_comment(const GwPhrase *phrase)
{
  return gw_phrase_is_lone_marker(phrase) && phrase->first && phrase->marker == '\0';
}

/* As gw_phrases_next(), but passes empty comment lines unless they could be rows. */
static GwPhrase
next_in_grid(GwPhrases *phrases, gboolean markers_are_rows)
{
  GwPhrase phrase = gw_phrases_next(phrases);

  while (!markers_are_rows && is_empty_comment(&phrase)) {
    int gap = phrase.gap + GW_GAP_BLANK_LINE;
    phrase = gw_phrases_next(phrases);
    phrase.gap += gap;
  }
  return phrase;
}

static GwCensus
census(const Finder *finder)
{
  return gw_grid_census(&finder->grid, finder->collector->puzzles);
}

/* A marker that runs down the left of a grid and is no symbol of its puzzle starts comments. */
static GwCensus
census_without_foreign_marker(Finder *finder)
{
  GwCensus whole = census(finder);
  if (whole.n_strays == 0 || finder->grid.n_rows < 2 || !finder->grid.rows[0].alone ||
      !gw_is_one_of(gw_grid_first_column(&finder->grid), GW_MARKERS))
    return whole;

  g_autofree GwGrid *rest = g_memdup2(&finder->grid, sizeof finder->grid);
  gw_grid_drop_first_column(rest);
  GwCensus trimmed = gw_grid_census(rest, finder->collector->puzzles);
  if (gw_symbol_is_known(trimmed.puzzle, gw_grid_first_column(&finder->grid)) ||
      !trimmed.has_tile[GW_TILE_BLOCKED])
    return whole;
  finder->grid = *rest;
  return trimmed;
}

/* Whether a phrase right after a complete grid is one row too many, and not a rule or an answer. */
static gboolean
is_surplus_row(const Finder *finder, const GwPhrase *phrase, int cols)
{
  if (phrase->n_tiles == 0 || !gw_phrase_fits(phrase, cols))
    return FALSE;
  if (phrase->uniform)
    return phrase->length == cols && gw_symbol_is_known(census(finder).puzzle, *phrase->text.start);
  return phrase->kind == GW_PHRASE_ROW ||
         (cols > RULE_WIDTH && !phrase->uneven && gw_phrase_is_mostly_cells(phrase));
}

/* Whether a phrase is the next of the rows that a size announces. */
static gboolean
is_announced_row(const GwPhrase *phrase, int cols)
{
  if (gw_phrase_fits(phrase, cols))
    return TRUE;
  if (phrase->kind != GW_PHRASE_TEXT || ABS(phrase->length - cols) > 1)
    return FALSE;
  return (phrase->n_symbols > 0 && phrase->n_symbols + 1 >= phrase->length) ||
         (phrase->length == cols && (phrase->n_tiles > 0 || cols == 1));
}

static void
gather_announced_rows(Finder *finder, const GwPhrase *size)
{
  GwGrid *grid = &finder->grid;
  GwPhrases ahead = finder->phrases;
  int step = 0;

  for (int n_labels = 0; n_labels <= HINT_REACH;) {
    GwPhrase phrase = next_in_grid(&ahead, size->cols <= 2);
    if (grid->n_rows == 0 && phrase.kind == GW_PHRASE_TEXT &&
        !is_announced_row(&phrase, size->cols)) {
      n_labels++;
      continue;
    }
    if (grid->n_rows == 0 && n_labels > 0 && phrase.uniform && phrase.length != size->cols)
      return;
    if (grid->n_rows < size->rows ? !is_announced_row(&phrase, size->cols)
        : grid->n_rows == size->rows
            ? phrase.gap > step || !is_surplus_row(finder, &phrase, size->cols)
            : phrase.gap > step || !gw_phrase_fits(&phrase, size->cols))
      return;

    step = grid->n_rows == 1 ? phrase.gap : grid->n_rows > 1 ? MIN(step, phrase.gap) : 0;
    gw_grid_append(grid, &phrase);
    finder->phrases = ahead;
  }
}

/* Two numbers with no rows after them are often something else, above all in a comment. */
static void
pass_lone_size(Finder *finder, const GwPhrase *size)
{
  gboolean spaced = memchr(size->text.start, ',', gw_span_length(size->text)) == NULL;

  if (spaced && MIN(size->rows, size->cols) > 0 && finder->after != AFTER_LONE_SIZE &&
      (size->alone || finder->after == AFTER_SIZED_GRID))
    gw_collector_report(finder->collector, size->text.start,
                        _("This looks like the size of a level, but no rows follow it"));
  finder->after = AFTER_LONE_SIZE;
  finder->hint = *size;
  finder->hint_age = size->marker == '\0' ? 0 : HINT_REACH + 1;
}

static void
read_sized_grid(Finder *finder, const GwPhrase *size)
{
  finder->grid.n_rows = 0;
  gw_phrases_follow(&finder->phrases, size);
  if (MIN(size->rows, size->cols) > 0)
    gather_announced_rows(finder, size);
  gw_phrases_follow(&finder->phrases, NULL);

  if (finder->grid.n_rows == 0) {
    pass_lone_size(finder, size);
    return;
  }
  gw_grid_collect(&finder->grid, census_without_foreign_marker(finder).puzzle, size,
                  finder->collector);
  finder->after = AFTER_SIZED_GRID;
  finder->hint_age = HINT_REACH + 1;
}

static gboolean
is_wall(const Finder *finder, const GwPhrase *row)
{
  for (const GwPuzzle *const *puzzle = finder->collector->puzzles; *puzzle != NULL; puzzle++)
    if ((*puzzle)->walled && (*puzzle)->tiles[GW_TILE_BLOCKED].symbol == *row->text.start)
      return row->uniform;
  return FALSE;
}

/* Whether the grid has begun a border that it has yet to close, so that a gap cannot be its end. */
static gboolean
is_open_below(const Finder *finder, const GwPhrase *next)
{
  const GwGrid *grid = &finder->grid;
  const GwPhrase *top = &grid->rows[0];

  return is_wall(finder, top) && next->length == top->length &&
         *next->text.start == *top->text.start &&
         !is_wall(finder, grid->n_rows > 1 ? &grid->rows[gw_grid_n_kept(grid) - 1] : next);
}

/* Rows of one grid are evenly set apart, by `step`: not at all, by a blank line each, by brackets.
 * It is -1 while there is only one. `ahead` is past `next`. */
static gboolean
continues_grid(const Finder *finder, const GwPhrase *next, GwPhrases ahead, int width, int step)
{
  if (!gw_phrase_fits(next, width))
    return FALSE;
  if (next->gap == 0 || is_open_below(finder, next))
    return TRUE;
  if (step >= 0 ? next->gap > step : ABS(next->length - width) > 1 && next->uniform)
    return FALSE;

  GwPhrase after = gw_phrases_next(&ahead);
  return after.kind != GW_PHRASE_ROW || after.gap >= next->gap || after.length != next->length ||
         !after.first;
}

/* Returns the step between the rows. */
static int
gather_bare_rows(Finder *finder, const GwPhrase *first)
{
  GwGrid *grid = &finder->grid;
  int width = first->length;
  int step = -1;

  grid->n_rows = 0;
  gw_grid_append(grid, first);
  for (GwPhrases ahead = finder->phrases;; finder->phrases = ahead) {
    GwPhrase next = next_in_grid(&ahead, width <= 2 && first->marker == '\0');
    if (!continues_grid(finder, &next, ahead, width, step))
      break;
    step = step < 0 ? next.gap : MIN(step, next.gap);
    gw_grid_append(grid, &next);
    width = grid->n_rows <= 4 ? gw_grid_width(grid) : width;
  }

  const GwPhrase *previous = &finder->previous;
  if (gw_phrase_fits(previous, width) && first->gap <= (step < 0 ? GW_GAP_BLANK_LINE : step) &&
      !(gw_phrase_is_lone_marker(previous) && first->marker != '\0'))
    gw_grid_prepend(grid, previous);
  return step;
}

static void
report_detached_row(Finder *finder, const GwPhrase *row)
{
  gw_collector_report(finder->collector, row->text.start,
                      _("The rows on both sides of the gap above could be one level or not; close "
                        "the gap or add a line with the size"));
}

/* Rows that are no level by themselves may still have come off one. */
static void
pass_lone_rows(Finder *finder, const GwPhrase *first, int width)
{
  gboolean is_rule = first->uniform && width <= RULE_WIDTH && *first->text.start == '*';
  gboolean lone = finder->grid.n_rows == 1 && !is_rule;

  if (lone && finder->after == AFTER_BARE_GRID && finder->after_width == width)
    report_detached_row(finder, first);
  finder->after = lone ? AFTER_LONE_ROW : AFTER_OTHER;
  finder->after_width = width;
}

static void
read_bare_grid(Finder *finder, const GwPhrase *first)
{
  int step = gather_bare_rows(finder, first);
  GwCensus cells = census_without_foreign_marker(finder);
  const GwGrid *grid = &finder->grid;
  int width = gw_grid_width(grid);
  GwLikeness likeness = gw_grid_likeness(grid, &cells);
  const GwPhrase *hint = finder->hint_age <= HINT_REACH ? &finder->hint : NULL;
  GwPhrases ahead = finder->phrases;

  finder->hint_age = HINT_REACH + 1;
  if (hint != NULL && hint->rows == grid->n_rows && hint->cols == width &&
      (grid->n_rows > 1 || !first->uniform))
    likeness = GW_LIKENESS_LEVEL;
  if (likeness == GW_LIKENESS_DOUBTFUL && finder->at_start &&
      gw_phrases_next(&ahead).kind == GW_PHRASE_END)
    likeness = GW_LIKENESS_LEVEL;

  if (likeness != GW_LIKENESS_LEVEL) {
    if (likeness == GW_LIKENESS_DOUBTFUL && grid->rows[1].first &&
        (width > RULE_WIDTH || (grid->n_rows > 2 && step == 0)))
      gw_collector_report(finder->collector, grid->rows[0].text.start,
                          _("These rows could be a level or an ornament; add a line with the size "
                            "to have them read"));
    pass_lone_rows(finder, first, width);
    return;
  }

  if (finder->after == AFTER_LONE_ROW && finder->after_width == width)
    report_detached_row(finder, first);
  else if (hint != NULL ||
           gw_grid_check_one_reading(grid, finder->text, cells.puzzle, finder->collector))
    gw_grid_collect(grid, cells.puzzle, hint, finder->collector);
  finder->after = AFTER_BARE_GRID;
  finder->after_width = width;
}

/* The number that a phrase consists of, or -1. */
static int
lone_number(const GwPhrase *phrase)
{
  GwSpan text = phrase->text;
  int number = phrase->kind == GW_PHRASE_TEXT ? gw_span_take_number(&text) : -1;
  return gw_span_is_empty(text) ? number : -1;
}

/* Numbers that a bracket closes are a position or a row, more likely than a size. */
static gboolean
ends_list(const Finder *finder, const GwPhrase *phrase)
{
  GwSpan after = {phrase->text.end, finder->text.end};
  gw_span_skip(&after, " ,");
  return gw_is_one_of(gw_span_first(after), ")]}") &&
         (gw_span_find(phrase->text, "x") == NULL || gw_span_find(phrase->text, ",") != NULL);
}

static void
pass_text(Finder *finder, const GwPhrase *phrase)
{
  int rows = lone_number(&finder->previous);
  int cols = lone_number(phrase);

  finder->after = AFTER_OTHER;
  finder->hint_age = MIN(finder->hint_age + 1, HINT_REACH + 1);
  if (phrase->rows > 0 && phrase->cols > 0 && !ends_list(finder, phrase)) {
    finder->hint = *phrase;
    finder->hint_age = 0;
  } else if (rows > 0 && cols > 1) {
    /* Two answers look just like a size on two lines, unless the second is the width. */
    GwPhrases ahead = finder->phrases;
    if (gw_phrases_next(&ahead).length == cols) {
      finder->hint = (GwPhrase){.text = finder->previous.text, .rows = rows, .cols = cols};
      finder->hint_age = HINT_REACH;
    }
  }
}

/* "1, 3" in brackets is more often a call than a size, so it only serves as a hint. */
static gboolean
is_size_line(const GwPhrase *phrase, GwSpan text)
{
  GwSpan before = gw_span_chomp((GwSpan){text.start, phrase->text.start}, " \t");
  return phrase->kind == GW_PHRASE_SIZE &&
         (gw_span_is_empty(before) || !gw_is_one_of(before.end[-1], "([{") ||
          gw_span_find(phrase->text, ",") == NULL);
}

void
gw_find_grids(GwCollector *collector, GwSpan text)
{
  if (gw_puzzles_find_user(collector->puzzles, GW_NOTATION_GRID) == NULL)
    return;

  GwAlphabet alphabet;
  gw_alphabet_init(&alphabet, collector->puzzles);
  g_autofree Finder *finder = g_new0(Finder, 1);
  finder->collector = collector;
  finder->text = text;
  finder->phrases = gw_phrases_begin(&alphabet, text);
  finder->grid.alphabet = &alphabet;
  finder->hint_age = HINT_REACH + 1;

  for (finder->at_start = TRUE; !gw_collector_is_done(collector); finder->at_start = FALSE) {
    GwPhrase phrase = next_in_grid(&finder->phrases, finder->previous.n_tiles == 0);
    if (phrase.kind == GW_PHRASE_END)
      break;
    if (is_size_line(&phrase, text))
      read_sized_grid(finder, &phrase);
    else if (phrase.kind == GW_PHRASE_ROW)
      read_bare_grid(finder, &phrase);
    else
      pass_text(finder, &phrase);
    finder->previous = phrase.kind == GW_PHRASE_TEXT ? phrase : (GwPhrase){GW_PHRASE_END};
  }
}
