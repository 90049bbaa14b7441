#include "marble-history.h"

#include "marble-visits.h"

/* A past that runs dry has one marble confined to a few lanes, though the other may roam. So the
 * search is given up once both have been in many. These limits affect nothing but speed. */
enum {
  FIRST_MAX_LANES = 128,
  FAILURES_PER_CUT = 4, /* the limit then falls to a half, a third, a quarter... */
  PAIRS_PER_LANE = 8,
};

typedef struct {
  MarbleHistory *history;
  const MarbleReach *reach;
  MarbleVisits *pairs; /* those that lead to the one in question */
  guint n_lanes[MARBLE_N_MARBLES];
  guint max_lanes;
} Search;

static void
count_lane(Search *search, int marble, MarbleLaneId lane)
{
  guint32 *last_seen = &search->history->last_seen[lane][marble];

  search->n_lanes[marble] += *last_seen != search->history->n_questions;
  *last_seen = search->history->n_questions;
}

/* This and the steps back return FALSE once there is no more hope of running dry. */
static gboolean
add(Search *search, MarblePair pair)
{
  const MarbleReach *reach = search->reach;

  if (!marble_reach_allows(reach, pair))
    return TRUE;
  for (int i = 0; i < reach->n_openings; i++)
    if (marble_pair_equal(pair, reach->openings[i].to))
      return FALSE;
  if (search->history->pairs_left == 0 || !marble_visits_make_room(search->pairs))
    return FALSE;

  search->history->pairs_left -= marble_visits_add(search->pairs, pair, 0, GW_UP);
  count_lane(search, MARBLE_RED, pair.red);
  count_lane(search, MARBLE_BLUE, pair.blue);
  return MIN(search->n_lanes[MARBLE_RED], search->n_lanes[MARBLE_BLUE]) < search->max_lanes;
}

/* Adds the pairs that one tilt takes to `to`. If that is a meeting, `higher` tells which. */
static gboolean
step_back(Search *search, MarblePair to, int higher)
{
  const MarbleLanes *lanes = search->reach->lanes;

  for (int end = 0; end < MARBLE_N_ENDS; end++) {
    MarbleFeeders reds = marble_lanes_feeders(lanes, to.red, end);
    MarbleFeeders blues = marble_lanes_feeders(lanes, to.blue, end);
    for (const MarbleLaneId *red = reds.begin; red < reds.end; red++) {
      if (!search->reach->chances[*red].holds[MARBLE_RED])
        continue;
      for (const MarbleLaneId *blue = blues.begin; blue < blues.end; blue++) {
        MarblePair from = {*red, *blue};
        if ((to.red != to.blue || marble_lanes_higher(lanes, from, end) == higher) &&
            !add(search, from))
          return FALSE;
      }
    }
  }
  return TRUE;
}

/* Adds the pairs that meet and then collide, with this leader, so as to end in `to`. */
static gboolean
step_back_through_meetings(Search *search, MarblePair to, int leader)
{
  const MarbleLanes *lanes = search->reach->lanes;

  for (int end = 0; end < MARBLE_N_ENDS; end++) {
    MarbleFeeders feeders =
        marble_lanes_feeders(lanes, leader == MARBLE_RED ? to.red : to.blue, end);
    int higher = marble_leader(leader, end); /* which is its own inverse */
    for (const MarbleLaneId *lane = feeders.begin; lane < feeders.end; lane++)
      if (search->reach->chances[*lane].meets[higher] &&
          marble_pair_equal(marble_end_collide(&lanes->ends[*lane][end], leader), to) &&
          !step_back(search, (MarblePair){*lane, *lane}, higher))
        return FALSE;
  }
  return TRUE;
}

static gboolean
runs_dry(Search *search)
{
  for (guint head = 0; head < search->pairs->length; head++) {
    MarblePair to = search->pairs->list[head].pair;
    if (!marble_visits_may_expand(search->pairs, head) || !step_back(search, to, MARBLE_RED) ||
        !step_back_through_meetings(search, to, MARBLE_RED) ||
        !step_back_through_meetings(search, to, MARBLE_BLUE))
      return FALSE;
  }
  return TRUE;
}

gboolean
marble_history_rules_out(MarbleHistory *history, MarblePair pair)
{
  guint max_lanes = FIRST_MAX_LANES / (history->n_unproved / FAILURES_PER_CUT + 1);
  if (max_lanes == 0 || history->pairs_left == 0)
    return FALSE;

  g_auto(MarbleVisits) pairs;
  marble_visits_init(&pairs, history->reach->lanes->board->budget);
  history->n_questions++;

  Search search = {history, history->reach, &pairs, .max_lanes = max_lanes};
  gboolean ruled_out = add(&search, pair) && runs_dry(&search);
  history->n_unproved += !ruled_out;
  return ruled_out;
}

gboolean
marble_history_rules_out_winning(const MarbleReach *reach, guint max_pairs)
{
  const MarbleLanes *lanes = reach->lanes;
  g_auto(MarbleHistory) history;
  if (!marble_history_init(&history, reach))
    return FALSE;
  history.pairs_left = max_pairs;

  g_auto(MarbleVisits) pairs;
  marble_visits_init(&pairs, lanes->board->budget);
  Search search = {&history, reach, &pairs, .max_lanes = G_MAXUINT};
  for (guint red = 0; red < lanes->length; red++) {
    if (!marble_reach_can_drop_from(reach, red))
      continue;
    for (guint blue = red % MARBLE_N_AXES; blue < lanes->length; blue += MARBLE_N_AXES)
      if (!add(&search, (MarblePair){red, blue}))
        return FALSE;
  }
  return runs_dry(&search);
}

gboolean
marble_history_init(MarbleHistory *history, const MarbleReach *reach)
{
  const MarbleLanes *lanes = reach->lanes;

  *history = (MarbleHistory){.reach = reach, .pairs_left = lanes->length * PAIRS_PER_LANE};
  if (!gw_budget_reserve(lanes->board->budget, lanes->length * sizeof *history->last_seen))
    return FALSE;
  history->last_seen = g_malloc0(lanes->length * sizeof *history->last_seen);
  return TRUE;
}

void
marble_history_clear(MarbleHistory *history)
{
  const MarbleLanes *lanes = history->reach->lanes;

  if (history->last_seen != NULL)
    gw_budget_release(lanes->board->budget, lanes->length * sizeof *history->last_seen);
  g_clear_pointer(&history->last_seen, g_free);
}
