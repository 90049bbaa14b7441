/* Which move to try first. These are guesses: they decide how long a proof takes and which of
 * several best lines is given, never a result. They depend on nothing but their arguments. */
#pragma once

#include "platforms-worker.h"

enum {
  EDGE_WORTH = 4,
  TURN_WORTH = 4, /* makes up for the other player's being first in the flood */
  DISTANCE_COST = 8,
  WAY_ON_COST = 6,
  SWING_PER_MOVE = 12, /* a lead seldom changes faster */
  MAX_LOOKAHEAD = 20,
  NO_WORTH = -30000,
};

/* The mover's lead in territory. Edges measure it better than tiles, as they favour open rooms, in
 * which a walk wastes little. */
PLATFORMS_INLINE int
move_lead(const Move *move)
{
  return EDGE_WORTH * (area_count_edges(move->mine) - area_count_edges(move->theirs)) + TURN_WORTH;
}

/* Closing in and keeping to the walls make for short proofs. */
PLATFORMS_INLINE int
move_style(const Duel *duel, const Move *move)
{
  Place to = spot_place(move->to);
  Place other = spot_place(duel->waiter);
  int distance = ABS(to.row - other.row) + ABS(to.col - other.col);

  return -DISTANCE_COST * distance -
         WAY_ON_COST * tiles_count(area_steps(duel->open, move->to).tiles);
}

/* The steps onto open tiles, best first. */
PLATFORMS_INLINE void
list_moves(const Duel *duel, gboolean with_style, Moves *moves)
{
  moves->count = 0;
  for (Front steps = area_steps(duel->open, duel->mover); front_any(steps);) {
    Move move = move_claim(duel->open, front_take(&steps), duel->waiter);
    move.rank = move_lead(&move) + (with_style ? move_style(duel, &move) : 0);
    moves_insert(moves, moves->count++, move);
  }
}

/* The lead that a move keeps after `depth` more moves, by alpha-beta. A result outside the window
 * is a bound. */
static inline int
lead_after(Worker *worker, const Duel *duel, const Move *move, int depth, int alpha, int beta)
{
  int lead = move_lead(move);

  if (depth == 0 || move_count_gates(move) == 0 || lead - SWING_PER_MOVE * (depth + 1) >= beta ||
      lead + SWING_PER_MOVE * depth <= alpha || !worker_visit(worker))
    return lead;

  Duel next = duel_after(duel, move);
  Moves replies;
  int worst = -NO_WORTH;
  list_moves(&next, FALSE, &replies);
  for (int i = 0; i < replies.count && worst > alpha; i++) {
    /* Only the likeliest reply is followed to the full depth. */
    int rest = i > 0 && depth > 2 ? depth - 3 : depth - 1;
    int reply = lead_after(worker, &next, &replies.moves[i], rest, -MIN(beta, worst), -alpha);
    worst = MIN(worst, -reply);
  }
  return worst;
}

/* How much further it pays to look ahead in a game that is so many moves longer. */
PLATFORMS_INLINE int
lookahead_gain(int moves)
{
  return moves * 3 / 4;
}

/* How far it pays to look ahead among so many tiles. */
PLATFORMS_INLINE int
lookahead_for(const Worker *worker, int tiles)
{
  return MIN(lookahead_gain(tiles - worker->round->easy_tiles), MAX_LOOKAHEAD);
}

/* Orders moves by looking `depth` moves past each, and drops those that mirror others. A wrong
 * first move near the root costs a whole disproof, far more than this does. */
static inline void
look_ahead(Worker *worker, const Duel *duel, int depth, Moves *moves)
{
  int best = NO_WORTH;

  duel_drop_mirrored_moves(duel, moves);
  for (int i = 0; i < moves->count && moves->count > 1; i++) {
    Move move = moves->moves[i];
    int style = move_style(duel, &move);
    move.rank = style + lead_after(worker, duel, &move, depth, best - style, -NO_WORTH);
    best = MAX(best, move.rank);
    moves_insert(moves, i, move);
  }
}
