#include "gw-test-set.h"

#include "gw-error.h"
#include "gw-suite.h"

#include <glib/gi18n.h>

GwTestSet *
gw_test_set_new(const GwJudge *judge, const GwLayout *layout, GPtrArray *groups, GwLimits limits)
{
  GwTestSet *set = g_atomic_rc_box_new0(GwTestSet);

  set->judge = judge;
  set->layout = layout;
  set->groups =
      groups != NULL ? groups : g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  set->n_drawn = set->groups->len;
  set->known = gw_solution_table_new();
  set->limits = limits;
  set->at_fault = G_MAXUINT;
  return set;
}

GwTestSet *
gw_test_set_new_for_layout(const GwTestSet *planned, const GwLayout *layout)
{
  GwTestSet *set =
      gw_test_set_new(planned->judge, layout, g_ptr_array_ref(planned->groups), planned->limits);

  set->n_drawn = planned->n_drawn;
  set->plan = gw_export_plan_ref(planned->plan);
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

  g_ptr_array_unref(set->groups);
  g_hash_table_unref(set->known);
  g_clear_pointer(&set->plan, gw_export_plan_unref);
  g_clear_pointer(&set->too_hard, g_ptr_array_unref);
  g_clear_pointer(&set->bundle, gw_bundle_free);
  g_clear_object(&set->destination);
  g_clear_pointer(&set->changes, gw_folder_changes_free);
}

void
gw_test_set_unref(gpointer set)
{
  g_atomic_rc_box_release_full(set, clear_set);
}

static const GwLevel *
find_only_level(const GPtrArray *group)
{
  return group->len == 1 ? ((const GwEntry *)group->pdata[0])->level : NULL;
}

/* Leaves out a test that the user has drawn too. */
static gboolean
add_suite(GwTestSet *set, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  g_autoptr(GPtrArray) suite =
      gw_suite_make(set->judge, set->seed, set->limits, progress, cancellable, error);
  g_autoptr(GHashTable) drawn = g_hash_table_new(gw_level_hash, gw_level_equal);

  if (suite == NULL)
    return FALSE;
  for (guint i = 0; i < set->groups->len; i++)
    if (find_only_level(set->groups->pdata[i]) != NULL)
      g_hash_table_add(drawn, (gpointer)find_only_level(set->groups->pdata[i]));
  for (guint i = 0; i < suite->len; i++) {
    const GwLevel *level = find_only_level(suite->pdata[i]);
    if (level == NULL || !g_hash_table_contains(drawn, level))
      g_ptr_array_add(set->groups, g_ptr_array_ref(suite->pdata[i]));
  }
  return TRUE;
}

/* A statement prints its samples, and promises that a plain search is enough. */
static gboolean
check_sizes(GwTestSet *set, GError **error)
{
  guint index = 0;

  for (guint i = 0; set->layout->has_statement && i < set->groups->len; i++) {
    const GPtrArray *group = set->groups->pdata[i];
    for (guint j = 0; j < group->len; j++, index++) {
      if (gw_level_is_huge(((const GwEntry *)group->pdata[j])->level)) {
        set->at_fault = index;
        g_set_error(error, GW_ERROR, GW_ERROR_TOO_LARGE,
                    _("A whole problem has sides of up to %d; export this level as tests alone"),
                    GW_ORDINARY_SIDE);
        return FALSE;
      }
    }
  }
  return TRUE;
}

gboolean
gw_test_set_plan(GwTestSet *set, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  guint n_levels = 0;

  g_assert(set->too_hard == NULL);
  gboolean fits = check_sizes(set, error);
  if (fits && set->awaits_suite && !add_suite(set, progress, cancellable, error))
    return FALSE;
  for (guint i = 0; i < set->groups->len; i++)
    n_levels += ((const GPtrArray *)set->groups->pdata[i])->len;
  set->n_levels = n_levels;
  if (!fits)
    return FALSE;

  if (set->plan == NULL)
    set->plan = gw_export_plan_new(set->judge, set->groups, set->known, set->limits, &set->at_fault,
                                   progress, cancellable, error);
  if (set->plan != NULL)
    set->too_hard =
        gw_export_plan_find_too_hard(set->plan, set->layout, progress, cancellable, error);
  return set->too_hard != NULL;
}

gboolean
gw_test_set_find_changes(GwTestSet *set, GCancellable *cancellable, GError **error)
{
  g_assert(!set->is_zip && set->changes == NULL);
  set->changes = gw_folder_changes_find(set->destination, set->bundle, cancellable, error);
  return set->changes != NULL;
}

gboolean
gw_test_set_write(GwTestSet *set, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  set->is_written =
      set->is_zip ? gw_bundle_write_zip(set->bundle, set->destination, progress, cancellable, error)
                  : gw_bundle_write_folder(set->bundle, set->destination, set->changes, progress,
                                           cancellable, error);
  return set->is_written;
}

static char *
advise_on_use(const GwTestSet *set)
{
  g_autofree char *name = g_file_get_basename(set->destination);

  if (set->layout->is_package)
    return g_regex_match_simple(set->is_zip ? "^[a-z0-9]+\\.zip$" : "^[a-z0-9]+$", name,
                                G_REGEX_RAW, 0)
               ? NULL
               : g_strdup(
                     _("For Kattis and DOMjudge, name the package with a to z and 0 to 9 only."));
  if (gw_bundle_checker_path(set->bundle) == NULL)
    return NULL;
  /* Translators: a judge and a file. */
  return g_strdup_printf(_("%1$s has several right outputs, so judge them with %2$s."),
                         set->judge->name, gw_bundle_checker_path(set->bundle));
}

char *
gw_test_set_advise(const GwTestSet *set)
{
  g_autofree char *use = advise_on_use(set);

  /* A seed has 32 bits, and one level is enough to check a guess at it. */
  for (guint i = set->n_drawn; i < set->plan->cases->len; i++)
    if (gw_bundle_shows_test(set->bundle, i))
      return g_strjoin(" ",
                       _("A sample is from the suite, so a long search could find its seed. For a "
                         "contest, draw the samples yourself."),
                       use, NULL);
  return g_steal_pointer(&use);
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
