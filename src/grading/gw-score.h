/* Turns the tests that a program passed into a score from 0 to 100.
 *
 * A suite is full of the few levels that show rare mistakes, and half of its answers can be the
 * same. So its tests are grouped by what they are for, and a group's points go only to a program
 * that passes all of it. A teacher's own tests count the same each. */
#pragma once

#include "gw-test-feed.h"

/* Immutable. */
typedef struct GwScoring GwScoring;

/* Blocks, until the feed has ended and for a moment more. The feed is needed no longer. */
GwScoring *gw_scoring_new(const GwJudge *judge, GwTestFeed *tests, gboolean is_suite);
void gw_scoring_free(GwScoring *scoring);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwScoring, gw_scoring_free)

typedef struct {
  guint points; /* 100 only if every test is passed */

  /* A bit for each GwPurpose: the groups that there are, and those that are passed. Both are 0 for
   * a teacher's tests. */
  guint groups;
  guint passed_groups;
} GwScore;

/* `passed` has a byte for each test that was run, in order, which is not 0 if it was passed. */
GwScore gw_scoring_apply(const GwScoring *scoring, const GByteArray *passed);

/* Translated: "Large boards". */
const char *gw_score_group_title(GwPurpose group);

/* Its share of the 100 points, unrounded. */
double gw_score_group_points(const GwScore *score, GwPurpose group);
