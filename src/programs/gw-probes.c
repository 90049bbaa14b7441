#include "gw-probes.h"

#include "gw-mutation.h"

#include <math.h>

#define FIRST_INDEX (1U << 31) /* past those that make tests from the same seed */

enum {
  CLIMB_STEPS = 120,
  SEEK_STEPS = 300,
  NUDGE_TRIES = 60,
  MAX_NUDGES = 3,
  TELLING = 1000, /* worth more than any length or size */
};

/* A catch is a level on which the suspect fails. A miss is one on which it passes, though a program
 * that always printed the failure's output would not. */
typedef enum {
  PROBE_CATCH,
  PROBE_SECOND_CATCH,
  PROBE_CATCH_NEAR_FAILURE,
  PROBE_MISS_NEAR_FAILURE,
  PROBE_MISS_NEAR_CATCH,
  PROBE_MISS,
  PROBE_UNLIKE_RIVAL,
  PROBE_UNLIKE_ANY,
  PROBE_NEXT_ANSWER, /* one move longer or shorter than the failure's, where a bound would show */
  PROBE_ANY,
} Probe;

G_STATIC_ASSERT(PROBE_ANY + 1 == GW_PROBES_PER_ROUND);

gboolean
gw_wrong_outputs_are_alike(const GwJudge *judge, const GwLevel *level, const char *one,
                           const char *other)
{
  GwSolution none = gw_solution_unsolvable();

  if (judge->accepts == NULL) {
    g_auto(GStrv) words = gw_split_words(one);
    g_auto(GStrv) other_words = gw_split_words(other);
    return g_strv_equal((const char *const *)words, (const char *const *)other_words);
  }

  /* Where many lines are right, two such programs need only agree on any count in front of it. */
  gboolean claims_none = gw_judge_accepts(judge, one, level, &none, 1);
  return claims_none == gw_judge_accepts(judge, other, level, &none, 1) &&
         (claims_none || g_ascii_strtoll(one, NULL, 10) == g_ascii_strtoll(other, NULL, 10));
}

/* The levels that are sought: those on which two models give different results, where one with no
 * mistake is a right program; or with `not_output`, those on which the first is right and that
 * output is not. */
typedef struct {
  const GwJudge *judge;
  const GwLevel *previous;
  GwModel one;
  GwModel other;
  const char *not_output;
} Sought;

static gboolean
is_right(const Sought *sought, const GwSolvedLevel *solved, const char *output)
{
  return gw_judge_accepts(sought->judge, output, solved->level, &solved->solution, 1);
}

/* NULL if the model is right, or gives up. */
static char *
wrong_output_of(const Sought *sought, GwModel model, const GwSolvedLevel *solved)
{
  g_autofree char *output = model.mistake != NULL
                                ? gw_mistake_output(model.mistake, sought->judge, model.variant,
                                                    solved->level, sought->previous, 1)
                                : NULL;
  return output == NULL || is_right(sought, solved, output) ? NULL : g_steal_pointer(&output);
}

static gboolean
suits(const Sought *sought, const GwSolvedLevel *solved)
{
  g_autofree char *one = wrong_output_of(sought, sought->one, solved);
  g_autofree char *other = wrong_output_of(sought, sought->other, solved);

  if (sought->not_output != NULL)
    return one == NULL && !is_right(sought, solved, sought->not_output);
  if (one == NULL || other == NULL)
    return one != other;
  return !gw_wrong_outputs_are_alike(sought->judge, solved->level, one, other);
}

/* Long answers and open boards give an unlisted mistake the most room to show. */
static double
score(const GwSolvedLevel *solved, gconstpointer sought)
{
  return TELLING * suits(sought, solved) + MAX(solved->solution.moves, 0) +
         gw_level_count_open(solved->level) / 4.0;
}

/* A larger level from the mistake's example, turned so that it is one that is sought if it can. */
static GwSolvedLevel *
grow(GwLevelMaker *maker, const GwMistake *mistake, const Sought *sought)
{
  g_autoptr(GwSolvedLevel) example =
      gw_solved_level_from_sketch(maker->judge->puzzle, mistake->example);
  g_autoptr(GwSolvedLevel) grown =
      gw_level_maker_enlarge(maker, example, &(GwClimb){score, sought, INFINITY, CLIMB_STEPS});

  for (int symmetry = 0; grown != NULL && symmetry < GW_N_SYMMETRIES; symmetry++) {
    g_autoptr(GwSolvedLevel) turned = gw_solved_level_transform(grown, symmetry);
    if (suits(sought, turned))
      return g_steal_pointer(&turned);
  }
  return g_steal_pointer(&grown);
}

/* A sought level that is a few changes from `start`, which may be NULL; or NULL. */
static GwSolvedLevel *
nudge(GwLevelMaker *maker, const GwSolvedLevel *start, const Sought *sought)
{
  for (int i = 0; start != NULL && i < NUDGE_TRIES; i++) {
    g_autoptr(GwSolvedLevel) near = gw_solved_level_ref(start);
    for (int n = g_rand_int_range(maker->rand, 1, MAX_NUDGES + 1); n > 0; n--) {
      g_autoptr(GwLevel) level = gw_solved_level_mutate(near, maker->rand);
      g_autoptr(GwSolvedLevel) next = gw_level_maker_admit(maker, level);
      if (next != NULL)
        gw_solved_level_replace(&near, next);
    }
    if (!gw_level_equal(near->level, start->level) && suits(sought, near))
      return g_steal_pointer(&near);
  }
  return NULL;
}

static GwSolvedLevel *
make_level(const GwProbes *probes, Probe kind, GwLevelMaker *maker, const GwLevel *previous)
{
  const GwEvidence *failure = probes->failure;
  const GwMistake *suspect = probes->suspect.mistake;
  const GwMistake *any =
      probes->mistakes->pdata[g_rand_int_range(maker->rand, 0, (int)probes->mistakes->len)];
  GwModel rival = probes->rival.mistake != NULL ? probes->rival : (GwModel){any};
  Sought caught = {maker->judge, previous, probes->suspect};
  Sought spared = {maker->judge, previous, probes->suspect, .not_output = failure->wrong_output};
  Sought unlike_rival = {maker->judge, previous, probes->suspect, rival};
  Sought unlike_any = {maker->judge, previous, probes->suspect, {any}};

  switch (kind) {
  case PROBE_CATCH:
  case PROBE_SECOND_CATCH:
    return grow(maker, suspect, &caught);
  case PROBE_CATCH_NEAR_FAILURE:
    return nudge(maker, failure->solved, &caught);
  case PROBE_MISS_NEAR_FAILURE:
    return nudge(maker, failure->solved, &spared);
  case PROBE_MISS_NEAR_CATCH: {
    g_autoptr(GwSolvedLevel) catching = grow(maker, suspect, &caught);
    return nudge(maker, catching, &spared);
  }
  case PROBE_MISS:
    return grow(maker, any, &spared);
  case PROBE_UNLIKE_RIVAL:
    return grow(maker, probes->round % 2 == 0 ? rival.mistake : suspect, &unlike_rival);
  case PROBE_UNLIKE_ANY:
    return grow(maker, any, &unlike_any);
  case PROBE_NEXT_ANSWER: {
    int answer = failure->solved->solution.moves + (probes->round % 3 == 2 ? -1 : 1);
    return gw_level_maker_seek(maker, failure->solved, MAX(answer, 1), SEEK_STEPS);
  }
  default:
    return gw_level_maker_by_answer(maker);
  }
}

GwInput *
gw_probes_make(guint index, gpointer data)
{
  const GwProbes *probes = data;
  const GwTester *tester = probes->tester;
  g_auto(GwLevelMaker) maker = gw_level_maker_init(
      tester->judge, tester->seed, FIRST_INDEX + probes->round * GW_PROBES_PER_ROUND + index,
      tester->cancellable);
  g_autoptr(GwSolvedLevel) before =
      probes->suspect.mistake->example_before != NULL ? gw_level_maker_by_answer(&maker) : NULL;
  GwSolvedLevel *solved = make_level(probes, index, &maker, before != NULL ? before->level : NULL);

  if (solved == NULL || before == NULL)
    return gw_input_new_take(solved);

  GwInput *input = gw_input_new_take(g_steal_pointer(&before));
  gw_input_add(input, solved);
  return input;
}
