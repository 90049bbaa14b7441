#include "gw-job.h"

enum {
  POLL_MILLISECONDS = 100
};

struct GwJob {
  const GwJobKind *kind;
  gpointer data;
  gpointer owner;
  GwJob **slot; /* NULL once abandoned */
  GCancellable *cancellable;
  GwProgress *progress;
  GError *error;
  guint poll_source;
};

static guint n_running;

static void
work(GTask *task, gpointer source, gpointer task_data, GCancellable *unused)
{
  GwJob *job = task_data;

  job->kind->work(job->data, job->progress, job->cancellable, &job->error);
  g_task_return_boolean(task, TRUE);
}

static gboolean
poll_job(gpointer user_data)
{
  GwJob *job = user_data;

  job->kind->poll(job->owner, job->data);
  return G_SOURCE_CONTINUE;
}

static void
leave_slot(GwJob *job)
{
  g_clear_handle_id(&job->poll_source, g_source_remove);
  *job->slot = NULL;
  job->slot = NULL;
}

static void
finish(GObject *source, GAsyncResult *result, gpointer user_data)
{
  GwJob *job = user_data;

  if (job->slot != NULL) {
    leave_slot(job);
    job->kind->done(job->owner, job->data, job->error);
  }
  job->kind->free(job->data);
  g_clear_error(&job->error);
  g_object_unref(job->cancellable);
  gw_progress_free(job->progress);
  g_free(job);
  n_running--;
}

void
gw_job_start(GwJob **slot, const GwJobKind *kind, gpointer data, gpointer owner)
{
  GwJob *job = g_new(GwJob, 1);
  g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, job);

  gw_job_cancel(slot);
  *job = (GwJob){kind, data, owner, slot, g_cancellable_new(), gw_progress_new()};
  *slot = job;
  if (kind->poll != NULL)
    job->poll_source = g_timeout_add(POLL_MILLISECONDS, poll_job, job);

  n_running++;
  g_task_set_task_data(task, job, NULL);
  g_task_run_in_thread(task, work);
}

void
gw_job_cancel(GwJob **slot)
{
  gw_job_interrupt(*slot);
  if (*slot != NULL)
    leave_slot(*slot);
}

GwProgress *
gw_job_get_progress(GwJob *job)
{
  return job->progress;
}

void
gw_job_interrupt(GwJob *job)
{
  if (job != NULL)
    g_cancellable_cancel(job->cancellable);
}

void
gw_jobs_drain(void)
{
  while (n_running > 0)
    g_main_context_iteration(NULL, TRUE);
}
