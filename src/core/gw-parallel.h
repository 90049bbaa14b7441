/* Running work on several threads at once. Each function uses the calling thread as one of them,
 * and returns when all have ended. */
#pragma once

#include <gio/gio.h>

typedef void (*GwWorkerFunc)(int worker, gpointer data);

/* Calls `func` with `worker` from 0 to n_workers - 1, each on its own thread. If the system refuses
 * a thread, that worker is left out, so workers must take their work from one shared list. */
void gw_parallel_run(int n_workers, GwWorkerFunc func, gpointer data);

/* Returns FALSE if no later index is needed. */
typedef gboolean (*GwIndexFunc)(guint index, gpointer data);

/* Starts `func` on 0 to count - 1 in order, until one call returns FALSE or `cancellable`, which
 * may be NULL, is cancelled. Returns how many it started. */
guint gw_parallel_for(guint count, int n_threads, GCancellable *cancellable, GwIndexFunc func,
                      gpointer data);

/* Results that are made side by side and taken in order, so that the outcome is that of one thread.
 */
typedef struct {
  /* A GwIndexFunc with a result, which may stay NULL. `stop` says that it is no longer needed. */
  gboolean (*make)(guint index, gpointer *result, GCancellable *stop, gpointer data);
  /* Borrows each result in turn, one call at a time. Returns FALSE if it needs no more. */
  gboolean (*take)(gpointer result, gpointer data);
  GDestroyNotify free; /* of a result or NULL */
} GwOrderedWork;

/* As gw_parallel_for(). What has been made by the time of a cancellation is still taken. */
void gw_parallel_for_in_order(guint count, int n_threads, GCancellable *cancellable,
                              const GwOrderedWork *work, gpointer data);
