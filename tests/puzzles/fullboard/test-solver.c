#include "oracle.h"
#include "support.h"

static void
test_random(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  const GwPuzzle *puzzle = gw_registry_find_puzzle("fullboard");

  for (int i = 0; i < 10000; i++) {
    g_autoptr(GwLevel) level = support_random_level(puzzle, rand, 7);
    g_autoptr(GwPosition) position = support_random_position(level, rand, i % 2 * 4);
    GwBudget budget;

    gw_budget_init(&budget, GW_LIMITS_DEFAULT, NULL);
    g_auto(GwSolution) solution = gw_position_solve(position, &budget);
    g_autoptr(GwFinding) finding = puzzle->explain(level, &budget);
    g_assert_cmpint(solution.moves, ==, oracle_moves(position));
    g_assert_true(finding == NULL || solution.moves < 0);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/fullboard/solver/random", test_random);
  return g_test_run();
}
