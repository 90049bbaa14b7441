#include "gw-score.h"

#include "gw-mistakes.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  FULL_SCORE = 100,

  /* A mistake is rare if so few of so many random levels show it. */
  N_SAMPLES = 250,
  RARE_COUNT = N_SAMPLES / 25,
};

#define NO_TEST G_MAXUINT

/* Where one rare mistake can cost two groups, those are light. */
static const struct {
  const char *title;
  int weight;
} groups[GW_N_PURPOSES] = {
    [GW_PURPOSE_NARROW] = {N_("Small, thin and empty boards"), 3},
    [GW_PURPOSE_LARGE] = {N_("Large boards"), 3},
    [GW_PURPOSE_LENGTH] = {N_("Short and long solutions"), 3},
    [GW_PURPOSE_NO_SOLUTION] = {N_("Levels that have no solution"), 3},
    [GW_PURPOSE_CAP] = {N_("Answers at and over the cap"), 2},
    [GW_PURPOSE_EDGE_CASE] = {N_("Edge cases"), 3},
    [GW_PURPOSE_SLOW] = {N_("Levels that are slow to search"), 1},
    [GW_PURPOSE_LONG_FILE] = {N_("Many levels in one file"), 2},
    [GW_PURPOSE_MISTAKE] = {N_("Levels that show rare mistakes"), 2},
    [GW_PURPOSE_GENERAL] = {N_("Ordinary levels"), 4},
};

struct GwScoring {
  guint n_tests;
  GwPurpose *group_of; /* each test; NULL for a teacher's */

  /* For a group that one output would pass: a test with another answer, which it takes in too. */
  guint controls[GW_N_PURPOSES];
};

static GPtrArray *
list_rare_mistakes(const GwJudge *judge)
{
  g_autoptr(GPtrArray) samples = gw_solved_level_array_new();
  GPtrArray *mistakes = gw_mistakes_for(judge);

  for (guint i = 0; i < N_SAMPLES; i++) {
    g_auto(GwLevelMaker) maker = gw_level_maker_init(judge, 0, i, NULL);
    g_ptr_array_add(samples, gw_level_maker_any(&maker));
  }
  for (guint i = mistakes->len; i-- > 0;) {
    const GwMistake *mistake = mistakes->pdata[i];
    guint count = 0;
    /* What the statement leaves open should cost as little as can be. */
    for (guint k = 0; mistake->caveat == NULL && count <= RARE_COUNT && k < N_SAMPLES; k++)
      count += samples->pdata[k] != NULL &&
               gw_mistake_caught(mistake, judge, samples->pdata[k], NULL) != 0;
    if (count > RARE_COUNT)
      g_ptr_array_remove_index(mistakes, i);
  }
  return mistakes;
}

/* A level that is there for its size may well show a rare mistake too, which must not cost every
 * group. The models are too slow for the slow levels. */
static GwPurpose
group_of(const GwJudge *judge, const GPtrArray *rare, const GwTest *test)
{
  const GwSolvedLevel *solved = test->input->levels[0];

  if (test->input->len > 1)
    return GW_PURPOSE_LONG_FILE;
  if (judge->move_cap > 0 && solved->solution.moves >= judge->move_cap)
    return GW_PURPOSE_CAP;
  for (guint i = 0; test->purpose != GW_PURPOSE_SLOW && i < rare->len; i++)
    if (gw_mistake_caught(rare->pdata[i], judge, solved, NULL) != 0)
      return GW_PURPOSE_MISTAKE;
  return test->purpose == GW_PURPOSE_MISTAKE ? GW_PURPOSE_GENERAL : test->purpose;
}

static gboolean
is_passed_by(const GwJudge *judge, const GwTest *test, const char *output)
{
  const GwSolvedLevel *solved = test->input->levels[0];
  return test->input->len == 1 &&
         gw_judge_accepts(judge, output, solved->level, &solved->solution, 1);
}

/* One from the heaviest group that has any, since those hold the plainest levels. */
static guint
find_control(const GwScoring *scoring, const GwJudge *judge, GwTestFeed *tests, GwPurpose group)
{
  g_autoptr(GString) output = NULL;
  guint control = NO_TEST;

  for (guint i = 0; i < scoring->n_tests && output == NULL; i++)
    if (scoring->group_of[i] == group)
      output = gw_input_write_answers(judge, gw_test_feed_wait(tests, i)->input);
  for (guint i = 0; i < scoring->n_tests && output != NULL; i++) {
    if (is_passed_by(judge, gw_test_feed_wait(tests, i), output->str))
      continue;
    if (scoring->group_of[i] == group)
      return NO_TEST;
    if (control == NO_TEST ||
        groups[scoring->group_of[i]].weight > groups[scoring->group_of[control]].weight)
      control = i;
  }
  return control;
}

GwScoring *
gw_scoring_new(const GwJudge *judge, GwTestFeed *tests, gboolean is_suite)
{
  GwScoring *scoring = g_new0(GwScoring, 1);
  g_autoptr(GPtrArray) rare = is_suite ? list_rare_mistakes(judge) : NULL;

  gw_test_feed_wait(tests, G_MAXUINT);
  scoring->n_tests = gw_test_feed_count(tests);
  if (!is_suite)
    return scoring;
  scoring->group_of = g_new(GwPurpose, scoring->n_tests);
  for (guint i = 0; i < scoring->n_tests; i++)
    scoring->group_of[i] = group_of(judge, rare, gw_test_feed_wait(tests, i));
  for (int group = 0; group < GW_N_PURPOSES; group++)
    scoring->controls[group] = find_control(scoring, judge, tests, group);
  return scoring;
}

void
gw_scoring_free(GwScoring *scoring)
{
  g_free(scoring->group_of);
  g_free(scoring);
}

static int
weigh(guint bits)
{
  int weight = 0;

  for (int group = 0; group < GW_N_PURPOSES; group++)
    weight += (bits >> group & 1) != 0 ? groups[group].weight : 0;
  return weight;
}

static guint
to_points(guint part, guint whole)
{
  guint points = whole > 0 ? lround((double)FULL_SCORE * part / whole) : 0;
  return MIN(points, (guint)FULL_SCORE - (part < whole));
}

GwScore
gw_scoring_apply(const GwScoring *scoring, const GByteArray *passed)
{
  GwScore score = {0};
  guint failed_groups = 0;
  guint n_passed = 0;

  for (guint i = 0; i < scoring->n_tests; i++) {
    gboolean has_passed = i < passed->len && passed->data[i] != 0;
    n_passed += has_passed;
    for (int group = 0; scoring->group_of != NULL && group < GW_N_PURPOSES; group++) {
      if (scoring->group_of[i] == (GwPurpose)group || scoring->controls[group] == i) {
        score.groups |= 1U << group;
        failed_groups |= (guint)!has_passed << group;
      }
    }
  }
  score.passed_groups = score.groups & ~failed_groups;
  score.points = score.groups != 0 ? to_points(weigh(score.passed_groups), weigh(score.groups))
                                   : to_points(n_passed, scoring->n_tests);
  return score;
}

const char *
gw_score_group_title(GwPurpose group)
{
  return _(groups[group].title);
}

double
gw_score_group_points(const GwScore *score, GwPurpose group)
{
  return (double)FULL_SCORE * groups[group].weight / weigh(score->groups);
}
