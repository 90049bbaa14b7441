/* Depth-first search over every start and slide, pruned by colours, dead ends and splits. */
#include "fullboard-grid.h"
#include "fullboard/fullboard.h"

enum {
  SLIDES_PER_SPEND = 256
};

typedef struct {
  int from;
  guint8 untried;
  guint8 dead_ends;
} Frame;

typedef struct {
  const FullboardGrid *grid;
  GwBudget *budget;
  guint8 *exits;
  int *contacts; /* for each island: how often the path touches it */
  Frame *frames;
  char *line;
  int left;
  int unspent;
  int fewest;
  int best_start;
  char *best_line;
} Walk;

/* Covers a square, and tells whether the rest is still connected. It is cut exactly when the square
 * joins two blocked arcs around it that are joined already. */
static gboolean
cover(Walk *walk, int square)
{
  const FullboardGrid *grid = walk->grid;
  const int w = grid->stride;
  const int ring[8] = {-w, -w + 1, 1, w + 1, w, w - 1, -1, -w - 1};
  static const int around[4] = {GW_UP, GW_RIGHT, GW_DOWN, GW_LEFT};
  unsigned exits = walk->exits[square];
  int arcs[4];
  int n_arcs = 0;
  gboolean whole = TRUE;

  for (int i = 0; i < 4; i++) {
    int next = around[(i + 1) % 4];
    if (!(exits >> around[i] & 1))
      continue;
    int blocked = !(exits >> next & 1)                               ? square + grid->step[next]
                  : !(walk->exits[square + ring[2 * i]] >> next & 1) ? square + ring[2 * i + 1]
                                                                     : NO_SQUARE;
    if (blocked == NO_SQUARE)
      continue;
    int island = walk->contacts[grid->island[blocked]] > 0 ? 0 : grid->island[blocked];
    for (int j = 0; j < n_arcs; j++)
      whole &= arcs[j] != island;
    arcs[n_arcs++] = island;
  }
  for (int i = 0; i < 8; i++)
    walk->contacts[grid->island[square + ring[i]]]++;
  for (; exits != 0; exits &= exits - 1)
    walk->exits[square + grid->step[first_direction(exits)]] ^= 1 << (first_direction(exits) ^ 1);
  walk->left--;
  return whole;
}

static void
uncover(Walk *walk, int square)
{
  const FullboardGrid *grid = walk->grid;

  for (int row = -1; row <= 1; row++)
    for (int col = -1; col <= 1; col++)
      if (row != 0 || col != 0)
        walk->contacts[grid->island[square + row * grid->stride + col]]--;
  for (unsigned exits = walk->exits[square]; exits != 0; exits &= exits - 1)
    walk->exits[square + grid->step[first_direction(exits)]] ^= 1 << (first_direction(exits) ^ 1);
  walk->left++;
}

/* One dead end is allowed, if it has the colour on which the path ends. */
static int
dead_end_weight(const Walk *walk, int square, int end_colour)
{
  if (count_directions(walk->exits[square]) != 1)
    return 0;
  return walk->grid->colour[square] == end_colour ? 1 : 2;
}

static gboolean
search_from(Walk *walk, int start, int dead_ends)
{
  const FullboardGrid *grid = walk->grid;
  int end_colour = fullboard_grid_end_colour(grid, start);
  gboolean alive = cover(walk, start);
  int ball = start;
  int depth = 0;

  for (;;) {
    if (alive && walk->left == 0 && depth < walk->fewest) {
      walk->fewest = depth;
      walk->best_start = start;
      g_free(walk->best_line);
      walk->best_line = g_strndup(walk->line, depth);
    }
    walk->frames[depth] = (Frame){ball, alive ? walk->exits[ball] : 0, dead_ends};
    while (walk->frames[depth].untried == 0 || depth + 1 >= walk->fewest) {
      if (depth-- == 0) {
        uncover(walk, start);
        return TRUE;
      }
      int back = grid->step[gw_direction_from_letter(walk->line[depth])];
      for (; ball != walk->frames[depth].from; ball -= back)
        uncover(walk, ball);
    }
    if (++walk->unspent == SLIDES_PER_SPEND) {
      walk->unspent = 0;
      if (!gw_budget_spend(walk->budget, SLIDES_PER_SPEND))
        return FALSE;
    }

    Frame *frame = &walk->frames[depth];
    int direction = first_direction(frame->untried);
    frame->untried &= frame->untried - 1;
    dead_ends = frame->dead_ends;
    walk->line[depth++] = gw_direction_letter(direction);
    do {
      for (unsigned left = walk->exits[ball] ^ 1 << direction; left != 0; left &= left - 1)
        dead_ends += dead_end_weight(walk, ball + grid->step[first_direction(left)], end_colour);
      ball += grid->step[direction];
      alive = cover(walk, ball) && dead_ends <= 1;
    } while (alive && walk->exits[ball] >> direction & 1);
  }
}

GwSolution
fullboard_solve(const GwPosition *position, GwBudget *budget)
{
  g_autoptr(FullboardGrid) grid = fullboard_grid_new(position);

  if (fullboard_grid_count_regions(grid) != 1)
    return gw_solution_unsolvable();

  g_autofree guint8 *exits = g_memdup2(grid->exits, grid->n_squares);
  g_autofree int *contacts = g_new0(int, grid->n_islands + 1);
  g_autofree Frame *frames = g_new(Frame, grid->n_free);
  g_autofree char *line = g_malloc(grid->n_free);
  Walk walk = {grid, budget, exits, contacts, frames, line, grid->n_free, .fewest = G_MAXINT};
  int dead_ends[2] = {0, 0};
  gboolean finished = gw_budget_spend(budget, 1);

  for (int square = 0; square < grid->n_squares; square++)
    for (int colour = 0; colour < 2; colour++)
      dead_ends[colour] += dead_end_weight(&walk, square, colour);
  for (int start = 0; finished && start < grid->n_squares; start++) {
    if (!grid->free[start] || (grid->ball != NO_SQUARE && start != grid->ball) ||
        !fullboard_grid_colours_allow_start(grid, start))
      continue;
    int end_colour = fullboard_grid_end_colour(grid, start);
    int others = dead_ends[end_colour] - dead_end_weight(&walk, start, end_colour);
    if (others <= 1)
      finished = search_from(&walk, start, others);
  }

  GwCell start = walk.best_line != NULL && grid->ball == NO_SQUARE
                     ? fullboard_grid_cell(grid, walk.best_start)
                     : GW_NOWHERE;
  if (!finished)
    return gw_solution_gave_up(budget, start, walk.best_line);
  return walk.best_line != NULL ? gw_solution_solved(start, walk.best_line)
                                : gw_solution_unsolvable();
}
