/* Every legal move of a position, with best play after it. */
#pragma once

#include "gw-value.h"

typedef struct {
  GwMove move;
  GwMoveValue value;
  GwSolution solution; /* from the position before the move, so its line begins with the move */
} GwAnalysedMove;

/* An array of GwMove, in rising order. Empty once the game is over. */
GArray *gw_position_legal_moves(const GwPosition *position);

/* An array of GwAnalysedMove, in the same order. `limits` holds for all of them together. */
GArray *gw_position_analyse(const GwPosition *position, GwLimits limits, GCancellable *cancellable);
