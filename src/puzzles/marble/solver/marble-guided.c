/* A*: pairs of lanes are visited in order of their promise, the least length that a solution
 * through them could have. That never falls along a line, so a pair is first visited by a shortest
 * way, and the first solution is a shortest one.
 *
 * A visit is only its pair. Its tilts so far follow from the promise, and the way back to the
 * opening is found afterwards. */
#include "marble-guided.h"

#include "marble-bounds.h"
#include "marble-history.h"
#include "marble-pair-set.h"

enum {
  BATCHES_PER_CHECK = 32,
  FIRST_DOUBT = 1 << 19, /* visits */
  DOUBT_GROWTH = 8,
  VISITS_PER_DOUBTED_PAIR = 4,
};

typedef struct {
  MarblePair *pairs;
  gsize length;
  gsize capacity;
} PairList;

/* For one promise. */
typedef struct {
  PairList waiting;  /* a pair may wait many times, here and in other buckets */
  gsize first_visit; /* once the bucket's turn has come */
} Bucket;

typedef struct {
  const MarbleLanes *lanes;
  const MarbleBounds *bounds;
  GwBudget *budget;
  MarblePairSet *visited;
  PairList visits; /* in order */
  Bucket *buckets;
  guint n_buckets;
  guint promise;    /* the bucket being emptied */
  gsize next_doubt; /* a number of visits */
} Search;

static gboolean
grow_list(PairList *list, gsize n_more, GwBudget *budget)
{
  gsize n_added = list->capacity / 2 + n_more;

  if (!gw_budget_reserve(budget, n_added * sizeof(MarblePair)))
    return FALSE;
  list->capacity += n_added;
  list->pairs = g_renew(MarblePair, list->pairs, list->capacity);
  return TRUE;
}

static inline gboolean
make_room(PairList *list, gsize n_more, GwBudget *budget)
{
  return G_LIKELY(list->length + n_more <= list->capacity) || grow_list(list, n_more, budget);
}

static void
clear_list(PairList *list, GwBudget *budget)
{
  g_free(list->pairs);
  gw_budget_release(budget, list->capacity * sizeof(MarblePair));
  *list = (PairList){0};
}

static void
search_clear(Search *search)
{
  for (guint promise = search->promise; promise < search->n_buckets; promise++)
    clear_list(&search->buckets[promise].waiting, search->budget);
  g_free(search->buckets);
  gw_budget_release(search->budget, search->n_buckets * sizeof(Bucket));
  clear_list(&search->visits, search->budget);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

static gboolean
add_buckets(Search *search, guint n_buckets)
{
  if (!gw_budget_reserve(search->budget, (n_buckets - search->n_buckets) * sizeof(Bucket)))
    return FALSE;
  search->buckets = g_renew(Bucket, search->buckets, n_buckets);
  while (search->n_buckets < n_buckets)
    search->buckets[search->n_buckets++] = (Bucket){0};
  return TRUE;
}

/* Lets a pair that has been reached in so many tilts wait for a visit. */
static inline gboolean
add_waiting(Search *search, MarblePair pair, guint tilts)
{
  guint least = marble_bounds_least(search->bounds, pair);
  guint promise = tilts + least;
  if (least == MARBLE_NEVER)
    return TRUE;

  g_assert(promise >= search->promise);
  if (promise >= search->n_buckets && !add_buckets(search, promise + promise / 2 + 1))
    return FALSE;
  PairList *waiting = &search->buckets[promise].waiting;
  if (!make_room(waiting, 1, search->budget))
    return FALSE;
  waiting->pairs[waiting->length++] = pair;
  return TRUE;
}

/* Follows the moves from the visits that begin at `head`, which are one batch. It goes in stages,
 * each of which sends for what the next will read. */
static gboolean
expand_batch(Search *search, gsize head)
{
  const MarblePair *pairs = search->visits.pairs + head;
  int n_pairs = (int)(search->visits.length - head);
  MarbleMove moves[MARBLE_BATCH * MARBLE_MAX_MOVES];
  guint tilts[MARBLE_BATCH * MARBLE_MAX_MOVES];
  int n_moves = 0;

  for (int i = 0; i < n_pairs; i++) {
    gw_invariant(marble_bounds_least(search->bounds, pairs[i]) <= search->promise);
    guint before = search->promise - marble_bounds_least(search->bounds, pairs[i]);
    for (int end = n_moves + marble_lanes_moves(search->lanes, pairs[i], moves + n_moves);
         n_moves < end; n_moves++) {
      tilts[n_moves] = before + moves[n_moves].tilts;
      __builtin_prefetch(search->bounds->tilts[moves[n_moves].to.red]);
      __builtin_prefetch(search->bounds->tilts[moves[n_moves].to.blue]);
    }
  }
  for (int i = 0; i < n_moves; i++)
    if (!add_waiting(search, moves[i].to, tilts[i]))
      return FALSE;
  return TRUE;
}

/* Writes the move, if any, that leads to `*to` in `*tilts`, and steps back to before it. */
static void
take_back(const MarbleMove *moves, int n_moves, MarblePair from, guint tilts_before, MarblePair *to,
          guint *tilts, char *line)
{
  for (const MarbleMove *move = moves; move < moves + n_moves; move++) {
    if (marble_pair_equal(move->to, *to) && tilts_before + move->tilts == *tilts) {
      for (int i = 0; i < move->tilts; i++)
        line[tilts_before + i] = gw_direction_letter(move->directions[i]);
      *to = from;
      *tilts = tilts_before;
      return;
    }
  }
}

/* Each visit comes after one that leads to it, so one pass backwards finds the whole line. */
static GwSolution
trace_line(const Search *search, gsize last)
{
  const MarbleReach *reach = search->bounds->reach;
  MarblePair to = search->visits.pairs[last];
  guint promise = search->promise;
  guint tilts = promise - 1;
  g_autofree char *line = g_malloc0(promise + 1);

  g_assert(search->lanes->ends[to.red][0].drops || search->lanes->ends[to.red][1].drops);
  line[tilts] =
      gw_direction_letter(marble_lane_direction(to.red, search->lanes->ends[to.red][1].drops));
  for (gsize i = last; i-- > 0;) {
    if (i % ((gsize)MARBLE_BATCH * BATCHES_PER_CHECK) == 0 && !gw_budget_spend(search->budget, 0))
      return gw_solution_gave_up(search->budget, GW_NOWHERE, NULL);
    while (i < search->buckets[promise].first_visit)
      promise--;

    MarblePair from = search->visits.pairs[i];
    guint tilts_before = promise - marble_bounds_least(search->bounds, from);
    MarbleMove moves[MARBLE_MAX_MOVES];
    if (tilts_before < tilts && tilts_before + G_N_ELEMENTS(moves->directions) >= tilts)
      take_back(moves, marble_lanes_moves(search->lanes, from, moves), from, tilts_before, &to,
                &tilts, line);
  }
  take_back(reach->openings, reach->n_openings, to, 0, &to, &tilts, line);
  g_assert(tilts == 0);
  return gw_solution_solved(GW_NOWHERE, g_steal_pointer(&line));
}

/* Appends the new pairs among the next few of the bucket to the visits. */
static gboolean
visit_batch(Search *search, gsize *n_taken)
{
  const PairList *waiting = &search->buckets[search->promise].waiting;
  PairList *visits = &search->visits;
  int n_pairs = (int)MIN(waiting->length - *n_taken, MARBLE_BATCH);

  if (!make_room(visits, n_pairs, search->budget))
    return FALSE;
  g_assert(visits->pairs != NULL);
  int n_added = marble_pair_set_add(search->visited, waiting->pairs + *n_taken, n_pairs,
                                    visits->pairs + visits->length);
  if (n_added < 0)
    return FALSE;
  *n_taken += n_pairs;
  visits->length += n_added;
  return TRUE;
}

/* The bounds may promise a solution where there is none, and then every pair has to be visited.
 * The hole is usually in a pocket if so, and a search backwards from it is short. One is tried now
 * and then, with a share of the work done so far. */
static gboolean
proves_hopeless(Search *search)
{
  if (search->visits.length < search->next_doubt)
    return FALSE;
  search->next_doubt *= DOUBT_GROWTH;
  return marble_history_rules_out_winning(search->bounds->reach,
                                          search->visits.length / VISITS_PER_DOUBTED_PAIR);
}

/* Finds the first visit from `head` on from which red drops. With a bound of 1 its lane ends at the
 * hole, and no other lane ends there in the same direction. */
static gboolean
find_winner(const Search *search, gsize head, gsize *winner)
{
  for (*winner = head; *winner < search->visits.length; ++*winner) {
    MarblePair pair = search->visits.pairs[*winner];
    __builtin_prefetch(search->lanes->ends[pair.red]);
    __builtin_prefetch(search->lanes->ends[pair.blue]);
    if (marble_bounds_least(search->bounds, pair) == 1)
      return TRUE;
  }
  return FALSE;
}

static GwSolution
run(Search *search)
{
  gsize head = 0;
  gsize n_spent = 0;
  guint n_batches = 0;

  for (; search->promise < search->n_buckets; search->promise++) {
    search->buckets[search->promise].first_visit = head;
    for (gsize n_taken = 0; n_taken < search->buckets[search->promise].waiting.length;) {
      if (n_batches++ % BATCHES_PER_CHECK == 0) {
        if (!gw_budget_spend(search->budget, head - n_spent))
          return gw_solution_gave_up(search->budget, GW_NOWHERE, NULL);
        n_spent = head;
      }
      if (!visit_batch(search, &n_taken))
        return gw_solution_gave_up(search->budget, GW_NOWHERE, NULL);

      gsize winner = 0;
      if (find_winner(search, head, &winner))
        return trace_line(search, winner);
      if (proves_hopeless(search))
        return gw_solution_unsolvable();
      if (!expand_batch(search, head))
        return gw_solution_gave_up(search->budget, GW_NOWHERE, NULL);
      head = search->visits.length;
    }
    clear_list(&search->buckets[search->promise].waiting, search->budget);
  }
  return gw_solution_unsolvable();
}

GwSolution
marble_search_guided(const MarbleBoard *board, MarblePair first)
{
  g_auto(MarbleLanes) lanes;
  if (!marble_lanes_init(&lanes, board))
    return gw_solution_gave_up(board->budget, GW_NOWHERE, NULL);

  g_auto(MarbleReach) reach;
  if (!marble_reach_init(&reach, &lanes, first))
    return gw_solution_gave_up(board->budget, GW_NOWHERE, NULL);

  g_auto(MarbleBounds) bounds;
  if (!marble_bounds_init(&bounds, &reach))
    return gw_solution_gave_up(board->budget, GW_NOWHERE, NULL);

  g_auto(MarblePairSet) visited;
  g_auto(Search) search = {&lanes, &bounds, board->budget, &visited, .next_doubt = FIRST_DOUBT};
  if (!marble_pair_set_init(&visited, &lanes))
    return gw_solution_gave_up(board->budget, GW_NOWHERE, NULL);
  for (int i = 0; i < reach.n_openings; i++)
    if (!add_waiting(&search, reach.openings[i].to, reach.openings[i].tilts))
      return gw_solution_gave_up(board->budget, GW_NOWHERE, NULL);
  return run(&search);
}
