/* Prints every cover that deduction finds of the Full Board level on standard input, as the rows
 * and columns of its stops, a cover a line. */
#include "fullboard/solver/fullboard-deduction.h"
#include "fullboard/solver/fullboard-solve.h"
#include "fullboard/solver/fullboard-starts.h"
#include "gw-load.h"

#include <stdio.h>

static gboolean
print_cover(const FullboardCover *cover, gpointer data)
{
  const FullboardGrid *grid = data;

  for (int i = 0; i <= cover->slides; i++)
    printf("%d,%d%c", cover->stops[i] / grid->stride - 1, cover->stops[i] % grid->stride - 1,
           i < cover->slides ? ' ' : '\n');
  return TRUE;
}

int
main(void)
{
  g_autoptr(GFile) file = g_file_new_for_path("/dev/stdin");
  g_autoptr(GError) error = NULL;
  g_autoptr(GwReading) reading = gw_load_file(file, NULL, &error);

  g_assert_no_error(error);

  const GwEntry *entry = reading->entries->pdata[0];
  g_autoptr(GwPosition) position = gw_position_new(entry->level);
  g_autoptr(FullboardGrid) grid = fullboard_grid_new(position);
  g_autofree int *starts = g_new(int, grid->n_free);
  GwBudget budget;
  FullboardSearch search = {grid, &budget, starts, fullboard_list_all_starts(grid, starts),
                            FULLBOARD_COVER_INIT};

  g_assert_cmpint(search.n_starts, >, 0);
  gw_budget_init(&budget, (GwLimits){0}, NULL);
  g_autoptr(FullboardDeduction) deduction =
      fullboard_deduction_new(&search, 1, FULLBOARD_SCHEDULE_DEFAULT.tile_side);
  return !fullboard_deduction_run(deduction, G_MAXINT64, print_cover, grid);
}
