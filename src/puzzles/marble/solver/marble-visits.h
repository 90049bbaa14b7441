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

/* Allocates nothing. */
void marble_visits_init(MarbleVisits *visits, GwBudget *budget);
void marble_visits_clear(MarbleVisits *visits);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MarbleVisits, marble_visits_clear)

/* The letters that lead to the visit at `index`, and then `last`. */
char *marble_visits_line(const MarbleVisits *visits, guint index, GwDirection last);

/* private */
gboolean marble_visits_grow(MarbleVisits *visits);

/* private */
static inline guint32
marble_pair_key(MarblePair pair)
{
  return (guint32)pair.red << 16 | pair.blue;
}

/* private */
static inline guint32
marble_visits_home_slot(const MarbleVisits *visits, MarblePair pair)
{
  return marble_pair_key(pair) * 0x9E3779B1U >> visits->shift;
}

/* private: the slot that holds the pair, or else the free one where it would go. */
static inline guint
marble_visits_slot(const MarbleVisits *visits, MarblePair pair)
{
  guint32 mask = G_MAXUINT32 >> visits->shift;
  guint32 slot = marble_visits_home_slot(visits, pair);

  while (visits->slots[slot] != 0 && visits->slots[slot] != marble_pair_key(pair))
    slot = (slot + 1) & mask;
  return slot;
}

/* Makes room for a few more pairs, or fails because the budget has stopped. */
static inline gboolean
marble_visits_make_room(MarbleVisits *visits)
{
  return visits->length + GW_N_DIRECTIONS <= visits->capacity || marble_visits_grow(visits);
}

/* Appends a pair whose marbles are in different places. FALSE if it is there already. */
static inline gboolean
marble_visits_add(MarbleVisits *visits, MarblePair pair, guint parent, GwDirection direction)
{
  guint32 *slot = &visits->slots[marble_visits_slot(visits, pair)];

  gw_invariant(pair.red != pair.blue);
  if (*slot != 0)
    return FALSE;
  gw_invariant(visits->length < visits->capacity);
  *slot = marble_pair_key(pair);
  visits->list[visits->length++] = (MarbleVisit){pair, parent, direction};
  return TRUE;
}

/* The first of the tilts worth trying after the visit at `index`; `end` is one past the last.
 *
 * Only the other axis is tried. Repeating a tilt moves nothing. Tilting back leaves the marbles in
 * the same lanes and in the same order, so it ends just as that tilt would have from the parent. */
static inline int
marble_visits_tilts(const MarbleVisits *visits, guint index, int *end)
{
  int first = index > 0 ? marble_direction_across(visits->list[index].direction) : 0;

  *end = index > 0 ? first + 2 : GW_N_DIRECTIONS;
  return first;
}

/* To be called before the visit at `index` is expanded: counts the work, makes room for the
 * successors, and tells whether the budget lets the search go on. */
static inline gboolean
marble_visits_may_expand(MarbleVisits *visits, guint index)
{
  if (index % MARBLE_VISITS_PER_CHECK == 0 &&
      !gw_budget_spend(visits->budget, index > 0 ? MARBLE_VISITS_PER_CHECK : 1))
    return FALSE;
  return marble_visits_make_room(visits);
}
