#include "cli-options.h"
#include "cli-output.h"
#include "cli-progress.h"
#include "cli-seed.h"
#include "cli-testing.h"
#include "gw-detect-judge.h"
#include "gw-stress-test.h"

#include <glib/gi18n.h>
#include <string.h>

static char *runs_text;
static char *duration_text;

static gboolean
parse_request(GwStressOptions *request, const CliOptions *options, GError **error)
{
  *request = GW_STRESS_OPTIONS_DEFAULT;
  guint64 runs = duration_text != NULL ? G_MAXINT : request->max_runs;

  if (runs_text != NULL)
    request->seconds = 0;
  if (!cli_parse_seed(&request->seed, error) ||
      !cli_parse_number("--runs", runs_text, 1, G_MAXINT, &runs, error) ||
      !cli_parse_seconds("--duration", duration_text, &request->seconds, error) ||
      !cli_parse_run_limits(&request->run, error))
    return FALSE;

  request->judge = options->judge;
  request->source.path = options->files[0];
  request->source.command = (const char *const *)options->program;
  request->max_runs = runs;
  request->may_cut_suite = duration_text != NULL;
  request->limits = options->limits;
  return TRUE;
}

static void
print_block(const char *heading, const char *text)
{
  g_autoptr(GString) indented = g_string_new(text[0] != '\0' ? text : _("(nothing)"));

  g_string_replace(indented, "\n", "\n    ", 0);
  cli_message("%s\n    %s", heading, indented->str);
}

/* Two grids stand side by side, and two lines one above the other. */
static void
print_pair(const GwExhibit *pair)
{
  g_auto(GStrv) left = gw_split_lines(pair[0].input);
  g_auto(GStrv) right = gw_split_lines(pair[1].input);
  guint n_left = g_strv_length(left);
  guint n_right = g_strv_length(right);
  int width = 0;

  for (guint i = 0; i < n_left; i++)
    width = MAX(width, (int)strlen(left[i]));
  for (guint i = 0; n_left > 1 && i < MAX(n_left, n_right); i++) {
    g_autofree char *line = g_strdup_printf("    %-4s%-*s    %-4s%s", i == 0 ? "(1)" : "", width,
                                            i < n_left ? left[i] : "", i == 0 ? "(2)" : "",
                                            i < n_right ? right[i] : "");
    cli_message("%s", g_strchomp(line));
  }
  for (int i = 0; i < 2; i++)
    if (n_left > 1)
      cli_message("    (%d) %s", i + 1, pair[i].caption);
    else
      cli_message("    (%d) %s        %s", i + 1, pair[i].input, pair[i].caption);
}

static void
print_remark(const char *remark)
{
  if (remark != NULL)
    cli_message("%s", remark);
}

static CliExit
print_report(const GwReport *report)
{
  const GwWrongLine *wrong = report->wrong_line;

  if (report->input != NULL) {
    /* Translators: %s is a verdict such as "Wrong answer". The input follows. */
    cli_message(report->entries != NULL ? _("%s on this input:")
                                        : _("%s. Without it, this input fails, for one:"),
                report->title);
    cli_write(report->input, strlen(report->input));
    print_block(_("Expected:"), report->expected);
    print_block(_("The program gave:"), report->output);
  } else {
    cli_message(C_("sentence", "%s."), report->title);
  }
  if (report->messages != NULL)
    print_block(_("Its messages:"), report->messages);
  print_remark(report->advice);
  print_remark(report->explanation);
  for (guint i = 0; report->observations != NULL && i < report->observations->len; i++) {
    const GwObservation *observation = report->observations->pdata[i];
    print_remark(observation->sentence);
    print_pair(observation->pair);
  }
  print_remark(report->guess);
  print_remark(wrong != NULL && wrong->is_printed ? wrong->caption : NULL);
  print_remark(report->usage);

  if (report->verdict == GW_VERDICT_COMPILE_ERROR)
    return CLI_EXIT_ERROR;
  if (report->verdict == GW_VERDICT_NOT_RUN)
    return CLI_EXIT_GAVE_UP;
  return report->verdict == GW_VERDICT_NO_FAILURE ? CLI_EXIT_DONE : CLI_EXIT_CHECK_FAILED;
}

static CliExit
run(const CliOptions *options)
{
  g_autoptr(GError) error = NULL;
  GwStressOptions request;

  if (g_strv_length(options->files) + (options->program != NULL) != 1)
    return cli_fail_usage("%s", _("give one source file, or -- and a command"));
  if (!parse_request(&request, options, &error))
    return cli_fail(error);

  /* "-- -main.py" is how people name a file that starts with a dash. */
  if (options->program != NULL && options->program[0][0] == '-' && options->program[1] == NULL)
    request.source.path = options->program[0];

  if (request.judge == NULL) {
    g_autofree char *reason = NULL;
    request.judge =
        gw_detect_judge(&request.source, request.run, &reason, options->cancellable, &error);
    if (!cli_tell_judge(request.judge, reason, error))
      return CLI_EXIT_ERROR;
  }

  g_autoptr(GwTestList) levels = NULL;
  if (!cli_read_own_levels(options, &levels))
    return CLI_EXIT_ERROR;
  request.levels = levels;

  CliProgress *progress = cli_progress_new_for_job();
  g_autoptr(GwReport) report =
      gw_stress_test(&request, cli_progress_job(progress), options->cancellable, &error);
  cli_progress_free(progress);
  return report != NULL ? print_report(report) : cli_fail(error);
}

static const GOptionEntry entries[] = {
    CLI_LEVELS_ENTRY(N_("Try this file of levels or folder of tests first; may be repeated")),
    {"runs", 0, 0, G_OPTION_ARG_FILENAME, &runs_text,
     N_("Look for a failure in up to so many runs (default: 3000)"), "N"},
    {"duration", 0, 0, G_OPTION_ARG_FILENAME, &duration_text,
     N_("Look for a failure for up to so long (default: 30, but at least the whole suite)"),
     N_("SECONDS")},
    CLI_RUN_LIMIT_ENTRIES,
    CLI_SEED_ENTRY,
    G_OPTION_ENTRY_NULL,
};

const CliCommand cli_test_command = {
    .name = "test",
    .arguments = N_("SOURCE | -- COMMAND…"),
    .summary = N_("Look for a small level that a program gets wrong"),
    .details =
        N_("SOURCE is in C, C++, Python, Java, JavaScript, Kotlin, Rust or Go. A COMMAND\n"
           "reads the judge’s input and prints its answer. On a failure, the smallest failing\n"
           "input goes to standard output, the explanation to standard error, and the status\n"
           "is 1. Without --judge, it is worked out from the program’s name, code or output."),
    .example = "test --judge boj13460 main.py > counter-example.in",
    .takes = CLI_TAKES_FILES | CLI_TAKES_PROGRAM | CLI_TAKES_JUDGE | CLI_TAKES_LIMITS,
    .options = entries,
    .run = run,
};
