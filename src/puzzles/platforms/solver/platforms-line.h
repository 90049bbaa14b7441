/* From probes to the length of the game and its line. */
#pragma once

#include "platforms-probe.h"

enum {
  CHEAP_PROBE = 5000, /* positions */
  SHORT_STRIDE = 4,   /* even, to keep a deadline's parity */
  LONG_STRIDE = 10,
};

static inline Spot
spot_of_cell(const PlatformsTask *task, GwCell cell)
{
  const GwLevel *level = task->position->level;
  return spot_at(
      (Place){gw_level_row(level, cell) - task->top, gw_level_col(level, cell) - task->left});
}

static inline Duel
duel_of_task(const PlatformsTask *task)
{
  const GwPosition *position = task->position;
  int mover = gw_position_mover(position);
  Duel duel = {.mover = spot_of_cell(task, position->pieces[mover]),
               .waiter = spot_of_cell(task, position->pieces[1 - mover])};

  for (GwCell cell = 0; cell < gw_level_area(position->level); cell++)
    if (gw_position_is_free(position, cell))
      duel.open = area_with(duel.open, spot_of_cell(task, cell));
  duel.open = area_without(area_without(duel.open, duel.mover), duel.waiter);
  duel.open = area_union(area_flood(duel.open, duel.mover), area_flood(duel.open, duel.waiter));
  return duel;
}

/* What is known of the games that one player wins, whose lengths have one parity. */
typedef struct {
  int shortest; /* the least length not ruled out */
  int longest;  /* the greatest that the tiles allow */
  guint64 cost; /* of the dearest probe so far, in positions */
} Prospect;

/* While probes are cheap the players take turns. After that it pays to bet on one, and the one who
 * is harder to refute is the likelier winner. */
static inline Prospect *
pick_prospect(Prospect prospects[2])
{
  for (int i = 0; i < 2; i++)
    if (prospects[i].shortest > prospects[i].longest)
      return &prospects[1 - i];
  if (MAX(prospects[0].cost, prospects[1].cost) < CHEAP_PROBE)
    return &prospects[prospects[1].shortest < prospects[0].shortest];
  return &prospects[prospects[1].cost > prospects[0].cost];
}

/* Deadlines rise from nothing, so that a short game is never searched as if it were long. They rise
 * in strides, as probes near the true length all cost about the same. */
static inline GwBounds
find_winner(Prober *prober, const Duel *duel)
{
  int limit = duel_longest(duel);
  Prospect prospects[2] = {{2, limit - limit % 2}, {1, limit - (limit + 1) % 2}};

  for (;;) {
    Prospect *prospect = pick_prospect(prospects);
    int stride = prospect->cost < CHEAP_PROBE ? SHORT_STRIDE : LONG_STRIDE;
    int moves = MIN(prospect->shortest + stride, prospect->longest);
    const Prospect *rival = &prospects[1 - moves % 2];
    gboolean certain = moves == prospect->longest && rival->shortest > rival->longest;
    GwBounds so_far = {MIN(prospect->shortest, rival->shortest)};
    guint64 before = prober->positions;

    /* Somebody wins, so some length is always left. */
    g_assert(prospect->shortest <= moves && moves % 2 == prospect->shortest % 2);
    gw_budget_report_bounds(prober->budget, so_far);
    gboolean wins = certain || ends_within(prober, duel, moves);
    if (prober_stopped(prober))
      return so_far;
    if (wins)
      return (GwBounds){prospect->shortest, moves};
    prospect->shortest = moves + 2;
    prospect->cost = MAX(prospect->cost, prober->positions - before);
  }
}

/* The bounds meet, unless the budget stops. */
static inline GwBounds
bound_length(Prober *prober, const Duel *duel)
{
  GwBounds bounds = find_winner(prober, duel);

  for (;;) {
    gw_budget_report_bounds(prober->budget, bounds);
    if (bounds.at_least >= bounds.at_most)
      return bounds;

    int middle = bounds.at_most - MAX((bounds.at_most - bounds.at_least) / 4 * 2, 2);
    g_assert(bounds.at_least <= middle && middle % 2 == bounds.at_least % 2);
    gboolean ends = ends_within(prober, duel, middle);
    if (prober_stopped(prober))
      return bounds;
    if (ends)
      bounds.at_most = middle;
    else
      bounds.at_least = middle + 2;
  }
}

/* The first move that keeps the game at its `length`, in an order that depends only on the position
 * and so not on the threads. It is the order that the search had, or near it, so the table knows
 * most of the answers. */
static inline Move
best_move(Prober *prober, const Duel *duel, int length)
{
  Moves moves;

  gw_invariant(duel_short_length(duel) == length || (duel_short_length(duel) < 0 && length >= 2));
  list_moves(duel, &moves);
  if (moves.count == 0)
    return (Move){.to = duel->waiter, .theirs = duel->open};
  duel_drop_mirrored_moves(duel, prober->options.easy_tiles, &moves);
  rank_by_merit(duel, length % 2, &moves);
  moves_sort(&moves);

  for (int i = 0; i < moves.count - 1 && length > 2; i++) {
    Duel next = duel_after(duel, &moves.moves[i]);
    /* No move wins sooner than the best, and none loses later. */
    if (length % 2 == 1 ? ends_within(prober, &next, length - 1)
                        : !ends_within(prober, &next, length - 3))
      return moves.moves[i];
  }
  /* In a game of one or two moves, every step is as good as another. */
  return moves.moves[moves.count - 1];
}

static inline GwDirection
direction_between(Spot from, Spot to)
{
  Place a = spot_place(from);
  Place b = spot_place(to);

  if (a.row != b.row)
    return b.row < a.row ? GW_UP : GW_DOWN;
  return b.col < a.col ? GW_LEFT : GW_RIGHT;
}

static inline GwSolution
best_play(const PlatformsTask *task)
{
  Duel duel = duel_of_task(task);
  Prober prober;

  prober_init(&prober, task);
  GwBounds bounds = bound_length(&prober, &duel);
  int length = bounds.at_most;
  g_autofree char *line = g_malloc0(length + 1);
  for (int i = 0; i < length && !prober_stopped(&prober); i++) {
    Move move = best_move(&prober, &duel, length - i);
    line[i] = gw_direction_letter(direction_between(duel.mover, move.to));
    duel = duel_after(&duel, &move);
  }
  gboolean finished = !prober_stopped(&prober);
  prober_clear(&prober);
  if (finished)
    return gw_solution_solved(GW_NOWHERE, g_steal_pointer(&line));

  GwSolution solution = gw_solution_gave_up(task->budget, GW_NOWHERE, NULL);
  solution.bounds = bounds;
  return solution;
}
