/* Lower bounds on the tilts left, from what each marble could do by itself.
 *
 * A tilt leaves a marble at its stop, or a cell short if the other marble took the stop. So either
 * red gets to the hole as if it were alone, or blue stops it short at least once, and then blue too
 * must first get there. Each role below can make every move that its marble makes in real play, so
 * none needs more tilts than real play does. */
#pragma once

#include "marble-reach.h"

enum {
  MARBLE_NEVER = G_MAXUINT16
};

typedef enum {
  MARBLE_RED_ALONE,   /* red is never stopped short */
  MARBLE_RED_HELPED,  /* red is stopped short wherever that can happen and suits it */
  MARBLE_BLUE_HELPER, /* blue goes and stops red short, which then goes on as MARBLE_RED_HELPED */
  MARBLE_N_ROLES,
} MarbleRole;

typedef struct {
  MarbleReach reach;
  /* For a marble on each cell in each role: the fewest tilts until red drops, or MARBLE_NEVER. */
  guint16 (*tilts)[MARBLE_N_ROLES];
} MarbleBounds;

/* The bounds hold on lines from `first` that change axis at every tilt. Fails if the budget stops;
 * they must be cleared either way. */
gboolean marble_bounds_init(MarbleBounds *bounds, const MarbleBoard *board, MarblePair first);
void marble_bounds_clear(MarbleBounds *bounds);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MarbleBounds, marble_bounds_clear)

/* No solution from the pair is shorter, and one tilt lowers the bound by at most one. */
static inline guint
marble_bounds_least(const MarbleBounds *bounds, MarblePair pair)
{
  const guint16 *red = bounds->tilts[pair.red];
  guint with_help = MAX(red[MARBLE_RED_HELPED], bounds->tilts[pair.blue][MARBLE_BLUE_HELPER]);
  return MIN(red[MARBLE_RED_ALONE], with_help);
}
