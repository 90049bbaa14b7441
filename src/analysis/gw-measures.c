#include "gw-measures.h"

#include "gw-what-if.h"

#include <glib/gi18n.h>
#include <math.h>

/* Up to 10 to this power, odds are written out. */
#define PLAIN_DIGITS 6

typedef struct {
  const GwLevel *level;
  const GwSolution *solution;
  GwLimits limits;
  GCancellable *cancellable;
} Task;

static void
measure_lines(GwMeasures *measures, const Task *task)
{
  GwBudget budget;

  gw_budget_init(&budget, task->limits, task->cancellable);
  measures->lines = gw_best_lines_find(task->level, task->solution, &budget);
  measures->best_lines = gw_best_lines_count(measures->lines);
  measures->first_trap = gw_best_lines_first_trap(measures->lines, 0);
  measures->log_odds = gw_best_lines_log_odds(measures->lines);
}

/* The best lines among all solutions may be counted where the search for them gave up. */
static void
set_solutions(GwMeasures *measures, GwCount all, GwCount best)
{
  measures->best_lines = (GwCount){MAX(MAX(best.value, measures->best_lines.value), 1),
                                   best.exact || measures->best_lines.exact};
  measures->solutions = (GwCount){MAX(all.value, measures->best_lines.value), all.exact};
}

static void
measure_solutions(GwMeasures *measures, const Task *task)
{
  GwBudget budget;
  GwCount best;

  g_assert(task->level->puzzle->count_solutions != NULL);
  gw_budget_init(&budget, task->limits, task->cancellable);
  GwCount all =
      task->level->puzzle->count_solutions(task->level, task->solution->moves, &best, &budget);
  set_solutions(measures, all, best);
}

static void
measure_idle_cells(GwMeasures *measures, const Task *task)
{
  const GwLevel *level = task->level;
  g_autoptr(GwWhatIf) what_if = gw_what_if_new(level);
  gboolean complete = TRUE;

  gw_what_if_fill(what_if, task->limits, task->cancellable);
  for (GwCell cell = 0; cell < gw_level_area(level); cell++) {
    GwValue value = gw_what_if_value(what_if, cell);

    if (gw_level_is_border(level, cell) || gw_level_piece_at(level, cell) >= 0)
      continue;
    complete = complete && gw_value_is_proved(value);
    if (value.status == GW_VALUE_SOLVED && (int)value.moves == task->solution->moves)
      g_array_append_val(measures->idle_cells, cell);
  }
  measures->idle = gw_count_of(measures->idle_cells->len, complete);
}

GwMeasures *
gw_measure(const GwLevel *level, const GwSolution *solution, GwMeasureParts parts, GwLimits limits,
           GCancellable *cancellable)
{
  /* In the order of GwMeasureParts. */
  static void (*const steps[])(GwMeasures *, const Task *) = {measure_lines, measure_solutions,
                                                              measure_idle_cells};
  GwMeasures *measures = g_new(GwMeasures, 1);
  gint64 deadline = gw_deadline_after(limits.seconds);
  Task task = {level, solution, limits, cancellable};

  g_assert(solution->status != GW_STATUS_GAVE_UP);
  *measures = (GwMeasures){.first_trap = GW_TRAP_UNKNOWN,
                           .log_odds = NAN,
                           .idle_cells = g_array_new(FALSE, FALSE, sizeof(GwCell))};
  if (level->puzzle->count_solutions == NULL)
    parts &= ~GW_MEASURE_SOLUTIONS;
  if (solution->status == GW_STATUS_UNSOLVABLE) {
    measures->best_lines.exact = TRUE;
    measures->solutions.exact = level->puzzle->count_solutions != NULL;
    return measures;
  }

  for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
    if ((parts >> i & 1) == 0)
      continue;
    /* An equal share of what is left, so that one hard part cannot starve the others. */
    if (deadline != G_MAXINT64)
      task.limits.seconds = (double)MAX(deadline - g_get_monotonic_time(), 1) / G_USEC_PER_SEC /
                            __builtin_popcount(parts >> i);
    steps[i](measures, &task);
  }
  return measures;
}

void
gw_measures_free(GwMeasures *measures)
{
  g_clear_pointer(&measures->lines, gw_best_lines_free);
  g_array_unref(measures->idle_cells);
  g_free(measures);
}

void
gw_measures_add_details(GwMeasures *measures, const GwMeasures *details)
{
  if (details->solutions.value > 0)
    set_solutions(measures, details->solutions, details->best_lines);
  measures->idle = details->idle;
  g_array_unref(measures->idle_cells);
  measures->idle_cells = g_array_ref(details->idle_cells);
}

gboolean
gw_measures_gave_up(const GwMeasures *measures, const GwPuzzle *puzzle, GwMeasureParts parts)
{
  return (parts & GW_MEASURE_LINES && isnan(measures->log_odds)) ||
         (parts & GW_MEASURE_IDLE_CELLS && !measures->idle.exact) ||
         (parts & GW_MEASURE_SOLUTIONS && puzzle->count_solutions != NULL &&
          !measures->solutions.exact && measures->solutions.value < GW_MAX_COUNT);
}

char *
gw_measures_describe_lines(const GwMeasures *measures, const GwPuzzle *puzzle)
{
  guint n = measures->best_lines.value;
  gboolean duel = puzzle->n_players > 1;

  if (n == 0)
    return NULL;
  if (!measures->best_lines.exact)
    return g_strdup_printf(
        duel ? ngettext("At least %'u best line", "At least %'u best lines", n)
             : ngettext("At least %'u shortest solution", "At least %'u shortest solutions", n),
        n);
  if (n == 1)
    return g_strdup(duel ? _("Only one best line") : _("Only one shortest solution"));
  return g_strdup_printf(duel ? ngettext("%'u best line", "%'u best lines", n)
                              : ngettext("%'u shortest solution", "%'u shortest solutions", n),
                         n);
}

char *
gw_measures_describe_solutions(const GwMeasures *measures)
{
  guint n = measures->solutions.value;

  if (n == 0)
    return NULL;
  return g_strdup_printf(
      measures->solutions.exact
          ? ngettext("%'u solution of any length", "%'u solutions of any length", n)
          : ngettext("At least %'u solution of any length", "At least %'u solutions of any length",
                     n),
      n);
}

char *
gw_measures_describe_idle(const GwMeasures *measures)
{
  guint n = measures->idle.value;

  if (n == 0)
    return measures->idle.exact ? g_strdup(_("Every cell makes a difference")) : NULL;
  return g_strdup_printf(
      measures->idle.exact
          ? ngettext("%'u cell makes no difference", "%'u cells make no difference", n)
          : ngettext("At least %'u cell makes no difference",
                     "At least %'u cells make no difference", n),
      n);
}

char *
gw_measures_describe_trap(const GwMeasures *measures, guint line)
{
  int trap =
      measures->lines != NULL ? gw_best_lines_first_trap(measures->lines, line) : GW_TRAP_UNKNOWN;

  switch (trap) {
  case GW_TRAP_UNKNOWN:
    return NULL;
  case GW_TRAP_NONE:
    return g_strdup(_("No single wrong move loses"));
  case GW_TRAP_AT_START:
    return g_strdup(_("A wrong start loses"));
  default:
    return g_strdup_printf(_("A wrong choice first loses at move %d"), trap);
  }
}

char *
gw_measures_describe_odds(const GwMeasures *measures)
{
  double digits = measures->log_odds;

  if (isnan(digits))
    return NULL;
  if (digits > PLAIN_DIGITS)
    /* Translators: a power of ten. */
    return g_strdup_printf(_("Random moves play a best line about 1 time in 10^%.0f"), digits);

  double odds = pow(10, digits);
  if (odds < 1 + 1e-9)
    return g_strdup(_("Random moves always play a best line"));
  /* Rounded to a whole number, good odds would say too little. */
  if (odds < 10)
    /* xgettext: c-format */
    return g_strdup_printf(_("Random moves play a best line %.0f%% of the time"),
                           MIN(100 / odds, 99));
  return g_strdup_printf(_("Random moves play a best line 1 time in %'.0f"), odds);
}
