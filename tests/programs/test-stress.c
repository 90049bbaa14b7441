/* Right and wrong programs, for each judge and in each language. */
#include "entries.h"
#include "solutions.h"

#include <string.h>

typedef struct {
  const char *judge;
  const char *bug;
  int max_area;      /* of the level that shows it, once shrunk */
  const char *guess; /* some words of the guess, or NULL for none */
  guint n_levels;    /* that it takes at once */
  guint max_runs;    /* if not the default */
} WrongProgram;

static const WrongProgram wrong_programs[] = {
    {"boj13459", "eleventh-tilt", 35, "eleventh tilt", 1},
    {"boj13460", "eleventh-in-other-order", 35, "eleventh tilt", 1},
    {"boj13460", "swapped-start", 25, "red and blue swapped", 1},
    {"boj13460", "red-visited-but-start", 30, "only the red marble", 1},
    {"boj13460", "slide-of-six", 40, NULL, 1},
    {"boj15644", "up-printed-as-down", 15, NULL, 1},
    {"boj15653", "keeps-cap", 35, "has no cap", 1},
    {"programmers92345", "shared-start", 1, "shared start", 1},
    {"programmers92345", "negative-index", 3, NULL, 1},
    {"boj9944", "no-reset", 3, "not reset", 2},
    {"boj9944", "stale-board", 4, NULL, 2},
    {"boj9944", "one-cell", 1, "single free cell", 1, 10},
    {"coil", "swapped-start", 2, "row as x", 1},
    {"coil", "only-edge-starts", 12, "starts on the edge", 1},
};

static GwReport *
stress(const GwStressOptions *options)
{
  g_autoptr(GError) error = NULL;
  GwReport *report = gw_stress_test(options, NULL, NULL, &error);

  g_assert_no_error(error);
  g_test_message("%s: %s", report->title, report->explanation);
  return report;
}

static void
test_wrong_program(gconstpointer data)
{
  const WrongProgram *wrong = data;
  const GwJudge *judge = gw_registry_find_judge(wrong->judge);
  g_autofree char *path = solution_choose(judge, "c", wrong->bug);
  GwStressOptions options = solution_stress_options(judge);

  if (!solution_can_build(path))
    return;
  options.source.path = path;
  if (wrong->max_runs > 0)
    options.max_runs = wrong->max_runs;
  g_autoptr(GwReport) report = stress(&options);

  g_assert_cmpint(report->verdict, ==, GW_VERDICT_WRONG_ANSWER);
  g_assert_cmpuint(report->entries->len, ==, wrong->n_levels);
  g_assert_cmpint(gw_level_area(entries_level(report->entries, report->culprit)), <=,
                  wrong->max_area);
  g_assert_cmpstr(report->output, !=, report->expected);
  entries_assert_valid(judge, report->entries);
  g_assert_cmpint(strstr(report->explanation, "fails alone") != NULL, ==, wrong->n_levels > 1);
  if (wrong->guess == NULL)
    g_assert_null(report->guess);
  else
    g_assert_true(report->guess != NULL && strstr(report->guess, wrong->guess) != NULL);
}

typedef struct {
  const GwJudge *judge;
  const char *suffix;
} RightProgram;

static void
test_right_program(gconstpointer data)
{
  const RightProgram *right = data;
  g_autofree char *code = solution_read(right->judge, right->suffix, NULL);
  g_autofree char *name = g_strconcat("a.", right->suffix, NULL);
  GwStressOptions options = solution_stress_options(right->judge);

  if (!solution_can_build(name))
    return;
  options.source.text = code;
  options.max_runs = g_test_thorough() ? 400 : 4;
  g_autoptr(GwReport) report = stress(&options);

  g_assert_cmpint(report->verdict, ==, GW_VERDICT_NO_FAILURE);
  g_assert_cmpuint(report->n_levels, >=, 3);
  g_assert_true(g_str_has_prefix(report->title, "No failure in "));
  g_assert_null(report->input);
}

/* A puzzle's judges all get the same source, so the slower languages share them out.
 * `cases` owns their data, since GLib never frees that of a test which is left out. */
static void
add_right_programs(const GwPuzzle *puzzle, GPtrArray *cases)
{
  static const char *const suffixes[] = {"c", "cpp", "py", "java", "js"};
  gsize n_judges = 0;

  while (puzzle->judges[n_judges] != NULL)
    n_judges++;
  for (gsize i = 0; i < G_N_ELEMENTS(suffixes); i++) {
    for (gsize k = 0; k < n_judges; k++) {
      RightProgram right = {puzzle->judges[k], suffixes[i]};
      g_autofree char *path = g_strdup_printf("/stress/right/%s/%s", right.suffix, right.judge->id);
      g_ptr_array_add(cases, g_memdup2(&right, sizeof right));
      if (i == 0 || k == i % n_judges || g_test_thorough())
        g_test_add_data_func(path, cases->pdata[cases->len - 1], test_right_program);
    }
  }
}

/* The program searches in another order than the solver, so its lines differ from those expected.
 */
static void
test_all_stages(void)
{
  const GwJudge *judge = gw_registry_find_judge("boj15644");
  g_autofree char *path = solution_choose(judge, "c", NULL);
  GwStressOptions options = solution_stress_options(judge);

  if (!solution_can_build(path))
    return;
  options.source.path = path;
  options.max_runs = 300;
  g_autoptr(GwReport) report = stress(&options);
  g_assert_cmpint(report->verdict, ==, GW_VERDICT_NO_FAILURE);
  g_assert_cmpuint(report->n_levels, >, 280);
}

static void
test_suite_outlasts_the_time(void)
{
  const GwJudge *judge = gw_registry_find_judge("programmers92345");
  g_autofree char *path = solution_choose(judge, "c", NULL);
  GwStressOptions options = solution_stress_options(judge);

  if (!solution_can_build(path))
    return;
  options.source.path = path;
  options.seconds = 1e-9;
  g_autoptr(GwReport) whole = stress(&options);
  options.may_cut_suite = TRUE;
  g_autoptr(GwReport) none = stress(&options);

  g_assert_cmpint(whole->verdict, ==, GW_VERDICT_NO_FAILURE);
  g_assert_nonnull(strstr(whole->explanation, "all of the suite’s 100 tests"));
  g_assert_cmpint(none->verdict, ==, GW_VERDICT_NOT_RUN);
}

static void
test_repeat_and_test_again(void)
{
  const GwJudge *judge = gw_registry_find_judge("boj15653");
  g_autofree char *path = solution_choose(judge, "c", "key-is-sum");
  GwStressOptions options = solution_stress_options(judge);

  if (!solution_can_build(path))
    return;
  options.source.path = path;
  options.limits.threads = 1;
  g_autoptr(GwReport) one = stress(&options);
  options.limits.threads = 4;
  g_autoptr(GwReport) many = stress(&options);
  g_assert_cmpstr(one->input, ==, many->input);
  g_assert_cmpstr(one->explanation, ==, many->explanation);

  g_autoptr(GwTestList) levels = gw_test_list_new();
  gw_test_list_add(levels, one->entries);
  options.levels = levels;
  options.max_runs = 1;
  g_autoptr(GwReport) again = stress(&options);
  solution_choose_bug(NULL);
  g_autoptr(GwReport) mended = stress(&options);
  g_assert_cmpint(again->verdict, ==, GW_VERDICT_WRONG_ANSWER);
  g_assert_cmpint(mended->verdict, ==, GW_VERDICT_NO_FAILURE);
}

int
main(int argc, char **argv)
{
  g_autoptr(GPtrArray) cases = g_ptr_array_new_with_free_func(g_free);

  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(wrong_programs); i++) {
    const WrongProgram *wrong = &wrong_programs[i];
    g_autofree char *path = g_strdup_printf("/stress/wrong/%s/%s", wrong->judge, wrong->bug);
    g_test_add_data_func(path, wrong, test_wrong_program);
  }
  for (const GwPuzzle *const *puzzle = gw_registry_puzzles(); *puzzle != NULL; puzzle++)
    add_right_programs(*puzzle, cases);
  g_test_add_func("/stress/all-stages", test_all_stages);
  g_test_add_func("/stress/suite-outlasts-the-time", test_suite_outlasts_the_time);
  g_test_add_func("/stress/repeat-and-test-again", test_repeat_and_test_again);
  return g_test_run();
}
