/* The ball's path through solid obstacles, from which solvable levels are made.
 *
 * A path is a solution of the level that has only its cells free if, wherever it turns, the cell
 * straight ahead is an obstacle or comes earlier on the path. Any stretch of such a path is one
 * too, so a level is varied by cutting its path short at one end and letting it grow anew. */
#pragma once

#include "gw-solution.h"

enum {
  PATH_OFF = -1,
  PATH_START = GW_N_DIRECTIONS,
};

/* Borrows the level and the random numbers; hold it with g_auto(). */
typedef struct {
  const GwLevel *level;
  GRand *rand;
  GwCell *cells; /* from `first` to `last`, with room for a whole board on either side */
  int first;
  int last;
  int *entry; /* for each cell, the direction in which the ball enters it, PATH_START or PATH_OFF */
} FullboardPath;

/* The path of the solution's line, or with no line that of a long random game. */
FullboardPath fullboard_path_init(const GwLevel *level, const GwSolution *solution, GRand *rand);
void fullboard_path_clear(FullboardPath *path);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FullboardPath, fullboard_path_clear)

void fullboard_path_vary(FullboardPath *path);

/* The level in which only its cells are free. */
GwLevel *fullboard_path_to_level(const FullboardPath *path);

static inline gboolean
fullboard_path_has(const FullboardPath *path, GwCell cell)
{
  return cell != GW_NOWHERE && path->entry[cell] != PATH_OFF;
}
