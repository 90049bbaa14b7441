#include "cli-testing.h"

#include "cli-input.h"
#include "cli-options.h"
#include "cli-output.h"
#include "gw-load.h"
#include "gw-test-folder.h"

struct CliTesting cli_testing;

gboolean
cli_parse_run_limits(GwRunLimits *limits, GError **error)
{
  double seconds = 0;
  guint64 mebibytes = 0;

  if (!cli_parse_seconds("--judge-time", cli_testing.judge_time, &seconds, error) ||
      !cli_parse_number("--judge-memory", cli_testing.judge_memory, 0, G_MAXINT, &mebibytes, error))
    return FALSE;
  *limits = gw_run_limits_of_judge(seconds, mebibytes * GW_MIB);
  return cli_parse_seconds("--run-limit", cli_testing.run_limit, &limits->seconds, error);
}

static gboolean
add_reading(GwTestList *tests, const char *path, const GwReading *reading,
            const CliOptions *options)
{
  g_autofree char *file = g_filename_display_name(cli_input_name(path));

  gw_test_list_add_reading(tests, file, reading);
  cli_input_report_problems(path, reading->problems);
  return options->skip_damaged ? !reading->is_cut_short : reading->problems->len == 0;
}

static gboolean
add_folder(GwTestList *list, const char *path, const CliOptions *options)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) folder = g_file_new_for_path(path);
  g_autoptr(GPtrArray) tests = gw_test_folder_read(folder, options->cancellable, &error);
  gboolean is_sound = tests != NULL;

  if (tests == NULL && !g_cancellable_is_cancelled(options->cancellable))
    cli_message("%s: %s", path, error->message);
  for (guint i = 0; tests != NULL && i < tests->len; i++) {
    const GwStoredTest *test = tests->pdata[i];
    g_autofree char *file = g_build_filename(path, test->input->name, NULL);
    is_sound &= add_reading(list, file, test->reading, options);
  }
  return is_sound;
}

static gboolean
add_file(GwTestList *list, const char *path, const CliOptions *options)
{
  g_autoptr(GBytes) bytes = cli_input_load(path, options->cancellable);
  g_autoptr(GwReading) reading =
      bytes != NULL ? gw_load_bytes(bytes, NULL, options->cancellable) : NULL;

  return reading != NULL && !g_cancellable_is_cancelled(options->cancellable) &&
         add_reading(list, path, reading, options);
}

gboolean
cli_read_own_levels(const CliOptions *options, GwTestList **list)
{
  gboolean is_sound = TRUE;

  if (cli_testing.levels == NULL)
    return TRUE;
  *list = gw_test_list_new();
  for (char **path = cli_testing.levels; *path != NULL; path++)
    is_sound &= g_file_test(*path, G_FILE_TEST_IS_DIR) ? add_folder(*list, *path, options)
                                                       : add_file(*list, *path, options);
  return is_sound;
}
