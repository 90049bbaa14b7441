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
} Survey;

static gboolean
is_settled(const Survey *survey, MarbleLaneId lane, int role)
{
  return survey->bounds->tilts[lane][role] != MARBLE_NEVER;
}

static void
settle(Survey *survey, MarbleLaneId lane, int role, guint tilts)
{
  if (is_settled(survey, lane, role))
    return;
  /* A count that does not fit is cut down, which leaves it a lower bound. */
  survey->bounds->tilts[lane][role] = MIN(tilts, MARBLE_NEVER - 1);
  survey->queue[survey->length++] = (Place){lane, role};
}

/* Settles the lanes from which a lone marble rolls into this place. */
static void
settle_feeders(Survey *survey, Place place, int end, guint tilts)
{
  MarbleFeeders feeders = marble_lanes_feeders(survey->lanes, place.lane, end);
  int marble = place.role == MARBLE_BLUE_TO_MEET ? MARBLE_BLUE : MARBLE_RED;

  for (const MarbleLaneId *lane = feeders.begin; lane < feeders.end; lane++)
    if (survey->chances[*lane].holds[marble])
      settle(survey, *lane, place.role, tilts + 1);
}

static gboolean
parts_within(const Survey *survey, MarbleLaneId lane, int higher, guint tilts)
{
  for (int end = 0; end < MARBLE_N_ENDS; end++) {
    const MarbleEnd *stop = &survey->lanes->ends[lane][end];
    MarblePair to = marble_end_collide(stop, marble_leader(higher, end));
    if (!stop->drops && marble_bounds_least(survey->bounds, to) <= tilts)
      return TRUE;
  }
  return FALSE;
}

/* A collision that leaves a marble in this lane happens in one that crosses it. */
static void
settle_meetings(Survey *survey, MarbleLaneId lane, guint tilts)
{
  const MarbleLanes *lanes = survey->lanes;
  int step = lanes->board->steps[marble_lane_direction(lane, 1)];

  for (GwCell cell = lanes->ends[lane][0].cell; cell <= lanes->ends[lane][1].cell; cell += step) {
    MarbleLaneId across = lanes->through[cell][!(lane % MARBLE_N_AXES)];
    for (int higher = 0; higher < MARBLE_N_MARBLES; higher++)
      if (survey->chances[across].meets[higher] &&
          !is_settled(survey, across, MARBLE_MET + higher) &&
          parts_within(survey, across, higher, tilts))
        settle(survey, across, MARBLE_MET + higher, tilts + 1);
  }
}

/* Settles the lanes from which a tilt to this end brings about the meeting. A pair that never
 * occurs is left out, since no line of play goes through it. */
static void
settle_approaches(Survey *survey, Place meeting, int end, guint tilts)
{
  MarbleFeeders feeders = marble_lanes_feeders(survey->lanes, meeting.lane, end);

  for (const MarbleLaneId *red = feeders.begin; red < feeders.end; red++) {
    for (const MarbleLaneId *blue = feeders.begin; blue < feeders.end; blue++) {
      MarblePair from = {*red, *blue};
      if (marble_reach_allows(survey->bounds->reach, from) &&
          MARBLE_MET + marble_lanes_higher(survey->lanes, from, end) == meeting.role &&
          !(is_settled(survey, *red, MARBLE_RED_TO_MEET) &&
            is_settled(survey, *blue, MARBLE_BLUE_TO_MEET)) &&
          !marble_history_rules_out(survey->history, from)) {
        settle(survey, *red, MARBLE_RED_TO_MEET, tilts + 1);
        settle(survey, *blue, MARBLE_BLUE_TO_MEET, tilts + 1);
      }
    }
  }
}

static gboolean
settle_all(Survey *survey)
{
  const MarbleLanes *lanes = survey->lanes;

  for (guint lane = 0; lane < lanes->length; lane++)
    if (marble_reach_can_drop_from(survey->bounds->reach, lane))
      settle(survey, lane, MARBLE_RED_ALONE, 1);

  for (guint head = 0; head < survey->length; head++) {
    if (head % PLACES_PER_CHECK == 0 && !gw_budget_spend(lanes->board->budget, 0))
      return FALSE;

    Place place = survey->queue[head];
    guint tilts = survey->bounds->tilts[place.lane][place.role];
    if (place.role >= MARBLE_MET) {
      for (int end = 0; end < MARBLE_N_ENDS; end++)
        settle_approaches(survey, place, end, tilts);
    } else {
      for (int end = 0; end < MARBLE_N_ENDS; end++)
        settle_feeders(survey, place, end, tilts);
      settle_meetings(survey, place.lane, tilts);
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
  Survey survey = {bounds, lanes, reach->chances, &history, g_malloc(passing)};
  gboolean complete = settle_all(&survey);
  g_free(survey.queue);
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
