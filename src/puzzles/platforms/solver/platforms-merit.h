/* A guess at how cheaply a move is proved to prevail, from the position alone.
 *
 * A small network turns counts of the two territories into one number. Its arithmetic is in whole
 * numbers, so every build ranks moves alike. tests/puzzles/platforms/train-merit.c makes the
 * weights from the sizes of proofs on random boards. */
#pragma once

#include "platforms-bounds.h"
#include "platforms-duel.h"
#include "platforms-network.h"
#include "platforms-score.h"

#include <string.h>

/* Whether the mover must win, and not merely last. */
PLATFORMS_INLINE gboolean
is_hunting(const Duel *duel, int deadline)
{
  return deadline % 2 == 1 || deadline >= duel_longest(duel);
}

typedef struct {
  int tiles;
  int edges;
  int whole;     /* the bound on a walk, if the player did not cut the territory in parts */
  int walk;      /* and in the best part */
  int dead_ends; /* within the territory */
  Area gates;
  int narrow_gates;
} Territory;

PLATFORMS_INLINE Territory
territory_measure(Area area, Spot player, Area other)
{
  Area passable = {tiles_between(area.odd, 1), tiles_between(area.even, 0)};
  Area gates = area_border(area, other);

  return (Territory){
      .tiles = area_count(area),
      .edges = area_count_edges(area),
      .whole = bound_by_colours(area, player),
      .walk = bound_by_parts(area, player),
      .dead_ends = area_count(area_minus(area, passable)),
      .gates = gates,
      .narrow_gates = area_count(area_minus(gates, passable)),
  };
}

/* `distance` is between the players after the move. */
PLATFORMS_INLINE void
merit_describe(const Duel *duel, int deadline, const Move *move, int distance,
               int features[N_FEATURES])
{
  Area open = move_open(move);
  Territory mine = territory_measure(move->mine, move->to, move->theirs);
  Territory theirs = territory_measure(move->theirs, duel->waiter, move->mine);
  int needed = moves_by(MIN(deadline, duel_longest(duel)));
  Front one_step = area_steps(open, move->to);
  Front two_steps = area_steps(open, one_step);
  Front their_step = area_steps(open, duel->waiter);
  const int all[] = {
      1,
      needed,
      mine.walk - needed,
      theirs.walk - needed,
      mine.walk - theirs.walk,
      mine.whole - mine.walk,
      theirs.whole - theirs.walk,
      mine.tiles - mine.walk,
      theirs.tiles - theirs.walk,
      2 * mine.tiles - mine.edges,
      2 * theirs.tiles - theirs.edges,
      mine.dead_ends,
      theirs.dead_ends,
      area_count(mine.gates),
      area_count(theirs.gates),
      mine.narrow_gates,
      theirs.narrow_gates,
      area_count_edges(open) - mine.edges - theirs.edges,
      mine.walk - bound_by_colours(area_minus(move->mine, mine.gates), move->to),
      area_count(duel->open) - mine.tiles - theirs.tiles,
      move->depth,
      distance,
      move->to.colour == duel->waiter.colour,
      tiles_count(one_step.tiles),
      tiles_count(two_steps.tiles),
      tiles_count(area_steps(area_without(open, one_step), two_steps).tiles),
      tiles_count(area_steps(move->mine, move->to).tiles),
      tiles_count(area_steps(move->mine, one_step).tiles),
      tiles_count(their_step.tiles),
      tiles_count(area_steps(open, their_step).tiles),
  };

  G_STATIC_ASSERT(G_N_ELEMENTS(all) == N_FEATURES);
  memcpy(features, all, sizeof all);
}

PLATFORMS_INLINE int
merit_of(const Network *network, const int features[N_FEATURES])
{
  Units pros = {0};
  Units cons = {0};
  int merit = 0;

#pragma GCC unroll 32
  for (int i = 0; i < N_FEATURES; i++) {
    pros += (Units)network->weights[i][0] * (guint16)features[i];
    cons += (Units)network->weights[i][1] * (guint16)features[i];
  }
  pros &= (Units)((SignedUnits)pros > 0);
  cons &= (Units)((SignedUnits)cons > 0);
  for (int i = 0; i < N_UNITS; i++)
    merit += (gint16)(pros[i] - cons[i]);
  return merit / UNITS_PER_RANK;
}
