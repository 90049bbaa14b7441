/* What to make of an assignment that satisfies the formula. */
#pragma once

#include "fullboard-encoding.h"
#include "fullboard-learner.h"

/* Offers the assignment to `best` if it is a cover. Returns clauses, each a GArray of Literal, that
 * rule it out. The first cover of the grid satisfies them all, unless it is now `best`. */
GPtrArray *fullboard_review(const FullboardEncoding *encoding, const FullboardLearner *learner,
                            FullboardCover *best);

/* Roughly the most memory that a review and its best cover take. */
gsize fullboard_review_size(const FullboardGrid *grid);
