/* The depth-first search that answers a question.
 *
 * All threads search the same tree from its root and meet in the table. They follow each other
 * down a position's first move, which mostly settles it if any does. Among the later moves a thread
 * puts off those that another has claimed, so they spread out where every move must be tried. */
#pragma once

#include "platforms-order.h"
#include "platforms-plan.h"

/* The position of a move among the mover's steps, in reading order. */
PLATFORMS_INLINE int
step_number(const Duel *duel, const Move *move)
{
  Front steps = area_steps(duel->open, duel->mover);
  int number = 0;

  gw_invariant(fronts_meet(steps, move->to));
  while (!fronts_meet(front_take(&steps), move->to))
    number++;
  return number;
}

PLATFORMS_INLINE void
order_moves(Worker *worker, const Duel *duel, Record known, Moves *moves)
{
  int depth = lookahead_for(worker, area_count(duel->open));

  depth = MIN(depth, worker->round->lookahead - lookahead_gain(worker->ply));
  if (depth > 0) {
    look_ahead(worker, duel, depth, moves);
    return;
  }

  /* A move that met an easier deadline is likely to meet this one. */
  for (int i = 1; known.low > 0 && i < moves->count; i++) {
    if (step_number(duel, &moves->moves[i]) == known.step) {
      moves->moves[i].rank = G_MAXINT;
      moves_insert(moves, i, moves->moves[i]);
    }
  }
}

/* The index of a move after which the other player does not prevail, or -1. Reorders the moves. */
PLATFORMS_INLINE int
find_move(Worker *worker, const Question *question, Moves *moves)
{
  Round *round = worker->round;
  gboolean sharing = round->claims != NULL && worker->ply < SHARED_PLIES;
  int n_unclaimed = moves->count;

  for (int i = 0; i < moves->count && !worker->unwinding;) {
    Move move = moves->moves[i];
    Question next = {duel_after(&question->duel, &move), question->deadline - 1};
    _Atomic guint32 *claim = NULL;

    if (sharing && i > 0) {
      /* Claims only steer the threads, so a clash of hashes does no harm. */
      guint32 hash = record_hash(record_new(&next.duel), next.duel.open);
      claim = &round->claims[hash % N_CLAIMS];
      if (atomic_exchange_explicit(claim, hash, memory_order_relaxed) == hash && i < n_unclaimed) {
        moves_remove(moves, i);
        moves->moves[moves->count++] = move;
        n_unclaimed--;
        continue;
      }
    }
    gboolean refuted = prevails(worker, &next);
    if (claim != NULL)
      atomic_store_explicit(claim, 0, memory_order_relaxed);
    if (!refuted)
      return i;
    i++;
  }
  return -1;
}

/* Searches a position that is not decided at once, and adds the result to `record`. */
PLATFORMS_INLINE void
search_moves(Worker *worker, const Question *question, Record *record)
{
  const Duel *duel = &question->duel;
  Moves moves;

  gw_invariant(duel_short_length(duel) < 0 && !record_settles(*record, question->deadline));
  list_moves(duel, TRUE, &moves);
  for (int i = 0; i < moves.count; i++) {
    Duel next = duel_after(duel, &moves.moves[i]);
    table_prefetch(worker->round->table, &next);
  }

  int found = find_plan(worker, question, &moves);
  if (found < 0) {
    /* For these moves, finding no plan was exact. */
    for (int i = moves.count - 1; i >= 0; i--)
      if (move_separates(&moves.moves[i]))
        moves_remove(&moves, i);
    order_moves(worker, duel, *record, &moves);
    found = find_move(worker, question, &moves);
  }

  if (found >= 0) {
    record->low = score_needed(question->deadline);
    record->step = step_number(duel, &moves.moves[found]);
  } else {
    record->high = score_needed(question->deadline) - 1;
  }
}

static inline gboolean
prevails(Worker *worker, const Question *question)
{
  const Duel *duel = &question->duel;
  Table *table = worker->round->table;
  int length = duel_short_length(duel);

  gw_invariant(!area_holds(duel->open, duel->mover) && !area_holds(duel->open, duel->waiter));
  /* A game that is not decided at once lasts at least two moves. */
  if (length >= 0 || question->deadline < 2)
    return length_prevails(length >= 0 ? length : 2, question->deadline);

  Record record = table_look_up(table, duel);
  while (!record_settles(record, question->deadline) && worker_visit(worker)) {
    guint64 before = worker->positions;

    if (worker->ply < SHARED_PLIES)
      worker->path[worker->ply] = question;
    worker->ply++;
    search_moves(worker, question, &record);
    worker->ply--;

    if (!worker->unwinding) {
      record.effort = g_bit_storage(worker->positions - before + 1);
      table_store(table, record, duel->open);
    } else if (worker->resume_at == question) {
      /* If the other thread's answer has been replaced since, the search begins again. */
      worker->unwinding = FALSE;
      record = table_look_up(table, duel);
    }
  }
  return record.low >= score_needed(question->deadline);
}
