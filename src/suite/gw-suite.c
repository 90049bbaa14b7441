#include "gw-suite.h"

#include "gw-candidates.h"
#include "gw-export.h"

#include <glib/gi18n.h>

enum {
  N_GENERAL = 1200,
  N_LONG_FILES = 12, /* for a judge that takes several levels a file */
  LEVELS_PER_LONG_FILE = 25,
  RANDOM_SHARE = 4, /* one in so many of the remaining levels is not picked for what it catches */
};

static void
add_files(GwSuite *suite, GPtrArray *entries, gboolean one_file)
{
  suite->n_levels += entries->len;
  if (entries->len > 0)
    g_ptr_array_extend_and_steal(suite->groups, gw_export_group(entries, one_file));
  g_ptr_array_set_size(entries, 0);
}

static void
add_targets(GwSuite *suite, GwCandidates *candidates, const GArray *targets)
{
  g_autoptr(GPtrArray) entries = gw_entry_array_new();

  for (guint i = 0; i < targets->len; i++) {
    const GwTarget *target = &g_array_index(targets, GwTarget, i);
    for (int copy = 0; copy < target->copies; copy++)
      gw_candidates_pick_for_target(candidates, target, target->rotate, entries);
  }
  add_files(suite, entries, FALSE);
}

/* Each mistake gets a level of its own first, so that the later ones are needed less often. */
static void
add_mistakes(GwSuite *suite, GwCandidates *candidates, const GPtrArray *mistakes)
{
  g_autoptr(GPtrArray) entries = gw_entry_array_new();

  for (guint i = 0; i < mistakes->len; i++)
    if (gw_candidates_pick_for_mistake(candidates, mistakes->pdata[i], TRUE, entries))
      add_files(suite, entries, TRUE);
  for (guint i = 0; i < mistakes->len; i++)
    while (suite->groups->len < GW_SUITE_MAX_FILES &&
           gw_candidates_pick_for_mistake(candidates, mistakes->pdata[i], FALSE, entries))
      add_files(suite, entries, TRUE);
}

static void
fill(GwSuite *suite, GwCandidates *candidates, const GwJudge *judge)
{
  g_autoptr(GPtrArray) entries = gw_entry_array_new();
  guint first_long_file = GW_SUITE_MAX_FILES - (judge->many_levels ? N_LONG_FILES : 0);
  guint n_picked = 0;

  for (guint file = suite->groups->len; file < GW_SUITE_MAX_FILES; file++) {
    for (int i = 0; i < (file >= first_long_file ? LEVELS_PER_LONG_FILE : 1); i++)
      gw_candidates_pick_general(candidates, ++n_picked % RANDOM_SHARE == 0, entries);
    add_files(suite, entries, TRUE);
  }
}

static char *
summarize(const GwSuite *suite, const GwJudge *judge)
{
  guint n_files = suite->groups->len;
  g_autofree char *files = g_strdup_printf(ngettext("%u file", "%u files", n_files), n_files);

  /* Translators: %2$s is a count such as "100 files", and %3$s is a judge. */
  return g_strdup_printf(
      ngettext("%1$u level in %2$s for %3$s.", "%1$u levels in %2$s for %3$s.", suite->n_levels),
      suite->n_levels, files, judge->name);
}

GwSuite *
gw_suite_new(const GwSuiteOptions *options, GwProgress *progress, GCancellable *cancellable,
             GError **error)
{
  const GwJudge *judge = options->judge;
  g_autoptr(GArray) targets = gw_targets_for(judge);
  g_autoptr(GPtrArray) mistakes = gw_mistakes_for(judge);
  GwCandidateOptions candidate_options = {judge,     targets,       mistakes,
                                          N_GENERAL, options->seed, options->limits};
  g_autoptr(GwCandidates) candidates =
      gw_candidates_new(&candidate_options, progress, cancellable, error);

  if (candidates == NULL)
    return NULL;

  GwSuite *suite = g_new0(GwSuite, 1);
  suite->groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  add_targets(suite, candidates, targets);
  add_mistakes(suite, candidates, mistakes);
  fill(suite, candidates, judge);
  suite->summary = summarize(suite, judge);
  return suite;
}

void
gw_suite_free(GwSuite *suite)
{
  g_ptr_array_unref(suite->groups);
  g_free(suite->summary);
  g_free(suite);
}
