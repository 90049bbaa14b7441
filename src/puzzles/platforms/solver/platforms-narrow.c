/* The engine for narrow boards, on any processor. */
#define PLATFORMS_WIDE 0
#include "platforms-line.h"

GwSolution
platforms_narrow_solve(const PlatformsTask *task)
{
  return best_play(task);
}
