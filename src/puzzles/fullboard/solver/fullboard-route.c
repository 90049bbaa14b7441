#include "fullboard-route.h"

#include "gw-invariant.h"

#include <string.h>

enum {
  STEPS_PER_EFFORT = 4,
  NO_HEADING = -1,
};

/* Where the ball is, and what is left to try from there. */
typedef struct {
  int length;  /* of the path */
  int heading; /* of its last step */
  int slides;
  int slack; /* how many more turns than the least it may still take */
  int n_changes;
  unsigned untried;
} Place;

struct FullboardRoute {
  FullboardKnots *knots;
  FullboardSieve *sieve;
  guint8 *covered;   /* for each square */
  guint8 *n_earlier; /* likewise */
  int *path;
  int *stops;
  int *knot;
  GArray *forks; /* of Place */
  Place place;
  gboolean wanted_slack;
};

gsize
fullboard_route_size(const FullboardGrid *grid)
{
  return grid->n_squares * (2 * sizeof(guint8)) + grid->n_free * (3 * sizeof(int));
}

FullboardRoute *
fullboard_route_new(FullboardKnots *knots)
{
  const FullboardGrid *grid = knots->sieve->grid;
  FullboardRoute *route = g_new(FullboardRoute, 1);

  *route = (FullboardRoute){.knots = knots,
                            .sieve = knots->sieve,
                            .covered = g_malloc0(grid->n_squares),
                            .n_earlier = g_malloc(grid->n_squares),
                            .path = g_new(int, grid->n_free),
                            .stops = g_new(int, grid->n_free),
                            .knot = g_new(int, grid->n_free),
                            .forks = g_array_new(FALSE, FALSE, sizeof(Place))};
  return route;
}

void
fullboard_route_free(FullboardRoute *route)
{
  g_free(route->covered);
  g_free(route->n_earlier);
  g_free(route->path);
  g_free(route->stops);
  g_free(route->knot);
  g_array_unref(route->forks);
  g_free(route);
}

static inline void
arrive(FullboardRoute *route, int square, int heading)
{
  const FullboardGrid *grid = route->sieve->grid;
  Place *place = &route->place;
  Choices choices = route->sieve->squares[square];
  unsigned exits = 0;

  place->slides += heading != place->heading;
  place->heading = heading;
  route->path[place->length++] = route->stops[place->slides] = square;
  route->covered[square] = TRUE;
  for (Choices out = choices / WAY_OUT & EVERY_DIRECTION; out != 0; out &= out - 1)
    exits |= !route->covered[square + grid->step[first_field(out)]] << first_field(out);
  if (heading != NO_HEADING && field_of(choices, heading) != 0 &&
      !route->covered[square + grid->step[heading]])
    exits &= 1 << heading;
  place->untried = exits;
}

static void
return_to(FullboardRoute *route, Place place)
{
  while (route->place.length > place.length)
    route->covered[route->path[--route->place.length]] = FALSE;
  fullboard_sieve_go_back(route->sieve, place.n_changes);
  route->place = place;
  if (place.length > 0)
    route->stops[place.slides] = route->path[place.length - 1];
}

/* Settles an open step. The turns that this forces on its knot come out of the slack. */
static gboolean
choose(FullboardRoute *route, int square, int direction)
{
  int size = fullboard_knots_find(route->knots, square);

  memcpy(route->knot, route->knots->found, size * sizeof(int));
  int before = fullboard_knots_least_turns(route->knots, route->knot, size, ANY_COVER);
  fullboard_sieve_keep(route->sieve, square, only(WAY_OUT, direction));
  if (!fullboard_sieve_follow(route->sieve))
    return FALSE;
  int after = fullboard_knots_least_turns(route->knots, route->knot, size, ANY_COVER);
  if (after == NO_COVER)
    return FALSE;

  gw_invariant(after >= before);
  route->place.n_changes = route->sieve->n_changes;
  route->place.slack -= after - before;
  route->wanted_slack |= route->place.slack < 0;
  return route->place.slack >= 0;
}

/* Towards the earliest square, so that covers are found in their order. */
static inline int
earliest_direction(unsigned directions)
{
  return first_direction(directions == 1 << GW_DOWN ? directions : directions & ~(1u << GW_DOWN));
}

static inline gboolean
step(FullboardRoute *route)
{
  Place *place = &route->place;
  int square = route->path[place->length - 1];
  int direction = earliest_direction(place->untried);

  place->untried ^= 1 << direction;
  if (place->untried != 0)
    g_array_append_val(route->forks, *place);
  if (field_of(route->sieve->squares[square], direction) != WAY_OUT &&
      !choose(route, square, direction))
    return FALSE;
  arrive(route, square + route->sieve->grid->step[direction], direction);
  return TRUE;
}

/* Until the ball has no step left, or else FALSE once one is refused. */
static gboolean
run_on(FullboardRoute *route)
{
  while (route->place.untried != 0)
    if (!step(route) ||
        !fullboard_sieve_spend(route->sieve, route->place.length % STEPS_PER_EFFORT == 0))
      return FALSE;
  return TRUE;
}

/* Of EVERY_DIRECTION, those in which time must run as it does by `way`, WAY_OUT or WAY_IN. */
static inline Choices
bound_to(Choices choices, unsigned way)
{
  Choices ordered = choices | choices / WAY_BEFORE;
  return ordered / way & ~(ordered / reversed(way)) & EVERY_DIRECTION;
}

/* Whether what is known of the order of neighbours runs in a circle, which no cover's can. It takes
 * away squares that have no earlier neighbour left, for as long as there are any. */
static gboolean
has_circle(FullboardRoute *route)
{
  const FullboardSieve *sieve = route->sieve;
  const FullboardGrid *grid = sieve->grid;
  int *taken = route->knot;
  int n_taken = 0;

  for (int square = 0; square < grid->n_squares; square++) {
    route->n_earlier[square] = __builtin_popcount(bound_to(sieve->squares[square], WAY_IN));
    if (grid->free[square] && route->n_earlier[square] == 0)
      taken[n_taken++] = square;
  }
  for (int i = 0; i < n_taken; i++) {
    for (Choices later = bound_to(sieve->squares[taken[i]], WAY_OUT); later; later &= later - 1) {
      int next = taken[i] + grid->step[first_field(later)];
      if (--route->n_earlier[next] == 0)
        taken[n_taken++] = next;
    }
  }
  return !fullboard_sieve_spend(route->sieve, grid->n_free) || n_taken < grid->n_free;
}

/* A ball that is stuck has met a circle. That may be far older than the last fork, and then all the
 * forks since would be tried in vain, in every combination. */
static gboolean
return_to_fork(FullboardRoute *route, gboolean is_stuck)
{
  GArray *forks = route->forks;

  while (forks->len > 0 && !route->sieve->stopped) {
    return_to(route, g_array_index(forks, Place, forks->len - 1));
    g_array_set_size(forks, forks->len - 1);
    if (!is_stuck || !has_circle(route))
      return TRUE;
  }
  return FALSE;
}

/* Returns FALSE if `visit` did. */
static gboolean
play(FullboardRoute *route, int start, int slack, FullboardVisit visit, gpointer data)
{
  FullboardSieve *sieve = route->sieve;
  const Place outset = {.heading = NO_HEADING, .slack = slack, .n_changes = sieve->n_changes};
  gboolean goes_on = TRUE;
  gboolean is_stuck;

  route->place = outset;
  route->wanted_slack = FALSE;
  arrive(route, start, NO_HEADING);
  do {
    gboolean is_at_rest = run_on(route);
    gboolean is_cover = route->place.length == sieve->grid->n_free;

    is_stuck = is_at_rest && !is_cover;
    goes_on = !is_cover || visit(&(FullboardCover){route->place.slides, route->stops}, data);
  } while (goes_on && return_to_fork(route, is_stuck));
  g_array_set_size(route->forks, 0);
  return_to(route, outset);
  return goes_on;
}

static gboolean
offer(const FullboardCover *cover, gpointer best)
{
  fullboard_cover_offer(best, cover);
  return FALSE;
}

/* The knots' least is out of reach only if it needs a circle of order, which is rare. */
void
fullboard_route_find_first(FullboardRoute *route, int start, int least, FullboardCover *best)
{
  for (int slack = 0; least + slack <= best->slides && !route->sieve->stopped; slack++)
    if (!play(route, start, slack, offer, best) || !route->wanted_slack || has_circle(route))
      return;
}

void
fullboard_route_find_all(FullboardRoute *route, int start, FullboardVisit visit, gpointer data)
{
  route->sieve->stopped |= !play(route, start, G_MAXINT, visit, data);
}
