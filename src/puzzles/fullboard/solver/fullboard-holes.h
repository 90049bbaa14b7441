/* The holes of a connected grid: its islands, the frame among them, as rings of steps.
 *
 * An edge is a step from a free square to a free neighbour. On its right is either a hole, of which
 * it is then a side, or the point where a block of four free squares meets. Holes never change once
 * they are traced, so threads share them. */
#pragma once

#include "fullboard-grid.h"
#include "gw-budget.h"

/* GW_N_DIRECTIONS times the square, plus the direction. */
typedef int Edge;

enum {
  NO_SIDE = 0
};

typedef struct {
  Edge edge;
  int hole;
} Side;

typedef struct {
  int n_holes;
  int *firsts; /* the sides of a hole are those from firsts[hole] up to firsts[hole + 1], in turn */
  Side *sides;
  int *side_of; /* for each edge; NO_SIDE beside a block */
} FullboardHoles;

gsize fullboard_holes_size(const FullboardGrid *grid);

/* Leaves them incomplete if the budget stops. */
void fullboard_holes_init(FullboardHoles *holes, const FullboardGrid *grid, GwBudget *budget);
void fullboard_holes_clear(FullboardHoles *holes);

static inline Edge
edge_from(int square, int direction)
{
  return GW_N_DIRECTIONS * square + direction;
}

static inline int
square_of(Edge edge)
{
  return (int)((unsigned)edge / GW_N_DIRECTIONS);
}

static inline int
direction_of(Edge edge)
{
  return (int)((unsigned)edge % GW_N_DIRECTIONS);
}

/* The next side round a hole, forward if `way` is 1 and back if it is -1. */
static inline int
fullboard_holes_next(const FullboardHoles *holes, int side, int way)
{
  const int *first = &holes->firsts[holes->sides[side].hole];

  side += way;
  return side < first[0] ? first[1] - 1 : side == first[1] ? first[0] : side;
}
