/* The engine for wide boards, on any processor. */
#define PLATFORMS_WIDE 1
#include "platforms-line.h"

char *
platforms_wide_line(const PlatformsTask *task)
{
  return best_line(task);
}
