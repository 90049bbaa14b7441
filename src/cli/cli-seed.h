/* What the commands that make and use tests have in common. */
#pragma once

#include "cli-command.h"
#include "cli-progress.h"

extern const CliCommand cli_generate_command;
extern const CliCommand cli_suite_command;
extern const CliCommand cli_coverage_command;
extern const CliCommand cli_test_command;

/* The entry for --seed, and its value. */
extern char *cli_seed_text;
#define CLI_SEED_ENTRY                                                                             \
  {                                                                                                \
    "seed", 0, 0, G_OPTION_ARG_FILENAME, &cli_seed_text,                                           \
        N_("The same seed gives the same levels (default: 1)"), "S"                                \
  }
gboolean cli_parse_seed(guint32 *seed, GError **error);

/* Appends a range of the entries as the judge's input. */
void cli_append_inputs(GString *out, const GwJudge *judge, const GPtrArray *entries, guint first,
                       guint count);
