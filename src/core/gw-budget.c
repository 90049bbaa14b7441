#include "gw-budget.h"

/* Far enough to mean never, and near enough that microseconds do not overflow. */
#define LONGEST_SECONDS 1e9

gint64
gw_deadline_after(double seconds)
{
  if (seconds <= 0 || seconds >= LONGEST_SECONDS)
    return G_MAXINT64;
  return g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
}

void
gw_budget_init(GwBudget *budget, GwLimits limits, GCancellable *cancellable)
{
  budget->limits = limits;
  budget->cancellable = cancellable;
  budget->deadline = gw_deadline_after(limits.seconds);
  budget->positions = 0;
  budget->memory = 0;
  budget->stop = GW_STOP_NONE;
  gw_budget_report_bounds(budget, (GwBounds){0});
  gw_budget_report_settled(budget, 0);
}

/* The first reason stands. */
static void
stop(GwBudget *budget, GwStop reason)
{
  GwStop running = GW_STOP_NONE;
  atomic_compare_exchange_strong(&budget->stop, &running, reason);
}

gboolean
gw_budget_spend(GwBudget *budget, guint64 positions)
{
  guint64 spent = atomic_fetch_add(&budget->positions, positions) + positions;

  if (g_cancellable_is_cancelled(budget->cancellable))
    stop(budget, GW_STOP_CANCELLED);
  else if ((budget->limits.positions > 0 && spent > budget->limits.positions) ||
           g_get_monotonic_time() >= budget->deadline)
    stop(budget, GW_STOP_TIME);
  return budget->stop == GW_STOP_NONE;
}

gboolean
gw_budget_reserve(GwBudget *budget, gsize bytes)
{
  gsize total = atomic_fetch_add(&budget->memory, bytes) + bytes;

  if (budget->limits.memory == 0 || total <= budget->limits.memory)
    return TRUE;
  gw_budget_release(budget, bytes);
  stop(budget, GW_STOP_MEMORY);
  return FALSE;
}

void
gw_budget_release(GwBudget *budget, gsize bytes)
{
  budget->memory -= bytes;
}

gsize
gw_budget_memory_left(const GwBudget *budget)
{
  gsize limit = budget->limits.memory > 0 ? budget->limits.memory : G_MAXSIZE;
  gsize used = budget->memory;
  return limit - MIN(used, limit);
}

void
gw_budget_report_bounds(GwBudget *budget, GwBounds bounds)
{
  atomic_store_explicit(&budget->bounds, bounds, memory_order_relaxed);
}

void
gw_budget_report_settled(GwBudget *budget, double fraction)
{
  atomic_store_explicit(&budget->settled, CLAMP(fraction, 0, 1), memory_order_relaxed);
}

GwStop
gw_budget_stop_reason(const GwBudget *budget)
{
  return budget->stop;
}

guint64
gw_budget_positions(const GwBudget *budget)
{
  return budget->positions;
}

GwHeadway
gw_budget_headway(const GwBudget *budget)
{
  return (GwHeadway){budget->bounds, budget->settled};
}

int
gw_budget_threads(const GwBudget *budget)
{
  return gw_limits_threads(budget->limits);
}

int
gw_limits_threads(GwLimits limits)
{
  return limits.threads > 0 ? limits.threads : (int)g_get_num_processors();
}
