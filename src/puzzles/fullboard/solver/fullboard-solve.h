/* How the solver shares its time between its two methods. The answer never depends on this, which
 * tests check by making small levels take the ways of large ones. */
#pragma once

#include "gw-solution.h"

/* Effort is counted in slides tried, or in changes that the sieve has followed. */
typedef struct {
  gint64 first_effort;   /* of the first round; it doubles with each */
  gint64 threads_from;   /* the effort of the first round that uses threads */
  gint64 deduction_from; /* that of the first with deduction, for each square of a sparse board */
  int tile_side;         /* of the survey */
  gboolean without_walk;
} FullboardSchedule;

#define FULLBOARD_SCHEDULE_DEFAULT                                                                 \
  ((FullboardSchedule){                                                                            \
      .first_effort = 1 << 16, .threads_from = 1 << 18, .deduction_from = 100, .tile_side = 96})

GwSolution fullboard_solve_on_schedule(const GwPosition *position, GwBudget *budget,
                                       const FullboardSchedule *schedule);
