/* Seeded Full Board levels of any size in Mortal Coil's manner, made in time with their area. */
#pragma once

#include "gw-puzzle.h"

/* A path whose straight stretches have been pushed aside again and again, long ones first. With
 * `n_cuts` of 0 it begins as one slide. Otherwise it is a loop, and stays a solution if it is cut
 * at any of so many places along it. The sides are at least 6. */
GwLevel *weaving_level(const GwPuzzle *puzzle, GRand *rand, int side, int n_cuts);
