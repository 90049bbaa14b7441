#include "cli-input.h"
#include "cli-output.h"
#include "cli-progress.h"
#include "gw-test-check.h"
#include "gw-validate.h"

#include <glib/gi18n.h>

static void
report_faults(const char *folder, const GPtrArray *faults)
{
  g_autoptr(GPtrArray) problems = g_ptr_array_new();

  for (guint i = 0; i < faults->len; i++) {
    GwTestFault *fault = faults->pdata[i];
    g_ptr_array_add(problems, &fault->problem);
    if (i + 1 == faults->len || ((const GwTestFault *)faults->pdata[i + 1])->file != fault->file) {
      g_autofree char *path = g_build_filename(folder, fault->file->name, NULL);
      cli_input_report_problems(path, problems);
      g_ptr_array_set_size(problems, 0);
    }
  }
}

static CliExit
validate_folder(const char *path, const CliOptions *options)
{
  g_autofree char *name = g_utf8_make_valid(path, -1);
  g_autoptr(GFile) folder = g_file_new_for_path(path);
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) tests = gw_test_folder_read(folder, options->cancellable, &error);
  if (tests == NULL) {
    g_prefix_error(&error, "%s: ", name);
    return cli_fail(error);
  }

  CliProgress *progress = cli_progress_new_for_job();
  g_autoptr(GwTestCheck) check =
      gw_test_check_new(options->judge, tests, options->limits, cli_progress_job(progress),
                        options->cancellable, &error);
  cli_progress_free(progress);
  if (check == NULL)
    return cli_fail(error);

  g_autofree char *outcome = gw_test_check_describe(check);
  report_faults(path, check->faults);
  cli_print("%s: %s\n", name, outcome);
  if (check->n_wrong > 0)
    return CLI_EXIT_CHECK_FAILED;
  return check->n_unproved > 0 ? CLI_EXIT_GAVE_UP : CLI_EXIT_DONE;
}

static CliExit
validate_file(const char *path, const CliOptions *options)
{
  g_autoptr(GBytes) bytes = cli_input_load(path, options->cancellable);
  if (bytes == NULL)
    return CLI_EXIT_ERROR;

  G_GNUC_UNUSED g_autoptr(CliProgress) progress = cli_progress_new(_("Checking"));
  g_autoptr(GPtrArray) problems = gw_validate(options->judge, bytes);
  if (problems->len > 0) {
    cli_input_report_problems(path, problems);
    return CLI_EXIT_CHECK_FAILED;
  }

  g_autofree char *name = g_utf8_make_valid(cli_input_name(path), -1);
  /* Translators: a file and a judge. */
  cli_print(_("%1$s is valid input for %2$s\n"), name, options->judge->name);
  return CLI_EXIT_DONE;
}

static CliExit
run(const CliOptions *options)
{
  /* What is known to be off counts for more than what could not be checked. */
  static const int severity[] = {
      [CLI_EXIT_GAVE_UP] = 1, [CLI_EXIT_CHECK_FAILED] = 2, [CLI_EXIT_ERROR] = 3};
  CliExit worst = CLI_EXIT_DONE;

  for (const char *const *path = cli_input_paths(options); *path != NULL; path++) {
    CliExit status = g_file_test(*path, G_FILE_TEST_IS_DIR) ? validate_folder(*path, options)
                                                            : validate_file(*path, options);
    if (severity[status] > severity[worst])
      worst = status;
  }
  return worst;
}

const CliCommand cli_validate_command = {
    .name = "validate",
    .arguments = N_("[FILE|DIR…]"),
    .summary = N_("Check that files keep a judge’s exact format and limits"),
    .details =
        N_("In a folder, checks each NAME.in below it, and its NAME.out or NAME.ans against\n"
           "the true answer."),
    .example = "validate --judge boj13460 level.in",
    .takes = CLI_TAKES_EXACT_FILES | CLI_NEEDS_JUDGE | CLI_TAKES_LIMITS,
    .run = run,
};
