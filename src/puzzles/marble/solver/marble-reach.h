/* What each marble may ever do in play from one pair, found without visiting pairs. It errs only on
 * the side of "may", so whatever it rules out is impossible.
 *
 * It speaks of lines that change axis at every tilt; marble_visits_tilts() says why no others are
 * needed. On such a line the marbles collide only if the tilt before left them in one lane. That
 * tilt ran across the lane, so they were in different lanes for it, and each came to its own stop.
 */
#pragma once

#include "marble-board.h"

/* For one marble on one cell. Each field but the first has a bit for each direction. */
typedef struct {
  guint8 rests;
  guint8 arrives;     /* this cell is its stop for that tilt */
  guint8 falls_short; /* it ends here because the other marble has taken the stop */
  guint8 trails;      /* it sets off with the other marble ahead, and so ends a cell short */
  guint8 leads;       /* it sets off with the other marble behind */
} MarbleChances;

typedef struct {
  const MarbleBoard *board;
  MarbleChances (*chances)[MARBLE_N_MARBLES]; /* by cell, then MARBLE_RED or MARBLE_BLUE */
} MarbleReach;

/* Fails if the budget stops. The reach must be cleared either way. */
gboolean marble_reach_init(MarbleReach *reach, const MarbleBoard *board, MarblePair first);
void marble_reach_clear(MarbleReach *reach);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MarbleReach, marble_reach_clear)
