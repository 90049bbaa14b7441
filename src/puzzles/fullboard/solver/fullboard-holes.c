#include "fullboard-holes.h"

enum {
  SQUARES_PER_CHECK = 1 << 15
};

/* Counting NO_SIDE. */
static gsize
most_sides(const FullboardGrid *grid)
{
  return GW_N_DIRECTIONS * (gsize)grid->n_free + 1;
}

gsize
fullboard_holes_size(const FullboardGrid *grid)
{
  return (grid->n_islands + 1 + GW_N_DIRECTIONS * (gsize)grid->n_squares) * sizeof(int) +
         most_sides(grid) * sizeof(Side);
}

static gboolean
is_beside_block(const FullboardGrid *grid, int square, int direction)
{
  int right = square + grid->step[turned_right(direction)];
  return grid->free[right] & grid->free[right + grid->step[direction]];
}

/* Goes round a hole, always taking the way furthest to the right. */
static void
trace(FullboardHoles *holes, const FullboardGrid *grid, int square, int direction)
{
  int side = holes->firsts[holes->n_holes];

  while (holes->side_of[edge_from(square, direction)] == NO_SIDE) {
    holes->side_of[edge_from(square, direction)] = side;
    holes->sides[side++] = (Side){edge_from(square, direction), holes->n_holes};
    square += grid->step[direction];
    direction = turned_right(direction);
    while (!(grid->exits[square] & 1 << direction))
      direction = turned_right(direction) ^ 1;
  }
  g_assert(holes->n_holes < grid->n_islands);
  holes->firsts[++holes->n_holes] = side;
}

void
fullboard_holes_init(FullboardHoles *holes, const FullboardGrid *grid, GwBudget *budget)
{
  *holes = (FullboardHoles){.firsts = g_new(int, grid->n_islands + 1),
                            .sides = g_new(Side, most_sides(grid)),
                            .side_of = g_new0(int, GW_N_DIRECTIONS *(gsize)grid->n_squares)};
  holes->firsts[0] = NO_SIDE + 1;
  for (int square = 0; square < grid->n_squares; square++) {
    if (square % SQUARES_PER_CHECK == 0 && !gw_budget_spend(budget, 0))
      return;
    for (unsigned exits = grid->exits[square]; exits != 0; exits &= exits - 1) {
      int direction = first_direction(exits);
      if (!is_beside_block(grid, square, direction) &&
          holes->side_of[edge_from(square, direction)] == NO_SIDE)
        trace(holes, grid, square, direction);
    }
  }
}

void
fullboard_holes_clear(FullboardHoles *holes)
{
  g_free(holes->firsts);
  g_free(holes->sides);
  g_free(holes->side_of);
}
