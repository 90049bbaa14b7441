/* The engine for wide boards, on any processor. */
#define PLATFORMS_WIDE 1
#include "platforms-line.h"

GwSolution
platforms_wide_solve(const PlatformsTask *task)
{
  return best_play(task);
}
