#include "entries.h"
#include "gw-coverage.h"
#include "gw-export.h"
#include "gw-suite.h"
#include "gw-tester.h"
#include "solutions.h"
#include "support.h"

static GPtrArray *
make_suite(const GwJudge *judge, guint32 seed, int threads)
{
  return gw_suite_make(judge, seed, (GwLimits){.threads = threads}, NULL, NULL, NULL);
}

static void
assert_well_formed(const GwJudge *judge, const GPtrArray *suite)
{
  g_autoptr(GHashTable) inputs =
      g_hash_table_new((GHashFunc)g_string_hash, (GEqualFunc)g_string_equal);
  g_autoptr(GwExportPlan) plan =
      gw_export_plan_new(judge, suite, NULL, GW_LIMITS_DEFAULT, NULL, NULL, NULL, NULL);

  g_assert_cmpuint(suite->len, ==, GW_SUITE_N_TESTS);
  g_assert_cmpuint(plan->breaches->len, ==, 0);
  for (guint i = 0; i < plan->cases->len; i++) {
    const GwTestCase *test = plan->cases->pdata[i];
    g_assert_true(g_hash_table_add(inputs, test->input));
    if (g_str_equal(judge->id, "coil"))
      g_assert_cmpstr(test->answer->str, !=, "-1\n");
    entries_assert_valid(judge, test->entries);
    for (guint k = 0; k < test->entries->len; k++) {
      const GwEntry *entry = test->entries->pdata[k];
      g_assert_cmpstr(entry->name, ==, "");
      g_assert_cmpstr(entry->note, !=, "");
    }
  }
}

static void
assert_no_gaps(const GwJudge *judge, const GPtrArray *suite)
{
  g_autoptr(GwCoverage) coverage =
      gw_coverage_measure(judge, suite, GW_LIMITS_DEFAULT, NULL, NULL, NULL);

  g_assert_cmpuint(coverage->n_skipped, ==, 0);
  for (guint i = 0; i < coverage->items->len; i++) {
    const GwCoverageItem *item = coverage->items->pdata[i];
    if (item->covered != GW_COVERED_FULLY)
      g_test_fail_printf("%s: %s", item->id, item->status);
  }
}

static GPtrArray *
inputs_of(const GPtrArray *suite)
{
  GPtrArray *inputs = gw_input_array_new();

  for (guint i = 0; i < suite->len; i++) {
    const GPtrArray *entries = suite->pdata[i];
    GwInput *input = gw_input_new();
    for (guint k = 0; k < entries->len; k++)
      gw_input_add(input, gw_solved_level_find(entries_level(entries, k), GW_LIMITS_DEFAULT, NULL));
    g_ptr_array_add(inputs, input);
  }
  return inputs;
}

static gboolean
catches(const GwJudge *judge, const GwProgram *program, const GPtrArray *inputs, const char *bug)
{
  g_auto(GwTester) tester = {.judge = judge, .program = program};
  GwSearch search = gw_search_lasting((GwSearch){0}, 0);

  solution_choose_bug(bug);
  gw_tester_init(&tester);
  g_autoptr(GwTestRun) failure = gw_tester_find_in(&tester, &search, GW_ANY_FAILURE, inputs);
  g_assert_no_error(tester.error);
  return failure != NULL;
}

static void
assert_catches_unlisted(const GwJudge *judge, const GPtrArray *suite, guint may_miss)
{
  g_autofree char *path = solution_choose(judge, "c", NULL);
  g_autofree char *messages = NULL;

  if (!solution_can_build(path))
    return;

  g_autoptr(GwProgram) program = gw_program_new(judge, &(GwSource){path}, &messages, NULL, NULL);
  g_autoptr(GPtrArray) inputs = inputs_of(suite);
  guint n_missed = 0;
  g_assert_cmpstr(messages, ==, NULL);
  g_assert_false(catches(judge, program, inputs, NULL));

  g_auto(GStrv) bugs = solution_unlisted_bugs(judge);
  for (char **bug = bugs; *bug != NULL; bug++) {
    if (catches(judge, program, inputs, *bug))
      continue;
    g_test_message("missed %s", *bug);
    n_missed++;
  }
  g_assert_cmpuint(n_missed, <=, may_miss);
}

static void
test_suite(gconstpointer judge)
{
  for (guint32 seed = 1; seed <= (g_test_thorough() ? 4 : 1); seed++) {
    g_autoptr(GPtrArray) suite = make_suite(judge, seed, 0);
    assert_well_formed(judge, suite);
    assert_no_gaps(judge, suite);
    /* No suite is sure to catch what it does not know of, but the default one has to. */
    assert_catches_unlisted(judge, suite, seed == 1 ? 0 : 1);
  }
}

static void
test_repeatable(void)
{
  const GwJudge *judge = gw_registry_find_judge("boj15653");
  g_autoptr(GPtrArray) one = make_suite(judge, 7, 1);
  g_autoptr(GPtrArray) other = make_suite(judge, 7, 5);

  for (guint i = 0; i < GW_SUITE_N_TESTS; i++)
    entries_assert_same_levels(one->pdata[i], other->pdata[i]);
}

static void
test_cancelled(void)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;

  g_cancellable_cancel(cancellable);
  g_assert_null(gw_suite_make(gw_registry_find_judge("coil"), 1, GW_LIMITS_DEFAULT, NULL,
                              cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  support_add_for_each_judge("/suite/whole", test_suite);
  g_test_add_func("/suite/repeatable", test_repeatable);
  g_test_add_func("/suite/cancelled", test_cancelled);
  return g_test_run();
}
