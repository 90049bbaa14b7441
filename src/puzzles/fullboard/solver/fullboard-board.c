#include "fullboard-board.h"

#include "gw-invariant.h"

/* An axis is half a GwDirection. On a line that runs along an axis, the place of a square is its
 * coordinate on that axis, and the number of the line is its other coordinate. */
enum {
  VERTICAL,
  HORIZONTAL,
};

enum {
  WORD_BITS = 64
};

/* The code for a slide is compiled twice, with `wide` as a constant. On a board whose lines all fit
 * in one word its loops and carries fall away, and with them much of its time. */
#define SPECIALISED G_ALWAYS_INLINE static inline

struct FullboardRest {
  int at[2];        /* row and column */
  int end;          /* the square on which the cover has to end, or NO_SQUARE if none is known */
  int n_touches;    /* once the ball had arrived */
  unsigned untried; /* directions */
};

/* A slide that covers the places from `low` to `high`. */
typedef struct {
  gboolean wide;
  int axis;
  int line;
  int sign;
  int low;
  int high;
  int end;
} Slide;

static int
length_along(const FullboardGrid *grid, int axis)
{
  return axis == VERTICAL ? grid->n_squares / grid->stride : grid->stride;
}

static int
pitch_along(const FullboardGrid *grid, int axis)
{
  return (length_along(grid, axis) + WORD_BITS - 1) / WORD_BITS;
}

/* A spare line on each side lets a slide along the frame look two lines away. */
static gsize
words_along(const FullboardGrid *grid, int axis)
{
  return (gsize)pitch_along(grid, axis) * (length_along(grid, !axis) + 2);
}

SPECIALISED gssize
pitch_of(const FullboardBoard *board, gboolean wide, int axis)
{
  return wide ? board->pitch[axis] : 1;
}

/* The line of a slide, or one so many to its side. */
SPECIALISED guint64 *
line_beside(const FullboardBoard *board, const Slide *slide, int side)
{
  return board->lines[slide->axis] +
         (slide->line + side) * pitch_of(board, slide->wide, slide->axis);
}

SPECIALISED int
word_of(const Slide *slide, unsigned place)
{
  return slide->wide ? (int)(place / WORD_BITS) : 0;
}

static inline int
square_at(const FullboardBoard *board, int axis, int line, int place)
{
  return axis == VERTICAL ? place * board->grid->stride + line : line * board->grid->stride + place;
}

SPECIALISED unsigned
is_free(const FullboardBoard *board, const Slide *slide, int side, unsigned place)
{
  return line_beside(board, slide, side)[word_of(slide, place)] >> place % WORD_BITS & 1;
}

/* The bits of one word of a line that lie from place `low` to `high`. */
static inline guint64
span(int word, int low, int high)
{
  return G_MAXUINT64 << MAX(low - word * WORD_BITS, 0) &
         G_MAXUINT64 >> MAX(word * WORD_BITS + WORD_BITS - 1 - high, 0);
}

/* Covers the squares of a slide, or uncovers them. */
SPECIALISED void
toggle(FullboardBoard *board, const Slide *slide)
{
  gssize pitch = pitch_of(board, slide->wide, !slide->axis);
  guint64 *along = line_beside(board, slide, 0);
  guint64 *across = board->lines[!slide->axis] + word_of(slide, slide->line);

  for (int word = word_of(slide, slide->low); word <= word_of(slide, slide->high); word++)
    along[word] ^= span(word, slide->low, slide->high);
  for (int place = slide->low; place <= slide->high; place++)
    across[place * pitch] ^= G_GUINT64_CONSTANT(1) << (unsigned)slide->line % WORD_BITS;
}

static void
toggle_square(FullboardBoard *board, int row, int col)
{
  toggle(board, &(Slide){TRUE, HORIZONTAL, row, .low = col, .high = col});
}

gsize
fullboard_board_size(const FullboardGrid *grid)
{
  return sizeof(FullboardBoard) +
         (words_along(grid, VERTICAL) + words_along(grid, HORIZONTAL)) * sizeof(guint64) +
         grid->n_free * (sizeof(FullboardRest) + sizeof(int)) +
         (grid->n_islands + 1) * (sizeof(int) + sizeof(guint8));
}

FullboardBoard *
fullboard_board_new(const FullboardGrid *grid)
{
  FullboardBoard *board = g_malloc0(fullboard_board_size(grid));
  guint64 *words = (guint64 *)(board + 1);

  for (int axis = VERTICAL; axis <= HORIZONTAL; axis++) {
    board->pitch[axis] = pitch_along(grid, axis);
    board->lines[axis] = words + board->pitch[axis];
    words += words_along(grid, axis);
  }
  board->rests = (FullboardRest *)words;
  board->stops = (int *)(board->rests + grid->n_free);
  board->touches = board->stops + grid->n_free;
  board->touched = (guint8 *)(board->touches + grid->n_islands + 1);
  board->touched[0] = TRUE; /* a square of no island blocks only if it is part of the trail */
  board->grid = grid;
  board->wide = board->pitch[VERTICAL] > 1 || board->pitch[HORIZONTAL] > 1;

  for (unsigned row = 0, square = 0; (int)square < grid->n_squares; row++) {
    guint64 *along = board->lines[HORIZONTAL] + (gsize)row * board->pitch[HORIZONTAL];
    guint64 *across = board->lines[VERTICAL] + row / WORD_BITS;
    for (unsigned col = 0; (int)col < grid->stride; col++, across += board->pitch[VERTICAL]) {
      guint64 bit = grid->free[square++];
      along[col / WORD_BITS] |= bit << col % WORD_BITS;
      *across |= bit << row % WORD_BITS;
    }
  }
  return board;
}

void
fullboard_board_free(FullboardBoard *board)
{
  g_free(board);
}

/* Joins a blocked square's island to the trail. FALSE if it was joined already. */
static inline gboolean
touch(FullboardBoard *board, int square)
{
  int island = board->grid->island[square];

  if (board->touched[island])
    return FALSE;
  board->touched[island] = TRUE;
  board->touches[board->n_touches++] = island;
  return TRUE;
}

static inline void
keep_touches(FullboardBoard *board, int n_touches)
{
  while (board->n_touches > n_touches)
    board->touched[board->touches[--board->n_touches]] = FALSE;
}

void
fullboard_board_place(FullboardBoard *board, int start)
{
  const FullboardGrid *grid = board->grid;
  int row = start / grid->stride;
  int col = start % grid->stride;

  toggle_square(board, row, col);
  for (int near = start - grid->stride; near <= start + grid->stride; near += grid->stride)
    for (int square = near - 1; square <= near + 1; square++)
      touch(board, square);
  board->end_colour = fullboard_grid_end_colour(grid, start);
  board->n_left = grid->n_free - 1;
  board->stops[0] = start;
  board->rests[0] = (FullboardRest){.at = {row, col},
                                    .end = fullboard_grid_other_dead_end(grid, start),
                                    .n_touches = board->n_touches,
                                    .untried = grid->exits[start]};
}

void
fullboard_board_lift(FullboardBoard *board)
{
  const int *at = board->rests[0].at;

  toggle_square(board, at[VERTICAL], at[HORIZONTAL]);
  keep_touches(board, 0);
}

/* The last free place of a slide that goes on from the free place `first`. */
SPECIALISED int
find_stop(const FullboardBoard *board, const Slide *slide, unsigned first)
{
  const guint64 *line = line_beside(board, slide, 0);
  int word = word_of(slide, first);

  if (slide->sign > 0) {
    guint64 blocked = ~line[word] & G_MAXUINT64 << first % WORD_BITS;
    while (slide->wide && blocked == 0)
      blocked = ~line[++word];
    return word * WORD_BITS + __builtin_ctzll(blocked) - 1;
  }
  guint64 blocked = ~line[word] & ~(G_MAXUINT64 << first % WORD_BITS);
  while (slide->wide && blocked == 0)
    blocked = ~line[--word];
  return word * WORD_BITS + WORD_BITS - __builtin_clzll(blocked);
}

/* Bit n tells whether place n - 1 is free. */
SPECIALISED guint64
free_before(const Slide *slide, const guint64 *line, int word)
{
  return line[word] << 1 | (slide->wide ? line[word - 1] >> (WORD_BITS - 1) : 0);
}

SPECIALISED guint64
free_after(const Slide *slide, const guint64 *line, int word)
{
  return line[word] >> 1 | (slide->wide ? line[word + 1] << (WORD_BITS - 1) : 0);
}

/* A square that is not beside the ball and has one free neighbour can be entered but not left, so
 * the cover has to end there. It has only one end, whose colour is known. */
SPECIALISED gboolean
accept_end(const FullboardBoard *board, Slide *slide, int line, int place)
{
  int square = square_at(board, slide->axis, line, place);

  if ((line + place) % 2 != board->end_colour || (slide->end != NO_SQUARE && slide->end != square))
    return FALSE;
  slide->end = square;
  return TRUE;
}

/* Looks at the squares on one side that the ball has passed and left behind. */
SPECIALISED gboolean
accept_ends_beside(const FullboardBoard *board, Slide *slide, int side)
{
  const guint64 *beside = line_beside(board, slide, side);
  const guint64 *beyond = line_beside(board, slide, 2 * side);
  int low = slide->low - slide->sign;
  int high = slide->high - slide->sign;

  for (int word = word_of(slide, low); word <= word_of(slide, high); word++) {
    guint64 before = free_before(slide, beside, word);
    guint64 after = free_after(slide, beside, word);
    guint64 passable = (before & after) | ((before | after) & beyond[word]);
    for (guint64 ends = beside[word] & ~passable & span(word, low, high); ends != 0;
         ends &= ends - 1)
      if (!accept_end(board, slide, slide->line + side, word * WORD_BITS + __builtin_ctzll(ends)))
        return FALSE;
  }
  return TRUE;
}

/* Looks at the square from which the ball turns away. */
SPECIALISED gboolean
accept_end_behind(const FullboardBoard *board, Slide *slide, int from)
{
  int place = from - slide->sign;

  if (!is_free(board, slide, 0, place))
    return TRUE;
  unsigned neighbours = is_free(board, slide, 0, place - slide->sign) +
                        is_free(board, slide, -1, place) + is_free(board, slide, 1, place);
  return neighbours > 1 || accept_end(board, slide, slide->line, place);
}

/* A slide that meets something already joined to the trail closes a ring. If it passed a free
 * square on each side of that meeting, one is inside the ring and one outside, and the ball can
 * never cover both. So every blocked stretch between two free ones must be a new island.
 *
 * Returns how many free stretches lie on one side, or -1 if the slide would cut them apart. */
SPECIALISED int
touch_beside(FullboardBoard *board, const Slide *slide, int side)
{
  const guint64 *beside = line_beside(board, slide, side);
  int stretches = 0;

  for (int word = word_of(slide, slide->low); word <= word_of(slide, slide->high); word++) {
    guint64 open = beside[word] & span(word, slide->low, slide->high);
    guint64 firsts = open & ~free_before(slide, beside, word);
    if (stretches == 0 && open != 0) {
      stretches = 1;
      firsts &= open - 1;
    }
    for (; firsts != 0; firsts &= firsts - 1, stretches++) {
      int blocked = word * WORD_BITS + __builtin_ctzll(firsts) - 1;
      if (!touch(board, square_at(board, slide->axis, slide->line + side, blocked)))
        return -1;
    }
  }
  return stretches;
}

SPECIALISED gboolean
stays_connected(FullboardBoard *board, const Slide *slide, int to)
{
  int one_side = touch_beside(board, slide, -1);
  int other_side = one_side < 0 ? -1 : touch_beside(board, slide, 1);

  if (other_side < 0)
    return FALSE;
  /* What stops the ball lies between the two sides. */
  return touch(board, square_at(board, slide->axis, slide->line, to + slide->sign)) ||
         one_side == 0 || other_side == 0;
}

SPECIALISED void
try_slide(FullboardBoard *board, gboolean wide, GwDirection direction)
{
  FullboardRest *rest = &board->rests[board->slides];
  int axis = (int)direction / 2;
  Slide slide = {wide, axis, rest->at[!axis], .sign = (int)direction % 2 * 2 - 1, .end = rest->end};
  int from = rest->at[axis];
  int to = find_stop(board, &slide, from + slide.sign);

  gw_invariant(is_free(board, &slide, 0, to) && !is_free(board, &slide, 0, to + slide.sign));
  slide.low = MIN(from + 1, to);
  slide.high = MAX(from - 1, to);
  if (!accept_end_behind(board, &slide, from) || !accept_ends_beside(board, &slide, -1) ||
      !accept_ends_beside(board, &slide, 1))
    return;
  if (!stays_connected(board, &slide, to)) {
    keep_touches(board, rest->n_touches);
    return;
  }

  FullboardRest *next = rest + 1;
  unsigned sideways = is_free(board, &slide, -1, to) | is_free(board, &slide, 1, to) << 1;
  next->at[axis] = to;
  next->at[!axis] = slide.line;
  next->end = slide.end;
  next->n_touches = board->n_touches;
  next->untried = sideways << 2 * !axis;
  toggle(board, &slide);
  board->n_left -= slide.high - slide.low + 1;
  gw_invariant(board->n_left >= 0);
  board->stops[++board->slides] = square_at(board, axis, slide.line, to);
}

gboolean
fullboard_board_try_next(FullboardBoard *board)
{
  unsigned untried = board->rests[board->slides].untried;

  if (untried == 0)
    return FALSE;
  board->rests[board->slides].untried &= untried - 1;
  if (board->wide)
    try_slide(board, TRUE, first_direction(untried));
  else
    try_slide(board, FALSE, first_direction(untried));
  return TRUE;
}

SPECIALISED void
take_back(FullboardBoard *board, gboolean wide)
{
  const FullboardRest *rest = &board->rests[--board->slides];
  const int *from = rest->at;
  const int *to = rest[1].at;
  int axis = from[VERTICAL] == to[VERTICAL] ? HORIZONTAL : VERTICAL;
  Slide slide = {wide, axis, from[!axis], .low = MIN(from[axis] + 1, to[axis]),
                 .high = MAX(from[axis] - 1, to[axis])};

  toggle(board, &slide);
  board->n_left += slide.high - slide.low + 1;
  keep_touches(board, rest->n_touches);
}

void
fullboard_board_take_back(FullboardBoard *board)
{
  gw_invariant(board->slides > 0);
  if (board->wide)
    take_back(board, TRUE);
  else
    take_back(board, FALSE);
}
