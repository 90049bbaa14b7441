/* Random levels, and small changes to levels. A border of walls is left as it is. */
#pragma once

#include "gw-solved-level.h"

/* How many cells of a side are not border. */
int gw_inner_side(const GwPuzzle *puzzle, int side);

/* Whether a level of that size has room for the pieces. */
gboolean gw_size_has_room(const GwPuzzle *puzzle, int rows, int cols);

/* Finishes a level that has room and that the caller may still write, by putting each piece that
 * lacks a sound place on a random one. */
void gw_level_finish_randomly(GwLevel *level, GRand *rand);

/* Blocks about that share of the cells with no piece, in a level that the caller may still write.
 */
void gw_level_block_randomly(GwLevel *level, double share, GRand *rand);

/* A level that differs in a tile or two or in a piece's place. It may be unfinished. */
GwLevel *gw_solved_level_mutate(const GwSolvedLevel *solved, GRand *rand);

/* The level at a random place on a blocked board that is at least as large. */
GwLevel *gw_level_embed(const GwLevel *level, int rows, int cols, GRand *rand);

/* The level less some rows, or else columns. A piece on them moves to the nearest line that is
 * left, so the result may be unfinished. */
GwLevel *gw_level_without_lines(const GwLevel *level, gboolean rows, int first, int count);

/* Gives a level that the caller may still write the tiles and pieces that another of its size has
 * within `part`. */
void gw_level_copy_part(GwLevel *level, const GwLevel *source, GwRect part);

/* Whether two levels of one size have the same tiles and pieces within `part`. */
gboolean gw_level_part_equal(const GwLevel *a, const GwLevel *b, GwRect part);
