#include "cli-json.h"
#include "cli-output.h"
#include "cli-position.h"
#include "cli-progress.h"
#include "gw-moves.h"

#include <glib/gi18n.h>

static gboolean as_json;

static void
append_json(GString *out, const GwPosition *position, const GwAnalysedMove *analysed)
{
  GwSolution solution = analysed->solution;

  if (gw_move_is_start(analysed->move)) {
    solution.start = gw_move_start_cell(analysed->move);
    cli_json_begin_solution(out, position->level, position->moves, "start", &solution);
  } else {
    const char letter[] = {gw_direction_letter(analysed->move), '\0'};
    cli_json_begin_solution(out, position->level, position->moves, letter, &solution);
  }
  cli_json_end(out);
}

static void
append_readable(GString *out, const GwPosition *position, const GwAnalysedMove *analysed)
{
  g_autofree char *move = gw_move_describe(position->level, analysed->move);
  g_autofree char *value = gw_move_value_describe(analysed->value, position->level->puzzle);

  g_string_append_printf(out, "%s: %s", move, value);
  if (analysed->solution.status == GW_STATUS_SOLVED && analysed->solution.moves > 0)
    g_string_append_printf(out, " (%s)", analysed->solution.line);
  g_string_append_c(out, '\n');
}

static int
best_first(gconstpointer a, gconstpointer b)
{
  const GwAnalysedMove *one = a;
  const GwAnalysedMove *other = b;
  return gw_move_value_compare(other->value, one->value);
}

static GArray *
analyse(const GwPosition *position, const CliOptions *options)
{
  G_GNUC_UNUSED g_autoptr(CliProgress) progress = cli_progress_new(_("Solving"));
  return gw_position_analyse(position, options->limits, options->cancellable);
}

/* Prints every move, and then fails if the value of any is not proved. */
static gboolean
print_moves(const GwPosition *position, const CliOptions *options, GError **error)
{
  g_autoptr(GArray) moves = analyse(position, options);
  g_autoptr(GString) text = g_string_new(NULL);
  gboolean proved = TRUE;

  if (g_cancellable_set_error_if_cancelled(options->cancellable, error))
    return FALSE;
  if (moves->len == 0)
    cli_message("%s", _("Play is over, so there are no moves."));
  if (!as_json)
    g_array_sort(moves, best_first);

  for (guint i = 0; i < moves->len; i++) {
    const GwAnalysedMove *analysed = &g_array_index(moves, GwAnalysedMove, i);
    (as_json ? append_json : append_readable)(text, position, analysed);
    proved = proved && gw_solution_check_proved(&analysed->solution, error);
  }
  cli_write(text->str, text->len);
  return proved;
}

static CliExit
analyze_level(const CliInput *input, guint index, const CliOptions *options)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GwPosition) position =
      cli_position_reach(cli_input_level(input, index), options, &error);

  if (position == NULL || !gw_level_is_ordinary(position->level, &error) ||
      !print_moves(position, options, &error))
    return cli_input_fail(input, index, error);
  return CLI_EXIT_DONE;
}

static CliExit
run(const CliOptions *options)
{
  return cli_run_on_one_level(analyze_level, options);
}

static const GOptionEntry entries[] = {
    {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print a line of JSON for each move"), NULL},
    G_OPTION_ENTRY_NULL,
};

const CliCommand cli_analyze_command = {
    .name = "analyze",
    .arguments = N_("[FILE…]"),
    .summary = N_("List each legal move of a position, with its exact value"),
    .details = N_("The position is the beginning of the level, or the one after --moves."),
    .example = "analyze --moves LD level.in",
    .takes = CLI_TAKES_FILES | CLI_TAKES_POSITION | CLI_TAKES_LEVEL | CLI_TAKES_LIMITS,
    .options = entries,
    .run = run,
};
