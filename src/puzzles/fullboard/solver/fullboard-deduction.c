#include "fullboard-deduction.h"

#include "fullboard-chase.h"

enum {
  FEWEST_TILES = 4,
  EFFORT_PER_ISLAND = 16000,
};

struct FullboardDeduction {
  FullboardSearch *search;
  int n_workers;
  gsize reserved;
  FullboardHoles holes;
  FullboardSurvey *survey; /* or NULL */
};

FullboardDeduction *
fullboard_deduction_new(FullboardSearch *search, int n_workers, int tile_side)
{
  const FullboardGrid *grid = search->grid;
  gsize size = fullboard_holes_size(grid) + fullboard_survey_size(grid);

  if (!gw_budget_reserve(search->budget, size))
    return NULL;

  g_autoptr(FullboardDeduction) deduction = g_new0(FullboardDeduction, 1);
  deduction->search = search;
  deduction->n_workers = n_workers;
  deduction->reserved = size;
  fullboard_holes_init(&deduction->holes, grid, search->budget);
  if (gw_budget_spend(search->budget, 0) &&
      grid->n_squares / tile_side / tile_side >= FEWEST_TILES * FEWEST_TILES)
    deduction->survey = fullboard_survey_new(search, &deduction->holes, tile_side, n_workers);
  return gw_budget_spend(search->budget, 0) ? g_steal_pointer(&deduction) : NULL;
}

void
fullboard_deduction_free(FullboardDeduction *deduction)
{
  gw_budget_release(deduction->search->budget, deduction->reserved);
  g_clear_pointer(&deduction->survey, fullboard_survey_free);
  fullboard_holes_clear(&deduction->holes);
  g_free(deduction);
}

gint64
fullboard_deduction_usual_effort(const FullboardGrid *grid)
{
  return (gint64)grid->n_islands * EFFORT_PER_ISLAND;
}

gboolean
fullboard_deduction_run(FullboardDeduction *deduction, gint64 effort, FullboardVisit visit,
                        gpointer data)
{
  FullboardSearch *search = deduction->search;
  FullboardChase chase = {search, &deduction->holes, deduction->survey, effort, visit, data};
  gboolean has_two_tasks = visit == NULL && search->grid->surplus == 0 && search->n_starts > 1;
  int n_workers = has_two_tasks ? MIN(deduction->n_workers, N_COLOURS) : 1;

  return fullboard_search_run(search, n_workers, fullboard_chase_size(search->grid),
                              fullboard_chase_work, &chase) &&
         !chase.stopped;
}
