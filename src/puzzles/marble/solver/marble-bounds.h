/* Lower bounds on the tilts left, from what each marble could do by itself.
 *
 * Either the marbles never meet again, and red gets to the hole alone. Or each rolls alone until
 * they meet, and play goes on from the lanes that the collision leaves them in, to which the same
 * bounds apply. So a meeting is worth only what the slower marble can make of it. The bounds fall
 * short of the truth only in that each marble picks its own tilts and its own next meeting, and
 * that blue never drops. */
#pragma once

#include "marble-reach.h"

enum {
  MARBLE_NEVER = G_MAXUINT16
};

typedef enum {
  MARBLE_RED_TO_MEET = MARBLE_RED,   /* red rolls on to a meeting */
  MARBLE_BLUE_TO_MEET = MARBLE_BLUE, /* blue does */
  MARBLE_RED_ALONE,                  /* red rolls on to the hole */
  MARBLE_MET,                        /* both are here; add the higher marble */
  MARBLE_N_ROLES = MARBLE_MET + MARBLE_N_MARBLES,
} MarbleRole;

typedef struct {
  const MarbleReach *reach;
  /* For each lane and role: the fewest tilts until red drops, or MARBLE_NEVER. */
  guint16 (*tilts)[MARBLE_N_ROLES];
} MarbleBounds;

/* The bounds hold for the pairs that follow from the reach's openings. Fails if the budget stops;
 * they must be cleared either way. */
gboolean marble_bounds_init(MarbleBounds *bounds, const MarbleReach *reach);
void marble_bounds_clear(MarbleBounds *bounds);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MarbleBounds, marble_bounds_clear)

/* No solution from the pair of lanes is shorter, and a move lowers this by at most its tilts. */
static inline guint
marble_bounds_least(const MarbleBounds *bounds, MarblePair pair)
{
  const guint16 *red = bounds->tilts[pair.red];
  guint by_meeting = MAX(red[MARBLE_RED_TO_MEET], bounds->tilts[pair.blue][MARBLE_BLUE_TO_MEET]);
  return MIN(red[MARBLE_RED_ALONE], by_meeting);
}
