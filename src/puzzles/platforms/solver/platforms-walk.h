/* The longest walk of a player left alone, and the race between two who cannot meet. */
#pragma once

#include "platforms-bounds.h"
#include "platforms-worker.h"

enum {
  CHAMBERS_FROM = 32 /* tiles; a smaller area is searched sooner than its chambers are found */
};

/* A player alone in an area. */
typedef struct {
  Area area;
  Spot at;
  int made; /* moves that count as made already */
} Walker;

/* Removes and returns a step with few ways on, as such a tile is the first to be stranded. */
PLATFORMS_INLINE Spot
take_tightest_step(Front *steps, Area area)
{
  int onward = steps->colour ^ 1;
  Tiles tight = steps->tiles & ~tiles_between(area_tiles(area, onward), onward);
  Spot step = {tiles_first(tiles_any(tight) ? tight : steps->tiles), steps->colour};

  steps->tiles ^= step.tiles;
  return step;
}

static inline int walk_from_fork(Worker *worker, Area area, Spot from, int wanted);

/* Looks for a walk of `wanted` steps. A result of at least that is a lower bound on the longest
 * walk, and a smaller one is an upper bound. */
PLATFORMS_INLINE int
walk_towards(Worker *worker, Area area, Spot from, int wanted)
{
  for (int forced = 0;; forced++) {
    Front steps = area_steps(area, from);
    if (forced >= wanted || !front_any(steps))
      return forced;
    if (tiles_count(steps.tiles) > 1)
      return forced + walk_from_fork(worker, area, from, wanted - forced);
    from = steps;
    area = area_without(area, from);
  }
}

static inline int
walk_from_fork(Worker *worker, Area area, Spot from, int wanted)
{
  gw_invariant(wanted > 0 && !area_holds(area, from));
  area = area_flood(area, from);
  int high = bound_by_colours(area, from);
  int low = 1;
  if (high < wanted)
    return high;

  guint64 tag = MAX_TILES + spot_number(from);
  Note *note = worker_note(worker, area, tag, G_MAXSIZE);
  if (note_is_for(note, area, tag)) {
    low = note->low;
    high = note->high;
  }
  if (low >= wanted)
    return low;
  if (high < wanted)
    return high;
  if (!worker_visit(worker))
    return 0;

  /* Chambers are looked at only once the likeliest step has failed. */
  gboolean try_chambers = area_count(area) >= CHAMBERS_FROM;
  int best = 0;
  for (Front steps = area_steps(area, from); best < wanted && front_any(steps);) {
    if (best > 0 && try_chambers) {
      try_chambers = FALSE;
      int bound = bound_by_chambers(area, from);
      if (bound < wanted) {
        best = bound;
        break;
      }
    }
    Spot step = take_tightest_step(&steps, area);
    int length = 1 + walk_towards(worker, area_without(area, step), step, wanted - 1);
    best = MAX(best, length);
  }
  if (worker->unwinding)
    return 0;
  *note = best >= wanted ? (Note){area, tag, best, high} : (Note){area, tag, low, best};
  gw_invariant(note->low <= note->high);
  return best;
}

/* The length of one walk, up to `wanted`, that takes the tightest step but keeps out of dead ends.
 * Where there is room to spare it is enough, and costs less than one look at the memo. */
PLATFORMS_INLINE int
walk_greedily(Area area, Spot from, int wanted)
{
  for (int length = 0;; length++) {
    Front steps = area_steps(area, from);
    if (length >= wanted || !front_any(steps))
      return length;

    Tiles passable = steps.tiles & tiles_around(area_tiles(area, from.colour), from.colour);
    steps.tiles = tiles_any(passable) ? passable : steps.tiles;
    from = take_tightest_step(&steps, area);
    area = area_without(area, from);
  }
}

/* Whether a walker can bring its moves to `total`. */
static inline gboolean
walker_lasts(Worker *worker, const Walker *walker, int total)
{
  int wanted = total - walker->made;
  return walk_greedily(walker->area, walker->at, wanted) >= wanted ||
         walk_towards(worker, walker->area, walker->at, wanted) >= wanted;
}

/* A bound on the score of `first` when neither walker can hinder the other, with the moves and the
 * deadline counted from a turn of `first`. It is a lower bound if that prevails, and otherwise an
 * upper one. `second` counts as able to make `granted` moves at least. The first player wins by
 * making some number of moves that the second cannot. */
static inline int
race(Worker *worker, const Walker *first, const Walker *second, int granted, int deadline)
{
  int first_bound = first->made + bound_by_colours(first->area, first->at);
  int second_bound = second->made + bound_by_colours(second->area, second->at);
  int moves = MIN(first_bound, MAX(second_bound, granted) + 1);

  gw_invariant(deadline >= 0 && granted >= 0);
  gw_invariant(!area_holds(first->area, first->at) && !area_holds(second->area, second->at));
  if (moves > moves_by(deadline) || (moves == moves_by(deadline) && deadline % 2 == 0)) {
    moves = moves_by(deadline);
    if (deadline % 2 == 1 && (moves <= granted || walker_lasts(worker, second, moves)))
      return score_needed(deadline) - 1;
    if (walker_lasts(worker, first, moves))
      return score_needed(deadline);
    moves--;
  }
  /* Here `first` cannot make more than `moves`, or need not. */
  for (; moves > granted; moves--) {
    if (moves <= second_bound && walker_lasts(worker, second, moves))
      break;
    if (walker_lasts(worker, first, moves))
      return score_of_length(2 * moves - 1);
  }
  return score_of_length(2 * moves);
}
