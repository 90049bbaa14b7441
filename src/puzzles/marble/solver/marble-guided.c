/* A*: pairs are visited in order of the least length that a solution through them could have. That
 * length never falls along a line, so a pair is first visited by a shortest way, and the first
 * solution is a shortest one. */
#include "marble-guided.h"

#include "marble-perimeter.h"

enum {
  FIRST_WAITING = 16,
  PREFETCH_AHEAD = 8,
};

/* The pairs that wait for a visit and promise one length. A pair may wait in several. */
typedef struct {
  MarbleVisit *waiting;
  guint length;
  guint capacity;
} Bucket;

typedef struct {
  const MarbleBoard *board;
  const MarblePerimeter *perimeter;
  MarbleVisits *visits;
  GArray *buckets; /* by length promised */
  guint promise;   /* the bucket being emptied */
  guint n_taken;   /* from that bucket */
} Search;

static Bucket *
bucket_at(const Search *search, guint promise)
{
  return &g_array_index(search->buckets, Bucket, promise);
}

static void
free_bucket(Search *search, guint promise)
{
  Bucket *bucket = bucket_at(search, promise);

  g_free(bucket->waiting);
  gw_budget_release(search->board->budget, bucket->capacity * sizeof(MarbleVisit));
  *bucket = (Bucket){0};
}

static void
search_clear(Search *search)
{
  for (guint promise = search->promise; promise < search->buckets->len; promise++)
    free_bucket(search, promise);
  g_array_unref(search->buckets);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

static gboolean
add_waiting(Search *search, MarbleVisit visit, guint promise)
{
  g_assert(promise >= search->promise);
  if (promise >= search->buckets->len)
    g_array_set_size(search->buckets, promise + 1);

  Bucket *bucket = bucket_at(search, promise);
  if (bucket->length == bucket->capacity) {
    guint n_added = MAX(bucket->capacity, FIRST_WAITING);
    if (!gw_budget_reserve(search->board->budget, n_added * sizeof(MarbleVisit)))
      return FALSE;
    bucket->capacity += n_added;
    bucket->waiting = g_renew(MarbleVisit, bucket->waiting, bucket->capacity);
  }
  bucket->waiting[bucket->length++] = visit;
  return TRUE;
}

/* Appends the most promising new pair to the visits. FALSE if none is left. */
static gboolean
visit_next(Search *search)
{
  for (; search->promise < search->buckets->len; search->promise++, search->n_taken = 0) {
    const Bucket *bucket = bucket_at(search, search->promise);
    while (search->n_taken < bucket->length) {
      MarbleVisit visit = bucket->waiting[search->n_taken++];
      if (search->n_taken + PREFETCH_AHEAD < bucket->length)
        marble_visits_prefetch(search->visits,
                               bucket->waiting[search->n_taken + PREFETCH_AHEAD].pair);
      if (marble_visits_add(search->visits, visit.pair, visit.parent, visit.direction))
        return TRUE;
    }
    free_bucket(search, search->promise);
  }
  return FALSE;
}

static GwSolution
run(Search *search)
{
  const MarbleBoard *board = search->board;
  MarbleVisits *visits = search->visits;

  for (guint head = 0; marble_visits_may_expand(visits, head); head++) {
    MarblePair pair = visits->list[head].pair;
    guint tilts_after = search->promise - marble_perimeter_least(search->perimeter, pair) + 1;
    int end = 0;

    for (int tilt = marble_visits_tilts(visits, head, &end); tilt < end; tilt++) {
      MarblePair next = marble_board_tilt(board, pair, tilt);
      if (next.blue == board->hole)
        continue;
      if (next.red == board->hole)
        return gw_solution_solved(GW_NOWHERE, marble_visits_line(visits, head, tilt));

      guint least = marble_perimeter_least(search->perimeter, next);
      if (least != MARBLE_NEVER &&
          !add_waiting(search, (MarbleVisit){next, head, tilt}, tilts_after + least))
        return gw_solution_gave_up(board->budget, GW_NOWHERE, NULL);
    }
    if (!visit_next(search))
      return gw_solution_unsolvable();
  }
  return gw_solution_gave_up(board->budget, GW_NOWHERE, NULL);
}

GwSolution
marble_search_guided(const MarbleBoard *board, MarblePair first)
{
  g_auto(MarbleBounds) bounds;
  if (!marble_bounds_init(&bounds, board, first))
    return gw_solution_gave_up(board->budget, GW_NOWHERE, NULL);

  /* A small perimeter exposes help that cannot come, and a larger one hardly does more. */
  g_auto(MarblePerimeter) perimeter;
  if (!marble_perimeter_init(&perimeter, &bounds, board->area / 8))
    return gw_solution_gave_up(board->budget, GW_NOWHERE, NULL);

  guint least = marble_perimeter_least(&perimeter, first);
  if (least == MARBLE_NEVER)
    return gw_solution_unsolvable();

  g_auto(MarbleVisits) visits;
  marble_visits_init(&visits, board->budget);
  marble_visits_add(&visits, first, 0, GW_UP);
  g_auto(Search) search = {board, &perimeter, &visits, g_array_new(FALSE, TRUE, sizeof(Bucket)),
                           least};
  return run(&search);
}
