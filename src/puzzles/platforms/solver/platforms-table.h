/* What has been proved about positions, shared by all threads.
 *
 * A key is the whole position, never just its hash. The table may forget anything: a thread that
 * finds a bucket locked goes on without it, so none ever waits for another. */
#pragma once

#include "platforms-duel.h"
#include "platforms-pages.h"
#include "platforms-score.h"

enum {
  BUCKET_SIZE = 3, /* fills one cache line on a narrow board */
};

typedef struct {
  guint8 mover; /* as spot_number(); both are 0 in an empty slot, and never alike otherwise */
  guint8 waiter;
  guint8 low; /* bounds on the score */
  guint8 high;
  guint8 effort; /* the bit length of the number of positions that the proof took */
} Record;

typedef struct {
  Area keys[BUCKET_SIZE];
  Record records[BUCKET_SIZE];
  atomic_flag locked;
} Bucket;

typedef struct {
  Bucket *buckets;
  gsize n_buckets;
} Table;

PLATFORMS_INLINE gboolean
record_settles(Record record, int deadline)
{
  return record.low >= score_needed(deadline) || record.high < score_needed(deadline);
}

/* The bound of a record that settles a deadline. */
PLATFORMS_INLINE int
record_bound(Record record, int deadline)
{
  return record.low >= score_needed(deadline) ? record.low : record.high;
}

/* To last as long as the tiles allow is to win, and not to have won by then is to lose. Saying so
 * lets one proof answer all such deadlines. */
PLATFORMS_INLINE void
record_tighten(Record *record, const Duel *duel)
{
  int longest = duel_longest(duel);
  int best_loss = longest / 2;
  int worst_win = BEST_SCORE - (longest - 1) / 2;

  if (record->low > best_loss)
    record->low = MAX(record->low, worst_win);
  if (record->high < worst_win)
    record->high = MIN(record->high, best_loss);
}

/* A record that claims nothing. */
PLATFORMS_INLINE Record
record_new(const Duel *duel)
{
  return (Record){spot_number(duel->mover), spot_number(duel->waiter), 0, BEST_SCORE};
}

PLATFORMS_INLINE guint32
record_hash(Record record, Area key)
{
  return area_hash(key, record.mover << 8 | record.waiter);
}

PLATFORMS_INLINE Bucket *
table_bucket(const Table *table, Record record, Area key)
{
  return &table->buckets[hash_slot(record_hash(record, key), table->n_buckets)];
}

PLATFORMS_INLINE int
bucket_find(const Bucket *bucket, Record record, Area key)
{
  for (int i = 0; i < BUCKET_SIZE; i++)
    if (area_equal(bucket->keys[i], key) && bucket->records[i].mover == record.mover &&
        bucket->records[i].waiter == record.waiter)
      return i;
  return -1;
}

PLATFORMS_INLINE void
table_prefetch(const Table *table, const Duel *duel)
{
  __builtin_prefetch(table_bucket(table, record_new(duel), duel->open));
}

static inline Record
table_look_up(Table *table, const Duel *duel)
{
  Record record = record_new(duel);
  Bucket *bucket = table_bucket(table, record, duel->open);

  if (atomic_flag_test_and_set_explicit(&bucket->locked, memory_order_acquire))
    return record;
  int slot = bucket_find(bucket, record, duel->open);
  if (slot >= 0)
    record = bucket->records[slot];
  atomic_flag_clear_explicit(&bucket->locked, memory_order_release);
  return record;
}

/* Adds to what is known of a position, or replaces the record that was cheapest to prove. */
static inline void
table_store(Table *table, Record record, Area key)
{
  Bucket *bucket = table_bucket(table, record, key);

  gw_invariant(record.mover != record.waiter && record.effort > 0);
  if (atomic_flag_test_and_set_explicit(&bucket->locked, memory_order_acquire))
    return;
  int slot = bucket_find(bucket, record, key);
  if (slot >= 0) {
    Record known = bucket->records[slot];
    record.low = MAX(record.low, known.low);
    record.high = MIN(record.high, known.high);
    record.effort = MAX(record.effort, known.effort);
  } else {
    slot = 0;
    for (int i = 1; i < BUCKET_SIZE; i++)
      if (bucket->records[i].effort < bucket->records[slot].effort)
        slot = i;
  }
  /* No two proofs about a position contradict each other, whichever threads made them. */
  gw_invariant(record.low <= record.high && record.high <= BEST_SCORE);
  bucket->keys[slot] = key;
  bucket->records[slot] = record;
  atomic_flag_clear_explicit(&bucket->locked, memory_order_release);
}

static inline gsize
table_bytes(const Table *table)
{
  return table->n_buckets * sizeof(Bucket);
}

static inline void
table_clear(Table *table, GwBudget *budget)
{
  platforms_pages_free(budget, table->buckets, table_bytes(table));
  *table = (Table){0};
}

/* Moves the records to a table of about `bytes`, unless that much cannot be had. No other thread
 * may be using the table. */
static inline void
table_grow(Table *table, gsize bytes, GwBudget *budget)
{
  const gsize poll_period = 1 << 12;
  Table grown = {.n_buckets = MAX(bytes / sizeof(Bucket), 1)};

  grown.buckets = platforms_pages_new(budget, table_bytes(&grown));
  if (grown.buckets == NULL)
    return;
  for (gsize i = 0; i < table->n_buckets; i++) {
    const Bucket *bucket = &table->buckets[i];
    if (i % poll_period == 0 && !gw_budget_spend(budget, 0))
      break;
    for (int slot = 0; slot < BUCKET_SIZE; slot++)
      if (bucket->records[slot].effort > 0)
        table_store(&grown, bucket->records[slot], bucket->keys[slot]);
  }
  table_clear(table, budget);
  *table = grown;
}
