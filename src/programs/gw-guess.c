#include "gw-guess.h"

#include "gw-mistakes.h"

enum {
  MAX_PASSES = 400, /* the latest so many are weighed */
  N_PROBES = 32,
  MAX_PROBED = 3,
};

/* A guess must explain most of the failures. An oriented model may be wrong about many passes:
 * the order of a search decides on which levels its mistake shows, and it has only a few orders. */
#define MIN_SHARE_OF_FAILURES 0.8
#define MIN_SHARE_OF_PREDICTIONS 0.8
#define MIN_SHARE_OF_ORIENTED_PREDICTIONS 0.3

static gboolean
have_same_words(const char *one, const char *other)
{
  g_auto(GStrv) words = gw_split_words(one);
  g_auto(GStrv) other_words = gw_split_words(other);
  return g_strv_equal((const char *const *)words, (const char *const *)other_words);
}

static gboolean
claims_no_solution(const GwJudge *judge, const GwEvidence *evidence, const char *output)
{
  GwSolution none = gw_solution_unsolvable();
  return gw_judge_accepts(judge, output, evidence->solved->level, &none, evidence->number);
}

typedef enum {
  MODEL_PASSES,
  MODEL_FAILS_OTHERWISE, /* than the program, which may have passed */
  MODEL_FAILS_ALIKE,
} Comparison;

static Comparison
compare(const GwJudge *judge, const GwMistake *mistake, GwSymmetry symmetry,
        const GwEvidence *evidence)
{
  const GwSolvedLevel *solved = evidence->solved;
  const char *wrong = evidence->wrong_output;
  g_autofree char *output = gw_mistake_output(
      mistake, judge, symmetry, solved->level,
      evidence->previous != NULL ? evidence->previous->level : NULL, evidence->number);

  if (output == NULL ||
      gw_judge_accepts(judge, output, solved->level, &solved->solution, evidence->number))
    return MODEL_PASSES;
  if (wrong == NULL)
    return MODEL_FAILS_OTHERWISE;

  /* Where many lines are right, two programs with one mistake need not print the same wrong one. */
  gboolean alike = judge->accepts != NULL ? claims_no_solution(judge, evidence, output) ==
                                                claims_no_solution(judge, evidence, wrong)
                                          : have_same_words(output, wrong);
  return alike ? MODEL_FAILS_ALIKE : MODEL_FAILS_OTHERWISE;
}

/* From 0 to 1, and 0 for a model that explains too little. */
static double
weigh(const GwTester *tester, const GwSearch *search, const GwMistake *mistake, GwSymmetry symmetry)
{
  double min_share =
      mistake->oriented ? MIN_SHARE_OF_ORIENTED_PREDICTIONS : MIN_SHARE_OF_PREDICTIONS;
  guint n_failures = 0;
  guint n_passes = 0;
  guint n_predicted = 0;
  double n_explained = 0;

  for (guint i = tester->evidence->len; i-- > 0;) {
    const GwEvidence *evidence = &g_array_index(tester->evidence, GwEvidence, i);
    if (evidence->wrong_output == NULL && n_passes++ >= MAX_PASSES)
      continue;
    if (search->avoids_disputes && mistake->caveat == NULL &&
        gw_mistake_disputed_on(tester->judge, evidence->solved) != NULL)
      continue;

    Comparison comparison = compare(tester->judge, mistake, symmetry, evidence);
    n_failures += evidence->wrong_output != NULL;
    n_predicted += comparison != MODEL_PASSES;
    n_explained += comparison == MODEL_FAILS_ALIKE;
  }
  if (n_explained == 0 || n_explained < MIN_SHARE_OF_FAILURES * n_failures ||
      n_explained < min_share * n_predicted)
    return 0;
  return 2 * n_explained / (n_failures + n_predicted);
}

/* It borrows from the run. */
static GwEvidence
evidence_of(const GwTestRun *failure)
{
  guint culprit = failure->culprit;
  return (GwEvidence){failure->input->levels[culprit],
                      culprit > 0 ? failure->input->levels[culprit - 1] : NULL, (int)culprit + 1,
                      failure->culprit_output};
}

static const GwMistake *
best_guess(const GwTester *tester, const GwSearch *search, const GwTestRun *failure)
{
  g_autoptr(GPtrArray) mistakes = gw_mistakes_to_guess_from(tester->judge);
  GwEvidence evidence = evidence_of(failure);
  const GwMistake *best = NULL;
  double best_weight = 0;

  for (guint i = 0; i < mistakes->len; i++) {
    const GwMistake *mistake = mistakes->pdata[i];
    for (int symmetry = 0; symmetry < (mistake->oriented ? GW_N_SYMMETRIES : 1); symmetry++) {
      if (g_cancellable_is_cancelled(tester->cancellable) ||
          compare(tester->judge, mistake, symmetry, &evidence) != MODEL_FAILS_ALIKE)
        continue;
      double weight = weigh(tester, search, mistake, symmetry);
      if (weight > best_weight) {
        best = mistake;
        best_weight = weight;
      }
    }
  }
  return best;
}

typedef struct {
  const GwTester *tester;
  const GwMistake *mistake;
} Probe;

static GwInput *
make_probe(guint index, gpointer data)
{
  const Probe *probe = data;
  const GwTester *tester = probe->tester;
  g_auto(GwLevelMaker) maker =
      gw_level_maker_init(tester->judge, tester->seed, index, tester->cancellable);
  /* Only levels made for an implied mistake tell it from the one before it. */
  const GwMistake *mistake = probe->mistake + (index % 4 == 2 && probe->mistake[1].is_implied);

  /* A program that is wrong all over fails on the levels made for the mistake too, but not on them
   * alone. */
  return gw_input_new_take(
      index % 2 == 0 ? gw_mistake_make_level(mistake, &maker, GW_N_SYMMETRIES + (int)index)
                     : gw_level_maker_by_answer(&maker));
}

const GwMistake *
gw_guess_at_sight(const GwJudge *judge, const GwTestRun *failure, const GwMistake *suspect)
{
  if (failure->verdict != GW_VERDICT_WRONG_ANSWER)
    return NULL;

  GwEvidence evidence = evidence_of(failure);
  for (int symmetry = 0; suspect != NULL && symmetry < GW_N_SYMMETRIES; symmetry++)
    if (compare(judge, suspect, symmetry, &evidence) == MODEL_FAILS_ALIKE)
      return suspect;

  g_autoptr(GPtrArray) mistakes = gw_mistakes_to_guess_from(judge);
  g_auto(GStrv) words = gw_split_words(failure->culprit_output);
  const GwSolvedLevel *solved = gw_test_run_get_culprit(failure);

  for (guint i = 0; i < mistakes->len && words[0] != NULL; i++) {
    const GwMistake *mistake = mistakes->pdata[i];
    if (mistake->is_given_away != NULL &&
        mistake->is_given_away(judge, &solved->solution, (const char *const *)words))
      return mistake;
  }
  return NULL;
}

const GwMistake *
gw_guess_mistake(GwTester *tester, const GwSearch *search, const GwTestRun *failure, gboolean probe)
{
  if (gw_verdict_bit(failure) != 1U << GW_VERDICT_WRONG_ANSWER)
    return NULL;

  const GwMistake *guess = best_guess(tester, search, failure);
  const GwMistake *probed = NULL;
  for (int i = 0; probe && i < MAX_PROBED && guess != NULL && guess != probed; i++) {
    guint index = 0;
    probed = guess;
    gw_tester_find(tester, search, 0, &index, N_PROBES, make_probe, &(Probe){tester, guess});
    guess = best_guess(tester, search, failure);
  }
  return guess != NULL ? guess : gw_guess_at_sight(tester->judge, failure, NULL);
}
