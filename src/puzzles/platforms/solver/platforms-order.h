/* Which move to try first. These are guesses: they decide how long a proof takes and which of
 * several best lines is given, never a result.
 *
 * With an odd deadline the mover is hunting: it must win, so it closes in and shrinks the other's
 * room. With an even one it need only last, so it keeps room of its own. The weights were tuned for
 * the size of proofs from random starts. */
#pragma once

#include "platforms-worker.h"

/* What each of these adds to the merit of a move. Edges favour open rooms, in which a walk wastes
 * little, and so does keeping to the walls. */
typedef struct {
  int my_edges;
  int their_edges;
  int lead;     /* in tiles */
  int depth;    /* of the mover's territory */
  int distance; /* between the players, by the shortest way */
  int one_step; /* tiles so far from the mover */
  int two_steps;
} Taste;

enum {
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

/* Adds to each move's rank `worth` for each open tile on its shortest way to the other player. */
PLATFORMS_INLINE void
rank_by_distance(const Duel *duel, int worth, Moves *moves)
{
  Front unreached = {NO_TILES, duel->mover.colour ^ 1};
  Front front = duel->waiter;
  Area rest = duel->open;

  for (int i = 0; i < moves->count; i++)
    unreached.tiles |= moves->moves[i].to.tiles;
  while (front_any(unreached) && front_any(front)) {
    front = area_steps(rest, front);
    rest = area_without(rest, front);
    unreached.tiles &= area_tiles(rest, unreached.colour);
    for (int i = 0; i < moves->count; i++)
      moves->moves[i].rank += worth * tiles_any(moves->moves[i].to.tiles & unreached.tiles);
  }
}

/* Ranks moves by the position alone. */
PLATFORMS_INLINE void
rank_by_merit(const Duel *duel, gboolean is_hunting, Moves *moves)
{
  static const Taste lasting = {.my_edges = 4, .depth = 4, .distance = -2, .two_steps = -6};
  static const Taste hunting = {.my_edges = 2,
                                .their_edges = -4,
                                .lead = -3,
                                .distance = -10,
                                .one_step = -6,
                                .two_steps = -6};
  const Taste *taste = is_hunting ? &hunting : &lasting;

  for (int i = 0; i < moves->count; i++) {
    Move *move = &moves->moves[i];
    Front one_step = area_steps(move_open(move), move->to);
    move->rank = taste->my_edges * area_count_edges(move->mine) +
                 taste->their_edges * area_count_edges(move->theirs) +
                 taste->lead * move_lead(move) + taste->depth * move->depth +
                 taste->one_step * tiles_count(one_step.tiles) +
                 taste->two_steps * tiles_count(area_steps(move_open(move), one_step).tiles);
  }
  rank_by_distance(duel, taste->distance, moves);
}

PLATFORMS_INLINE void
order_moves(const Habits *habits, const Question *question, Moves *moves)
{
  const Duel *duel = &question->duel;
  gboolean is_hunting = question->deadline % 2;
  Area surroundings = habits_surroundings(duel);

  rank_by_merit(duel, is_hunting, moves);
  for (int i = 0; i < moves->count; i++) {
    Traits traits = habits_describe(habits, duel, is_hunting, surroundings, &moves->moves[i]);
    moves->moves[i].rank += traits_sum(&traits);
  }
  moves_sort(moves);
}

/* The move at `index` has prevailed after those before it failed. Makes it outrank them. */
static inline void
correct_habits(const Habits *habits, const Question *question, const Moves *moves, int index)
{
  const Duel *duel = &question->duel;
  gboolean is_hunting = question->deadline % 2;
  Area surroundings = habits_surroundings(duel);
  Traits right = habits_describe(habits, duel, is_hunting, surroundings, &moves->moves[index]);

  for (int i = 0; i < index; i++) {
    Traits wrong = habits_describe(habits, duel, is_hunting, surroundings, &moves->moves[i]);
    int gap = moves->moves[i].rank - moves->moves[index].rank;
    int amount = CORRECTION + CLAMP(gap, 0, WIDEST_GAP) / (2 * N_TRAITS);
    traits_add(&right, amount);
    traits_add(&wrong, -amount);
  }
}
