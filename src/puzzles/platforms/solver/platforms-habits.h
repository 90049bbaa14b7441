/* What the search has learned about its own guesses.
 *
 * The other player's wanderings make hundreds of positions that look alike around the mover, and a
 * first guess that is wrong in one is mostly wrong in all. So a step is described in a few ways,
 * each description has a weight, and the weights are corrected whenever a step prevails after
 * others have failed. Threads share them without locks. They only ever order moves. */
#pragma once

#include "platforms-duel.h"

enum {
  N_TRAITS = 4,
  HABIT_REACH = 3, /* how many steps around the mover a description sees */
};

typedef _Atomic gint16 Weight;

typedef struct {
  Weight *weights;
  gsize count;
} Habits;

/* The weights of one step's descriptions. */
typedef struct {
  Weight *weights[N_TRAITS];
} Traits;

/* The open tiles near the mover. */
PLATFORMS_INLINE Area
habits_surroundings(const Duel *duel)
{
  Area rest = duel->open;
  Front front = duel->mover;

  for (int i = 0; i < HABIT_REACH; i++) {
    front = area_steps(rest, front);
    rest = area_without(rest, front);
  }
  return area_minus(duel->open, rest);
}

PLATFORMS_INLINE Weight *
habits_weight(const Habits *habits, Area area, guint64 tag)
{
  return &habits->weights[hash_slot(area_hash(area, tag), habits->count)];
}

PLATFORMS_INLINE Traits
habits_describe(const Habits *habits, const Duel *duel, gboolean is_hunting, Area surroundings,
                const Move *move)
{
  guint64 step = is_hunting << 16 | spot_number(duel->mover) << 8 | spot_number(move->to);
  guint64 facing = step | (guint64)(spot_number(duel->waiter) + 1) << 17;

  return (Traits){{habits_weight(habits, surroundings, facing),
                   habits_weight(habits, surroundings, step),
                   habits_weight(habits, (Area){NO_TILES, NO_TILES}, facing),
                   habits_weight(habits, move->mine, ~step)}};
}

PLATFORMS_INLINE void
traits_prefetch(const Traits *traits)
{
  for (int i = 0; i < N_TRAITS; i++)
    __builtin_prefetch((gconstpointer)traits->weights[i]);
}

PLATFORMS_INLINE int
traits_sum(const Traits *traits)
{
  int sum = 0;

  for (int i = 0; i < N_TRAITS; i++)
    sum += atomic_load_explicit(traits->weights[i], memory_order_relaxed);
  return sum;
}

/* An update that another thread makes at the same moment may be lost. */
PLATFORMS_INLINE void
traits_add(const Traits *traits, int amount)
{
  for (int i = 0; i < N_TRAITS; i++) {
    int weight = atomic_load_explicit(traits->weights[i], memory_order_relaxed) + amount;
    atomic_store_explicit(traits->weights[i], CLAMP(weight, G_MININT16, G_MAXINT16),
                          memory_order_relaxed);
  }
}
