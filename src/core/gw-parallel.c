#include "gw-parallel.h"

#include <pthread.h>
#include <stdatomic.h>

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

typedef struct {
  guint count;
  GCancellable *cancellable;
  GwIndexFunc func;
  gpointer data;
  _Atomic guint64 next; /* each thread may take it one past `count` */
  _Atomic gboolean is_over;
} Loop;

static void
run_loop(int worker, gpointer data)
{
  Loop *loop = data;

  while (!loop->is_over && !g_cancellable_is_cancelled(loop->cancellable)) {
    guint64 index = loop->next++;
    if (index >= loop->count || !loop->func(index, loop->data))
      loop->is_over = TRUE;
  }
}

guint
gw_parallel_for(guint count, int n_threads, GCancellable *cancellable, GwIndexFunc func,
                gpointer data)
{
  Loop loop = {count, cancellable, func, data};

  g_assert(n_threads > 0);
  if (count > 0)
    gw_parallel_run((int)MIN((guint)n_threads, count), run_loop, &loop);
  return MIN(loop.next, count);
}

typedef struct {
  const GwOrderedWork *work;
  gpointer data;
  GCancellable *stop;

  pthread_mutex_t lock; /* guards the rest */
  GHashTable *waiting;  /* results by their index */
  guint n_taken;
  gboolean needs_more;
} Queue;

static gboolean
make_and_take(guint index, gpointer data)
{
  Queue *queue = data;
  gpointer result = NULL;
  gboolean go_on = queue->work->make(index, &result, queue->stop, queue->data);

  pthread_mutex_lock(&queue->lock);
  g_hash_table_insert(queue->waiting, GUINT_TO_POINTER(index), result);
  while (queue->needs_more &&
         g_hash_table_lookup_extended(queue->waiting, GUINT_TO_POINTER(queue->n_taken), NULL,
                                      &result)) {
    queue->needs_more = queue->work->take(result, queue->data);
    g_hash_table_remove(queue->waiting, GUINT_TO_POINTER(queue->n_taken++));
  }
  if (!queue->needs_more)
    g_cancellable_cancel(queue->stop);
  pthread_mutex_unlock(&queue->lock);
  return go_on;
}

static void
pass_on(GCancellable *cancellable, gpointer stop)
{
  g_cancellable_cancel(stop);
}

void
gw_parallel_for_in_order(guint count, int n_threads, GCancellable *cancellable,
                         const GwOrderedWork *work, gpointer data)
{
  g_autoptr(GCancellable) stop = g_cancellable_new();
  g_autoptr(GHashTable) waiting = g_hash_table_new_full(NULL, NULL, NULL, work->free);
  Queue queue = {work, data, stop, PTHREAD_MUTEX_INITIALIZER, waiting, .needs_more = TRUE};
  gulong link =
      cancellable != NULL ? g_cancellable_connect(cancellable, G_CALLBACK(pass_on), stop, NULL) : 0;

  gw_parallel_for(count, n_threads, stop, make_and_take, &queue);
  g_cancellable_disconnect(cancellable, link);
  pthread_mutex_destroy(&queue.lock);
}
