#include "gw-parallel.h"

#include <pthread.h>

/* POSIX threads rather than GThread: ThreadSanitizer cannot see the ordering that GLib's own locks
 * provide, and would report races where there are none. */
typedef struct {
  pthread_t thread;
  gboolean started;
  int index;
  GwWorkerFunc func;
  gpointer data;
} Worker;

static void *
run_worker(void *data)
{
  Worker *worker = data;
  worker->func(worker->index, worker->data);
  return NULL;
}

void
gw_parallel_run(int n_workers, GwWorkerFunc func, gpointer data)
{
  g_autofree Worker *workers = g_new0(Worker, n_workers);

  for (int i = 1; i < n_workers; i++) {
    workers[i] = (Worker){.index = i, .func = func, .data = data};
    workers[i].started = pthread_create(&workers[i].thread, NULL, run_worker, &workers[i]) == 0;
  }
  func(0, data);
  for (int i = 1; i < n_workers; i++)
    if (workers[i].started)
      pthread_join(workers[i].thread, NULL);
}
