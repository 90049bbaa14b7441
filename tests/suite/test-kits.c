/* Holds every puzzle's test kit to its contract. */
#include "gw-mistakes.h"
#include "oracle.h"
#include "support.h"

static void
test_right_model(gconstpointer data)
{
  const GwJudge *judge = data;
  const GwMistake no_mistake = {.oriented = TRUE};

  for (guint i = 0; i < 150; i++) {
    g_auto(GwLevelMaker) maker = gw_level_maker_init(judge, 3, i, NULL);
    g_autoptr(GwSolvedLevel) solved = gw_level_maker_by_answer(&maker);
    g_autofree char *output =
        gw_mistake_output(&no_mistake, judge, i % GW_N_SYMMETRIES, solved->level, NULL, 1);

    g_assert_cmpint(solved->solution.moves, ==, oracle_level_moves(solved->level));
    g_assert_true(gw_judge_allows_solution(judge, &solved->solution));
    g_assert_true(gw_judge_accepts(judge, output, solved->level, &solved->solution, 1));
    g_assert_cmpint(gw_mistake_caught(&no_mistake, judge, solved, NULL), ==, 0);
  }
}

static void
assert_within_limits(const GwJudge *judge, const GwSolvedLevel *solved)
{
  g_autoptr(GwFinding) breach = gw_judge_check(judge, solved->level, NULL);
  g_assert_null(breach);
}

static void
test_examples(gconstpointer data)
{
  const GwJudge *judge = data;
  g_autoptr(GPtrArray) mistakes = gw_mistakes_for(judge);

  g_assert_cmpuint(mistakes->len, >, 0);
  for (guint i = 0; i < mistakes->len; i++) {
    const GwMistake *mistake = mistakes->pdata[i];
    g_autoptr(GwSolvedLevel) example = gw_solved_level_from_sketch(judge->puzzle, mistake->example);
    g_autoptr(GwLevel) before =
        mistake->example_before != NULL
            ? gw_level_new_from_sketch(judge->puzzle, mistake->example_before)
            : NULL;
    assert_within_limits(judge, example);
    g_assert_true(gw_judge_allows_solution(judge, &example->solution));
    if (gw_mistake_caught(mistake, judge, example, before) == 0)
      g_test_fail_printf("the example does not catch %s", mistake->id);
  }
  for (const GwEdgeCase *edge = judge->puzzle->test_kit->edge_cases; edge->id != NULL; edge++) {
    g_autoptr(GwSolvedLevel) example = gw_solved_level_from_sketch(judge->puzzle, edge->example);
    assert_within_limits(judge, example);
    g_assert_true(edge->holds(example->level, &example->solution));
  }
}

static void
test_carving(void)
{
  const GwPuzzle *puzzle = gw_registry_find_puzzle("fullboard");
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);

  for (int i = 0; i < 200; i++) {
    g_autoptr(GwLevel) start = support_random_level(puzzle, rand, oracle_quick_side(puzzle));
    g_autoptr(GwSolvedLevel) solved = gw_solved_level_find(start, GW_LIMITS_DEFAULT, NULL);
    for (int step = 0; step < 5; step++) {
      g_autoptr(GwLevel) level = puzzle->test_kit->carve(solved->level, &solved->solution, rand);
      g_autoptr(GwSolvedLevel) next = gw_solved_level_find(level, GW_LIMITS_DEFAULT, NULL);
      g_assert_cmpint(oracle_level_moves(level), >=, 0);
      gw_solved_level_replace(&solved, next);
    }
  }
}

static void
test_transformed_solutions(gconstpointer data)
{
  const GwPuzzle *puzzle = data;
  g_autoptr(GwSolvedLevel) example = gw_solved_level_from_sketch(puzzle, puzzle->example);

  for (int symmetry = 0; symmetry < GW_N_SYMMETRIES; symmetry++) {
    g_autoptr(GwSolvedLevel) turned = gw_solved_level_transform(example, symmetry);
    g_autoptr(GwPosition) position = gw_position_new(turned->level);
    g_assert_true(
        gw_position_play_line(position, turned->solution.start, turned->solution.line, NULL));
    g_assert_cmpint(gw_position_outcome(position), ==, GW_OUTCOME_FINISHED);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  support_add_for_each_judge("/kits/right-model", test_right_model);
  support_add_for_each_judge("/kits/examples", test_examples);
  g_test_add_func("/kits/carving", test_carving);
  support_add_for_each_puzzle("/kits/transformed-solutions", test_transformed_solutions);
  return g_test_run();
}
