#include "gw-hunt.h"

#include "gw-guess.h"
#include "gw-jobs.h"
#include "gw-language.h"
#include "gw-mistakes.h"
#include "gw-report.h"
#include "gw-shrink.h"
#include "gw-suite.h"

#include <glib/gi18n.h>

enum {
  MAX_LEVELS_PER_RUN = 8,
  CHOSEN_RUNS = 1000,        /* so many go by answer; after them every second one is random */
  FIRST_FRESH_JOB = 1 << 20, /* past the jobs that make the suite from the same seed */
  GUESS_SECONDS = 5,
  LOOP_FACTOR = 10,
};

#define MIN_LOOP_SECONDS 1.0

typedef struct {
  const GwHuntOptions *options;
  GwTester *tester;
  GPtrArray *suite;  /* its inputs, once it is made */
  GwTrial *fallback; /* a failure that is reported only if there is no other */
} Hunt;

static GwTrial *
try_inputs(Hunt *hunt, const GPtrArray *inputs)
{
  return gw_tester_find_in(hunt->tester, GW_ANY_FAILURE, inputs);
}

/* NULL unless the levels make an input that the judge allows. */
static GPtrArray *
input_of_entries(const Hunt *hunt, const GPtrArray *entries)
{
  const GwJudge *judge = hunt->options->judge;
  GCancellable *cancellable = hunt->tester->cancellable;
  g_autoptr(GPtrArray) input = gw_sample_array_new();

  for (guint i = 0; i < entries->len; i++) {
    const GwLevel *level = ((const GwEntry *)entries->pdata[i])->level;
    if (level->puzzle != judge->puzzle || !gw_level_is_finished(level, NULL))
      return NULL;
    g_autoptr(GwFinding) breach = gw_judge_check(judge, level, cancellable);
    GwSample *sample =
        breach == NULL ? gw_sample_solve(level, hunt->options->limits, cancellable) : NULL;
    if (sample == NULL)
      return NULL;
    g_ptr_array_add(input, sample);
  }
  return input->len == 1 || (input->len > 1 && judge->many_levels) ? g_steal_pointer(&input) : NULL;
}

static GwTrial *
try_given(Hunt *hunt)
{
  g_autoptr(GPtrArray) inputs = gw_input_array_new();
  GPtrArray *input =
      hunt->options->first != NULL ? input_of_entries(hunt, hunt->options->first) : NULL;

  if (input != NULL)
    g_ptr_array_add(inputs, input);
  return try_inputs(hunt, inputs);
}

static GPtrArray *
example_input(const GwPuzzle *puzzle, const GwMistake *mistake, GwSymmetry symmetry)
{
  const char *sketches[] = {mistake->example_before, mistake->example};
  GPtrArray *input = gw_sample_array_new();

  for (gsize i = sketches[0] == NULL; i < G_N_ELEMENTS(sketches); i++) {
    g_autoptr(GwSample) sample = gw_sample_from_sketch(puzzle, sketches[i]);
    g_ptr_array_add(input, gw_sample_transform(sample, symmetry));
  }
  return input;
}

/* Finds out whether the program takes the other side where the statement leaves a point open. */
static GwTrial *
try_disputes(Hunt *hunt)
{
  g_autoptr(GPtrArray) mistakes = gw_mistakes_for(hunt->options->judge);
  g_autoptr(GPtrArray) inputs = gw_input_array_new();

  for (guint i = 0; i < mistakes->len; i++)
    if (((const GwMistake *)mistakes->pdata[i])->caveat != NULL)
      g_ptr_array_add(inputs, example_input(hunt->options->judge->puzzle, mistakes->pdata[i],
                                            GW_SYMMETRY_NONE));

  g_autoptr(GwTrial) failure = try_inputs(hunt, inputs);
  if (failure == NULL || failure->verdict != GW_VERDICT_WRONG_ANSWER)
    return g_steal_pointer(&failure);
  hunt->fallback = g_steal_pointer(&failure);
  hunt->tester->avoids_disputes = TRUE;
  return NULL;
}

static GwTrial *
try_examples(Hunt *hunt)
{
  g_autoptr(GPtrArray) mistakes = gw_mistakes_for(hunt->options->judge);
  g_autoptr(GPtrArray) inputs = gw_input_array_new();

  for (int symmetry = 0; symmetry < GW_N_SYMMETRIES; symmetry++) {
    for (guint i = 0; i < mistakes->len; i++) {
      const GwMistake *mistake = mistakes->pdata[i];
      if (mistake->oriented || symmetry == GW_SYMMETRY_NONE)
        g_ptr_array_add(inputs, example_input(hunt->options->judge->puzzle, mistake, symmetry));
    }
  }
  return try_inputs(hunt, inputs);
}

/* The clock stands still meanwhile. */
static GwTrial *
make_suite(Hunt *hunt)
{
  const GwHuntOptions *options = hunt->options;
  GwTester *tester = hunt->tester;
  gint64 began = g_get_monotonic_time();
  g_autoptr(GwSuite) suite =
      gw_suite_new(&(GwSuiteOptions){options->judge, options->seed, options->limits},
                   tester->progress, tester->cancellable, NULL);

  for (guint i = 0; suite != NULL && i < suite->groups->len; i++) {
    GPtrArray *input = input_of_entries(hunt, suite->groups->pdata[i]);
    if (input != NULL)
      g_ptr_array_add(hunt->suite, input);
  }

  gint64 spent = g_get_monotonic_time() - began;
  tester->began += spent;
  if (tester->deadline != G_MAXINT64)
    tester->deadline += spent;
  return NULL;
}

typedef enum {
  PACE_QUICK,
  PACE_SLOW,    /* for a naive search */
  PACE_SLOWEST, /* too slow for a sound program in a slow language */
} Pace;

static Pace
pace_of(const GwTestKit *kit, const GPtrArray *input)
{
  const GwSample *first = input->pdata[0];
  guint64 limit = kit->slow_cost * 3 / 2;
  guint64 cost = kit->quick_cost > 0 ? kit->naive_cost(first->level, limit) : 0;

  return cost > limit ? PACE_SLOWEST : cost > kit->quick_cost ? PACE_SLOW : PACE_QUICK;
}

static GwTrial *
try_tests(Hunt *hunt, Pace pace, GwVerdicts wanted)
{
  const GwTestKit *kit = gw_puzzle_kit(hunt->options->judge->puzzle);
  g_autoptr(GPtrArray) inputs = g_ptr_array_new();

  for (guint i = 0; i < hunt->suite->len; i++)
    if (pace_of(kit, hunt->suite->pdata[i]) == pace)
      g_ptr_array_add(inputs, hunt->suite->pdata[i]);
  return gw_tester_find_in(hunt->tester, wanted, inputs);
}

static GwTrial *
try_suite(Hunt *hunt)
{
  g_autoptr(GwTrial) failure = try_tests(hunt, PACE_QUICK, GW_ANY_FAILURE);

  if (failure != NULL)
    return g_steal_pointer(&failure);
  failure = try_tests(hunt, PACE_SLOW, GW_ANY_FAILURE);
  if (failure == NULL)
    return try_tests(hunt, PACE_SLOWEST, GW_ANY_FAILURE & ~(1U << GW_VERDICT_TIME_OUT));
  if (failure->verdict != GW_VERDICT_TIME_OUT)
    return g_steal_pointer(&failure);

  /* A wrong answer would say more than that the program is slow. */
  gw_trial_unref(hunt->fallback);
  hunt->fallback = g_steal_pointer(&failure);
  return NULL;
}

static GPtrArray *
make_fresh_input(guint index, gpointer data)
{
  const GwTester *tester = data;
  const GwJudge *judge = tester->judge;
  g_auto(GwSampler) sampler =
      gw_sampler_init(judge, tester->seed, FIRST_FRESH_JOB + index, tester->cancellable);
  g_autoptr(GPtrArray) input = gw_sample_array_new();
  int count = judge->many_levels ? g_rand_int_range(sampler.rand, 1, MAX_LEVELS_PER_RUN + 1) : 1;

  while (count-- > 0) {
    g_autoptr(GwSample) sample = index < CHOSEN_RUNS || index % 2 == 0
                                     ? gw_sampler_by_answer(&sampler)
                                     : gw_sampler_any(&sampler);
    if (sample != NULL && !(tester->avoids_disputes && gw_sample_dispute(judge, sample) != NULL))
      g_ptr_array_add(input, g_steal_pointer(&sample));
  }
  return input->len > 0 ? g_steal_pointer(&input) : NULL;
}

static GwTrial *
try_fresh_levels(Hunt *hunt)
{
  GwTester *tester = hunt->tester;
  guint index = 0;

  return gw_tester_find(tester, GW_ANY_FAILURE, &index, tester->max_runs - tester->n_runs,
                        make_fresh_input, tester);
}

static void
allow_time(GwTester *tester, double seconds)
{
  tester->began = g_get_monotonic_time();
  tester->deadline = gw_deadline_after(seconds);
}

static GwTrial *
start_clock(Hunt *hunt)
{
  GwTester *tester = hunt->tester;
  gint64 deadline = gw_deadline_after(hunt->options->seconds);

  if (deadline != G_MAXINT64)
    tester->deadline = deadline - (g_get_monotonic_time() - tester->began);
  return NULL;
}

static GwTrial *
find_failure(Hunt *hunt)
{
  static GwTrial *(*const stages[])(Hunt *) = {
      try_given, try_disputes, try_examples, make_suite, try_suite, start_clock, try_fresh_levels,
  };
  GwTrial *failure = NULL;

  allow_time(hunt->tester, hunt->options->may_cut_suite ? hunt->options->seconds : 0);
  for (gsize i = 0; failure == NULL && i < G_N_ELEMENTS(stages); i++)
    if (!gw_tester_has_stopped(hunt->tester))
      failure = stages[i](hunt);
  if (failure != NULL || hunt->fallback == NULL)
    return failure;
  hunt->tester->avoids_disputes &= hunt->fallback->verdict == GW_VERDICT_TIME_OUT;
  return gw_trial_ref(hunt->fallback);
}

/* Waiting out the whole limit at each step would leave time for hardly any. So a program that takes
 * far longer than it usually does is taken to be stuck, and the end result is put to the real test.
 */
static GwTrial *
shrink_time_out(GwTester *tester, const GwTrial *failure)
{
  double limit = tester->run_seconds;

  tester->run_seconds = MIN(limit, MAX(MIN_LOOP_SECONDS, LOOP_FACTOR * tester->fastest_pass));
  tester->trusts_time_outs = TRUE;
  g_autoptr(GwTrial) smallest = gw_shrink(tester, failure);
  if (smallest == failure)
    return g_steal_pointer(&smallest);

  g_autoptr(GwTrial) check = gw_trial_run(tester->judge, tester->program, smallest->input, limit,
                                          tester->cancellable, NULL);
  return gw_trial_ref(check != NULL && check->verdict == failure->verdict ? check : failure);
}

static gboolean
needs_several_levels(GwTester *tester, const GwTrial *failure)
{
  g_autoptr(GPtrArray) singles = gw_input_array_new();

  if (failure->input->len == 1)
    return FALSE;
  for (guint i = 0; i < failure->input->len; i++)
    g_ptr_array_add(singles, gw_input_new_take(gw_sample_ref(failure->input->pdata[i])));
  g_autoptr(GwTrial) alone = gw_tester_find_in(tester, GW_ANY_FAILURE, singles);
  return alone == NULL && !gw_tester_has_stopped(tester);
}

static GwHuntReport *
investigate(GwTester *tester, const GwHuntOptions *options, const GwTrial *first)
{
  GwFailure failure = {options, g_hash_table_size(tester->levels), first};

  tester->max_runs = 0;
  allow_time(tester, options->shrink_seconds);
  g_autoptr(GwTrial) smallest = first->verdict == GW_VERDICT_TIME_OUT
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

static GwHuntReport *
sum_up(const Hunt *hunt)
{
  GwTally tally = {hunt->options, g_hash_table_size(hunt->tester->levels)};

  for (guint i = 0; i < hunt->suite->len; i++) {
    GwVerdicts verdict = gw_tester_recall(hunt->tester, hunt->suite->pdata[i]);
    tally.n_tests_passed += verdict == 1U << GW_VERDICT_NO_FAILURE;
    tally.n_tests_too_slow += verdict == 1U << GW_VERDICT_TIME_OUT;
  }
  return gw_report_no_failure(&tally);
}

static GwHuntReport *
test_program(const GwProgram *program, const GwHuntOptions *options, GwProgress *progress,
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
  Hunt hunt = {options, &tester, suite};

  gw_tester_init(&tester);
  g_autoptr(GwTrial) failure = find_failure(&hunt);
  gw_trial_unref(hunt.fallback);

  /* A failure stands, even if the test is then stopped or the program can no longer be started. */
  if (failure != NULL)
    return investigate(&tester, options, failure);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;
  if (tester.error != NULL) {
    g_propagate_error(error, g_steal_pointer(&tester.error));
    return NULL;
  }
  return sum_up(&hunt);
}

GwHuntReport *
gw_hunt(const GwHuntOptions *options, GwProgress *progress, GCancellable *cancellable,
        GError **error)
{
  char *messages = NULL;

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
gw_hunt_notice(void)
{
  return _("The program runs on this computer with your own rights, so test only programs that you "
           "trust.");
}

GStrv
gw_hunt_source_suffixes(void)
{
  return gw_language_list_suffixes();
}
