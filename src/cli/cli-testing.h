/* The options of the commands that run people's programs: the user's own levels, and how
 * one run is limited. */
#pragma once

#include "cli-command.h"
#include "gw-process.h"
#include "gw-test-list.h"

/* The values as they were typed. */
extern struct CliTesting {
  GStrv levels;
  char *judge_time;
  char *judge_memory;
  char *run_limit;
  gboolean no_sandbox;
} cli_testing;

/* clang-format off */
#define CLI_LEVELS_ENTRY(help)                                                                     \
  {"levels", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &cli_testing.levels, help, N_("PATH")}

#define CLI_RUN_LIMIT_ENTRIES                                                                      \
  {"judge-time", 0, 0, G_OPTION_ARG_FILENAME, &cli_testing.judge_time,                             \
   N_("The judge’s time limit, for CPU time and by the clock"), N_("SECONDS")},                    \
  {"judge-memory", 0, 0, G_OPTION_ARG_FILENAME, &cli_testing.judge_memory,                         \
   N_("The judge’s memory limit"), "MIB"},                                                         \
  {"run-limit", 0, 0, G_OPTION_ARG_FILENAME, &cli_testing.run_limit,                               \
   N_("Time for one run by the clock (default: the judge’s, or 5)"), N_("SECONDS")},             \
  {"no-sandbox", 0, 0, G_OPTION_ARG_NONE, &cli_testing.no_sandbox,                                 \
   N_("Build and run source files unconfined, with your rights"), NULL}
/* clang-format on */

/* Also applies --no-sandbox. */
gboolean cli_parse_run_limits(GwRunLimits *limits, GError **error);

/* Sets `list` to the tests of --levels, or leaves it NULL if that was not
 * given. Every entry has a name. Returns FALSE once it has said why on standard error. */
gboolean cli_read_own_levels(const CliOptions *options, GwTestList **list);

/* Says what came of detecting the judge, and returns whether there is one. */
gboolean cli_tell_judge(const GwJudge *judge, const char *reason, const GError *error);
