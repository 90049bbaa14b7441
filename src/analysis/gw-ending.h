/* Why a game is over or lost, where a look at the board can tell. */
#pragma once

#include "gw-puzzle.h"

/* A few translated words, such as "A has no move", with the cells to point at. NULL for a solved
 * puzzle, and for a position that may still be won. It makes no search. */
GwFinding *gw_position_explain_ending(const GwPosition *position);
