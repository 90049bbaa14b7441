/* The cells that are still to be covered, in the form that all parts of the solver share.
 *
 * The board lies inside a frame of blocked squares, so that a step is an addition and needs no test
 * for the edge. A square is an index into that larger board. A grid never changes once it is made,
 * so threads share it. */
#pragma once

#include "gw-position.h"
#include "gw-rect.h"

enum {
  NO_SQUARE = 0, /* a corner of the frame, and so never free */
};

typedef struct {
  int stride;
  int n_squares;
  int step[GW_N_DIRECTIONS];
  int ball; /* or NO_SQUARE if the start is still to be chosen; its square counts as free */
  int n_free;
  int surplus; /* how many more free squares have colour 0 than colour 1 */
  int n_dead_ends;
  int dead_ends[2]; /* the first two, or NO_SQUARE */
  guint8 *free;     /* for each square */
  guint8 *colour;   /* for each square: 0 or 1, as on a chessboard */
  guint8 *exits;    /* for each free square: a bit for each direction with a free neighbour */

  /* Blocked squares that touch, even at a corner, form an island. They are numbered from 1, and a
   * free square has 0. */
  int *island;
  int n_islands;
} FullboardGrid;

FullboardGrid *fullboard_grid_new(const GwPosition *position);
void fullboard_grid_free(FullboardGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FullboardGrid, fullboard_grid_free)

/* The most memory that the grid of a level takes. */
gsize fullboard_grid_size(const GwLevel *level);

/* How many separate regions the free squares form. */
int fullboard_grid_count_regions(const FullboardGrid *grid);

/* How many more regions there would be without a free square that has a neighbour. */
int fullboard_grid_count_cuts(const FullboardGrid *grid, int square);

static inline GwCell
fullboard_grid_cell(const FullboardGrid *grid, int square)
{
  return (square / grid->stride - 1) * (grid->stride - 2) + square % grid->stride - 1;
}

/* All the squares, with the frame. */
static inline GwRect
fullboard_grid_rect(const FullboardGrid *grid)
{
  return (GwRect){0, 0, grid->n_squares / grid->stride, grid->stride};
}

/* How many directions a set of them holds. */
static inline int
count_directions(unsigned directions)
{
  return (int)(G_GUINT64_CONSTANT(0x4332322132212110) >> (4 * directions) & 0xf);
}

/* The lowest of a set that is not empty. */
static inline int
first_direction(unsigned directions)
{
  return __builtin_ctz(directions);
}

static inline gboolean
fullboard_grid_is_dead_end(const FullboardGrid *grid, int square)
{
  return count_directions(grid->exits[square]) == 1;
}

/* A dead end other than `square`, or NO_SQUARE. */
static inline int
fullboard_grid_other_dead_end(const FullboardGrid *grid, int square)
{
  return grid->dead_ends[grid->dead_ends[0] == square];
}

/* The colour on which a cover from `start` must end. */
static inline int
fullboard_grid_end_colour(const FullboardGrid *grid, int start)
{
  return grid->colour[start] ^ (grid->surplus == 0);
}

/* A quarter turn clockwise. */
static inline GwDirection
turned_right(GwDirection direction)
{
  static const GwDirection turned[] = {GW_RIGHT, GW_LEFT, GW_UP, GW_DOWN};
  return turned[direction];
}
