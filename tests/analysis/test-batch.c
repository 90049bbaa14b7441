/* Many searches under one limit: how the memory is shared. */
#include "gw-batch.h"

enum {
  N_ITEMS = 6,
  MEMORY = 8000,
};

typedef struct {
  gsize needs[N_ITEMS];
  gboolean answered[N_ITEMS];
  _Atomic gsize in_use;
} Searches;

static gboolean
search(guint index, GwBudget *budget, gpointer data)
{
  Searches *searches = data;
  gsize need = searches->needs[index];

  g_assert_false(searches->answered[index]);
  if (!gw_budget_reserve(budget, need))
    return FALSE;
  g_assert_cmpuint(atomic_fetch_add(&searches->in_use, need) + need, <=, MEMORY);
  g_thread_yield();
  searches->in_use -= need;
  searches->answered[index] = TRUE;
  return TRUE;
}

static void
test_same_answers_on_any_threads(void)
{
  for (int threads = 1; threads <= N_ITEMS + 1; threads++) {
    Searches searches = {{MEMORY, 1, MEMORY + 1, MEMORY / 2, MEMORY / 4, MEMORY}};

    gw_batch_run(N_ITEMS, search, &searches, (GwLimits){.memory = MEMORY, .threads = threads},
                 NULL);
    for (int i = 0; i < N_ITEMS; i++)
      g_assert_cmpint(searches.answered[i], ==, searches.needs[i] <= MEMORY);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/batch/same-answers-on-any-threads", test_same_answers_on_any_threads);
  return g_test_run();
}
