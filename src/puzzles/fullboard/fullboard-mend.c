/* Finds a solvable level that differs little from a drawing, by a beam search for the ball's path.
 *
 * The path grows a cell at a time, and may pay to change the drawing: it opens an obstacle to pass
 * through, or shuts the free cell ahead to turn early. What it has not covered at its end is shut
 * too. So every path is a solution of some level, and the search keeps those that have paid least
 * and that leave the free cells easiest to cover. */
#include "fullboard-kit.h"

#include <string.h>

typedef enum {
  SHUT, /* for good: the frame, or what has stopped the ball */
  OBSTACLE,
  FREE,
  /* From here on, the path: PATH plus the direction of entry, or plus START. */
  PATH,
} Mark;

enum {
  START = GW_N_DIRECTIONS,
  /* Prices. The first two are paid, and the others are guesses at what is yet to be paid. */
  CHANGE = 32,
  FORBIDDEN = 1 << 24,
  DEAD_END = 32,
  CORRIDOR = 5,
  EXPOSED_SIDE = 5,
  IMBALANCE = 4,
};

typedef struct {
  int ball;
  gint64 paid;
  gint64 left;   /* the price of shutting all that is free */
  double guess;  /* at the price in the end */
  guint8 *marks; /* for each square of the board in its frame */
} Attempt;

typedef struct {
  const GwLevel *level;
  GRand *rand;
  int n_squares;
  int step[GW_N_DIRECTIONS];
  int *price;  /* of changing each square */
  int *colour; /* 1 or -1, as on a chessboard */
  guint *seen; /* the number of the last flood that reached each square */
  guint flood;
  int *queue;

  Attempt *next; /* room for all that the beam can become in one step */
  guint8 *next_marks;
  int n_next;
  Attempt best; /* of those that have been ended; `paid` is the whole price */
} Beam;

static int
square_of(const GwLevel *level, GwCell cell)
{
  return (gw_level_row(level, cell) + 1) * (level->cols + 2) + gw_level_col(level, cell) + 1;
}

/* Free cells that are cut off from the ball count as lost. A path has one end to spare. */
static double
guess_price(Beam *beam, const Attempt *attempt)
{
  gint64 price = attempt->paid + attempt->left;
  int n_dead_ends = 0;
  int balance = 0;
  int length = 1;

  beam->flood++;
  beam->queue[0] = attempt->ball;
  for (int i = 0; i < length; i++) {
    int square = beam->queue[i];
    int n_exits = 0;

    for (int side = 0; side < GW_N_DIRECTIONS; side++) {
      int next = square + beam->step[side];
      n_exits += attempt->marks[next] == FREE || next == attempt->ball;
      if (attempt->marks[next] == FREE && beam->seen[next] != beam->flood) {
        beam->seen[next] = beam->flood;
        beam->queue[length++] = next;
      }
    }
    balance += beam->colour[square] * beam->colour[attempt->ball];
    if (i > 0) {
      price += (GW_N_DIRECTIONS - n_exits) * EXPOSED_SIDE + (n_exits == 2) * CORRIDOR -
               beam->price[square];
      n_dead_ends += n_exits == 1;
    }
  }
  price += MAX(n_dead_ends - 1, 0) * DEAD_END + MAX(balance - 1, -balance) * IMBALANCE;
  return (double)price + g_rand_double(beam->rand);
}

/* The price of making that square stop the ball. */
static int
stop_price(const Beam *beam, const Attempt *attempt, int square)
{
  return attempt->marks[square] == FREE ? beam->price[square] : 0;
}

/* A copy of `from` in which the ball has moved on to `square`. */
static Attempt *
add_attempt(Beam *beam, const Attempt *from, int square, int entry)
{
  Attempt *attempt = &beam->next[beam->n_next];

  *attempt = *from;
  attempt->marks = beam->next_marks + (gsize)beam->n_next++ * beam->n_squares;
  memcpy(attempt->marks, from->marks, beam->n_squares);
  if (from->marks[square] == FREE)
    attempt->left -= beam->price[square];
  else
    attempt->paid += beam->price[square];
  attempt->marks[square] = PATH + entry;
  attempt->ball = square;
  return attempt;
}

static void
extend(Beam *beam, const Attempt *from)
{
  int entry = from->marks[from->ball] - PATH;

  if (from->paid + from->left < beam->best.paid) {
    beam->best.paid = from->paid + from->left;
    beam->best.ball = from->ball;
    memcpy(beam->best.marks, from->marks, beam->n_squares);
  }
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
    int square = from->ball + beam->step[direction];
    if (from->marks[square] != FREE && from->marks[square] != OBSTACLE)
      continue;

    Attempt *attempt = add_attempt(beam, from, square, direction);
    if (entry != START && entry != direction) {
      int ahead = from->ball + beam->step[entry];
      attempt->paid += stop_price(beam, from, ahead);
      attempt->left -= stop_price(beam, from, ahead);
      if (from->marks[ahead] < PATH)
        attempt->marks[ahead] = SHUT;
    }
    if (attempt->paid < beam->best.paid)
      attempt->guess = guess_price(beam, attempt);
    else
      beam->n_next--;
  }
}

static int
compare_guesses(const void *a, const void *b)
{
  double one = ((const Attempt *)a)->guess;
  double other = ((const Attempt *)b)->guess;
  return (one > other) - (one < other);
}

/* The drawing, with no ball yet. */
static Attempt
read_drawing(Beam *beam, GwRect keep, guint8 *marks)
{
  const GwLevel *level = beam->level;
  Attempt drawing = {.marks = marks};

  for (GwCell cell = 0; cell < gw_level_area(level); cell++) {
    GwPoint point = gw_level_point(level, cell);
    int square = square_of(level, cell);

    beam->price[square] = gw_rect_contains(keep, point) ? FORBIDDEN : CHANGE;
    beam->colour[square] = (point.row + point.col) % 2 == 0 ? 1 : -1;
    marks[square] = gw_level_is_open(level, cell) ? FREE : OBSTACLE;
    drawing.left += stop_price(beam, &drawing, square);
  }
  return drawing;
}

/* From all the cells, or from so many picked at random. */
static void
add_starts(Beam *beam, const Attempt *drawing, int n_starts)
{
  int area = gw_level_area(beam->level);

  for (GwCell cell = 0; cell < area; cell++) {
    if (g_rand_int_range(beam->rand, 0, area - cell) >= n_starts - beam->n_next)
      continue;
    Attempt *attempt = add_attempt(beam, drawing, square_of(beam->level, cell), START);
    attempt->guess = guess_price(beam, attempt);
  }
}

static GwLevel *
read_best(const Beam *beam, GwSolution *solution)
{
  const guint8 *marks = beam->best.marks;
  GwLevel *level = gw_level_copy(beam->level);
  GString *line = g_string_new(NULL);

  *solution = GW_SOLUTION_INIT;
  for (GwCell cell = 0; cell < gw_level_area(level); cell++) {
    level->tiles[cell] = marks[square_of(level, cell)] >= PATH ? GW_TILE_OPEN : GW_TILE_BLOCKED;
    if (marks[square_of(level, cell)] == PATH + START)
      solution->start = cell;
  }
  for (int square = beam->best.ball; marks[square] != PATH + START;) {
    int before = square - beam->step[marks[square] - PATH];
    if (marks[before] != marks[square])
      g_string_append_c(line, gw_direction_letter(marks[square] - PATH));
    square = before;
  }
  solution->moves = (int)line->len;
  solution->line = g_strreverse(g_string_free(line, FALSE));
  return level;
}

GwLevel *
fullboard_mend(const GwLevel *level, GwRect keep, int effort, GRand *rand, GwBudget *budget,
               GwSolution *solution)
{
  int stride = level->cols + 2;
  int n_squares = (level->rows + 2) * stride;
  gsize room = (gsize)effort * GW_N_DIRECTIONS;
  gsize size = 2 * room * (sizeof(Attempt) + n_squares) + n_squares * (4 * sizeof(int) + 2);

  if (!gw_budget_reserve(budget, size))
    return NULL;

  /* Two layers, of which one is read while the other is written. */
  g_autofree Attempt *attempts = g_new(Attempt, 2 * room);
  g_autofree guint8 *marks = g_new(guint8, 2 * room * n_squares);
  g_autofree guint8 *drawn = g_new0(guint8, n_squares);
  g_autofree guint8 *best = g_new0(guint8, n_squares);
  g_autofree int *price = g_new0(int, n_squares);
  g_autofree int *colour = g_new0(int, n_squares);
  g_autofree guint *seen = g_new0(guint, n_squares);
  g_autofree int *queue = g_new(int, n_squares);
  Beam beam = {
      .level = level,
      .rand = rand,
      .n_squares = n_squares,
      .step = {[GW_UP] = -stride, [GW_DOWN] = stride, [GW_LEFT] = -1, [GW_RIGHT] = 1},
      .price = price,
      .colour = colour,
      .seen = seen,
      .queue = queue,
      .next = attempts,
      .next_marks = marks,
      .best = {.paid = FORBIDDEN, .marks = best},
  };
  Attempt drawing = read_drawing(&beam, keep, drawn);

  add_starts(&beam, &drawing, (int)room);
  for (gsize half = 1; beam.n_next > 0; half ^= 1) {
    Attempt *layer = beam.next;
    int width = MIN(beam.n_next, effort);

    qsort(layer, beam.n_next, sizeof *layer, compare_guesses);
    beam.next = attempts + half * room;
    beam.next_marks = marks + half * room * n_squares;
    beam.n_next = 0;
    for (int i = 0; i < width && gw_budget_spend(budget, 1); i++)
      extend(&beam, &layer[i]);
  }
  gw_budget_release(budget, size);
  return beam.best.paid < FORBIDDEN ? read_best(&beam, solution) : NULL;
}
