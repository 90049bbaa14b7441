/* The parts of Full Board's test kit. */
#pragma once

#include "fullboard.h"
#include "gw-test-kit.h"

/* The kit's `carve`. */
GwLevel *fullboard_carve(const GwLevel *level, const GwSolution *solution, GRand *rand);
