#include "fullboard-path.h"

#include "fullboard-kit.h"

#include <math.h>

enum {
  N_PLAYOUTS = 20
};

static void
append(FullboardPath *path, GwCell cell, int entry)
{
  path->cells[++path->last] = cell;
  path->entry[cell] = entry;
}

static void
restart(FullboardPath *path, GwCell start)
{
  for (GwCell cell = 0; cell < gw_level_area(path->level); cell++)
    path->entry[cell] = PATH_OFF;
  path->first = gw_level_area(path->level);
  path->last = path->first - 1;
  append(path, start, PATH_START);
}

/* Slides by the rules of the level as it stands, and tells whether the ball moved. */
static gboolean
slide(FullboardPath *path, GwDirection direction)
{
  for (int length = 0;; length++) {
    GwCell next = gw_level_neighbour(path->level, path->cells[path->last], direction);
    if (!gw_level_is_open(path->level, next) || fullboard_path_has(path, next))
      return length > 0;
    append(path, next, direction);
  }
}

static void
follow(FullboardPath *path, GwCell start, const char *line)
{
  restart(path, start);
  for (; *line != '\0'; line++)
    slide(path, gw_direction_from_letter(*line));
}

/* Follows the longest of a few random games. */
static void
improvise(FullboardPath *path)
{
  g_autoptr(GString) best_line = g_string_new(NULL);
  GwCell best_start = GW_NOWHERE;
  int best_last = -1;

  for (int playout = 0; playout < N_PLAYOUTS; playout++) {
    g_autoptr(GString) line = g_string_new(NULL);
    GwCell start = g_rand_int_range(path->rand, 0, gw_level_area(path->level));
    int direction = 0;

    restart(path, start);
    for (int refused = 0; refused < GW_N_DIRECTIONS;) {
      direction = refused == 0 ? g_rand_int_range(path->rand, 0, GW_N_DIRECTIONS)
                               : (direction + 1) % GW_N_DIRECTIONS;
      refused = slide(path, direction) ? 0 : refused + 1;
      if (refused == 0)
        g_string_append_c(line, gw_direction_letter(direction));
    }
    if (path->last > best_last) {
      best_last = path->last;
      best_start = start;
      g_string_assign(best_line, line->str);
    }
  }
  follow(path, best_start, best_line->str);
}

/* The new cell must not be one that stops an earlier slide. */
static gboolean
grow_end(FullboardPath *path, GwDirection direction)
{
  GwCell end = path->cells[path->last];
  GwCell next = gw_level_neighbour(path->level, end, direction);

  if (next == GW_NOWHERE || fullboard_path_has(path, next))
    return FALSE;
  for (int toward = 0; toward < GW_N_DIRECTIONS; toward++) {
    GwCell before = gw_level_neighbour(path->level, next, toward ^ 1);
    if (before != GW_NOWHERE && before != end && path->entry[before] == toward)
      return FALSE;
  }
  append(path, next, direction);
  return TRUE;
}

/* The ball must either stop on the old start or be meant to roll on. */
static gboolean
grow_start(FullboardPath *path, GwDirection direction)
{
  GwCell start = path->cells[path->first];
  GwCell before = gw_level_neighbour(path->level, start, direction ^ 1);
  GwCell beyond = gw_level_neighbour(path->level, start, direction);

  if (before == GW_NOWHERE || fullboard_path_has(path, before) ||
      (fullboard_path_has(path, beyond) && beyond != path->cells[path->first + 1]))
    return FALSE;
  path->entry[start] = (int)direction;
  path->entry[before] = PATH_START;
  path->cells[--path->first] = before;
  return TRUE;
}

/* Adds up to `n_cells`, in straight runs of about `run` cells. */
static void
grow(FullboardPath *path, gboolean (*step)(FullboardPath *, GwDirection), int n_cells, int run)
{
  int direction = g_rand_int_range(path->rand, 0, GW_N_DIRECTIONS);

  for (int refused = 0; n_cells > 0 && refused <= GW_N_DIRECTIONS;) {
    if (refused == 1 || (refused == 0 && g_rand_int_range(path->rand, 0, run) == 0))
      direction = g_rand_int_range(path->rand, 0, GW_N_DIRECTIONS);
    else if (refused > 1)
      direction = (direction + 1) % GW_N_DIRECTIONS;
    refused = step(path, direction) ? 0 : refused + 1;
    n_cells -= refused == 0;
  }
}

/* From 0 to `limit`, with each order of magnitude as likely as another. */
static int
some(GRand *rand, int limit)
{
  return (int)pow(limit + 2, g_rand_double(rand)) - 1;
}

void
fullboard_path_vary(FullboardPath *path)
{
  const GwLevel *level = path->level;
  gboolean at_start = g_rand_boolean(path->rand);

  for (int cut = some(path->rand, path->last - path->first); cut > 0; cut--)
    path->entry[path->cells[at_start ? path->first++ : path->last--]] = PATH_OFF;
  path->entry[path->cells[path->first]] = PATH_START;

  int n_cells = some(path->rand, 4 * gw_level_area(level));
  int run = 1 + some(path->rand, MAX(level->rows, level->cols));
  grow(path, at_start ? grow_start : grow_end, n_cells, run);
}

FullboardPath
fullboard_path_init(const GwLevel *level, const GwSolution *solution, GRand *rand)
{
  gsize area = gw_level_area(level);
  FullboardPath path = {level, rand, g_new0(GwCell, 2 * area + 1), .entry = g_new0(int, area)};

  if (solution->line != NULL)
    follow(&path, solution->start, solution->line);
  else
    improvise(&path);
  return path;
}

void
fullboard_path_clear(FullboardPath *path)
{
  g_free(path->cells);
  g_free(path->entry);
}

GwLevel *
fullboard_path_to_level(const FullboardPath *path)
{
  GwLevel *level = gw_level_copy(path->level);

  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    level->tiles[cell] = fullboard_path_has(path, cell) ? GW_TILE_OPEN : GW_TILE_BLOCKED;
  return level;
}

GwLevel *
fullboard_carve(const GwLevel *level, const GwSolution *solution, GRand *rand)
{
  g_auto(FullboardPath) path = fullboard_path_init(level, solution, rand);

  fullboard_path_vary(&path);
  return fullboard_path_to_level(&path);
}
