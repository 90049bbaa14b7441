/* The engine for narrow boards, on any processor. */
#define PLATFORMS_WIDE 0
#include "platforms-line.h"

char *
platforms_narrow_line(const PlatformsTask *task)
{
  return best_line(task);
}
