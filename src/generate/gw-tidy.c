#include "gw-tidy.h"

#include "gw-best-lines.h"

#include <glib/gi18n.h>

typedef struct {
  GwTidied result;
  GwSolution solution; /* of the result so far */
  GwCount best_lines;  /* not counted until a wall could go */
  const GwJudge *judge;
  GwRect keep;
  GwBudget budget;
  GCancellable *cancellable;
} Tidy;

static gboolean
is_hole(const GwLevel *level, GwCell cell)
{
  int piece = gw_level_piece_at(level, cell);
  return piece >= 0 && level->puzzle->pieces[piece].ends_travel;
}

/* For each cell, whether open cells lead to it from one of the first pieces. None pass a hole. */
static guint8 *
flood(const GwLevel *level, int n_pieces)
{
  guint8 *reached = g_new0(guint8, gw_level_area(level));
  g_autofree GwCell *stack = g_new(GwCell, gw_level_area(level) + GW_MAX_PIECES);
  int height = 0;

  for (int piece = 0; piece < n_pieces; piece++) {
    stack[height++] = level->pieces[piece];
    reached[level->pieces[piece]] = TRUE;
  }
  while (height > 0) {
    GwCell cell = stack[--height];

    for (int side = 0; side < GW_N_DIRECTIONS && !is_hole(level, cell); side++) {
      GwCell next = gw_level_neighbour(level, cell, side);
      if (gw_level_is_open(level, next) && !reached[next]) {
        reached[next] = TRUE;
        stack[height++] = next;
      }
    }
  }
  return reached;
}

gboolean
gw_level_pieces_can_meet(const GwLevel *level)
{
  int n_pieces = gw_puzzle_n_level_pieces(level->puzzle);
  g_autofree guint8 *reached = flood(level, MIN(n_pieces, 1));

  for (int piece = 1; piece < n_pieces; piece++)
    if (!reached[level->pieces[piece]])
      return FALSE;
  return TRUE;
}

static gboolean
is_kept(const Tidy *tidy, GwCell cell)
{
  return gw_rect_contains(tidy->keep, gw_level_point(tidy->result.level, cell));
}

/* A chosen start reaches any cell, so such a puzzle has nothing to fill. */
static void
fill_sealed_floor(Tidy *tidy)
{
  GwLevel *level = tidy->result.level;

  if (level->puzzle->chooses_start)
    return;

  g_autofree guint8 *reached = flood(level, level->puzzle->n_pieces);
  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    if (!reached[cell] && !is_kept(tidy, cell))
      level->tiles[cell] = GW_TILE_BLOCKED;
}

/* Only those beside the floor, since opening any other would make a sealed pocket. */
static GArray *
list_walls(const Tidy *tidy)
{
  const GwLevel *level = tidy->result.level;
  g_autofree guint8 *reached = flood(level, gw_puzzle_n_level_pieces(level->puzzle));
  GArray *walls = g_array_new(FALSE, FALSE, sizeof(GwCell));

  for (GwCell cell = 0; cell < gw_level_area(level); cell++) {
    gboolean is_beside_floor = level->puzzle->chooses_start;

    for (int side = 0; side < GW_N_DIRECTIONS; side++) {
      GwCell next = gw_level_neighbour(level, cell, side);
      is_beside_floor |= next != GW_NOWHERE && reached[next] && !is_hole(level, next);
    }
    if (is_beside_floor && !gw_level_is_open(level, cell) && !gw_level_is_border(level, cell) &&
        !is_kept(tidy, cell))
      g_array_append_val(walls, cell);
  }
  return walls;
}

static gboolean
line_works(const GwLevel *level, const GwSolution *solution)
{
  g_autoptr(GwPosition) position = gw_position_new(level);

  return gw_position_play_line(position, solution->start, solution->line, NULL) &&
         gw_position_outcome(position) == GW_OUTCOME_FINISHED;
}

static GwCount
count_best_lines(Tidy *tidy, const GwLevel *level, const GwSolution *solution)
{
  g_autoptr(GwBestLines) lines = gw_best_lines_find(level, solution, &tidy->budget);
  return gw_best_lines_count(lines);
}

static gboolean
is_within_limits(const Tidy *tidy, const GwLevel *level)
{
  g_autoptr(GwFinding) breach = gw_judge_check(tidy->judge, level, tidy->cancellable);
  return breach == NULL && !g_cancellable_is_cancelled(tidy->cancellable);
}

/* Opens all of these walls or none. The checks go from the cheapest to the dearest. */
static gboolean
try_opening(Tidy *tidy, const GwCell *walls, guint n_walls)
{
  g_autoptr(GwLevel) level = gw_level_copy(tidy->result.level);

  for (guint i = 0; i < n_walls; i++)
    level->tiles[walls[i]] = GW_TILE_OPEN;
  if (!line_works(level, &tidy->solution))
    return FALSE;

  g_autoptr(GwPosition) position = gw_position_new(level);
  g_auto(GwSolution) solution = gw_position_solve(position, &tidy->budget);
  if (solution.status != GW_STATUS_SOLVED || solution.moves != tidy->solution.moves)
    return FALSE;

  if (tidy->best_lines.value == 0)
    tidy->best_lines = count_best_lines(tidy, tidy->result.level, &tidy->solution);
  tidy->result.complete = tidy->best_lines.exact;
  GwCount count = tidy->best_lines.exact ? count_best_lines(tidy, level, &solution) : (GwCount){0};
  if (!count.exact || count.value != tidy->best_lines.value ||
      (tidy->judge != NULL && !is_within_limits(tidy, level) &&
       is_within_limits(tidy, tidy->result.level)))
    return FALSE;

  gw_level_unref(tidy->result.level);
  tidy->result.level = g_steal_pointer(&level);
  gw_solution_clear(&tidy->solution);
  tidy->solution = gw_solution_copy(&solution);
  return TRUE;
}

/* Most walls of a large level do nothing, so they are tried in batches that grow while they can go
 * and shrink when they cannot. Tells whether any went. */
static gboolean
open_idle_walls(Tidy *tidy)
{
  g_autoptr(GArray) walls = list_walls(tidy);
  gboolean any = FALSE;

  for (guint first = 0, batch = 1; first < walls->len && tidy->result.complete;) {
    batch = MIN(batch, walls->len - first);
    if (try_opening(tidy, &g_array_index(walls, GwCell, first), batch)) {
      any = TRUE;
      first += batch;
      batch *= 2;
    } else if (batch > 1) {
      batch /= 2;
    } else {
      first++;
    }
    tidy->result.complete &= gw_budget_spend(&tidy->budget, 1);
  }
  return any;
}

GwTidied
gw_tidy(const GwLevel *level, const GwSolution *solution, const GwJudge *judge, GwRect keep,
        GwLimits limits, GCancellable *cancellable)
{
  Tidy tidy = {.result = {gw_level_copy(level), .complete = TRUE},
               .solution = gw_solution_copy(solution),
               .judge = judge,
               .keep = keep,
               .cancellable = cancellable};
  gboolean go_on = solution->status == GW_STATUS_SOLVED && level->puzzle->slides;

  g_assert(solution->status != GW_STATUS_GAVE_UP);
  gw_budget_init(&tidy.budget, limits, cancellable);
  fill_sealed_floor(&tidy);
  while (go_on)
    go_on = open_idle_walls(&tidy);
  gw_solution_clear(&tidy.solution);

  for (GwCell cell = 0; cell < gw_level_area(level); cell++) {
    gboolean is_open = gw_level_is_open(tidy.result.level, cell);
    tidy.result.n_opened += is_open && !gw_level_is_open(level, cell);
    tidy.result.n_filled += !is_open && gw_level_is_open(level, cell);
  }
  return tidy.result;
}

void
gw_tidied_clear(GwTidied *tidied)
{
  g_clear_pointer(&tidied->level, gw_level_unref);
}

char *
gw_tidied_describe(const GwTidied *tidied)
{
  if (tidied->n_opened + tidied->n_filled == 0)
    return g_strdup(tidied->complete ? _("There is nothing to tidy")
                                     : _("Tidying reached a limit, and changed nothing"));
  return g_strdup_printf(tidied->complete
                             ? _("Tidied: %1$u opened, %2$u filled")
                             : _("Tidied until it reached a limit: %1$u opened, %2$u filled"),
                         tidied->n_opened, tidied->n_filled);
}
