#include "fullboard-grid.h"

#include "fullboard/fullboard.h"

static int
count_squares(const GwLevel *level)
{
  return (level->rows + 2) * (level->cols + 2);
}

static gsize
block_size(int n_squares)
{
  return sizeof(FullboardGrid) + n_squares * (sizeof(int) + 3 * sizeof(guint8));
}

gsize
fullboard_grid_size(const GwLevel *level)
{
  return block_size(count_squares(level)) + count_squares(level) * sizeof(int);
}

/* Floods the island of `from`. A step off the side of the frame lands on the frame again. */
static void
add_island(FullboardGrid *grid, int from, int *stack)
{
  int height = 0;

  grid->island[from] = ++grid->n_islands;
  stack[height++] = from;
  while (height > 0) {
    int square = stack[--height];
    for (int row = square - grid->stride; row <= square + grid->stride; row += grid->stride) {
      for (int next = MAX(row - 1, 0); next <= MIN(row + 1, grid->n_squares - 1); next++) {
        if (!grid->free[next] && grid->island[next] == 0) {
          grid->island[next] = grid->n_islands;
          stack[height++] = next;
        }
      }
    }
  }
}

static void
add_exits(FullboardGrid *grid, int square)
{
  unsigned exits = 0;

  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
    exits |= grid->free[square + grid->step[direction]] << direction;
  grid->exits[square] = exits;
  if (fullboard_grid_is_dead_end(grid, square) && grid->n_dead_ends++ < 2)
    grid->dead_ends[grid->n_dead_ends - 1] = square;
}

static void
copy_cells(FullboardGrid *grid, const GwPosition *position)
{
  const GwLevel *level = position->level;
  GwCell cell = 0;

  for (int row = 1; row <= level->rows; row++) {
    for (int col = 1; col <= level->cols; col++, cell++) {
      int square = row * grid->stride + col;
      if (cell == position->pieces[FULLBOARD_BALL])
        grid->ball = square;
      else if (!gw_position_is_free(position, cell))
        continue;
      grid->free[square] = TRUE;
      grid->colour[square] = (row + col) % 2;
      grid->surplus += grid->colour[square] == 0 ? 1 : -1;
      grid->n_free++;
    }
  }
}

FullboardGrid *
fullboard_grid_new(const GwPosition *position)
{
  int n_squares = count_squares(position->level);
  FullboardGrid *grid = g_malloc0(block_size(n_squares));
  g_autofree int *stack = g_new(int, n_squares);

  grid->stride = position->level->cols + 2;
  grid->n_squares = n_squares;
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
    grid->step[direction] =
        gw_direction_rows(direction) * grid->stride + gw_direction_cols(direction);
  grid->island = (int *)(grid + 1);
  grid->free = (guint8 *)(grid->island + n_squares);
  grid->colour = grid->free + n_squares;
  grid->exits = grid->colour + n_squares;

  copy_cells(grid, position);
  for (int square = 0; square < n_squares; square++) {
    if (grid->free[square])
      add_exits(grid, square);
    else if (grid->island[square] == 0)
      add_island(grid, square, stack);
  }
  return grid;
}

void
fullboard_grid_free(FullboardGrid *grid)
{
  g_free(grid);
}

/* By Euler's formula, regions = squares - edges + faces, where a face is a free block of two by two
 * or surrounds an island other than the frame. */
int
fullboard_grid_count_regions(const FullboardGrid *grid)
{
  const unsigned onward = 1 << GW_DOWN | 1 << GW_RIGHT;
  int regions = grid->n_free + grid->n_islands - 1;

  for (int square = 0; square < grid->n_squares; square++) {
    unsigned exits = grid->exits[square] & onward;
    regions += (exits == onward && grid->free[square + grid->stride + 1]) - count_directions(exits);
  }
  return regions;
}

/* Going round the square, each blocked stretch between two free neighbours belongs to an island.
 * Each time that an island comes again, the square would close a ring around a neighbour. */
int
fullboard_grid_count_cuts(const FullboardGrid *grid, int square)
{
  int islands[GW_N_DIRECTIONS];
  int cuts = 0;

  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
    int ahead = square + grid->step[direction];
    int right = grid->step[turned_right(direction)];
    int next = grid->free[square + right] ? ahead + right : square + right;
    gboolean again = FALSE;

    islands[direction] = grid->free[ahead] ? grid->island[next] : 0;
    for (int earlier = 0; earlier < direction; earlier++)
      again |= islands[earlier] == islands[direction];
    cuts += again && islands[direction] != 0;
  }
  return cuts;
}
