/* From probes to the length of the game and its line. */
#pragma once

#include "platforms-probe.h"

enum {
  CHEAP_PROBE = 5000, /* positions */
  SHORT_STRIDE = 4,   /* even, to keep a deadline's parity */
  LONG_STRIDE = 10,
  FAR_SHARE = 4,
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

static inline GwBounds
bounds_of_record(Record record)
{
  int one = length_of_score(record.low);
  int other = length_of_score(record.high);
  gboolean has_winner = (record.low > BEST_LOSS) == (record.high > BEST_LOSS);

  return (GwBounds){MIN(one, other), has_winner ? MAX(one, other) : 0};
}

/* The deadline that leaves half of the lengths from `shortest` to `longest` on either side. */
static inline int
halfway(int shortest, int longest)
{
  return longest - MAX((longest - shortest) / 4 * 2, 2);
}

/* Two deadlines of one parity, each of which would tell something new. */
typedef struct {
  int near;
  int far;
} Deadlines;

/* Deadlines rise from nothing, so that a short game is never searched as if it were long. They rise
 * in strides, as probes near the true length all cost about the same.
 *
 * While probes are cheap the players take turns. After that it pays to bet on one, and the one who
 * is harder to refute is the likelier winner. `costs` are of the dearest probes, by parity. */
static inline Deadlines
pick_deadlines(const Duel *duel, Record known, const guint64 costs[2])
{
  GwBounds bounds = bounds_of_record(known);
  gboolean has_winner = bounds.at_most > 0;
  gboolean takes_turns = MAX(costs[0], costs[1]) < CHEAP_PROBE;
  int parity = has_winner || takes_turns ? bounds.at_least % 2 : costs[1] > costs[0];
  int shortest = length_of_score(parity ? known.high : known.low);
  int near = shortest + (costs[parity] < CHEAP_PROBE ? SHORT_STRIDE : LONG_STRIDE);

  if (!has_winner) {
    int longest = duel_longest(duel) - (duel_longest(duel) + parity) % 2;
    return (Deadlines){MIN(near, longest), longest};
  }
  near = MIN(near, halfway(shortest, bounds.at_most));
  return (Deadlines){near, MAX(near, halfway(near, bounds.at_most))};
}

/* Probes at the near deadline until one answers, and returns that one's deadline and bound.
 *
 * A win with moves to spare is often far cheaper to prove than anything near the true length. So
 * once a probe is dear, a share of each round goes to the far deadline, which tells who wins and
 * then how soon at the latest. */
static inline int
probe_either(Prober *prober, const Duel *duel, Deadlines deadlines, int *deadline)
{
  int bound = NO_PROOF;

  for (guint64 quota = prober->options.first_round; bound == NO_PROOF && !prober_stopped(prober);
       quota *= ROUND_GROWTH) {
    *deadline = deadlines.near;
    bound = prober_run_round(prober, duel, *deadline, quota);
    if (bound == NO_PROOF && deadlines.far > deadlines.near && quota >= prober->options.far_from) {
      *deadline = deadlines.far;
      bound = prober_run_round(prober, duel, *deadline, quota / FAR_SHARE);
    }
  }
  return bound;
}

/* The bounds meet, unless the budget stops. */
static inline GwBounds
bound_length(Prober *prober, const Duel *duel)
{
  Record known = {.low = score_of_length(2), .high = score_of_length(1)};
  guint64 costs[2] = {0};

  for (;;) {
    record_tighten(&known, duel);
    g_assert(known.low <= known.high);
    gw_budget_report_bounds(prober->budget, bounds_of_record(known));
    if (known.low == known.high)
      return bounds_of_record(known);

    guint64 before = prober->positions;
    int deadline = 0;
    int bound = probe_either(prober, duel, pick_deadlines(duel, known, costs), &deadline);
    if (bound == NO_PROOF)
      return bounds_of_record(known);

    g_assert(!record_settles(known, deadline));
    if (bound >= score_needed(deadline))
      known.low = bound;
    else
      known.high = bound;
    costs[deadline % 2] = MAX(costs[deadline % 2], prober->positions - before);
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
  rank_by_merit(prober->round.networks, duel, length, &moves);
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
