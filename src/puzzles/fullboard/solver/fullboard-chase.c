#include "fullboard-chase.h"

#include "fullboard-route.h"

/* The zones, in the order of the roles' bits. */
enum {
  START,
  END,
};

typedef struct {
  FullboardChase *chase;
  FullboardCover *best;
  FullboardSieve sieve;
  FullboardKnots knots;
  FullboardRoute *route;
} Chaser;

/* What is left to do, once the sieve has been told of the zones. */
typedef struct {
  Zones zones;
  int *squares; /* those that are open and tied to a possible end */
  int count;
  int turns;                     /* the least on all other squares */
  const FullboardSurvey *survey; /* or NULL if it has no more to tell */
} Case;

gsize
fullboard_chase_size(const FullboardGrid *grid)
{
  return fullboard_sieve_size(grid) + fullboard_knots_size(grid) + fullboard_route_size(grid) +
         grid->n_free * (2 * sizeof(int));
}

static int
area_of(GwRect zone)
{
  return zone.rows * zone.cols;
}

static int
corner_of(const FullboardGrid *grid, GwRect zone)
{
  return zone.row * grid->stride + zone.col;
}

static GwPoint
point_of(const FullboardGrid *grid, int square)
{
  return (GwPoint){square / grid->stride, square % grid->stride};
}

/* The smallest zone that holds each square that may have the role, or the one that must. */
static GwRect
tighten(const FullboardSieve *sieve, const Case *left, int end)
{
  GwPoint low = {G_MAXINT, G_MAXINT};
  GwPoint high = {0, 0};

  if (area_of(left->zones.of[end]) == 1)
    return left->zones.of[end];
  for (int i = 0; i < left->count; i++) {
    unsigned roles = roles_of(sieve->squares[left->squares[i]]);
    if (!(roles & 1 << end))
      continue;
    GwPoint point = point_of(sieve->grid, left->squares[i]);
    if (!is_open_choice(roles))
      return gw_rect_spanning(point, point);
    low = (GwPoint){MIN(low.row, point.row), MIN(low.col, point.col)};
    high = (GwPoint){MAX(high.row, point.row), MAX(high.col, point.col)};
  }
  return high.row > 0 ? gw_rect_spanning(low, high) : (GwRect){0};
}

static void
confine(FullboardSieve *sieve, const Case *left, int end, GwRect zone)
{
  for (int i = 0; i < left->count; i++)
    if (roles_of(sieve->squares[left->squares[i]]) & 1 << end &&
        !gw_rect_contains(zone, point_of(sieve->grid, left->squares[i])))
      fullboard_sieve_keep(sieve, left->squares[i], only(~(1u << end), FIELD_ROLES));
  if (area_of(zone) == 1)
    fullboard_sieve_keep(sieve, corner_of(sieve->grid, zone), only(1 << end, FIELD_ROLES));
}

static void go_on(Chaser *chaser, Case left);

static void
try_zones(Chaser *chaser, Case left, const Zones *zones)
{
  FullboardSieve *sieve = &chaser->sieve;
  int n_changes = sieve->n_changes;

  if (sieve->stopped ||
      (left.survey != NULL && !fullboard_survey_apply(left.survey, sieve, &left.zones, zones)))
    return;
  for (int end = START; end <= END; end++)
    if (area_of(zones->of[end]) < area_of(left.zones.of[end]))
      confine(sieve, &left, end, zones->of[end]);
  left.zones = *zones;
  go_on(chaser, left);
  fullboard_sieve_go_back(sieve, n_changes);
}

static void
halve(Chaser *chaser, Case left, Zones zones)
{
  GwRect *half = &zones.of[area_of(zones.of[END]) > area_of(zones.of[START])];
  gboolean is_tall = half->rows >= half->cols;
  int *length = is_tall ? &half->rows : &half->cols;
  int whole = *length;

  *length = whole / 2;
  try_zones(chaser, left, &zones);
  *(is_tall ? &half->row : &half->col) += *length;
  *length = whole - *length;
  try_zones(chaser, left, &zones);
}

/* How many more a cover may have and still be wanted. */
static int
turns_to_spare(const Chaser *chaser, const Case *left)
{
  return (chaser->chase->visit != NULL ? NO_COVER : chaser->best->slides) - 1 - left->turns;
}

/* Both ends are chosen. Only a cover that could come first is worth playing through. */
static void
conclude(Chaser *chaser, const Case *left)
{
  FullboardCover *best = chaser->best;
  int start = corner_of(chaser->chase->search->grid, left->zones.of[START]);
  int least = left->turns + 1;

  if (chaser->chase->visit != NULL)
    fullboard_route_find_all(chaser->route, start, chaser->chase->visit, chaser->chase->data);
  else if (least < best->slides || (least == best->slides && start <= best->stops[0]))
    fullboard_route_find_first(chaser->route, start, least, best);
}

/* The knots that no possible end is tied to are the same whichever half is taken. While the zones
 * are most of what is open, looking for them would cost more than carrying them along. */
static gboolean
set_knots_aside(Chaser *chaser, Case *left, const Zones *tight)
{
  int area = area_of(tight->of[START]) + area_of(tight->of[END]);

  if (area > 2 && left->count < area)
    return TRUE;
  int n_tied = fullboard_knots_sort_out_ends(&chaser->knots, left->squares, left->count);
  int turns = fullboard_knots_least_turns(&chaser->knots, left->squares + n_tied,
                                          left->count - n_tied, turns_to_spare(chaser, left));
  if (turns == NO_COVER)
    return FALSE;
  left->count = n_tied;
  left->turns += turns;
  return TRUE;
}

static void
go_on(Chaser *chaser, Case left)
{
  FullboardSieve *sieve = &chaser->sieve;

  if (!fullboard_sieve_probe(sieve))
    return;
  Zones tight = {{tighten(sieve, &left, START), tighten(sieve, &left, END)}};
  left.count = fullboard_drop_settled(sieve, left.squares, left.count, &left.turns);

  if (area_of(tight.of[START]) == 0 || area_of(tight.of[END]) == 0 ||
      turns_to_spare(chaser, &left) < 0)
    return;
  for (int end = START; end <= END; end++) {
    if (area_of(tight.of[end]) == 1 && area_of(left.zones.of[end]) > 1) {
      try_zones(chaser, left, &tight);
      return;
    }
  }
  if (!fullboard_knots_let_ball_out(&chaser->knots, left.squares, left.count) ||
      !set_knots_aside(chaser, &left, &tight))
    return;
  if (area_of(tight.of[START]) + area_of(tight.of[END]) > 2)
    halve(chaser, left, tight);
  else
    conclude(chaser, &left);
}

/* With the start on one colour, each square can be only one of the ends, which says far more. */
static void
try_colour(Chaser *chaser, Case left, int colour)
{
  const FullboardSearch *search = chaser->chase->search;
  const FullboardGrid *grid = search->grid;
  FullboardSieve *sieve = &chaser->sieve;
  int n_changes = sieve->n_changes;
  unsigned roles[N_COLOURS] = {ROLE_PASSAGE, ROLE_PASSAGE};
  int i = 0;

  while (i < search->n_starts && grid->colour[search->starts[i]] != colour)
    i++;
  if (i == search->n_starts)
    return;
  roles[colour] |= ROLE_START;
  roles[fullboard_grid_end_colour(grid, search->starts[i])] |= ROLE_END;
  for (i = 0; i < left.count; i++)
    if (roles_of(sieve->squares[left.squares[i]]) != ROLE_PASSAGE)
      fullboard_sieve_keep(sieve, left.squares[i],
                           only(roles[grid->colour[left.squares[i]]], FIELD_ROLES));
  go_on(chaser, left);
  fullboard_sieve_go_back(sieve, n_changes);
}

/* Tells the sieve of the open starts, and that the ends are in the zones. Lists the free squares.
 */
static void
set_out(Chaser *chaser, const Zones *zones, Case *left)
{
  const FullboardSearch *search = chaser->chase->search;
  const FullboardGrid *grid = search->grid;
  int n_passed = 0;

  for (int row = 0, square = 0; square < grid->n_squares; row++) {
    for (int col = 0; col < grid->stride; col++, square++) {
      if (!grid->free[square])
        continue;
      gboolean may_start = n_passed < search->n_starts && search->starts[n_passed] == square;
      unsigned roles = ROLE_PASSAGE;

      n_passed += may_start;
      left->squares[left->count++] = square;
      if (gw_rect_contains(zones->of[0], (GwPoint){row, col}) ||
          gw_rect_contains(zones->of[1], (GwPoint){row, col}))
        roles |= ROLE_END | may_start * ROLE_START;
      fullboard_sieve_keep(&chaser->sieve, square, only(roles, FIELD_ROLES));
    }
  }
}

/* Two windows that each hold an end leave none for the rest of the board. */
static void
begin(Chaser *chaser)
{
  const FullboardGrid *grid = chaser->sieve.grid;
  const FullboardSurvey *survey = chaser->chase->survey;
  g_autofree int *squares = g_new(int, grid->n_free);
  Case left = {{{fullboard_grid_rect(grid), fullboard_grid_rect(grid)}}, squares};
  Zones windows = left.zones;

  if (survey == NULL || !fullboard_survey_locate(survey, &windows))
    left.survey = survey;
  else if (!fullboard_survey_apply(survey, &chaser->sieve, &left.zones, &windows))
    return;
  set_out(chaser, &windows, &left);
  if (!fullboard_sieve_probe(&chaser->sieve))
    return;
  for (int colour; (colour = chaser->chase->next_colour++) < N_COLOURS;)
    try_colour(chaser, left, colour);
}

void
fullboard_chase_work(FullboardCover *best, gpointer data)
{
  FullboardChase *chase = data;
  Chaser chaser = {chase, best};

  fullboard_sieve_init(&chaser.sieve, chase->search->grid, chase->holes, chase->search->budget);
  chaser.sieve.effort_left = chase->effort;
  fullboard_knots_init(&chaser.knots, &chaser.sieve);
  chaser.route = fullboard_route_new(&chaser.knots);

  begin(&chaser);
  if (chaser.sieve.stopped)
    chase->stopped = TRUE;

  fullboard_route_free(chaser.route);
  fullboard_knots_clear(&chaser.knots);
  fullboard_sieve_clear(&chaser.sieve);
}
