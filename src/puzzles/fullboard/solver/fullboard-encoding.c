#include "fullboard-encoding.h"

enum {
  GROUP = FORMULA_WIDTH - 1, /* how many literals one variable can stand for */
  BLOCK_SIDES = 4,           /* of the hole in the middle of four free squares */
  SQUARES_PER_COPY = 32,
};

/* One step round a hole, with the hole on the right. */
typedef struct {
  Literal rises;    /* time rises along it */
  Literal forward;  /* the ball takes it */
  Literal backward; /* the ball takes it the other way */
} Side;

typedef struct {
  const FullboardSearch *search;
  const FullboardGrid *grid;
  SquareLiterals *squares;
  FullboardFormula *formula;
  guint8 *traced; /* for each square: the directions in which it is part of a hole already */
  Side *sides;    /* of the hole in hand */
  Literal *lows;  /* for each of its sides: time is lowest where that side begins */
  Literal *highs;
} Encoder;

/* For a part of the board: the cover starts in it, and ends in it. */
typedef struct {
  Literal starts;
  Literal ends;
} Ends;

#define CLAUSE(encoder, ...)                                                                       \
  fullboard_formula_add_clause((encoder)->formula, (const Literal[]){__VA_ARGS__},                 \
                               G_N_ELEMENTS(((const Literal[]){__VA_ARGS__})))

static Literal
new_variable(Encoder *encoder)
{
  return fullboard_formula_add_variable(encoder->formula);
}

static void
implies(Encoder *encoder, Literal cause, Literal effect)
{
  CLAUSE(encoder, negated(cause), effect);
}

static Literal
define_both(Encoder *encoder, Literal a, Literal b)
{
  Literal both = new_variable(encoder);

  implies(encoder, both, a);
  implies(encoder, both, b);
  CLAUSE(encoder, negated(a), negated(b), both);
  return both;
}

/* A fact that every square needs is handed on from copy to copy. Were they all to share one
 * variable, the shortest of probes could have to go through the whole board. */
static Literal
define_copy(Encoder *encoder, Literal original)
{
  if (original == LITERAL_TRUE || original == LITERAL_FALSE)
    return original;

  Literal copy = new_variable(encoder);
  implies(encoder, original, copy);
  implies(encoder, copy, original);
  return copy;
}

/* Of up to GROUP literals. */
static Literal
define_any(Encoder *encoder, const Literal *literals, int count)
{
  Literal clause[FORMULA_WIDTH] = {LITERAL_FALSE};
  int length = 0;

  for (int i = 0; i < count; i++)
    if (literals[i] != LITERAL_FALSE)
      clause[length++] = literals[i];
  if (length <= 1)
    return clause[0];

  Literal any = new_variable(encoder);
  for (int i = 0; i < length; i++)
    implies(encoder, clause[i], any);
  clause[length++] = negated(any);
  fullboard_formula_add_clause(encoder->formula, clause, length);
  return any;
}

static void
at_most_one(Encoder *encoder, const Literal *literals, int count)
{
  for (int i = 1; i < count; i++)
    for (int j = 0; j < i && literals[i] != LITERAL_FALSE; j++)
      implies(encoder, literals[j], negated(literals[i]));
}

/* At most one of up to GROUP literals holds, and the result says whether one does. */
static Literal
define_one(Encoder *encoder, const Literal *literals, int count)
{
  at_most_one(encoder, literals, count);
  return define_any(encoder, literals, count);
}

/* Overwrites the literals. */
static void
exactly_one(Encoder *encoder, Literal *literals, int count)
{
  while (count > FORMULA_WIDTH) {
    int n_groups = 0;
    for (int i = 0; i < count; i += GROUP)
      literals[n_groups++] = define_one(encoder, literals + i, MIN(GROUP, count - i));
    count = n_groups;
  }
  at_most_one(encoder, literals, count);
  fullboard_formula_add_clause(encoder->formula, literals, count);
}

static void
add_edge(Encoder *encoder, int square, GwDirection direction)
{
  SquareLiterals *here = &encoder->squares[square];
  SquareLiterals *there = &encoder->squares[square + encoder->grid->step[direction]];
  int back = direction ^ 1;

  here->before[direction] = new_variable(encoder);
  there->before[back] = negated(here->before[direction]);
  here->joins[direction] = there->joins[back] = new_variable(encoder);
  here->leaves[direction] = define_both(encoder, here->joins[direction], here->before[direction]);
  there->leaves[back] = define_both(encoder, there->joins[back], there->before[back]);
  CLAUSE(encoder, negated(here->joins[direction]), here->leaves[direction], there->leaves[back]);
}

/* A variable that can be true only if `condition` is. */
static Literal
new_variable_if(Encoder *encoder, Literal condition)
{
  if (condition == LITERAL_FALSE)
    return LITERAL_FALSE;

  Literal literal = new_variable(encoder);
  implies(encoder, literal, condition);
  return literal;
}

/* The ball comes in once unless it starts here, and goes out once unless it ends here. */
static void
add_passage(Encoder *encoder, int square)
{
  const SquareLiterals *here = &encoder->squares[square];
  Literal in[GW_N_DIRECTIONS + 1] = {[GW_N_DIRECTIONS] = here->starts};
  Literal out[GW_N_DIRECTIONS + 1] = {[GW_N_DIRECTIONS] = here->ends};

  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
    in[direction] = encoder->squares[square - encoder->grid->step[direction]].leaves[direction];
    out[direction] = here->leaves[direction];
    if (here->before[direction] == LITERAL_FALSE)
      continue;
    implies(encoder, here->starts, here->before[direction]);
    implies(encoder, here->ends, negated(here->before[direction]));
    /* The ball slides on into a square that is still free. */
    CLAUSE(encoder, negated(in[direction]), negated(here->before[direction]), out[direction]);
  }
  exactly_one(encoder, in, GW_N_DIRECTIONS + 1);
  exactly_one(encoder, out, GW_N_DIRECTIONS + 1);
}

/* The path joins a square to two neighbours, or to one at its ends. That follows from the passage,
 * but said like this it propagates before the direction of travel is known. */
static void
add_degree(Encoder *encoder, int square, Literal is_start_colour)
{
  const SquareLiterals *here = &encoder->squares[square];
  Literal is_end = define_any(encoder, (const Literal[]){here->starts, here->ends}, 2);

  if (encoder->grid->surplus == 0) {
    CLAUSE(encoder, negated(is_end), negated(is_start_colour), here->starts);
    CLAUSE(encoder, negated(is_end), is_start_colour, here->ends);
  }
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
    Literal a = here->joins[(direction + 1) % GW_N_DIRECTIONS];
    Literal b = here->joins[(direction + 2) % GW_N_DIRECTIONS];
    Literal c = here->joins[(direction + 3) % GW_N_DIRECTIONS];
    CLAUSE(encoder, negated(a), negated(b), negated(c));
    if (here->joins[direction] != LITERAL_FALSE)
      CLAUSE(encoder, a, b, c, is_end);
  }
}

/* Time does not go up, down, up and down round a point: the earlier squares and the later ones
 * could not both be connected without crossing. */
static void
forbid_alternation(Encoder *encoder, Literal a, Literal b, Literal c, Literal d)
{
  CLAUSE(encoder, a, negated(b), c, negated(d));
  CLAUSE(encoder, negated(a), b, negated(c), d);
}

/* Whether the cover starts on a square of colour 0. */
static Literal
define_start_colour(Encoder *encoder)
{
  const FullboardSearch *search = encoder->search;
  int n_of_colour_1 = 0;

  for (int i = 0; i < search->n_starts; i++)
    n_of_colour_1 += encoder->grid->colour[search->starts[i]];
  if (n_of_colour_1 == 0)
    return LITERAL_TRUE;
  return n_of_colour_1 == search->n_starts ? LITERAL_FALSE : new_variable(encoder);
}

static void
add_squares(Encoder *encoder)
{
  const FullboardGrid *grid = encoder->grid;
  const FullboardSearch *search = encoder->search;
  Literal starts_on_0 = define_start_colour(encoder);
  int next_start = 0;

  for (int square = 0; square < grid->n_squares && !encoder->formula->stopped; square++) {
    SquareLiterals *here = &encoder->squares[square];
    if (square % SQUARES_PER_COPY == 0)
      starts_on_0 = define_copy(encoder, starts_on_0);
    if (!grid->free[square])
      continue;

    /* The edges up and to the left were added from their other ends. */
    for (GwDirection onward = GW_DOWN; onward <= GW_RIGHT; onward += 2)
      if (grid->exits[square] & 1 << onward)
        add_edge(encoder, square, onward);

    Literal is_start_colour = grid->colour[square] == 0 ? starts_on_0 : negated(starts_on_0);
    if (next_start < search->n_starts && search->starts[next_start] == square) {
      here->starts = new_variable_if(encoder, is_start_colour);
      next_start++;
    }
    here->ends =
        new_variable_if(encoder, grid->surplus != 0 ? is_start_colour : negated(is_start_colour));

    add_passage(encoder, square);
    add_degree(encoder, square, is_start_colour);
    if (count_directions(grid->exits[square]) == GW_N_DIRECTIONS)
      forbid_alternation(encoder, here->before[GW_UP], here->before[GW_RIGHT],
                         here->before[GW_DOWN], here->before[GW_LEFT]);
  }
}

/* There is one start and one end. Saying so quarter by quarter gives a variable for "an end is in
 * this part", with which one short lemma can speak of all the squares there. */
static Ends
add_ends(Encoder *encoder, int row, int col, int side)
{
  const FullboardGrid *grid = encoder->grid;
  int square = row * grid->stride + col;
  Literal starts[GROUP];
  Literal ends[GROUP];

  if (col >= grid->stride || square >= grid->n_squares)
    return (Ends){LITERAL_FALSE, LITERAL_FALSE};
  if (side == 1)
    return (Ends){encoder->squares[square].starts, encoder->squares[square].ends};

  for (int i = 0, half = side / 2; i < GROUP; i++) {
    Ends quarter = add_ends(encoder, row + i / 2 * half, col + i % 2 * half, half);
    starts[i] = quarter.starts;
    ends[i] = quarter.ends;
  }
  Literal starts_here = define_one(encoder, starts, GROUP);
  return (Ends){starts_here, define_one(encoder, ends, GROUP)};
}

/* Goes round a hole, always taking the way furthest to the right, and returns how many sides. */
static int
trace_hole(Encoder *encoder, int square, GwDirection direction)
{
  const FullboardGrid *grid = encoder->grid;
  int n_sides = 0;

  while (!(encoder->traced[square] & 1 << direction)) {
    const SquareLiterals *from = &encoder->squares[square];
    encoder->traced[square] |= 1 << direction;
    square += grid->step[direction];
    encoder->sides[n_sides++] = (Side){from->before[direction], from->leaves[direction],
                                       encoder->squares[square].leaves[direction ^ 1]};
    direction = turned_right(direction);
    while (!(grid->exits[square] & 1 << direction))
      direction = turned_right(direction) ^ 1;
  }
  return n_sides;
}

/* Round a hole, time has one low and one high. The ball never steps straight from the low to the
 * high, since the other squares round the hole come between those two. */
static void
add_hole(Encoder *encoder, int n_sides)
{
  const Side *sides = encoder->sides;
  Literal *lows = encoder->lows;
  Literal *highs = encoder->highs;

  for (int i = 0, previous = n_sides - 1; i < n_sides; previous = i++) {
    lows[i] = define_both(encoder, negated(sides[previous].rises), sides[i].rises);
    highs[i] = define_both(encoder, sides[previous].rises, negated(sides[i].rises));
  }
  for (int i = n_sides - 1, next = 0; i >= 0 && n_sides > 2; next = i--) {
    CLAUSE(encoder, negated(sides[i].forward), negated(lows[i]), negated(highs[next]));
    CLAUSE(encoder, negated(sides[i].backward), negated(highs[i]), negated(lows[next]));
  }
  exactly_one(encoder, lows, n_sides);
  exactly_one(encoder, highs, n_sides);
}

/* The same for the commonest hole, with no new variables. */
static void
add_block(Encoder *encoder)
{
  const Side *sides = encoder->sides;

  CLAUSE(encoder, sides[0].rises, sides[1].rises, sides[2].rises, sides[3].rises);
  CLAUSE(encoder, negated(sides[0].rises), negated(sides[1].rises), negated(sides[2].rises),
         negated(sides[3].rises));
  forbid_alternation(encoder, sides[0].rises, sides[1].rises, sides[2].rises, sides[3].rises);
  for (int i = 0; i < BLOCK_SIDES; i++) {
    Literal previous = sides[(i + BLOCK_SIDES - 1) % BLOCK_SIDES].rises;
    Literal next = sides[(i + 1) % BLOCK_SIDES].rises;
    CLAUSE(encoder, negated(sides[i].forward), previous, next);
    CLAUSE(encoder, negated(sides[i].backward), negated(previous), negated(next));
  }
}

/* A hole is a face of the grid as a plane graph: an island, the outside, or the point where four
 * free squares meet. */
static void
add_holes(Encoder *encoder)
{
  const FullboardGrid *grid = encoder->grid;

  for (int square = 0; square < grid->n_squares && !encoder->formula->stopped; square++) {
    while (encoder->traced[square] != grid->exits[square]) {
      unsigned untraced = grid->exits[square] & ~encoder->traced[square];
      int n_sides = trace_hole(encoder, square, first_direction(untraced));
      if (n_sides == BLOCK_SIDES)
        add_block(encoder);
      else
        add_hole(encoder, n_sides);
    }
  }
}

static void
add_rules(Encoder *encoder)
{
  add_squares(encoder);
  if (encoder->formula->stopped)
    return;

  Ends anywhere = add_ends(encoder, 0, 0, 2 * GW_MAX_SIDE);
  CLAUSE(encoder, anywhere.starts);
  CLAUSE(encoder, anywhere.ends);
  add_holes(encoder);
}

/* The squares round a hole form a tree of rings and single edges, and only those are passed twice.
 */
static gsize
most_sides(const FullboardGrid *grid)
{
  return 2 * (gsize)grid->n_free;
}

static gsize
encoding_size(const FullboardGrid *grid)
{
  return grid->n_squares * (sizeof(SquareLiterals) + sizeof(guint8)) +
         most_sides(grid) * (sizeof(Side) + 2 * sizeof(Literal));
}

FullboardEncoding *
fullboard_encoding_new(const FullboardSearch *search, int n_workers)
{
  const FullboardGrid *grid = search->grid;
  static const SquareLiterals blocked = {
      .before = {LITERAL_FALSE, LITERAL_FALSE, LITERAL_FALSE, LITERAL_FALSE},
      .leaves = {LITERAL_FALSE, LITERAL_FALSE, LITERAL_FALSE, LITERAL_FALSE},
      .joins = {LITERAL_FALSE, LITERAL_FALSE, LITERAL_FALSE, LITERAL_FALSE},
      .starts = LITERAL_FALSE,
      .ends = LITERAL_FALSE,
  };

  if (!gw_budget_reserve(search->budget, encoding_size(grid)))
    return NULL;

  g_autoptr(FullboardEncoding) encoding = g_new0(FullboardEncoding, 1);
  encoding->grid = grid;
  encoding->budget = search->budget;
  encoding->formula = fullboard_formula_new(search->budget);
  encoding->squares = g_new(SquareLiterals, grid->n_squares);
  for (int square = 0; square < grid->n_squares; square++)
    encoding->squares[square] = blocked;

  g_autofree guint8 *traced = g_malloc0(grid->n_squares);
  g_autofree Side *sides = g_new(Side, most_sides(grid));
  g_autofree Literal *lows = g_new(Literal, most_sides(grid));
  g_autofree Literal *highs = g_new(Literal, most_sides(grid));
  add_rules(
      &(Encoder){search, grid, encoding->squares, encoding->formula, traced, sides, lows, highs});
  return fullboard_formula_index(encoding->formula, n_workers) ? g_steal_pointer(&encoding) : NULL;
}

void
fullboard_encoding_free(FullboardEncoding *encoding)
{
  gw_budget_release(encoding->budget, encoding_size(encoding->grid));
  fullboard_formula_free(encoding->formula);
  g_free(encoding->squares);
  g_free(encoding);
}
