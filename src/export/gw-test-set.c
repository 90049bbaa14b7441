#include "gw-test-set.h"

#include "gw-suite.h"

static void
take_groups(GwTestSet *set, GPtrArray *groups)
{
  guint n_levels = 0;

  for (guint i = 0; groups != NULL && i < groups->len; i++)
    n_levels += ((const GPtrArray *)groups->pdata[i])->len;
  set->groups = groups;
  set->n_levels = n_levels;
}

GwTestSet *
gw_test_set_new(const GwJudge *judge, GPtrArray *groups, guint32 seed, GwLimits limits)
{
  GwTestSet *set = g_atomic_rc_box_new0(GwTestSet);

  set->judge = judge;
  set->known = gw_solution_table_new();
  set->seed = seed;
  set->limits = limits;
  set->progress = gw_progress_new();
  take_groups(set, groups);
  return set;
}

GwTestSet *
gw_test_set_ref(GwTestSet *set)
{
  return g_atomic_rc_box_acquire(set);
}

static void
clear_set(gpointer data)
{
  GwTestSet *set = data;

  g_clear_pointer(&set->groups, g_ptr_array_unref);
  g_hash_table_unref(set->known);
  gw_progress_free(set->progress);
  g_clear_pointer(&set->plan, gw_export_plan_free);
  g_clear_object(&set->folder);
  g_clear_pointer(&set->changes, gw_folder_changes_free);
}

void
gw_test_set_unref(gpointer set)
{
  g_atomic_rc_box_release_full(set, clear_set);
}

gboolean
gw_test_set_plan(GwTestSet *set, GCancellable *cancellable, GError **error)
{
  g_assert(set->plan == NULL);
  if (set->groups == NULL)
    take_groups(
        set, gw_suite_make(set->judge, set->seed, set->limits, set->progress, cancellable, error));
  if (set->groups != NULL)
    set->plan = gw_export_plan_new(set->judge, set->groups, set->known, set->limits, &set->n_done,
                                   cancellable, error);
  return set->plan != NULL;
}

gboolean
gw_test_set_find_changes(GwTestSet *set, GError **error)
{
  g_assert(set->plan != NULL && set->changes == NULL);
  set->changes = gw_folder_changes_find(set->folder, set->layout, set->plan->cases->len, error);
  return set->changes != NULL;
}

gboolean
gw_test_set_write(GwTestSet *set, GCancellable *cancellable, GError **error)
{
  g_assert(set->changes != NULL);
  return gw_export_plan_write(set->plan, set->layout, set->folder, set->changes, &set->n_written,
                              cancellable, error);
}

const GwEntry *
gw_test_set_entry(const GwTestSet *set, guint index)
{
  g_assert(index < set->n_levels);
  for (guint i = 0;; i++) {
    const GPtrArray *group = set->groups->pdata[i];
    if (index < group->len)
      return group->pdata[index];
    index -= group->len;
  }
}
