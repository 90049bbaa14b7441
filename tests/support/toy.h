/* A fourth puzzle that no code outside the tests has heard of, to show that the puzzle interface is
 * all that a puzzle needs. A mouse (M) steps over the floor (_) and round traps (%) to the cheese
 * (C). Its one judge, "toy", reads a grid of up to 12×12 and expects the fewest steps or -1. */
#pragma once

#include "gw-judge.h"

extern const GwPuzzle toy_puzzle;
