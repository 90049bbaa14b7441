#include "gw-stress-test.h"

#include "gw-examples.h"
#include "gw-guess.h"
#include "gw-local-files.h"
#include "gw-mistakes.h"
#include "gw-observe.h"
#include "gw-shrink.h"
#include "gw-suite.h"
#include "gw-test-feed.h"

#include <glib/gi18n.h>

enum {
  MAX_LEVELS_PER_RUN = 8,
  CHOSEN_RUNS = 1000,          /* so many go by answer; after them every second one is random */
  FIRST_FRESH_INDEX = 1 << 20, /* past those that make the suite from the same seed */
  LOOP_FACTOR = 10,
};

#define MIN_LOOP_SECONDS 1.0

typedef struct {
  const GwStressOptions *options;
  GwTester *tester;
  GwSearch search;     /* for the first failure */
  GwTestFeed *own;     /* the user's levels, or NULL */
  GwTestFeed *suite;   /* NULL until its turn */
  GwTestRun *fallback; /* a failure that is reported only if there is no other */
} StressTest;

static gboolean
is_disputed(const GwJudge *judge, const GwTestRun *failure)
{
  return gw_mistake_disputed_on(judge, gw_test_run_get_culprit(failure)) != NULL;
}

/* A failure on a level whose answer the statement leaves open must hide no other. */
static GwTestRun *
find(StressTest *test, GwVerdicts wanted, guint count, GwInputFunc func, gpointer data)
{
  GwTester *tester = test->tester;

  for (guint index = 0;; index++) {
    g_autoptr(GwTestRun) failure =
        gw_tester_find(tester, &test->search, wanted, &index, count, func, data);
    if (failure == NULL || !is_disputed(tester->judge, failure))
      return g_steal_pointer(&failure);
    test->search.avoids_disputes = TRUE;
    if (test->fallback == NULL)
      test->fallback = g_steal_pointer(&failure);
  }
}

static GwTestRun *
try_inputs(StressTest *test, GwVerdicts wanted, GPtrArray *inputs)
{
  return find(test, wanted, inputs->len, gw_input_from_array, inputs);
}

/* The clock stands still meanwhile. */
static gboolean
await_test(StressTest *test, GwTestFeed *feed, guint index)
{
  GwSearch *search = &test->search;
  gint64 began = g_get_monotonic_time();
  const GwTest *arrived =
      gw_tester_has_stopped(test->tester, search) ? NULL : gw_test_feed_wait(feed, index);
  gint64 spent = g_get_monotonic_time() - began;

  search->began += spent;
  if (search->deadline != G_MAXINT64)
    search->deadline += spent;
  return arrived != NULL;
}

/* Tries the tests within a range of paces, as they arrive. */
static GwTestRun *
try_feed(StressTest *test, GwTestFeed *feed, GwPace quickest, GwPace slowest, GwVerdicts wanted)
{
  GwTestRun *failure = NULL;

  for (guint next = 0; failure == NULL && await_test(test, feed, next);) {
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    for (guint end = gw_test_feed_count(feed); next < end; next++) {
      const GwTest *arrived = gw_test_feed_wait(feed, next);
      if (arrived->pace >= quickest && arrived->pace <= slowest)
        g_ptr_array_add(inputs, arrived->input);
    }
    failure = try_inputs(test, wanted, inputs);
  }
  return failure;
}

static GwTestRun *
try_own_levels(StressTest *test)
{
  GwTestRun *failure =
      test->own != NULL ? try_feed(test, test->own, GW_PACE_QUICK, GW_PACE_SLOWEST, GW_ANY_FAILURE)
                        : NULL;

  test->search.max_runs = test->tester->n_runs + test->options->max_runs;
  return failure;
}

static GwTestRun *
try_examples(StressTest *test)
{
  g_autoptr(GPtrArray) inputs = gw_examples_of_mistakes(test->options->judge);
  return try_inputs(test, GW_ANY_FAILURE, inputs);
}

static GwTestRun *
try_suite(StressTest *test)
{
  const GwStressOptions *options = test->options;
  GwVerdicts excused = options->run.cpu_seconds > 0 ? 0 : 1U << GW_VERDICT_TIME_OUT;

  test->suite = gw_test_feed_new(options->judge, NULL, options->seed, options->limits,
                                 test->tester->cancellable);
  g_autoptr(GwTestRun) failure =
      try_feed(test, test->suite, GW_PACE_QUICK, GW_PACE_QUICK, GW_ANY_FAILURE);
  if (failure != NULL)
    return g_steal_pointer(&failure);
  failure = try_feed(test, test->suite, GW_PACE_SLOW, GW_PACE_SLOW, GW_ANY_FAILURE);
  if (failure == NULL)
    failure =
        try_feed(test, test->suite, GW_PACE_SLOWEST, GW_PACE_SLOWEST, GW_ANY_FAILURE & ~excused);
  if (failure == NULL || failure->verdict != GW_VERDICT_TIME_OUT)
    return g_steal_pointer(&failure);

  /* A wrong answer would say more than that the program is slow. */
  gw_test_run_unref(test->fallback);
  test->fallback = g_steal_pointer(&failure);
  return NULL;
}

static GwInput *
make_fresh_input(guint index, gpointer data)
{
  const StressTest *test = data;
  const GwTester *tester = test->tester;
  const GwJudge *judge = tester->judge;
  g_auto(GwLevelMaker) maker =
      gw_level_maker_init(judge, tester->seed, FIRST_FRESH_INDEX + index, tester->cancellable);
  g_autoptr(GwInput) input = gw_input_new();
  int count = judge->many_levels ? g_rand_int_range(maker.rand, 1, MAX_LEVELS_PER_RUN + 1) : 1;

  while (count-- > 0) {
    g_autoptr(GwSolvedLevel) solved = index < CHOSEN_RUNS || index % 2 == 0
                                          ? gw_level_maker_by_answer(&maker)
                                          : gw_level_maker_any(&maker);
    if (solved != NULL &&
        !(test->search.avoids_disputes && gw_mistake_disputed_on(judge, solved) != NULL))
      gw_input_add(input, g_steal_pointer(&solved));
  }
  return input->len > 0 ? g_steal_pointer(&input) : NULL;
}

static GwTestRun *
try_fresh_levels(StressTest *test)
{
  GwSearch *search = &test->search;
  gint64 deadline = gw_deadline_after(test->options->seconds);

  /* What has been spent so far counts, even if it could not end the suite. */
  if (deadline != G_MAXINT64)
    search->deadline = deadline - (g_get_monotonic_time() - search->began);
  return find(test, GW_ANY_FAILURE, search->max_runs - test->tester->n_runs, make_fresh_input,
              test);
}

static GwTestRun *
find_failure(StressTest *test)
{
  static GwTestRun *(*const stages[])(StressTest *) = {
      try_own_levels,
      try_examples,
      try_suite,
      try_fresh_levels,
  };
  GwTestRun *failure = NULL;

  test->search = gw_search_lasting((GwSearch){test->options->run},
                                   test->options->may_cut_suite ? test->options->seconds : 0);
  for (gsize i = 0; failure == NULL && i < G_N_ELEMENTS(stages); i++)
    if (!gw_tester_has_stopped(test->tester, &test->search))
      failure = stages[i](test);
  return failure != NULL ? failure : g_steal_pointer(&test->fallback);
}

/* Waiting out the whole limit at each step would leave time for hardly any. So a program that takes
 * far longer than it usually does is taken to be stuck, and the end result is put to the real test.
 */
static GwTestRun *
shrink_time_out(GwTester *tester, const GwSearch *search, const GwTestRun *failure)
{
  GwSearch hasty = *search;

  hasty.run.seconds =
      MIN(search->run.seconds, MAX(MIN_LOOP_SECONDS, LOOP_FACTOR * tester->fastest_pass));
  g_autoptr(GwTestRun) smallest = gw_shrink(tester, &hasty, failure, NULL);
  if (smallest == failure)
    return g_steal_pointer(&smallest);

  g_autoptr(GwTestRun) check = gw_test_run_new(tester->judge, tester->program, smallest->input,
                                               search->run, tester->cancellable, NULL);
  return gw_test_run_ref(check != NULL && check->verdict == failure->verdict ? check : failure);
}

static gboolean
needs_several_levels(GwTester *tester, const GwSearch *search, const GwTestRun *failure)
{
  g_autoptr(GPtrArray) singles = gw_input_array_new();

  if (failure->input->len == 1)
    return FALSE;
  for (guint i = 0; i < failure->input->len; i++)
    g_ptr_array_add(singles, gw_input_new_take(gw_solved_level_ref(failure->input->levels[i])));
  g_autoptr(GwTestRun) alone = gw_tester_find_in(tester, search, GW_ANY_FAILURE, singles);
  return alone == NULL && !gw_tester_has_stopped(tester, search);
}

/* The user's level on which the run went wrong, or NULL. */
static const GwEntry *
find_own_level(const StressTest *test, const GwTestRun *failure)
{
  for (guint i = 0; test->own != NULL && i < gw_test_feed_count(test->own); i++) {
    const GwTest *own = gw_test_feed_wait(test->own, i);
    if (own->input == failure->input)
      return own->entries->pdata[failure->culprit];
  }
  return NULL;
}

static void
tell_origin(GwReport *report, const StressTest *test, const GwTestRun *first)
{
  const GwEntry *own = find_own_level(test, first);
  const GwLevel *before = gw_test_run_get_culprit(first)->level;
  const GwLevel *after = report->solved->level;

  if (own != NULL && own->name[0] != '\0')
    gw_report_add(report, _("Found on your level “%s”."), own->name);
  else
    gw_report_add(report,
                  ngettext("Found after %u level.", "Found after %u levels.", report->n_levels),
                  report->n_levels);
  if (gw_level_area(after) < gw_level_area(before))
    gw_report_add(report, _("Shrunk from %1$d×%2$d to %3$d×%4$d."), before->rows, before->cols,
                  after->rows, after->cols);
}

static GwReport *
investigate(StressTest *test, const GwTestRun *first)
{
  GwTester *tester = test->tester;
  guint n_levels = g_hash_table_size(tester->levels);
  g_autofree char *name = gw_source_describe(&test->options->source);
  GwSearch search = {
      .run = test->options->run,
      .avoids_disputes = !is_disputed(tester->judge, first),
      .trusts_time_outs = first->verdict == GW_VERDICT_TIME_OUT,
      .activity = _("Comparing the failure with known mistakes"),
  };

  /* This comes before all that a deadline can cut short, so that it always has the same evidence.
   */
  const GwMistake *guess = gw_guess_mistake(tester, &search, first);

  search.activity = _("Found a failure; trying other inputs");
  search = gw_search_lasting(search, test->options->shrink_seconds);
  gboolean always_fails = gw_tester_always_fails(tester, &search, GW_ANY_FAILURE);

  search = gw_search_lasting(search, test->options->shrink_seconds);
  g_autoptr(GwTestRun) smallest = first->verdict == GW_VERDICT_TIME_OUT
                                      ? shrink_time_out(tester, &search, first)
                                      : gw_shrink(tester, &search, first, guess);
  /* The user knows their own level, and one that is no smaller would only be stranger. */
  if (first->input->len == 1 && find_own_level(test, first) != NULL &&
      gw_level_area(gw_test_run_get_culprit(smallest)->level) ==
          gw_level_area(gw_test_run_get_culprit(first)->level)) {
    gw_test_run_unref(smallest);
    smallest = gw_test_run_ref(first);
  }
  gboolean was_stopped = g_cancellable_is_cancelled(tester->cancellable);

  search = gw_search_lasting(search, 0);
  search.avoids_disputes = FALSE;
  gboolean needs_several = needs_several_levels(tester, &search, smallest);
  GwReport *report =
      gw_report_new_for_run(tester->judge, name, smallest, guess, tester->cancellable);
  report->n_levels = n_levels;
  gw_progress_report(tester->progress, 1, "%s", _("Found a failure; experimenting on it"));
  report->observations = gw_observe(tester, smallest);
  if (always_fails && tester->n_passes == 0)
    gw_report_add_every_input(report);
  if (needs_several)
    gw_report_add(report, "%s",
                  _("No level of this input fails alone, so look at what carries over "
                    "from one level to the next."));
  tell_origin(report, test, first);
  if (was_stopped)
    gw_report_add(report, "%s", _("The test was stopped, so a smaller input may fail too."));
  return report;
}

/* How many tests have had that verdict; or with `in_levels`, how many levels they hold. */
static guint
count_tests(const GwTester *tester, GwTestFeed *feed, GwVerdict verdict, gboolean in_levels)
{
  guint count = 0;

  for (guint i = 0; feed != NULL && i < gw_test_feed_count(feed); i++) {
    const GwInput *input = gw_test_feed_wait(feed, i)->input;
    if (gw_tester_recall(tester, input) == 1U << verdict)
      count += in_levels ? input->len : 1;
  }
  return count;
}

static void
tell_tally(GwReport *report, const StressTest *test)
{
  guint n_own = count_tests(test->tester, test->own, GW_VERDICT_NO_FAILURE, TRUE);
  guint n_passed = count_tests(test->tester, test->suite, GW_VERDICT_NO_FAILURE, FALSE);
  guint n_too_slow = count_tests(test->tester, test->suite, GW_VERDICT_TIME_OUT, FALSE);
  guint n_run = n_passed + n_too_slow;

  if (n_own > 0)
    gw_report_add(report,
                  ngettext("It passed %u level of yours.", "It passed %u levels of yours.", n_own),
                  n_own);
  if (n_run < GW_SUITE_N_TESTS)
    gw_report_add(report, _("The limits left room for %1$u of the suite’s %2$d tests."), n_run,
                  GW_SUITE_N_TESTS);
  else if (n_too_slow == 0)
    gw_report_add(report, _("It passed all of the suite’s %d tests."), GW_SUITE_N_TESTS);
  else
    gw_report_add(report, _("It passed %1$u of the suite’s %2$d tests."), n_passed,
                  GW_SUITE_N_TESTS);
  if (n_too_slow > 0)
    gw_report_add(report,
                  _("It was still running after %1$g s on %2$u of the slowest, as a right "
                    "program in a slow language may be."),
                  test->options->run.seconds, n_too_slow);
  gw_report_add(report, "%s",
                n_run < GW_SUITE_N_TESTS
                    ? _("It may fail on the others.")
                    : _("It may still fail on other levels. Another seed tries more."));
}

/* `without_files` is as gw_supply_local_files() gives it. */
static GwReport *
sum_up(const StressTest *test, const GwTestRun *without_files)
{
  guint n_levels = g_hash_table_size(test->tester->levels);
  GwReport *report;

  if (n_levels == 0) {
    report = gw_report_new(GW_VERDICT_NOT_RUN);
    gw_report_set_title(report, "%s", _("Nothing was tried"));
    gw_report_add(report, "%s", _("The time was up before the first run."));
    return report;
  }
  if (without_files != NULL) {
    report = gw_report_new_for_missing_file(test->options->judge, without_files);
  } else {
    report = gw_report_new(GW_VERDICT_NO_FAILURE);
    gw_report_set_title(
        report, ngettext("No failure in %u level", "No failure in %u levels", n_levels), n_levels);
  }
  report->n_levels = n_levels;
  tell_tally(report, test);
  return report;
}

static GwReport *
test_program(StressTest *test, GwProgram *program, GError **error)
{
  GwTester *tester = test->tester;
  g_autoptr(GwTestRun) without_files = gw_supply_local_files(
      tester->judge, program, test->options->run, tester->cancellable, &tester->error);
  g_autoptr(GwTestRun) failure = find_failure(test);

  g_clear_pointer(&test->fallback, gw_test_run_unref);
  /* A failure stands, even if the test is then stopped or the program can no longer be started. */
  if (failure == NULL && g_cancellable_set_error_if_cancelled(tester->cancellable, error))
    return NULL;
  if (failure == NULL && tester->error != NULL) {
    g_propagate_error(error, g_steal_pointer(&tester->error));
    return NULL;
  }
  if (failure != NULL)
    g_clear_pointer(&test->suite, gw_test_feed_free);

  GwReport *report = failure != NULL ? investigate(test, failure) : sum_up(test, without_files);
  g_autofree char *left_out = test->own != NULL ? gw_test_feed_describe_left_out(test->own) : NULL;
  if (left_out != NULL)
    gw_report_add(report, "%s", left_out);
  if (tester->n_runs > 0)
    gw_report_set_peak(report, tester->peak, test->options->run);
  report->advice = gw_advise_on_local_files(program);
  return report;
}

GwReport *
gw_stress_test(const GwStressOptions *options, GwProgress *progress, GCancellable *cancellable,
               GError **error)
{
  const GwJudge *judge = options->judge;
  char *messages = NULL;

  g_assert(options->max_runs > 0);
  gw_progress_report(progress, 0, "%s", _("Building the program"));
  g_autoptr(GwTestFeed) own =
      options->levels != NULL
          ? gw_test_feed_new(judge, options->levels, 0, options->limits, cancellable)
          : NULL;
  g_autoptr(GwProgram) program =
      gw_program_new(judge, &options->source, &messages, cancellable, error);
  if (program == NULL)
    return messages != NULL ? gw_report_new_compile_error(messages) : NULL;

  g_auto(GwTester) tester = {
      .judge = judge,
      .program = program,
      .limits = options->limits,
      .cancellable = cancellable,
      .progress = progress,
      .seed = options->seed,
  };
  StressTest test = {options, &tester, .own = own};

  gw_tester_init(&tester);
  GwReport *report = test_program(&test, program, error);
  g_clear_pointer(&test.suite, gw_test_feed_free);
  return report;
}
