#include "gw-trials.h"

#include "gw-examples.h"
#include "gw-mistakes.h"

#define TOTAL_SECONDS 4.0

void
gw_trials_init(GwTrials *trials, GwTester *tester, GwRunLimits limits)
{
  *trials = (GwTrials){
      .tester = tester,
      .runs = g_ptr_array_new_with_free_func((GDestroyNotify)gw_test_run_unref),
      .limits = limits,
      .seconds_left = TOTAL_SECONDS,
  };
  if (limits.seconds == 0 || limits.seconds > TOTAL_SECONDS)
    trials->limits.seconds = TOTAL_SECONDS;
}

void
gw_trials_clear(GwTrials *trials)
{
  g_ptr_array_unref(trials->runs);
  gw_test_run_unref(trials->unsteady[0]);
  gw_test_run_unref(trials->unsteady[1]);
}

static gboolean
may_show(const GwTrials *trials, const GwSolvedLevel *solved)
{
  return !gw_tester_keeps_secret(trials->tester, solved->level) &&
         gw_mistake_disputed_on(trials->tester->judge, solved) == NULL;
}

gboolean
gw_trials_may_go_on(const GwTrials *trials)
{
  return trials->seconds_left > 0 && trials->unsteady[0] == NULL;
}

/* NULL, which ends the trials, on an error, on cancellation, or past a limit. */
static GwTestRun *
run_once(GwTrials *trials, GwInput *input)
{
  g_autoptr(GwTestRun) run = gw_tester_run(trials->tester, input, trials->limits);

  if (run == NULL || gw_test_run_broke_limit(run)) {
    trials->seconds_left = 0;
    trials->was_cut_short = TRUE;
    return NULL;
  }
  trials->seconds_left -= gw_usage_time(&run->process->usage);
  return g_steal_pointer(&run);
}

GwSolvedLevel *
gw_trials_admit(const GwTrials *trials, const GwLevel *level)
{
  const GwTester *tester = trials->tester;
  g_auto(GwLevelMaker) maker = gw_level_maker_init(tester->judge, 0, 0, tester->cancellable);

  return gw_trials_may_go_on(trials) ? gw_level_maker_admit(&maker, level) : NULL;
}

const GwTestRun *
gw_trials_try(GwTrials *trials, GwSolvedLevel *solved)
{
  g_autoptr(GwInput) input = gw_input_new_take(solved);

  if (input == NULL)
    return NULL;
  for (guint i = 0; i < trials->runs->len; i++)
    if (gw_level_equal(gw_test_run_get_culprit(trials->runs->pdata[i])->level, solved->level))
      return trials->runs->pdata[i];

  GwTestRun *run =
      gw_trials_may_go_on(trials) && may_show(trials, solved) ? run_once(trials, input) : NULL;
  if (run != NULL)
    g_ptr_array_add(trials->runs, run);
  return run;
}

/* Only a wrong answer's words are compared, since debugging output may well hold a time. */
gboolean
gw_trials_repeat(GwTrials *trials, const GwTestRun *run)
{
  g_autoptr(GwTestRun) again = trials->unsteady[0] == NULL ? run_once(trials, run->input) : NULL;

  if (again == NULL)
    return FALSE;
  if (again->verdict == run->verdict && (run->verdict != GW_VERDICT_WRONG_ANSWER ||
                                         g_str_equal(again->culprit_output, run->culprit_output)))
    return TRUE;
  trials->unsteady[0] = gw_test_run_ref(run);
  trials->unsteady[1] = g_steal_pointer(&again);
  return FALSE;
}

/* Returns FALSE once the survey is over. Sets `run` as gw_trials_try() gives it. */
static gboolean
survey_next(GwTrials *trials, const GwTestRun **run)
{
  if (trials->n_surveyed == GW_N_SURVEY_LEVELS || !gw_trials_may_go_on(trials))
    return FALSE;
  *run = gw_trials_try(trials, gw_example_of_survey(trials->tester->judge, trials->n_surveyed++));
  return TRUE;
}

const GwTestRun *
gw_trials_begin_with(GwTrials *trials, const GwTestRun *failure)
{
  if (failure->input->len == 1 && may_show(trials, gw_test_run_get_culprit(failure))) {
    g_ptr_array_add(trials->runs, gw_test_run_ref(failure));
    return failure;
  }
  for (const GwTestRun *run; survey_next(trials, &run);)
    if (run != NULL && run->verdict != GW_VERDICT_NO_FAILURE)
      return run;
  return NULL;
}

gboolean
gw_trials_agree(const GwTrials *trials, GwClaim claim, gconstpointer data)
{
  const GArray *all = trials->tester->evidence;

  for (guint i = 0; i < all->len; i++)
    if (!claim(&g_array_index(all, GwEvidence, i), data))
      return FALSE;
  return !trials->was_cut_short;
}

gboolean
gw_trials_uphold(GwTrials *trials, GwClaim claim, gconstpointer data)
{
  for (const GwTestRun *run; gw_trials_agree(trials, claim, data);)
    if (!survey_next(trials, &run))
      return TRUE;
  return FALSE;
}
