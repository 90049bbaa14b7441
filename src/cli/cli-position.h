/* For the commands that look at one position: --level, --start and --moves applied to the input. */
#pragma once

#include "cli-input.h"

/* The index of the only level, or of the one that --level names. */
gboolean cli_pick_level(const CliInput *input, const CliOptions *options, guint *index,
                        GError **error);

/* The position on a level after --start, before any of --moves. The error may be
 * GW_ERROR_UNFINISHED, GW_ERROR_USAGE or GW_ERROR_ILLEGAL_MOVE. */
GwPosition *cli_position_begin(const GwLevel *level, const CliOptions *options, GError **error);

/* The same after --moves too. */
GwPosition *cli_position_reach(const GwLevel *level, const CliOptions *options, GError **error);
