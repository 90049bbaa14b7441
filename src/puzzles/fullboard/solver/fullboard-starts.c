#include "fullboard-starts.h"

#include "gw-symmetry.h"

/* A path changes colour at each step. So it can start on a square only if that leaves the other
 * colour with as many squares, or one fewer. */
static gboolean
colours_allow(const FullboardGrid *grid, int start)
{
  return grid->surplus == 0 || grid->surplus == (grid->colour[start] == 0 ? 1 : -1);
}

/* A path cannot pass through a dead end, so one that is not its start is its end. */
static gboolean
dead_ends_allow(const FullboardGrid *grid, int start)
{
  int end = fullboard_grid_other_dead_end(grid, start);

  if (grid->n_dead_ends == 2 && !fullboard_grid_is_dead_end(grid, start))
    return FALSE;
  return end == NO_SQUARE || grid->colour[end] == fullboard_grid_end_colour(grid, start);
}

static gboolean
is_symmetric(const GwLevel *level, GwSymmetry symmetry)
{
  if (symmetry & GW_SYMMETRY_TRANSPOSE && level->rows != level->cols)
    return FALSE;
  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    if (level->tiles[cell] != level->tiles[gw_symmetry_map_cell(symmetry, level, cell)])
      return FALSE;
  return TRUE;
}

/* The mirror image of a cover is as short, and comes first if it starts on an earlier square. */
static int
drop_mirror_images(const FullboardGrid *grid, const GwLevel *level, int *starts, int n_starts)
{
  for (GwSymmetry symmetry = 1; (int)symmetry < GW_N_SYMMETRIES && n_starts > 1; symmetry++) {
    if (!is_symmetric(level, symmetry))
      continue;
    int kept = 0;
    for (int i = 0; i < n_starts; i++) {
      GwCell cell = fullboard_grid_cell(grid, starts[i]);
      if (gw_symmetry_map_cell(symmetry, level, cell) >= cell)
        starts[kept++] = starts[i];
    }
    n_starts = kept;
  }
  return n_starts;
}

int
fullboard_list_all_starts(const FullboardGrid *grid, int *starts)
{
  int first = grid->ball;
  int last = grid->ball != NO_SQUARE ? grid->ball : grid->n_squares - 1;
  int n_starts = 0;

  if (ABS(grid->surplus) > 1 || grid->n_dead_ends > 2 || fullboard_grid_count_regions(grid) != 1)
    return 0;
  /* The ball never returns to its start, so it could cover only one of the pieces around it. */
  for (int start = first; start <= last; start++)
    if (grid->free[start] && colours_allow(grid, start) && dead_ends_allow(grid, start) &&
        fullboard_grid_count_cuts(grid, start) == 0)
      starts[n_starts++] = start;
  return n_starts;
}

int
fullboard_list_starts(const FullboardGrid *grid, const GwLevel *level, int *starts)
{
  return drop_mirror_images(grid, level, starts, fullboard_list_all_starts(grid, starts));
}
