/* What to make of an assignment that satisfies the formula. */
#pragma once

#include "fullboard-encoding.h"
#include "fullboard-learner.h"

/* Offers the assignment to `best` if it is a cover, after which it may be rejected. Returns
 * clauses, each a GArray of Literal, against others that fall short in the same way. The first
 * cover of the grid satisfies them all. */
GPtrArray *fullboard_review(const FullboardEncoding *encoding, const FullboardLearner *learner,
                            FullboardCover *best);

/* Roughly the most memory that a review and its best cover take. */
gsize fullboard_review_size(const FullboardGrid *grid);
