/* The JSON that commands print, an object a line. Scripts rely on its fields.
 *
 * It is appended to a string as it comes, since a tree for each of a million levels would take
 * longer than solving them. A `name` needs no escaping, and is NULL inside an array. */
#pragma once

#include "gw-puzzle.h"

void cli_json_begin(GString *out);
/* Ends the line too. */
void cli_json_end(GString *out);

/* A NULL text is left out. Bytes that are not UTF-8 become U+FFFD. */
void cli_json_add_text(GString *out, const char *name, const char *text);
void cli_json_add_int(GString *out, const char *name, gint64 value);
/* The value is finite. */
void cli_json_add_real(GString *out, const char *name, double value);
void cli_json_add_null(GString *out, const char *name);

void cli_json_begin_array(GString *out, const char *name);
void cli_json_end_array(GString *out);

/* As [row, column]. */
void cli_json_add_cell(GString *out, const char *name, const GwLevel *level, GwCell cell);

/* Begins the object for a solution that was found `n_played` moves into a level. `move` is the text
 * of the "move" field, or NULL to leave it out. */
void cli_json_begin_solution(GString *out, const GwLevel *level, int n_played, const char *move,
                             const GwSolution *solution);
