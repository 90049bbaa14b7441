#include "cli-batch.h"
#include "cli-json.h"
#include "cli-output.h"
#include "gw-measures.h"

#include <glib/gi18n.h>
#include <math.h>

static gboolean as_json;

typedef struct {
  const CliInput *input;
  const CliOptions *options;
  CliExit status;
} Inspection;

static void
append_count(GString *out, const char *name, GwCount count)
{
  g_autofree char *field = g_strconcat(name, count.exact ? "" : "_at_least", NULL);

  if (count.exact || count.value > 0)
    cli_json_add_int(out, field, count.value);
}

static void
append_json(GString *out, const GwMeasures *measures)
{
  append_count(out, "best_lines", measures->best_lines);
  append_count(out, "solutions", measures->solutions);
  append_count(out, "idle_cells", measures->idle);
  if (measures->first_trap == GW_TRAP_NONE)
    cli_json_add_null(out, "first_trap");
  else if (measures->first_trap != GW_TRAP_UNKNOWN)
    cli_json_add_int(out, "first_trap", measures->first_trap);
  if (!isnan(measures->log_odds)) {
    cli_json_add_real(out, "chance", pow(10, -measures->log_odds));
    cli_json_add_real(out, "chance_log10", 0 - measures->log_odds);
  }
}

static void
append_readable(GString *out, const GwLevel *level, const GwMeasures *measures)
{
  char *lines[] = {
      gw_measures_describe_lines(measures, level->puzzle),
      gw_measures_describe_solutions(measures),
      gw_measures_describe_idle(measures),
      gw_measures_describe_trap(measures, 0),
      gw_measures_describe_odds(measures),
  };

  for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
    if (lines[i] != NULL)
      g_string_append_printf(out, "  %s\n", lines[i]);
    g_free(lines[i]);
  }
}

static gboolean
print_measures(guint index, const GwSolution *solution, gpointer data)
{
  Inspection *inspection = data;
  const CliOptions *options = inspection->options;
  const GwEntry *entry = inspection->input->entries->pdata[index];
  const GwLevel *level = entry->level;
  g_autoptr(GString) out = g_string_new(NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(GwMeasures) measures =
      gw_solution_check_proved(solution, &error)
          ? gw_measure(level, solution, GW_MEASURE_ALL, options->limits, options->cancellable)
          : NULL;

  if (g_cancellable_is_cancelled(options->cancellable))
    return FALSE;
  if (as_json) {
    cli_json_begin_solution(out, level, 0, NULL, solution);
    if (measures != NULL)
      append_json(out, measures);
    cli_json_end(out);
  } else {
    g_autofree char *name = gw_entry_display_name(entry, index);
    g_autofree char *answer = gw_solution_describe(solution, level->puzzle);
    g_string_append_printf(out, "%s: %s\n", name, answer);
    if (measures != NULL)
      append_readable(out, level, measures);
  }
  cli_write(out->str, out->len);

  if (error != NULL)
    inspection->status = cli_input_fail(inspection->input, index, error);
  return cli_flush();
}

static CliExit
run(const CliOptions *options)
{
  g_autoptr(CliInput) input = cli_input_read_ordinary(options);
  if (input == NULL)
    return CLI_EXIT_ERROR;

  Inspection inspection = {input, options, CLI_EXIT_DONE};
  cli_batch_solve(input, options, print_measures, &inspection);
  return inspection.status;
}

static const GOptionEntry entries[] = {
    {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print a line of JSON for each level"), NULL},
    G_OPTION_ENTRY_NULL,
};

const CliCommand cli_inspect_command = {
    .name = "inspect",
    .arguments = N_("[FILE…]"),
    .summary = N_("Measure each level: its best lines, idle cells and traps"),
    .details = N_("The answer and the measures each have the whole of the limits. A count that\n"
                  "reaches a limit is given as “at least”."),
    .example = "inspect --json pack.gridwright",
    .takes = CLI_TAKES_FILES | CLI_TAKES_LIMITS,
    .options = entries,
    .run = run,
};
