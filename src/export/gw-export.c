/* Plans an export; gw-export-write.c puts it on disk. */
#include "gw-export.h"

#include "gw-error.h"

#include <glib/gi18n.h>

static void
free_case(gpointer data)
{
  GwTestCase *test = data;
  g_ptr_array_unref(test->entries);
  g_string_free(test->input, TRUE);
  g_string_free(test->answer, TRUE);
  g_free(test);
}

static void
free_breach(gpointer data)
{
  GwBreach *breach = data;
  gw_finding_free(breach->finding);
  g_free(breach);
}

void
gw_export_plan_free(GwExportPlan *plan)
{
  g_ptr_array_unref(plan->cases);
  g_ptr_array_unref(plan->breaches);
  g_free(plan);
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

static gboolean
add_case(GwExportPlan *plan, const GPtrArray *entries, GHashTable *known, GwLimits limits,
         _Atomic guint *n_done, GCancellable *cancellable, GError **error)
{
  GwTestCase *test = g_new(GwTestCase, 1);
  *test = (GwTestCase){gw_entry_array_slice(entries, 0, entries->len), g_string_new(NULL),
                       g_string_new(NULL)};
  g_ptr_array_add(plan->cases, test);

  for (guint i = 0; i < entries->len; i++, ++*n_done) {
    const GwLevel *level = ((const GwEntry *)entries->pdata[i])->level;
    const GwSolution *answer = known != NULL ? g_hash_table_lookup(known, level) : NULL;
    g_auto(GwSolution) solution =
        answer != NULL ? gw_solution_copy(answer) : gw_level_solve(level, limits, cancellable);
    if (!gw_solution_check_proved(&solution, error))
      return FALSE;
    gw_judge_write_input(plan->judge, test->input, level);
    gw_judge_write_answer(plan->judge, test->answer, level, &solution, (int)i + 1);

    GwBreach breach = {*n_done, gw_judge_check(plan->judge, level, cancellable)};
    if (breach.finding != NULL)
      g_ptr_array_add(plan->breaches, g_memdup2(&breach, sizeof breach));
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return FALSE;
  }
  return TRUE;
}

GwExportPlan *
gw_export_plan_new(const GwJudge *judge, const GPtrArray *groups, GHashTable *known,
                   GwLimits limits, _Atomic guint *n_done, GCancellable *cancellable,
                   GError **error)
{
  _Atomic guint own_count;
  guint index = 0;

  n_done = n_done != NULL ? n_done : &own_count;
  gboolean sound = check_groups(judge, groups, &index, error);
  *n_done = sound ? 0 : index;
  if (!sound)
    return NULL;

  g_autoptr(GwExportPlan) plan = g_new(GwExportPlan, 1);
  *plan = (GwExportPlan){judge, g_ptr_array_new_with_free_func(free_case),
                         g_ptr_array_new_with_free_func(free_breach)};
  for (guint i = 0; i < groups->len; i++)
    if (!add_case(plan, groups->pdata[i], known, limits, n_done, cancellable, error))
      return NULL;
  return g_steal_pointer(&plan);
}
