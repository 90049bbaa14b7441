#include "gw-feedback-level.h"

#include "gw-examples.h"
#include "gw-guess.h"
#include "gw-local-files.h"
#include "gw-mistakes.h"
#include "gw-observe.h"
#include "gw-shrink.h"

enum {
  /* Never the grading's: 32 bits could be worked out from one level that was made with them. */
  PUBLIC_SEED = 0x5eedba5e,
  FRESH_LEVELS = 200,
  SECONDS = 3, /* for each of the three steps */
};

static GwInput *
make_fresh_input(guint index, gpointer data)
{
  const GwTester *tester = data;
  g_auto(GwLevelMaker) maker =
      gw_level_maker_init(tester->judge, tester->seed, index, tester->cancellable);

  return gw_input_new_take(index % 2 == 0 ? gw_level_maker_by_answer(&maker)
                                          : gw_level_maker_any(&maker));
}

static GwTestRun *
find_fresh(GwTester *tester, GwSearch search, GwVerdict verdict)
{
  g_autoptr(GPtrArray) examples = gw_examples_of_mistakes(tester->judge);
  /* A missing answer has a bit of its own. */
  GwVerdicts wanted = 1U << verdict | (guint)(verdict == GW_VERDICT_WRONG_ANSWER) << GW_N_VERDICTS;
  guint index = 0;

  search = gw_search_lasting(search, SECONDS);
  GwTestRun *failure = gw_tester_find_in(tester, &search, wanted, examples);
  if (failure != NULL)
    return failure;
  search = gw_search_lasting(search, SECONDS);
  return gw_tester_find(tester, &search, wanted, &index, FRESH_LEVELS, make_fresh_input, tester);
}

static GwTestRun *
shrink(GwTester *tester, GwSearch search, const GwTestRun *failure, const GwMistake *guess)
{
  search = gw_search_lasting(search, SECONDS);
  return gw_shrink(tester, &search, failure,
                   gw_mistake_explains(guess, tester->judge, failure) ? guess : NULL);
}

/* Of a file of several levels, each one that is left must be smaller than the one that failed. */
static gboolean
is_smaller(const GwTester *tester, const GwInput *input, const GwLevel *test)
{
  for (guint i = 0; i < input->len; i++) {
    const GwLevel *level = input->levels[i]->level;
    if (gw_level_area(level) >= gw_level_area(test) || gw_tester_keeps_secret(tester, level))
      return FALSE;
  }
  return TRUE;
}

static GwTestRun *
find_failure(GwTester *tester, const GwGrading *grading, const GwGrade *grade)
{
  const GwReport *secret = grade->report;
  GwSearch search = {
      .run = grading->run,
      .avoids_disputes = gw_mistake_disputed_on(tester->judge, secret->solved) == NULL,
      .trusts_time_outs = TRUE,
  };
  g_autoptr(GwTestRun) fresh = find_fresh(tester, search, secret->verdict);

  if (fresh != NULL)
    return shrink(tester, search, fresh, secret->mistake);

  /* Not through the tester, which is to know nothing of it. */
  g_autoptr(GwTestRun) test = gw_test_run_new(tester->judge, tester->program, grade->failed_input,
                                              search.run, tester->cancellable, NULL);
  if (test == NULL || test->verdict != secret->verdict)
    return NULL;

  g_autoptr(GwTestRun) shrunk = shrink(tester, search, test, secret->mistake);
  return is_smaller(tester, shrunk->input, secret->solved->level) ? g_steal_pointer(&shrunk) : NULL;
}

GwReport *
gw_feedback_find_level(const GwGrading *grading, const GwGrade *grade, GCancellable *cancellable)
{
  const GwJudge *judge = grading->judge;
  g_autofree char *messages = NULL;
  g_autoptr(GwProgram) program =
      grade->failed_input != NULL
          ? gw_program_new(judge, grade->program->source, &messages, cancellable, NULL)
          : NULL;

  if (program == NULL)
    return NULL;
  gw_test_run_unref(gw_supply_local_files(judge, program, grading->run, cancellable, NULL));

  g_auto(GwTester) tester = {
      .judge = judge,
      .program = program,
      .limits = {.threads = 1},
      .cancellable = cancellable,
      .seed = PUBLIC_SEED,
      .secrets = grading->secrets,
  };
  gw_tester_init(&tester);

  g_autoptr(GwTestRun) failure = find_failure(&tester, grading, grade);
  if (failure == NULL)
    return NULL;

  GwReport *report = gw_report_new_for_run(judge, grade->program->name, failure, NULL, cancellable);
  report->observations = gw_observe(&tester, failure);
  return report;
}
