/* Recognises a line of moves in pasted text. */
#pragma once

#include "gw-level.h"

/* The letters of text that is nothing but moves, or NULL. Moves are U, D, L and R in either case or
 * arrows, with any spaces, commas or quotes. Before them may stand their count, a start as "row,
 * column", or a start as "x=1&y=0&path=". `start` is GW_NOWHERE if none is given, and past the last
 * cell if it lies outside the board. */
char *gw_parse_moves(const char *text, const GwLevel *level, GwCell *start);
