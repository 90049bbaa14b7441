#include "fullboard-board.h"

/* An axis is half a GwDirection. On a line that runs along an axis, the place of a square is its
 * coordinate on that axis, and the number of the line is its other coordinate. */
enum {
  VERTICAL,
  HORIZONTAL,
};

enum {
  WORD_BITS = 64
};

struct FullboardRest {
  int at[2];        /* row and column */
  int end;          /* the square on which the cover has to end, or NO_SQUARE if none is known */
  int n_touches;    /* once the ball had arrived */
  unsigned untried; /* directions */
};

/* A slide under judgement, which would cover the places from `low` to `high`. */
typedef struct {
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

static inline guint64 *
line_at(const FullboardBoard *board, int axis, int line)
{
  return board->lines[axis] + (gssize)line * board->pitch[axis];
}

static inline int
square_at(const FullboardBoard *board, int axis, int line, int place)
{
  return axis == VERTICAL ? place * board->grid->stride + line : line * board->grid->stride + place;
}

static inline unsigned
bit_at(const guint64 *line, unsigned place)
{
  return line[place / WORD_BITS] >> place % WORD_BITS & 1;
}

/* The bits of one word of a line that lie from place `low` to `high`. */
static inline guint64
span(int word, int low, int high)
{
  return G_MAXUINT64 << MAX(low - word * WORD_BITS, 0) &
         G_MAXUINT64 >> MAX(word * WORD_BITS + WORD_BITS - 1 - high, 0);
}

/* Covers or uncovers a run of squares. */
static inline void
toggle(FullboardBoard *board, int axis, unsigned line, int low, int high)
{
  guint64 *along = line_at(board, axis, (int)line);
  guint64 *across = line_at(board, !axis, low) + line / WORD_BITS;
  int pitch = board->pitch[!axis];

  for (int word = low / WORD_BITS; word <= high / WORD_BITS; word++)
    along[word] ^= span(word, low, high);
  for (int place = low; place <= high; place++, across += pitch)
    *across ^= G_GUINT64_CONSTANT(1) << line % WORD_BITS;
}

gsize
fullboard_board_size(const FullboardGrid *grid)
{
  return sizeof(FullboardBoard) +
         (words_along(grid, VERTICAL) + words_along(grid, HORIZONTAL)) * sizeof(guint64) +
         grid->n_free * (sizeof(FullboardRest) + sizeof(int)) +
         (grid->n_islands + 1) * (sizeof(guint16) + sizeof(guint8));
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
  board->touches = (guint16 *)(board->stops + grid->n_free);
  board->touched = (guint8 *)(board->touches + grid->n_islands + 1);
  board->touched[0] = TRUE; /* a square of no island blocks only if it is part of the trail */
  board->grid = grid;

  for (unsigned row = 0, square = 0; (int)square < grid->n_squares; row++) {
    for (unsigned col = 0; (int)col < grid->stride; col++, square++) {
      guint64 bit = grid->free[square];
      line_at(board, VERTICAL, (int)col)[row / WORD_BITS] |= bit << row % WORD_BITS;
      line_at(board, HORIZONTAL, (int)row)[col / WORD_BITS] |= bit << col % WORD_BITS;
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
  guint16 island = board->grid->island[square];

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

  toggle(board, HORIZONTAL, row, col, col);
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

  while (board->slides > 0)
    fullboard_board_take_back(board);
  toggle(board, HORIZONTAL, at[VERTICAL], at[HORIZONTAL], at[HORIZONTAL]);
  keep_touches(board, 0);
}

/* The last free place on a line, going on from the free place `first`. */
static inline int
find_stop(const guint64 *line, unsigned first, int sign)
{
  int word = (int)(first / WORD_BITS);

  if (sign > 0) {
    guint64 blocked = ~line[word] & G_MAXUINT64 << first % WORD_BITS;
    while (blocked == 0)
      blocked = ~line[++word];
    return word * WORD_BITS + __builtin_ctzll(blocked) - 1;
  }
  guint64 blocked = ~line[word] & ~(G_MAXUINT64 << first % WORD_BITS);
  while (blocked == 0)
    blocked = ~line[--word];
  return word * WORD_BITS + WORD_BITS - __builtin_clzll(blocked);
}

/* Bit n tells whether place n - 1 is free. */
static inline guint64
free_before(const guint64 *line, int word)
{
  return line[word] << 1 | line[word - 1] >> (WORD_BITS - 1);
}

static inline guint64
free_after(const guint64 *line, int word)
{
  return line[word] >> 1 | line[word + 1] << (WORD_BITS - 1);
}

/* A square that is not beside the ball and has one free neighbour can be entered but not left, so
 * the cover has to end there. It has only one end, whose colour is known. */
static inline gboolean
accept_end(const FullboardBoard *board, Slide *slide, int line, int place)
{
  int square = square_at(board, slide->axis, line, place);

  if ((line + place) % 2 != board->end_colour || (slide->end != NO_SQUARE && slide->end != square))
    return FALSE;
  slide->end = square;
  return TRUE;
}

/* Looks at the squares on one side that the ball has passed and left behind. */
static inline gboolean
accept_ends_beside(const FullboardBoard *board, Slide *slide, int side)
{
  const guint64 *beside = line_at(board, slide->axis, slide->line + side);
  const guint64 *beyond = line_at(board, slide->axis, slide->line + 2 * side);
  int low = slide->low - slide->sign;
  int high = slide->high - slide->sign;

  for (int word = low / WORD_BITS; word <= high / WORD_BITS; word++) {
    guint64 before = free_before(beside, word);
    guint64 after = free_after(beside, word);
    guint64 passable = (before & after) | ((before | after) & beyond[word]);
    for (guint64 ends = beside[word] & ~passable & span(word, low, high); ends != 0;
         ends &= ends - 1)
      if (!accept_end(board, slide, slide->line + side, word * WORD_BITS + __builtin_ctzll(ends)))
        return FALSE;
  }
  return TRUE;
}

/* Looks at the square from which the ball turns away. */
static inline gboolean
accept_end_behind(const FullboardBoard *board, Slide *slide, int from)
{
  const guint64 *line = line_at(board, slide->axis, slide->line);
  int pitch = board->pitch[slide->axis];
  int place = from - slide->sign;

  if (!bit_at(line, place))
    return TRUE;
  unsigned neighbours =
      bit_at(line, place - slide->sign) + bit_at(line - pitch, place) + bit_at(line + pitch, place);
  return neighbours > 1 || accept_end(board, slide, slide->line, place);
}

/* A slide that meets something already joined to the trail closes a ring. If it passed a free
 * square on each side of that meeting, one is inside the ring and one outside, and the ball can
 * never cover both. So every blocked stretch between two free ones must be a new island.
 *
 * Returns how many free stretches lie on one side, or -1 if the slide would cut them apart. */
static inline int
touch_beside(FullboardBoard *board, const Slide *slide, int side)
{
  const guint64 *beside = line_at(board, slide->axis, slide->line + side);
  int stretches = 0;

  for (int word = slide->low / WORD_BITS; word <= slide->high / WORD_BITS; word++) {
    guint64 open = beside[word] & span(word, slide->low, slide->high);
    guint64 firsts = open & ~free_before(beside, word);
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

static inline gboolean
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

gboolean
fullboard_board_try_next(FullboardBoard *board)
{
  FullboardRest *rest = &board->rests[board->slides];

  if (rest->untried == 0)
    return FALSE;

  int direction = first_direction(rest->untried);
  int axis = direction / 2;
  Slide slide = {axis, rest->at[!axis], .sign = direction % 2 * 2 - 1, .end = rest->end};
  const guint64 *line = line_at(board, axis, slide.line);
  int from = rest->at[axis];
  int to = find_stop(line, from + slide.sign, slide.sign);

  rest->untried &= rest->untried - 1;
  slide.low = MIN(from + 1, to);
  slide.high = MAX(from - 1, to);
  if (!accept_end_behind(board, &slide, from) || !accept_ends_beside(board, &slide, -1) ||
      !accept_ends_beside(board, &slide, 1))
    return TRUE;
  if (!stays_connected(board, &slide, to)) {
    keep_touches(board, rest->n_touches);
    return TRUE;
  }

  FullboardRest *next = rest + 1;
  unsigned sideways = bit_at(line - board->pitch[axis], to) | bit_at(line + board->pitch[axis], to)
                                                                  << 1;
  next->at[axis] = to;
  next->at[!axis] = slide.line;
  next->end = slide.end;
  next->n_touches = board->n_touches;
  next->untried = sideways << 2 * !axis;
  toggle(board, axis, slide.line, slide.low, slide.high);
  board->n_left -= slide.high - slide.low + 1;
  board->stops[++board->slides] = square_at(board, axis, slide.line, to);
  return TRUE;
}

void
fullboard_board_take_back(FullboardBoard *board)
{
  const FullboardRest *rest = &board->rests[--board->slides];
  const int *from = rest->at;
  const int *to = rest[1].at;
  int axis = from[VERTICAL] == to[VERTICAL] ? HORIZONTAL : VERTICAL;
  int low = MIN(from[axis] + 1, to[axis]);
  int high = MAX(from[axis] - 1, to[axis]);

  toggle(board, axis, from[!axis], low, high);
  board->n_left += high - low + 1;
  keep_touches(board, rest->n_touches);
}
