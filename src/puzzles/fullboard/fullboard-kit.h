/* The parts of Full Board's test kit. */
#pragma once

#include "fullboard.h"
#include "gw-test-kit.h"

/* The kit's hooks of the same names. */
GwLevel *fullboard_carve(const GwLevel *level, const GwSolution *solution, GRand *rand);
GwLevel *fullboard_weave(const GwLevel *level, const GwSolution *solution, int moves, double share,
                         GRand *rand);
GwLevel *fullboard_mend(const GwLevel *level, GwRect keep, int effort, GRand *rand,
                        GwBudget *budget, GwSolution *solution);
char *fullboard_spell_out(const GwLevel *level, const char *output);
