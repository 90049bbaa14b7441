#include "gw-ranking.h"

#include "gw-measures.h"

#include <glib/gi18n.h>
#include <math.h>

/* Figures are finite, so these two sort after them. */
#define NO_FIGURE G_MAXDOUBLE
#define UNKNOWN INFINITY

/* A count that has passed its cap is known to exceed every exact one. */
static double
figure_of_count(GwCount count)
{
  if (count.exact)
    return count.value;
  return count.value == GW_MAX_COUNT ? GW_MAX_COUNT + 1.0 : UNKNOWN;
}

static double
figure_of_measures(const GwMeasures *measures, GwRankKey key)
{
  switch (key) {
  case GW_RANK_BY_BEST_LINES:
    return figure_of_count(measures->best_lines);
  case GW_RANK_BY_ODDS:
    return isnan(measures->log_odds) ? UNKNOWN : measures->log_odds;
  case GW_RANK_BY_FIRST_TRAP:
    if (measures->first_trap == GW_TRAP_UNKNOWN)
      return UNKNOWN;
    return measures->first_trap == GW_TRAP_NONE ? NO_FIGURE : measures->first_trap;
  default:
    return figure_of_count(measures->idle);
  }
}

static double
figure_of_level(const GwLevel *level, const GwRankOptions *options, GCancellable *cancellable)
{
  if (!gw_level_is_finished(level, NULL) ||
      (gw_level_is_huge(level) && options->key != GW_RANK_BY_ANSWER))
    return UNKNOWN;

  g_auto(GwSolution) solution =
      gw_solution_table_solve(options->known, level, options->limits, cancellable);
  if (solution.status != GW_STATUS_SOLVED)
    return solution.status == GW_STATUS_UNSOLVABLE ? NO_FIGURE : UNKNOWN;
  if (options->key == GW_RANK_BY_ANSWER)
    return solution.moves;

  g_autoptr(GwMeasures) measures =
      gw_measure(level, &solution,
                 options->key == GW_RANK_BY_IDLE_CELLS ? GW_MEASURE_IDLE_CELLS : GW_MEASURE_LINES,
                 options->limits, cancellable);
  return figure_of_measures(measures, options->key);
}

static int
compare_figures(gconstpointer a, gconstpointer b, gpointer data)
{
  const double *figures = data;
  double first = figures[*(const guint *)a];
  double second = figures[*(const guint *)b];

  return (first > second) - (first < second);
}

GArray *
gw_rank(const GPtrArray *entries, const GwRankOptions *options, guint *n_unknown,
        GwProgress *progress, GCancellable *cancellable, GError **error)
{
  g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autofree double *figures = g_new(double, entries->len);

  *n_unknown = 0;
  for (guint i = 0; i < entries->len; i++) {
    gw_progress_report(progress, (double)i / entries->len, _("Checking level %1$u of %2$u"), i + 1,
                       entries->len);
    figures[i] = figure_of_level(((const GwEntry *)entries->pdata[i])->level, options, cancellable);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return NULL;
    if (options->largest_first && figures[i] < NO_FIGURE)
      figures[i] = -figures[i];
    *n_unknown += figures[i] == UNKNOWN;
    g_array_append_val(order, i);
  }
  g_array_sort_with_data(order, compare_figures, figures);
  return g_steal_pointer(&order);
}
