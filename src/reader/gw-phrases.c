#include "gw-phrases.h"

#include "gw-plain.h"

static const char spaces[] = " \t";
static const char quotes[] = "\"'`";
static const char glue[] = " \t,;+";
static const char word_separators[] = " \t,;/";

/* What lies between two phrases. */
typedef struct {
  int blank_lines;
  int soft_breaks; /* since the last quote */
  int brackets;
  int quotes;
  int bars;
  int labels;
  gboolean comma;
} Seam;

GwPhrases
gw_phrases_begin(const GwAlphabet *alphabet, GwSpan text)
{
  GwSpan nothing = {text.start, text.start};
  return (GwPhrases){alphabet, text, nothing, nothing, nothing, .n_given = 1};
}

void
gw_phrases_follow(GwPhrases *phrases, const GwPhrase *size)
{
  phrases->marker = (char)(size != NULL ? size->marker : '\0');
  phrases->marker_is_tight = phrases->marker != '\0' && size->text.start[-1] == phrases->marker;
}

static gboolean
is_delimiter(char character)
{
  switch (character) {
  case '"':
  case '\'':
  case '`':
  case '|':
  case '(':
  case ')':
  case '[':
  case ']':
  case '{':
  case '}':
  case GW_SOFT_BREAK:
    return TRUE;
  default:
    return FALSE;
  }
}

static void
pass_delimiter(Seam *seam, char delimiter)
{
  if (delimiter == GW_SOFT_BREAK) {
    seam->blank_lines += seam->soft_breaks++ > 0;
  } else if (delimiter == '|') {
    seam->bars++;
  } else if (gw_is_one_of(delimiter, quotes)) {
    seam->quotes++;
    seam->soft_breaks = 0;
  } else {
    seam->brackets++;
  }
}

/* Whether a comment that follows something else on its line starts here. */
static gboolean
starts_remark(GwSpan text)
{
  return gw_span_has_prefix(text, "//") || gw_span_has_prefix(text, "<-") ||
         gw_span_has_prefix(text, " /* ");
}

/* Takes the text up to the next delimiter or remark. */
static GwSpan
take_piece(GwSpan *rest)
{
  GwSpan piece = {rest->start, rest->start};

  gw_span_skip(rest, " \t/");
  for (; rest->start < rest->end && !is_delimiter(*rest->start); rest->start++)
    if (rest->start > piece.start && gw_is_one_of(*rest->start, "/< ") && starts_remark(*rest))
      break;
  piece.end = rest->start;
  return piece;
}

/* Passes a remark, if one comes next. Its words and brackets mean nothing to the row before it. */
static void
skip_remark(GwSpan *rest)
{
  GwSpan ahead = *rest;
  gw_span_skip(&ahead, glue);
  gboolean block = gw_span_has_prefix(ahead, "/* ");
  gboolean hash = ahead.start > rest->start && ahead.start[-1] == ' ' &&
                  gw_span_length(ahead) > 2 && gw_span_has_prefix(ahead, "# ") &&
                  !g_ascii_ispunct(ahead.start[2]);

  if (!block && !hash && !starts_remark(ahead))
    return;
  while (!gw_span_is_empty(ahead) && *ahead.start != GW_SOFT_BREAK &&
         !(block && gw_span_take(&ahead, "*/")))
    ahead.start++;
  *rest = ahead;
}

/* Prefixes that no puzzle takes for cells. One hyphen alone is not among them: it marks a row that
 * a diff removes. */
static void
strip_prefixes(const GwAlphabet *alphabet, GwSpan *piece)
{
  for (;;) {
    GwSpan rest = *piece;
    if (gw_span_take(&rest, "/*")) {
      *piece = rest;
      gw_span_skip(&rest, "*");
      if (gw_span_is_empty(rest) || gw_is_one_of(*rest.start, spaces))
        *piece = rest;
    } else if (gw_span_has_prefix(rest, "--") || gw_span_has_prefix(rest, "- ")) {
      gw_span_skip(piece, "-");
    } else if (gw_span_has_prefix(rest, "//")) {
      gw_span_skip(piece, "/");
    } else if (gw_is_one_of(gw_span_first(rest), " \t,;+>%!:") &&
               !gw_alphabet_is_symbol(alphabet, *rest.start)) {
      piece->start++;
    } else {
      return;
    }
  }
}

static GwSpan
strip_suffixes(GwSpan piece)
{
  piece = gw_span_chomp(piece, glue);
  if (gw_span_has_suffix(piece, "-->")) {
    piece.end -= strlen("-->");
  } else if (gw_span_has_suffix(piece, "*/")) {
    piece.end -= strlen("*/");
    /* A whole line of stars closes a banner. */
    if (gw_span_is_empty(gw_span_chomp(piece, "*")))
      piece.end = piece.start;
  }
  piece = gw_span_chomp(piece, glue);
  return gw_span_is_empty(gw_span_chomp(piece, "-+=: ")) ? (GwSpan){piece.start, piece.start}
                                                         : piece;
}

static gboolean
starts_with_two_numbers(GwSpan text)
{
  gboolean first = gw_span_take_number(&text) >= 0;
  gw_span_skip(&text, " \t,;");
  return first && gw_span_take_number(&text) >= 0;
}

/* Whether the marker that `piece` starts with is a comment's and not a cell. */
static gboolean
is_comment_marker(const GwPhrases *phrases, GwSpan piece, gboolean starts_line)
{
  GwSpan rest = {piece.start + 1, phrases->line.end};
  gboolean spaced = gw_span_is_empty(rest) || gw_is_one_of(*rest.start, spaces);

  if (starts_line && *piece.start == phrases->marker && (spaced || phrases->marker_is_tight))
    return TRUE;
  gw_span_skip(&rest, spaces);
  if (starts_with_two_numbers(rest))
    return TRUE;
  if (gw_span_is_empty(rest))
    return FALSE;
  if (rest.start >= piece.end)
    return starts_line &&
           (gw_is_one_of(*rest.start, "([{") || (spaced && gw_is_one_of(*rest.start, quotes)));

  /* Cells with spaces between them come one by one. */
  const char *second = g_utf8_next_char(rest.start);
  return spaced && !gw_is_one_of(*rest.start, ",;") && second < piece.end &&
         !gw_is_one_of(*second, spaces);
}

/* The number of a line or of a row, in front of its cells. */
static void
strip_number(const GwAlphabet *alphabet, GwSpan *piece)
{
  GwSpan rest = *piece;
  if (gw_span_take_number(&rest) < 0 ||
      !(gw_span_take(&rest, ". ") || gw_is_one_of(gw_span_first(rest), " \t,;")))
    return;

  gw_span_skip(&rest, " \t,;");
  GwPhrase row = gw_phrase_measure(alphabet, rest);
  if (gw_alphabet_is_symbol(alphabet, gw_span_first(rest)) && gw_phrase_is_mostly_cells(&row))
    *piece = rest;
}

/* Such as "Input:", in front of a row or a size. Returns whether there was one. */
static gboolean
strip_label(const GwAlphabet *alphabet, GwSpan *piece)
{
  const char *colon = memchr(piece->start, ':', gw_span_length(*piece));
  if (colon == NULL)
    return FALSE;

  GwSpan rest = {colon + 1, piece->end};
  gw_span_skip(&rest, spaces);
  GwPhrase label = gw_phrase_measure(alphabet, (GwSpan){piece->start, colon});
  GwPhrase value = gw_phrase_measure(alphabet, rest);
  if (label.n_symbols == label.length || gw_phrase_is_mostly_cells(&label) ||
      value.kind == GW_PHRASE_TEXT)
    return FALSE;
  *piece = rest;
  return TRUE;
}

static gboolean
is_one_character(GwSpan text)
{
  return !gw_span_is_empty(text) && g_utf8_next_char(text.start) == text.end;
}

/* Extends a piece of one character over those that follow it, as in '#', '.' or | # | . | */
static void
join_cells(GwSpan *piece, GwSpan *rest)
{
  for (GwSpan ahead = *rest;; *rest = ahead) {
    gw_span_skip(&ahead, " \t,;|\"'`");
    GwSpan cell = gw_span_chomp(take_piece(&ahead), spaces);
    if (!is_one_character(cell) || gw_is_one_of(*cell.start, glue) ||
        (!gw_span_is_empty(ahead) && *ahead.start == GW_SOFT_BREAK && cell.start[-1] != '|'))
      return;
    piece->end = cell.end;
  }
}

static GwSpan
take_word(GwSpan *text)
{
  GwSpan word = {text->start, text->start};

  while (word.end < text->end && !gw_is_one_of(*word.end, word_separators))
    word.end++;
  text->start = word.end;
  gw_span_skip(text, word_separators);
  return word;
}

static gboolean
is_row_word(const GwAlphabet *alphabet, GwSpan word)
{
  GwPhrase phrase = gw_phrase_measure(alphabet, word);
  return phrase.length > 1 && gw_phrase_is_mostly_cells(&phrase);
}

/* Whether rows stand side by side in it, as when a page has turned line ends into spaces. */
static gboolean
holds_several_rows(const GwAlphabet *alphabet, const GwPhrase *phrase)
{
  gboolean after_row = FALSE;

  for (GwSpan text = phrase->text; phrase->n_tiles > 1 && !gw_span_is_empty(text);) {
    GwSpan word = take_word(&text);
    gboolean is_row = gw_span_length(word) > 1 &&
                      gw_span_length(word) < gw_span_length(phrase->text) &&
                      is_row_word(alphabet, word);
    if (is_row && after_row)
      return TRUE;
    after_row = is_row;
  }
  return FALSE;
}

/* A row, or all the words up to the next one. */
static GwPhrase
take_words(GwPhrases *phrases)
{
  GwSpan text = take_word(&phrases->words);
  gboolean is_row = is_row_word(phrases->alphabet, text);

  for (GwSpan ahead = phrases->words; !is_row && !gw_span_is_empty(ahead); phrases->words = ahead) {
    GwSpan word = take_word(&ahead);
    if (is_row_word(phrases->alphabet, word))
      break;
    text.end = word.end;
  }

  GwPhrase phrase = gw_phrase_measure(phrases->alphabet, text);
  phrase.beside = is_row && phrases->after_row;
  return phrase;
}

/* An equals sign in quotes of its own is a value. */
static gboolean
ends_like_label(GwSpan piece, GwSpan line)
{
  gboolean quoted = piece.start > line.start && gw_is_one_of(piece.start[-1], quotes);
  GwSpan text = gw_span_chomp(piece, spaces);
  return gw_span_has_suffix(text, ":") ||
         (gw_span_has_suffix(text, "=") && !(quoted && is_one_character(piece)));
}

/* Takes one piece of the line and strips it, which may leave nothing. */
static GwPhrase
take_phrase(GwPhrases *phrases, Seam *seam)
{
  const GwAlphabet *alphabet = phrases->alphabet;
  gboolean starts_line = phrases->rest.start == phrases->line.start;
  GwSpan piece = take_piece(&phrases->rest);
  char marker = '\0';

  seam->comma |= gw_span_first(piece) == ',';
  gboolean is_label = ends_like_label(piece, phrases->line);
  strip_prefixes(alphabet, &piece);
  if (gw_is_one_of(gw_span_first(piece), GW_MARKERS) && !gw_span_has_prefix(piece, "*/") &&
      is_comment_marker(phrases, piece, starts_line)) {
    marker = *piece.start++;
    strip_prefixes(alphabet, &piece);
  }
  piece = strip_suffixes(piece);
  strip_number(alphabet, &piece);
  seam->labels += strip_label(alphabet, &piece);
  if (is_one_character(piece))
    join_cells(&piece, &phrases->rest);

  GwPhrase phrase = gw_phrase_measure(alphabet, piece);
  seam->labels += is_label && !gw_phrase_is_mostly_cells(&phrase);
  phrase.marker = marker;
  phrase.beside = phrases->after_row && seam->bars > 0;
  if (!holds_several_rows(alphabet, &phrase))
    return phrase;

  phrases->words = piece;
  gw_span_skip(&phrases->words, word_separators);
  return take_words(phrases);
}

/* The next phrase of the line that is not empty, if there is one. */
static gboolean
next_on_line(GwPhrases *phrases, Seam *seam, GwPhrase *phrase)
{
  if (!gw_span_is_empty(phrases->words)) {
    *phrase = take_words(phrases);
    return TRUE;
  }

  while (!gw_span_is_empty(phrases->rest)) {
    if (phrases->after_row)
      skip_remark(&phrases->rest);
    if (is_delimiter(gw_span_first(phrases->rest))) {
      pass_delimiter(seam, *phrases->rest.start++);
      continue;
    }
    *phrase = take_phrase(phrases, seam);
    if (phrase->length > 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean
could_be_row(const GwPhrase *phrase)
{
  return gw_phrase_is_mostly_cells(phrase) || phrase->n_symbols == phrase->length ||
         (phrase->n_symbols > 1 && phrase->n_symbols == phrase->length - 1);
}

static gboolean
line_has_row(GwPhrases *phrases)
{
  GwPhrases ahead = *phrases;
  GwPhrase phrase;

  while (phrases->has_row < 0 && next_on_line(&ahead, &(Seam){0}, &phrase))
    if (could_be_row(&phrase))
      phrases->has_row = TRUE;
  phrases->has_row = phrases->has_row > 0;
  return phrases->has_row;
}

/* Whether a phrase is only the code that carries a row. Text between soft breaks, or between rows
 * with no delimiters, is a line in its own right. */
static gboolean
is_wrapping(GwPhrases *phrases, const Seam *seam, const GwPhrase *phrase, gboolean among_words)
{
  char next = gw_span_first(phrases->rest);
  /* The r of r"..." and the b of b[0] are not pieces. */
  gboolean is_name = phrase->n_tiles == 0 && phrase->length <= 2 &&
                     phrase->text.end == phrases->rest.start && gw_is_one_of(next, "\"'([") &&
                     (phrase->text.start == phrases->line.start ||
                      !gw_is_one_of(phrase->text.start[-1], "\"'`\r"));

  return phrase->kind == GW_PHRASE_TEXT && phrase->rows < 0 && !among_words &&
         (is_name || !could_be_row(phrase)) && seam->soft_breaks == 0 && next != GW_SOFT_BREAK &&
         line_has_row(phrases);
}

/* One bracket or quote counts for nothing, so that a stray one cannot cut a grid in two. */
static int
measure_gap(const GwPhrases *phrases, const Seam *seam)
{
  gboolean new_string = seam->bars >= 2 || (seam->quotes >= 2 && seam->comma);
  return seam->blank_lines * GW_GAP_BLANK_LINE + seam->brackets / 2 + seam->labels +
         (phrases->in_long_string && new_string);
}

/* As under the heading of a Markdown table, which the first row of a grid often serves as. */
static gboolean
is_table_rule(GwSpan line)
{
  return gw_span_is_empty(gw_span_chomp(line, "|-: ")) && gw_span_find(line, "|") != NULL &&
         gw_span_find(line, "-") != NULL;
}

static void
begin_line(GwPhrases *phrases, Seam *seam)
{
  seam->blank_lines += phrases->n_given == 0;
  seam->soft_breaks = 0;
  phrases->line = phrases->rest = gw_span_take_line(&phrases->text);
  phrases->n_given = 0;
  if (is_table_rule(phrases->line)) {
    phrases->rest.start = phrases->rest.end;
    phrases->n_given = 1;
  }
  phrases->has_row = -1;
  phrases->after_row = FALSE;
}

GwPhrase
gw_phrases_next(GwPhrases *phrases)
{
  Seam seam = {0};
  GwPhrase phrase;

  for (;;) {
    gboolean among_words = !gw_span_is_empty(phrases->words);
    if (next_on_line(phrases, &seam, &phrase)) {
      if (!is_wrapping(phrases, &seam, &phrase, among_words || !gw_span_is_empty(phrases->words)))
        break;
    } else if (!gw_span_is_empty(phrases->text)) {
      begin_line(phrases, &seam);
    } else {
      return (GwPhrase){GW_PHRASE_END, phrases->text, .rows = -1, .cols = -1};
    }
  }

  GwSpan before = gw_span_chomp((GwSpan){phrases->line.start, phrase.text.start}, spaces);
  phrase.gap = measure_gap(phrases, &seam);
  phrase.first = phrases->n_given++ == 0;
  phrase.alone = gw_span_is_empty(before) && gw_span_is_empty(phrases->rest);

  phrases->in_long_string = gw_span_is_empty(before) || before.end[-1] == GW_SOFT_BREAK;
  phrases->after_row = phrase.kind == GW_PHRASE_SIZE || could_be_row(&phrase);
  if (could_be_row(&phrase))
    phrases->has_row = TRUE;
  return phrase;
}
