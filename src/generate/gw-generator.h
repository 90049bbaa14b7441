/* Searches for levels with a given answer, with none, or with as long an answer as it can find.
 * Those that it makes afresh are tidy, and use their board as far as the goal and the judge allow.
 *
 * The search goes in rounds that depend only on the seed, so the same options give the same levels
 * on any number of threads. Time only decides after which round it ends. */
#pragma once

#include "gw-entry.h"
#include "gw-judge.h"
#include "gw-progress.h"
#include "gw-rect.h"

typedef enum {
  GW_GOAL_SOLVABLE, /* any answer, though not a trivial one */
  GW_GOAL_ANSWER,
  GW_GOAL_UNSOLVABLE,
  GW_GOAL_HARDEST,
} GwGoal;

enum {
  GW_MAX_RUNGS = 1000
};

typedef struct {
  const GwJudge *judge; /* its promises are kept if the size is within its limits */
  int rows;
  int cols;
  const GwLevel *improve; /* a level to start from, whose size is used; may be unfinished or NULL */
  GwGoal goal;
  int answer; /* for GW_GOAL_ANSWER: the true number of moves, whatever the judge's cap */
  guint count;
  guint32 seed;
  guint rounds;    /* ends the search at a repeatable point; 0 for no limit */
  int last_answer; /* if above `answer`, a ladder: `count` levels for each answer up to this */
  GwLimits limits; /* `seconds` is for the whole search */

  gboolean unique; /* only levels with exactly one best line */
  gboolean untidy;
  /* If it has rows, these cells of `improve` stay as they are and the rest is made afresh. */
  GwRect keep;

  /* If not NULL, it is pushed a new array of the best entries so far whenever they change. */
  GAsyncQueue *candidates;
} GwGenerateOptions;

typedef struct {
  /* Of GwEntry, best first, or in a ladder's order. No two are the same even when rotated or
   * mirrored. Their names are their answers, to choose by and never to keep. */
  GPtrArray *entries;
  guint n_wanted;   /* there are no more entries than this */
  guint n_matching; /* how many of the first entries meet the goal; the rest are the nearest */
  char *summary;    /* translated sentences that say so */
} GwGenerated;

int gw_generate_max_side(const GwPuzzle *puzzle);

/* The size to offer for a judge when the user has named none. */
int gw_generate_default_side(const GwJudge *judge);

/* Blocks. Finding too few levels is a result. Fails with GW_ERROR_USAGE if the request makes no
 * sense for the puzzle, or on cancellation. */
GwGenerated *gw_generate(const GwGenerateOptions *options, GwProgress *progress,
                         GCancellable *cancellable, GError **error);

void gw_generated_free(GwGenerated *generated);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwGenerated, gw_generated_free)
