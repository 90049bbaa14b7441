/* Times the generator, and the stress test for rare bugs in a Python program, beside the blind
 * sampling that they replace. Each figure is the median and the worst of a few seeds. */
#include "entries.h"
#include "gw-generator.h"
#include "gw-level-maker.h"
#include "solutions.h"

#include <math.h>
#include <stdio.h>

enum {
  COUNT = 5,
  SIDE = 10,
  GENERATOR_SEEDS = 9,
  STRESS_SEEDS = 3,
  GENERATOR_TARGET = 5, /* seconds */
  STRESS_TARGET = 60,
};

static int
compare_seconds(const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void
print_times(double *seconds, int count, int target)
{
  qsort(seconds, count, sizeof *seconds, compare_seconds);
  printf("  median %.3f s, worst %.3f s of %d seeds; target %d s\n", seconds[count / 2],
         seconds[count - 1], count, target);
}

static void
sample_blindly(const GwJudge *judge, int answer)
{
  g_auto(GwLevelMaker) maker = gw_level_maker_init(judge, 1, 0, NULL);
  GwTestKit no_kit = {0};
  g_autoptr(GTimer) timer = g_timer_new();
  int n_tried = 0;
  int n_found = 0;

  maker.kit = &no_kit;
  maker.keep_promises = FALSE;
  for (; g_timer_elapsed(timer, NULL) < GENERATOR_TARGET; n_tried++) {
    g_autoptr(GwSolvedLevel) solved = gw_level_maker_random(&maker, SIDE, SIDE);
    n_found += solved->solution.moves == answer;
  }
  printf("  blind sampling on one thread finds %d in %d s, among %d levels\n", n_found,
         GENERATOR_TARGET, n_tried);
}

static void
time_request(GwGenerateOptions options)
{
  double seconds[GENERATOR_SEEDS];
  int least_open = G_MAXINT;

  for (int i = 0; i < GENERATOR_SEEDS; i++) {
    g_autoptr(GTimer) timer = g_timer_new();
    options.seed = i + 1;
    g_autoptr(GwGenerated) generated = gw_generate(&options, NULL, NULL, NULL);
    seconds[i] = g_timer_elapsed(timer, NULL);
    g_assert_cmpuint(generated->n_matching, ==, options.count);
    for (guint k = 0; k < options.count; k++)
      least_open = MIN(least_open, gw_level_count_open(entries_level(generated->entries, k)));
  }
  print_times(seconds, GENERATOR_SEEDS, GENERATOR_TARGET);
  printf("  at least %d%% of the cells are open\n", 100 * least_open / options.rows / options.cols);
}

static void
time_generator(const char *id, int answer)
{
  const GwJudge *judge = gw_registry_find_judge(id);

  printf("%s: %d levels of %dx%d with the answer %d\n", id, COUNT, SIDE, SIDE, answer);
  time_request((GwGenerateOptions){judge, SIDE, SIDE, NULL, GW_GOAL_ANSWER, answer, COUNT});
  sample_blindly(judge, answer);
}

static void
time_design(const char *id, int side, guint count, gboolean unique)
{
  printf("%s: %u of %dx%d%s\n", id, count, side, side, unique ? ", with one best line" : "");
  time_request((GwGenerateOptions){gw_registry_find_judge(id), side, side, NULL, GW_GOAL_SOLVABLE,
                                   .count = count, .unique = unique});
}

static void
time_stress_test(const char *bug)
{
  GwStressOptions options = GW_STRESS_OPTIONS_DEFAULT;
  double seconds[STRESS_SEEDS];

  options.judge = gw_registry_find_judge("boj13460");
  g_autofree char *literal = g_strdup_printf("\"%s\"", bug);
  g_autofree char *code = solution_read(options.judge, "py", "os.environ[\"BUG\"]", literal, NULL);
  options.source.text = code;
  printf("Finding and shrinking %s in Python\n", bug);
  for (int i = 0; i < STRESS_SEEDS; i++) {
    g_autoptr(GTimer) timer = g_timer_new();
    g_autoptr(GError) error = NULL;
    options.seed = i + 1;
    g_autoptr(GwReport) report = gw_stress_test(&options, NULL, NULL, &error);
    seconds[i] = g_timer_elapsed(timer, NULL);
    g_assert_no_error(error);
    if (report->verdict != GW_VERDICT_WRONG_ANSWER) {
      printf("  MISSED: %s\n", report->title);
      seconds[i] = INFINITY;
      continue;
    }

    const GwLevel *level = entries_level(report->entries, 0);
    printf("  found after %u levels, shrunk to %dx%d\n", report->n_levels, level->rows,
           level->cols);
  }
  print_times(seconds, STRESS_SEEDS, STRESS_TARGET);
}

int
main(void)
{
  time_generator("boj15653", 30);
  time_generator("boj9944", 35);
  time_design("boj13460", SIDE, 10, TRUE);
  time_design("boj9944", SIDE, 10, TRUE);
  time_design("coil", 100, 1, FALSE);
  time_stress_test("eleventh-in-other-order");
  time_stress_test("last-tilt-unchecked");
  return 0;
}
