/* For the commands that look at one position: --level, --start and --moves applied to the input. */
#pragma once

#include "cli-input.h"

typedef CliExit (*CliLevelFunc)(const CliInput *input, guint index, const CliOptions *options);

/* Reads the input, and calls `func` for its only level or for the one that --level names. The level
 * may be unfinished. */
CliExit cli_run_on_one_level(CliLevelFunc func, const CliOptions *options);

/* The position on a level after --start, before any of --moves. The error may be
 * GW_ERROR_UNFINISHED, GW_ERROR_USAGE or GW_ERROR_ILLEGAL_MOVE. */
GwPosition *cli_position_begin(const GwLevel *level, const CliOptions *options, GError **error);

/* The same after --moves too. */
GwPosition *cli_position_reach(const GwLevel *level, const CliOptions *options, GError **error);
