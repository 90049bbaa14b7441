#include "marble-reach.h"

enum {
  ARRIVALS_PER_CHECK = 1024
};

typedef struct {
  MarbleLaneId lane;
  guint16 marble;
} Arrival;

typedef struct {
  const MarbleLanes *lanes;
  MarbleChances *chances;
  Arrival *stack; /* those not followed yet; each comes here at most once */
  guint height;
} Flood;

static void
arrive(Flood *flood, int marble, MarbleLaneId lane)
{
  if (flood->chances[lane].holds[marble])
    return;
  flood->chances[lane].holds[marble] = TRUE;
  gw_invariant(flood->height < flood->lanes->length * MARBLE_N_MARBLES);
  flood->stack[flood->height++] = (Arrival){lane, marble};
}

static void
meet(Flood *flood, MarbleLaneId lane, int higher)
{
  if (flood->chances[lane].meets[higher])
    return;
  flood->chances[lane].meets[higher] = TRUE;
  /* The leader goes where it would have gone alone. */
  for (int end = 0; end < MARBLE_N_ENDS; end++)
    if (!flood->lanes->ends[lane][end].drops)
      arrive(flood, !marble_leader(higher, end), flood->lanes->ends[lane][end].before);
}

/* Of two arrivals that may meet, the one followed later finds the other. */
static void
follow(Flood *flood, Arrival from, int end)
{
  const MarbleLanes *lanes = flood->lanes;
  const MarbleEnd *stop = &lanes->ends[from.lane][end];

  if (stop->drops)
    return;
  arrive(flood, from.marble, stop->next);

  MarbleFeeders feeders = marble_lanes_feeders(lanes, stop->next, end);
  for (const MarbleLaneId *other = feeders.begin; other < feeders.end; other++)
    if (*other != from.lane && flood->chances[*other].holds[!from.marble])
      meet(flood, stop->next,
           stop->cell > lanes->ends[*other][end].cell ? from.marble : !from.marble);
}

static gboolean
follow_all(Flood *flood, MarblePair first)
{
  const MarbleLanes *lanes = flood->lanes;

  for (int axis = 0; axis < MARBLE_N_AXES; axis++) {
    MarbleLaneId red = lanes->through[first.red][axis];
    MarbleLaneId blue = lanes->through[first.blue][axis];
    arrive(flood, MARBLE_RED, red);
    arrive(flood, MARBLE_BLUE, blue);
    if (red == blue)
      meet(flood, red, marble_higher(first));
  }

  for (guint count = 0; flood->height > 0; count++) {
    if (count % ARRIVALS_PER_CHECK == 0 && !gw_budget_spend(lanes->board->budget, 0))
      return FALSE;
    Arrival from = flood->stack[--flood->height];
    for (int end = 0; end < MARBLE_N_ENDS; end++)
      follow(flood, from, end);
  }
  return TRUE;
}

gboolean
marble_reach_init(MarbleReach *reach, const MarbleLanes *lanes, MarblePair first)
{
  GwBudget *budget = lanes->board->budget;
  gsize kept = lanes->length * sizeof *reach->chances;
  gsize passing = lanes->length * sizeof(Arrival) * MARBLE_N_MARBLES;

  *reach = (MarbleReach){.lanes = lanes};
  reach->n_openings = marble_lanes_openings(lanes, first, reach->openings);
  if (!gw_budget_reserve(budget, kept + passing))
    return FALSE;

  reach->chances = g_malloc0(kept);
  Flood flood = {lanes, reach->chances, g_malloc(passing)};
  gboolean complete = follow_all(&flood, first);
  g_free(flood.stack);
  gw_budget_release(budget, passing);
  return complete;
}

void
marble_reach_clear(MarbleReach *reach)
{
  if (reach->chances != NULL)
    gw_budget_release(reach->lanes->board->budget, reach->lanes->length * sizeof *reach->chances);
  g_clear_pointer(&reach->chances, g_free);
}
