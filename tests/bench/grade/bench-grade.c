/* Times the grading of a class on two threads, beside compiling it alone and grading it unconfined;
 * what confining adds to a run; and how soon the tests of each suite arrive. */
#include "gw-grade.h"
#include "gw-parallel.h"
#include "gw-suite.h"
#include "gw-test-feed.h"
#include "solutions.h"

#include <stdio.h>

enum {
  N_SUBMISSIONS = 30,
  THREADS = 2,
  TARGET = 60, /* seconds */
  N_RUNS = 1000,
};

static GwProgram *
build(GwSource source)
{
  g_autofree char *messages = NULL;
  GwProgram *program =
      gw_program_new(gw_registry_find_judge("boj13460"), &source, &messages, NULL, NULL);

  g_assert_nonnull(program);
  return program;
}

static gboolean
compile(guint index, gpointer paths)
{
  gw_program_unref(build((GwSource){((GStrv)paths)[index]}));
  return TRUE;
}

/* The two take turns, so that the machine's changes of speed fall on both. */
static void
time_confining(void)
{
  GwProgram *programs[2];
  gint64 microseconds[2] = {0};

  for (int confined = 0; confined < 2; confined++) {
    gw_programs_set_confined(confined);
    programs[confined] = build((GwSource){.text = "int main() {}"});
  }
  for (int i = 0; i < 2 * N_RUNS; i++) {
    microseconds[i % 2] -= g_get_monotonic_time();
    gw_process_free(gw_program_run(programs[i % 2], "", NULL, GW_RUN_LIMITS_DEFAULT, NULL, NULL));
    microseconds[i % 2] += g_get_monotonic_time();
  }
  printf("A run of an empty program: %.2f ms confined, %.2f ms not; target at most 3 ms more\n",
         (double)microseconds[1] / N_RUNS / 1000, (double)microseconds[0] / N_RUNS / 1000);
  gw_program_unref(programs[0]);
  gw_program_unref(programs[1]);
}

static double
grade_class(const GwJudge *judge, GStrv paths, gboolean confined)
{
  g_autoptr(GPtrArray) submissions =
      gw_submissions_find((const char *const *)paths, judge, NULL, NULL);
  g_autoptr(GwGrading) grading = gw_grading_new(judge, submissions, NULL);
  g_autoptr(GTimer) timer = g_timer_new();

  gw_programs_set_confined(confined);
  grading->limits.threads = THREADS;
  g_assert_true(gw_grading_run(grading, NULL, NULL, NULL));
  for (int i = 0; i < N_SUBMISSIONS; i++)
    g_assert_cmpint(grading->grades[i].report->mistake != NULL, ==, i % 3 == 0);
  return g_timer_elapsed(timer, NULL);
}

/* Each includes the whole library, as students' programs do, and a third of them are wrong. */
static void
time_grading(void)
{
  const GwJudge *judge = gw_registry_find_judge("boj13460");
  g_autoptr(GwScratch) folder = gw_scratch_new(NULL);
  g_auto(GStrv) paths = g_new0(char *, N_SUBMISSIONS + 1);

  for (int i = 0; i < N_SUBMISSIONS; i++) {
    g_autofree char *head = g_strdup_printf("<bits/stdc++.h>\nint student = %d;", i);
    g_autofree char *code =
        solution_read(judge, "cpp", "<cstdlib>", head, "line.size() == 10",
                      i % 3 == 0 ? "line.size() == 11" : "line.size() == 10", NULL);
    paths[i] = g_strdup_printf("%s/%d.cpp", folder, i);
    g_assert_true(g_file_set_contents(paths[i], code, -1, NULL));
  }

  double unconfined = grade_class(judge, paths, FALSE);
  double whole = grade_class(judge, paths, TRUE);
  g_autoptr(GTimer) timer = g_timer_new();
  gw_parallel_for(N_SUBMISSIONS, THREADS, NULL, compile, paths);
  double compiling = g_timer_elapsed(timer, NULL);
  printf("Grading %d C++ programs on the suite: %.1f s; target %d s\n"
         "  %.2f times the %.1f s of compiling them alone\n"
         "  %.2f times the %.1f s of grading them unconfined; target 1.10\n",
         N_SUBMISSIONS, whole, TARGET, whole / compiling, compiling, whole / unconfined,
         unconfined);
}

static void
time_suite(const GwJudge *judge)
{
  static const guint counts[] = {1, GW_SUITE_N_TESTS / 5, GW_SUITE_N_TESTS};
  g_autoptr(GTimer) timer = g_timer_new();
  g_autoptr(GwTestFeed) feed =
      gw_test_feed_new(judge, NULL, 1, (GwLimits){.threads = THREADS}, NULL);

  printf("%-17s", judge->id);
  for (gsize i = 0; i < G_N_ELEMENTS(counts); i++) {
    g_assert_nonnull(gw_test_feed_wait(feed, counts[i] - 1));
    printf("  test %u after %.3f s", counts[i], g_timer_elapsed(timer, NULL));
  }
  printf("\n");
}

int
main(void)
{
  for (const GwPuzzle *const *puzzle = gw_registry_puzzles(); *puzzle != NULL; puzzle++)
    for (const GwJudge *const *judge = (*puzzle)->judges; *judge != NULL; judge++)
      time_suite(*judge);
  time_confining();
  time_grading();
  return 0;
}
