/* The Disappearing Platforms solver.
 *
 * Every search answers one question: does the mover prevail by a deadline, counted in moves? For an
 * odd deadline that is to win by then, and for an even one not to have lost by then. A few such
 * probes find the winner and the length of the game, and more, mostly answered by the table, find
 * its line. Each answer narrows the bounds that are reported, and that a search which gives up is
 * left with.
 *
 * A probe is a depth-first search, and most of its positions are closed without trying the other
 * player's moves: the mover shows a plan, one walk that prevails whatever the other does.
 *
 *   platforms-tiles.h      tiles of one checkerboard colour as bits, narrow or wide
 *   platforms-area.h       tiles of both colours: steps, floods and counts
 *   platforms-duel.h       a position, its moves, and the territory that each move claims
 *   platforms-score.h      results in one order, so that a proof is a bound
 *   platforms-bounds.h     upper bounds on a walk, from colours, dead ends, forks and chambers
 *   platforms-table.h      what is proved about positions, shared by the threads
 *   platforms-habits.h     weights that learn from wrong first moves, shared too
 *   platforms-worker.h     one thread's state: its memo, and when it must stop
 *   platforms-walk.h       the longest walk of a player left alone, and races between two
 *   platforms-siege.h      plans for when one door joins the players' rooms
 *   platforms-plan.h       plans that wall the other player off
 *   platforms-merit.h      a trained guess at the move whose proof is cheapest
 *   platforms-order.h      which move to try first; guesswork, and never a value
 *   platforms-search.h     the search, and how threads share it
 *   platforms-probe.h      rounds of growing effort, which bring memory and threads as needed
 *   platforms-line.h       the order of the probes, and the line
 *
 * This file picks the build of those headers that suits the board and the processor. */
#include "platforms-engine.h"

static GwSolution
run_engine(const PlatformsTask *task, gboolean wide)
{
#ifdef __x86_64__
  if (!task->options.portable && __builtin_cpu_supports("popcnt") &&
      __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2"))
    return wide ? platforms_wide_bmi_solve(task) : platforms_narrow_bmi_solve(task);
#endif
  return wide ? platforms_wide_solve(task) : platforms_narrow_solve(task);
}

GwSolution
platforms_solve_with(const GwPosition *position, PlatformsOptions options, GwBudget *budget)
{
  const GwLevel *level = position->level;
  PlatformsTask task = {position, level->rows, level->cols, options, budget};
  int bottom = 0;
  int right = 0;

  for (int row = 0; row < level->rows; row++) {
    for (int col = 0; col < level->cols; col++) {
      if (gw_position_is_free(position, gw_level_cell(level, row, col))) {
        task.top = MIN(task.top, row);
        task.left = MIN(task.left, col);
        bottom = row;
        right = MAX(right, col);
      }
    }
  }

  return run_engine(&task, options.wide || bottom - task.top >= PLATFORMS_NARROW_ROWS ||
                               right - task.left >= PLATFORMS_NARROW_COLS);
}

GwSolution
platforms_solve(const GwPosition *position, GwBudget *budget)
{
  return platforms_solve_with(position, PLATFORMS_OPTIONS_DEFAULT, budget);
}
