/* The exact solver: the fewest slides that cover the rest of the board.
 *
 * The position becomes a grid (fullboard-grid.h), and simple counting leaves a list of possible
 * starts (fullboard-starts.h). Two complete methods then work on that list:
 *
 * - The walk (fullboard-walk.h) tries every slide from one start after another, on a board of bits
 *   that refuses a slide as soon as it splits the free squares or leaves a dead end too many
 *   (fullboard-board.h). It settles small and open levels.
 * - Deduction (fullboard-deduction.h) settles crowded levels, in time and memory that grow with
 *   their area. A chase (fullboard-chase.h) closes in on the two ends, while a sieve
 *   (fullboard-sieve.h) strikes out the steps that local rules forbid. On a large board a survey
 *   (fullboard-survey.h) does most of that first, on all threads. The few knots that are left are
 *   weighed one by one (fullboard-knots.h), and the ball is played through (fullboard-route.h).
 *
 * They take turns in rounds of doubling effort. The walk goes first, and keeps its turn for as long
 * as it settles starts fast enough, so an easy level is over before a thread is started.
 *
 * Both look for the same cover, the first in the order of fullboard-cover.h. */
#include "fullboard-solve.h"

#include "fullboard-deduction.h"
#include "fullboard-starts.h"
#include "fullboard-walk.h"
#include "fullboard/fullboard.h"

/* Of the effort that a round gives to deduction, a walk that settles nothing gets an eighth, and
 * one that is on course to settle everything gets six times as much. */
enum {
  WALK_ADVANCE_DIVISOR = 8,
  WALK_WAGE_FACTOR = 6,
  SPARSE = 800, /* free squares for each island */
};

#define MOST_EFFORT (G_GINT64_CONSTANT(1) << 50)

static gboolean
is_unfinished(const FullboardSearch *search)
{
  return search->n_starts > 0 && gw_budget_stop_reason(search->budget) == GW_STOP_NONE;
}

static int
count_workers(const FullboardSearch *search, const FullboardSchedule *schedule, gint64 effort)
{
  return effort >= schedule->threads_from ? gw_budget_threads(search->budget) : 1;
}

/* The more islands, the less the walk can do and the more the sieve. */
static gint64
first_effort_of_deduction(const FullboardGrid *grid, const FullboardSchedule *schedule)
{
  double sparseness = MIN((double)grid->n_free / grid->n_islands / SPARSE, 1);
  return (gint64)MIN(sparseness * grid->n_free * (double)schedule->deduction_from, 2 * MOST_EFFORT);
}

static void
run_rounds(FullboardSearch *search, const FullboardSchedule *schedule)
{
  g_autoptr(FullboardDeduction) deduction = NULL;
  gint64 deduction_from = first_effort_of_deduction(search->grid, schedule);

  for (gint64 effort = schedule->first_effort; is_unfinished(search);
       effort = MIN(2 * effort, MOST_EFFORT)) {
    if (!schedule->without_walk)
      fullboard_walk(search, count_workers(search, schedule, effort), effort / WALK_ADVANCE_DIVISOR,
                     effort * WALK_WAGE_FACTOR / search->n_starts);
    if (!is_unfinished(search) || effort < deduction_from)
      continue;

    gint64 share = MAX(effort, fullboard_deduction_usual_effort(search->grid));
    deduction_from = MIN(2 * share, MOST_EFFORT);
    if (deduction == NULL)
      deduction = fullboard_deduction_new(search, count_workers(search, schedule, share),
                                          schedule->tile_side);
    if (deduction != NULL && fullboard_deduction_run(deduction, share, NULL, NULL))
      search->n_starts = 0;
  }
}

static GwSolution
conclude(const FullboardSearch *search)
{
  const FullboardGrid *grid = search->grid;
  char *line = fullboard_cover_to_line(&search->best, grid);
  GwCell start = search->best.stops != NULL && grid->ball == NO_SQUARE
                     ? fullboard_grid_cell(grid, search->best.stops[0])
                     : GW_NOWHERE;

  if (search->n_starts > 0)
    return gw_solution_gave_up(search->budget, start, line);
  return line != NULL ? gw_solution_solved(start, line) : gw_solution_unsolvable();
}

GwSolution
fullboard_solve_on_schedule(const GwPosition *position, GwBudget *budget,
                            const FullboardSchedule *schedule)
{
  /* The list of starts, and the best cover with its line. */
  gsize size = fullboard_grid_size(position->level) +
               gw_level_area(position->level) * (2 * sizeof(int) + sizeof(char));

  if (!gw_budget_spend(budget, 1) || !gw_budget_reserve(budget, size))
    return gw_solution_gave_up(budget, GW_NOWHERE, NULL);

  g_autoptr(FullboardGrid) grid = fullboard_grid_new(position);
  g_autofree int *starts = g_new(int, grid->n_free);
  FullboardSearch search = {grid, budget, starts,
                            fullboard_list_starts(grid, position->level, starts),
                            FULLBOARD_COVER_INIT};

  run_rounds(&search, schedule);
  GwSolution solution = conclude(&search);
  fullboard_cover_clear(&search.best);
  gw_budget_release(budget, size);
  return solution;
}

GwSolution
fullboard_solve(const GwPosition *position, GwBudget *budget)
{
  return fullboard_solve_on_schedule(position, budget, &FULLBOARD_SCHEDULE_DEFAULT);
}
