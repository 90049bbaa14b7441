#include "gw-batch.h"

#include "gw-parallel.h"

#define FIRST_ROUND_SECONDS 0.02
#define ROUND_GROWTH 8

typedef enum {
  ITEM_SHARES_MEMORY,
  ITEM_NEEDS_ALL_MEMORY,
  ITEM_DONE,
} ItemState;

typedef struct {
  GwBatchFunc func;
  gpointer data;
  GwLimits limits;
  GCancellable *cancellable;
  double deadline; /* in seconds on the monotonic clock */
  guint n_items;
  ItemState *states;
  guint n_left; /* as of the last pass */

  /* The present pass. */
  GArray *items; /* of guint */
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

static gboolean
try_item(guint index, gpointer data)
{
  Batch *batch = data;
  guint item = g_array_index(batch->items, guint, index);
  GwLimits limits = batch->each;
  double left = seconds_left(batch);
  GwBudget budget;

  if (left <= 0)
    return FALSE;
  limits.seconds = MIN(limits.seconds, left);
  gw_budget_init(&budget, limits, batch->cancellable);
  if (batch->func(item, &budget, batch->data))
    batch->states[item] = ITEM_DONE;
  else if (gw_budget_stop_reason(&budget) == GW_STOP_MEMORY)
    batch->states[item] = limits.memory < batch->limits.memory ? ITEM_NEEDS_ALL_MEMORY : ITEM_DONE;
  return TRUE;
}

/* Tries each item in that state once, for so many seconds unless no other is waiting. */
static void
run_pass(Batch *batch, ItemState state, double seconds)
{
  g_array_set_size(batch->items, 0);
  for (guint i = 0; i < batch->n_items; i++)
    if (batch->states[i] == state)
      g_array_append_val(batch->items, i);
  if (batch->items->len == 0)
    return;

  int n_threads = gw_limits_threads(batch->limits);
  int n_workers = state == ITEM_SHARES_MEMORY ? (int)MIN((guint)n_threads, batch->items->len) : 1;
  gboolean nobody_waits = batch->n_left == (guint)n_workers;

  batch->each = (GwLimits){
      .seconds = nobody_waits ? G_MAXDOUBLE : seconds,
      .memory = batch->limits.memory / n_workers,
      .threads = n_threads / n_workers,
  };
  gw_parallel_for(batch->items->len, n_workers, batch->cancellable, try_item, batch);
  for (guint i = 0; i < batch->items->len; i++)
    batch->n_left -= batch->states[g_array_index(batch->items, guint, i)] == ITEM_DONE;
}

void
gw_batch_run(guint n_items, GwBatchFunc func, gpointer data, GwLimits limits,
             GCancellable *cancellable)
{
  g_autofree ItemState *states = g_new0(ItemState, n_items);
  g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(guint));
  Batch batch = {func, data, limits, cancellable, G_MAXDOUBLE, n_items, states, n_items, items};
  double seconds = FIRST_ROUND_SECONDS;

  if (limits.seconds > 0)
    batch.deadline = now() + limits.seconds;
  while (batch.n_left > 0 && seconds_left(&batch) > 0) {
    run_pass(&batch, ITEM_SHARES_MEMORY, seconds);
    run_pass(&batch, ITEM_NEEDS_ALL_MEMORY, seconds);
    seconds *= ROUND_GROWTH;
  }
}
