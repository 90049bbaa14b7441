#include "gw-handout.h"

#include "gw-error.h"
#include "gw-miniature.h"
#include "gw-painter.h"
#include "gw-public-name.h"

#include <glib/gi18n.h>
#include <math.h>

/* A reason is a courtesy, and not worth a long wait. */
#define EXPLAIN_SECONDS 2.0

/* In points. Cells are large enough to write in, where the page allows. */
#define WANTED_SIDE 156.0
#define WANTED_CELL 15.0
#define LARGEST_CELL 36.0
#define LEAST_CELL_IN_COLUMN 14.0
#define LEAST_NUMBERED_CELL 10.0
#define STEP_GAP 11.0
/* Boards size their lines and numbers for a screen, and this is what one of its pixels becomes. */
#define PIXEL 0.5
#define DISC_RADIUS 0.44 /* in cells */

enum {
  SMALL_SIDE = 6, /* in cells, as is the next */
  MIDDLING_SIDE = 11,
  MOST_STEP_BOARDS = 40,
  MOST_ARROWS_IN_CAPTION = 30,
  MOVES_A_WORD = 5,
  SHORT_NOTE = 200, /* in characters, as is the next */
  LONGEST_NOTE = 10000,
  SHORT_NOTE_LINES = 4,
};

/* What the key says of a level. */
typedef struct {
  GwSolution solution;
  GwTrace *trace;     /* if it is solved */
  GwFinding *finding; /* why it is unfinished or has no solution; may be NULL */
  gboolean finished;
} Answer;

struct GwHandout {
  char *title;
  GPtrArray *entries;
  GPtrArray *puzzles; /* in the order in which they first appear */
  gboolean with_key;
  gboolean shows_notes;
  Answer *answers;
};

static const GwEntry *
entry_at(const GwHandout *handout, guint index)
{
  return handout->entries->pdata[index];
}

static void
find_answer(Answer *answer, const GwLevel *level, const GwHandoutOptions *options,
            GCancellable *cancellable)
{
  answer->finding = gw_level_check(level);
  answer->finished = answer->finding == NULL;
  if (!answer->finished || !options->with_key)
    return;

  answer->solution = gw_solution_table_solve(options->known, level, options->limits, cancellable);
  if (answer->solution.status == GW_STATUS_SOLVED) {
    answer->trace = gw_trace_new_for_solution(level, &answer->solution);
  } else if (answer->solution.status == GW_STATUS_UNSOLVABLE && level->puzzle->explain != NULL) {
    GwLimits limits = options->limits;
    GwBudget budget;

    limits.seconds = EXPLAIN_SECONDS;
    gw_budget_init(&budget, limits, cancellable);
    answer->finding = level->puzzle->explain(level, &budget);
  }
}

static char *
choose_title(const GwHandout *handout, const char *wanted)
{
  const GwPuzzle *first = handout->puzzles->pdata[0];

  if (wanted != NULL && wanted[0] != '\0')
    return g_utf8_make_valid(wanted, -1);
  return g_strdup(handout->puzzles->len == 1 ? _(first->name) : _("Puzzles"));
}

static gboolean
check_sizes(const GPtrArray *entries, GError **error)
{
  if (entries->len > GW_MOST_HANDOUT_LEVELS) {
    g_set_error(error, GW_ERROR, GW_ERROR_TOO_LARGE,
                _("a handout holds at most %1$d levels, and these are %2$u"),
                GW_MOST_HANDOUT_LEVELS, entries->len);
    return FALSE;
  }
  for (guint i = 0; i < entries->len; i++) {
    if (!gw_level_is_ordinary(((const GwEntry *)entries->pdata[i])->level, error)) {
      g_autofree char *name = gw_entry_display_name(entries->pdata[i], i);
      g_prefix_error(error, "%s: ", name);
      return FALSE;
    }
  }
  return TRUE;
}

GwHandout *
gw_handout_new(const GPtrArray *entries, const GwHandoutOptions *options, GwProgress *progress,
               GCancellable *cancellable, GError **error)
{
  if (!check_sizes(entries, error))
    return NULL;

  g_autoptr(GwHandout) handout = g_new0(GwHandout, 1);
  handout->entries = gw_entry_array_slice(entries, 0, entries->len);
  handout->puzzles = g_ptr_array_new();
  handout->with_key = options->with_key;
  handout->shows_notes = options->shows_notes;
  handout->answers = g_new0(Answer, entries->len);
  for (guint i = 0; i < entries->len; i++) {
    const GwLevel *level = entry_at(handout, i)->level;

    if (!g_ptr_array_find(handout->puzzles, level->puzzle, NULL))
      g_ptr_array_add(handout->puzzles, (gpointer)level->puzzle);
    gw_progress_report(progress, (double)i / entries->len, _("Solving level %1$u of %2$u"), i + 1,
                       entries->len);
    find_answer(&handout->answers[i], level, options, cancellable);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return NULL;
  }
  handout->title = choose_title(handout, options->title);
  return g_steal_pointer(&handout);
}

void
gw_handout_free(GwHandout *handout)
{
  for (guint i = 0; i < handout->entries->len; i++) {
    gw_solution_clear(&handout->answers[i].solution);
    g_clear_pointer(&handout->answers[i].trace, gw_trace_unref);
    g_clear_pointer(&handout->answers[i].finding, gw_finding_free);
  }
  g_free(handout->answers);
  g_ptr_array_unref(handout->entries);
  g_ptr_array_unref(handout->puzzles);
  g_free(handout->title);
  g_free(handout);
}

const char *
gw_handout_title(const GwHandout *handout)
{
  return handout->title;
}

gboolean
gw_handout_check_level(const GwHandout *handout, guint index, GError **error)
{
  return gw_level_is_finished(entry_at(handout, index)->level, error) &&
         (!handout->with_key || gw_solution_check_proved(&handout->answers[index].solution, error));
}

typedef struct {
  GwScene scene;
  double cell;
} Board;

/* The two shades of a floor are too alike for a printer, so lines part the cells. */
static void
draw_grid(const GwLevel *level, cairo_t *cr, GwViewport view)
{
  for (int row = 1; row < level->rows; row++) {
    cairo_move_to(cr, view.x, view.y + row * view.scale);
    cairo_rel_line_to(cr, level->cols * view.scale, 0);
  }
  for (int col = 1; col < level->cols; col++) {
    cairo_move_to(cr, view.x + col * view.scale, view.y);
    cairo_rel_line_to(cr, 0, level->rows * view.scale);
  }
  cairo_set_source_rgb(cr, 0.25, 0.25, 0.25);
  cairo_set_line_width(cr, fmin(0.7, view.scale / 20));
  cairo_stroke(cr);
}

/* In grey, red and blue are alike and their letters small. So the first ball is drawn again as a
 * dark disc and any other as a light one, each with a letter that fills it. */
static void
redraw_balls(const GwScene *scene, cairo_t *cr, GwViewport view)
{
  const GwLevel *level = scene->level;
  GwPainter painter;

  gw_painter_begin(&painter, scene, cr, view, GW_DENSITY_PRINT);
  for (int piece = 0; piece < gw_puzzle_n_level_pieces(level->puzzle); piece++) {
    const GwPieceKind *kind = &level->puzzle->pieces[piece];
    GwColor dark = gw_color_mix(painter.palette->pieces[kind->hue], GW_BLACK, 0.3);

    if (kind->look != GW_PIECE_LOOK_BALL || level->pieces[piece] == GW_NOWHERE)
      continue;

    GwVector centre = gw_cell_centre(level, level->pieces[piece]);
    gw_painter_circle(&painter, centre, DISC_RADIUS);
    gw_painter_fill(&painter, dark);
    gw_painter_circle(&painter, centre, DISC_RADIUS * 0.86);
    gw_painter_fill(&painter, piece == 0 ? dark : GW_WHITE);
    gw_painter_text(&painter, centre, DISC_RADIUS * 1.35, piece == 0 ? GW_WHITE : dark,
                    (const char[]){kind->symbol, '\0'});
  }
  gw_painter_end(&painter);
}

static void
draw_board(cairo_t *cr, gconstpointer data)
{
  const Board *board = data;
  const GwLevel *level = board->scene.level;
  double scale = board->cell / PIXEL;
  GwViewport view = {GW_FRAME_WIDTH * scale, GW_FRAME_WIDTH * scale, scale};

  cairo_scale(cr, PIXEL, PIXEL);
  gw_scene_draw(&board->scene, cr, view, GW_DENSITY_PRINT);
  if (board->scene.trace != NULL)
    return;
  if (level->puzzle->look == GW_BOARD_LOOK_WALLS)
    draw_grid(level, cr, view);
  /* Two on one cell stay as the scene has placed them, side by side. */
  if (level->pieces[0] != level->pieces[1])
    redraw_balls(&board->scene, cr, view);
}

static double
cell_that_fits(const GwPages *pages, const GwLevel *level, gboolean wide)
{
  return fmin(gw_pages_card_width(pages, wide) / (level->cols + 2 * GW_FRAME_WIDTH),
              gw_pages_most_height(pages) / (level->rows + 2 * GW_FRAME_WIDTH));
}

/* Makes the card wide if the board needs that. */
static void
put_board(GwCard *card, const GwPages *pages, GwScene scene)
{
  const GwLevel *level = scene.level;
  double wanted = CLAMP(WANTED_SIDE / MAX(level->rows, level->cols), WANTED_CELL, LARGEST_CELL);
  double least = scene.trace != NULL ? LEAST_NUMBERED_CELL : LEAST_CELL_IN_COLUMN;

  card->wide = card->wide || cell_that_fits(pages, level, FALSE) < least;

  Board board = {scene, fmin(wanted, cell_that_fits(pages, level, card->wide))};
  card->plates[card->n_plates++] = (GwPlate){(level->rows + 2 * GW_FRAME_WIDTH) * board.cell,
                                             draw_board, g_memdup2(&board, sizeof board)};
}

/* A card with a heading begins a level, and any page that the rest runs on to names that level. */
static void
add_card(GwPages *pages, const GwCard *card)
{
  if (card->heading == NULL) {
    gw_pages_add_card(pages, card);
    return;
  }

  /* Translators: %s is a level's number and name, at the top of a page that goes on with it. */
  g_autofree char *head = g_strdup_printf(_("%s (continued)"), card->heading);
  gw_pages_set_running_head(pages, NULL);
  gw_pages_add_card(pages, card);
  gw_pages_set_running_head(pages, head);
}

/* Names may repeat, so a number ties each level to its answer. "Puzzle 3" needs no second one. */
static char *
heading_of(const char *name, guint index)
{
  g_autofree char *number = g_strdup_printf(" %u", index + 1);

  return g_str_has_suffix(name, number) ? g_strdup(name)
                                        : g_strdup_printf("%u. %s", index + 1, name);
}

static char *
describe_unfinished(const Answer *answer)
{
  /* Translators: %s is a reason such as "The red marble is missing". */
  return g_strdup_printf(_("Unfinished, so it has no solution yet. %s."), answer->finding->message);
}

static gboolean
fits_in_a_card(const char *note)
{
  g_auto(GStrv) lines = g_strsplit_set(note, "\r\n", SHORT_NOTE_LINES + 1);

  return g_utf8_strlen(note, -1) <= SHORT_NOTE && g_strv_length(lines) <= SHORT_NOTE_LINES;
}

static char *
printable_note(const char *note)
{
  if (g_utf8_strlen(note, -1) <= LONGEST_NOTE)
    return g_strstrip(g_strdup(note));
  return g_strdup_printf("%.*s…", (int)(g_utf8_offset_to_pointer(note, LONGEST_NOTE) - note), note);
}

static void
add_level(GwPages *pages, const GwHandout *handout, guint index)
{
  const GwEntry *entry = entry_at(handout, index);
  const Answer *answer = &handout->answers[index];
  g_autofree char *name = gw_entry_public_name(entry, index);
  g_autofree char *heading = heading_of(name, index);
  g_autofree char *unfinished = answer->finished ? NULL : describe_unfinished(answer);
  g_autofree char *note = printable_note(handout->shows_notes ? entry->note : "");
  gboolean note_fits = fits_in_a_card(note);
  GwCard card = {!note_fits, heading, unfinished,
                 .caption = note_fits && note[0] != '\0' ? note : NULL};

  if (unfinished == NULL && handout->puzzles->len > 1)
    card.remark = _(entry->level->puzzle->name);
  put_board(&card, pages, (GwScene){entry->level});
  add_card(pages, &card);
  if (!note_fits)
    gw_pages_add_text(pages, GW_TEXT_BODY, note);
}

typedef struct {
  const GwTrace *trace;
  int first;
  int end;
  double side;
} Steps;

static void
draw_steps(cairo_t *cr, gconstpointer data)
{
  const Steps *steps = data;

  cairo_scale(cr, PIXEL, PIXEL);
  gw_miniature_draw_steps(steps->trace, steps->first, steps->end, cr, steps->side / PIXEL, FALSE);
}

/* The more cells a board has, the more room it needs for its letters and numbers to be read. */
static int
count_boards_a_row(const GwLevel *level)
{
  int longer_side = MAX(level->rows, level->cols);

  return longer_side <= SMALL_SIDE ? GW_MOST_PLATES : longer_side <= MIDDLING_SIDE ? 3 : 2;
}

/* The first row of boards goes on `card`. */
static void
add_steps(GwPages *pages, GwCard card, const GwTrace *trace, int n_boards)
{
  const GwLevel *level = trace->level;
  int per_board = gw_steps_per_board(level);
  int per_row = count_boards_a_row(level);
  double room = gw_pages_card_width(pages, FALSE) * 2 / per_row + STEP_GAP / 2;
  double side = fmin(fmin(room - STEP_GAP, gw_pages_most_height(pages)),
                     LARGEST_CELL * MAX(level->rows, level->cols));
  g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
  double width = 0;
  double height = 0;

  gw_miniature_measure(level, side, &width, &height);
  card.wide = card.wide || n_boards > per_row / 2;
  card.plate_room = room;
  for (int i = 0; i < n_boards; i++) {
    int first = gw_steps_first(trace) + i * per_board;
    Steps steps = {trace, first, MIN(first + per_board, trace->n_steps), side};

    g_ptr_array_add(labels, steps.end > first ? gw_steps_caption(trace, first, steps.end) : NULL);
    card.plates[card.n_plates++] =
        (GwPlate){height, draw_steps, g_memdup2(&steps, sizeof steps), labels->pdata[i]};
    if (card.n_plates == per_row || i + 1 == n_boards) {
      add_card(pages, &card);
      card = (GwCard){.wide = TRUE, .plate_room = room};
    }
  }
}

static gboolean
has_room_for_numbers(const GwPages *pages, const GwLevel *level)
{
  return cell_that_fits(pages, level, TRUE) >= LEAST_NUMBERED_CELL;
}

/* Where the picture alone may leave a doubt, the moves follow it as letters. */
static void
add_whole_line(GwPages *pages, GwCard card, const Answer *answer)
{
  const GwTrace *trace = answer->trace;
  int n_moves = answer->solution.moves;
  gboolean is_clear = has_room_for_numbers(pages, trace->level) && !gw_line_is_crowded(trace);
  g_autofree char *arrows = is_clear && n_moves > 0 && n_moves <= MOST_ARROWS_IN_CAPTION
                                ? gw_steps_caption(trace, gw_steps_first(trace), trace->n_steps)
                                : NULL;

  card.wide = card.wide || !is_clear;
  card.caption = arrows;
  put_board(&card, pages, (GwScene){trace->level, .trace = trace, .overlay = GW_OVERLAY_PATH});
  add_card(pages, &card);
  if (is_clear)
    return;

  g_autoptr(GString) moves = g_string_new(_("Moves (U up, D down, L left, R right):"));
  for (int move = 0; move < n_moves; move += MOVES_A_WORD)
    g_string_append_printf(moves, " %.*s", MOVES_A_WORD, answer->solution.line + move);
  gw_pages_add_text(pages, GW_TEXT_SMALL, moves->str);
}

static char *
describe_answer(const Answer *answer, const GwLevel *level)
{
  if (!answer->finished)
    return describe_unfinished(answer);
  if (answer->solution.status == GW_STATUS_GAVE_UP)
    return g_strdup(_("Not proved: the search gave up, so no solution is shown."));

  g_autofree char *words = gw_solution_describe(&answer->solution, level->puzzle);
  GwCell start = answer->solution.start;
  if (answer->finding != NULL)
    return g_strdup_printf("%s. %s.", words, answer->finding->message);
  /* On a large board the start is hard to find, and steps show only a part of it. */
  if (start == GW_NOWHERE || MAX(level->rows, level->cols) <= MIDDLING_SIDE)
    return g_steal_pointer(&words);

  g_autofree char *where = g_strdup_printf(_("Start at row %1$d, column %2$d, counting from 0."),
                                           gw_level_row(level, start), gw_level_col(level, start));
  return g_strdup_printf("%s. %s", words, where);
}

/* A ribbon never crosses itself, so it can be followed even without numbers. */
static gboolean
fits_one_board(const GwPages *pages, const GwTrace *trace)
{
  return trace->level->puzzle->pieces[0].path_look == GW_PATH_LOOK_RIBBON ||
         (has_room_for_numbers(pages, trace->level) && !gw_line_is_crowded(trace));
}

/* 0 if there is no solution to show, it needs no steps, or it is too long for them. */
static int
count_step_boards(const GwPages *pages, const Answer *answer)
{
  if (answer->trace == NULL || fits_one_board(pages, answer->trace))
    return 0;

  int per_board = gw_steps_per_board(answer->trace->level);
  int n_boards = MAX(1, (answer->solution.moves + per_board - 1) / per_board);
  return n_boards <= MOST_STEP_BOARDS ? n_boards : 0;
}

static void
add_answer(GwPages *pages, const GwHandout *handout, guint index)
{
  const GwEntry *entry = entry_at(handout, index);
  const Answer *answer = &handout->answers[index];
  g_autofree char *name = gw_entry_display_name(entry, index);
  g_autofree char *heading = heading_of(name, index);
  g_autofree char *words = describe_answer(answer, entry->level);
  g_autofree char *note = printable_note(entry->note);
  gboolean note_fits = fits_in_a_card(note);
  g_autofree char *remark =
      g_strjoin("\n", words, note_fits && note[0] != '\0' ? note : NULL, NULL);
  GwCard card = {!note_fits, heading, remark};

  if (answer->trace == NULL)
    add_card(pages, &card);
  else if (count_step_boards(pages, answer) > 0)
    add_steps(pages, card, answer->trace, count_step_boards(pages, answer));
  else
    add_whole_line(pages, card, answer);
  if (!note_fits)
    gw_pages_add_text(pages, GW_TEXT_BODY, note);
}

static void
add_key(GwPages *pages, const GwHandout *handout)
{
  gboolean has_steps = FALSE;

  for (guint i = 0; i < handout->entries->len; i++)
    has_steps = has_steps || count_step_boards(pages, &handout->answers[i]) > 0;
  gw_pages_set_running_head(pages, NULL);
  gw_pages_end_page(pages);
  gw_pages_add_text(pages, GW_TEXT_TITLE, _("Answer Key"));
  if (has_steps)
    gw_pages_add_text(pages, GW_TEXT_BODY,
                      _("Where a solution takes several boards, each shows a position and the next "
                        "few moves from it, which are listed under it."));
  for (guint i = 0; i < handout->entries->len; i++)
    add_answer(pages, handout, i);
}

static void
add_rules(GwPages *pages, const GwHandout *handout, const GwPuzzle *puzzle)
{
  if (!g_str_equal(handout->title, _(puzzle->name)) || handout->puzzles->len > 1)
    gw_pages_add_text(pages, GW_TEXT_HEADING, _(puzzle->name));
  gw_pages_add_text(pages, GW_TEXT_BODY,
                    _(puzzle->rules != NULL ? puzzle->rules : puzzle->summary));
}

GwPages *
gw_handout_lay_out(const GwHandout *handout, double width, double height)
{
  GwPages *pages = gw_pages_new(width, height, handout->title);

  gw_pages_add_text(pages, GW_TEXT_TITLE, handout->title);
  for (guint i = 0; i < handout->puzzles->len; i++)
    add_rules(pages, handout, handout->puzzles->pdata[i]);
  for (guint i = 0; i < handout->entries->len; i++)
    add_level(pages, handout, i);
  if (handout->with_key)
    add_key(pages, handout);
  return pages;
}
