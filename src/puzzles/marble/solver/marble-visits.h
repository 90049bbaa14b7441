/* The pairs that a search has reached, in order, each with the way back to the first. It is both
 * the queue and the set of a breadth-first search, and its memory follows the number of pairs. */
#pragma once

#include "marble-board.h"

enum {
  MARBLE_FIRST_CAPACITY = 128, /* enough for nearly every level of a judge's size */
  MARBLE_SLOTS_PER_VISIT = 2,
  MARBLE_MAX_VISITS = 1 << 30,
  MARBLE_VISITS_PER_CHECK = 1024,
};

typedef struct {
  MarblePair pair;
  guint32 parent : 30;
  guint32 direction : 2; /* of the tilt from the parent */
} MarbleVisit;

/* Points into itself, so it must not be copied. */
typedef struct {
  MarbleVisit *list;
  guint length;

  /* private */
  guint capacity;
  guint32 *slots; /* open addressing; 0, both marbles on the first cell, marks a free slot */
  int shift;      /* from a hash to a slot */
  GwBudget *budget;
  MarbleVisit first_list[MARBLE_FIRST_CAPACITY];
  guint32 first_slots[MARBLE_FIRST_CAPACITY * MARBLE_SLOTS_PER_VISIT];
} MarbleVisits;

/* Begins with `first` alone. Allocates nothing. */
void marble_visits_init(MarbleVisits *visits, MarblePair first, GwBudget *budget);
void marble_visits_clear(MarbleVisits *visits);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MarbleVisits, marble_visits_clear)

/* The letters that lead to the visit at `index`, and then `last`. */
char *marble_visits_line(const MarbleVisits *visits, guint index, GwDirection last);

/* private */
gboolean marble_visits_grow(MarbleVisits *visits);

/* private: whether the pair is new to the set. */
static inline gboolean
marble_visits_claim_slot(MarbleVisits *visits, MarblePair pair)
{
  guint32 key = (guint32)pair.red << 16 | pair.blue;
  guint32 mask = G_MAXUINT32 >> visits->shift;
  guint32 slot = key * 0x9E3779B1U >> visits->shift;

  for (; visits->slots[slot] != 0; slot = (slot + 1) & mask)
    if (visits->slots[slot] == key)
      return FALSE;
  visits->slots[slot] = key;
  return TRUE;
}

/* Appends the pair, whose marbles are on different cells, unless it is there already. */
static inline void
marble_visits_add(MarbleVisits *visits, MarblePair pair, guint parent, GwDirection direction)
{
  if (marble_visits_claim_slot(visits, pair))
    visits->list[visits->length++] = (MarbleVisit){pair, parent, direction};
}

/* The first of the tilts worth trying after the visit at `index`; `end` is one past the last.
 *
 * Only the other axis is tried. Repeating a tilt moves nothing. Tilting back leaves the marbles in
 * the same lanes and in the same order, so it ends just as that tilt would have from the parent. */
static inline int
marble_visits_tilts(const MarbleVisits *visits, guint index, int *end)
{
  gboolean was_vertical = visits->list[index].direction < GW_LEFT;

  *end = index == 0 || was_vertical ? GW_N_DIRECTIONS : GW_LEFT;
  return index > 0 && was_vertical ? GW_LEFT : GW_UP;
}

/* To be called before the visit at `index` is expanded: counts the work, makes room for the
 * successors, and tells whether the budget lets the search go on. */
static inline gboolean
marble_visits_may_expand(MarbleVisits *visits, guint index)
{
  if (index % MARBLE_VISITS_PER_CHECK == 0 &&
      !gw_budget_spend(visits->budget, index > 0 ? MARBLE_VISITS_PER_CHECK : 1))
    return FALSE;
  return visits->length + GW_N_DIRECTIONS <= visits->capacity || marble_visits_grow(visits);
}
