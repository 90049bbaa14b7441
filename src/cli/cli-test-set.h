/* Writes levels and their answers into the folder that --output names. */
#pragma once

#include "cli-input.h"
#include "gw-test-set.h"

/* Follows the options, shows progress, and reports the outcome. If the set has the levels of
 * `input`, in order, messages give their places; for a suite it is NULL. */
CliExit cli_write_test_set(GwTestSet *set, const CliInput *input, const CliOptions *options);

/* Says that nothing was written, and which of the two options that takes. */
CliExit cli_refuse_writing(gboolean needs_ignore_limits, gboolean needs_replace);
