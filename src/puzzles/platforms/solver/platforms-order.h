/* Which move to try first. These are guesses: they decide how long a proof takes and which of
 * several best lines is given, never a result. */
#pragma once

#include "platforms-merit.h"
#include "platforms-worker.h"

enum {
  FEW_TILES = 24,   /* with no more, the lead in territory is guess enough */
  CORRECTION = 8,   /* of a habit's weights, at least */
  WIDEST_GAP = 200, /* between two ranks, that one correction closes */
};

/* The steps onto open tiles, with the greatest lead in territory first. */
PLATFORMS_INLINE void
list_moves(const Duel *duel, Moves *moves)
{
  moves->count = 0;
  for (Front steps = area_steps(duel->open, duel->mover); front_any(steps);) {
    Move move = move_claim(duel->open, front_take(&steps), duel->waiter);
    move.rank = move_lead(&move);
    moves_insert(moves, moves->count++, move);
  }
}

/* For each move, the open tiles on its shortest way to the other player. */
PLATFORMS_INLINE void
measure_moves(const Duel *duel, const Moves *moves, int distances[GW_N_DIRECTIONS])
{
  Front unreached = {NO_TILES, duel->mover.colour ^ 1};
  Front front = duel->waiter;
  Area rest = duel->open;

  for (int i = 0; i < moves->count; i++) {
    unreached.tiles |= moves->moves[i].to.tiles;
    distances[i] = 0;
  }
  while (front_any(unreached) && front_any(front)) {
    front = area_steps(rest, front);
    rest = area_without(rest, front);
    unreached.tiles &= area_tiles(rest, unreached.colour);
    for (int i = 0; i < moves->count; i++)
      distances[i] += tiles_any(moves->moves[i].to.tiles & unreached.tiles);
  }
}

/* Ranks the moves of list_moves() by the position alone. */
PLATFORMS_INLINE void
rank_by_merit(const Network networks[2], const Duel *duel, int deadline, Moves *moves)
{
  int distances[GW_N_DIRECTIONS];

  if (moves->count < 2 || area_count(duel->open) <= FEW_TILES)
    return;
  measure_moves(duel, moves, distances);
  for (int i = 0; i < moves->count; i++) {
    int features[N_FEATURES];
    merit_describe(duel, deadline, &moves->moves[i], distances[i], features);
    moves->moves[i].rank = merit_of(&networks[is_hunting(duel, deadline)], features);
  }
}

PLATFORMS_INLINE void
order_moves(const Round *round, const Question *question, Moves *moves)
{
  const Duel *duel = &question->duel;
  Area surroundings = habits_surroundings(duel);
  Traits traits[GW_N_DIRECTIONS];

  /* The weights are on their way from memory while the merits are worked out. */
  for (int i = 0; i < moves->count; i++) {
    traits[i] = habits_describe(&round->habits, duel, question->deadline % 2, surroundings,
                                &moves->moves[i]);
    traits_prefetch(&traits[i]);
  }
  rank_by_merit(round->networks, duel, question->deadline, moves);
  for (int i = 0; i < moves->count; i++)
    moves->moves[i].rank += traits_sum(&traits[i]);
  moves_sort(moves);
}

/* The move at `index` has prevailed after those before it failed. Makes it outrank them. */
static inline void
correct_habits(const Habits *habits, const Question *question, const Moves *moves, int index)
{
  const Duel *duel = &question->duel;
  gboolean must_win = question->deadline % 2;
  Area surroundings = habits_surroundings(duel);
  Traits right = habits_describe(habits, duel, must_win, surroundings, &moves->moves[index]);

  for (int i = 0; i < index; i++) {
    Traits wrong = habits_describe(habits, duel, must_win, surroundings, &moves->moves[i]);
    int gap = moves->moves[i].rank - moves->moves[index].rank;
    int amount = CORRECTION + CLAMP(gap, 0, WIDEST_GAP) / (2 * N_TRAITS);
    traits_add(&right, amount);
    traits_add(&wrong, -amount);
  }
}
