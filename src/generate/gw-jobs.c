#include "gw-jobs.h"

#include "gw-parallel.h"

typedef struct {
  guint count;
  GCancellable *cancellable;
  GwJobFunc func;
  gpointer data;
  _Atomic guint64 next;
} Jobs;

static void
work(int worker, gpointer data)
{
  Jobs *jobs = data;

  while (!g_cancellable_is_cancelled(jobs->cancellable)) {
    guint64 index = jobs->next++;
    if (index >= jobs->count)
      return;
    if (!jobs->func(index, jobs->data))
      jobs->next = jobs->count;
  }
}

void
gw_jobs_run(guint count, GwLimits limits, GCancellable *cancellable, GwJobFunc func, gpointer data)
{
  Jobs jobs = {count, cancellable, func, data};

  if (count > 0)
    gw_parallel_run((int)MIN((guint)gw_limits_threads(limits), count), work, &jobs);
}

GRand *
gw_job_rand(guint32 seed, guint index)
{
  const guint32 words[] = {seed, index};
  return g_rand_new_with_seed_array(words, G_N_ELEMENTS(words));
}

gint64
gw_deadline_after(double seconds)
{
  const double never = 1e9;

  if (seconds <= 0 || seconds >= never)
    return G_MAXINT64;
  return g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
}

static void
pass_on(GCancellable *outer, gpointer stop)
{
  g_cancellable_cancel(stop);
}

GwStopper
gw_stopper_init(GCancellable *outer)
{
  GwStopper stopper = {g_cancellable_new(), outer};

  if (outer != NULL)
    stopper.link = g_cancellable_connect(outer, G_CALLBACK(pass_on), stopper.stop, NULL);
  return stopper;
}

void
gw_stopper_clear(GwStopper *stopper)
{
  g_cancellable_disconnect(stopper->outer, stopper->link);
  g_object_unref(stopper->stop);
}
