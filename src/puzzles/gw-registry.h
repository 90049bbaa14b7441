/* The puzzles and judges that Gridwright knows. Nothing else outside their folders names them. */
#pragma once

#include "gw-judge.h"

/* Ends with NULL. */
const GwPuzzle *const *gw_registry_puzzles(void);

/* NULL for an unknown id. */
const GwPuzzle *gw_registry_find_puzzle(const char *id);
const GwJudge *gw_registry_find_judge(const char *id);
