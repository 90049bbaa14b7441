#include "fullboard-search.h"

#include "gw-parallel.h"

typedef struct {
  FullboardWork work;
  gpointer data;
  FullboardCover *bests; /* one for each worker */
} Team;

static void
run_worker(int worker, gpointer data)
{
  const Team *team = data;
  team->work(&team->bests[worker], team->data);
}

gboolean
fullboard_search_run(FullboardSearch *search, int n_workers, gsize each, FullboardWork work,
                     gpointer data)
{
  n_workers = (int)CLAMP(gw_budget_memory_left(search->budget) / each, 1, (gsize)n_workers);
  if (!gw_budget_reserve(search->budget, n_workers * each))
    return FALSE;

  g_autofree FullboardCover *bests = g_new(FullboardCover, n_workers);
  for (int worker = 0; worker < n_workers; worker++) {
    bests[worker] = FULLBOARD_COVER_INIT;
    fullboard_cover_offer(&bests[worker], &search->best);
  }
  gw_parallel_run(n_workers, run_worker, &(Team){work, data, bests});
  for (int worker = 0; worker < n_workers; worker++) {
    fullboard_cover_offer(&search->best, &bests[worker]);
    fullboard_cover_clear(&bests[worker]);
  }
  gw_budget_release(search->budget, n_workers * each);
  return TRUE;
}
