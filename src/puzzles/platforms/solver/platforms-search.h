/* The depth-first search that answers a question.
 *
 * All threads search the same tree from its root and meet in the table. They follow each other
 * down a first move that is expected to prevail. Among the other moves a thread puts off those that
 * another has claimed, so they spread out where every move must be tried. */
#pragma once

#include "platforms-order.h"
#include "platforms-plan.h"

/* Removes the moves that separate the players, since their races settle them, and looks for a plan
 * unless that is unlikely to pay. Returns a lower bound on the score if a move prevails, and
 * otherwise an upper bound on those removed. */
PLATFORMS_INLINE int
try_plans(Worker *worker, const Question *question, Moves *moves)
{
  Plan plan = plan_new(question);
  int best = 0;

  for (int i = 0; i < moves->count && best < score_needed(question->deadline);) {
    int score = NO_PROOF;
    if (move_separates(&moves->moves[i])) {
      score = plan_part(worker, &plan, &moves->moves[i]);
      moves_remove(moves, i);
    } else if (!question->is_unlikely) {
      score = plan_begin(worker, &plan, &moves->moves[i++]);
    } else {
      i++;
    }
    best = MAX(best, score);
  }
  return best;
}

/* Searches the moves in turn, with a result like that of try_plans(). Only the first is expected to
 * prevail, and not even that if the question is unlikely. */
PLATFORMS_INLINE int
try_moves(Worker *worker, const Question *question, Moves *moves)
{
  Round *round = worker->round;
  gboolean sharing = round->claims != NULL && worker->ply < SHARED_PLIES;
  int n_unclaimed = moves->count;
  int best = 0;

  for (int i = 0; i < moves->count && !worker->unwinding;) {
    Move move = moves->moves[i];
    gw_invariant(best < score_needed(question->deadline) && !move_separates(&move));
    Question next = {duel_after(&question->duel, &move), question->deadline - 1,
                     .is_unlikely = i == 0 && !question->is_unlikely};
    _Atomic guint32 *claim = NULL;

    if (sharing && moves->count > 1 && (i > 0 || question->is_unlikely)) {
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
    int score = score_before_move(assess(worker, &next));
    if (claim != NULL)
      atomic_store_explicit(claim, 0, memory_order_relaxed);
    if (score >= score_needed(question->deadline)) {
      if (i > 0 && !worker->unwinding)
        correct_habits(&round->habits, question, moves, i);
      return score;
    }
    best = MAX(best, score);
    i++;
  }
  return best;
}

/* Searches a position that is not decided at once, and adds the result to `record`. */
PLATFORMS_INLINE void
search_moves(Worker *worker, const Question *question, Record *record)
{
  const Duel *duel = &question->duel;
  Moves moves;

  gw_invariant(duel_short_length(duel) < 0 && !record_settles(*record, question->deadline));
  list_moves(duel, &moves);
  for (int i = 0; i < moves.count; i++) {
    Duel next = duel_after(duel, &moves.moves[i]);
    table_prefetch(worker->round->table, &next);
  }

  int score = try_plans(worker, question, &moves);
  if (score < score_needed(question->deadline)) {
    duel_drop_mirrored_moves(duel, worker->round->easy_tiles, &moves);
    if (moves.count > 1)
      order_moves(worker->round, question, &moves);
    int searched = try_moves(worker, question, &moves);
    score = MAX(score, searched);
  }
  if (worker->unwinding)
    return;

  if (score >= score_needed(question->deadline))
    record->low = MIN(score, BEST_SCORE);
  else
    record->high = score;
  record_tighten(record, duel);
  gw_invariant(record->low <= record->high && record_settles(*record, question->deadline));
}

/* A bound on the mover's score that settles the question: a lower one if the mover prevails, and
 * otherwise an upper one. It is as strong as the proof happens to be, which spares some of the work
 * when the question comes again with a tighter deadline. */
static inline int
assess(Worker *worker, const Question *question)
{
  const Duel *duel = &question->duel;
  Table *table = worker->round->table;
  int length = duel_short_length(duel);

  gw_invariant(!area_holds(duel->open, duel->mover) && !area_holds(duel->open, duel->waiter));
  if (length >= 0)
    return score_of_length(length);
  /* A game that is not decided at once lasts at least two moves. */
  if (question->deadline < 2)
    return score_of_length(question->deadline + 2);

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
  return record_bound(record, question->deadline);
}
