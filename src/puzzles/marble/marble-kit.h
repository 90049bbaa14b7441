/* The parts of Marble Escape's test kit. */
#pragma once

#include "gw-test-kit.h"
#include "marble.h"

typedef enum {
  MARBLE_FAULT_NONE,
  MARBLE_FAULT_ELEVENTH_TILT,
  MARBLE_FAULT_ELEVENTH_FROM_FIRST_POSITION,
  MARBLE_FAULT_ELEVENTH_IN_FIRST_DIRECTION,
  MARBLE_FAULT_NINE_TILTS,
  MARBLE_FAULT_KEEPS_CAP,
  MARBLE_FAULT_NO_CAP,
  MARBLE_FAULT_SWAPPED_START,
  MARBLE_FAULT_RED_VISITED,
  MARBLE_FAULT_SEPARATELY_VISITED,
  MARBLE_FAULT_RED_FIRST_ON_AXIS,
  MARBLE_FAULT_RED_FIRST,
  MARBLE_FAULT_OVERLAP,
  MARBLE_FAULT_NO_RESTORE,
  MARBLE_FAULT_MISSES_BLUE,
  MARBLE_FAULT_BLUE_ENDS_SEARCH,
  MARBLE_FAULT_RED_MUST_MOVE,
  MARBLE_FAULT_ERASES_HOLE,
  MARBLE_FAULT_REVERSED_LINE,
} MarbleFault;

/* May be added to a fault. It does no harm by itself. */
enum {
  MARBLE_UNMARKED_START = 1 << 8
};

/* The kit's hooks of the same names. */
GwSolution marble_run_model(int fault, const GwDirection *order, const GwJudge *judge,
                            const GwLevel *level, const GwLevel *previous);
int marble_count_followed(int fault, const GwDirection *order, const GwJudge *judge,
                          const GwLevel *level, const char *line);
guint64 marble_naive_cost(const GwLevel *level, guint64 limit);
