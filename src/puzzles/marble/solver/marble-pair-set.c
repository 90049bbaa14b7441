#include "marble-pair-set.h"

#include <string.h>

static gsize
count_directory_bytes(const MarblePairSet *set)
{
  return sizeof *set->page_numbers * MARBLE_N_AXES * set->side * set->side;
}

gboolean
marble_pair_set_init(MarblePairSet *set, const MarbleLanes *lanes)
{
  *set = (MarblePairSet){
      .side = lanes->length / MARBLE_N_AXES / MARBLE_PAGE_SIDE + 1,
      .n_pages = 1,
      .budget = lanes->board->budget,
  };
  if (!gw_budget_reserve(set->budget, count_directory_bytes(set)))
    return FALSE;
  set->page_numbers = g_malloc0(count_directory_bytes(set));
  return TRUE;
}

void
marble_pair_set_clear(MarblePairSet *set)
{
  if (set->page_numbers != NULL)
    gw_budget_release(set->budget, count_directory_bytes(set) + set->capacity * sizeof(MarblePage));
  g_free(set->page_numbers);
  g_free(set->pages);
}

/* Returns its number, or 0 if the budget has no room. */
static guint
add_page(MarblePairSet *set)
{
  if (set->n_pages >= set->capacity) {
    guint n_added = set->capacity / 2 + 2;
    if (!gw_budget_reserve(set->budget, n_added * sizeof(MarblePage)))
      return 0;
    set->capacity += n_added;
    set->pages = g_renew(MarblePage, set->pages, set->capacity);
  }
  memset(set->pages[set->n_pages], 0, sizeof(MarblePage));
  return set->n_pages++;
}

static guint
index_in_page(MarbleLaneId lane)
{
  return lane / MARBLE_N_AXES % MARBLE_PAGE_SIDE;
}

/* The pages outgrow the cache, so all the words of a batch are sent for before any is read. */
int
marble_pair_set_add(MarblePairSet *set, const MarblePair *pairs, int n_pairs, MarblePair *added)
{
  guint32 numbers[MARBLE_BATCH];
  int n_added = 0;

  gw_invariant(n_pairs <= MARBLE_BATCH);
  for (int i = 0; i < n_pairs; i++) {
    guint row = pairs[i].red / MARBLE_N_AXES / MARBLE_PAGE_SIDE;
    guint col = pairs[i].blue / MARBLE_N_AXES / MARBLE_PAGE_SIDE;
    guint axis = pairs[i].red % MARBLE_N_AXES;
    guint32 *number = &set->page_numbers[(axis * set->side + row) * set->side + col];

    gw_invariant(row < set->side && col < set->side && pairs[i].blue % MARBLE_N_AXES == axis);
    if (G_UNLIKELY(*number == 0)) {
      *number = add_page(set);
      if (*number == 0)
        return -1;
    }
    numbers[i] = *number;
    __builtin_prefetch(&set->pages[*number][index_in_page(pairs[i].red)]);
  }

  for (int i = 0; i < n_pairs; i++) {
    guint64 *word = &set->pages[numbers[i]][index_in_page(pairs[i].red)];
    guint64 bit = G_GUINT64_CONSTANT(1) << index_in_page(pairs[i].blue);
    added[n_added] = pairs[i];
    n_added += (*word & bit) == 0;
    *word |= bit;
  }
  return n_added;
}
