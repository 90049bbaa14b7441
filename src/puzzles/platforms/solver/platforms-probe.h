/* Answers questions in rounds of growing effort.
 *
 * The first round of a probe is short, and uses one thread and whatever memory there is. Each later
 * round starts again from the root, which costs little as the table holds all that was finished.
 * Between rounds no thread is searching, so that is when the table grows and threads join. An
 * easy level ends before it has paid for either. */
#pragma once

#include "gw-parallel.h"
#include "platforms-search.h"

enum {
  ROUND_GROWTH = 4,
  FIRST_BYTES = 1 << 11,     /* of the table, and of a memo */
  MAX_TABLE_BYTES = 1 << 28, /* more would take too long to free when the search is cancelled */
  MAX_MEMO_BYTES = 1 << 19,  /* more would miss the cache, which costs more than it saves */
  MAX_HABITS_BYTES = 1 << 19,
  BYTES_PER_POSITION = 2, /* of the table, for each position searched */
  MAX_THREADS = 64,
};

/* Workers write to themselves all the time, so each keeps to its own cache lines. */
typedef struct {
  Worker worker;
  char gap[64];
} Seat;

typedef struct {
  PlatformsOptions options;
  GwBudget *budget;
  Table table;
  Round round;
  Seat *seats;
  int n_seats;
  guint64 positions; /* searched in all rounds */
} Prober;

/* The size that a table or memo of `bytes` should grow to, if it may take 1 / `share` of the memory
 * that is left, or 0 if that is not worth the move. One that is still empty always grows. */
static inline gsize
prober_next_size(const Prober *prober, gsize bytes, guint64 wanted, gsize share)
{
  gsize next = MIN(wanted, gw_budget_memory_left(prober->budget) / share);
  return next >= 2 * bytes ? MAX(next, 1) : 0;
}

/* Returns a larger, empty array in place of `items`, and sets `count`, or else returns `items`. */
static inline gpointer
prober_renew(Prober *prober, gpointer items, gsize *count, gsize item_size, guint64 wanted,
             gsize share)
{
  gsize next = prober_next_size(prober, *count * item_size, wanted, share);
  gsize n_next = next / item_size + 1;
  gpointer larger = next > 0 ? platforms_pages_new(prober->budget, n_next * item_size) : NULL;

  if (larger == NULL)
    return items;
  platforms_pages_free(prober->budget, items, *count * item_size);
  *count = n_next;
  return larger;
}

/* Makes room for `positions` in all, as far as the budget allows. */
static inline void
prober_grow(Prober *prober, guint64 positions)
{
  Habits *habits = &prober->round.habits;
  guint64 wanted = FIRST_BYTES;

  while (wanted < positions * BYTES_PER_POSITION && wanted < MAX_TABLE_BYTES)
    wanted *= ROUND_GROWTH;
  for (int i = 0; i < prober->n_seats; i++) {
    Worker *worker = &prober->seats[i].worker;
    worker->memo = prober_renew(prober, worker->memo, &worker->n_notes, sizeof(Note),
                                MIN(wanted, MAX_MEMO_BYTES), (gsize)8 * prober->n_seats);
  }
  habits->weights = prober_renew(prober, (gpointer)habits->weights, &habits->count, sizeof(Weight),
                                 MIN(wanted, MAX_HABITS_BYTES), 8);

  /* Half of what is left, since the old table is held until the new one is filled. */
  gsize next =
      prober_next_size(prober, table_bytes(&prober->table), MIN(wanted, MAX_TABLE_BYTES), 2);
  if (next > 0)
    table_grow(&prober->table, next, prober->budget);
}

static inline void
prober_add_seats(Prober *prober, int n_seats)
{
  prober->seats = g_renew(Seat, prober->seats, n_seats);
  for (; prober->n_seats < n_seats; prober->n_seats++)
    prober->seats[prober->n_seats].worker = (Worker){.round = &prober->round};
}

/* Stops the budget if it has no room even for the smallest table. */
static inline void
prober_init(Prober *prober, const PlatformsTask *task)
{
  *prober = (Prober){.options = task->options, .budget = task->budget};
  prober->round.table = &prober->table;
  prober->round.networks = platforms_networks;
  prober->round.budget = task->budget;
  prober->round.easy_tiles = task->options.easy_tiles;
  prober_add_seats(prober, 1);
  prober_grow(prober, 0);
  gw_budget_spend(task->budget, 0);
}

static inline void
prober_clear(Prober *prober)
{
  for (int i = 0; i < prober->n_seats; i++) {
    Worker *worker = &prober->seats[i].worker;
    gw_budget_spend(prober->budget, worker->positions - worker->reported);
    platforms_pages_free(prober->budget, worker->memo, worker->n_notes * sizeof(Note));
  }
  platforms_pages_free(prober->budget, (gpointer)prober->round.habits.weights,
                       prober->round.habits.count * sizeof(Weight));
  table_clear(&prober->table, prober->budget);
  g_free(prober->seats);
}

static inline gboolean
prober_stopped(const Prober *prober)
{
  return gw_budget_stop_reason(prober->budget) != GW_STOP_NONE;
}

/* Readies the workers for a stretch of work, and returns the first. */
static inline Worker *
prober_begin(Prober *prober, gint64 quota)
{
  atomic_init(&prober->round.quota, quota);
  atomic_init(&prober->round.answer, NO_PROOF);
  for (int i = 0; i < prober->n_seats; i++) {
    prober->seats[i].worker.unwinding = FALSE;
    prober->seats[i].worker.resume_at = NULL;
  }
  return &prober->seats[0].worker;
}

static inline void
run_worker(int index, gpointer data)
{
  Prober *prober = data;
  Worker *worker = &prober->seats[index].worker;
  const Question *question = &prober->round.question;

  if (worker->memo == NULL)
    return;
  int answer = assess(worker, question);
  if (!worker->unwinding)
    atomic_store_explicit(&prober->round.answer, answer, memory_order_release);
}

/* A bound as from assess(), or NO_PROOF if the quota or the budget is not enough. */
static inline int
prober_run_round(Prober *prober, const Duel *duel, int deadline, guint64 quota)
{
  gboolean shared = quota > prober->options.alone_until;

  if (shared && prober->n_seats == 1) {
    /* Fewer threads are better than running out of memory for their memos. */
    gsize affordable = MIN(1 + gw_budget_memory_left(prober->budget) / FIRST_BYTES, MAX_THREADS);
    prober_add_seats(prober, MIN(gw_budget_threads(prober->budget), (int)affordable));
  }
  prober_grow(prober, prober->positions + (quota > prober->options.first_round ? quota : 0));
  if (prober_stopped(prober))
    return NO_PROOF;

  prober->round.question = (Question){*duel, deadline};
  prober_begin(prober, (gint64)quota);
  if (shared && prober->n_seats > 1) {
    g_autofree _Atomic guint32 *claims = g_new0(_Atomic guint32, N_CLAIMS);
    prober->round.claims = claims;
    gw_parallel_run(prober->n_seats, run_worker, prober);
    prober->round.claims = NULL;
  } else {
    run_worker(0, prober);
  }

  prober->positions = 0;
  for (int i = 0; i < prober->n_seats; i++)
    prober->positions += prober->seats[i].worker.positions;
  return prober->round.answer;
}

/* Whether the game ends within `moves`, won by the player who would make the last of them. The
 * result means nothing if the budget has stopped. */
static inline gboolean
ends_within(Prober *prober, const Duel *duel, int moves)
{
  int bound = NO_PROOF;

  for (guint64 quota = prober->options.first_round; bound == NO_PROOF && !prober_stopped(prober);
       quota *= ROUND_GROWTH)
    bound = prober_run_round(prober, duel, moves, quota);
  return (bound >= score_needed(moves)) == moves % 2;
}
