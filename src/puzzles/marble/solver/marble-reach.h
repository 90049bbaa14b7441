/* Where each marble may ever be in play from one pair, and where the two may meet, found without
 * visiting pairs. It errs only on the side of "may", so whatever it rules out is impossible. */
#pragma once

#include "marble-lanes.h"

/* For one lane. */
typedef struct {
  guint8 holds[MARBLE_N_MARBLES]; /* the marble may be in it when a tilt along it is due */
  guint8 meets[MARBLE_N_MARBLES]; /* both may, with this marble the higher */
} MarbleChances;

typedef struct {
  const MarbleLanes *lanes;
  MarbleChances *chances; /* by lane */
  MarbleMove openings[MARBLE_MAX_MOVES];
  int n_openings;
} MarbleReach;

/* `first` is a pair of cells. Fails if the budget stops. The reach must be cleared either way. */
gboolean marble_reach_init(MarbleReach *reach, const MarbleLanes *lanes, MarblePair first);
void marble_reach_clear(MarbleReach *reach);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MarbleReach, marble_reach_clear)

static inline gboolean
marble_reach_allows(const MarbleReach *reach, MarblePair pair)
{
  return pair.red != pair.blue && reach->chances[pair.red].holds[MARBLE_RED] &&
         reach->chances[pair.blue].holds[MARBLE_BLUE];
}

/* Whether red may be in the lane, and it ends at the hole. */
static inline gboolean
marble_reach_can_drop_from(const MarbleReach *reach, MarbleLaneId lane)
{
  const MarbleEnd *ends = reach->lanes->ends[lane];
  return reach->chances[lane].holds[MARBLE_RED] && (ends[0].drops || ends[1].drops);
}
