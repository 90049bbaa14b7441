/* Counts best lines by trying every move, and asking the oracle which of them are best. */
#pragma once

#include "gw-moves.h"
#include "oracle.h"

static inline guint
oracle_best_lines(const GwPosition *position, int moves_left)
{
  g_autoptr(GArray) moves = gw_position_legal_moves(position);
  guint sum = moves->len == 0;

  for (guint i = 0; i < moves->len; i++) {
    GwMove move = g_array_index(moves, GwMove, i);
    g_autoptr(GwPosition) next = gw_position_after(position, move);
    int rest = moves_left - !gw_move_is_start(move);

    if (oracle_moves(next) == rest)
      sum += oracle_best_lines(next, rest);
  }
  return sum;
}

static inline guint
oracle_level_best_lines(const GwLevel *level)
{
  g_autoptr(GwPosition) position = gw_position_new(level);
  int moves = oracle_moves(position);

  return moves < 0 ? 0 : oracle_best_lines(position, moves);
}
