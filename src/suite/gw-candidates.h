/* Many levels made for one judge, from which a few are drawn that catch the most between them.
 *
 * A draw prefers the level that catches mistakes which those drawn so far catch seldom, counting
 * each orientation of a mistake on its own. Levels on which many models go wrong turn out to trip
 * programs with unlisted mistakes too: they are the ones where every detail of the rules matters.
 */
#pragma once

#include "gw-aims.h"
#include "gw-mistakes.h"

typedef struct GwPool GwPool;

typedef struct {
  const GwJudge *judge;
  const GArray *aims;        /* of GwAim, borrowed: those to make levels for */
  const GPtrArray *mistakes; /* of GwMistake, borrowed: likewise */
  guint n_general;           /* how many more levels to make, by answer and at random */
  guint32 seed;
  GwLimits limits; /* only `threads` matters */
} GwPoolOptions;

/* Blocks. Fails only on cancellation. */
GwPool *gw_pool_new(const GwPoolOptions *options, GwProgress *progress, GCancellable *cancellable,
                    GError **error);
void gw_pool_free(GwPool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwPool, gw_pool_free)

/* Each of these draws a level that has not been drawn yet and appends an entry for it, with a note
 * that says why it is there, or returns FALSE if there is none. */

/* With `rotate`, the level's other rotations follow it. */
gboolean gw_pool_draw_for_aim(GwPool *pool, const GwAim *aim, gboolean rotate, GPtrArray *entries);

/* A level that catches the mistake in an orientation that no level drawn so far does, or with
 * `again` in any. If the mistake shows only after another level, appends both. */
gboolean gw_pool_draw_for_mistake(GwPool *pool, const GwMistake *mistake, gboolean again,
                                  GPtrArray *entries);

/* With `at_random`, any level rather than the best, so that the draws vary more. */
gboolean gw_pool_draw_general(GwPool *pool, gboolean at_random, GPtrArray *entries);
