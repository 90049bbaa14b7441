/* Disappearing Platforms: two players step in turn, and the platform left behind vanishes. */
#pragma once

#include "gw-judge.h"

/* The pieces. */
enum {
  PLATFORMS_A,
  PLATFORMS_B,
};

enum {
  PLATFORMS_MAX_SIDE = 16
};

extern const GwPuzzle platforms_puzzle;
extern const GwJudge *const platforms_judges[];
extern const GwTestKit platforms_test_kit;

GwSolution platforms_solve(const GwPosition *position, GwBudget *budget);
