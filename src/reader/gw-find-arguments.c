/* Finds levels written as the arguments of a call: a matrix of tiles, then a position for each
 * piece. Code is full of other small matrices, so a board must have positions right behind it, or
 * positions near it that their names or a call give to the pieces. With no positions it must be
 * called a board or stand on a line by itself, in a text with no level of another kind.
 *
 * It goes from list to list, and reads what lies between two only for what it says of the second.
 */
#include "gw-finders.h"
#include "gw-lead.h"

#include <glib/gi18n.h>

enum {
  MAX_IDLE_LINES = 2, /* of other code between the arguments of one level */
};

typedef struct {
  GwArguments arguments; /* those in hand */
  int last_slot;
  int n_in_order;               /* positions that came with no name */
  gboolean wanted;              /* the board counts even without its positions */
  gboolean guessed;             /* a position was assigned to an unknown name */
  GwSpan targets[GW_MAX_SLOTS]; /* what each position was assigned to */

  GwListCursor cursor;
  const char *text_start;
  const char *lead_start; /* the end of the last list */
  GwOrder order;
  gboolean has_had_board;
  gboolean is_beside_others; /* the text has levels in another notation */
} Finder;

static guint
count(const Finder *finder, int slot)
{
  return finder->arguments.slots[slot]->len;
}

static void
report_no_board(Finder *finder, const char *place)
{
  gw_collector_report(finder->arguments.collector, place,
                      _("The board that goes with these positions is missing or damaged"));
}

/* Gives the positions to the pieces in the order that a call passes them, if one follows. */
static gboolean
follow_call(Finder *finder)
{
  GArray **slots = finder->arguments.slots + GW_SLOT_FIRST_PIECE;
  int n = gw_arguments_count_placed(&finder->arguments);
  GwSpan after = {gw_arguments_place(&finder->arguments, finder->last_slot),
                  finder->cursor.rest.end};
  GArray *before[GW_MAX_PIECES];
  int passed[GW_MAX_PIECES];

  if (!gw_arguments_are_complete(&finder->arguments) ||
      !gw_lead_find_call(after, finder->targets + GW_SLOT_FIRST_PIECE, n, passed))
    return FALSE;
  memcpy(before, slots, sizeof before);
  for (int piece = 0; piece < n; piece++)
    slots[piece] = before[passed[piece]];
  return TRUE;
}

/* Ends the arguments in hand. */
static void
finish(Finder *finder)
{
  GwArguments *arguments = &finder->arguments;

  if (count(finder, GW_SLOT_BOARD) == 0) {
    if (finder->wanted && finder->has_had_board && gw_arguments_count_placed(arguments) > 1)
      report_no_board(finder, gw_arguments_place(arguments, finder->last_slot));
  } else if (gw_arguments_count_placed(arguments) == 0 && finder->is_beside_others) {
    /* A matrix of the program that goes with those. */
  } else if (finder->wanted || gw_arguments_are_complete(arguments)) {
    const GwPieceKind *piece = gw_arguments_choose_puzzle(arguments)->pieces;
    if (finder->guessed && !follow_call(finder))
      gw_collector_report(arguments->collector, gw_arguments_place(arguments, GW_SLOT_BOARD),
                          _("The names after this board do not say whose position is which; call "
                            "that of %1$c “%2$s”"),
                          piece->symbol, piece->argument);
    else
      gw_arguments_collect(arguments);
    finder->has_had_board = TRUE;
  }

  for (int slot = 0; slot < GW_MAX_SLOTS; slot++) {
    g_array_set_size(arguments->slots[slot], 0);
    finder->targets[slot] = (GwSpan){0};
  }
  finder->last_slot = GW_SLOT_NONE;
  finder->n_in_order = 0;
  arguments->listed = finder->wanted = finder->guessed = FALSE;
}

/* Values for one slot may follow each other. One that comes again later begins another level. */
static void
put(Finder *finder, int slot, GwListCursor list, gboolean wanted)
{
  if (count(finder, slot) > 0 &&
      (finder->last_slot != slot || gw_arguments_are_complete(&finder->arguments) ||
       count(finder, slot) == GW_MAX_INPUT_LEVELS))
    finish(finder);
  g_array_append_val(finder->arguments.slots[slot], list);
  finder->last_slot = slot;
  finder->wanted |= wanted;
}

/* The first piece with no position, for one whose name does not say. */
static int
guess_slot(Finder *finder)
{
  int slot = GW_SLOT_FIRST_PIECE;

  while (slot + 1 < GW_MAX_SLOTS && count(finder, slot) > 0)
    slot++;
  finder->guessed = TRUE;
  return slot;
}

static GwLead
take_lead(Finder *finder, const GwList *list)
{
  GwSpan text = {finder->lead_start, list->start.rest.start};
  GwLead lead = gw_lead_read(text, text.start == finder->text_start,
                             finder->arguments.collector->puzzles, &finder->order);

  /* A board may wait for the call that gives its positions. */
  if (lead.n_idle_lines > MAX_IDLE_LINES && !(finder->wanted && finder->last_slot == GW_SLOT_BOARD))
    finish(finder);
  finder->cursor = list->end;
  return lead;
}

static gboolean
is_pair(const GwList *list)
{
  return list->closed && list->n_values == 2 && list->n_numbers == 2;
}

/* The list of numbers that comes next with only punctuation before it. It is closed if there is
 * one. */
static GwList
peek_adjoining(Finder *finder)
{
  GwListCursor cursor = finder->cursor;

  gw_span_skip(&cursor.rest, "| \t");
  gw_list_step(&cursor);

  GwList list = gw_list_measure(cursor, finder->arguments.alphabet);
  finder->cursor.comment_end = list.end.comment_end;
  list.closed = list.closed && list.n_numbers > 0;
  return list;
}

/* Gives the board in hand `list` and those that adjoin it as its positions, in order. */
static void
take_in_order(Finder *finder, GwList list)
{
  gboolean complete = FALSE;

  while (list.closed) {
    int slot = finder->order.pieces[MIN(finder->n_in_order, GW_MAX_PIECES - 1)];
    finder->n_in_order++;
    finder->guessed |= count(finder, slot) > 0 && finder->n_in_order <= GW_MAX_PIECES;
    g_array_append_val(finder->arguments.slots[slot], list.start);
    finder->last_slot = slot;
    finder->cursor = list.end;
    complete = gw_arguments_are_complete(&finder->arguments);

    /* One too many is damage, unless it is on another line. */
    const char *gap = finder->cursor.rest.start;
    if (complete && gw_is_one_of(gap[strcspn(gap, "\r\n" GW_OPENERS)], "\r\n"))
      break;
    list = peek_adjoining(finder);
  }
  if (complete)
    finish(finder);
}

static void
take_board(Finder *finder, const GwList *matrix, const GwLead *lead, const GwList *position)
{
  gboolean named = lead->slot == GW_SLOT_BOARD;
  gboolean bare = !lead->worded && !lead->assigned;
  gboolean in_series = bare && finder->last_slot == GW_SLOT_BOARD;
  gboolean plausible = matrix->n_tiles * 2 > matrix->n_values && matrix->n_negative < 2;
  gboolean alone = bare && lead->starts_line && matrix->n_values > 1 &&
                   matrix->n_numbers == matrix->n_tiles &&
                   (matrix->n_rows > 1 || *matrix->start.rest.start != '(');
  gboolean wanted = in_series ? finder->wanted : plausible && (named || alone);

  /* A slip can leave a small board with few tiles, and then only its positions speak for it. */
  gboolean slipped = matrix->n_values > 0 && matrix->n_values - matrix->n_tiles <= 1;
  if (!plausible && !wanted && !(slipped && (named || position->closed)))
    return;

  if (position->closed) {
    finish(finder);
    put(finder, GW_SLOT_BOARD, matrix->start, plausible && (named || !lead->assigned));
    take_in_order(finder, *position);
  } else if (wanted || !finder->wanted || count(finder, GW_SLOT_BOARD) == 0 ||
             gw_arguments_are_complete(&finder->arguments)) {
    if (finder->last_slot == GW_SLOT_BOARD && !in_series && !finder->wanted)
      finish(finder);
    put(finder, GW_SLOT_BOARD, matrix->start, wanted);
  }
}

static void
take_matrix(Finder *finder, const GwList *matrix)
{
  GwLead lead = take_lead(finder, matrix);

  /* In a table whose first column is a position, what adjoins the board may be of the next row. */
  if (finder->n_in_order > 0 && count(finder, GW_SLOT_BOARD) == 0) {
    put(finder, GW_SLOT_BOARD, matrix->start, TRUE);
    if (gw_arguments_are_complete(&finder->arguments))
      finish(finder);
    return;
  }

  GwList position = peek_adjoining(finder);
  gboolean named = lead.slot >= GW_SLOT_FIRST_PIECE;
  gboolean one_a_board = lead.assigned && lead.slot != GW_SLOT_BOARD &&
                         (guint)matrix->n_rows == count(finder, GW_SLOT_BOARD) &&
                         (named || matrix->n_rows > 1) &&
                         !gw_arguments_are_complete(&finder->arguments);
  if (position.closed || matrix->n_numbers != 2 * matrix->n_rows ||
      !(one_a_board || (named && (lead.exact || (lead.assigned && finder->wanted))))) {
    take_board(finder, matrix, &lead, &position);
    return;
  }

  /* A list of positions for one piece, to go with a list of boards. */
  int slot = named ? lead.slot : guess_slot(finder);
  GwListCursor cursor = matrix->start;
  for (gw_list_open(&cursor); gw_list_step(&cursor);) {
    put(finder, slot, cursor, lead.exact);
    finder->targets[slot] = lead.target;
    finder->arguments.listed = TRUE;
    cursor = gw_list_measure(cursor, finder->arguments.alphabet).end;
  }
}

static void
take_position(Finder *finder, const GwList *list)
{
  GwLead lead = take_lead(finder, list);

  if (lead.slot >= GW_SLOT_FIRST_PIECE &&
      (is_pair(list) || (lead.exact && list->n_numbers == list->n_values))) {
    put(finder, lead.slot, list->start, lead.exact);
    finder->targets[lead.slot] = lead.target;
  } else if (!is_pair(list)) {
    return;
  } else if (count(finder, GW_SLOT_BOARD) == 0 &&
             finder->n_in_order < finder->order.n_before_board) {
    put(finder, finder->order.pieces[finder->n_in_order++], list->start, FALSE);
  } else if (count(finder, GW_SLOT_BOARD) == 1 && !gw_arguments_are_complete(&finder->arguments) &&
             (lead.passed || lead.n_idle_lines == 0)) {
    if (lead.assigned) {
      int slot = guess_slot(finder);
      put(finder, slot, list->start, FALSE);
      finder->targets[slot] = lead.target;
    } else {
      take_in_order(finder, *list);
    }
  } else if (lead.passed || lead.unbalanced) {
    /* Which of several boards a name refers to is not followed up. */
    GwList next = peek_adjoining(finder);
    if (is_pair(&next)) {
      report_no_board(finder, list->start.rest.start);
      finder->cursor = next.end;
    }
  }
}

/* Whether a matrix that does not close could be a board. Its last rows may be positions. */
static gboolean
is_broken_board(const GwList *matrix)
{
  const char *end = matrix->end.rest.start;
  /* Parentheses are everywhere in code, and so are brackets around a digit or two. */
  gboolean substantial =
      *matrix->start.rest.start == '('
          ? matrix->n_rows >= 2 && matrix->n_tiles >= 4
          : matrix->n_tiles >= 3 || (gw_is_one_of(*end, GW_OPENERS) && matrix->n_tiles > 0 &&
                                     matrix->n_tiles == matrix->n_values);
  gboolean computed = *end == '*' || (g_ascii_isalpha(end[0]) && g_ascii_isalpha(end[1]));

  return substantial && matrix->n_negative == 0 && matrix->n_values - matrix->n_numbers <= 1 &&
         matrix->n_numbers - matrix->n_tiles <= 4 && (!computed || matrix->n_rows > 1);
}

/* Reports it, and passes what could be taken for a smaller one. */
static void
take_broken_board(Finder *finder, const GwList *matrix)
{
  GwLead lead = take_lead(finder, matrix);
  GwSpan read =
      gw_span_chomp((GwSpan){matrix->start.rest.start, matrix->end.rest.start}, " \t\r\n/#*>");

  if (lead.assigned && lead.slot != GW_SLOT_BOARD && matrix->n_rows <= 2)
    return;
  finish(finder);
  gw_collector_report(finder->arguments.collector, read.end - 1,
                      _("The brackets of the board do not match"));
  finder->cursor.rest.start = read.end;
  gw_span_skip(&finder->cursor.rest, gw_span_find(read, "\n") == NULL
                                         ? "0123456789, " GW_OPENERS GW_CLOSERS
                                         : "0123456789, \t\r\n" GW_OPENERS GW_CLOSERS);
}

/* Takes the list that starts at the cursor, if it is one that matters. */
static gboolean
take_list(Finder *finder)
{
  const char *opener = finder->cursor.rest.start;
  GwSpan name = {finder->lead_start, opener};

  /* Neither an index nor the arguments of a call are a list. */
  if (!gw_span_is_empty(name) && (g_ascii_isalnum(opener[-1]) || opener[-1] == '_') &&
      (*opener == '(' ? !gw_list_is_maker(name) : *opener == '[' && opener[1] != '['))
    return FALSE;

  GwList matrix = gw_list_measure_matrix(finder->cursor, finder->arguments.alphabet);
  if (matrix.closed && !g_ascii_isdigit(*matrix.end.rest.start)) {
    take_matrix(finder, &matrix);
  } else if (is_broken_board(&matrix)) {
    take_broken_board(finder, &matrix);
  } else {
    GwList list = gw_list_measure(finder->cursor, finder->arguments.alphabet);
    finder->cursor.comment_end = MAX(matrix.end.comment_end, list.end.comment_end);
    if (!list.closed || list.n_numbers == 0 || list.n_values < 2)
      return FALSE;
    take_position(finder, &list);
  }
  finder->lead_start = finder->cursor.rest.start;
  return TRUE;
}

void
gw_find_argument_lists(GwCollector *collector, GwSpan text)
{
  GwAlphabet alphabet;
  if (!gw_alphabet_init(&alphabet, collector->puzzles, GW_NOTATION_ARGUMENTS))
    return;

  Finder finder = {
      .arguments = {collector, &alphabet},
      .last_slot = GW_SLOT_NONE,
      .cursor = {text, gw_list_starts_comment_line(text), text.start},
      .text_start = text.start,
      .lead_start = text.start,
      .is_beside_others = !gw_collector_is_empty(collector),
  };
  for (int slot = 0; slot < GW_MAX_SLOTS; slot++)
    finder.arguments.slots[slot] = g_array_new(FALSE, FALSE, sizeof(GwListCursor));
  for (int piece = 0; piece < GW_MAX_PIECES; piece++)
    finder.order.pieces[piece] = GW_SLOT_FIRST_PIECE + piece;

  GwSpan *rest = &finder.cursor.rest;
  int depth = 0; /* opening brackets since the last closing one */
  for (const char *p; (p = strpbrk(rest->start, "\r\n" GW_OPENERS GW_CLOSERS)) != NULL;) {
    rest->start = p;
    if (!gw_is_one_of(*p, GW_OPENERS)) {
      rest->start++;
      if (gw_is_one_of(*p, GW_CLOSERS))
        depth = 0;
      else
        finder.cursor.commented = gw_list_starts_comment_line(*rest);
    } else if (gw_collector_is_done(collector)) {
      break;
    } else if (take_list(&finder)) {
      depth = 0;
    } else if (++depth > GW_MAX_DEPTH) {
      gw_collector_refuse(collector, p, _("Brackets are nested deeper than the limit of 64"));
    } else {
      rest->start++;
    }
  }
  finish(&finder);
  for (int slot = 0; slot < GW_MAX_SLOTS; slot++)
    g_array_unref(finder.arguments.slots[slot]);
}
