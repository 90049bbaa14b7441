/* The textbook search for each puzzle, written from the rules alone. It shares no code with the
 * solvers or with the puzzles' `play`, and suits only small levels. */
#pragma once

#include "gw-puzzle.h"

/* The number of moves left under best play, or -1 if there is no solution. */
int oracle_moves(const GwPosition *position);

/* The same from the beginning of a finished level. */
int oracle_level_moves(const GwLevel *level);

/* The longest side of a random level that the oracle answers in about a millisecond. */
int oracle_quick_side(const GwPuzzle *puzzle);
