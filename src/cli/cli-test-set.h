/* Writes levels and their answers into the folder that --output names. */
#pragma once

#include "cli-input.h"

/* Follows --judge, --layout, --force and the limits, shows progress, and reports the outcome.
 * `groups` holds an array of finished entries for each input file. If they are the levels of
 * `input`, in order, messages give their places; otherwise it is NULL. */
CliExit cli_write_test_set(const GPtrArray *groups, const CliInput *input,
                           const CliOptions *options);

/* The verdict once levels outside the judge's limits have been reported: TRUE with --force, else
 * FALSE with a message that points to it. */
gboolean cli_allow_breaches(const CliOptions *options);
