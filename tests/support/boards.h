/* Seeded levels of an exact size and a certain kind, for tests and benchmarks. All are finished. */
#pragma once

#include "gw-puzzle.h"

/* Each cell inside the puzzle's usual border is blocked with this chance. */
GwLevel *boards_scattered(const GwPuzzle *puzzle, GRand *rand, int rows, int cols, double density);

/* A maze of one-wide corridors, of which each wall is then opened with this chance. */
GwLevel *boards_maze(const GwPuzzle *puzzle, GRand *rand, int rows, int cols, double openings);

/* The cells that a ball covers on a random walk of slides, with all others blocked. It has a cover
 * by construction, and suits a puzzle whose levels hold no pieces. */
GwLevel *boards_carved(const GwPuzzle *puzzle, GRand *rand, int rows, int cols);

/* One corridor that zigzags to and fro through bands so many rows deep, from 2 up, with a slide for
 * each column of each band. It suits the same puzzles. */
GwLevel *boards_winding(const GwPuzzle *puzzle, int side, int depth);
