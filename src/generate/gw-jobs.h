/* Numbered jobs shared out among threads. Each has its own random numbers, so what it makes does
 * not depend on which thread runs it, or when. */
#pragma once

#include "gw-budget.h"

/* Returns FALSE if no later job is needed. */
typedef gboolean (*GwJobFunc)(guint index, gpointer data);

/* Starts jobs 0 to count - 1 in order, until one returns FALSE or `cancellable` is cancelled, and
 * returns when all that were started have ended. */
void gw_jobs_run(guint count, GwLimits limits, GCancellable *cancellable, GwJobFunc func,
                 gpointer data);

GRand *gw_job_rand(guint32 seed, guint index);

/* The monotonic time so many seconds from now, where 0 means never. */
gint64 gw_deadline_after(double seconds);

/* A cancellable for jobs that may be called off by their owner as well as by the user. */
typedef struct {
  GCancellable *stop;

  /* private */
  GCancellable *outer;
  gulong link;
} GwStopper;

/* `stop` is cancelled whenever `outer` is, which may be NULL. */
GwStopper gw_stopper_init(GCancellable *outer);
void gw_stopper_clear(GwStopper *stopper);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwStopper, gw_stopper_clear)
