#include "boards.h"

#include <string.h>

enum {
  CARVE_TRIES_PER_CELL = 40,
  LONGEST_CARVED_SLIDE = 6,
};

/* Takes the level, which must have room for its pieces. */
static GwLevel *
with_random_pieces(GwLevel *level, GRand *rand)
{
  do {
    for (int piece = 0; piece < gw_puzzle_n_level_pieces(level->puzzle); piece++)
      level->pieces[piece] = g_rand_int_range(rand, 0, gw_level_area(level));
  } while (!gw_level_is_finished(level, NULL));
  return level;
}

GwLevel *
boards_scattered(const GwPuzzle *puzzle, GRand *rand, int rows, int cols, double density)
{
  for (;;) {
    g_autoptr(GwLevel) level = gw_level_new_blank(puzzle, rows, cols);
    for (GwCell cell = 0; cell < rows * cols; cell++)
      if (g_rand_double(rand) < density)
        level->tiles[cell] = GW_TILE_BLOCKED;
    if (gw_level_count_open(level) >= puzzle->n_pieces)
      return with_random_pieces(g_steal_pointer(&level), rand);
  }
}

/* Opens the way to a random room next to this one that is still shut, and returns that room. */
static GwCell
dig_on(GwLevel *level, GRand *rand, GwCell room)
{
  int first = g_rand_int_range(rand, 0, GW_N_DIRECTIONS);

  for (int turn = 0; turn < GW_N_DIRECTIONS; turn++) {
    GwDirection direction = (first + turn) % GW_N_DIRECTIONS;
    GwCell door = gw_level_neighbour(level, room, direction);
    GwCell next = gw_level_neighbour(level, door, direction);
    if (next != GW_NOWHERE && !gw_level_is_edge(level, next) && !gw_level_is_open(level, next)) {
      level->tiles[door] = level->tiles[next] = GW_TILE_OPEN;
      return next;
    }
  }
  return GW_NOWHERE;
}

GwLevel *
boards_maze(const GwPuzzle *puzzle, GRand *rand, int rows, int cols, double openings)
{
  GwLevel *level = gw_level_new(puzzle, rows, cols);
  g_autofree GwCell *way = g_new(GwCell, gw_level_area(level));
  int length = 1;

  memset(level->tiles, GW_TILE_BLOCKED, gw_level_area(level));
  way[0] = gw_level_cell(level, 1, 1);
  level->tiles[way[0]] = GW_TILE_OPEN;
  while (length > 0) {
    way[length] = dig_on(level, rand, way[length - 1]);
    length += way[length] != GW_NOWHERE ? 1 : -1;
  }

  for (GwCell cell = 0; cell < rows * cols; cell++)
    if (!gw_level_is_edge(level, cell) && g_rand_double(rand) < openings)
      level->tiles[cell] = GW_TILE_OPEN;
  return with_random_pieces(level, rand);
}

typedef struct {
  GwCell end;
  GwCell obstacle; /* the one placed to stop it, or GW_NOWHERE */
  GwDirection direction;
} Slide;

/* While carving, an open tile is one that the ball has covered. */
typedef struct {
  GwLevel *level;
  guint8 *obstacles;
  GArray *slides; /* the first only holds the start */
} Carving;

static gboolean
is_untouched(const Carving *carving, GwCell cell)
{
  return cell != GW_NOWHERE && !gw_level_is_open(carving->level, cell) && !carving->obstacles[cell];
}

static gboolean
carve_slide(Carving *carving, GwDirection direction, int length)
{
  GwLevel *level = carving->level;
  Slide slide = {g_array_index(carving->slides, Slide, carving->slides->len - 1).end, GW_NOWHERE,
                 direction};
  GwCell next = gw_level_neighbour(level, slide.end, direction);

  if (!is_untouched(carving, next))
    return FALSE;
  for (; length > 0 && is_untouched(carving, next); length--) {
    level->tiles[next] = GW_TILE_OPEN;
    slide.end = next;
    next = gw_level_neighbour(level, next, direction);
  }
  if (is_untouched(carving, next)) {
    slide.obstacle = next;
    carving->obstacles[next] = TRUE;
  }
  g_array_append_val(carving->slides, slide);
  return TRUE;
}

static void
take_back_slides(Carving *carving, guint count)
{
  for (; count > 0 && carving->slides->len > 1; count--) {
    const Slide *slide = &g_array_index(carving->slides, Slide, carving->slides->len - 1);
    for (GwCell cell = slide->end; cell != slide[-1].end;
         cell = gw_level_neighbour(carving->level, cell, slide->direction ^ 1))
      carving->level->tiles[cell] = GW_TILE_BLOCKED;
    if (slide->obstacle != GW_NOWHERE)
      carving->obstacles[slide->obstacle] = FALSE;
    g_array_set_size(carving->slides, carving->slides->len - 1);
  }
}

GwLevel *
boards_carved(const GwPuzzle *puzzle, GRand *rand, int rows, int cols)
{
  int area = rows * cols;
  g_autoptr(GwLevel) level = gw_level_new(puzzle, rows, cols);
  g_autofree guint8 *obstacles = g_new0(guint8, area);
  g_autoptr(GArray) slides = g_array_new(FALSE, FALSE, sizeof(Slide));
  Carving carving = {level, obstacles, slides};
  Slide start = {g_rand_int_range(rand, 0, area)};

  memset(level->tiles, GW_TILE_BLOCKED, area);
  level->tiles[start.end] = GW_TILE_OPEN;
  g_array_append_val(slides, start);

  GwLevel *longest = gw_level_copy(level);
  guint most_slides = 0;
  for (int tries = 0, n_stuck = 0; tries < area * CARVE_TRIES_PER_CELL; tries++) {
    int first = g_rand_int_range(rand, 0, GW_N_DIRECTIONS);
    int length = g_rand_int_range(rand, 1, LONGEST_CARVED_SLIDE + 1);
    gboolean moved = FALSE;
    for (int turn = 0; turn < GW_N_DIRECTIONS && !moved; turn++)
      moved = carve_slide(&carving, (first + turn) % GW_N_DIRECTIONS, length);
    if (moved)
      continue;

    if (slides->len > most_slides) {
      most_slides = slides->len;
      memcpy(longest->tiles, level->tiles, area);
      n_stuck = 0;
    }
    /* The longer the ball has been shut in, the further back the way out lies. */
    take_back_slides(&carving, g_rand_int_range(rand, 1, 3 + n_stuck++ / 16));
  }
  return longest;
}

GwLevel *
boards_winding(const GwPuzzle *puzzle, int side, int depth)
{
  GwLevel *level = gw_level_new(puzzle, side, side);
  int last_col = (side - 1) / 4 * 4;

  for (GwCell cell = 0; cell < gw_level_area(level); cell++) {
    int band = gw_level_row(level, cell) / (depth + 1);
    int row = gw_level_row(level, cell) % (depth + 1);
    int col = band % 2 ? last_col - gw_level_col(level, cell) : gw_level_col(level, cell);
    gboolean is_open =
        row == depth ? col == last_col : col % 2 == 0 || row == (col % 4 == 1) * (depth - 1);

    is_open = is_open && col >= 0 && col <= last_col && (band + 1) * (depth + 1) - 1 <= side;
    level->tiles[cell] = is_open ? GW_TILE_OPEN : GW_TILE_BLOCKED;
  }
  return level;
}
