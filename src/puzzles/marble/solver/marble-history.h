/* Whether play can have led to a pair of lanes.
 *
 * That each marble can get to its lane does not mean that the same tilts get both there. More than
 * half of the pairs that would meet have no past: searching backwards from them soon runs dry. One
 * such meeting by the hole would otherwise lure the search through every pair of the level. */
#pragma once

#include "marble-reach.h"

typedef struct {
  /* private */
  const MarbleReach *reach;
  guint32 (*last_seen)[MARBLE_N_MARBLES]; /* by lane: the number of the question */
  guint32 n_questions;
  guint n_unproved;
  guint pairs_left; /* for all questions together */
} MarbleHistory;

/* Fails if the budget has no room. The history must be cleared either way. */
gboolean marble_history_init(MarbleHistory *history, const MarbleReach *reach);
void marble_history_clear(MarbleHistory *history);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MarbleHistory, marble_history_clear)

/* TRUE only if the pair never occurs; FALSE proves nothing. It tries less hard each time that it
 * fails, so ask first about the pairs that matter most. */
gboolean marble_history_rules_out(MarbleHistory *history, MarblePair pair);

/* Asks the same of all the pairs from which red drops at once, and so TRUE only if there is no
 * solution. It errs only by giving up, after `max_pairs` or when the budget stops. */
gboolean marble_history_rules_out_winning(const MarbleReach *reach, guint max_pairs);
