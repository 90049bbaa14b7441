/* One thread's part in a probe: what it shares with the others, its own memo, and when it must
 * stop.
 *
 * Once a worker is `unwinding`, every search returns at once with a meaningless result, and nothing
 * is stored. */
#pragma once

#include "platforms-habits.h"
#include "platforms-network.h"
#include "platforms-table.h"

enum {
  POLL_PERIOD = 512, /* positions; some tens of microseconds */
  SHARED_PLIES = 48, /* threads divide the work only this near the root */
  N_CLAIMS = 1 << 12,
};

/* Does the mover prevail by the deadline? */
typedef struct {
  Duel duel;
  int deadline;
  gboolean is_unlikely; /* a guess that the answer is no, which only steers the search */
} Question;

typedef struct Worker Worker;

/* A stretch of search on one question. It ends with the answer, or when its quota is spent. */
typedef struct {
  Question question;
  Table *table;
  Habits habits;
  const Network *networks;
  void (*watch)(const Worker *worker); /* for the training, at each poll; or NULL */
  GwBudget *budget;
  int easy_tiles;
  _Atomic guint32 *claims; /* N_CLAIMS hashes of positions being searched; NULL on one thread */
  _Atomic gint64 quota;    /* positions left */
  _Atomic int answer;      /* a bound as from assess(), or NO_PROOF while it is open */
} Round;

/* Bounds on a walk, or the result of a siege. They are cheap to find again, so the newest always
 * replaces. */
typedef struct {
  Area area;
  guint64 tag : 44; /* the rest of the key; never 0 */
  gint64 low : 10;
  gint64 high : 10;
} Note;

struct Worker {
  Round *round;
  Note *memo;
  gsize n_notes;
  guint64 positions;
  guint64 reported; /* how many of them the budget knows of */
  gboolean unwinding;
  const Question *resume_at; /* where unwinding ends; NULL for the end of the round */
  int ply;
  const Question *path[SHARED_PLIES]; /* the questions that it is in the middle of, by ply */
};

/* Whether the round goes on. */
static inline gboolean
worker_report(Worker *worker)
{
  Round *round = worker->round;
  gint64 fresh = (gint64)(worker->positions - worker->reported);

  worker->reported = worker->positions;
  gboolean within_quota = atomic_fetch_sub(&round->quota, fresh) > fresh;
  return gw_budget_spend(round->budget, fresh) && within_quota && round->answer == NO_PROOF;
}

static __attribute__((noinline, unused)) void
worker_poll(Worker *worker)
{
  if (worker->round->watch != NULL)
    worker->round->watch(worker);
  if (!worker_report(worker)) {
    worker->unwinding = TRUE;
    worker->resume_at = NULL;
  }
  if (worker->round->claims == NULL)
    return;

  /* Work under a question that another thread has answered is of no use. */
  for (int ply = 0; !worker->unwinding && ply < MIN(worker->ply, SHARED_PLIES); ply++) {
    const Question *question = worker->path[ply];
    if (record_settles(table_look_up(worker->round->table, &question->duel), question->deadline)) {
      worker->unwinding = TRUE;
      worker->resume_at = question;
    }
  }
}

/* Counts a position, and tells whether to search it. */
PLATFORMS_INLINE gboolean
worker_visit(Worker *worker)
{
  if (G_UNLIKELY(++worker->positions % POLL_PERIOD == 0))
    worker_poll(worker);
  return !worker->unwinding;
}

/* Its place is among the first `within` notes. */
PLATFORMS_INLINE Note *
worker_note(Worker *worker, Area area, guint64 tag, gsize within)
{
  return &worker->memo[hash_slot(area_hash(area, tag), MIN(worker->n_notes, within))];
}

PLATFORMS_INLINE gboolean
note_is_for(const Note *note, Area area, guint64 tag)
{
  return note->tag == tag && area_equal(note->area, area);
}

/* The search of platforms-search.h, which plans call in their turn. */
static inline int assess(Worker *worker, const Question *question);
