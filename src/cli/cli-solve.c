#include "cli-batch.h"
#include "cli-json.h"
#include "cli-output.h"

#include <glib/gi18n.h>

/* A reason is a courtesy, and not worth a long wait. */
#define EXPLAIN_SECONDS 2.0

static gboolean as_json;

typedef struct {
  const CliInput *input;
  const CliOptions *options;
  GString *text; /* for one level; kept to save allocating it each time */
  CliExit status;
} Solving;

static GwFinding *
explain(const GwLevel *level, const CliOptions *options)
{
  GwLimits limits = options->limits;
  GwBudget budget;

  if (level->puzzle->explain == NULL)
    return NULL;
  limits.seconds = limits.seconds > 0 ? MIN(limits.seconds, EXPLAIN_SECONDS) : EXPLAIN_SECONDS;
  gw_budget_init(&budget, limits, options->cancellable);
  return level->puzzle->explain(level, &budget);
}

static void
append_readable(const Solving *solving, guint index, const GwSolution *solution)
{
  const GwEntry *entry = solving->input->entries->pdata[index];
  const GwLevel *level = entry->level;
  GString *out = solving->text;
  g_autofree char *name = gw_entry_display_name(entry, index);
  g_autofree char *answer = gw_solution_describe(solution, level->puzzle);
  g_autofree char *bounds = gw_headway_describe((GwHeadway){solution->bounds}, level->puzzle);
  gboolean has_winner = solution->bounds.at_most > 0;

  g_string_append_printf(out, "%s: %s\n", name, has_winner ? bounds : answer);
  if (bounds != NULL && !has_winner)
    g_string_append_printf(out, "  %s\n", bounds);
  if (solution->start != GW_NOWHERE)
    g_string_append_printf(out, "  %s %d,%d\n", _("Start:"), gw_level_row(level, solution->start),
                           gw_level_col(level, solution->start));
  if (solution->moves > 0)
    g_string_append_printf(out, "  %s %s\n", _("Moves:"), solution->line);

  g_autoptr(GwFinding) reason =
      solution->status == GW_STATUS_UNSOLVABLE ? explain(level, solving->options) : NULL;
  if (reason != NULL)
    g_string_append_printf(out, "  %s\n", reason->message);
}

static gboolean
print_solution(guint index, const GwSolution *solution, gpointer data)
{
  Solving *solving = data;
  const GwJudge *judge = solving->options->judge;
  const GwLevel *level = cli_input_level(solving->input, index);
  g_autoptr(GError) error = NULL;
  gboolean proved = gw_solution_check_proved(solution, &error);

  g_string_truncate(solving->text, 0);
  if (as_json) {
    cli_json_begin_solution(solving->text, level, 0, NULL, solution);
    cli_json_end(solving->text);
  } else if (judge == NULL) {
    append_readable(solving, index, solution);
  } else if (proved) {
    gw_judge_write_answer(judge, solving->text, level, solution, (int)index + 1);
  }
  cli_write(solving->text->str, solving->text->len);

  if (!proved)
    solving->status = cli_input_fail(solving->input, index, error);
  /* After a gap, a judge's answers would be taken for those of the wrong levels. */
  return proved || judge == NULL;
}

static CliExit
run(const CliOptions *options)
{
  if (as_json && options->judge != NULL)
    return cli_fail_usage("%s", _("--json and --judge cannot be used together"));

  g_autoptr(CliInput) input = cli_input_read_finished(options);
  if (input == NULL)
    return CLI_EXIT_ERROR;

  g_autoptr(GString) text = g_string_new(NULL);
  Solving solving = {input, options, text, CLI_EXIT_DONE};
  cli_batch_solve(input, options, print_solution, &solving);
  return solving.status;
}

static const GOptionEntry entries[] = {
    {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print a line of JSON for each level"), NULL},
    G_OPTION_ENTRY_NULL,
};

const CliCommand cli_solve_command = {
    .name = "solve",
    .arguments = N_("[FILE…]"),
    .summary = N_("Find the exact answer of each level"),
    .details = N_("With --judge, prints exactly what that judge expects."),
    .example = "solve --judge boj13460 level.in",
    .takes = CLI_TAKES_FILES | CLI_TAKES_JUDGE | CLI_TAKES_LIMITS,
    .options = entries,
    .run = run,
};
