#include "gw-lead.h"

enum {
  MAX_NAME_BYTES = 40,
  CALL_REACH = 400, /* in bytes, which keeps reading linear */
};

/* Whether a part of an identifier begins or ends here, in any style of writing them. */
static gboolean
is_boundary(GwSpan word, const char *p)
{
  return p == word.start || p == word.end || !g_ascii_isalpha(p[-1]) || !g_ascii_isalpha(p[0]) ||
         (g_ascii_islower(p[-1]) && g_ascii_isupper(p[0]));
}

/* Takes a name in either case, with any underscores in it or before it. */
static gboolean
take_name(GwSpan *rest, const char *name)
{
  GwSpan ahead = *rest;

  for (; *name != '\0'; name++, ahead.start++) {
    gw_span_skip(&ahead, "_");
    if (g_ascii_tolower(gw_span_first(ahead)) != *name)
      return FALSE;
  }
  *rest = ahead;
  return TRUE;
}

/* Whether whole parts of the word spell the name or its plural. */
static gboolean
has_name(GwSpan word, const char *name)
{
  for (const char *p = word.start; p < word.end; p++) {
    GwSpan rest = {p, word.end};
    if (g_ascii_tolower(*p) == *name && is_boundary(word, p) && take_name(&rest, name) &&
        (is_boundary(word, rest.start) || (take_name(&rest, "s") && is_boundary(word, rest.start))))
      return TRUE;
  }
  return FALSE;
}

/* Whether the word is `id`, with at most a word for a place before or after it. */
static gboolean
is_nickname(GwSpan word, const char *id)
{
  static const char *const places[] = {"", "loc", "pos", "start", "player"};

  word = gw_span_chomp(word, "_0123456789");
  for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
    GwSpan one = word;
    GwSpan other = word;
    if ((take_name(&one, id) && take_name(&one, places[i]) && gw_span_is_empty(one)) ||
        (take_name(&other, places[i]) && take_name(&other, id) && gw_span_is_empty(other)))
      return TRUE;
  }
  return FALSE;
}

static int
slot_of(GwSpan word, const GwPuzzle *const *puzzles, gboolean *exact)
{
  if (gw_span_length(word) > MAX_NAME_BYTES)
    return GW_SLOT_NONE;

  for (; *puzzles != NULL; puzzles++) {
    for (int piece = 0; piece < gw_puzzle_n_level_pieces(*puzzles); piece++) {
      const GwPieceKind *kind = &(*puzzles)->pieces[piece];
      *exact = kind->argument != NULL && has_name(word, kind->argument);
      if (*exact || (kind->argument != NULL && is_nickname(word, kind->id)))
        return GW_SLOT_FIRST_PIECE + piece;
    }
  }
  *exact = has_name(word, "board");
  return *exact ? GW_SLOT_BOARD : GW_SLOT_NONE;
}

/* Empty if there is none left. */
static GwSpan
take_word(GwSpan *text)
{
  while (!gw_span_is_empty(*text) && !g_ascii_isalpha(*text->start))
    text->start++;

  const char *start = text->start;
  while (g_ascii_isalnum(gw_span_first(*text)) || gw_span_first(*text) == '_')
    text->start++;
  return (GwSpan){start, text->start};
}

/* The arguments that a stretch of text names. */
typedef struct {
  int n_words;
  int last; /* slot, or GW_SLOT_NONE */
  gboolean last_is_exact;
  int n_exact;
  GwOrder order; /* those named exactly as they came, then the others */
} Names;

static Names
find_names(GwSpan text, const GwPuzzle *const *puzzles)
{
  Names names = {.last = GW_SLOT_NONE};
  gboolean seen[GW_MAX_SLOTS] = {0};
  int n_pieces = 0;

  for (GwSpan word; !gw_span_is_empty(word = take_word(&text)); names.n_words++) {
    gboolean exact = FALSE;
    int slot = slot_of(word, puzzles, &exact);
    if (slot == GW_SLOT_NONE)
      continue;
    names.last = slot;
    names.last_is_exact = exact;
    if (!exact || seen[slot])
      continue;
    seen[slot] = TRUE;
    names.n_exact++;
    if (slot == GW_SLOT_BOARD)
      names.order.n_before_board = n_pieces;
    else
      names.order.pieces[n_pieces++] = slot;
  }
  for (int slot = GW_SLOT_FIRST_PIECE; slot < GW_MAX_SLOTS; slot++)
    if (!seen[slot])
      names.order.pieces[n_pieces++] = slot;
  return names;
}

/* Takes off the end of `text` what follows its last comma, semicolon or line break. */
static GwSpan
take_last_clause(GwSpan *text)
{
  const char *end = text->end;

  /* The comma in "int[,]" parts nothing. */
  while (!gw_span_is_empty(*text) &&
         (!gw_is_one_of(text->end[-1], ",;\r\n") || gw_span_has_suffix(*text, "[,")))
    text->end--;
  return (GwSpan){text->end, end};
}

/* Returns how many of the lines have words. */
static int
pass_lines(GwSpan lines, const GwPuzzle *const *puzzles, GwOrder *order)
{
  int n_worded = 0;

  while (!gw_span_is_empty(lines)) {
    GwSpan line = gw_span_take_line(&lines);
    Names names = find_names(line, puzzles);
    if (names.n_words == 0)
      continue;
    /* A call may pass the positions in any order. */
    if (names.n_exact < 3 || gw_span_find(line, "(") != NULL)
      names = find_names((GwSpan){line.end, line.end}, puzzles);
    *order = names.order;
    n_worded++;
  }
  return n_worded;
}

GwLead
gw_lead_read(GwSpan text, gboolean at_start, const GwPuzzle *const *puzzles, GwOrder *order)
{
  GwSpan before = gw_span_chomp(text, " \t\r\n\"'`|/#*>" GW_OPENERS);
  gboolean above = gw_span_find((GwSpan){before.end, text.end}, "\n") != NULL;
  GwSpan clause = take_last_clause(&before);
  const char *equals = gw_span_find(clause, "=");
  GwSpan target = {clause.start, equals != NULL ? equals : clause.end};
  Names names = find_names(target, puzzles);

  /* A line above speaks for the list only if it is a name, or the start of an assignment. */
  if (above && equals == NULL &&
      (names.last == GW_SLOT_NONE || names.n_exact > 1 || gw_span_find(clause, ")") != NULL)) {
    before.end = clause.start = clause.end = text.end;
    names = (Names){.last = GW_SLOT_NONE};
  }

  GwLead lead = {
      .slot = names.n_exact > 1 || (equals != NULL && equals[1] == '=') ? GW_SLOT_NONE : names.last,
      .exact = names.last_is_exact,
      .assigned = equals != NULL,
      .worded = names.n_words > 0,
      .target = {target.end - MIN(gw_span_length(target), CALL_REACH), target.end},
  };
  if (gw_span_has_suffix(before, ",")) {
    GwSpan earlier = {before.start, before.end - 1};
    GwSpan previous = take_last_clause(&earlier);
    Names argument = find_names(previous, puzzles);
    lead.passed = equals == NULL && argument.last == GW_SLOT_BOARD;
    lead.unbalanced = !lead.worded && argument.n_words == 0 && gw_span_has_suffix(before, "],");
    /* In "aloc, bloc = [0, 0], [1, 2]" the name in front of the list is not its own. */
    if (equals != NULL && argument.last > GW_SLOT_BOARD && gw_span_find(previous, "=") == NULL)
      lead.slot = GW_SLOT_NONE;
  }

  /* The lines that the two lists stand on are not idle. */
  const char *first = memchr(before.start, '\n', gw_span_length(before));
  const char *last = memrchr(before.start, '\n', gw_span_length(before));
  GwSpan own_line = {last != NULL ? last : before.start, before.end};
  lead.starts_line = (first != NULL || at_start) && gw_span_is_empty(take_word(&own_line));
  if (first != NULL && last != NULL)
    lead.n_idle_lines = pass_lines((GwSpan){at_start ? before.start : first, last}, puzzles, order);
  /* An assignment or a call on the list's own line has its own order. */
  if (lead.worded && (equals != NULL || text.end[-1] == '('))
    pass_lines((GwSpan){last != NULL ? last : before.start, text.end}, puzzles, order);
  return lead;
}

/* The target that has the word, or -1. */
static int
find_target(const GwSpan *targets, int n, GwSpan name)
{
  for (int i = 0; i < n; i++)
    for (GwSpan rest = targets[i], word; !gw_span_is_empty(word = take_word(&rest));)
      if (gw_span_length(word) == gw_span_length(name) &&
          memcmp(word.start, name.start, gw_span_length(name)) == 0)
        return i;
  return -1;
}

/* Takes a comma and a name, with an index such as "[i]". Empty unless that is a whole argument. */
static GwSpan
take_argument(GwSpan *text)
{
  gboolean follows = gw_span_take(text, ",");

  gw_span_skip(text, " \t\r\n");
  if (!follows || !g_ascii_isalpha(gw_span_first(*text)))
    return (GwSpan){text->start, text->start};

  GwSpan name = take_word(text);
  if (gw_span_take(text, "[")) {
    take_word(text);
    gw_span_take(text, "]");
  }
  gw_span_skip(text, " \t\r\n");
  return gw_is_one_of(gw_span_first(*text), ",)") ? name : (GwSpan){name.start, name.start};
}

gboolean
gw_lead_find_call(GwSpan text, const GwSpan *targets, int n, int *passed)
{
  gboolean found = FALSE;

  text.end = text.start + MIN(gw_span_length(text), CALL_REACH);
  for (; (text.start = gw_span_find(text, ",")) != NULL; text.start++) {
    GwSpan rest = text;
    int order[GW_MAX_PIECES];
    guint seen = 0;
    for (int i = 0; i < n && (order[i] = find_target(targets, n, take_argument(&rest))) >= 0; i++)
      seen |= 1U << order[i];
    if (seen != (1U << n) - 1)
      continue;
    if (found && memcmp(passed, order, n * sizeof *order) != 0)
      return FALSE;
    memcpy(passed, order, n * sizeof *order);
    found = TRUE;
  }
  return found;
}
