/* The exact solver: the fewest slides that cover the rest of the board.
 *
 * The position becomes a grid (fullboard-grid.h), and simple counting leaves a list of possible
 * starts (fullboard-starts.h). Two complete methods then work on that list:
 *
 * - The walk (fullboard-walk.h) tries every slide from one start after another, on a board of bits
 *   that refuses a slide as soon as it splits the free squares or leaves a dead end too many
 *   (fullboard-board.h). It settles small and open levels.
 * - Deduction (fullboard-deduction.h) writes the rules as clauses (fullboard-encoding.h), and
 * learns from each contradiction (fullboard-learner.h). A survey (fullboard-survey.h) locates the
 * ends and settles most steps, and a search goes on until it has seen every cover that could be the
 * best (fullboard-review.h). It settles large crowded levels.
 *
 * Nobody can tell beforehand which will do, so they take turns in rounds of doubling effort. The
 * walk goes first, and keeps its turn for as long as it settles starts fast enough. An easy level
 * is therefore over before a clause is written or a thread is started.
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
  FEWEST_SQUARES = 2000, /* a smaller board counts as this many, since the walk is quicker there */
};

#define MOST_EFFORT (G_GINT64_CONSTANT(1) << 50)

static gboolean
is_unfinished(const FullboardSearch *search)
{
  return search->n_starts > 0 && gw_budget_stop_reason(search->budget) == GW_STOP_NONE;
}

static void
run_rounds(FullboardSearch *search, const FullboardSchedule *schedule)
{
  g_autoptr(FullboardDeduction) deduction = NULL;

  for (gint64 effort = schedule->first_effort; is_unfinished(search);
       effort = MIN(2 * effort, MOST_EFFORT)) {
    int n_workers = effort >= schedule->threads_from ? gw_budget_threads(search->budget) : 1;

    if (!schedule->without_walk)
      fullboard_walk(search, n_workers, effort / WALK_ADVANCE_DIVISOR,
                     effort * WALK_WAGE_FACTOR / search->n_starts);
    if (!is_unfinished(search) ||
        effort / MAX(search->grid->n_free, FEWEST_SQUARES) < schedule->deduction_from)
      continue;
    if (deduction == NULL)
      deduction = fullboard_deduction_new(search, n_workers, schedule->window_side);
    if (deduction != NULL)
      fullboard_deduction_run(deduction, n_workers, effort);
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
