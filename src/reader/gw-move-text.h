/* Reads a line of moves as people type it and as programs print it. */
#pragma once

#include <glib.h>

/* The upper-case letters of text that is nothing but moves, or NULL. There may be none.
 *
 * Moves are U, D, L and R in either case or arrows, with any spaces, commas, quotes or square
 * brackets. Before them may stand their count, a start as "row, column", or a start as
 * "x=1&y=0&path=". `row` and `col` get the start, which may lie outside any board, or else -1. */
char *gw_read_moves(const char *text, int *row, int *col);
