#include "gw-coverage.h"
#include "gw-export.h"
#include "gw-suite.h"
#include "support.h"

static GPtrArray *
entries_of(const GwPuzzle *puzzle, const char *sketches)
{
  g_auto(GStrv) words = gw_split_words(sketches);
  GPtrArray *entries = gw_entry_array_new();

  for (char **word = words; *word != NULL; word++) {
    g_autoptr(GwLevel) level = gw_level_new_from_sketch(puzzle, *word);
    g_ptr_array_add(entries, gw_entry_new(level, NULL, NULL));
  }
  return entries;
}

static GwCoverage *
measure(const GwJudge *judge, const GPtrArray *entries, gboolean one_file)
{
  g_autoptr(GPtrArray) groups = gw_export_group(entries, one_file);
  return gw_coverage_measure(judge, groups, GW_LIMITS_DEFAULT, NULL, NULL, NULL);
}

static const GwCoverageItem *
find_item(const GwCoverage *coverage, const char *id)
{
  for (guint i = 0; i < coverage->items->len; i++)
    if (g_str_equal(((const GwCoverageItem *)coverage->items->pdata[i])->id, id))
      return coverage->items->pdata[i];
  return NULL;
}

static void
test_marble(void)
{
  const GwJudge *judge = gw_registry_find_judge("boj13460");
  g_autoptr(GPtrArray) entries =
      entries_of(judge->puzzle, "RO/B. #####/#R.B#/##### ####/#R##/#.O#/#B##/#### "
                                "#######/#..B#O#/#R#...#/##...##/#######");
  g_autoptr(GwCoverage) coverage = measure(judge, entries, FALSE);

  g_assert_cmpuint(coverage->n_skipped, ==, 2);
  g_assert_cmpint(find_item(coverage, "eleventh-tilt")->covered, ==, GW_COVERED_FULLY);
  g_assert_cmpint(find_item(coverage, "eleventh-tilt")->first, ==, 3);
  g_assert_cmpstr(find_item(coverage, "over-cap")->status, ==, "Reached by 1 level");
  g_assert_cmpint(find_item(coverage, "eleventh-tilt-first-direction")->covered, ==,
                  GW_COVERED_PARTLY);
  g_assert_cmpstr(find_item(coverage, "nine-tilts")->status, ==, "Missed");
  g_assert_cmpstr(find_item(coverage, "largest")->status, ==, "Never reached");
  g_assert_null(find_item(coverage, "keeps-cap"));
}

/* Any cover is right for Mortal Coil, so a long one is no mistake there. */
static void
test_judge_sees_less(void)
{
  const GwJudge *judge = gw_registry_find_judge("boj9944");
  g_autoptr(GPtrArray) entries = entries_of(judge->puzzle, ".../...");
  g_autoptr(GwCoverage) counted = measure(judge, entries, FALSE);
  g_autoptr(GwCoverage) replayed = measure(gw_registry_find_judge("coil"), entries, FALSE);

  g_assert_cmpuint(find_item(counted, "first-cover")->n_levels, ==, 1);
  g_assert_null(find_item(replayed, "first-cover"));
}

static void
test_files_matter(void)
{
  const GwJudge *judge = gw_registry_find_judge("boj9944");
  g_autoptr(GPtrArray) entries = entries_of(judge->puzzle, "... .*.");
  g_autoptr(GwCoverage) apart = measure(judge, entries, FALSE);
  g_autoptr(GwCoverage) together = measure(judge, entries, TRUE);

  g_assert_cmpint(find_item(apart, "no-reset")->first, ==, -1);
  g_assert_cmpint(find_item(apart, "many-levels")->first, ==, -1);
  g_assert_cmpint(find_item(together, "no-reset")->first, ==, 1);
  g_assert_cmpint(find_item(together, "many-levels")->first, ==, 1);
  g_assert_cmpuint(apart->n_file_gaps, ==, 2);
  g_assert_cmpuint(together->n_file_gaps, ==, 0);

  for (guint i = 0; i < apart->items->len; i++) {
    GwCoverageItem *item = apart->items->pdata[i];
    item->covered = item->needs_several ? GW_COVERED_NOT : GW_COVERED_FULLY;
  }
  g_autoptr(GPtrArray) none =
      gw_coverage_close_gaps(apart, FALSE, 1, GW_LIMITS_DEFAULT, NULL, NULL, NULL);
  g_autoptr(GPtrArray) pair =
      gw_coverage_close_gaps(apart, TRUE, 1, GW_LIMITS_DEFAULT, NULL, NULL, NULL);
  g_assert_cmpuint(none->len, ==, 0);
  g_assert_cmpuint(pair->len, ==, 2);
}

static void
test_only_solvable(void)
{
  const GwJudge *judge = gw_registry_find_judge("coil");
  g_autoptr(GPtrArray) entries = entries_of(judge->puzzle, "... .*.");
  g_autoptr(GwCoverage) coverage = measure(judge, entries, FALSE);

  g_assert_cmpuint(coverage->n_skipped, ==, 1);
  g_assert_null(find_item(coverage, "no-solution"));
  g_assert_null(find_item(coverage, "lone-cell"));
  g_assert_null(find_item(coverage, "stuck-start"));
}

/* The least memory that does for one thread must do for four. */
static void
test_share_of_memory(void)
{
  const GwJudge *judge = gw_registry_find_judge("coil");
  g_autoptr(GPtrArray) entries =
      entries_of(judge->puzzle, "..../.... ..../.... ..../.... ..../....");
  g_autoptr(GPtrArray) groups = gw_export_group(entries, FALSE);
  GwLimits limits = {.memory = 1, .threads = 1};

  for (guint n_skipped = 1; n_skipped > 0;) {
    limits.memory *= 2;
    g_autoptr(GwCoverage) alone = gw_coverage_measure(judge, groups, limits, NULL, NULL, NULL);
    n_skipped = alone->n_skipped;
  }
  g_assert_cmpuint(limits.memory, >, 2);
  limits.threads = 4;
  g_autoptr(GwCoverage) shared = gw_coverage_measure(judge, groups, limits, NULL, NULL, NULL);
  g_assert_cmpuint(shared->n_skipped, ==, 0);
}

static void
test_close_gaps(gconstpointer data)
{
  const GwPuzzle *puzzle = data;
  const GwJudge *judge = puzzle->judges[0];
  g_autoptr(GPtrArray) entries = entries_of(puzzle, puzzle->example);
  g_autoptr(GwCoverage) before = measure(judge, entries, judge->many_levels);
  GPtrArray *more = gw_coverage_close_gaps(before, TRUE, 1, GW_LIMITS_DEFAULT, NULL, NULL, NULL);

  g_assert_cmpuint(before->n_gaps, >, 10);
  g_assert_cmpuint(more->len / 2, <, before->n_gaps);
  g_ptr_array_extend_and_steal(entries, more);

  g_autoptr(GwCoverage) after = measure(judge, entries, judge->many_levels);
  g_autoptr(GPtrArray) none =
      gw_coverage_close_gaps(after, TRUE, 1, GW_LIMITS_DEFAULT, NULL, NULL, NULL);
  g_assert_cmpuint(after->n_gaps, ==, 0);
  g_assert_cmpuint(after->n_skipped, ==, 0);
  g_assert_cmpuint(none->len, ==, 0);
}

static void
test_puzzle_without_kit(void)
{
  GwJudge judge = *gw_registry_find_judge("boj13460");
  GwPuzzle puzzle = *judge.puzzle;

  puzzle.test_kit = NULL;
  judge.puzzle = &puzzle;
  g_autoptr(GPtrArray) suite = gw_suite_make(&judge, 0, GW_LIMITS_DEFAULT, NULL, NULL, NULL);
  g_autoptr(GwCoverage) coverage =
      gw_coverage_measure(&judge, suite, GW_LIMITS_DEFAULT, NULL, NULL, NULL);

  g_assert_cmpuint(suite->len, ==, GW_SUITE_N_TESTS);
  g_assert_cmpuint(find_item(coverage, "over-cap")->n_levels, >, 0);
  g_assert_cmpuint(coverage->n_gaps, ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/coverage/marble", test_marble);
  g_test_add_func("/coverage/judge-sees-less", test_judge_sees_less);
  g_test_add_func("/coverage/files-matter", test_files_matter);
  g_test_add_func("/coverage/only-solvable", test_only_solvable);
  g_test_add_func("/coverage/share-of-memory", test_share_of_memory);
  if (g_test_thorough())
    support_add_for_each_puzzle("/coverage/close-gaps", test_close_gaps);
  else
    g_test_add_data_func("/coverage/close-gaps", gw_registry_puzzles()[0], test_close_gaps);
  g_test_add_func("/coverage/puzzle-without-kit", test_puzzle_without_kit);
  return g_test_run();
}
