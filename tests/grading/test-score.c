/* The score of programs that are only imagined: constant answers, and the models of mistakes. */
#include "gw-mistakes.h"
#include "gw-score.h"
#include "solutions.h"

/* Mistakes that at most one random level in twenty shows. */
static const char *const rare[] = {
    "marble eleventh-tilt", "marble nine-tilts",      "marble swapped-start",
    "fullboard one-cell",   "platforms shared-start", NULL,
};

static guint
score_constant(const GwScoring *scoring, const GwJudge *judge, GwTestFeed *tests,
               const char *output)
{
  g_autoptr(GByteArray) passed = g_byte_array_new();

  for (guint i = 0; i < gw_test_feed_count(tests); i++) {
    const GwInput *input = gw_test_feed_wait(tests, i)->input;
    guint8 is_right = TRUE;
    for (guint k = 0; k < input->len; k++)
      is_right &=
          gw_judge_accepts(judge, output, input->levels[k]->level, &input->levels[k]->solution, 1);
    g_byte_array_append(passed, &is_right, 1);
  }
  return gw_scoring_apply(scoring, passed).points;
}

/* It fails wherever any orientation of the mistake would. NULL is a right program. */
static guint
score_mistake(const GwScoring *scoring, const GwJudge *judge, GwTestFeed *tests,
              const GwMistake *mistake)
{
  g_autoptr(GByteArray) passed = g_byte_array_new();

  for (guint i = 0; i < gw_test_feed_count(tests); i++) {
    const GwInput *input = gw_test_feed_wait(tests, i)->input;
    guint8 is_right = TRUE;
    for (guint k = 0; mistake != NULL && k < input->len; k++)
      is_right &= gw_mistake_caught(mistake, judge, input->levels[k], NULL) == 0;
    g_byte_array_append(passed, &is_right, 1);
  }
  return gw_scoring_apply(scoring, passed).points;
}

static void
test_judge(gconstpointer data)
{
  const GwJudge *judge = data;
  g_autoptr(GPtrArray) mistakes = gw_mistakes_for(judge);

  for (guint32 seed = 1; seed <= (g_test_thorough() ? 10 : 1); seed++) {
    g_autoptr(GwTestFeed) tests = gw_test_feed_new(judge, NULL, seed, GW_LIMITS_DEFAULT, NULL);
    g_autoptr(GwScoring) scoring = gw_scoring_new(judge, tests, TRUE);
    guint n_rare = 0;

    g_assert_cmpuint(score_mistake(scoring, judge, tests, NULL), ==, 100);
    for (guint i = 0; i < gw_test_feed_count(tests); i++) {
      g_autoptr(GString) output = gw_input_write_answers(judge, gw_test_feed_wait(tests, i)->input);
      g_assert_cmpuint(score_constant(scoring, judge, tests, output->str), <, 15);
    }
    for (guint i = 0; i < mistakes->len; i++) {
      const GwMistake *mistake = mistakes->pdata[i];
      g_autofree char *name = g_strjoin(" ", judge->puzzle->id, mistake->id, NULL);
      if (!g_strv_contains(rare, name))
        continue;

      guint points = score_mistake(scoring, judge, tests, mistake);
      g_assert_cmpuint(points, >=, 75);
      g_assert_cmpuint(points, <, 100);
      n_rare++;
    }
    g_assert_true(n_rare > 0 || judge->solvable_only);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (const GwPuzzle *const *puzzle = gw_registry_puzzles(); *puzzle != NULL; puzzle++) {
    for (const GwJudge *const *judge = (*puzzle)->judges; *judge != NULL; judge++) {
      g_autofree char *path = g_strconcat("/score/", (*judge)->id, NULL);
      g_test_add_data_func(path, *judge, test_judge);
    }
  }
  return g_test_run();
}
