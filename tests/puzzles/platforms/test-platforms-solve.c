#include "oracle.h"
#include "platforms/platforms.h"
#include "support.h"

static void
test_oracle(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int i = 0; i < 3000; i++) {
    g_autoptr(GwLevel) level = support_random_level(&platforms_puzzle, rand, 5);
    g_autoptr(GwPosition) position = gw_position_new(level);
    g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);

    for (int move = 0; move <= solution.moves; move++) {
      g_assert_cmpint(oracle_moves(position), ==, solution.moves - move);
      if (move < solution.moves)
        g_assert_true(
            gw_position_play(position, gw_direction_from_letter(solution.line[move]), NULL));
    }
    g_assert_cmpint(solution.status, ==, GW_STATUS_SOLVED);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/platforms/solve/oracle", test_oracle);
  return g_test_run();
}
