#include "carving.h"

#include "fullboard/fullboard.h"
#include "support.h"

#include <string.h>

enum {
  LONGEST_BEND = 4
};

typedef struct {
  GwLevel *level; /* the cells of the path are open */
  GRand *rand;
  GArray *path; /* of GwCell */
} Carving;

static GwCell
cell_at(const GArray *path, int index)
{
  return g_array_index(path, GwCell, index);
}

static int
direction_between(const GwLevel *level, GwCell from, GwCell to)
{
  if (ABS(to - from) == level->cols)
    return to < from ? GW_UP : GW_DOWN;
  return to < from ? GW_LEFT : GW_RIGHT;
}

static void
lay(GwLevel *level, const GArray *path, GwTile tile)
{
  for (guint i = 0; i < path->len; i++)
    level->tiles[cell_at(path, (int)i)] = tile;
}

/* Goes backwards, opening cells, so that a cell is open when it comes later on the path. */
static gboolean
ball_can_follow(GwLevel *level, const GArray *path)
{
  gboolean can = TRUE;

  for (int i = (int)path->len - 1; can && i >= 0; i--) {
    GwCell cell = cell_at(path, i);
    can = !gw_level_is_open(level, cell);
    if (i > 0) {
      int heading = direction_between(level, cell_at(path, i - 1), cell);
      GwCell ahead = gw_level_neighbour(level, cell, heading);
      can = can && (!gw_level_is_open(level, ahead) || ahead == cell_at(path, i + 1));
    }
    level->tiles[cell] = GW_TILE_OPEN;
  }
  lay(level, path, GW_TILE_BLOCKED);
  return can;
}

/* Moves a few steps of the path one cell aside, or lengthens it at one end. */
static void
change(Carving *carving)
{
  GwLevel *level = carving->level;
  GArray *path = carving->path;
  int first = g_rand_int_range(carving->rand, -1, (int)path->len);
  int last = first + g_rand_int_range(carving->rand, 1, LONGEST_BEND + 1);
  GwDirection aside = g_rand_int_range(carving->rand, 0, GW_N_DIRECTIONS);
  GwCell moved[LONGEST_BEND + 1];
  int n_moved = 0;

  last = first < 0 ? 0 : MIN(last, (int)path->len - 1);
  for (int i = MAX(first, 0); i <= last; i++) {
    GwCell cell = gw_level_neighbour(level, cell_at(path, i), aside);
    if (cell == GW_NOWHERE || gw_level_is_open(level, cell))
      return;
    moved[n_moved++] = cell;
  }

  g_autoptr(GArray) changed = g_array_new(FALSE, FALSE, sizeof(GwCell));
  g_array_append_vals(changed, path->data, first + 1);
  g_array_append_vals(changed, moved, n_moved);
  if (last > first)
    g_array_append_vals(changed, &g_array_index(path, GwCell, last), path->len - last);
  lay(level, path, GW_TILE_BLOCKED);
  if (ball_can_follow(level, changed)) {
    carving->path = g_steal_pointer(&changed);
    g_array_unref(path);
  }
  lay(level, carving->path, GW_TILE_OPEN);
}

GwLevel *
carving_level(GRand *rand, int rows, int cols, int changes)
{
  Carving carving = {gw_level_new(&fullboard_puzzle, rows, cols), rand,
                     g_array_new(FALSE, FALSE, sizeof(GwCell))};
  GwCell start = g_rand_int_range(rand, 0, rows * cols);

  memset(carving.level->tiles, GW_TILE_BLOCKED, gw_level_area(carving.level));
  g_array_append_val(carving.path, start);
  lay(carving.level, carving.path, GW_TILE_OPEN);
  for (int i = 0; i < changes * rows * cols; i++)
    change(&carving);
  g_array_unref(carving.path);
  return carving.level;
}

static GwLevel *
nearly_empty(GRand *rand, int rows, int cols)
{
  GwLevel *level = gw_level_new(&fullboard_puzzle, rows, cols);

  for (int left = g_rand_int_range(rand, 0, 6); left > 0; left--)
    level->tiles[g_rand_int_range(rand, 0, rows * cols)] = GW_TILE_BLOCKED;
  return level;
}

GwLevel *
carving_any_level(GRand *rand, int max_side)
{
  int rows = g_rand_int_range(rand, (max_side + 1) / 2, max_side + 1);
  int cols = g_rand_int_range(rand, (max_side + 1) / 2, max_side + 1);
  int kind = g_rand_int_range(rand, 0, 6);

  if (kind == 0)
    return support_random_level(&fullboard_puzzle, rand, max_side);
  if (kind == 1)
    return nearly_empty(rand, rows, cols);

  GwLevel *level = carving_level(rand, rows, cols, g_rand_int_range(rand, 1, 30));
  if (kind == 2)
    level->tiles[g_rand_int_range(rand, 0, rows * cols)] ^= GW_TILE_BLOCKED;
  return level;
}
