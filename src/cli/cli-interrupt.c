#include "cli-interrupt.h"

#include <errno.h>
#include <semaphore.h>
#include <signal.h>

/* A handler may not cancel, but it may post a semaphore that wakes a thread that does. */
static sem_t wake;
static _Atomic int caught;
static GThread *watcher;
static GCancellable *cancellable;

static void
on_signal(int number)
{
  int saved_errno = errno;

  caught = number;
  sem_post(&wake);
  errno = saved_errno;
}

static gpointer
cancel_when_woken(gpointer data)
{
  while (sem_wait(&wake) != 0)
    g_assert(errno == EINTR);
  g_cancellable_cancel(cancellable);
  return NULL;
}

GCancellable *
cli_interrupt_watch(void)
{
  static const int signals[] = {SIGINT, SIGTERM, SIGHUP};

  cancellable = g_cancellable_new();
  sem_init(&wake, 0, 0);
  watcher = g_thread_try_new("interrupt", cancel_when_woken, NULL, NULL);

  /* A signal that is ignored stays so: nohup and background jobs rely on that. */
  for (gsize i = 0; watcher != NULL && i < G_N_ELEMENTS(signals); i++) {
    /* The others often come twice: timeout(1) signals the process and then its group. */
    int once = signals[i] == SIGINT ? SA_RESETHAND : 0;
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = once | SA_RESTART};
    struct sigaction before;
    if (sigaction(signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
      sigaction(signals[i], &action, NULL);
  }
  return cancellable;
}

void
cli_interrupt_finish(void)
{
  if (watcher != NULL) {
    sem_post(&wake);
    g_thread_join(watcher);
  }
  g_clear_object(&cancellable);
  if (caught != 0) {
    (void)signal(caught, SIG_DFL);
    (void)raise(caught);
  }
}
