/* Full Board: a ball slides until something stops it, and must visit every free cell once. */
#pragma once

#include "gw-judge.h"

/* The only piece. The cell under it counts as used. */
enum {
  FULLBOARD_BALL
};

extern const GwPuzzle fullboard_puzzle;
extern const GwJudge *const fullboard_judges[];
extern const GwTestKit fullboard_test_kit;

GwSolution fullboard_solve(const GwPosition *position, GwBudget *budget);
GwCount fullboard_count_covers(const GwLevel *level, int moves, GwCount *as_long, GwBudget *budget);
GwFinding *fullboard_explain(const GwLevel *level, GwBudget *budget);
