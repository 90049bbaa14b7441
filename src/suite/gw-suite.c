#include "gw-suite.h"

#include "gw-candidates.h"

enum {
  N_GENERAL = 1200,
  N_LONG_FILES = 12, /* for a judge that takes several levels a file */
  LEVELS_PER_LONG_FILE = 25,
  RANDOM_SHARE = 4, /* one in so many of the remaining levels is not picked for what it catches */
};

typedef struct {
  GwTestFunc func;
  gpointer data;
  guint n_tests;
} Suite;

/* Moves the first `count` of the entries into a test of their own. */
static void
add_test(Suite *suite, GPtrArray *entries, guint count, GwPurpose purpose)
{
  if (count == 0)
    return;

  g_autoptr(GPtrArray) test = gw_entry_array_slice(entries, 0, count);
  g_ptr_array_remove_range(entries, 0, count);
  suite->n_tests++;
  suite->func(test, purpose, suite->data);
}

static void
add_target(GwCandidates *candidates, const GwTarget *target, gpointer suite)
{
  g_autoptr(GPtrArray) entries = gw_entry_array_new();

  for (int copy = 0; copy < target->copies; copy++)
    gw_candidates_pick_for_target(candidates, target, target->rotate, entries);
  while (entries->len > 0)
    add_test(suite, entries, 1, target->purpose);
}

/* Each mistake gets a level of its own first, so that the later ones are needed less often. */
static void
add_mistakes(Suite *suite, GwCandidates *candidates, const GPtrArray *mistakes)
{
  g_autoptr(GPtrArray) entries = gw_entry_array_new();

  for (guint i = 0; i < mistakes->len; i++)
    if (gw_candidates_pick_for_mistake(candidates, mistakes->pdata[i], TRUE, entries))
      add_test(suite, entries, entries->len, GW_PURPOSE_MISTAKE);
  for (guint i = 0; i < mistakes->len; i++)
    while (suite->n_tests < GW_SUITE_N_TESTS &&
           gw_candidates_pick_for_mistake(candidates, mistakes->pdata[i], FALSE, entries))
      add_test(suite, entries, entries->len, GW_PURPOSE_MISTAKE);
}

static void
fill(Suite *suite, GwCandidates *candidates, const GwJudge *judge)
{
  g_autoptr(GPtrArray) entries = gw_entry_array_new();
  guint first_long_file = GW_SUITE_N_TESTS - (judge->many_levels ? N_LONG_FILES : 0);
  guint n_picked = 0;

  for (guint file = suite->n_tests; file < GW_SUITE_N_TESTS; file++) {
    for (int i = 0; i < (file >= first_long_file ? LEVELS_PER_LONG_FILE : 1); i++)
      gw_candidates_pick_general(candidates, ++n_picked % RANDOM_SHARE == 0, entries);
    add_test(suite, entries, entries->len,
             file >= first_long_file ? GW_PURPOSE_LONG_FILE : GW_PURPOSE_GENERAL);
  }
}

void
gw_suite_stream(const GwJudge *judge, guint32 seed, GwLimits limits, GwTestFunc func, gpointer data,
                GwProgress *progress, GCancellable *cancellable)
{
  g_autoptr(GArray) targets = gw_targets_for(judge);
  g_autoptr(GPtrArray) mistakes = gw_mistakes_for(judge);
  Suite suite = {func, data};
  GwCandidateOptions options = {judge, targets, mistakes,   N_GENERAL,
                                seed,  limits,  add_target, &suite};
  g_autoptr(GwCandidates) candidates = gw_candidates_new(&options, progress, cancellable, NULL);

  if (candidates == NULL)
    return;
  add_mistakes(&suite, candidates, mistakes);
  fill(&suite, candidates, judge);
  g_assert(suite.n_tests <= GW_SUITE_N_TESTS);
}

static void
collect(const GPtrArray *entries, GwPurpose purpose, gpointer tests)
{
  g_ptr_array_add(tests, g_ptr_array_ref((GPtrArray *)entries));
}

GPtrArray *
gw_suite_make(const GwJudge *judge, guint32 seed, GwLimits limits, GwProgress *progress,
              GCancellable *cancellable, GError **error)
{
  g_autoptr(GPtrArray) tests = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);

  gw_suite_stream(judge, seed, limits, collect, tests, progress, cancellable);
  return g_cancellable_set_error_if_cancelled(cancellable, error) ? NULL : g_steal_pointer(&tests);
}
