#include "fullboard-sieve.h"

#include "gw-invariant.h"

enum {
  EFFORT_PER_CHECK = 2048,
  CHANGES_PER_PROBE = 128,
  LONG_HOLE = 2048, /* sides */
  SIDES_PER_EFFORT = 32,

  /* A square has two edges of its own, which can each lose three ways, and can lose two roles. */
  CHANGES_PER_SQUARE = 2 * 3 + 2,
};

/* A change is packed into a word. From the lowest bit: the choices that one field has lost; that
 * field; whether the change decides which of two neighbours comes first; and the square. */
enum {
  CHANGE_FIELD_SHIFT = FIELD_BITS,
  CHANGE_FIELD_MASK = 0x7,
  CHANGE_ORDERS = 1 << 7,
  CHANGE_SQUARE_SHIFT = 8,
};
G_STATIC_ASSERT((GW_MAX_SIDE + 2) * (GW_MAX_SIDE + 2) < 1 << (32 - CHANGE_SQUARE_SHIFT));

/* Above a square's fields is a bit for each direction: a probe has implied that step since the
 * square last changed. */
enum {
  FIELD_IMPLIED = N_FIELDS,
  SQUARE_CHOICES = (1 << FIELD_BITS * N_FIELDS) - 1,
};

gsize
fullboard_sieve_size(const FullboardGrid *grid)
{
  return grid->n_squares * sizeof(Choices) + grid->n_islands * sizeof(Slopes) +
         grid->n_free * sizeof(guint32) * CHANGES_PER_SQUARE;
}

void
fullboard_sieve_init(FullboardSieve *sieve, const FullboardGrid *grid, const FullboardHoles *holes,
                     GwBudget *budget)
{
  Choices from_exits[1 << GW_N_DIRECTIONS] = {0};

  *sieve = (FullboardSieve){.grid = grid,
                            .holes = holes,
                            .squares = g_new(Choices, grid->n_squares),
                            .slopes = g_new0(Slopes, grid->n_islands),
                            .effort_left = G_MAXINT64,
                            .rules = fullboard_rules(),
                            .budget = budget,
                            .changes = g_new(guint32, (gsize)grid->n_free * CHANGES_PER_SQUARE)};

  for (unsigned exits = 1; exits < G_N_ELEMENTS(from_exits); exits++)
    from_exits[exits] = from_exits[exits & (exits - 1)] |
                        in_field(ANY_WAY, first_direction(exits)) | in_field(ANY_ROLE, FIELD_ROLES);
  for (int square = 0; square < grid->n_squares; square++)
    sieve->squares[square] = from_exits[grid->exits[square]];
}

void
fullboard_sieve_clear(FullboardSieve *sieve)
{
  g_free(sieve->squares);
  g_free(sieve->slopes);
  g_free(sieve->changes);
}

gboolean
fullboard_sieve_spend(FullboardSieve *sieve, int effort)
{
  sieve->unpaid += effort;
  if (sieve->unpaid >= MIN(EFFORT_PER_CHECK, sieve->effort_left)) {
    sieve->effort_left -= sieve->unpaid;
    sieve->stopped |= !gw_budget_spend(sieve->budget, sieve->unpaid) || sieve->effort_left <= 0;
    sieve->unpaid = 0;
  }
  return !sieve->stopped;
}

static inline gboolean
is_ordered(unsigned ways)
{
  return !(ways & WAYS_RISING) || !(ways & WAYS_FALLING);
}

static inline void
keep_field(FullboardSieve *sieve, int square, int field, unsigned kept)
{
  unsigned had = field_of(sieve->squares[square], field);
  unsigned lost = had & ~kept;
  guint32 change = (guint32)square << CHANGE_SQUARE_SHIFT | field << CHANGE_FIELD_SHIFT | lost;

  if (lost == 0)
    return;
  if (lost == had) {
    sieve->failed = TRUE;
    return;
  }
  sieve->squares[square] ^= in_field(lost, field);
  if (field != FIELD_ROLES) {
    sieve->squares[square + sieve->grid->step[field]] ^= in_field(reversed(lost), field ^ 1);
    change |= (is_ordered(had ^ lost) && !is_ordered(had)) * CHANGE_ORDERS;
  }
  gw_invariant(sieve->n_changes < sieve->grid->n_free * CHANGES_PER_SQUARE);
  sieve->changes[sieve->n_changes++] = change;
}

void
fullboard_sieve_keep(FullboardSieve *sieve, int square, Choices kept)
{
  for (Choices lost = sieve->squares[square] & SQUARE_CHOICES & ~kept; lost != 0;) {
    int field = first_field(lost);
    keep_field(sieve, square, field, field_of(kept, field));
    lost &= ~in_field(ANY_WAY, field);
  }
}

static inline void
follow_square(FullboardSieve *sieve, int square)
{
  Choices had = sieve->squares[square] & SQUARE_CHOICES;
  Choices allowed =
      fullboard_rule_allow(&sieve->rules->square, had, N_FIELDS, SQUARE_PATTERN_BYTES);

  if (had & ~allowed)
    fullboard_sieve_keep(sieve, square, allowed);
}

/* `corner` is the block's top left. */
static inline void
follow_block(FullboardSieve *sieve, int corner)
{
  static const GwDirection clockwise[] = {GW_RIGHT, GW_DOWN, GW_LEFT, GW_UP};
  int below = corner + sieve->grid->stride;
  const int squares[] = {corner, corner + 1, below + 1, below};
  Choices had = 0;

#pragma GCC unroll 4
  for (int side = 0; side < GW_N_DIRECTIONS; side++)
    had |= in_field(field_of(sieve->squares[squares[side]], clockwise[side]), side);

  Choices allowed =
      fullboard_rule_allow(&sieve->rules->block, had, GW_N_DIRECTIONS, BLOCK_PATTERN_BYTES);
  for (int side = 0; side < GW_N_DIRECTIONS && (had & ~allowed) != 0; side++)
    keep_field(sieve, squares[side], clockwise[side], field_of(allowed, side));
}

static inline gboolean
must_be(const FullboardSieve *sieve, int side, unsigned ways)
{
  return !(fullboard_sieve_ways(sieve, sieve->holes->sides[side].edge) & ~ways);
}

static inline void
keep_side(FullboardSieve *sieve, int side, unsigned ways)
{
  Edge edge = sieve->holes->sides[side].edge;
  keep_field(sieve, square_of(edge), direction_of(edge), ways);
}

/* The first side after this one that must be so. There is one. */
static int
find_side(const FullboardSieve *sieve, int side, int way, unsigned ways)
{
  do
    side = fullboard_holes_next(sieve->holes, side, way);
  while (!must_be(sieve, side, ways));
  return side;
}

/* Round a hole, time rises along one stretch of sides and falls along the rest. So once it is known
 * to do both, all between two sides that are alike, away from one that differs, is like them. */
static void
follow_hole(FullboardSieve *sieve, int side)
{
  const FullboardHoles *holes = sieve->holes;
  int hole = holes->sides[side].hole;
  Slopes *slopes = &sieve->slopes[hole];
  int n_sides = holes->firsts[hole + 1] - holes->firsts[hole];
  gboolean rises = must_be(sieve, side, WAYS_RISING);
  unsigned alike = rises ? WAYS_RISING : WAYS_FALLING;
  unsigned unlike = ANY_WAY ^ alike;

  if (slopes->count[rises]++ == 0)
    slopes->anchor[rises] = side;
  if (sieve->stays_near && n_sides > LONG_HOLE)
    return;
  if (slopes->count[!rises] == 0) {
    int n_open = n_sides - slopes->count[rises];
    sieve->failed |= n_open == 0;
    for (int other = holes->firsts[hole]; n_open == 1 && other < holes->firsts[hole + 1]; other++)
      if (!must_be(sieve, other, alike))
        keep_side(sieve, other, unlike);
  } else if (slopes->count[rises] == 1) {
    int last = find_side(sieve, side, -1, unlike);
    sieve->unpaid += n_sides / SIDES_PER_EFFORT;
    for (int other = find_side(sieve, side, 1, unlike); other != last;
         other = fullboard_holes_next(holes, other, 1))
      keep_side(sieve, other, unlike);
  } else {
    /* Of three places on a ring, two comparisons in three go the way that they come round. */
    int goal = slopes->anchor[rises];
    int barrier = slopes->anchor[!rises];
    int way = (side < goal) + (goal < barrier) + (barrier < side) == 2 ? 1 : -1;
    for (int other = fullboard_holes_next(holes, side, way);
         !must_be(sieve, other, alike) && !sieve->failed;
         other = fullboard_holes_next(holes, other, way))
      keep_side(sieve, other, alike);
  }
}

/* What lies on the right of an edge. */
static inline void
follow_edge(FullboardSieve *sieve, int square, int direction, gboolean orders)
{
  int side = sieve->holes->side_of[edge_from(square, direction)];
  const int *step = sieve->grid->step;

  if (side == NO_SIDE)
    follow_block(sieve, square + MIN(step[direction], 0) + MIN(step[turned_right(direction)], 0));
  else if (orders)
    follow_hole(sieve, side);
}

static inline int
changed_square(guint32 change)
{
  return (int)(change >> CHANGE_SQUARE_SHIFT);
}

static inline int
changed_field(guint32 change)
{
  return (int)(change >> CHANGE_FIELD_SHIFT & CHANGE_FIELD_MASK);
}

/* The other end of the edge, or the square itself for a change of roles. */
static inline int
changed_neighbour(const FullboardSieve *sieve, guint32 change)
{
  int field = changed_field(change);
  return changed_square(change) + (field != FIELD_ROLES ? sieve->grid->step[field] : 0);
}

/* Follows at most so many changes. */
static gboolean
follow_some(FullboardSieve *sieve, int most)
{
  int first = sieve->n_followed;

  while (sieve->n_followed < MIN(sieve->n_changes, first + most) && !sieve->failed) {
    guint32 change = sieve->changes[sieve->n_followed++];
    int square = changed_square(change);
    int field = changed_field(change);

    follow_square(sieve, square);
    if (field == FIELD_ROLES)
      continue;
    int neighbour = square + sieve->grid->step[field];
    follow_square(sieve, neighbour);
    follow_edge(sieve, square, field, change & CHANGE_ORDERS);
    follow_edge(sieve, neighbour, field ^ 1, change & CHANGE_ORDERS);
  }
  return fullboard_sieve_spend(sieve, sieve->n_followed - first) && !sieve->failed;
}

gboolean
fullboard_sieve_follow(FullboardSieve *sieve)
{
  while (follow_some(sieve, EFFORT_PER_CHECK))
    if (sieve->n_followed == sieve->n_changes)
      return TRUE;
  return FALSE;
}

static inline void
forget_slope(FullboardSieve *sieve, int square, int direction)
{
  int side = sieve->holes->side_of[edge_from(square, direction)];

  if (side != NO_SIDE)
    sieve->slopes[sieve->holes->sides[side].hole].count[must_be(sieve, side, WAYS_RISING)]--;
}

void
fullboard_sieve_go_back(FullboardSieve *sieve, int n_changes)
{
  gw_invariant(n_changes <= sieve->n_followed);
  while (sieve->n_changes > n_changes) {
    guint32 change = sieve->changes[--sieve->n_changes];
    int square = changed_square(change);
    int field = changed_field(change);
    unsigned lost = change & ANY_WAY;

    if (field != FIELD_ROLES) {
      int neighbour = square + sieve->grid->step[field];
      if (change & CHANGE_ORDERS && sieve->n_changes < sieve->n_followed) {
        forget_slope(sieve, square, field);
        forget_slope(sieve, neighbour, field ^ 1);
      }
      sieve->squares[neighbour] |= in_field(reversed(lost), field ^ 1);
    }
    sieve->squares[square] |= in_field(lost, field);
  }
  sieve->n_followed = n_changes;
  sieve->failed = FALSE;
}

/* A step that a probe has implied would itself imply no more, so it is not probed. */
static void
note_implied(FullboardSieve *sieve, int first_change)
{
  for (int i = first_change; i < sieve->n_changes; i++) {
    int square = changed_square(sieve->changes[i]);
    int field = changed_field(sieve->changes[i]);
    unsigned ways = field != FIELD_ROLES ? field_of(sieve->squares[square], field) : 0;

    if (ways == WAY_OUT)
      sieve->squares[square] |= in_field(1 << field, FIELD_IMPLIED);
    else if (ways == WAY_IN)
      sieve->squares[square + sieve->grid->step[field]] |=
          in_field(1 << (field ^ 1), FIELD_IMPLIED);
  }
}

static gboolean
step_fails(FullboardSieve *sieve, int square, int direction)
{
  Choices choices = sieve->squares[square];
  unsigned ways = field_of(choices, direction);
  int before = sieve->n_changes;

  if (!(ways & WAY_OUT) || ways == WAY_OUT || field_of(choices, FIELD_IMPLIED) & 1 << direction)
    return FALSE;
  gboolean stayed_near = sieve->stays_near;
  sieve->stays_near = TRUE;
  keep_field(sieve, square, direction, WAY_OUT);
  gboolean fails = !follow_some(sieve, CHANGES_PER_PROBE);
  if (!fails)
    note_implied(sieve, before);
  fullboard_sieve_go_back(sieve, before);
  sieve->stays_near = stayed_near;
  return fails;
}

/* Follows the changes, and readies the squares of those from `first` on for new probes. */
static gboolean
follow_afresh(FullboardSieve *sieve, int first)
{
  if (!fullboard_sieve_follow(sieve))
    return FALSE;
  for (int i = first; i < sieve->n_changes; i++) {
    sieve->squares[changed_square(sieve->changes[i])] &= SQUARE_CHOICES;
    sieve->squares[changed_neighbour(sieve, sieve->changes[i])] &= SQUARE_CHOICES;
  }
  return TRUE;
}

/* Where an end may be, hardly any step would fail. */
static inline gboolean
probe_square(FullboardSieve *sieve, int square)
{
  Choices choices = sieve->squares[square];

  if (roles_of(choices) != ROLE_PASSAGE)
    return TRUE;
  for (Choices open = open_steps(choices); open != 0; open &= open - 1) {
    int before = sieve->n_changes;
    if (!step_fails(sieve, square, first_field(open)))
      continue;
    keep_field(sieve, square, first_field(open), ~WAY_OUT);
    if (!follow_afresh(sieve, before))
      return FALSE;
  }
  return TRUE;
}

gboolean
fullboard_sieve_probe(FullboardSieve *sieve)
{
  int next = sieve->n_followed;

  if (!follow_afresh(sieve, next))
    return FALSE;
  /* Where a failure's effects came to rest, another is most likely, so those changes go first. */
  for (int end = sieve->n_changes, fresh = end; next < end || fresh < sieve->n_changes;) {
    guint32 change = sieve->changes[fresh < sieve->n_changes ? fresh++ : next++];
    if (!probe_square(sieve, changed_square(change)) ||
        !probe_square(sieve, changed_neighbour(sieve, change)))
      return FALSE;
  }
  return TRUE;
}
