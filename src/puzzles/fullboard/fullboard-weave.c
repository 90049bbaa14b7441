/* Fills a board with a path by pushing straight stretches of it out sideways, long ones first:
 *
 *     . . . . .        . > > v .
 *     > > > > >   to   > ^ . > >
 *
 * Each push adds two cells, and is made only if the path is still a solution afterwards. */
#include "fullboard-kit.h"
#include "fullboard-path.h"

#include <string.h>

enum {
  LONGEST_STRETCH = 12, /* if the slides are not limited; longer ones leave empty halls */
};

typedef struct {
  FullboardPath *path;
  int *place; /* for each cell on the path, its index in `cells` */
  int slides_left;
  int cells_left;
  int reach; /* the path may lie beside itself only where it closes a loop within so many cells */
} Weave;

/* The cells from `from` to `to` are in a straight line. */
typedef struct {
  int from;
  int to;
  GwDirection side;
} Push;

static GwCell
beside(const Weave *weave, int index, int direction)
{
  return gw_level_neighbour(weave->path->level, weave->path->cells[index], direction);
}

static int
entry_at(const Weave *weave, int index)
{
  return index <= weave->path->last ? weave->path->entry[weave->path->cells[index]] : PATH_OFF;
}

/* Whether the cell would stop a slide that is part of the push. */
static gboolean
stops(const Weave *weave, const Push *push, GwCell cell)
{
  return !fullboard_path_has(weave->path, cell) || weave->place[cell] < push->to;
}

/* The cell must be no stop of an earlier slide. */
static gboolean
is_vacant(const Weave *weave, const Push *push, GwCell cell)
{
  const FullboardPath *path = weave->path;

  if (cell == GW_NOWHERE || fullboard_path_has(path, cell))
    return FALSE;
  for (int toward = 0; toward < GW_N_DIRECTIONS; toward++) {
    GwCell before = gw_level_neighbour(path->level, cell, toward ^ 1);
    if (toward != (int)push->side && fullboard_path_has(path, before) &&
        (MAX(push->from - weave->place[before], weave->place[before] - push->to) > weave->reach ||
         (weave->place[before] < push->from && path->entry[before] == toward)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
keeps_the_rules(const Weave *weave, const Push *push)
{
  const GwLevel *level = weave->path->level;
  int along = entry_at(weave, push->to);
  int back = (int)push->side ^ 1;

  for (int i = push->from; i <= push->to; i++)
    if (!is_vacant(weave, push, beside(weave, i, push->side)))
      return FALSE;

  int entry = entry_at(weave, push->from);
  return (entry == PATH_START || entry == (int)push->side ||
          stops(weave, push, beside(weave, push->from, entry))) &&
         stops(weave, push,
               gw_level_neighbour(level, beside(weave, push->from, push->side), push->side)) &&
         stops(weave, push,
               gw_level_neighbour(level, beside(weave, push->to, push->side), along)) &&
         (entry_at(weave, push->to + 1) == back ||
          stops(weave, push, beside(weave, push->to, back)));
}

static int
count_new_slides(const Weave *weave, const Push *push)
{
  int along = entry_at(weave, push->to);
  int before = entry_at(weave, push->from);
  int after = entry_at(weave, push->to + 1);

  return 2 + (before == along) - (before == (int)push->side) + (after == along) -
         (after == ((int)push->side ^ 1));
}

static void
make_push(Weave *weave, const Push *push)
{
  FullboardPath *path = weave->path;
  int along = entry_at(weave, push->to);

  memmove(&path->cells[push->to + 2], &path->cells[push->to],
          (path->last - push->to + 1) * sizeof(GwCell));
  path->last += 2;
  for (int i = push->to; i >= push->from; i--) {
    if (i > push->from)
      path->entry[path->cells[i]] = PATH_OFF;
    path->cells[i + 1] = beside(weave, i, push->side);
    path->entry[path->cells[i + 1]] = i > push->from ? along : (int)push->side;
  }
  path->entry[path->cells[push->to + 2]] = (int)push->side ^ 1;
  for (int i = push->from; i <= path->last; i++)
    weave->place[path->cells[i]] = i;
}

static gboolean
try_push(Weave *weave, const Push *push)
{
  int n_slides = count_new_slides(weave, push);

  if (n_slides > weave->slides_left || weave->cells_left <= 0 || !keeps_the_rules(weave, push))
    return FALSE;
  make_push(weave, push);
  weave->slides_left -= n_slides;
  weave->cells_left -= 2;
  return TRUE;
}

/* Pushes a random stretch of about `span` cells, up to as far again. Tells whether it moved. */
static gboolean
push_somewhere(Weave *weave, int span)
{
  FullboardPath *path = weave->path;
  int from = g_rand_int_range(path->rand, path->first, path->last);
  int along = entry_at(weave, from + 1);
  int longest = g_rand_int_range(path->rand, (span + 1) / 2, span + 1);
  Push push = {from, from + 1, along ^ (g_rand_boolean(path->rand) ? 2 : 3)};

  while (push.to - from < longest && entry_at(weave, push.to + 1) == along)
    push.to++;
  if (push.to - from < (weave->reach == 0 ? MAX(span / 2, 2) : span / 2))
    return FALSE;
  for (int depth = g_rand_int_range(path->rand, 1, span + 1); depth > 0; depth--) {
    if (!try_push(weave, &push))
      break;
    push.from++;
    push.to++;
  }
  return push.from > from;
}

static void
push_until_stuck(Weave *weave, int longest)
{
  const FullboardPath *path = weave->path;

  for (int span = longest; span > 0; span = span * 2 / 3)
    for (int misses = 0; misses < 2 * (path->last - path->first) && weave->cells_left > 0;)
      misses = push_somewhere(weave, span) ? misses / 2 : misses + 1;
}

/* From a random cell to the further edge. */
static GwSolution
one_slide(const GwLevel *level, GRand *rand)
{
  GwCell start = g_rand_int_range(rand, 0, gw_level_area(level));
  gboolean across = g_rand_int_range(rand, 0, level->rows + level->cols - 1) >= level->rows - 1;
  const char *line = across ? 2 * gw_level_col(level, start) < level->cols ? "R" : "L"
                     : 2 * gw_level_row(level, start) < level->rows ? "D"
                                                                    : "U";
  return gw_solution_solved(start, g_strdup(line));
}

GwLevel *
fullboard_weave(const GwLevel *level, const GwSolution *solution, int moves, double share,
                GRand *rand)
{
  int area = gw_level_area(level);
  int side = MAX(level->rows, level->cols);
  g_auto(GwSolution) first = one_slide(level, rand);
  g_auto(FullboardPath) path =
      fullboard_path_init(level, solution->line != NULL ? solution : &first, rand);
  g_autofree int *place = g_new0(int, area);
  Weave weave = {&path, place, moves > 0 ? moves : G_MAXINT, (int)(share * area) + 1,
                 share < 1 ? 0 : area};

  if (solution->line != NULL)
    fullboard_path_vary(&path);
  /* Pushes move only the later cells, which may need room for the whole board. */
  memmove(path.cells, &path.cells[path.first], (path.last - path.first + 1) * sizeof(GwCell));
  path.last -= path.first;
  path.first = 0;
  for (int i = path.first; i <= path.last; i++) {
    place[path.cells[i]] = i;
    weave.slides_left -= i > path.first && entry_at(&weave, i) != entry_at(&weave, i - 1);
    weave.cells_left--;
  }
  weave.slides_left = MAX(weave.slides_left, 0);

  push_until_stuck(&weave, moves > 0 ? side : MIN(side, LONGEST_STRETCH));
  while (weave.reach < area) {
    weave.reach = weave.reach + weave.reach / 2 + 1;
    push_until_stuck(&weave, MIN(side, LONGEST_STRETCH));
  }
  return fullboard_path_to_level(&path);
}
