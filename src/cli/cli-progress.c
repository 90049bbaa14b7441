#include "cli-progress.h"

#include "cli-output.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define FIRST_DELAY (500 * G_TIME_SPAN_MILLISECOND)
#define INTERVAL (200 * G_TIME_SPAN_MILLISECOND)

struct CliProgress {
  const char *activity;
  GwProgress *job; /* in place of that, or NULL */
  GThread *thread; /* NULL if nothing is to be shown */
  GAsyncQueue *ended;
  const GwPuzzle *puzzle; /* these two under the lock */
  const GwBudget *budget;
};

G_LOCK_DEFINE_STATIC(watched);

static char *
describe(const CliProgress *progress, int seconds)
{
  if (progress->job == NULL)
    /* Translators: progress, as in "Solving: 12 s". */
    return g_strdup_printf(_("%1$s: %2$d s"), progress->activity, seconds);

  g_autofree char *activity = gw_progress_describe(progress->job);
  return g_strdup_printf("%3.0f%%  %d:%02d  %s", 100 * gw_progress_fraction(progress->job),
                         seconds / 60, seconds % 60, activity);
}

static char *
describe_headway(const CliProgress *progress)
{
  char *words = NULL;

  G_LOCK(watched);
  if (progress->budget != NULL)
    words = gw_headway_describe(gw_budget_headway(progress->budget), progress->puzzle);
  G_UNLOCK(watched);
  return words;
}

static gpointer
show_until_ended(gpointer data)
{
  const CliProgress *progress = data;
  gint64 began = g_get_monotonic_time();

  for (guint64 wait = FIRST_DELAY; g_async_queue_timeout_pop(progress->ended, wait) == NULL;
       wait = INTERVAL) {
    int seconds = (int)((g_get_monotonic_time() - began) / G_TIME_SPAN_SECOND);
    g_autofree char *activity = describe(progress, seconds);
    g_autofree char *headway = describe_headway(progress);
    g_autofree char *text = g_strjoin("  ", activity, headway, NULL);
    cli_show_status(text);
  }
  cli_show_status(NULL);
  return NULL;
}

static CliProgress *
start(CliProgress subject)
{
  CliProgress *progress = g_memdup2(&subject, sizeof subject);

  progress->ended = g_async_queue_new();
  if (isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0)
    progress->thread = g_thread_try_new("progress", show_until_ended, progress, NULL);
  return progress;
}

CliProgress *
cli_progress_new(const char *activity)
{
  return start((CliProgress){activity});
}

CliProgress *
cli_progress_new_for_job(void)
{
  return start((CliProgress){.job = gw_progress_new()});
}

GwProgress *
cli_progress_job(const CliProgress *progress)
{
  return progress->job;
}

void
cli_progress_watch(CliProgress *progress, const GwPuzzle *puzzle, const GwBudget *budget)
{
  G_LOCK(watched);
  progress->puzzle = puzzle;
  progress->budget = budget;
  G_UNLOCK(watched);
}

void
cli_progress_free(CliProgress *progress)
{
  if (progress->thread != NULL) {
    g_async_queue_push(progress->ended, progress);
    g_thread_join(progress->thread);
  }
  g_async_queue_unref(progress->ended);
  g_clear_pointer(&progress->job, gw_progress_free);
  g_free(progress);
}
