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
  SHARE_FOR_SLOW_LEVELS = 6, /* one part in so many */
  GUESS_SECONDS = 5,
  LOOP_FACTOR = 10,
};

#define MIN_LOOP_SECONDS 1.0

typedef struct {
  const GwHuntOptions *options;
  GwTester *tester;
  GwTrial *disputed; /* a failure that is reported only if there is no other */
  GPtrArray *slow;   /* inputs that are left for last: a wrong answer says more than a time-out */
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
  hunt->disputed = g_steal_pointer(&failure);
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

static gboolean
costs_more(const GwTestKit *kit, const GPtrArray *input, guint64 limit)
{
  const GwSample *first = input->pdata[0];
  return kit->quick_cost > 0 && kit->naive_cost(first->level, limit) > limit;
}

static GwTrial *
try_suite(Hunt *hunt)
{
  const GwHuntOptions *options = hunt->options;
  const GwTestKit *kit = gw_puzzle_kit(options->judge->puzzle);
  g_autoptr(GPtrArray) inputs = gw_input_array_new();
  g_autoptr(GwSuite) suite =
      gw_suite_new(&(GwSuiteOptions){options->judge, options->seed, options->limits},
                   hunt->tester->progress, hunt->tester->cancellable, NULL);

  for (guint i = 0; suite != NULL && i < suite->groups->len; i++) {
    g_autoptr(GPtrArray) input = input_of_entries(hunt, suite->groups->pdata[i]);
    /* The very slowest would fail a sound program in a slow language. */
    if (input == NULL || costs_more(kit, input, kit->slow_cost * 3 / 2))
      continue;
    g_ptr_array_add(costs_more(kit, input, kit->quick_cost) ? hunt->slow : inputs,
                    g_ptr_array_ref(input));
  }
  return try_inputs(hunt, inputs);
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

/* Leaves some of the time and of the runs for the slow levels. */
static GwTrial *
try_fresh_levels(Hunt *hunt)
{
  GwTester *tester = hunt->tester;
  gint64 deadline = tester->deadline;
  guint runs_left = tester->max_runs - tester->n_runs;
  guint index = 0;

  if (deadline != G_MAXINT64 && hunt->slow->len > 0)
    tester->deadline -= (deadline - tester->began) / SHARE_FOR_SLOW_LEVELS;
  GwTrial *failure =
      gw_tester_find(tester, GW_ANY_FAILURE, &index, runs_left - MIN(hunt->slow->len, runs_left),
                     make_fresh_input, tester);
  tester->deadline = deadline;
  return failure;
}

static GwTrial *
try_slow_levels(Hunt *hunt)
{
  return try_inputs(hunt, hunt->slow);
}

static void
allow_time(GwTester *tester, double seconds)
{
  tester->began = g_get_monotonic_time();
  tester->deadline = gw_deadline_after(seconds);
}

static GwTrial *
find_failure(Hunt *hunt)
{
  static GwTrial *(*const stages[])(Hunt *) = {
      try_given, try_disputes, try_examples, try_suite, try_fresh_levels, try_slow_levels,
  };
  GwTrial *failure = NULL;

  allow_time(hunt->tester, hunt->options->seconds);
  for (gsize i = 0; failure == NULL && i < G_N_ELEMENTS(stages); i++)
    if (!gw_tester_has_stopped(hunt->tester))
      failure = stages[i](hunt);
  if (failure != NULL || hunt->disputed == NULL)
    return failure;
  hunt->tester->avoids_disputes = FALSE;
  return gw_trial_ref(hunt->disputed);
}

/* Waiting out the whole limit at each step would leave time for hardly any. So a program that takes
 * far longer than it usually does is taken to be stuck, and the end result is put to the real test.
 */
static GwTrial *
shrink_time_out(GwTester *tester, const GwTrial *failure)
{
  double limit = tester->run_seconds;

  tester->run_seconds = MIN(limit, MAX(MIN_LOOP_SECONDS, LOOP_FACTOR * tester->fastest_pass));
  g_autoptr(GwTrial) smallest = gw_shrink(tester, failure);
  if (smallest == failure || tester->run_seconds == limit)
    return g_steal_pointer(&smallest);

  g_autoptr(GwTrial) check = gw_trial_run(tester->judge, tester->program, smallest->input, limit,
                                          tester->cancellable, NULL);
  return gw_trial_ref(check != NULL && check->verdict == failure->verdict ? check : failure);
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
  allow_time(tester, GUESS_SECONDS);
  tester->activity = _("Comparing the failure with known mistakes");
  failure.smallest = smallest;
  failure.guess = gw_guess_mistake(tester, smallest, TRUE);
  return gw_report_failure(&failure);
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
  g_autoptr(GPtrArray) slow = gw_input_array_new();
  Hunt hunt = {options, &tester, .slow = slow};

  gw_tester_init(&tester);
  g_autoptr(GwTrial) failure = find_failure(&hunt);
  gw_trial_unref(hunt.disputed);
  g_autoptr(GwHuntReport) report = failure != NULL
                                       ? investigate(&tester, options, failure)
                                       : gw_report_no_failure(g_hash_table_size(tester.levels));

  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;
  /* A failure that has been found stands, even if the program can no longer be started. */
  if (tester.error != NULL && failure == NULL) {
    g_propagate_error(error, g_steal_pointer(&tester.error));
    return NULL;
  }
  return g_steal_pointer(&report);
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
