#include "cli-testing.h"

#include "cli-input.h"
#include "cli-options.h"
#include "cli-output.h"
#include "gw-program.h"

struct CliTesting cli_testing;

gboolean
cli_parse_run_limits(GwRunLimits *limits, GError **error)
{
  double seconds = 0;
  guint64 mebibytes = 0;

  gw_programs_set_confined(!cli_testing.no_sandbox);
  if (!cli_parse_seconds("--judge-time", cli_testing.judge_time, &seconds, error) ||
      !cli_parse_number("--judge-memory", cli_testing.judge_memory, 0, G_MAXINT, &mebibytes, error))
    return FALSE;
  *limits = gw_run_limits_of_judge(seconds, mebibytes * GW_MIB);
  return cli_parse_seconds("--run-limit", cli_testing.run_limit, &limits->seconds, error);
}

static gboolean
add_reading(const char *path, const GwReading *reading, gpointer list)
{
  g_autofree char *file = g_filename_display_name(cli_input_name(path));

  gw_test_list_add_reading(list, file, reading);
  return TRUE;
}

gboolean
cli_read_own_levels(const CliOptions *options, GwTestList **list)
{
  gboolean is_sound = TRUE;

  if (cli_testing.levels == NULL)
    return TRUE;
  *list = gw_test_list_new();
  for (char **path = cli_testing.levels; *path != NULL; path++)
    is_sound &= cli_input_visit(*path, options, add_reading, *list);
  return is_sound;
}

gboolean
cli_tell_judge(const GwJudge *judge, const char *reason, const GError *error)
{
  if (error != NULL) {
    cli_fail(error);
    return FALSE;
  }
  cli_message("%s", reason);
  if (judge == NULL) {
    g_autofree char *message = cli_ask_for_judge();
    cli_fail_usage("%s", message);
  }
  return judge != NULL;
}
