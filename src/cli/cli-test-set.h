/* Writes levels and their answers into the folder or archive that --output names. */
#pragma once

#include "cli-input.h"
#include "gw-test-set.h"

/* Follows the options, shows progress, and reports the outcome. The set begins with the levels of
 * `input`, so that messages give their places; for a suite alone it is NULL. */
CliExit cli_write_test_set(GwTestSet *set, const CliInput *input, const CliOptions *options);

/* Says that nothing was written, and which of the two options that takes. */
CliExit cli_refuse_writing(gboolean needs_ignore_limits, gboolean needs_replace);
