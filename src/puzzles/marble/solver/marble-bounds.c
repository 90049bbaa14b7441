/* One breadth-first search, backwards from the hole, finds the tilts for all roles. */
#include "marble-bounds.h"

#include "marble-history.h"

#include <string.h>

enum {
  PLACES_PER_CHECK = 64
};

typedef struct {
  MarbleLaneId lane;
  guint16 role;
} Place;

typedef struct {
  MarbleBounds *bounds;
  const MarbleLanes *lanes;
  const MarbleChances *chances;
  MarbleHistory *history;
  Place *queue;
  guint length;
} Search;

static gboolean
is_settled(const Search *search, MarbleLaneId lane, int role)
{
  return search->bounds->tilts[lane][role] != MARBLE_NEVER;
}

static void
settle(Search *search, MarbleLaneId lane, int role, guint tilts)
{
  if (is_settled(search, lane, role))
    return;
  /* A count that does not fit is cut down, which leaves it a lower bound. */
  search->bounds->tilts[lane][role] = MIN(tilts, MARBLE_NEVER - 1);
  search->queue[search->length++] = (Place){lane, role};
}

/* Settles the lanes from which a lone marble rolls into this place. */
static void
settle_feeders(Search *search, Place place, int end, guint tilts)
{
  MarbleFeeders feeders = marble_lanes_feeders(search->lanes, place.lane, end);
  int marble = place.role == MARBLE_BLUE_TO_MEET ? MARBLE_BLUE : MARBLE_RED;

  for (const MarbleLaneId *lane = feeders.begin; lane < feeders.end; lane++)
    if (search->chances[*lane].holds[marble])
      settle(search, *lane, place.role, tilts + 1);
}

static gboolean
parts_within(const Search *search, MarbleLaneId lane, int higher, guint tilts)
{
  for (int end = 0; end < MARBLE_N_ENDS; end++) {
    const MarbleEnd *stop = &search->lanes->ends[lane][end];
    MarblePair to = marble_end_collide(stop, marble_leader(higher, end));
    if (!stop->drops && marble_bounds_least(search->bounds, to) <= tilts)
      return TRUE;
  }
  return FALSE;
}

/* A collision that leaves a marble in this lane happens in one that crosses it. */
static void
settle_meetings(Search *search, MarbleLaneId lane, guint tilts)
{
  const MarbleLanes *lanes = search->lanes;
  int step = lanes->board->steps[marble_lane_direction(lane, 1)];

  for (GwCell cell = lanes->ends[lane][0].cell; cell <= lanes->ends[lane][1].cell; cell += step) {
    MarbleLaneId across = lanes->through[cell][!(lane % MARBLE_N_AXES)];
    for (int higher = 0; higher < MARBLE_N_MARBLES; higher++)
      if (search->chances[across].meets[higher] &&
          !is_settled(search, across, MARBLE_MET + higher) &&
          parts_within(search, across, higher, tilts))
        settle(search, across, MARBLE_MET + higher, tilts + 1);
  }
}

/* Settles the lanes from which a tilt to this end brings about the meeting. A pair that never
 * occurs is left out, since no line of play goes through it. */
static void
settle_approaches(Search *search, Place meeting, int end, guint tilts)
{
  MarbleFeeders feeders = marble_lanes_feeders(search->lanes, meeting.lane, end);

  for (const MarbleLaneId *red = feeders.begin; red < feeders.end; red++) {
    for (const MarbleLaneId *blue = feeders.begin; blue < feeders.end; blue++) {
      MarblePair from = {*red, *blue};
      if (marble_reach_allows(search->bounds->reach, from) &&
          MARBLE_MET + marble_lanes_higher(search->lanes, from, end) == meeting.role &&
          !(is_settled(search, *red, MARBLE_RED_TO_MEET) &&
            is_settled(search, *blue, MARBLE_BLUE_TO_MEET)) &&
          !marble_history_rules_out(search->history, from)) {
        settle(search, *red, MARBLE_RED_TO_MEET, tilts + 1);
        settle(search, *blue, MARBLE_BLUE_TO_MEET, tilts + 1);
      }
    }
  }
}

static guint
tilts_at(const Search *search, guint index)
{
  return search->bounds->tilts[search->queue[index].lane][search->queue[index].role];
}

static gboolean
settle_all(Search *search)
{
  const MarbleLanes *lanes = search->lanes;

  for (guint lane = 0; lane < lanes->length; lane++)
    if (marble_reach_can_drop_from(search->bounds->reach, lane))
      settle(search, lane, MARBLE_RED_ALONE, 1);

  for (guint head = 0; head < search->length; head++) {
    if (head % PLACES_PER_CHECK == 0 && !gw_budget_spend(lanes->board->budget, 0))
      return FALSE;

    Place place = search->queue[head];
    guint tilts = tilts_at(search, head);
    /* Breadth first: nothing that waits is nearer to the hole, or more than one tilt further. */
    gw_invariant(tilts_at(search, search->length - 1) - tilts <= 1);
    if (place.role >= MARBLE_MET) {
      for (int end = 0; end < MARBLE_N_ENDS; end++)
        settle_approaches(search, place, end, tilts);
    } else {
      for (int end = 0; end < MARBLE_N_ENDS; end++)
        settle_feeders(search, place, end, tilts);
      settle_meetings(search, place.lane, tilts);
    }
  }
  return gw_budget_stop_reason(lanes->board->budget) == GW_STOP_NONE;
}

gboolean
marble_bounds_init(MarbleBounds *bounds, const MarbleReach *reach)
{
  const MarbleLanes *lanes = reach->lanes;
  gsize kept = lanes->length * sizeof *bounds->tilts;
  gsize passing = lanes->length * sizeof(Place) * MARBLE_N_ROLES;

  *bounds = (MarbleBounds){.reach = reach};
  g_auto(MarbleHistory) history;
  if (!marble_history_init(&history, reach) ||
      !gw_budget_reserve(lanes->board->budget, kept + passing))
    return FALSE;

  bounds->tilts = memset(g_malloc(kept), 0xFF, kept); /* MARBLE_NEVER */
  Search search = {bounds, lanes, reach->chances, &history, g_malloc(passing)};
  gboolean complete = settle_all(&search);
  g_free(search.queue);
  gw_budget_release(lanes->board->budget, passing);
  return complete;
}

void
marble_bounds_clear(MarbleBounds *bounds)
{
  const MarbleLanes *lanes = bounds->reach->lanes;

  if (bounds->tilts != NULL)
    gw_budget_release(lanes->board->budget, lanes->length * sizeof *bounds->tilts);
  g_clear_pointer(&bounds->tilts, g_free);
}
