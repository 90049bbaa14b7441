#include "gw-lines.h"

#include "gw-plain.h"
#include "gw-text.h"

#define QUOTES "\"'`"
#define DIGITS "0123456789"

enum {
  MAX_SIZE_BYTES = 80, /* with what leads up to it */
};

/* What has been passed since the last line was given. */
typedef struct {
  int gap;
  int n_brackets;
  int n_quotes;
  int n_bars;
  gboolean comma;
} Seam;

/* The line in hand. A stretch is the part of it since the last quote, bracket, bar or label. */
typedef struct {
  GwLine line;
  const char *start;
  const char *end;   /* of its last word */
  gboolean worded;   /* this stretch has words other than numbers */
  gboolean has_best; /* it holds the line's cells */
  int n_trailing;    /* brackets since its last word, which count towards the next gap */
} Draft;

GwCells
gw_cells_measure(const GwAlphabet *alphabet, GwSpan text)
{
  GwCells cells = {text, .uniform = TRUE};
  char first = '\0';

  for (const char *p = text.start; p < text.end; p = g_utf8_next_char(p)) {
    GwCharacterKind kind = gw_alphabet_kind(alphabet, *p);
    cells.length += kind != GW_CHARACTER_SEPARATOR;
    cells.n_tiles += kind == GW_CHARACTER_TILE;
    cells.n_undecoded += *p == *GW_UNDECODED && g_str_has_prefix(p, GW_UNDECODED);
    if (kind >= GW_CHARACTER_PIECE) {
      first = (char)(cells.n_symbols++ == 0 ? *p : first);
      cells.uniform &= *p == first;
    }
  }
  return cells;
}

GwLines
gw_lines_begin(const GwAlphabet *alphabet, GwSpan text)
{
  return (GwLines){
      alphabet, text, text.start, text.start, .last_break = '\n', .line_is_blank = TRUE};
}

void
gw_lines_follow(GwLines *lines, const GwLine *size)
{
  lines->marker = (char)(size != NULL ? size->marker : '\0');
  lines->is_under_size = size != NULL;
  lines->marker_is_tight = size != NULL && size->size.tight;
}

static char
before(const GwLines *lines, const char *place)
{
  return (char)(place > lines->text.start ? place[-1] : '\n');
}

static gboolean
ends_word(const GwLines *lines, const char *p)
{
  GwCharacterKind kind = gw_alphabet_kind(lines->alphabet, *p);
  return kind == GW_CHARACTER_SEPARATOR || kind == GW_CHARACTER_BREAK ||
         (p[0] == '<' && p[1] == '-') || (p[0] == '-' && p[1] == '-' && p[2] == '>') ||
         (gw_is_one_of(p[0], "-=") && p[1] == '>');
}

static gboolean
is_space(char character)
{
  return character == '\0' || gw_is_one_of(character, " \t\r\n");
}

static gboolean
is_letter(char character)
{
  return g_ascii_isalpha(character) || (guchar)character > G_MAXINT8;
}

/* Whether a comment, an arrow or an aside in parentheses starts here. */
static gboolean
starts_remark(const GwLines *lines, const char *p)
{
  GwSpan rest = {p, lines->text.end};

  if (before(lines, p) == ' ' && (gw_span_take(&rest, "# ") || gw_span_take(&rest, "(")))
    return lines->after_row ? *p == '#' : is_letter(rest.start[0]) && is_letter(rest.start[1]);
  return gw_span_has_prefix(rest, "//") || gw_span_has_prefix(rest, "/* ") ||
         gw_span_has_prefix(rest, "<-") || gw_span_has_prefix(rest, "->") ||
         gw_span_has_prefix(rest, "=>");
}

static void
skip_remark(GwLines *lines)
{
  gboolean block = lines->next[0] == '/' && lines->next[1] == '*';
  GwSpan rest = {lines->next, lines->text.end};

  while (!gw_is_one_of(*rest.start, "\r\n") && !gw_span_is_empty(rest) &&
         !(block && gw_span_take(&rest, "*/")))
    rest.start++;
  lines->next = rest.start;
}

/* Passes one character that is no part of a word, or the start of a block comment. */
static void
pass_separator(GwLines *lines, Seam *seam, Draft *draft)
{
  const char *p = lines->next++;

  if (*p == '/' && p[1] == '*' && is_space(before(lines, p))) {
    gsize n_stars = strspn(p + 1, "*");
    lines->next += is_space(p[1 + n_stars]) ? n_stars : 1;
  }
  seam->comma |= *p == ',';
  if (gw_is_one_of(*p, " \t,;") || (*p == '/' && p[1] != '/' && p[1] != '*'))
    return;

  seam->n_brackets += gw_is_one_of(*p, "([{)]}");
  draft->n_trailing += draft->line.n_words > 0 && gw_is_one_of(*p, ")]}");
  seam->n_quotes += gw_is_one_of(*p, QUOTES);
  seam->n_bars += *p == '|';
  /* The rule under a table's heading, which the first row of a grid often serves as. */
  lines->line_is_blank &= *p != '|' || !gw_is_one_of(p[1 + (p[1] == ' ')], "-:");
  draft->worded = draft->has_best = FALSE;
}

/* Passes the end of a line, and the marker that gw_lines_follow() has set off the next. */
static void
pass_break(GwLines *lines, Seam *seam, Draft *draft, gboolean was_empty)
{
  char end = *lines->next++;
  gboolean blank = end == '\n' ? lines->line_is_blank : was_empty && lines->last_break == end;

  seam->gap = MIN(seam->gap + blank * GW_GAP_BLANK_LINE, GW_HUGE_NUMBER);
  lines->last_break = end;
  lines->line_is_blank |= end == '\n';
  lines->after_row = FALSE;
  *draft = (Draft){.start = lines->next};

  const char *p = lines->next + strspn(lines->next, " \t");
  if (end == '\n' && lines->marker != '\0' && *p == lines->marker &&
      (lines->marker_is_tight || is_space(p[1]))) {
    lines->next = p + 1;
    draft->line.marker = *p;
  }
}

/* Without the marks of comments and quotations in front, or the end of a comment behind. One hyphen
 * stays: it marks a row that a diff removes. */
static GwSpan
take_word(GwLines *lines)
{
  GwSpan word = {lines->next, lines->next + 1};

  while (!ends_word(lines, word.end))
    word.end++;
  lines->next = word.end;

  if (word.end[-1] == '*' && word.end[0] == '/' && is_space(word.end[1]))
    word.end = gw_span_is_empty(gw_span_chomp(word, "*")) ? word.start : word.end - 1;
  if (gw_span_has_prefix(word, "--"))
    gw_span_skip(&word, "-");
  while (gw_is_one_of(gw_span_first(word), ">%!+") &&
         !gw_alphabet_is_symbol(lines->alphabet, *word.start))
    word.start++;
  return gw_span_chomp(word, "+");
}

/* Takes a label such as "Input:" or "n=" off the front of a word. */
static gboolean
take_label(const GwLines *lines, GwSpan *word)
{
  const char *end = word->end;

  while (end > word->start && end[-1] != ':' && end[-1] != '=')
    end--;
  if (end == word->start)
    return FALSE;

  GwCells label = gw_cells_measure(lines->alphabet, (GwSpan){word->start, end - 1});
  if (label.n_tiles > 0 ? label.n_symbols * 2 > label.length
                        : label.n_symbols == label.length && end < word->end && end[-1] == '=')
    return FALSE;
  word->start = end;
  return TRUE;
}

/* Extends a word of one character over those that follow it, as in '#', '.' or | # | . | */
static GwSpan
extend_run(const GwLines *lines, GwSpan run)
{
  gboolean quoted =
      gw_is_one_of(before(lines, run.start), QUOTES) && gw_is_one_of(*run.end, QUOTES);

  for (;;) {
    const char *cell = run.end + strspn(run.end, quoted ? " \t,;|" QUOTES : " \t,;|");
    if (ends_word(lines, cell) || *cell == '+' || !ends_word(lines, g_utf8_next_char(cell)) ||
        (cell[0] == '*' && cell[1] == '/'))
      return run;
    run.end = g_utf8_next_char(cell);
  }
}

/* Whether they are a row, perhaps with a slip in it. */
static gboolean
is_like_row(const GwCells *cells)
{
  int n_strays = cells->length - cells->n_symbols - cells->n_undecoded;
  return cells->length > 1 && cells->n_tiles > 0 && n_strays <= MAX(1, cells->length / 4);
}

/* The next word, if no more than spaces or commas come first and it starts no remark. */
static GwSpan
peek_word(GwLines ahead)
{
  ahead.next += strspn(ahead.next, " \t,;");
  if (starts_remark(&ahead, ahead.next))
    return (GwSpan){ahead.next, ahead.next};
  ahead.next += strspn(ahead.next, " /");
  return ends_word(&ahead, ahead.next) ? (GwSpan){ahead.next, ahead.next} : take_word(&ahead);
}

/* Two numbers at the end of a text. They are sure to be a size if they are set off, or both have
 * names. The last of "1 2 3", or of four, are the heading of the columns or other data. */
static const char size_pattern[] =
    "\\b(?:1\\s++2\\s++3|(?:\\d++\\s++){3}\\d++)$(*SKIP)(*FAIL)"
    "|(?:((?:^|[:|\"'`])[ \\t#*>%;/!+-]*+|= ?(?=\\d++[ ,;]++\\w++ ?=))|(?<![\\w.]))"
    "(\\d++)(?:[ \\t,;]++(?:[A-Za-z]\\w*+ ?[=:] ?|\\+)?| ?[xX*] ?)(\\d++)$";

static gpointer
compile_size(gpointer data)
{
  return g_regex_new(size_pattern, G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
}

static GwSpan
fetch_group(const GMatchInfo *match, int group)
{
  const char *text = g_match_info_get_string(match);
  int start = 0;
  int end = 0;

  g_match_info_fetch_pos(match, group, &start, &end);
  return (GwSpan){text + start, text + end};
}

/* Gives the line the size that its words so far end with, if they do. */
static gboolean
find_size(Draft *draft)
{
  static GOnce compiled = G_ONCE_INIT;
  g_autoptr(GMatchInfo) match = NULL;

  /* Two numbers in brackets are a position or a call's arguments. */
  if (draft->end == NULL || !g_ascii_isdigit(draft->end[-1]) ||
      gw_is_one_of(draft->end[*draft->end == ' '], ")]}"))
    return FALSE;

  gssize length = MIN(draft->end - draft->start, MAX_SIZE_BYTES);
  if (!g_regex_match_full(g_once(&compiled, compile_size, NULL), draft->end - length, length, 0, 0,
                          &match, NULL))
    return FALSE;

  GwSpan rows = fetch_group(match, 2);
  GwSpan cols = fetch_group(match, 3);
  GwSize size = {
      .place = rows.start,
      .named = strcspn(rows.end, "=:" DIGITS) < (gsize)(cols.start - rows.end),
      .tight = draft->line.marker != '\0' && rows.start[-1] == draft->line.marker,
  };
  size.rows = gw_span_take_number(&rows);
  size.cols = gw_span_take_number(&cols);
  if (MIN(size.rows, size.cols) == 0)
    return FALSE;

  int set_off = -1;
  g_match_info_fetch_pos(match, 1, &set_off, NULL);
  draft->line.size = size;
  draft->line.kind = set_off >= 0 ? GW_LINE_SIZE : GW_LINE_TEXT;
  return TRUE;
}

static int
likeness(const GwCells *cells)
{
  return 2 * cells->n_symbols + cells->n_undecoded - cells->length;
}

/* Keeps the word that is most like a row, in case a grid needs one here. */
static void
note_word(Draft *draft, const GwCells *cells)
{
  GwLine *line = &draft->line;

  draft->end = cells->text.end;
  draft->n_trailing = 0;
  line->remarked |= draft->has_best;
  if (draft->line.n_words++ == 0 || likeness(cells) > likeness(&line->cells)) {
    line->cells = *cells;
    line->worded = draft->worded;
    line->remarked = FALSE;
    draft->has_best = TRUE;
  }
}

/* Takes the marker that starts a comment line. With nothing after it, it may be a row of one. */
static gboolean
take_marker(GwLines *lines, Draft *draft, GwSpan *word)
{
  if (draft->line.n_words > 0 || lines->after_row || draft->line.marker != '\0' ||
      !gw_is_one_of(*word->start, GW_MARKERS))
    return FALSE;

  GwSpan rest = {word->start + 1, word->end};
  GwSpan run = gw_span_is_empty(rest) ? extend_run(lines, *word) : *word;
  /* It is a cell if it stands among cells, but not in "#4 5" or "# 4 5". */
  if (!gw_span_is_empty(gw_span_chomp((GwSpan){rest.start, run.end}, DIGITS " \t,x")) ||
      (!gw_span_is_empty(rest) && !g_ascii_isdigit(gw_span_first(peek_word(*lines)))))
    return FALSE;
  /* "# 0" is an answer in a comment, unless a row is due. */
  if (lines->is_under_size && gw_span_is_empty(rest) &&
      gw_cells_measure(lines->alphabet, run).length == 2)
    return FALSE;

  draft->line.marker = *word->start;
  draft->line.cells = gw_cells_measure(lines->alphabet, (GwSpan){word->start, rest.start});
  *word = rest;
  return TRUE;
}

/* A row is set off by quotes, brackets or the start of its line, or stands among others. */
static gboolean
take_row(GwLines *lines, Draft *draft, const GwCells *cells)
{
  GwLines ahead = *lines;
  ahead.next = MAX(cells->text.end, lines->next);
  ahead.after_row = TRUE;

  GwCells next = gw_cells_measure(lines->alphabet, peek_word(ahead));
  gboolean row_follows = is_like_row(&next) &&
                         (next.n_symbols == next.length || ABS(next.length - cells->length) <= 1);
  if (find_size(draft)) {
    lines->next = cells->text.start;
    return TRUE;
  }
  if (draft->worded && !row_follows)
    return FALSE;

  GwLine *line = &draft->line;
  draft->n_trailing = 0;
  *line = (GwLine){GW_LINE_TEXT, *cells, .n_words = line->n_words, .gap = draft->worded,
                   .marker = line->marker};
  line->remarked = next.length > 0 && !row_follows && lines->line_is_blank;
  if (line->remarked)
    skip_remark(&ahead);
  *lines = ahead;

  /* "### Title" and "... and so on" are rows only where one is expected. */
  gboolean like_prose =
      line->remarked && cells->uniform &&
      (cells->length <= GW_ELLIPSIS || gw_is_one_of(*cells->text.start, GW_MARKERS));
  gboolean undecoded_row = !cells->uniform && cells->n_tiles > 1 &&
                           cells->n_symbols + cells->n_undecoded == cells->length;
  if (cells->n_symbols == cells->length ? !like_prose : undecoded_row)
    line->kind = GW_LINE_ROW;
  return TRUE;
}

/* A side of a size, or the "7" or "7." of a numbered line. */
static gboolean
is_number(GwSpan word)
{
  return gw_span_take_number(&word) >= 0 &&
         (gw_span_is_empty(word) || (word.start[0] == '.' && word.start[1] == ' '));
}

/* Returns whether the word ends the line in hand. */
static gboolean
read_word(GwLines *lines, Seam *seam, Draft *draft)
{
  GwSpan word = take_word(lines);

  if (gw_span_is_empty(word) || (take_marker(lines, draft, &word) && gw_span_is_empty(word)))
    return FALSE;
  GwCells cells = gw_cells_measure(lines->alphabet, word);
  if (cells.n_symbols == 0 && gw_span_is_empty(gw_span_chomp(word, "-=<>:"))) {
    draft->worded &= !gw_is_one_of(word.end[-1], "=:");
    return FALSE;
  }
  if (take_label(lines, &word)) {
    seam->gap++;
    if (gw_span_is_empty(word))
      note_word(draft, &cells);
    draft->worded = draft->has_best = FALSE;
    if (gw_span_is_empty(word))
      return FALSE;
    cells = gw_cells_measure(lines->alphabet, word);
  }
  if (is_number(word)) {
    note_word(draft, &cells);
    return FALSE;
  }

  if (cells.length == 1 && word.start >= lines->run_end) {
    GwCells run = gw_cells_measure(lines->alphabet, extend_run(lines, word));
    lines->run_end = is_like_row(&run) ? word.start : run.text.end;
    if (is_like_row(&run) || run.n_symbols + 1 >= run.length) {
      cells = run;
      lines->next = MAX(lines->next, run.text.end);
    }
  }
  gboolean only_pieces = cells.length > 1 && cells.n_symbols == cells.length &&
                         gw_is_one_of(before(lines, word.start), QUOTES) && lines->after_row;
  if ((is_like_row(&cells) || only_pieces) && take_row(lines, draft, &cells))
    return TRUE;

  note_word(draft, &cells);
  draft->worded = TRUE;
  return FALSE;
}

/* One bracket or quote counts for nothing, so that a stray one cannot cut a grid in two. */
static GwLine
finish(GwLines *lines, const Seam *seam, const Draft *draft, gboolean after_row)
{
  GwLine line = draft->line;
  gboolean new_string = seam->n_bars >= 2 || (seam->n_quotes >= 2 && seam->comma);
  const char *start = line.cells.text.start;

  if (line.kind == GW_LINE_END)
    line.kind = GW_LINE_TEXT;
  if (start < lines->next && line.cells.length == 1 && *start == line.marker &&
      draft->line.n_words == 0)
    line.marker = '\0';
  line.gap += seam->gap + (seam->n_brackets - draft->n_trailing) / 2 +
              (lines->in_long_string && new_string);
  line.first = lines->line_is_blank;
  line.beside = after_row && seam->n_quotes + seam->n_brackets == 0;

  lines->line_is_blank = FALSE;
  lines->n_trailing = draft->n_trailing;
  start = gw_span_chomp((GwSpan){lines->text.start, start}, " \t").end;
  lines->in_long_string = gw_is_one_of(before(lines, start), "\r\n");
  return line;
}

GwLine
gw_lines_next(GwLines *lines)
{
  Seam seam = {.n_brackets = lines->n_trailing};
  Draft draft = {.start = lines->next};

  for (gboolean was_empty = FALSE;;) {
    const GwLine *line = &draft.line;
    char next = *lines->next;
    gboolean after_row = lines->after_row;
    gboolean has_all = after_row || (line->n_words > 1 && g_ascii_isdigit(draft.end[-1])) ||
                       (line->n_words == 1 && line->cells.n_symbols == line->cells.length);

    if (next == '\0' || next == '\n' || next == GW_SOFT_BREAK) {
      /* What follows a row on its line only carries it. */
      if (find_size(&draft) || (line->cells.length > 0 && !after_row))
        return finish(lines, &seam, &draft, FALSE);
      if (next == '\0')
        return (GwLine){GW_LINE_END};
      pass_break(lines, &seam, &draft, was_empty);
      was_empty = TRUE;
    } else if (has_all && starts_remark(lines, lines->next)) {
      skip_remark(lines);
    } else if (gw_alphabet_kind(lines->alphabet, next) == GW_CHARACTER_SEPARATOR ||
               gw_alphabet_kind(lines->alphabet, next) == GW_CHARACTER_BREAK) {
      pass_separator(lines, &seam, &draft);
    } else if (read_word(lines, &seam, &draft)) {
      return finish(lines, &seam, &draft, after_row);
    }
  }
}
