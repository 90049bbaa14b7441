#include "cli-input.h"
#include "cli-output.h"
#include "cli-progress.h"
#include "gw-validate.h"

#include <glib/gi18n.h>

static CliExit
validate_path(const char *path, const CliOptions *options)
{
  g_autoptr(GBytes) bytes = cli_input_load(path, options->cancellable);
  if (bytes == NULL)
    return CLI_EXIT_ERROR;

  G_GNUC_UNUSED g_autoptr(CliProgress) progress = cli_progress_new(_("Checking"), NULL, 0);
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
  CliExit worst = CLI_EXIT_DONE;

  for (const char *const *path = cli_input_paths(options); *path != NULL; path++) {
    CliExit status = validate_path(*path, options);
    worst = MAX(worst, status);
  }
  return worst;
}

const CliCommand cli_validate_command = {
    .name = "validate",
    .arguments = N_("[FILE…]"),
    .summary = N_("Check that files keep a judge’s exact format and limits"),
    .example = "validate --judge boj13460 level.in",
    .takes = CLI_TAKES_EXACT_FILES | CLI_NEEDS_JUDGE,
    .run = run,
};
