#include "gw-coverage.h"

#include "gw-jobs.h"
#include "gw-pool.h"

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

/* Items are the mistakes and then the aims, in the same order. */
typedef struct {
  GwCoverage *coverage;
  GPtrArray *mistakes;
  GArray *aims;
  GArray *places;
  GwLimits limits;
  GwProgress *progress;
  GCancellable *cancellable;

  GMutex lock;
  GwOrientations *covered; /* for each item */
} Survey;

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
  item->first = -1;
  g_ptr_array_add(coverage->items, item);
}

static GwCoverage *
coverage_new(const GwJudge *judge, const GPtrArray *mistakes, const GArray *aims)
{
  GwCoverage *coverage = g_new0(GwCoverage, 1);

  coverage->judge = judge;
  coverage->items = g_ptr_array_new_with_free_func(free_item);
  for (guint i = 0; i < mistakes->len; i++) {
    const GwMistake *mistake = mistakes->pdata[i];
    add_item(coverage, GW_CHECK_MISTAKE, mistake->id, gw_mistake_describe(mistake),
             mistake->example_before != NULL);
  }
  for (guint i = 0; i < aims->len; i++) {
    const GwAim *aim = &g_array_index(aims, GwAim, i);
    add_item(coverage, aim->kind, aim->id, g_strdup(aim->description), aim->copies == 0);
  }
  return coverage;
}

static gboolean
is_fit_for_judge(const Survey *survey, const GwLevel *level)
{
  const GwJudge *judge = survey->coverage->judge;

  if (level == NULL || level->puzzle != judge->puzzle || !gw_level_is_finished(level, NULL))
    return FALSE;
  g_autoptr(GwFinding) breach = gw_judge_check(judge, level, survey->cancellable);
  return breach == NULL;
}

static GwOrientations
check_item(const Survey *survey, guint item, const GwSample *sample, const Place *place)
{
  guint n_mistakes = survey->mistakes->len;

  if (item >= n_mistakes) {
    const GwAim *aim = &g_array_index(survey->aims, GwAim, item - n_mistakes);
    return gw_aim_is_met(aim, sample, place->number) ? GW_ALL_ORIENTATIONS : 0;
  }

  const GwMistake *mistake = survey->mistakes->pdata[item];
  gboolean follows = mistake->example_before != NULL && is_fit_for_judge(survey, place->previous);
  return gw_mistake_caught(mistake, survey->coverage->judge, sample,
                           follows ? place->previous : NULL);
}

static gboolean
survey_level(guint index, gpointer data)
{
  Survey *survey = data;
  GwCoverage *coverage = survey->coverage;
  Place *place = &g_array_index(survey->places, Place, index);
  g_autofree GwOrientations *covered = g_new0(GwOrientations, coverage->items->len);

  if (place->is_done)
    return TRUE;
  gw_progress_report(survey->progress, (double)index / survey->places->len,
                     _("Checking level %1$u of %2$u"), index + 1, survey->places->len);
  g_auto(GwSolution) solution =
      is_fit_for_judge(survey, place->level)
          ? gw_level_solve(place->level, survey->limits, survey->cancellable)
          : GW_SOLUTION_INIT;
  place->is_done = solution.stop != GW_STOP_MEMORY;
  if (solution.status == GW_STATUS_GAVE_UP || !gw_judge_allows_solution(coverage->judge, &solution))
    return TRUE;

  g_autoptr(GwSample) sample = gw_sample_new(place->level, &solution);
  for (guint i = 0; i < coverage->items->len; i++)
    if (!g_cancellable_is_cancelled(survey->cancellable))
      covered[i] = check_item(survey, i, sample, place);

  g_mutex_lock(&survey->lock);
  coverage->n_skipped--;
  for (guint i = 0; i < coverage->items->len; i++) {
    GwCoverageItem *item = coverage->items->pdata[i];
    if (covered[i] == 0)
      continue;
    survey->covered[i] |= covered[i];
    item->first = item->n_levels++ == 0 ? (int)index : MIN(item->first, (int)index);
  }
  g_mutex_unlock(&survey->lock);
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
    g_string_append_printf(summary,
                           ngettext("%1$u level does not count: it is unfinished, too hard, or not "
                                    "one that %2$s allows.",
                                    "%1$u levels do not count: they are unfinished, too hard, or "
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
  g_autoptr(GArray) aims = gw_aims_for(judge);
  g_autoptr(GArray) places = list_places(groups);
  g_autoptr(GwCoverage) coverage = coverage_new(judge, mistakes, aims);
  g_autofree GwOrientations *covered = g_new0(GwOrientations, coverage->items->len);
  Survey survey = {coverage, mistakes, aims,        places,
                   limits,   progress, cancellable, .covered = covered};

  /* The threads share out the levels, and so the memory. A level for which its share was too
   * little gets all of it afterwards. */
  coverage->n_skipped = places->len;
  survey.limits.threads = 1;
  survey.limits.memory /= CLAMP(places->len, 1, (guint)gw_limits_threads(limits));
  g_mutex_init(&survey.lock);
  gw_jobs_run(places->len, limits, cancellable, survey_level, &survey);
  survey.limits.memory = limits.memory;
  gw_jobs_run(places->len, survey.limits, cancellable, survey_level, &survey);
  g_mutex_clear(&survey.lock);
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
  g_autoptr(GArray) aims = gw_aims_for(judge);

  for (guint i = aims->len; i-- > 0;)
    if (!can_close(coverage, mistakes->len + i, one_file))
      g_array_remove_index(aims, i);
  for (guint i = mistakes->len; i-- > 0;)
    if (!can_close(coverage, i, one_file))
      g_ptr_array_remove_index(mistakes, i);

  GwPoolOptions options = {judge, aims, mistakes, N_GENERAL, seed, limits};
  g_autoptr(GwPool) pool = gw_pool_new(&options, progress, cancellable, error);
  if (pool == NULL)
    return NULL;

  GPtrArray *entries = gw_entry_array_new();
  gboolean needs_several = FALSE;
  for (guint i = 0; i < aims->len; i++) {
    const GwAim *aim = &g_array_index(aims, GwAim, i);
    needs_several |= aim->copies == 0;
    gw_pool_draw_for_aim(pool, aim, FALSE, entries);
  }
  for (guint i = 0; i < mistakes->len; i++)
    while (gw_pool_draw_for_mistake(pool, mistakes->pdata[i], FALSE, entries))
      continue;
  while (needs_several && entries->len < 2 && gw_pool_draw_general(pool, TRUE, entries))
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
