/* What one search may spend, and the record of what it has spent and proved.
 *
 * A budget lives on its owner's stack or in a job and needs no clearing. All threads of a search
 * share it, and any thread may read its progress. Once stopped, it stays stopped. */
#pragma once

#include <gio/gio.h>
#include <stdatomic.h>

#define GW_MIB ((gsize)1 << 20)

/* Zero means no limit, or for `threads` every core. */
typedef struct {
  double seconds;
  gsize memory;      /* bytes */
  guint64 positions; /* unlike time, this stops a one-thread search at a repeatable point */
  int threads;
} GwLimits;

#define GW_LIMITS_DEFAULT ((GwLimits){.seconds = 60, .memory = 1024 * GW_MIB})

typedef enum {
  GW_STOP_NONE,
  GW_STOP_CANCELLED,
  GW_STOP_TIME, /* out of seconds or of positions */
  GW_STOP_MEMORY,
} GwStop;

/* What is proved about the length of a duel. A zeroed one claims nothing. */
typedef struct {
  int at_least;
  int at_most; /* 0 until the winner is proved, who is then the one to make this move */
} GwBounds;

/* How far a search that has not ended has come. Either part may stay zero. */
typedef struct {
  GwBounds bounds;
  double settled; /* the share of the board, from 0 to 1, that needs no more search */
} GwHeadway;

typedef struct {
  /* private */
  GwLimits limits;
  GCancellable *cancellable;
  gint64 deadline;
  _Atomic guint64 positions;
  _Atomic gsize memory;
  _Atomic GwStop stop;
  _Atomic GwBounds bounds;
  _Atomic double settled;
} GwBudget;

/* The monotonic time so many seconds from now, or G_MAXINT64 for 0, which means never. */
gint64 gw_deadline_after(double seconds);

/* Starts the clock. `cancellable` may be NULL; it is borrowed and must outlive the search. */
void gw_budget_init(GwBudget *budget, GwLimits limits, GCancellable *cancellable);

/* Counts positions searched and tells whether to go on. It reads the clock, so call it about once a
 * millisecond, not once a position. */
gboolean gw_budget_spend(GwBudget *budget, guint64 positions);

/* Accounts for memory about to be allocated, or stops the budget if that would pass the limit. A
 * table that can do with less asks gw_budget_memory_left() first. */
gboolean gw_budget_reserve(GwBudget *budget, gsize bytes);
void gw_budget_release(GwBudget *budget, gsize bytes);
gsize gw_budget_memory_left(const GwBudget *budget);

/* For whoever watches the search. The latest report stands. */
void gw_budget_report_bounds(GwBudget *budget, GwBounds bounds);
void gw_budget_report_settled(GwBudget *budget, double fraction);

GwStop gw_budget_stop_reason(const GwBudget *budget);
guint64 gw_budget_positions(const GwBudget *budget);
GwHeadway gw_budget_headway(const GwBudget *budget);

/* How many threads the search may use; at least 1. */
int gw_budget_threads(const GwBudget *budget);
int gw_limits_threads(GwLimits limits);
