/* Writes levels and their answers into the folder that --output names. */
#pragma once

#include "cli-input.h"

/* Follows the options, shows progress, and reports the outcome.
 * `groups` holds an array of finished entries for each input file. If they are the levels of
 * `input`, in order, messages give their places; otherwise it is NULL. */
CliExit cli_write_test_set(const GPtrArray *groups, const CliInput *input,
                           const CliOptions *options);

/* Says that nothing was written, and which of the two options that takes. */
CliExit cli_refuse_writing(gboolean needs_ignore_limits, gboolean needs_replace);
