#include "cli-batch.h"
#include "cli-output.h"
#include "gw-tidy.h"

#include <glib/gi18n.h>

typedef struct {
  const CliInput *input;
  const CliOptions *options;
  CliExit status;
} Tidying;

/* Every level is printed, so that the output can stand in for the input. */
static gboolean
print_tidied(guint index, const GwSolution *solution, gpointer data)
{
  Tidying *tidying = data;
  const CliOptions *options = tidying->options;
  const GwLevel *level = cli_input_level(tidying->input, index);
  const GwJudge *judge = options->judge != NULL ? options->judge : level->puzzle->judges[0];
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GError) error = NULL;
  g_auto(GwTidied) tidied = {0};

  if (gw_solution_check_proved(solution, &error))
    tidied = gw_tidy(level, solution, judge, (GwRect){0}, options->limits, options->cancellable);
  if (g_cancellable_is_cancelled(options->cancellable))
    return FALSE;

  gw_judge_write_input(judge, text, tidied.level != NULL ? tidied.level : level);
  cli_write(text->str, text->len);
  if (error != NULL) {
    tidying->status = cli_input_fail(tidying->input, index, error);
  } else if (!tidied.complete) {
    g_autofree char *message = gw_tidied_describe(&tidied);
    cli_input_report(tidying->input, index, message);
    tidying->status = CLI_EXIT_GAVE_UP;
  }
  return cli_flush();
}

static CliExit
run(const CliOptions *options)
{
  g_autoptr(CliInput) input = cli_input_read_ordinary(options);
  if (input == NULL)
    return CLI_EXIT_ERROR;

  Tidying tidying = {input, options, CLI_EXIT_DONE};
  cli_batch_solve(input, options, print_tidied, &tidying);
  return tidying.status;
}

const CliCommand cli_tidy_command = {
    .name = "tidy",
    .arguments = N_("[FILE…]"),
    .summary = N_("Remove walls that do nothing, and fill floor that is sealed off"),
    .details = N_("Prints each level as judge input, with the same answer and as many best lines.\n"
                  "At a limit, it prints the level as far as it got, and ends with status 3."),
    .example = "tidy level.in",
    .takes = CLI_TAKES_FILES | CLI_TAKES_JUDGE | CLI_TAKES_LIMITS,
    .run = run,
};
