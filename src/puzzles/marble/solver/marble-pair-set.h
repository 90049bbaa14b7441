/* A set of pairs of lanes, a bit for each. The bits are kept in square pages that come into being
 * as they are needed. Near lanes have near numbers, so a search fills few pages, and densely. */
#pragma once

#include "marble-lanes.h"

enum {
  MARBLE_PAGE_SIDE = 64,
  MARBLE_BATCH = 256,
};

/* A word for each of red's lanes, and in it a bit for each of blue's. */
typedef guint64 MarblePage[MARBLE_PAGE_SIDE];

typedef struct {
  /* private */
  guint side;            /* how many pages cover the lanes of one axis */
  guint32 *page_numbers; /* by axis, red and blue; 0 for none yet */
  MarblePage *pages;     /* the first is not used */
  guint n_pages;
  guint capacity;
  GwBudget *budget;
} MarblePairSet;

/* Fails if the budget has no room. The set must be cleared either way. */
gboolean marble_pair_set_init(MarblePairSet *set, const MarbleLanes *lanes);
void marble_pair_set_clear(MarblePairSet *set);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MarblePairSet, marble_pair_set_clear)

/* Adds at most MARBLE_BATCH pairs, and copies those that are new to `added`, which has room for
 * all. Returns how many those are, or -1 if the budget has no room. */
int marble_pair_set_add(MarblePairSet *set, const MarblePair *pairs, int n_pairs,
                        MarblePair *added);
