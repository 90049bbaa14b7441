/* The pairs near the end of a solution in which blue helps, found by searching backwards.
 *
 * The bounds take it that blue can be wherever red needs it. If help is in truth rare, they lure
 * the search through millions of pairs. The perimeter knows the last tilts before the last help
 * exactly, and so also that every pair outside it is at least that far from the end. */
#pragma once

#include "marble-bounds.h"
#include "marble-visits.h"

/* Holds visits, so it must not be copied. */
typedef struct {
  /* private */
  const MarbleBounds *bounds;
  MarbleVisits pairs;
  GArray *tilts;          /* of guint16, in the order of the pairs */
  guint16 *tilts_by_slot; /* the same, once no more pairs come */
  guint beyond;           /* no pair outside has a shorter solution with help */
} MarblePerimeter;

/* Takes in about `max_pairs`. Fails if the budget stops; it must be cleared either way. */
gboolean marble_perimeter_init(MarblePerimeter *perimeter, const MarbleBounds *bounds,
                               guint max_pairs);
void marble_perimeter_clear(MarblePerimeter *perimeter);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MarblePerimeter, marble_perimeter_clear)

/* As marble_bounds_least(), and never less. */
static inline guint
marble_perimeter_least(const MarblePerimeter *perimeter, MarblePair pair)
{
  guint least = marble_bounds_least(perimeter->bounds, pair);
  guint alone = perimeter->bounds->tilts[pair.red][MARBLE_RED_ALONE];
  if (least >= MIN(alone, perimeter->beyond))
    return least;

  guint slot = marble_visits_slot(&perimeter->pairs, pair);
  if (marble_visits_slot_is_free(&perimeter->pairs, slot))
    return MIN(alone, perimeter->beyond);
  return MAX(least, perimeter->tilts_by_slot[slot]);
}
