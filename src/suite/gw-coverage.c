#include "gw-coverage.h"

#include "gw-candidates.h"
#include "gw-parallel.h"

#include <glib/gi18n.h>

enum {
  N_GENERAL = 200
};

typedef struct {
  const GwLevel *level;
  const GwLevel *previous; /* in its file */
  int number;              /* likewise, from 1 */
  gboolean is_done;
} Place;

/* Items are the mistakes and then the targets, in the same order. */
typedef struct {
  GwCoverage *coverage;
  GPtrArray *mistakes;
  GArray *targets;
  GArray *places;
  GwLimits limits;
  GwProgress *progress;
  GCancellable *cancellable;

  GMutex lock;
  GwOrientations *covered; /* for each item */
} Measurement;

const char *
gw_check_kind_title(GwCheckKind kind)
{
  static const char *const titles[] = {N_("Known Mistakes"), N_("Limits"), N_("Edge Cases")};
  return _(titles[kind]);
}

static void
free_item(gpointer data)
{
  GwCoverageItem *item = data;

  g_free(item->id);
  g_free(item->description);
  g_free(item->status);
  g_array_unref(item->levels);
  g_free(item);
}

/* Takes `description`. */
static void
add_item(GwCoverage *coverage, GwCheckKind kind, const char *id, char *description,
         gboolean needs_several)
{
  GwCoverageItem *item = g_new0(GwCoverageItem, 1);

  item->kind = kind;
  item->id = g_strdup(id);
  item->description = description;
  item->needs_several = needs_several;
  item->levels = g_array_new(FALSE, FALSE, sizeof(guint));
  item->first = -1;
  g_ptr_array_add(coverage->items, item);
}

static GwCoverage *
coverage_new(const GwJudge *judge, const GPtrArray *mistakes, const GArray *targets)
{
  GwCoverage *coverage = g_new0(GwCoverage, 1);

  coverage->judge = judge;
  coverage->items = g_ptr_array_new_with_free_func(free_item);
  for (guint i = 0; i < mistakes->len; i++) {
    const GwMistake *mistake = mistakes->pdata[i];
    add_item(coverage, GW_CHECK_MISTAKE, mistake->id, gw_mistake_describe(mistake),
             mistake->example_before != NULL);
  }
  for (guint i = 0; i < targets->len; i++) {
    const GwTarget *target = &g_array_index(targets, GwTarget, i);
    add_item(coverage, target->kind, target->id, g_strdup(target->description),
             target->copies == 0);
  }
  return coverage;
}

static gboolean
is_fit_for_judge(const Measurement *measurement, const GwLevel *level)
{
  const GwJudge *judge = measurement->coverage->judge;

  if (level == NULL || level->puzzle != judge->puzzle || !gw_level_is_finished(level, NULL) ||
      gw_level_is_huge(level))
    return FALSE;
  g_autoptr(GwFinding) breach = gw_judge_check(judge, level, measurement->cancellable);
  return breach == NULL;
}

static GwOrientations
check_item(const Measurement *measurement, guint item, const GwSolvedLevel *solved,
           const Place *place)
{
  guint n_mistakes = measurement->mistakes->len;

  if (item >= n_mistakes) {
    const GwTarget *target = &g_array_index(measurement->targets, GwTarget, item - n_mistakes);
    return gw_target_is_met(target, solved, place->number) ? GW_ALL_ORIENTATIONS : 0;
  }

  const GwMistake *mistake = measurement->mistakes->pdata[item];
  gboolean follows =
      mistake->example_before != NULL && is_fit_for_judge(measurement, place->previous);
  return gw_mistake_caught(mistake, measurement->coverage->judge, solved,
                           follows ? place->previous : NULL);
}

static gboolean
measure_level(guint index, gpointer data)
{
  Measurement *measurement = data;
  GwCoverage *coverage = measurement->coverage;
  Place *place = &g_array_index(measurement->places, Place, index);
  g_autofree GwOrientations *covered = g_new0(GwOrientations, coverage->items->len);

  if (place->is_done)
    return TRUE;
  gw_progress_report(measurement->progress, (double)index / measurement->places->len,
                     _("Checking level %1$u of %2$u"), index + 1, measurement->places->len);
  g_auto(GwSolution) solution =
      is_fit_for_judge(measurement, place->level)
          ? gw_level_solve(place->level, measurement->limits, measurement->cancellable)
          : GW_SOLUTION_INIT;
  place->is_done = solution.stop != GW_STOP_MEMORY;
  if (solution.status == GW_STATUS_GAVE_UP || !gw_judge_allows_solution(coverage->judge, &solution))
    return TRUE;

  g_autoptr(GwSolvedLevel) solved = gw_solved_level_new(place->level, &solution);
  for (guint i = 0; i < coverage->items->len; i++)
    if (!g_cancellable_is_cancelled(measurement->cancellable))
      covered[i] = check_item(measurement, i, solved, place);

  g_mutex_lock(&measurement->lock);
  coverage->n_skipped--;
  for (guint i = 0; i < coverage->items->len; i++) {
    GwCoverageItem *item = coverage->items->pdata[i];
    if (covered[i] == 0)
      continue;
    measurement->covered[i] |= covered[i];
    g_array_append_val(item->levels, index);
    item->first = item->n_levels++ == 0 ? (int)index : MIN(item->first, (int)index);
  }
  g_mutex_unlock(&measurement->lock);
  return TRUE;
}

static char *
describe_status(const GwCoverageItem *item)
{
  guint n = item->n_levels;

  if (item->covered == GW_COVERED_NOT && item->needs_several && item->kind == GW_CHECK_MISTAKE)
    return g_strdup(_("Missed; it shows only with several levels in one file"));
  if (item->covered == GW_COVERED_NOT)
    return g_strdup(item->kind == GW_CHECK_MISTAKE ? _("Missed") : _("Never reached"));
  if (item->kind != GW_CHECK_MISTAKE)
    return g_strdup_printf(ngettext("Reached by %u level", "Reached by %u levels", n), n);
  if (item->covered == GW_COVERED_FULLY)
    return g_strdup_printf(ngettext("Caught by %u level", "Caught by %u levels", n), n);
  return g_strdup_printf(ngettext("Caught by %u level, but only in some orientations",
                                  "Caught by %u levels, but only in some orientations", n),
                         n);
}

static void
conclude(GwCoverage *coverage, const GwOrientations *covered, guint n_mistakes)
{
  GString *summary = g_string_new(NULL);
  guint n_caught = 0;
  guint n_reached = 0;

  for (guint i = 0; i < coverage->items->len; i++) {
    GwCoverageItem *item = coverage->items->pdata[i];
    item->covered = covered[i] == GW_ALL_ORIENTATIONS ? GW_COVERED_FULLY
                    : covered[i] != 0                 ? GW_COVERED_PARTLY
                                                      : GW_COVERED_NOT;
    item->status = describe_status(item);
    *(i < n_mistakes ? &n_caught : &n_reached) += item->covered == GW_COVERED_FULLY;
    coverage->n_file_gaps += item->needs_several && item->covered != GW_COVERED_FULLY;
  }
  coverage->n_gaps = coverage->items->len - n_caught - n_reached;

  g_string_printf(summary,
                  _("Known mistakes always caught: %1$u of %2$u. Limits and edge cases reached: "
                    "%3$u of %4$u."),
                  n_caught, n_mistakes, n_reached, coverage->items->len - n_mistakes);
  if (coverage->n_skipped > 0) {
    g_string_append_c(summary, ' ');
    g_string_append_printf(
        summary,
        ngettext("%1$u level does not count: it is unfinished, too large or hard, or not "
                 "one that %2$s allows.",
                 "%1$u levels do not count: they are unfinished, too large or hard, or "
                 "not ones that %2$s allows.",
                 coverage->n_skipped),
        coverage->n_skipped, coverage->judge->name);
  }
  coverage->summary = g_string_free(summary, FALSE);
}

static GArray *
list_places(const GPtrArray *groups)
{
  GArray *places = g_array_new(FALSE, FALSE, sizeof(Place));

  for (guint i = 0; i < groups->len; i++) {
    const GPtrArray *entries = groups->pdata[i];
    Place place = {0};
    for (guint k = 0; k < entries->len; k++) {
      place = (Place){((const GwEntry *)entries->pdata[k])->level, place.level, place.number + 1};
      g_array_append_val(places, place);
    }
  }
  return places;
}

GwCoverage *
gw_coverage_measure(const GwJudge *judge, const GPtrArray *groups, GwLimits limits,
                    GwProgress *progress, GCancellable *cancellable, GError **error)
{
  g_autoptr(GPtrArray) mistakes = gw_mistakes_for(judge);
  g_autoptr(GArray) targets = gw_targets_for(judge);
  g_autoptr(GArray) places = list_places(groups);
  g_autoptr(GwCoverage) coverage = coverage_new(judge, mistakes, targets);
  g_autofree GwOrientations *covered = g_new0(GwOrientations, coverage->items->len);
  Measurement measurement = {coverage, mistakes, targets,     places,
                             limits,   progress, cancellable, .covered = covered};

  /* The threads share out the levels, and so the memory. A level for which its share was too
   * little gets all of it afterwards. */
  coverage->n_skipped = places->len;
  measurement.limits.threads = 1;
  measurement.limits.memory /= CLAMP(places->len, 1, (guint)gw_limits_threads(limits));
  g_mutex_init(&measurement.lock);
  gw_parallel_for(places->len, gw_limits_threads(limits), cancellable, measure_level, &measurement);
  measurement.limits.memory = limits.memory;
  gw_parallel_for(places->len, gw_limits_threads(measurement.limits), cancellable, measure_level,
                  &measurement);
  g_mutex_clear(&measurement.lock);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;

  conclude(coverage, covered, mistakes->len);
  return g_steal_pointer(&coverage);
}

static gboolean
can_close(const GwCoverage *coverage, guint index, gboolean one_file)
{
  const GwCoverageItem *item = coverage->items->pdata[index];
  return item->covered != GW_COVERED_FULLY && (one_file || !item->needs_several);
}

GPtrArray *
gw_coverage_close_gaps(const GwCoverage *coverage, gboolean one_file, guint32 seed, GwLimits limits,
                       GwProgress *progress, GCancellable *cancellable, GError **error)
{
  const GwJudge *judge = coverage->judge;
  g_autoptr(GPtrArray) mistakes = gw_mistakes_for(judge);
  g_autoptr(GArray) targets = gw_targets_for(judge);

  for (guint i = targets->len; i-- > 0;)
    if (!can_close(coverage, mistakes->len + i, one_file))
      g_array_remove_index(targets, i);
  for (guint i = mistakes->len; i-- > 0;)
    if (!can_close(coverage, i, one_file))
      g_ptr_array_remove_index(mistakes, i);

  GwCandidateOptions options = {judge, targets, mistakes, N_GENERAL, seed, limits};
  g_autoptr(GwCandidates) candidates = gw_candidates_new(&options, progress, cancellable, error);
  if (candidates == NULL)
    return NULL;

  GPtrArray *entries = gw_entry_array_new();
  gboolean needs_several = FALSE;
  for (guint i = 0; i < targets->len; i++) {
    const GwTarget *target = &g_array_index(targets, GwTarget, i);
    needs_several |= target->copies == 0;
    gw_candidates_pick_for_target(candidates, target, FALSE, entries);
  }
  for (guint i = 0; i < mistakes->len; i++)
    while (gw_candidates_pick_for_mistake(candidates, mistakes->pdata[i], FALSE, entries))
      continue;
  while (needs_several && entries->len < 2 && gw_candidates_pick_general(candidates, TRUE, entries))
    continue;
  return entries;
}

void
gw_coverage_free(GwCoverage *coverage)
{
  g_ptr_array_unref(coverage->items);
  g_free(coverage->summary);
  g_free(coverage);
}
