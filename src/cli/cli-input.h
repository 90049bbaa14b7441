/* Reads a command's FILEs, or standard input, and remembers where each level came from. A function
 * that returns NULL has said why on standard error, and the command ends with CLI_EXIT_ERROR. */
#pragma once

#include "cli-command.h"
#include "gw-reader.h"

typedef struct {
  GPtrArray *entries; /* of GwEntry: the levels of all files in order; never empty */
  GPtrArray *groups;  /* the same entries, as an array for each file, which may be empty */

  /* private */
  const char *const *paths;
  GArray *lines;
} CliInput;

/* Any damaged level fails the whole, as does one of another puzzle than the judge's, unless
 * --skip-damaged has them left out. The result borrows from `options`. */
CliInput *cli_input_read(const CliOptions *options);

/* As cli_input_read(), and every level must be finished. */
CliInput *cli_input_read_finished(const CliOptions *options);

void cli_input_free(CliInput *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CliInput, cli_input_free)

const GwLevel *cli_input_level(const CliInput *input, guint index);

/* Writes "FILE:LINE: message" about a level. */
void cli_input_report(const CliInput *input, guint index, const char *message);

/* As cli_fail(), for an error about a level. */
CliExit cli_input_fail(const CliInput *input, guint index, const GError *error);

/* The paths that a command is to read, ending with NULL; "-" is standard input. Borrowed. */
const char *const *cli_input_paths(const CliOptions *options);

/* Fails if writing the path `output` would destroy one of those. */
gboolean cli_input_check_output(const CliOptions *options, const char *output, GError **error);

/* What messages call a path. Borrowed. */
const char *cli_input_name(const char *path);

/* The bytes at a path. More than GW_MAX_INPUT_BYTES means that there may be yet more. */
GBytes *cli_input_load(const char *path, GCancellable *cancellable);

/* Writes "FILE:LINE: message" for each GwReadProblem, or for the first few of many. */
void cli_input_report_problems(const char *path, const GPtrArray *problems);
