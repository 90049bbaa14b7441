/* Seeded Full Board levels that have a solution, which random ones hardly ever do. */
#pragma once

#include "gw-puzzle.h"

/* The cells of a path that was bent and stretched `changes` times for each cell of the board,
 * always so that the ball could still follow it. From about 20 it looks like a Mortal Coil level.
 */
GwLevel *carving_level(GRand *rand, int rows, int cols, int changes);

/* A level of any kind with sides up to `max_side`: scattered obstacles, carved, or carved and then
 * spoiled by one cell. */
GwLevel *carving_any_level(GRand *rand, int max_side);
