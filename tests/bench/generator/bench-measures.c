/* Times all the measures of generated levels of the judges' sizes, beside their answers. */
#include "entries.h"
#include "gw-generator.h"
#include "gw-measures.h"
#include "gw-registry.h"

#include <stdio.h>

enum {
  COUNT = 9,
  TARGET = 100, /* milliseconds */
};

static int
compare_times(const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void
print_times(const char *what, double *times)
{
  qsort(times, COUNT, sizeof *times, compare_times);
  printf("  %-12s median %7.2f ms, worst %7.2f ms\n", what, times[COUNT / 2], times[COUNT - 1]);
}

static void
time_measures(const char *id, int side, int answer)
{
  GwGenerateOptions options = {gw_registry_find_judge(id),
                               side,
                               side,
                               NULL,
                               answer > 0 ? GW_GOAL_ANSWER : GW_GOAL_SOLVABLE,
                               answer,
                               COUNT};
  g_autoptr(GwGenerated) generated = gw_generate(&options, NULL, NULL, NULL);
  double answers[COUNT];
  double lines[COUNT];
  double all[COUNT];

  g_assert_cmpuint(generated->n_matching, ==, COUNT);
  for (int i = 0; i < COUNT; i++) {
    const GwLevel *level = entries_level(generated->entries, i);
    g_autoptr(GTimer) timer = g_timer_new();
    g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);

    answers[i] = 1000 * g_timer_elapsed(timer, NULL);
    g_autoptr(GwMeasures) measures =
        gw_measure(level, &solution, GW_MEASURE_LINES, GW_LIMITS_DEFAULT, NULL);
    lines[i] = 1000 * g_timer_elapsed(timer, NULL) - answers[i];
    g_autoptr(GwMeasures) details =
        gw_measure(level, &solution, GW_MEASURE_ALL & ~GW_MEASURE_LINES, GW_LIMITS_DEFAULT, NULL);
    all[i] = 1000 * g_timer_elapsed(timer, NULL) - answers[i];
    gw_measures_add_details(measures, details);
    g_assert_false(gw_measures_gave_up(measures, level->puzzle, GW_MEASURE_ALL));
  }
  printf("%s: %d levels of %dx%d; the target is %d ms after the answer\n", id, COUNT, side, side,
         TARGET);
  print_times("answer", answers);
  print_times("best lines", lines);
  print_times("all measures", all);
}

int
main(void)
{
  time_measures("boj15653", 10, 25);
  time_measures("programmers92345", 5, 18);
  time_measures("boj9944", 10, 0);
  time_measures("boj9944", 20, 0);
  time_measures("boj9944", 30, 0);
  return 0;
}
