#include "marble-visits.h"

#include <string.h>

enum {
  BYTES_PER_VISIT = sizeof(MarbleVisit) + MARBLE_SLOTS_PER_VISIT * sizeof(guint32),
  PREFETCH_AHEAD = 16,
  REHASH_PER_CHECK = 1 << 14,
};

static void
set_capacity(MarbleVisits *visits, guint capacity)
{
  visits->capacity = capacity;
  visits->shift = 32 - g_bit_nth_msf((gulong)capacity * MARBLE_SLOTS_PER_VISIT, -1);
}

static gboolean
is_on_heap(const MarbleVisits *visits)
{
  return visits->list != visits->first_list;
}

void
marble_visits_init(MarbleVisits *visits, GwBudget *budget)
{
  visits->list = visits->first_list;
  visits->length = 0;
  visits->slots = memset(visits->first_slots, 0, sizeof visits->first_slots);
  visits->budget = budget;
  set_capacity(visits, MARBLE_FIRST_CAPACITY);
}

void
marble_visits_clear(MarbleVisits *visits)
{
  if (!is_on_heap(visits))
    return;
  g_free(visits->list);
  g_free(visits->slots);
  gw_budget_release(visits->budget, (gsize)visits->capacity * BYTES_PER_VISIT);
}

gboolean
marble_visits_grow(MarbleVisits *visits)
{
  guint capacity = visits->capacity * 2;
  guint n_added = is_on_heap(visits) ? visits->capacity : capacity;

  if (capacity > MARBLE_MAX_VISITS ||
      !gw_budget_reserve(visits->budget, (gsize)n_added * BYTES_PER_VISIT))
    return FALSE;

  /* The old slots go first, so that even a list that has to move stays within the reservation. */
  if (is_on_heap(visits)) {
    g_free(visits->slots);
    visits->list = g_renew(MarbleVisit, visits->list, capacity);
  } else {
    visits->list =
        memcpy(g_new(MarbleVisit, capacity), visits->first_list, sizeof visits->first_list);
  }
  visits->slots = g_new0(guint32, (gsize)capacity * MARBLE_SLOTS_PER_VISIT);
  set_capacity(visits, capacity);

  for (guint i = 0; i < visits->length; i++) {
    if (i % REHASH_PER_CHECK == 0 && !gw_budget_spend(visits->budget, 0))
      return FALSE;
    if (i + PREFETCH_AHEAD < visits->length)
      __builtin_prefetch(
          &visits->slots[marble_visits_home_slot(visits, visits->list[i + PREFETCH_AHEAD].pair)]);
    MarblePair pair = visits->list[i].pair;
    visits->slots[marble_visits_slot(visits, pair)] = marble_pair_key(pair);
  }
  return TRUE;
}

char *
marble_visits_line(const MarbleVisits *visits, guint index, GwDirection last)
{
  gsize length = 1;
  for (guint i = index; i > 0; i = visits->list[i].parent)
    length++;

  char *line = g_malloc(length + 1);
  line[length] = '\0';
  line[--length] = gw_direction_letter(last);
  for (guint i = index; i > 0; i = visits->list[i].parent)
    line[--length] = gw_direction_letter(visits->list[i].direction);
  return line;
}
