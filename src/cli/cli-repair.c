#include "cli-json.h"
#include "cli-options.h"
#include "cli-output.h"
#include "cli-position.h"
#include "cli-progress.h"
#include "gw-repair.h"

#include <glib/gi18n.h>

enum {
  MAX_COUNT = 100
};

static char *count_text;
static gboolean as_json;

static void
append_json(GString *out, const GwRepair *repair)
{
  const GwLevel *level = repair->level;

  cli_json_begin_solution(out, level, 0, NULL, &repair->solution);
  cli_json_begin_array(out, "changes");
  for (guint i = 0; i < repair->changes->len; i++)
    cli_json_add_cell(out, NULL, level, g_array_index(repair->changes, GwCell, i));
  cli_json_end_array(out);
  cli_json_end(out);
}

static void
print_repair(const GwRepair *repair, const CliOptions *options)
{
  g_autoptr(GString) out = g_string_new(NULL);

  if (as_json)
    append_json(out, repair);
  else
    gw_judge_write_input(options->judge != NULL ? options->judge : repair->level->puzzle->judges[0],
                         out, repair->level);
  cli_write(out->str, out->len);
}

static CliExit
print_repairs(const CliInput *input, guint index, guint count, const CliOptions *options)
{
  CliProgress *progress = cli_progress_new_for_job();
  g_autoptr(GwRepairs) repairs =
      gw_repair(cli_input_level(input, index), (GwRect){0}, count, options->limits,
                cli_progress_job(progress), options->cancellable);
  g_autofree char *summary = gw_repairs_describe(repairs);
  g_autoptr(GError) error = NULL;

  cli_progress_free(progress);
  if (g_cancellable_set_error_if_cancelled(options->cancellable, &error))
    return cli_fail(error);
  for (guint i = 0; i < repairs->offers->len; i++)
    print_repair(repairs->offers->pdata[i], options);
  cli_input_report(input, index, summary);
  return repairs->offers->len > 0 ? CLI_EXIT_DONE : CLI_EXIT_GAVE_UP;
}

static CliExit
repair_level(const CliInput *input, guint index, const CliOptions *options)
{
  const GwLevel *level = cli_input_level(input, index);
  g_autoptr(GError) error = NULL;
  guint64 count = 1;

  if (!cli_parse_number("--count", count_text, 1, MAX_COUNT, &count, &error))
    return cli_fail(error);
  if (!gw_level_is_finished(level, &error) || !gw_level_is_ordinary(level, &error))
    return cli_input_fail(input, index, error);

  CliProgress *progress = cli_progress_new(_("Solving"));
  g_auto(GwSolution) solution = gw_level_solve(level, options->limits, options->cancellable);
  cli_progress_free(progress);
  if (solution.line == NULL)
    return gw_solution_check_proved(&solution, &error) ? print_repairs(input, index, count, options)
                                                       : cli_input_fail(input, index, error);

  g_autoptr(GArray) no_changes = g_array_new(FALSE, FALSE, sizeof(GwCell));
  print_repair(&(GwRepair){(GwLevel *)level, no_changes, solution}, options);
  cli_input_report(input, index, _("It has a solution as it is."));
  return CLI_EXIT_DONE;
}

static CliExit
run(const CliOptions *options)
{
  return cli_run_on_one_level(repair_level, options);
}

static const GOptionEntry entries[] = {
    {"count", 0, 0, G_OPTION_ARG_FILENAME, &count_text, N_("How many levels at most (default: 1)"),
     "K"},
    {"json", 0, 0, G_OPTION_ARG_NONE, &as_json,
     N_("Print a line of JSON for each, with the cells that change"), NULL},
    G_OPTION_ENTRY_NULL,
};

const CliCommand cli_repair_command = {
    .name = "repair",
    .arguments = N_("[FILE…]"),
    .summary = N_("Make a level solvable by changing as few cells as can be found"),
    .details = N_("Prints the levels as judge input, those with the fewest changes first. The\n"
                  "pieces and a border of walls stay. If it finds none, it ends with status 3."),
    .example = "repair --count 3 level.in",
    .takes = CLI_TAKES_FILES | CLI_TAKES_JUDGE | CLI_TAKES_LIMITS | CLI_TAKES_LEVEL,
    .options = entries,
    .run = run,
};
