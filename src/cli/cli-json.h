/* The JSON that commands print, an object a line. Scripts rely on its fields. */
#pragma once

#include "gw-puzzle.h"

/* Appends the object for a solution that was found `n_played` moves into a level, and a newline.
 * `move` is the text of the "move" field, or NULL to leave it out. */
void cli_json_append_solution(GString *out, const GwLevel *level, int n_played, const char *move,
                              const GwSolution *solution);

/* The same without the closing brace and the newline, so that more fields can follow. */
void cli_json_begin_solution(GString *out, const GwLevel *level, int n_played, const char *move,
                             const GwSolution *solution);
