#include "cli-batch.h"

#include "cli-output.h"
#include "cli-progress.h"
#include "gw-parallel.h"

#include <glib/gi18n.h>

/* A level is easy if one thread solves it in this time. One that turns out not to be begins again
 * with all threads, so sharing starts only after a streak of levels that were well under it. */
#define EASY_SECONDS 0.05
#define QUICK_SPAN (5 * G_TIME_SPAN_MILLISECOND)
/* How long finished results may wait for the end of a round. */
#define ROUND_SPAN (200 * G_TIME_SPAN_MILLISECOND)

enum {
  STREAK_TO_SHARE = 16,
  ROUND_LEVELS = 1 << 14,
  LEVELS_PER_CLAIM = 4, /* keeps the workers from fighting over the counter */
};

typedef struct {
  const CliInput *input;
  const CliOptions *options;
  CliSolvedFunc func;
  gpointer data;
  CliProgress *progress;
  guint next;
  int streak;
} Batch;

/* Levels that the threads share out, a few at a time. */
typedef struct {
  const Batch *batch;
  GwLimits limits;
  guint first;
  guint count;
  gint64 deadline;
  GwSolution *solutions;
  _Atomic gboolean met_hard_level;
} Round;

static gboolean
hand_over(Batch *batch, const GwSolution *solution)
{
  return !g_cancellable_is_cancelled(batch->options->cancellable) &&
         batch->func(batch->next++, solution, batch->data);
}

static GwSolution
solve_watched(const Batch *batch, const GwLevel *level)
{
  g_autoptr(GwPosition) position = gw_position_new(level);
  GwBudget budget;

  gw_budget_init(&budget, batch->options->limits, batch->options->cancellable);
  cli_progress_watch(batch->progress, level->puzzle, &budget);
  GwSolution solution = gw_position_solve(position, &budget);
  cli_progress_watch(batch->progress, NULL, NULL);
  return solution;
}

static gboolean
solve_next_alone(Batch *batch)
{
  if (!cli_flush())
    return FALSE;

  gint64 began = g_get_monotonic_time();
  g_auto(GwSolution) solution = solve_watched(batch, cli_input_level(batch->input, batch->next));
  batch->streak = g_get_monotonic_time() - began < QUICK_SPAN ? batch->streak + 1 : 0;
  return hand_over(batch, &solution);
}

static gboolean
solve_claim(guint claim, gpointer data)
{
  Round *round = data;
  const Batch *batch = round->batch;
  guint first = claim * LEVELS_PER_CLAIM;

  for (guint i = first; i < MIN(first + LEVELS_PER_CLAIM, round->count); i++) {
    round->solutions[i] = round->met_hard_level
                              ? GW_SOLUTION_INIT
                              : gw_level_solve(cli_input_level(batch->input, round->first + i),
                                               round->limits, batch->options->cancellable);
    if (round->solutions[i].status == GW_STATUS_GAVE_UP)
      round->met_hard_level = TRUE;
  }
  return !round->met_hard_level && g_get_monotonic_time() < round->deadline;
}

static GwLimits
share_limits(GwLimits limits, int n_workers)
{
  return (GwLimits){
      .seconds = limits.seconds > 0 ? MIN(limits.seconds, EASY_SECONDS) : EASY_SECONDS,
      .memory = limits.memory / n_workers,
      .threads = 1,
  };
}

static gboolean
solve_round(Batch *batch)
{
  int n_workers = gw_limits_threads(batch->options->limits);
  guint count = MIN(batch->input->entries->len - batch->next, ROUND_LEVELS);
  g_autofree GwSolution *solutions = g_new(GwSolution, count);
  Round round = {
      .batch = batch,
      .limits = share_limits(batch->options->limits, n_workers),
      .first = batch->next,
      .count = count,
      .deadline = g_get_monotonic_time() + ROUND_SPAN,
      .solutions = solutions,
  };
  gboolean go_on = TRUE;

  guint n_claims = gw_parallel_for((count + LEVELS_PER_CLAIM - 1) / LEVELS_PER_CLAIM, n_workers,
                                   NULL, solve_claim, &round);
  count = MIN(count, n_claims * LEVELS_PER_CLAIM);
  for (guint i = 0; i < count; i++) {
    gboolean proved = solutions[i].status != GW_STATUS_GAVE_UP;
    go_on = go_on && (proved ? hand_over(batch, &solutions[i]) : solve_next_alone(batch));
    gw_solution_clear(&solutions[i]);
  }
  return go_on && cli_flush();
}

void
cli_batch_solve(const CliInput *input, const CliOptions *options, CliSolvedFunc func, gpointer data)
{
  guint count = input->entries->len;
  g_autoptr(CliProgress) progress =
      count > 1 ? cli_progress_new_for_job() : cli_progress_new(_("Solving"));
  Batch batch = {input, options, func, data, progress};
  gboolean go_on = TRUE;

  while (go_on && batch.next < count) {
    gw_progress_report(cli_progress_job(progress), (double)batch.next / count,
                       _("Solving level %1$u of %2$u"), batch.next + 1, count);
    go_on = batch.streak >= STREAK_TO_SHARE ? solve_round(&batch) : solve_next_alone(&batch);
  }
}
