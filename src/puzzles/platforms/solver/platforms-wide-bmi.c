/* The engine for wide boards, with x86's bit instructions. */
#include "platforms-engine.h"

#ifdef __x86_64__
PLATFORMS_BEGIN_BMI
#define PLATFORMS_WIDE 1
#include "platforms-line.h"

GwSolution
platforms_wide_bmi_solve(const PlatformsTask *task)
{
  return best_play(task);
}
PLATFORMS_END_BMI
#endif
