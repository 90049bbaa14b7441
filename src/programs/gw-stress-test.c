#include "gw-stress-test.h"

#include "gw-guess.h"
#include "gw-mistakes.h"
#include "gw-report.h"
#include "gw-shrink.h"
#include "gw-suite.h"

#include <glib/gi18n.h>

enum {
  MAX_LEVELS_PER_RUN = 8,
  CHOSEN_RUNS = 1000,          /* so many go by answer; after them every second one is random */
  FIRST_FRESH_INDEX = 1 << 20, /* past those that make the suite from the same seed */
  GUESS_SECONDS = 5,
  LOOP_FACTOR = 10,
};

#define MIN_LOOP_SECONDS 1.0

typedef struct {
  const GwStressOptions *options;
  GwTester *tester;
  GPtrArray *suite;    /* its inputs, once it is made */
  GwTestRun *fallback; /* a failure that is reported only if there is no other */
} StressTest;

static GwTestRun *
try_inputs(StressTest *test, const GPtrArray *inputs)
{
  return gw_tester_find_in(test->tester, GW_ANY_FAILURE, inputs);
}

/* NULL unless the levels make an input that the judge allows. */
static GPtrArray *
input_of_entries(const StressTest *test, const GPtrArray *entries)
{
  const GwJudge *judge = test->options->judge;
  GCancellable *cancellable = test->tester->cancellable;
  g_autoptr(GPtrArray) input = gw_solved_level_array_new();

  for (guint i = 0; i < entries->len; i++) {
    const GwLevel *level = ((const GwEntry *)entries->pdata[i])->level;
    if (level->puzzle != judge->puzzle || !gw_level_is_finished(level, NULL))
      return NULL;
    g_autoptr(GwFinding) breach = gw_judge_check(judge, level, cancellable);
    GwSolvedLevel *solved =
        breach == NULL ? gw_solved_level_find(level, test->options->limits, cancellable) : NULL;
    if (solved == NULL)
      return NULL;
    g_ptr_array_add(input, solved);
  }
  return input->len == 1 || (input->len > 1 && judge->many_levels) ? g_steal_pointer(&input) : NULL;
}

static GwTestRun *
try_given(StressTest *test)
{
  g_autoptr(GPtrArray) inputs = gw_input_array_new();
  GPtrArray *input =
      test->options->first != NULL ? input_of_entries(test, test->options->first) : NULL;

  if (input != NULL)
    g_ptr_array_add(inputs, input);
  return try_inputs(test, inputs);
}

static GPtrArray *
example_input(const GwPuzzle *puzzle, const GwMistake *mistake, GwSymmetry symmetry)
{
  const char *sketches[] = {mistake->example_before, mistake->example};
  GPtrArray *input = gw_solved_level_array_new();

  for (gsize i = sketches[0] == NULL; i < G_N_ELEMENTS(sketches); i++) {
    g_autoptr(GwSolvedLevel) solved = gw_solved_level_from_sketch(puzzle, sketches[i]);
    g_ptr_array_add(input, gw_solved_level_transform(solved, symmetry));
  }
  return input;
}

/* Finds out whether the program takes the other side where the statement leaves a point open. */
static GwTestRun *
try_disputes(StressTest *test)
{
  g_autoptr(GPtrArray) mistakes = gw_mistakes_for(test->options->judge);
  g_autoptr(GPtrArray) inputs = gw_input_array_new();

  for (guint i = 0; i < mistakes->len; i++)
    if (((const GwMistake *)mistakes->pdata[i])->caveat != NULL)
      g_ptr_array_add(inputs, example_input(test->options->judge->puzzle, mistakes->pdata[i],
                                            GW_SYMMETRY_NONE));

  g_autoptr(GwTestRun) failure = try_inputs(test, inputs);
  if (failure == NULL || failure->verdict != GW_VERDICT_WRONG_ANSWER)
    return g_steal_pointer(&failure);
  test->fallback = g_steal_pointer(&failure);
  test->tester->avoids_disputes = TRUE;
  return NULL;
}

static GwTestRun *
try_examples(StressTest *test)
{
  g_autoptr(GPtrArray) mistakes = gw_mistakes_for(test->options->judge);
  g_autoptr(GPtrArray) inputs = gw_input_array_new();

  for (int symmetry = 0; symmetry < GW_N_SYMMETRIES; symmetry++) {
    for (guint i = 0; i < mistakes->len; i++) {
      const GwMistake *mistake = mistakes->pdata[i];
      if (mistake->oriented || symmetry == GW_SYMMETRY_NONE)
        g_ptr_array_add(inputs, example_input(test->options->judge->puzzle, mistake, symmetry));
    }
  }
  return try_inputs(test, inputs);
}

/* The clock stands still meanwhile. */
static void
make_suite(StressTest *test)
{
  const GwStressOptions *options = test->options;
  GwTester *tester = test->tester;
  gint64 began = g_get_monotonic_time();
  g_autoptr(GPtrArray) suite = gw_suite_make(options->judge, options->seed, options->limits,
                                             tester->progress, tester->cancellable, NULL);

  for (guint i = 0; suite != NULL && i < suite->len; i++) {
    GPtrArray *input = input_of_entries(test, suite->pdata[i]);
    if (input != NULL)
      g_ptr_array_add(test->suite, input);
  }

  gint64 spent = g_get_monotonic_time() - began;
  tester->began += spent;
  if (tester->deadline != G_MAXINT64)
    tester->deadline += spent;
}

typedef enum {
  PACE_QUICK,
  PACE_SLOW,    /* for a naive search */
  PACE_SLOWEST, /* too slow for a sound program in a slow language */
} Pace;

static Pace
pace_of(const GwTestKit *kit, const GPtrArray *input)
{
  const GwSolvedLevel *first = input->pdata[0];
  guint64 limit = kit->slow_cost * 3 / 2;
  guint64 cost = kit->quick_cost > 0 ? kit->naive_cost(first->level, limit) : 0;

  return cost > limit ? PACE_SLOWEST : cost > kit->quick_cost ? PACE_SLOW : PACE_QUICK;
}

static GwTestRun *
try_tests(StressTest *test, Pace pace, GwVerdicts wanted)
{
  const GwTestKit *kit = gw_puzzle_kit(test->options->judge->puzzle);
  g_autoptr(GPtrArray) inputs = g_ptr_array_new();

  for (guint i = 0; i < test->suite->len; i++)
    if (pace_of(kit, test->suite->pdata[i]) == pace)
      g_ptr_array_add(inputs, test->suite->pdata[i]);
  return gw_tester_find_in(test->tester, wanted, inputs);
}

static GwTestRun *
try_suite(StressTest *test)
{
  make_suite(test);

  g_autoptr(GwTestRun) failure = try_tests(test, PACE_QUICK, GW_ANY_FAILURE);
  if (failure != NULL)
    return g_steal_pointer(&failure);
  failure = try_tests(test, PACE_SLOW, GW_ANY_FAILURE);
  if (failure == NULL)
    return try_tests(test, PACE_SLOWEST, GW_ANY_FAILURE & ~(1U << GW_VERDICT_TIME_OUT));
  if (failure->verdict != GW_VERDICT_TIME_OUT)
    return g_steal_pointer(&failure);

  /* A wrong answer would say more than that the program is slow. */
  gw_test_run_unref(test->fallback);
  test->fallback = g_steal_pointer(&failure);
  return NULL;
}

static GPtrArray *
make_fresh_input(guint index, gpointer data)
{
  const GwTester *tester = data;
  const GwJudge *judge = tester->judge;
  g_auto(GwLevelMaker) maker =
      gw_level_maker_init(judge, tester->seed, FIRST_FRESH_INDEX + index, tester->cancellable);
  g_autoptr(GPtrArray) input = gw_solved_level_array_new();
  int count = judge->many_levels ? g_rand_int_range(maker.rand, 1, MAX_LEVELS_PER_RUN + 1) : 1;

  while (count-- > 0) {
    g_autoptr(GwSolvedLevel) solved = index < CHOSEN_RUNS || index % 2 == 0
                                          ? gw_level_maker_by_answer(&maker)
                                          : gw_level_maker_any(&maker);
    if (solved != NULL &&
        !(tester->avoids_disputes && gw_mistake_disputed_on(judge, solved) != NULL))
      g_ptr_array_add(input, g_steal_pointer(&solved));
  }
  return input->len > 0 ? g_steal_pointer(&input) : NULL;
}

static GwTestRun *
try_fresh_levels(StressTest *test)
{
  GwTester *tester = test->tester;
  gint64 deadline = gw_deadline_after(test->options->seconds);
  guint index = 0;

  /* What has been spent so far counts, even if it could not end the suite. */
  if (deadline != G_MAXINT64)
    tester->deadline = deadline - (g_get_monotonic_time() - tester->began);
  return gw_tester_find(tester, GW_ANY_FAILURE, &index, tester->max_runs - tester->n_runs,
                        make_fresh_input, tester);
}

static void
allow_time(GwTester *tester, double seconds)
{
  tester->began = g_get_monotonic_time();
  tester->deadline = gw_deadline_after(seconds);
}

static GwTestRun *
find_failure(StressTest *test)
{
  static GwTestRun *(*const stages[])(StressTest *) = {
      try_given, try_disputes, try_examples, try_suite, try_fresh_levels,
  };
  GwTestRun *failure = NULL;

  allow_time(test->tester, test->options->may_cut_suite ? test->options->seconds : 0);
  for (gsize i = 0; failure == NULL && i < G_N_ELEMENTS(stages); i++)
    if (!gw_tester_has_stopped(test->tester))
      failure = stages[i](test);
  if (failure != NULL || test->fallback == NULL)
    return failure;
  test->tester->avoids_disputes &= test->fallback->verdict == GW_VERDICT_TIME_OUT;
  return gw_test_run_ref(test->fallback);
}

/* Waiting out the whole limit at each step would leave time for hardly any. So a program that takes
 * far longer than it usually does is taken to be stuck, and the end result is put to the real test.
 */
static GwTestRun *
shrink_time_out(GwTester *tester, const GwTestRun *failure)
{
  double limit = tester->run_seconds;

  tester->run_seconds = MIN(limit, MAX(MIN_LOOP_SECONDS, LOOP_FACTOR * tester->fastest_pass));
  tester->trusts_time_outs = TRUE;
  g_autoptr(GwTestRun) smallest = gw_shrink(tester, failure);
  if (smallest == failure)
    return g_steal_pointer(&smallest);

  g_autoptr(GwTestRun) check = gw_test_run_new(tester->judge, tester->program, smallest->input,
                                               limit, tester->cancellable, NULL);
  return gw_test_run_ref(check != NULL && check->verdict == failure->verdict ? check : failure);
}

static gboolean
needs_several_levels(GwTester *tester, const GwTestRun *failure)
{
  g_autoptr(GPtrArray) singles = gw_input_array_new();

  if (failure->input->len == 1)
    return FALSE;
  for (guint i = 0; i < failure->input->len; i++)
    g_ptr_array_add(singles, gw_input_new_take(gw_solved_level_ref(failure->input->pdata[i])));
  g_autoptr(GwTestRun) alone = gw_tester_find_in(tester, GW_ANY_FAILURE, singles);
  return alone == NULL && !gw_tester_has_stopped(tester);
}

static GwStressReport *
investigate(GwTester *tester, const GwStressOptions *options, const GwTestRun *first)
{
  GwFailure failure = {options, g_hash_table_size(tester->levels), first};

  tester->max_runs = 0;
  allow_time(tester, options->shrink_seconds);
  g_autoptr(GwTestRun) smallest = first->verdict == GW_VERDICT_TIME_OUT
                                      ? shrink_time_out(tester, first)
                                      : gw_shrink(tester, first);
  failure.was_stopped = g_cancellable_is_cancelled(tester->cancellable);
  allow_time(tester, GUESS_SECONDS);
  tester->activity = _("Comparing the failure with known mistakes");
  failure.smallest = smallest;
  failure.needs_several = needs_several_levels(tester, smallest);
  failure.guess = gw_guess_mistake(tester, smallest, TRUE);
  return gw_report_failure(&failure);
}

static GwStressReport *
sum_up(const StressTest *test)
{
  GwTally tally = {test->options, g_hash_table_size(test->tester->levels)};

  for (guint i = 0; i < test->suite->len; i++) {
    GwVerdicts verdict = gw_tester_recall(test->tester, test->suite->pdata[i]);
    tally.n_tests_passed += verdict == 1U << GW_VERDICT_NO_FAILURE;
    tally.n_tests_too_slow += verdict == 1U << GW_VERDICT_TIME_OUT;
  }
  return gw_report_no_failure(&tally);
}

static GwStressReport *
test_program(const GwProgram *program, const GwStressOptions *options, GwProgress *progress,
             GCancellable *cancellable, GError **error)
{
  g_auto(GwTester) tester = {
      .judge = options->judge,
      .program = program,
      .limits = options->limits,
      .cancellable = cancellable,
      .progress = progress,
      .seed = options->seed,
      .run_seconds = options->run_seconds,
      .max_runs = options->max_runs,
  };
  g_autoptr(GPtrArray) suite = gw_input_array_new();
  StressTest test = {options, &tester, suite};

  gw_tester_init(&tester);
  g_autoptr(GwTestRun) failure = find_failure(&test);
  gw_test_run_unref(test.fallback);

  /* A failure stands, even if the test is then stopped or the program can no longer be started. */
  if (failure != NULL)
    return investigate(&tester, options, failure);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;
  if (tester.error != NULL) {
    g_propagate_error(error, g_steal_pointer(&tester.error));
    return NULL;
  }
  return sum_up(&test);
}

GwStressReport *
gw_stress_test(const GwStressOptions *options, GwProgress *progress, GCancellable *cancellable,
               GError **error)
{
  char *messages = NULL;

  g_assert(options->max_runs > 0 && (options->source != NULL || options->command != NULL));
  gw_progress_report(progress, 0, "%s", _("Building the program"));
  g_autoptr(GwProgram) program =
      options->source != NULL
          ? gw_program_build(options->judge, options->source, &messages, cancellable, error)
          : gw_program_new_command(options->command, error);

  if (program != NULL)
    return test_program(program, options, progress, cancellable, error);
  return messages != NULL ? gw_report_compile_error(messages) : NULL;
}

const char *
gw_stress_notice(void)
{
  return _("The program runs on this computer with your own rights, so test only programs that you "
           "trust.");
}
