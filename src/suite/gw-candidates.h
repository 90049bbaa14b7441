/* Many levels made for one judge, from which a few are picked that catch the most between them.
 *
 * A pick prefers the level that catches mistakes which those picked so far catch seldom, counting
 * each orientation of a mistake on its own. Levels on which many models go wrong turn out to trip
 * programs with unlisted mistakes too: they are the ones where every detail of the rules matters.
 */
#pragma once

#include "gw-mistakes.h"
#include "gw-targets.h"

typedef struct GwCandidates GwCandidates;

typedef struct {
  const GwJudge *judge;
  const GArray *targets;     /* of GwTarget, borrowed: those to make levels for */
  const GPtrArray *mistakes; /* of GwMistake, borrowed: likewise */
  guint n_general;           /* how many more levels to make, by answer and at random */
  guint32 seed;
  GwLimits limits; /* only `threads` matters */

  /* Called for each target in turn once its levels are made, and may pick them. May be NULL. */
  void (*on_target)(GwCandidates *candidates, const GwTarget *target, gpointer data);
  gpointer data;
} GwCandidateOptions;

/* Blocks. Fails only on cancellation. */
GwCandidates *gw_candidates_new(const GwCandidateOptions *options, GwProgress *progress,
                                GCancellable *cancellable, GError **error);
void gw_candidates_free(GwCandidates *candidates);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwCandidates, gw_candidates_free)

/* Each of these picks a level that has not been picked yet and appends an entry for it, with a note
 * that says why it is there, or returns FALSE if there is none. */

/* With `rotate`, the level's other rotations follow it. */
gboolean gw_candidates_pick_for_target(GwCandidates *candidates, const GwTarget *target,
                                       gboolean rotate, GPtrArray *entries);

/* A level that catches the mistake in an orientation that no level picked so far does, or with
 * `again` in any. If the mistake shows only after another level, appends both. */
gboolean gw_candidates_pick_for_mistake(GwCandidates *candidates, const GwMistake *mistake,
                                        gboolean again, GPtrArray *entries);

/* With `at_random`, any level rather than the best, so that the picks vary more. */
gboolean gw_candidates_pick_general(GwCandidates *candidates, gboolean at_random,
                                    GPtrArray *entries);
