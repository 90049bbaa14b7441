#include "gw-phrase.h"

#include "gw-symbols.h"

static const char separators[] = " \t,;|\"'`";

void
gw_alphabet_init(GwAlphabet *alphabet, const GwPuzzle *const *puzzles)
{
  *alphabet = (GwAlphabet){0};
  for (const char *p = separators; *p != '\0'; p++)
    alphabet->kinds[(guchar)*p] = GW_CHARACTER_SEPARATOR;

  for (; *puzzles != NULL; puzzles++) {
    for (char symbol = '!'; symbol <= '~' && gw_puzzle_uses(*puzzles, GW_NOTATION_GRID); symbol++) {
      char meant = gw_symbol_fold(*puzzles, symbol);
      if (gw_symbol_tile(*puzzles, meant) >= 0)
        alphabet->kinds[(guchar)symbol] = GW_CHARACTER_TILE;
      else if (gw_symbol_piece(*puzzles, meant) >= 0 && !gw_alphabet_is_symbol(alphabet, symbol))
        alphabet->kinds[(guchar)symbol] = GW_CHARACTER_PIECE;
    }
  }
}

/* Takes a number off the end of the text, or returns -1. */
static int
take_last_number(GwSpan *text)
{
  GwSpan digits = {gw_span_chomp(*text, "0123456789").end, text->end};
  text->end = digits.start;
  return gw_span_take_number(&digits);
}

/* "7 7" and "7,7" are sizes. "7x7", "n = 7, m = 7" and "Input 7 7" are text that ends with one. */
static void
measure_size(GwPhrase *phrase)
{
  GwSpan rest = phrase->text;
  int cols = take_last_number(&rest);
  if (cols < 0)
    return;

  GwSpan before = gw_span_chomp(rest, " \t,;+\"'|");
  gboolean plain =
      before.end < rest.end && before.end > before.start && g_ascii_isdigit(before.end[-1]);
  if (gw_span_has_suffix(before, "=")) {
    before = gw_span_chomp(before, "= ");
    while (!gw_span_is_empty(before) && g_ascii_isalpha(before.end[-1]))
      before.end--;
  }
  before = gw_span_chomp(before, " \t,;xX*");

  int rows = take_last_number(&before);
  /* A longer series of numbers is the heading of the columns. */
  GwSpan series = gw_span_chomp(before, " \t,;|");
  if (rows < 0 || (cols == rows + 1 && take_last_number(&series) == rows - 1 && rows > 0 &&
                   gw_span_is_empty(gw_span_chomp(series, "0123456789 \t,;|")) &&
                   gw_is_one_of(*phrase->text.start, "01")))
    return;

  phrase->rows = rows;
  phrase->cols = cols;
  if (plain && gw_span_is_empty(before))
    phrase->kind = GW_PHRASE_SIZE;
}

/* The width of the separators between two cells, or -1 if an empty cell lies among them. Around
 * commas and the like the spacing is free. */
static int
measure_spacing(GwSpan between)
{
  int n_stops = 0;
  int n_tabs = 0;

  for (const char *p = between.start; p < between.end; p++) {
    n_stops += gw_is_one_of(*p, ",;|");
    n_tabs += *p == '\t';
  }
  n_stops = n_stops > 0 ? n_stops : n_tabs;
  return n_stops > 1 ? -1 : n_stops == 1 ? 1 : (int)gw_span_length(between);
}

GwPhrase
gw_phrase_measure(const GwAlphabet *alphabet, GwSpan text)
{
  GwPhrase phrase = {GW_PHRASE_TEXT, text, .rows = -1, .cols = -1, .uniform = TRUE};
  const char *after_cell = text.start;
  int usual_spacing = 0;
  int streak = 0;

  for (const char *p = text.start; p < text.end; p = g_utf8_next_char(p)) {
    GwCharacterKind kind = gw_alphabet_kind(alphabet, *p);
    if (kind == GW_CHARACTER_SEPARATOR)
      continue;

    int spacing = p > after_cell ? measure_spacing((GwSpan){after_cell, p}) : 0;
    usual_spacing = phrase.length <= 1 ? spacing : usual_spacing;
    phrase.uneven |= spacing < 0 || spacing != usual_spacing;
    phrase.uniform &= *p == *text.start;
    phrase.n_symbols += kind != GW_CHARACTER_STRAY;
    phrase.n_tiles += kind == GW_CHARACTER_TILE;
    streak = kind != GW_CHARACTER_STRAY ? streak + 1 : 0;
    if (streak == ++phrase.length)
      phrase.n_at_edge = streak;
    after_cell = g_utf8_next_char(p);
  }
  phrase.n_at_edge = MAX(phrase.n_at_edge, streak);

  if (phrase.n_symbols < phrase.length)
    measure_size(&phrase);
  else if (phrase.n_tiles > 0 && !gw_phrase_is_lone_marker(&phrase))
    phrase.kind = GW_PHRASE_ROW;
  return phrase;
}

gboolean
gw_phrase_is_mostly_cells(const GwPhrase *phrase)
{
  return phrase->n_tiles > 0 && phrase->n_symbols * 2 >= phrase->length;
}

gboolean
gw_phrase_is_lone_marker(const GwPhrase *phrase)
{
  return phrase->length == 1 && gw_is_one_of(*phrase->text.start, GW_MARKERS);
}

gboolean
gw_phrase_fits(const GwPhrase *phrase, int width)
{
  enum {
    ELLIPSIS = 3, /* with which prose may begin or end */
  };

  if (phrase->kind != GW_PHRASE_TEXT)
    return phrase->kind == GW_PHRASE_ROW;

  /* A row with a slip in it, which in a narrow grid may hold only pieces. */
  int n_strays = phrase->length - phrase->n_symbols;
  if (ABS(phrase->length - width) <= 1 &&
      (gw_phrase_is_mostly_cells(phrase) || n_strays == 0 || (n_strays == 1 && phrase->length > 2)))
    return TRUE;

  /* A row with words before it, after it or in it. */
  return phrase->n_tiles > ELLIPSIS &&
         ((phrase->n_at_edge >= width && phrase->n_at_edge < 2 * width) ||
          (ABS(phrase->n_symbols - width) <= 1 && gw_phrase_is_mostly_cells(phrase)));
}
