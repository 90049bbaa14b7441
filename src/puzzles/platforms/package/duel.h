/* The game, played out in every way. */
#pragma once

#include <stdbool.h>

enum {
  LARGEST_SIDE = 16,
  STRIDE = LARGEST_SIDE + 2,
  N_DIRECTIONS = 4,
};

/* Cells are counted row by row, with a ring of gaps around the board. */
typedef struct {
  bool has_platform[STRIDE * STRIDE];
  long long positions_left; /* the result means nothing if they run out */
} Duel;

static inline int
cell_at(int row, int col)
{
  return (row + 1) * STRIDE + col + 1;
}

/* Whoever makes the last move wins, so the mover wins a game of an odd length. */
static inline bool
is_better(int length, int other)
{
  if (length % 2 != other % 2)
    return length % 2 == 1;
  return length % 2 == 1 ? length < other : length > other;
}

/* How many more moves are made if both play best. */
static inline int
count_moves(Duel *duel, int mover, int waiter)
{
  static const int steps[N_DIRECTIONS] = {-STRIDE, STRIDE, -1, 1};
  int best = 0;

  if (!duel->has_platform[mover] || --duel->positions_left < 0)
    return 0;

  duel->has_platform[mover] = false;
  for (int direction = 0; direction < N_DIRECTIONS; direction++) {
    int next = mover + steps[direction];
    if (!duel->has_platform[next])
      continue;
    int length = 1 + count_moves(duel, waiter, next);
    if (is_better(length, best))
      best = length;
  }
  duel->has_platform[mover] = true;
  return best;
}
