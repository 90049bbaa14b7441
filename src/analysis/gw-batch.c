#include "gw-batch.h"

#include "gw-parallel.h"

#define FIRST_ROUND_SECONDS 0.02
#define ROUND_GROWTH 8

typedef struct {
  GwBatchFunc func;
  gpointer data;
  GCancellable *cancellable;
  double deadline; /* in seconds on the monotonic clock */

  /* The present round. */
  guint *items;
  guint8 *done;
  guint n_items;
  _Atomic guint next;
  GwLimits each;
} Batch;

static double
now(void)
{
  return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

/* Nothing once the batch is cancelled. */
static double
seconds_left(const Batch *batch)
{
  return g_cancellable_is_cancelled(batch->cancellable) ? 0 : batch->deadline - now();
}

static void
work(int worker, gpointer data)
{
  Batch *batch = data;

  for (guint i = batch->next++; i < batch->n_items; i = batch->next++) {
    GwLimits limits = batch->each;
    double left = seconds_left(batch);
    GwBudget budget;

    if (left <= 0)
      return;
    limits.seconds = MIN(limits.seconds, left);
    gw_budget_init(&budget, limits, batch->cancellable);
    /* More time does not help a search that ran out of memory. */
    batch->done[i] = batch->func(batch->items[i], &budget, batch->data) ||
                     gw_budget_stop_reason(&budget) == GW_STOP_MEMORY;
  }
}

static void
drop_done_items(Batch *batch)
{
  guint n_left = 0;

  for (guint i = 0; i < batch->n_items; i++) {
    if (!batch->done[i])
      batch->items[n_left++] = batch->items[i];
    batch->done[i] = FALSE;
  }
  batch->n_items = n_left;
}

void
gw_batch_run(guint n_items, GwBatchFunc func, gpointer data, GwLimits limits,
             GCancellable *cancellable)
{
  g_autofree guint *items = g_new(guint, n_items);
  g_autofree guint8 *done = g_new0(guint8, n_items);
  Batch batch = {func, data, cancellable, G_MAXDOUBLE, items, done, n_items};
  int n_threads = gw_limits_threads(limits);
  double seconds = FIRST_ROUND_SECONDS;

  if (limits.seconds > 0)
    batch.deadline = now() + limits.seconds;
  for (guint i = 0; i < n_items; i++)
    items[i] = i;

  while (batch.n_items > 0 && seconds_left(&batch) > 0) {
    int n_workers = (int)MIN((guint)n_threads, batch.n_items);
    gboolean nobody_waits = batch.n_items == (guint)n_workers;

    batch.next = 0;
    batch.each = (GwLimits){
        .seconds = nobody_waits ? G_MAXDOUBLE : seconds,
        .memory = limits.memory / n_workers,
        .threads = n_threads / n_workers,
    };
    gw_parallel_run(n_workers, work, &batch);
    drop_done_items(&batch);
    seconds *= ROUND_GROWTH;
  }
}
