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
    if (i + 1 == faults->len || ((const GwTestFault *)faults->pdata[i + 1])->name != fault->name) {
      g_autofree char *path = cli_input_name_within(folder, fault->name);
      cli_input_report_problems(path, problems);
      g_ptr_array_set_size(problems, 0);
    }
  }
}

static CliExit
validate_folder(const char *path, GwTestFolder *folder, const CliOptions *options)
{
  g_autofree char *name = g_utf8_make_valid(cli_input_name(path), -1);
  g_autoptr(GError) error = NULL;
  CliProgress *progress = cli_progress_new_for_job();
  g_autoptr(GwTestCheck) check =
      gw_test_check_new(options->judge, folder, options->limits, cli_progress_job(progress),
                        options->cancellable, &error);
  cli_progress_free(progress);
  if (check == NULL)
    return cli_fail(error);

  g_autofree char *outcome = gw_test_check_describe(check);
  report_faults(path, check->faults);
  cli_print("%s: %s\n", name, outcome);
  if (check->n_wrong + check->n_stray_answers > 0)
    return CLI_EXIT_CHECK_FAILED;
  return check->n_unproved > 0 ? CLI_EXIT_GAVE_UP : CLI_EXIT_DONE;
}

static CliExit
validate_file(const char *path, GBytes *bytes, const CliOptions *options)
{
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
validate(const char *path, const CliOptions *options)
{
  g_autoptr(GBytes) bytes = NULL;
  g_autoptr(GwTestFolder) folder = NULL;

  if (!cli_input_open(path, options->cancellable, &bytes, &folder))
    return CLI_EXIT_ERROR;
  return folder != NULL ? validate_folder(path, folder, options)
                        : validate_file(path, bytes, options);
}

static CliExit
run(const CliOptions *options)
{
  /* What is known to be off counts for more than what could not be checked. */
  static const int severity[] = {
      [CLI_EXIT_GAVE_UP] = 1, [CLI_EXIT_CHECK_FAILED] = 2, [CLI_EXIT_ERROR] = 3};
  CliExit worst = CLI_EXIT_DONE;

  for (const char *const *path = cli_input_paths(options); *path != NULL; path++) {
    CliExit status = validate(*path, options);
    if (severity[status] > severity[worst])
      worst = status;
  }
  return worst;
}

const CliCommand cli_validate_command = {
    .name = "validate",
    .arguments = N_("[FILE|DIR|ZIP…]"),
    .summary = N_("Check that files keep a judge’s exact format and limits"),
    .details = N_(
        "In a folder or a zip file, checks each input, and its answer file against the true\n"
        "answer. They may be 1.in and 1.out, input1.txt and output1.txt, 01 and 01.a, and so on."),
    .example = "validate --judge boj13460 level.in",
    .takes = CLI_TAKES_EXACT_FILES | CLI_NEEDS_JUDGE | CLI_TAKES_LIMITS,
    .run = run,
};
