/* Finds levels written as the arguments of a call: a matrix of tiles, then a position for each
 * piece. They may stand in a call, a table or an object, or be assigned one by one. A list goes to
 * the slot that the words in front of it name, or else to the next in order. */
#include "gw-arguments.h"
#include "gw-finders.h"
#include "gw-symbols.h"

#include <glib/gi18n.h>

enum {
  MAX_IDLE_LINES = 2, /* of other code between the arguments of one level */
  MAX_NAME_BYTES = 40,
  MAX_BOARDS_AT_ONCE = 100000,
};

/* What has been passed since the last list. */
typedef struct {
  int slot;             /* that the last word named */
  gboolean by_argument; /* with the name that the judge gives it, not a mere letter */
  gboolean ends_words;  /* no other word has come since */
  gboolean inherited;   /* from a line above */
  gboolean assigned;    /* there was an equals sign */
  gboolean worded;      /* there was a word on this line */
  int n_lines;          /* ended */
  int n_idle_lines;     /* of those: with words, but no name or list */
  gboolean numbered;    /* there was a digit outside any word */
  int n_closers;
  int n_openers; /* since the last closer */
} Lead;

typedef struct {
  GwArguments arguments;
  GwListCursor cursor;
  Lead lead;

  /* This line. */
  gboolean has_list;
  gboolean has_call;
  gboolean has_text; /* beyond what starts a comment */
  int names[GW_MAX_SLOTS];
  int n_names;

  int order[GW_MAX_PIECES]; /* the slots of positions that have no names */

  /* The arguments in hand. */
  int last_slot;
  int n_in_order;
  gboolean wanted;    /* the board counts even without positions */
  gboolean plausible; /* the board is mostly tiles, so it counts with any position */
  gboolean guessed;   /* a position was assigned to an unknown name */
  gboolean spoiled;   /* a problem has been reported */
  const char *stray;  /* positions with no board start here */
  int n_stray;
} Finder;

static GwCollector *
collector_of(const Finder *finder)
{
  return finder->arguments.collector;
}

static guint
count(const Finder *finder, int slot)
{
  return finder->arguments.slots[slot]->len;
}

static int
n_pieces(const Finder *finder)
{
  return finder->arguments.n_slots - GW_SLOT_FIRST_PIECE;
}

static const char *
first_place(const Finder *finder, int slot)
{
  return g_array_index(finder->arguments.slots[slot], GwListCursor, 0).rest.start;
}

static void
report_no_board(Finder *finder, const char *place)
{
  gw_collector_report(collector_of(finder), place,
                      _("The board that goes with these positions is missing or damaged"));
}

static void
settle(Finder *finder)
{
  GwArguments *arguments = &finder->arguments;
  guint n_positions = gw_arguments_count_positions(arguments);

  if (count(finder, GW_SLOT_BOARD) == 0) {
    if (finder->wanted && n_positions >= (guint)n_pieces(finder) && n_positions > 0)
      report_no_board(finder, first_place(finder, finder->last_slot));
  } else if (!finder->guessed) {
    if (finder->wanted || (finder->plausible && n_positions > 0) ||
        gw_arguments_are_complete(arguments))
      gw_arguments_collect(arguments);
  } else if (finder->wanted || (finder->plausible && gw_arguments_are_complete(arguments))) {
    gw_collector_report(collector_of(finder), first_place(finder, GW_SLOT_BOARD),
                        _("The names after this board do not say whose position is which; call "
                          "that of %1$c “%2$s”"),
                        arguments->puzzle->pieces[0].symbol, arguments->puzzle->pieces[0].argument);
  }
}

/* Ends the arguments in hand. */
static void
finish(Finder *finder)
{
  if (!finder->spoiled)
    settle(finder);
  gw_arguments_forget(&finder->arguments);
  finder->last_slot = GW_SLOT_NONE;
  finder->n_in_order = 0;
  finder->wanted = finder->guessed = finder->spoiled = FALSE;
}

static void
put(Finder *finder, int slot, GwListCursor list)
{
  if (gw_arguments_are_complete(&finder->arguments) || count(finder, slot) == MAX_BOARDS_AT_ONCE ||
      (count(finder, slot) > 0 && finder->last_slot != slot))
    finish(finder);
  g_array_append_val(finder->arguments.slots[slot], list);
  finder->last_slot = slot;
}

static void
take_board(Finder *finder, const GwListShape *shape)
{
  const Lead *lead = &finder->lead;
  gboolean in_series = finder->last_slot == GW_SLOT_BOARD && !lead->worded && !lead->assigned;
  gboolean plausible = shape->n_symbols * 2 > shape->n_values &&
                       (shape->n_rows > 1 || *shape->start.rest.start != '(');
  gboolean wanted = plausible &&
                    (in_series ? finder->wanted : lead->slot == GW_SLOT_BOARD || !lead->worded) &&
                    (lead->slot == GW_SLOT_BOARD || in_series ||
                     (shape->n_values > 1 && shape->n_numbers == shape->n_symbols));

  /* A matrix of something else is no board, and a board does not share another's positions. */
  if (finder->spoiled || (finder->last_slot == GW_SLOT_BOARD && !(finder->wanted && wanted)))
    finish(finder);
  if (shape->n_values == 0 || (shape->n_numbers * 2 < shape->n_values && shape->n_values > 1))
    return;
  put(finder, GW_SLOT_BOARD, shape->start);
  finder->plausible = plausible;
  finder->wanted = wanted;
}

/* Positions that are all that is left of a level: they follow a matrix's closing brackets, or the
 * name of a board that is not at hand. */
static void
take_stray_position(Finder *finder, const GwListShape *shape)
{
  const Lead *lead = &finder->lead;
  gboolean follows_board = lead->slot == GW_SLOT_BOARD || (lead->n_closers > 0 && !lead->assigned &&
                                                           !lead->worded && lead->n_openers == 0);

  if (follows_board || lead->n_idle_lines > 0 || lead->assigned) {
    finder->stray = follows_board ? shape->start.rest.start : NULL;
    finder->n_stray = 0;
  }
  if (shape->n_values != 2 || shape->n_numbers != 2)
    finder->stray = NULL;
  if (finder->stray != NULL && ++finder->n_stray == n_pieces(finder) && !finder->spoiled)
    report_no_board(finder, finder->stray);
}

/* Keeps only the last board: positions in order belong to it alone. */
static void
single_out_board(Finder *finder)
{
  GArray *boards = finder->arguments.slots[GW_SLOT_BOARD];
  GwListCursor board = g_array_index(boards, GwListCursor, boards->len - 1);
  gboolean wanted = finder->wanted;

  g_array_set_size(boards, boards->len - 1);
  finder->wanted = wanted && boards->len > 0;
  finish(finder);
  put(finder, GW_SLOT_BOARD, board);
  finder->wanted = wanted;
}

static void
spoil(Finder *finder, const char *place, const char *message)
{
  if (!finder->spoiled)
    gw_collector_report(collector_of(finder), place, "%s", message);
  finder->spoiled = TRUE;
}

static void
take_unnamed_position(Finder *finder, const GwListShape *shape)
{
  const Lead *lead = &finder->lead;
  const char *place = shape->start.rest.start;
  gboolean adjoins = !lead->worded && !lead->assigned && lead->n_idle_lines == 0;
  /* Which of several boards a name refers to is not followed up. */
  gboolean has_board = lead->slot == GW_SLOT_BOARD
                           ? count(finder, GW_SLOT_BOARD) == 1
                           : count(finder, GW_SLOT_BOARD) > 0 && lead->n_idle_lines == 0;

  if (gw_arguments_are_complete(&finder->arguments) || finder->n_in_order == n_pieces(finder)) {
    if (finder->n_in_order > 0 && adjoins && lead->n_lines == 0 && !lead->numbered)
      spoil(finder, place, _("There are more lists here than a board and its positions"));
    else
      finish(finder);
    has_board = FALSE;
  }
  if (!has_board) {
    take_stray_position(finder, shape);
    return;
  }
  if (!(adjoins && finder->plausible) && (shape->n_values != 2 || shape->n_numbers != 2))
    return;

  if (finder->last_slot == GW_SLOT_BOARD)
    single_out_board(finder);
  if (lead->numbered && lead->n_closers > 0 && adjoins)
    spoil(finder, place, _("The brackets of the board do not match"));
  int slot = finder->order[finder->n_in_order++];
  finder->guessed |= (lead->assigned && lead->slot != GW_SLOT_BOARD) || count(finder, slot) > 0;
  g_array_append_val(finder->arguments.slots[slot], shape->start);
  finder->last_slot = slot;
}

static void
take_position(Finder *finder, GwListCursor list)
{
  put(finder, finder->lead.slot, list);
  finder->wanted |= finder->lead.by_argument;
}

/* A list of positions for one piece, to go with a list of boards. */
static void
take_positions(Finder *finder, const GwListShape *shape)
{
  GwListCursor cursor = shape->start;

  for (char closer = gw_list_open(&cursor); gw_list_step(&cursor, closer) == GW_LIST_ITEM;) {
    take_position(finder, cursor);
    cursor = gw_measure_list(cursor, finder->arguments.puzzle).end;
  }
}

/* Whether a matrix that does not close was meant as a board. Its last rows may be positions. */
static gboolean
is_broken_board(const Finder *finder, const GwListShape *shape)
{
  gboolean too_deep = gw_is_one_of(gw_span_first(shape->end.rest), GW_OPENERS);
  /* Parentheses are everywhere in code, and so are brackets around a digit or two. */
  gboolean substantial =
      *shape->start.rest.start == '('
          ? shape->n_rows >= 2 && shape->n_symbols >= 4
          : shape->n_symbols >= 3 ||
                (too_deep && shape->n_symbols == shape->n_values && shape->n_symbols > 0);
  gboolean foreign = finder->lead.assigned && finder->lead.slot != GW_SLOT_BOARD;

  return substantial && shape->n_values - shape->n_numbers <= 1 &&
         shape->n_numbers - shape->n_symbols <= 2 * n_pieces(finder) &&
         (!foreign || shape->n_rows > n_pieces(finder));
}

/* Reports a broken board, and returns the end of what would pass for a smaller one. */
static GwListCursor
skip_broken_board(Finder *finder, const GwListShape *shape)
{
  GwListCursor end = shape->end;
  GwSpan read = gw_span_chomp((GwSpan){shape->start.rest.start, end.rest.start}, " \t\r\n/#*>");
  gboolean one_line = memchr(read.start, '\n', gw_span_length(read)) == NULL;

  finish(finder);
  spoil(finder, read.end - 1, _("The brackets of the board do not match"));
  end.rest.start = read.end;
  gw_span_skip(&end.rest, one_line ? "0123456789, " GW_OPENERS GW_CLOSERS
                                   : "0123456789, \t\r\n" GW_OPENERS GW_CLOSERS);
  return end;
}

/* In array([1, 0]) the parentheses are a call's, and what they hold is a plain list. */
static gboolean
is_wrapped_list(const GwListShape *shape)
{
  GwSpan text = {shape->start.rest.start, shape->end.rest.start - 1};
  return shape->n_rows == 1 && *text.start == '(' && gw_span_chomp(text, " \t\r\n,").end[-1] != ')';
}

/* Takes the list that starts at the cursor, if it is one that matters. */
static gboolean
take_list(Finder *finder)
{
  const GwPuzzle *puzzle = finder->arguments.puzzle;
  gboolean names_piece = finder->lead.slot >= GW_SLOT_FIRST_PIECE && finder->n_names <= 1;
  GwListShape shape = gw_measure_matrix(finder->cursor, puzzle);

  if (shape.closed && !is_wrapped_list(&shape)) {
    if (names_piece && finder->lead.by_argument && shape.n_numbers == 2 * shape.n_rows)
      take_positions(finder, &shape);
    else
      take_board(finder, &shape);
  } else if (is_broken_board(finder, &shape) && !shape.closed) {
    shape.end = skip_broken_board(finder, &shape);
  } else {
    shape = gw_measure_list(finder->cursor, puzzle);
    if (!shape.closed || shape.n_numbers == 0)
      return FALSE;
    if (names_piece && (shape.n_numbers == 2 || shape.n_numbers == shape.n_values) &&
        (finder->lead.by_argument || shape.n_values == 2))
      take_position(finder, shape.start);
    else
      take_unnamed_position(finder, &shape);
  }

  finder->cursor = shape.end;
  finder->lead = (Lead){.slot = GW_SLOT_NONE};
  finder->has_list = TRUE;
  finder->n_names = 0;
  return TRUE;
}

/* Whether a name is `id` with at most a word for a place before or after it, as in posA. */
static gboolean
is_nickname(const char *name, const char *id)
{
  static const char *const words[] = {"", "loc", "pos", "start", "player", NULL};
  gsize length = strlen(name);
  gsize id_length = strlen(id);
  if (length < id_length)
    return FALSE;

  for (const char *const *word = words; *word != NULL; word++)
    if (strlen(*word) == length - id_length &&
        ((g_str_has_prefix(name, id) && g_str_has_suffix(name, *word)) ||
         (g_str_has_suffix(name, id) && g_str_has_prefix(name, *word))))
      return TRUE;
  return FALSE;
}

static void
note_name(Finder *finder, int slot, gboolean by_argument)
{
  finder->lead.slot = slot;
  finder->lead.by_argument = by_argument;
  finder->lead.ends_words = TRUE;
  finder->lead.inherited = FALSE;
  for (int i = 0; i < finder->n_names; i++)
    if (finder->names[i] == slot)
      return;
  if (by_argument)
    finder->names[finder->n_names++] = slot;
}

static void
take_word(Finder *finder)
{
  const GwPuzzle *puzzle = finder->arguments.puzzle;
  GwSpan *rest = &finder->cursor.rest;
  char name[MAX_NAME_BYTES + 1];
  int length = 0;

  for (; g_ascii_isalnum(gw_span_first(*rest)) || gw_span_first(*rest) == '_'; rest->start++)
    if (g_ascii_isalpha(*rest->start) && length < MAX_NAME_BYTES)
      name[length++] = g_ascii_tolower(*rest->start);
  name[length] = '\0';
  finder->lead.worded = TRUE;
  finder->lead.ends_words = FALSE;

  if (strstr(name, "board") != NULL)
    note_name(finder, GW_SLOT_BOARD, TRUE);
  for (int piece = 0; piece < n_pieces(finder); piece++) {
    const char *argument = puzzle->pieces[piece].argument;
    /* "block" is not a name for "bloc", but "blocs" is. */
    const char *found = argument != NULL ? strstr(name, argument) : NULL;
    if (found != NULL && (found[strlen(argument)] != 'k'))
      note_name(finder, GW_SLOT_FIRST_PIECE + piece, TRUE);
    else if (is_nickname(name, puzzle->pieces[piece].id) && !finder->lead.assigned)
      note_name(finder, GW_SLOT_FIRST_PIECE + piece, FALSE);
  }

  /* An index, or the dimension of an array, is no list. */
  for (GwSpan ahead = *rest; gw_span_take(&ahead, "["); *rest = ahead) {
    gw_span_take_number(&ahead);
    gw_span_take(&ahead, ",");
    if (!gw_span_take(&ahead, "]"))
      break;
  }
}

/* A line that names every slot, such as a table's heading, gives the order of what follows it. */
static void
set_order(Finder *finder, gboolean from_names)
{
  int n = 0;

  for (int i = 0; i < finder->arguments.n_slots; i++) {
    int slot = from_names ? finder->names[i] : i;
    if (slot != GW_SLOT_BOARD)
      finder->order[n++] = slot;
  }
}

static gboolean
is_heading(const Finder *finder)
{
  return finder->n_names == finder->arguments.n_slots && !finder->has_call;
}

static void
end_line(Finder *finder)
{
  Lead *lead = &finder->lead;

  /* A name reaches into the next line only if nothing on this one has used it up. */
  gboolean awaits_value = lead->assigned
                              ? lead->ends_words || lead->n_openers > 0
                              : lead->ends_words && !finder->has_list && !finder->has_call;
  if (finder->n_names > 1 || !awaits_value)
    lead->slot = GW_SLOT_NONE;
  lead->inherited = TRUE;

  gboolean idle = lead->worded && !finder->has_list && lead->slot == GW_SLOT_NONE;
  if (is_heading(finder) || idle)
    set_order(finder, is_heading(finder));
  lead->assigned = lead->assigned && (lead->slot != GW_SLOT_NONE || !idle || lead->n_openers > 0);
  lead->n_lines++;
  lead->n_idle_lines += idle;
  if (lead->n_idle_lines == MAX_IDLE_LINES + 1 &&
      !(finder->wanted && finder->last_slot == GW_SLOT_BOARD))
    finish(finder);

  finder->has_list = finder->has_call = finder->has_text = lead->worded = FALSE;
  finder->cursor.in_remark = FALSE;
  finder->n_names = 0;
  finder->cursor.commented = gw_list_starts_comment_line(finder->cursor.rest);
}

static void
take_punctuation(Finder *finder)
{
  Lead *lead = &finder->lead;
  char character = *finder->cursor.rest.start++;

  if (character == '\n' || character == '\r') {
    end_line(finder);
  } else if (character == '=') {
    lead->assigned = TRUE;
    if (lead->inherited && lead->worded)
      lead->slot = GW_SLOT_NONE;
    if (is_heading(finder))
      set_order(finder, TRUE);
  } else if (character == '/' || character == '#') {
    finder->cursor.in_remark |= finder->has_text;
  } else if (g_ascii_isdigit(character)) {
    lead->numbered = TRUE;
  } else if (character == ';' || (character == ',' && lead->slot != GW_SLOT_BOARD)) {
    lead->slot = GW_SLOT_NONE;
  } else if (gw_is_one_of(character, GW_CLOSERS)) {
    lead->n_closers++;
    lead->n_openers = 0;
  } else if (gw_is_one_of(character, GW_OPENERS)) {
    finder->has_call |= character == '(';
    if (++lead->n_openers > GW_MAX_DEPTH)
      gw_collector_refuse(collector_of(finder), finder->cursor.rest.start - 1,
                          _("Brackets are nested deeper than the limit of 64"));
  }
}

void
gw_find_argument_lists(GwCollector *collector, GwSpan text)
{
  const GwPuzzle *puzzle = gw_puzzles_find_user(collector->puzzles, GW_NOTATION_ARGUMENTS);
  if (puzzle == NULL || (gw_span_find(text, "[") == NULL && gw_span_find(text, "{") == NULL &&
                         gw_span_find(text, "(") == NULL))
    return;

  Finder finder = {
      .cursor = {text, gw_list_starts_comment_line(text)},
      .lead = {.slot = GW_SLOT_NONE},
      .last_slot = GW_SLOT_NONE,
  };
  gw_arguments_init(&finder.arguments, collector, puzzle);
  set_order(&finder, FALSE);

  while (!gw_span_is_empty(finder.cursor.rest)) {
    char next = *finder.cursor.rest.start;
    gboolean opens = gw_is_one_of(next, GW_OPENERS);
    if (opens && gw_collector_is_done(collector))
      break;
    finder.has_text |= !gw_is_one_of(next, " \t/#*>");
    if (g_ascii_isalpha(next))
      take_word(&finder);
    else if (!opens || !take_list(&finder))
      take_punctuation(&finder);
  }
  finish(&finder);
  gw_arguments_clear(&finder.arguments);
}
