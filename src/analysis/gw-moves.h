/* Every legal move of a position, with best play after it. */
#pragma once

#include "gw-trace.h"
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

/* The first piece that a move shifts. */
int gw_places_leading_piece(const GwPlaces *before, const GwPlaces *after);

/* "←". */
const char *gw_direction_arrow(GwDirection direction);

/* The move after `step` steps in a few characters: "←", "A ←", or a start's "2, 3". */
char *gw_move_abbreviate(const GwLevel *level, int step, GwMove move);
/* And in words: "Left", "A Left", "Start at 2, 3". Translated. */
char *gw_move_name(const GwLevel *level, int step, GwMove move);
