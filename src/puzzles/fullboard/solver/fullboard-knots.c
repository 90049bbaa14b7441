#include "fullboard-knots.h"

#include "gw-invariant.h"

#include <string.h>

enum {
  SQUARES_PER_EFFORT = 4,
  DEEPEST = 1000, /* bounds the recursion; a knot with so many choices in it would never be done */
};

gsize
fullboard_knots_size(const FullboardGrid *grid)
{
  return grid->n_free * sizeof(int) + grid->n_squares * sizeof(guint8);
}

void
fullboard_knots_init(FullboardKnots *knots, FullboardSieve *sieve)
{
  *knots =
      (FullboardKnots){sieve, g_new(int, sieve->grid->n_free), g_malloc0(sieve->grid->n_squares)};
}

void
fullboard_knots_clear(FullboardKnots *knots)
{
  g_free(knots->found);
  g_free(knots->is_found);
}

static inline int
add_found(FullboardKnots *knots, int n_found, int square)
{
  if (knots->is_found[square])
    return n_found;
  knots->is_found[square] = TRUE;
  knots->found[n_found] = square;
  return n_found + 1;
}

static void
forget_found(FullboardKnots *knots, int n_found)
{
  for (int i = 0; i < n_found; i++)
    knots->is_found[knots->found[i]] = FALSE;
  fullboard_sieve_spend(knots->sieve, n_found / SQUARES_PER_EFFORT);
}

/* The next open side of the hole beside an open edge, if the hole ties them, and otherwise the
 * edge. Once time is known both to rise and to fall round a hole, it ties only sides that touch. */
static Edge
tied_by_hole(const FullboardSieve *sieve, Edge edge)
{
  const FullboardHoles *holes = sieve->holes;
  int side = holes->side_of[edge];

  if (side == NO_SIDE)
    return edge;
  const int *count = sieve->slopes[holes->sides[side].hole].count;
  if (count[FALSE] > 0 && count[TRUE] > 0)
    return edge;
  do
    side = fullboard_holes_next(holes, side, 1);
  while (!is_open_choice(fullboard_sieve_ways(sieve, holes->sides[side].edge)));
  return holes->sides[side].edge;
}

/* Adds all that is tied to the squares found from `first` on. A block can tie two open edges that
 * have no square in common, but then their squares are neighbours. */
static int
flood(FullboardKnots *knots, int first, int n_found)
{
  const FullboardSieve *sieve = knots->sieve;

  for (int i = first; i < n_found; i++) {
    int square = knots->found[i];
    for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
      int neighbour = square + sieve->grid->step[direction];
      if (open_ways(sieve->squares[neighbour]) != 0)
        n_found = add_found(knots, n_found, neighbour);
    }
    for (Choices open = open_ways(sieve->squares[square]); open != 0; open &= open - 1)
      n_found = add_found(knots, n_found,
                          square_of(tied_by_hole(sieve, edge_from(square, first_field(open)))));
  }
  return n_found;
}

int
fullboard_knots_find(FullboardKnots *knots, int square)
{
  int size = flood(knots, 0, add_found(knots, 0, square));

  forget_found(knots, size);
  return size;
}

/* Moves to the front the squares that were found, keeping their order, and forgets them. */
static void
bring_found_forward(FullboardKnots *knots, int *squares, int n_found)
{
  for (int i = 0, kept = 0; kept < n_found; i++) {
    int square = squares[i];
    if (knots->is_found[square]) {
      squares[i] = squares[kept];
      squares[kept++] = square;
    }
  }
  forget_found(knots, n_found);
}

int
fullboard_knots_sort_out_ends(FullboardKnots *knots, int *squares, int count)
{
  int n_found = 0;

  for (int i = 0; i < count; i++)
    if (is_open_choice(roles_of(knots->sieve->squares[squares[i]])))
      n_found = add_found(knots, n_found, squares[i]);
  n_found = flood(knots, 0, n_found);
  bring_found_forward(knots, squares, n_found);
  return n_found;
}

gboolean
fullboard_knots_let_ball_out(FullboardKnots *knots, const int *squares, int count)
{
  const FullboardSieve *sieve = knots->sieve;
  gboolean may_end = FALSE;
  int n_found = 0;
  int outflow = 0;

  for (int i = 0; i < count; i++)
    if (roles_of(sieve->squares[squares[i]]) & ROLE_START)
      n_found = add_found(knots, n_found, squares[i]);
  /* A settled step between two of these squares is counted from both sides, and so cancels. */
  for (int i = 0; i < n_found && !may_end; i++) {
    Choices choices = sieve->squares[knots->found[i]];
    Choices open = open_steps(choices);
    may_end = roles_of(choices) & ROLE_END;
    outflow += __builtin_popcount(choices / WAY_OUT & EVERY_DIRECTION & ~open) -
               __builtin_popcount(choices / WAY_IN & EVERY_DIRECTION & ~open);
    for (; open != 0; open &= open - 1)
      n_found = add_found(knots, n_found, knots->found[i] + sieve->grid->step[first_field(open)]);
  }
  forget_found(knots, n_found);
  return n_found == 0 || may_end || outflow == 1;
}

int
fullboard_drop_settled(FullboardSieve *sieve, int *squares, int count, int *turns)
{
  const Choices upright = in_field(WAYS_TAKEN, GW_UP) | in_field(WAYS_TAKEN, GW_DOWN);
  const Choices level = in_field(WAYS_TAKEN, GW_LEFT) | in_field(WAYS_TAKEN, GW_RIGHT);
  int kept = 0;

  for (int i = 0; i < count; i++) {
    int square = squares[i];
    Choices choices = sieve->squares[square];
    if (open_ways(choices) == 0) {
      *turns += (choices & upright) != 0 && (choices & level) != 0;
    } else {
      squares[i] = squares[kept];
      squares[kept++] = square;
    }
  }
  fullboard_sieve_spend(sieve, count / SQUARES_PER_EFFORT);
  return kept;
}

/* An open step with as little else open around it as any, or failing that any open edge. */
static Edge
choose_edge(const FullboardSieve *sieve, const int *squares, int count)
{
  Edge chosen = edge_from(squares[0], first_field(open_ways(sieve->squares[squares[0]])));
  int fewest = G_MAXINT;

  for (int i = 0; i < count; i++) {
    Choices choices = sieve->squares[squares[i]];
    Choices exits = open_steps(choices) & choices / WAY_OUT;
    int n_choices = __builtin_popcount(choices & ANY_WAY * EVERY_DIRECTION);
    if (exits != 0 && n_choices < fewest) {
      fewest = n_choices;
      chosen = edge_from(squares[i], first_field(exits));
    }
  }
  return chosen;
}

static int untie(FullboardKnots *knots, int *squares, int count, int most);

static int
least_in_knot(FullboardKnots *knots, int *squares, int count, int most)
{
  FullboardSieve *sieve = knots->sieve;
  Edge edge = choose_edge(sieve, squares, count);
  gboolean is_step = fullboard_sieve_ways(sieve, edge) & WAY_OUT;
  unsigned way = is_step ? WAY_OUT : WAY_BEFORE;
  int before = sieve->n_changes;
  int least = NO_COVER;

  sieve->stopped |= ++knots->depth > DEEPEST;
  /* The order of neighbours alone does not change the turns. */
  for (int branch = 0; branch < 2 && (is_step || least == NO_COVER); branch++, way ^= ANY_WAY) {
    fullboard_sieve_keep(sieve, square_of(edge), only(way, direction_of(edge)));
    int turns = untie(knots, squares, count, MIN(most, least - 1));
    least = MIN(least, turns);
    fullboard_sieve_go_back(sieve, before);
  }
  knots->depth--;
  return least;
}

/* Puts one knot after another, and marks the first square of each by negating it. */
static void
sort_into_knots(FullboardKnots *knots, int *squares, int count)
{
  int n_found = 0;

  for (int i = 0; i < count; i++) {
    int first = n_found;
    n_found = flood(knots, first, add_found(knots, first, squares[i]));
    if (n_found > first)
      knots->found[first] *= -1;
  }
  gw_invariant(n_found == count);
  memcpy(squares, knots->found, count * sizeof(int));
  for (int i = 0; i < count; i++)
    knots->is_found[ABS(squares[i])] = FALSE;
}

static int
untie(FullboardKnots *knots, int *squares, int count, int most)
{
  int turns = 0;

  if (!fullboard_sieve_probe(knots->sieve))
    return NO_COVER;
  int n_open = fullboard_drop_settled(knots->sieve, squares, count, &turns);
  sort_into_knots(knots, squares, n_open);
  for (int first = 0, end = 0; first < n_open; first = end) {
    squares[first] *= -1;
    while (end < n_open && squares[end] > 0)
      end++;
    int least =
        turns <= most ? least_in_knot(knots, squares + first, end - first, most - turns) : NO_COVER;
    turns = least != NO_COVER ? turns + least : NO_COVER;
  }
  return turns <= most ? turns : NO_COVER;
}

int
fullboard_knots_least_turns(FullboardKnots *knots, int *squares, int count, int most)
{
  int before = knots->sieve->n_changes;
  int turns = untie(knots, squares, count, most);

  fullboard_sieve_go_back(knots->sieve, before);
  return turns;
}
