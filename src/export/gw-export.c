#include "gw-export.h"

#include "gw-error.h"
#include "gw-picture.h"

#include <glib/gi18n.h>

static void
free_case(gpointer data)
{
  GwTestCase *test = data;
  g_ptr_array_unref(test->entries);
  g_string_free(test->input, TRUE);
  g_string_free(test->answer, TRUE);
  g_free(test->outcome);
  g_free(test);
}

static void
free_breach(gpointer data)
{
  GwBreach *breach = data;
  gw_finding_free(breach->finding);
  g_free(breach);
}

/* Takes the finding. */
static void
add_breach(GPtrArray *breaches, guint index, GwFinding *finding)
{
  g_ptr_array_add(breaches, g_memdup2(&(GwBreach){index, finding}, sizeof(GwBreach)));
}

static void
clear_plan(gpointer data)
{
  GwExportPlan *plan = data;

  g_ptr_array_unref(plan->cases);
  free_case(plan->example);
  g_ptr_array_unref(plan->breaches);
}

GwExportPlan *
gw_export_plan_ref(const GwExportPlan *plan)
{
  return g_atomic_rc_box_acquire((GwExportPlan *)plan);
}

void
gw_export_plan_unref(GwExportPlan *plan)
{
  g_atomic_rc_box_release_full(plan, clear_plan);
}

GPtrArray *
gw_export_group(const GPtrArray *entries, gboolean one_file)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  guint size = one_file ? entries->len : 1;

  for (guint first = 0; first < entries->len; first += size)
    g_ptr_array_add(groups, gw_entry_array_slice(entries, first, size));
  return groups;
}

static gboolean
check_level(const GwJudge *judge, const GwLevel *level, GError **error)
{
  g_autoptr(GwFinding) foreign = gw_judge_check_puzzle(judge, level);

  if (foreign == NULL)
    return gw_level_is_finished(level, error);
  g_set_error_literal(error, GW_ERROR, GW_ERROR_USAGE, foreign->message);
  return FALSE;
}

/* Finds what is wrong at a glance, before minutes go into solving the levels in front of it. */
static gboolean
check_groups(const GwJudge *judge, const GPtrArray *groups, guint *index, GError **error)
{
  if (groups->len == 0) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_USAGE, _("There are no levels to export"));
    return FALSE;
  }
  for (guint i = 0; i < groups->len; i++) {
    const GPtrArray *entries = groups->pdata[i];
    if (entries->len > 1 && !judge->many_levels) {
      g_set_error(error, GW_ERROR, GW_ERROR_USAGE, _("%s takes one level a file"), judge->name);
      return FALSE;
    }
    for (guint j = 0; j < entries->len; j++, ++*index)
      if (!check_level(judge, ((const GwEntry *)entries->pdata[j])->level, error))
        return FALSE;
  }
  return TRUE;
}

static GwTestCase *
new_case(const GPtrArray *entries, guint first)
{
  GwTestCase test = {gw_entry_array_slice(entries, 0, entries->len), first, g_string_new(NULL),
                     g_string_new(NULL)};
  return g_memdup2(&test, sizeof test);
}

static const GwLevel *
level_at(const GwTestCase *test, guint index)
{
  return ((const GwEntry *)test->entries->pdata[index])->level;
}

static void
write_level(const GwJudge *judge, GwTestCase *test, guint index, const GwSolution *solution)
{
  gw_judge_write_input(judge, test->input, level_at(test, index));
  gw_judge_write_answer(judge, test->answer, level_at(test, index), solution, (int)index + 1);
  g_free(test->outcome);
  test->outcome = gw_solution_describe(solution, judge->puzzle);
  test->has_unsolvable |= solution->status == GW_STATUS_UNSOLVABLE;
}

static GwTestCase *
make_example(const GwJudge *judge)
{
  g_autoptr(GwLevel) level = gw_level_new_from_sketch(judge->puzzle, judge->puzzle->example);
  g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);
  g_autoptr(GPtrArray) entries = gw_entry_array_new();

  g_ptr_array_add(entries, gw_entry_new(level, NULL, NULL));
  GwTestCase *example = new_case(entries, 0);
  write_level(judge, example, 0, &solution);
  return example;
}

static void
widen_limits(GwExportPlan *plan, const GwLevel *level, GCancellable *cancellable)
{
  GwPackageLimits *limits = &plan->limits;

  limits->min_side = MIN(limits->min_side, MIN(level->rows, level->cols));
  limits->max_side = MAX(limits->max_side, MAX(level->rows, level->cols));
  if (limits->has_promises) {
    g_autoptr(GwFinding) broken = plan->judge->check_promises(level, cancellable);
    limits->has_promises = broken == NULL;
  }
}

/* `index` counts the levels dealt with. */
static gboolean
add_case(GwExportPlan *plan, const GPtrArray *entries, GHashTable *known, GwLimits limits,
         guint *index, guint n_levels, GwProgress *progress, GCancellable *cancellable,
         GError **error)
{
  GwTestCase *test = new_case(entries, *index);

  g_ptr_array_add(plan->cases, test);
  for (guint i = 0; i < entries->len; i++, ++*index) {
    gw_progress_report(progress, (double)*index / n_levels, _("Solving level %1$u of %2$u"),
                       *index + 1, n_levels);

    const GwLevel *level = level_at(test, i);
    const GwSolution *answer = known != NULL ? g_hash_table_lookup(known, level) : NULL;
    g_auto(GwSolution) solution =
        answer != NULL ? gw_solution_copy(answer) : gw_level_solve(level, limits, cancellable);
    if (!gw_solution_check_proved(&solution, error))
      return FALSE;
    write_level(plan->judge, test, i, &solution);

    GwFinding *breach = gw_judge_check(plan->judge, level, cancellable);
    if (breach != NULL)
      add_breach(plan->breaches, *index, breach);
    /* Only a statement has limits, and none holds a huge level. */
    if (breach != NULL && !gw_level_is_huge(level))
      widen_limits(plan, level, cancellable);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return FALSE;
  }
  return TRUE;
}

GwExportPlan *
gw_export_plan_new(const GwJudge *judge, const GPtrArray *groups, GHashTable *known,
                   GwLimits limits, guint *at_fault, GwProgress *progress,
                   GCancellable *cancellable, GError **error)
{
  guint n_levels = 0;
  gboolean going = check_groups(judge, groups, &n_levels, error);
  guint index = going ? 0 : n_levels;

  g_autoptr(GwExportPlan) plan = g_atomic_rc_box_new(GwExportPlan);
  *plan = (GwExportPlan){
      .judge = judge,
      .cases = g_ptr_array_new_with_free_func(free_case),
      .example = make_example(judge),
      .breaches = g_ptr_array_new_with_free_func(free_breach),
      .limits = gw_package_limits(judge),
  };
  for (guint i = 0; going && i < groups->len; i++)
    going = add_case(plan, groups->pdata[i], known, limits, &index, n_levels, progress, cancellable,
                     error);
  if (!going && at_fault != NULL)
    *at_fault = index;
  return going ? g_steal_pointer(&plan) : NULL;
}

/* Only a search tells a checker with no answer file that there is no solution. */
static gboolean
is_solved_by_package(const GwJudge *judge, const GwLayout *layout, const GwTestCase *test)
{
  return layout->is_package ||
         (layout->checker_solves && judge->accepts != NULL && test->has_unsolvable);
}

static GwFinding *
explain_too_hard(const GwLayout *layout, gboolean is_alone)
{
  if (layout->checker_solves)
    return gw_finding_new("%s", _("The checker cannot prove in time that this level has no "
                                  "solution, so it would reject the right answer"));
  return gw_finding_new(is_alone ? _("The package’s solution cannot solve this level well within "
                                     "the time limit of %d seconds")
                                 : _("The package’s solution cannot solve the file up to this "
                                     "level well within the time limit of %d seconds"),
                        GW_PACKAGE_SECONDS);
}

GPtrArray *
gw_export_plan_find_too_hard(const GwExportPlan *plan, const GwLayout *layout, GwProgress *progress,
                             GCancellable *cancellable, GError **error)
{
  g_autoptr(GPtrArray) too_hard = g_ptr_array_new_with_free_func(free_breach);

  for (guint i = 0; i < plan->cases->len; i++) {
    const GwTestCase *test = plan->cases->pdata[i];
    double load = 0;
    if (!is_solved_by_package(plan->judge, layout, test))
      continue;

    gw_progress_report(progress, (double)i / plan->cases->len, _("Checking test %1$u of %2$u"),
                       i + 1, plan->cases->len);
    for (guint j = 0; j < test->entries->len && load <= 1; j++) {
      if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;
      double own = plan->judge->solution_load(level_at(test, j));
      load += own;
      if (load > 1)
        add_breach(too_hard, test->first + j, explain_too_hard(layout, own > 1));
    }
  }
  return g_steal_pointer(&too_hard);
}

GBytes *
gw_test_case_picture(const GwTestCase *test, GError **error)
{
  return gw_picture_of_scene(&(GwScene){.level = level_at(test, 0)}, GW_PICTURE_PNG, error);
}
