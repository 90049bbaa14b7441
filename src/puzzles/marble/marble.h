/* Marble Escape: tilt the board until the red marble drops into the hole, and the blue does not. */
#pragma once

#include "gw-judge.h"

/* The pieces. A marble that has dropped stays on the hole's cell. */
enum {
  MARBLE_RED,
  MARBLE_BLUE,
  MARBLE_HOLE,
};

extern const GwPuzzle marble_puzzle;
extern const GwJudge *const marble_judges[];
extern const GwTestKit marble_test_kit;

GwSolution marble_solve(const GwPosition *position, GwBudget *budget);
GwFinding *marble_explain(const GwLevel *level, GwBudget *budget);
