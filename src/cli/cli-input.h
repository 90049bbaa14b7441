/* Reads a command's FILEs, folders and zip files of tests, or standard input, and remembers where
 * each level came from. A function that returns NULL has said why on standard error, and the
 * command ends with CLI_EXIT_ERROR. */
#pragma once

#include "cli-command.h"
#include "gw-test-folder.h"

typedef struct {
  GPtrArray *entries; /* of GwEntry: the levels of all files in order; never empty */
  GPtrArray *groups;  /* the same entries, as an array for each file, which may be empty */
  GStrv paths;        /* of each of those files, as messages call it */

  /* private */
  GArray *lines;
} CliInput;

/* Any damaged level fails the whole, as does one of another puzzle than the judge's, unless
 * --skip-damaged has them left out. */
CliInput *cli_input_read(const CliOptions *options);

/* As cli_input_read(), and every level must be finished. */
CliInput *cli_input_read_finished(const CliOptions *options);

/* As that, and none may be huge. */
CliInput *cli_input_read_ordinary(const CliOptions *options);

void cli_input_free(CliInput *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CliInput, cli_input_free)

const GwLevel *cli_input_level(const CliInput *input, guint index);

/* Writes "FILE:LINE: message" about a level. */
void cli_input_report(const CliInput *input, guint index, const char *message);

/* As cli_fail(), for an error about a level. */
CliExit cli_input_fail(const CliInput *input, guint index, const GError *error);

/* The paths that a command is to read, ending with NULL; "-" is standard input. Borrowed. */
const char *const *cli_input_paths(const CliOptions *options);

/* Fails if writing the path `output` would destroy one of those, or would not last. */
gboolean cli_input_check_output(const CliOptions *options, const char *output, GError **error);

/* What messages call a path. Borrowed. */
const char *cli_input_name(const char *path);

/* The bytes at a path. More than GW_MAX_INPUT_BYTES means that there may be yet more. */
GBytes *cli_input_load(const char *path, GCancellable *cancellable);

/* Sets `folder` if the path is a folder or a zip file, and otherwise `bytes` as cli_input_load()
 * gives them. The caller owns either. */
gboolean cli_input_open(const char *path, GCancellable *cancellable, GBytes **bytes,
                        GwTestFolder **folder);

/* Borrows both, and returns whether the command may go on. */
typedef gboolean (*CliVisitFunc)(const char *path, const GwReading *reading, gpointer data);

/* Visits the file at a path, or each input of the folder or zip file there. Reports what is damaged
 * or left, and returns whether the command may go on. */
gboolean cli_input_visit(const char *path, const CliOptions *options, CliVisitFunc visit,
                         gpointer data);

/* What messages call a file in the folder or zip file at `path`. */
char *cli_input_name_within(const char *path, const char *name);

/* Writes "FILE:LINE: message" for each GwReadProblem, or for the first few of many. */
void cli_input_report_problems(const char *path, const GPtrArray *problems);
