/* Makes solvable levels by carving the ball's path out of solid obstacles.
 *
 * A path is a solution of the level that has only its cells free if, wherever it turns, the cell
 * straight ahead is an obstacle or comes earlier on the path. Any stretch of such a path is one
 * too, so a level is varied by cutting its path short at one end and letting it grow anew. */
#include "fullboard-kit.h"

#include <math.h>

enum {
  N_PLAYOUTS = 20,
  OFF_PATH = -1,
  START = GW_N_DIRECTIONS,
};

typedef struct {
  const GwLevel *level;
  GRand *rand;
  GwCell *cells; /* from `first` to `last`, with room for a whole board on either side */
  int first;
  int last;
  int *entry; /* for each cell, the direction in which the ball enters it, START or OFF_PATH */
} Path;

static void
append(Path *path, GwCell cell, int entry)
{
  path->cells[++path->last] = cell;
  path->entry[cell] = entry;
}

static void
restart(Path *path, GwCell start)
{
  for (GwCell cell = 0; cell < gw_level_area(path->level); cell++)
    path->entry[cell] = OFF_PATH;
  path->first = gw_level_area(path->level);
  path->last = path->first - 1;
  append(path, start, START);
}

static gboolean
is_on_path(const Path *path, GwCell cell)
{
  return cell != GW_NOWHERE && path->entry[cell] != OFF_PATH;
}

/* Slides by the rules of the level as it stands, and tells whether the ball moved. */
static gboolean
slide(Path *path, GwDirection direction)
{
  for (int length = 0;; length++) {
    GwCell next = gw_level_neighbour(path->level, path->cells[path->last], direction);
    if (!gw_level_is_open(path->level, next) || is_on_path(path, next))
      return length > 0;
    append(path, next, direction);
  }
}

static void
follow(Path *path, GwCell start, const char *line)
{
  restart(path, start);
  for (; *line != '\0'; line++)
    slide(path, gw_direction_from_letter(*line));
}

/* Follows the longest of a few random games. */
static void
improvise(Path *path)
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
grow_end(Path *path, GwDirection direction)
{
  GwCell end = path->cells[path->last];
  GwCell next = gw_level_neighbour(path->level, end, direction);

  if (next == GW_NOWHERE || is_on_path(path, next))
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
grow_start(Path *path, GwDirection direction)
{
  GwCell start = path->cells[path->first];
  GwCell before = gw_level_neighbour(path->level, start, direction ^ 1);
  GwCell beyond = gw_level_neighbour(path->level, start, direction);

  if (before == GW_NOWHERE || is_on_path(path, before) ||
      (is_on_path(path, beyond) && beyond != path->cells[path->first + 1]))
    return FALSE;
  path->entry[start] = (int)direction;
  path->entry[before] = START;
  path->cells[--path->first] = before;
  return TRUE;
}

/* Adds up to `n_cells`, in straight runs of about `run` cells. */
static void
grow(Path *path, gboolean (*step)(Path *, GwDirection), int n_cells, int run)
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

static void
vary(Path *path)
{
  const GwLevel *level = path->level;
  gboolean at_start = g_rand_boolean(path->rand);

  for (int cut = some(path->rand, path->last - path->first); cut > 0; cut--)
    path->entry[path->cells[at_start ? path->first++ : path->last--]] = OFF_PATH;
  path->entry[path->cells[path->first]] = START;

  int n_cells = some(path->rand, 4 * gw_level_area(level));
  int run = 1 + some(path->rand, MAX(level->rows, level->cols));
  grow(path, at_start ? grow_start : grow_end, n_cells, run);
}

GwLevel *
fullboard_carve(const GwLevel *level, const GwSolution *solution, GRand *rand)
{
  gsize area = gw_level_area(level);
  g_autofree GwCell *cells = g_new0(GwCell, 2 * area + 1);
  g_autofree int *entry = g_new0(int, area);
  Path path = {.level = level, .rand = rand, .cells = cells, .entry = entry};
  GwLevel *carved = gw_level_copy(level);

  if (solution->line != NULL)
    follow(&path, solution->start, solution->line);
  else
    improvise(&path);
  vary(&path);

  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    carved->tiles[cell] = is_on_path(&path, cell) ? GW_TILE_OPEN : GW_TILE_BLOCKED;
  return carved;
}
