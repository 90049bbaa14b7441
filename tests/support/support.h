/* What many tests need: levels from literals, seeded random levels, and the optional shared data.
 */
#pragma once

#include "gw-registry.h"

/* gw_level_new_from_sketch() for the puzzle with this id. */
GwLevel *support_level(const char *puzzle_id, const char *sketch);

/* A finished level with sides up to `max_side`, at least 2, and a random share of blocked tiles. */
GwLevel *support_random_level(const GwPuzzle *puzzle, GRand *rand, int max_side);

/* The position after up to `max_moves` random legal moves, which may end the game. */
GwPosition *support_random_position(const GwLevel *level, GRand *rand, int max_moves);

/* Asserts that a solution is proved and has so many moves, -1 for none, and that its line plays out
 * from the position to the end of the puzzle. A failure names the level. */
void support_assert_solution(const GwPosition *position, const GwSolution *solution, int moves);

/* The path of a file or folder in the data kept beside the checkout. If it is not there, marks the
 * running test as skipped and returns NULL. */
char *support_shared_path(const char *relative);

/* Adds `func` as the test PREFIX/ID for each puzzle in the registry, which is its data. */
void support_add_for_each_puzzle(const char *prefix, GTestDataFunc func);

/* Adds `func` as the test PREFIX/ID for each judge in the registry, which is its data. */
void support_add_for_each_judge(const char *prefix, GTestDataFunc func);

/* Whether play from the two positions of one level is the same, however they were reached. */
gboolean support_positions_equal(const GwPosition *a, const GwPosition *b);
