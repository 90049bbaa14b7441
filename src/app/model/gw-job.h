/* Work on a GTask thread, on behalf of an owner on the main thread.
 *
 * The owner keeps the job in a slot, a pointer that is NULL when nothing runs. Starting another job
 * there, or cancelling, abandons the old one: the owner never hears of it again, even if it had
 * already finished, so a stale result cannot arrive. An owner must cancel before it goes away. */
#pragma once

#include "gw-progress.h"

#include <gio/gio.h>

typedef struct GwJob GwJob;

/* `data` holds a job's input and its output. It refers only to immutable or atomic values. */
typedef struct {
  /* On a worker thread. */
  void (*work)(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error);
  /* On the main thread, ten times a second while it works. May be NULL. */
  void (*poll)(gpointer owner, gpointer data);
  /* On the main thread, with the slot already empty. `error` is NULL after success. */
  void (*done)(gpointer owner, gpointer data, const GError *error);
  /* On the main thread, whatever became of the job. */
  GDestroyNotify free;
} GwJobKind;

/* Takes `data`. */
void gw_job_start(GwJob **slot, const GwJobKind *kind, gpointer data, gpointer owner);
void gw_job_cancel(GwJob **slot);

/* What its work has reported. The job owns it. */
GwProgress *gw_job_get_progress(GwJob *job);

/* Asks the work to stop, but still reports what it has. `job` may be NULL. */
void gw_job_interrupt(GwJob *job);

/* Runs the main loop until every job has ended, so that none is cut off in the middle of a file. */
void gw_jobs_drain(void);
