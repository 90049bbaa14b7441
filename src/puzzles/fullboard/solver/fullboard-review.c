#include "fullboard-review.h"

/* A cover, and for each square how many were covered before it. */
typedef struct {
  FullboardCover cover;
  int *times;
} Timeline;

/* The slides of a timeline from stop `first` to stop `last`. */
typedef struct {
  const Timeline *timeline;
  int first;
  int last;
} Stretch;

gsize
fullboard_review_size(const FullboardGrid *grid)
{
  return grid->n_squares * sizeof(int) * 10;
}

static GArray *
new_clause(GPtrArray *clauses)
{
  GArray *clause = g_array_new(FALSE, FALSE, sizeof(Literal));

  g_ptr_array_add(clauses, clause);
  return clause;
}

/* Adds to what the clause forbids to hold all together. */
static void
given(GArray *clause, Literal literal)
{
  Literal denial = negated(literal);
  g_array_append_val(clause, denial);
}

/* The direction in which the ball leaves a square, or -1. */
static int
read_exit(const SquareLiterals *square, const FullboardLearner *learner)
{
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
    if (fullboard_learner_holds(learner, square->leaves[direction]))
      return direction;
  return -1;
}

static void
read_path(const FullboardEncoding *encoding, const FullboardLearner *learner, Timeline *path)
{
  int square = NO_SQUARE;
  int heading = -1;
  int time = 0;

  while (!fullboard_learner_holds(learner, encoding->squares[square].starts))
    square++;
  path->cover.slides = 0;
  for (;;) {
    int direction = read_exit(&encoding->squares[square], learner);
    path->times[square] = time++;
    path->cover.stops[path->cover.slides] = square;
    if (direction < 0)
      break;
    path->cover.slides += direction != heading;
    heading = direction;
    square += encoding->grid->step[direction];
  }
  /* Squares left over would form a ring. Round it time would rise all the way, which the rules for
   * holes allow only with one end on each side; but the path between the ends cannot cross it. */
  g_assert(time == encoding->grid->n_free);
}

/* Forbids the shortest circle of "before" through an edge that lies on one. */
static void
forbid_circle(const FullboardEncoding *encoding, const FullboardLearner *learner, int square,
              GwDirection direction, GArray *clause)
{
  const FullboardGrid *grid = encoding->grid;
  g_autofree guint8 *entered = g_malloc0(grid->n_squares); /* the direction, as a bit */
  g_autofree int *queue = g_new(int, grid->n_free);
  int length = 0;

  queue[length++] = square + grid->step[direction];
  entered[queue[0]] = 1 << direction;
  for (int i = 0; i < length && entered[square] == 0; i++) {
    for (int onward = 0; onward < GW_N_DIRECTIONS; onward++) {
      int next = queue[i] + grid->step[onward];
      if (entered[next] == 0 &&
          fullboard_learner_holds(learner, encoding->squares[queue[i]].before[onward])) {
        entered[next] = 1 << onward;
        queue[length++] = next;
      }
    }
  }

  int at = square;
  do {
    int entry = first_direction(entered[at]);
    at -= grid->step[entry];
    given(clause, encoding->squares[at].before[entry]);
  } while (at != square);
}

/* Whether the order of neighbours is that of the path. If not, an edge that points back in time
 * closes a circle with the path, and no true order has one. */
static gboolean
check_order(const FullboardEncoding *encoding, const FullboardLearner *learner,
            const Timeline *path, GPtrArray *clauses)
{
  const FullboardGrid *grid = encoding->grid;

  for (int square = 0; square < grid->n_squares; square++) {
    for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
      if (fullboard_learner_holds(learner, encoding->squares[square].before[direction]) &&
          path->times[square + grid->step[direction]] < path->times[square]) {
        forbid_circle(encoding, learner, square, direction, new_clause(clauses));
        return FALSE;
      }
    }
  }
  return TRUE;
}

static void
fill_times(const FullboardGrid *grid, Timeline *timeline)
{
  const FullboardCover *cover = &timeline->cover;
  int square = cover->stops[0];
  int time = 0;

  timeline->times[square] = time++;
  for (int slide = 0; slide < cover->slides; slide++) {
    int step = grid->step[fullboard_cover_direction(cover, grid, slide)];
    while (square != cover->stops[slide + 1])
      timeline->times[square += step] = time++;
  }
}

static int
time_of_stop(const Timeline *timeline, int stop)
{
  return timeline->times[timeline->cover.stops[stop]];
}

static FullboardCover
as_cover(Stretch stretch)
{
  return (FullboardCover){stretch.last - stretch.first,
                          stretch.timeline->cover.stops + stretch.first};
}

/* The ball makes the slides of the stretch, at rest when it begins, and starting or ending the
 * cover if the stretch does. */
static void
given_slides(const FullboardEncoding *encoding, Stretch stretch, GArray *clause)
{
  const FullboardGrid *grid = encoding->grid;
  const FullboardCover *cover = &stretch.timeline->cover;
  int square = cover->stops[stretch.first];

  if (stretch.first == 0) {
    given(clause, encoding->squares[square].starts);
  } else {
    GwDirection arrival = fullboard_cover_direction(cover, grid, stretch.first - 1);
    given(clause, encoding->squares[square - grid->step[arrival]].leaves[arrival]);
  }
  for (int slide = stretch.first; slide < stretch.last; slide++) {
    GwDirection direction = fullboard_cover_direction(cover, grid, slide);
    for (; square != cover->stops[slide + 1]; square += grid->step[direction])
      given(clause, encoding->squares[square].leaves[direction]);
  }
  if (stretch.last == cover->slides)
    given(clause, encoding->squares[square].ends);
}

/* Each free square from outside the stretch that stops one of its slides is covered already. */
static void
given_stoppers(const FullboardEncoding *encoding, Stretch stretch, GArray *clause)
{
  const FullboardGrid *grid = encoding->grid;
  const Timeline *timeline = stretch.timeline;

  for (int slide = stretch.first; slide < stretch.last; slide++) {
    GwDirection direction = fullboard_cover_direction(&timeline->cover, grid, slide);
    int stopper = timeline->cover.stops[slide + 1] + grid->step[direction];
    if (grid->free[stopper] && timeline->times[stopper] < time_of_stop(timeline, stretch.first))
      given(clause, encoding->squares[stopper].before[direction ^ 1]);
  }
}

/* Two stretches cover the same squares and leave the ball at the same place. In any cover that has
 * the worse one, and has the stoppers of both in place, the better one can be put instead, which
 * gives a cover that comes earlier. So the first cover is not like that. */
static void
forbid_worse(const FullboardEncoding *encoding, Stretch a, Stretch b, GPtrArray *clauses)
{
  FullboardCover slides_a = as_cover(a);
  FullboardCover slides_b = as_cover(b);
  gboolean a_is_better = fullboard_cover_precedes(&slides_a, &slides_b);
  Stretch worse = a_is_better ? b : a;

  if (!a_is_better && !fullboard_cover_precedes(&slides_b, &slides_a))
    return;
  /* A long clause against one whole cover would say nothing new. */
  if (slides_a.slides == a.timeline->cover.slides)
    return;

  GArray *clause = new_clause(clauses);
  given_slides(encoding, worse, clause);
  given_stoppers(encoding, a, clause);
  given_stoppers(encoding, b, clause);
}

/* Cuts two covers at each moment when they are in the same position, and settles each part on its
 * own. Many independent choices then cost their sum, not their product. */
static void
compare(const FullboardEncoding *encoding, const Timeline *a, const Timeline *b, GPtrArray *clauses)
{
  const FullboardGrid *grid = encoding->grid;
  Stretch in_a = {a, 0, 0};
  Stretch in_b = {b, 0, 0};
  int square = a->cover.stops[0];
  int latest_in_b = b->times[square]; /* of the squares that `a` has covered */

  while (in_a.last < a->cover.slides) {
    int step = grid->step[fullboard_cover_direction(&a->cover, grid, in_a.last++)];
    while (square != a->cover.stops[in_a.last]) {
      square += step;
      latest_in_b = MAX(latest_in_b, b->times[square]);
    }

    int time = a->times[square];
    while (time_of_stop(b, in_b.last) < time)
      in_b.last++;
    if (in_a.last == a->cover.slides ||
        (latest_in_b == time && b->cover.stops[in_b.last] == square)) {
      forbid_worse(encoding, in_a, in_b, clauses);
      in_a.first = in_a.last;
      in_b.first = in_b.last;
    }
  }
}

GPtrArray *
fullboard_review(const FullboardEncoding *encoding, const FullboardLearner *learner,
                 FullboardCover *best)
{
  const FullboardGrid *grid = encoding->grid;
  GPtrArray *clauses = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_autofree int *stops = g_new(int, grid->n_free);
  g_autofree int *times = g_new0(int, grid->n_squares);
  Timeline found = {{.stops = stops}, times};

  read_path(encoding, learner, &found);
  if (!check_order(encoding, learner, &found, clauses))
    return clauses;

  if (best->slides != NO_COVER) {
    g_autofree int *best_times = g_new0(int, grid->n_squares);
    Timeline rival = {*best, best_times};
    fill_times(grid, &rival);
    compare(encoding, &found, &rival, clauses);
  }
  fullboard_cover_offer(best, &found.cover);
  return clauses;
}
