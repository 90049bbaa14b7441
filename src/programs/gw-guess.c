#include "gw-guess.h"

#include "gw-probes.h"

enum {
  MAX_OLD_PASSES = 400, /* the latest so many are weighed */
  MAX_ROUNDS = 12,
  MAX_TIME_OUTS = 3,

  /* What a suspect needs on fresh levels. */
  MIN_ROUNDS = 5,
  MIN_FAILURES = 3,
  MIN_CONTRASTS = 10,
};

typedef struct {
  GwModel model;
  guint32 companions; /* a bit for each other mistake that could account for all its misses */
  guint n_slips;      /* answers that it did not predict, and that did not rule it out */

  /* Its true predictions on fresh levels. */
  guint n_failures;
  guint n_contrasts; /* of another output than the failure's, unlike a program that gives up */
} Suspect;

typedef struct {
  GwTester *tester;
  const GwJudge *judge;
  GwSearch search;
  GwEvidence failure;
  GPtrArray *mistakes;
  GArray *suspects;
} Inquiry;

typedef enum {
  MATCH_UNKNOWN,
  MATCH_PASSES,
  MATCH_FAILS,
  MATCH_SLIPS,
  MATCH_MISSES,
} Match;

static gboolean
is_right(const GwJudge *judge, const GwEvidence *evidence, const char *output)
{
  const GwSolvedLevel *solved = evidence->solved;
  return gw_judge_accepts(judge, output, solved->level, &solved->solution, evidence->number);
}

static gboolean
expects_no_solution(const GwJudge *judge, const GwSolvedLevel *solved)
{
  int moves = solved->solution.moves;
  return moves < 0 || (judge->move_cap > 0 && moves > judge->move_cap);
}

/* Where the output says less than a count, another mistake can bear the same mark by chance. */
static gboolean
is_unmistakable(const GwJudge *judge, const GwMistake *mistake)
{
  return mistake->is_telltale != NULL && judge->explain_answer == NULL;
}

/* `failure` is the one to be explained. */
static Match
match(const GwJudge *judge, GwModel model, const GwEvidence *evidence, const GwEvidence *failure)
{
  const GwMistake *mistake = model.mistake;
  const GwSolvedLevel *solved = evidence->solved;
  const char *wrong = evidence->wrong_output;

  if (wrong != NULL && mistake->is_telltale != NULL) {
    if (mistake->is_telltale(judge, solved->level, &solved->solution, wrong))
      return MATCH_FAILS;
    /* A failure of another kind is another mistake's. */
    return is_unmistakable(judge, mistake) &&
                   expects_no_solution(judge, solved) != expects_no_solution(judge, failure->solved)
               ? MATCH_SLIPS
               : MATCH_MISSES;
  }

  g_autofree char *output = gw_mistake_output(
      mistake, judge, model.variant, solved->level,
      evidence->previous != NULL ? evidence->previous->level : NULL, evidence->number);
  if (output == NULL)
    return MATCH_UNKNOWN;
  if (is_right(judge, evidence, output))
    return wrong == NULL ? MATCH_PASSES : MATCH_MISSES;
  if (wrong == NULL)
    return mistake->is_telltale != NULL ? MATCH_SLIPS : MATCH_MISSES;
  return gw_wrong_outputs_are_alike(judge, solved->level, output, wrong) ? MATCH_FAILS
                                                                         : MATCH_MISSES;
}

/* It borrows from the run. */
static GwEvidence
evidence_of(const GwTestRun *failure)
{
  guint culprit = failure->culprit;
  return (GwEvidence){failure->input->levels[culprit],
                      culprit > 0 ? failure->input->levels[culprit - 1] : NULL, (int)culprit + 1,
                      failure->culprit_output, TRUE};
}

gboolean
gw_mistake_explains(const GwMistake *mistake, const GwJudge *judge, const GwTestRun *run)
{
  if (mistake == NULL || gw_verdict_bit(run) != 1U << GW_VERDICT_WRONG_ANSWER)
    return FALSE;

  GwEvidence evidence = evidence_of(run);
  for (int variant = 0; variant < gw_mistake_count_variants(mistake); variant++)
    if (match(judge, (GwModel){mistake, variant}, &evidence, &evidence) == MATCH_FAILS)
      return TRUE;
  return FALSE;
}

/* A program may make a second mistake. Only one that has nothing to do with the failure, and has a
 * single variant, is allowed for: with more freedom any program could be explained. */
static void
list_suspects(Inquiry *inquiry)
{
  guint32 companions = 0;

  g_assert(inquiry->mistakes->len <= 32);
  for (guint i = 0; i < inquiry->mistakes->len; i++) {
    const GwMistake *mistake = inquiry->mistakes->pdata[i];
    int n_variants = gw_mistake_count_variants(mistake);
    guint n_before = inquiry->suspects->len;

    for (int variant = 0; variant < n_variants; variant++) {
      Suspect suspect = {{mistake, variant}};
      if (match(inquiry->judge, suspect.model, &inquiry->failure, &inquiry->failure) == MATCH_FAILS)
        g_array_append_val(inquiry->suspects, suspect);
    }
    if (n_variants == 1 && inquiry->suspects->len == n_before)
      companions |= 1U << i;
  }
  for (guint i = 0; i < inquiry->suspects->len; i++)
    g_array_index(inquiry->suspects, Suspect, i).companions = companions;
}

static gboolean
is_excused(const Inquiry *inquiry, Suspect *suspect, const GwEvidence *evidence)
{
  for (guint i = 0; i < inquiry->mistakes->len; i++)
    if ((suspect->companions >> i & 1) != 0 &&
        match(inquiry->judge, (GwModel){inquiry->mistakes->pdata[i]}, evidence, evidence) !=
            MATCH_FAILS)
      suspect->companions &= ~(1U << i);
  return suspect->companions != 0;
}

/* Returns whether it is still a suspect. */
static gboolean
confront(const Inquiry *inquiry, Suspect *suspect, const GwEvidence *evidence, gboolean is_fresh)
{
  const GwJudge *judge = inquiry->judge;
  const char *first_output = inquiry->failure.wrong_output;
  const GwLevel *level = evidence->solved->level;
  const GwLevel *failed = inquiry->failure.solved->level;
  Match result = match(judge, suspect->model, evidence, &inquiry->failure);

  suspect->n_slips += result == MATCH_SLIPS || result == MATCH_MISSES;
  if (is_fresh && result == MATCH_FAILS) {
    /* The failure's neighbours may share some other cause with it. */
    suspect->n_failures += is_unmistakable(judge, suspect->model.mistake) ||
                           level->rows != failed->rows || level->cols != failed->cols;
    suspect->n_contrasts += !g_str_equal(evidence->wrong_output, first_output);
  } else if (is_fresh && result == MATCH_PASSES) {
    suspect->n_contrasts += !is_right(judge, evidence, first_output);
  }
  return result != MATCH_MISSES || is_excused(inquiry, suspect, evidence);
}

/* Every model would have to pay for a slow level, and a pass there says no more than another. */
static gboolean
is_worth_weighing(const Inquiry *inquiry, const GwEvidence *evidence)
{
  const GwTestKit *kit = gw_puzzle_kit(inquiry->judge->puzzle);

  if (evidence->wrong_output == NULL && kit->quick_cost > 0 &&
      kit->naive_cost(evidence->solved->level, kit->quick_cost) > kit->quick_cost)
    return FALSE;
  return !inquiry->search.avoids_disputes ||
         gw_mistake_disputed_on(inquiry->judge, evidence->solved) == NULL;
}

/* Weighs the tester's evidence from `first` on. */
static void
weigh(Inquiry *inquiry, guint first, gboolean is_fresh)
{
  const GArray *all = inquiry->tester->evidence;
  GArray *suspects = inquiry->suspects;
  guint n_passes = 0;

  for (guint i = all->len; i-- > first && suspects->len > 0;) {
    const GwEvidence *evidence = &g_array_index(all, GwEvidence, i);
    if (g_cancellable_is_cancelled(inquiry->tester->cancellable))
      return;
    if ((evidence->wrong_output == NULL && (evidence->failed || n_passes++ >= MAX_OLD_PASSES)) ||
        !is_worth_weighing(inquiry, evidence))
      continue;
    for (guint k = suspects->len; k-- > 0;)
      if (!confront(inquiry, &g_array_index(suspects, Suspect, k), evidence, is_fresh))
        g_array_remove_index(suspects, k);
  }
}

/* The first with the fewest slips, among those of any mistake but `other_than`; or NULL. */
static const Suspect *
find_best(const Inquiry *inquiry, const GwMistake *other_than)
{
  const Suspect *best = NULL;

  for (guint i = 0; i < inquiry->suspects->len; i++) {
    const Suspect *suspect = &g_array_index(inquiry->suspects, Suspect, i);
    if (suspect->model.mistake != other_than && (best == NULL || suspect->n_slips < best->n_slips))
      best = suspect;
  }
  return best;
}

/* Returns how many of the runs timed out. */
static guint
run_round(Inquiry *inquiry, const GwProbes *probes)
{
  guint first = inquiry->tester->evidence->len;
  guint n_time_outs = 0;

  for (guint index = 0; n_time_outs < MAX_TIME_OUTS; index++, n_time_outs++) {
    g_autoptr(GwTestRun) time_out =
        gw_tester_find(inquiry->tester, &inquiry->search, 1U << GW_VERDICT_TIME_OUT, &index,
                       GW_PROBES_PER_ROUND, gw_probes_make, (gpointer)probes);
    if (time_out == NULL)
      break;
  }
  weigh(inquiry, first, TRUE);
  return n_time_outs;
}

static const GwMistake *
inquire(Inquiry *inquiry)
{
  GwProbes probes = {inquiry->tester, &inquiry->failure, inquiry->mistakes};
  guint n_rounds_led = 0;
  guint n_time_outs = 0;

  for (; !gw_tester_has_stopped(inquiry->tester, &inquiry->search); probes.round++) {
    const Suspect *leader = find_best(inquiry, NULL);
    if (leader == NULL)
      break;

    const Suspect *rival = find_best(inquiry, leader->model.mistake);
    gboolean is_tied = rival != NULL && rival->n_slips == leader->n_slips;
    n_rounds_led = leader->model.mistake == probes.suspect.mistake ? n_rounds_led + 1 : 0;
    /* One that has needed allowances gets every chance to be ruled out. */
    gboolean has_stood =
        n_rounds_led >= MIN_ROUNDS && (leader->n_slips == 0 || probes.round == MAX_ROUNDS);
    if (has_stood && !is_tied && leader->n_failures >= MIN_FAILURES &&
        leader->n_contrasts >= MIN_CONTRASTS)
      return leader->model.mistake;
    if (probes.round == MAX_ROUNDS || n_time_outs >= MAX_TIME_OUTS)
      break;

    probes.suspect = leader->model;
    probes.rival = rival != NULL ? rival->model : (GwModel){0};
    n_time_outs += run_round(inquiry, &probes);
  }
  return NULL;
}

const GwMistake *
gw_guess_mistake(GwTester *tester, const GwSearch *search, const GwTestRun *failure)
{
  if (gw_verdict_bit(failure) != 1U << GW_VERDICT_WRONG_ANSWER)
    return NULL;

  g_autoptr(GPtrArray) mistakes = gw_mistakes_to_guess_from(tester->judge);
  g_autoptr(GArray) suspects = g_array_new(FALSE, FALSE, sizeof(Suspect));
  Inquiry inquiry = {
      tester,   tester->judge, gw_search_lasting(*search, 0), evidence_of(failure),
      mistakes, suspects,
  };

  inquiry.search.max_runs = 0;
  inquiry.search.trusts_time_outs = TRUE;
  list_suspects(&inquiry);
  weigh(&inquiry, 0, FALSE);
  return inquire(&inquiry);
}
