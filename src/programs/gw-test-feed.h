/* Tests that are made ready on a thread of their own, so that a program can be built, and run on
 * the first of them, meanwhile. They arrive in the same order on any machine. Any number of threads
 * may read one feed. */
#pragma once

#include "gw-input.h"
#include "gw-suite.h"
#include "gw-test-list.h"

typedef struct GwTestFeed GwTestFeed;

typedef enum {
  GW_PACE_QUICK,
  GW_PACE_SLOW,    /* for a naive search */
  GW_PACE_SLOWEST, /* too slow for a sound program in a slow language */
} GwPace;

typedef struct {
  GwInput *input;
  GPtrArray *entries; /* the same levels, with their names */
  GwPace pace;
  GwPurpose purpose; /* general for the user's own */
} GwTest;

/* `own` is reffed; NULL stands for the suite
 * of that seed. A judge that takes one level a file gets each level as a test. Levels that it could
 * not have, or that cannot be solved within `limits`, are left out. Cancelling ends the feed. */
GwTestFeed *gw_test_feed_new(const GwJudge *judge, const GwTestList *own, guint32 seed,
                             GwLimits limits, GCancellable *cancellable);

/* Stops the thread, and waits for it. */
void gw_test_feed_free(GwTestFeed *feed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwTestFeed, gw_test_feed_free)

/* Blocks until that test has arrived, and lends it; NULL if there are not so many. */
const GwTest *gw_test_feed_wait(GwTestFeed *feed, guint index);

/* How many have arrived. */
guint gw_test_feed_count(GwTestFeed *feed);

/* Translated sentences on the levels left out so far, or NULL if there are none. */
char *gw_test_feed_describe_left_out(GwTestFeed *feed);

/* The level solved. Fails, with the reason, if the judge could not have it or the search gives up.
 */
GwSolvedLevel *gw_solve_for_judge(const GwJudge *judge, const GwLevel *level, GwLimits limits,
                                  GCancellable *cancellable, GError **error);
