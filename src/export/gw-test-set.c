#include "gw-export-jobs.h"

#include "gw-suite.h"
#include "gw-widget-util.h"

enum {
  MOST_NAME_CHARACTERS = 60,
};

GwExport *
gw_export_new(const GwJudge *judge, GPtrArray *groups, guint32 seed, GwLimits limits)
{
  GwExport *export = g_atomic_rc_box_new0(GwExport);

  export->judge = judge;
  export->groups = groups;
  export->known = gw_solution_table_new();
  export->seed = seed;
  export->limits = limits;
  export->progress = gw_progress_new();
  return export;
}

GwExport *
gw_export_ref(GwExport *export)
{
  return g_atomic_rc_box_acquire(export);
}

static void
clear_export(gpointer data)
{
  GwExport *export = data;

  g_clear_pointer(&export->groups, g_ptr_array_unref);
  g_hash_table_unref(export->known);
  gw_progress_free(export->progress);
  g_clear_pointer(&export->plan, gw_export_plan_free);
  g_clear_object(&export->folder);
  g_clear_pointer(&export->changes, gw_folder_changes_free);
}

void
gw_export_unref(gpointer export)
{
  g_atomic_rc_box_release_full(export, clear_export);
}

gboolean
gw_export_has_finished_level(const GwExport *export)
{
  for (guint i = 0; i < export->groups->len; i++) {
    const GPtrArray *group = export->groups->pdata[i];
    for (guint j = 0; j < group->len; j++)
      if (gw_level_is_finished(((const GwEntry *)group->pdata[j])->level, NULL))
        return TRUE;
  }
  return FALSE;
}

char *
gw_export_level_name(const GwExport *export, guint index)
{
  guint rest = index;

  for (guint i = 0; i < export->groups->len; i++) {
    const GPtrArray *group = export->groups->pdata[i];
    if (rest < group->len) {
      g_autofree char *name = gw_entry_display_name(group->pdata[rest], index);
      return gw_one_paragraph(name, MOST_NAME_CHARACTERS);
    }
    rest -= group->len;
  }
  return g_strdup("");
}

void
gw_export_plan_work(gpointer data, GCancellable *cancellable, GError **error)
{
  GwExport *export = data;
  guint n_levels = 0;

  if (export->groups == NULL) {
    export->groups = gw_suite_make(export->judge, export->seed, GW_LIMITS_DEFAULT, export->progress,
                                   cancellable, error);
    if (export->groups == NULL)
      return;
  }

  for (guint i = 0; i < export->groups->len; i++)
    n_levels += ((const GPtrArray *)export->groups->pdata[i])->len;
  export->n_levels = n_levels;
  export->plan = gw_export_plan_new(export->judge, export->groups, export->known, export->limits,
                                    &export->n_done, cancellable, error);
  if (export->plan == NULL) {
    g_autofree char *name = gw_export_level_name(export, export->n_done);
    g_prefix_error(error, "%s: ", name);
  }
}

void
gw_export_write_work(gpointer data, GCancellable *cancellable, GError **error)
{
  GwExport *export = data;

  if (export->changes == NULL) {
    export->changes =
        gw_folder_changes_find(export->folder, export->layout, export->plan->cases->len, error);
    if (export->changes == NULL || gw_folder_changes_lose_files(export->changes))
      return;
  }
  gw_export_plan_write(export->plan, export->layout, export->folder, export->changes,
                       &export->n_written, cancellable, error);
}
