#include "cli-testing.h"

#include "cli-options.h"
#include "cli-output.h"

#include <unistd.h>

#define INTERVAL (250 * G_TIME_SPAN_MILLISECOND)

const CliCommand *const cli_testing_commands[] = {
    &cli_generate_command, &cli_suite_command, &cli_coverage_command, &cli_test_command, NULL,
};

char *cli_seed_text;

gboolean
cli_parse_seed(guint32 *seed, GError **error)
{
  guint64 number = 1;
  gboolean sound = cli_parse_number("--seed", cli_seed_text, 0, G_MAXUINT32, &number, error);

  *seed = number;
  return sound;
}

void
cli_append_inputs(GString *out, const GwJudge *judge, const GPtrArray *entries, guint first,
                  guint count)
{
  for (guint i = first; i < first + count; i++)
    gw_judge_write_input(judge, out, ((const GwEntry *)entries->pdata[i])->level);
}

static gpointer
show_progress(gpointer data)
{
  const CliWatch *watch = data;

  while (g_async_queue_timeout_pop(watch->ended, INTERVAL) == NULL) {
    g_autofree char *activity = gw_progress_describe(watch->progress);
    g_autofree char *text =
        g_strdup_printf("%3.0f%%  %s", 100 * gw_progress_fraction(watch->progress), activity);
    cli_show_status(text);
  }
  cli_show_status(NULL);
  return NULL;
}

CliWatch *
cli_watch_new(void)
{
  CliWatch *watch = g_new(CliWatch, 1);

  *watch = (CliWatch){gw_progress_new(), NULL, g_async_queue_new()};
  if (isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0)
    watch->thread = g_thread_try_new("progress", show_progress, watch, NULL);
  return watch;
}

void
cli_watch_free(CliWatch *watch)
{
  g_async_queue_push(watch->ended, watch);
  g_clear_pointer(&watch->thread, g_thread_join);
  g_async_queue_unref(watch->ended);
  gw_progress_unref(watch->progress);
  g_free(watch);
}
