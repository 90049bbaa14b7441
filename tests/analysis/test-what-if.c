#include "gw-what-if.h"
#include "oracle.h"
#include "support.h"

static GwEffect
expected_effect(const GwPuzzle *puzzle, int before, int after)
{
  if (before == after)
    return GW_EFFECT_SAME;
  if (before < 0 || after < 0)
    return before < 0 ? GW_EFFECT_SOLVABLE : GW_EFFECT_UNSOLVABLE;
  if (puzzle->n_players == 2 && before % 2 != after % 2)
    return GW_EFFECT_OTHER_WINNER;
  return after > before ? GW_EFFECT_LONGER : GW_EFFECT_SHORTER;
}

static void
test_agrees_with_oracle(gconstpointer puzzle)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int round = 0; round < 80; round++) {
    g_autoptr(GwLevel) level = support_random_level(puzzle, rand, oracle_quick_side(puzzle));
    g_autoptr(GwWhatIf) what_if = gw_what_if_new(level);
    int before = oracle_level_moves(level);

    gw_what_if_fill(what_if, GW_LIMITS_DEFAULT, NULL);
    for (GwCell cell = 0; cell < gw_level_area(level); cell++) {
      if (gw_level_piece_at(level, cell) >= 0) {
        g_assert_cmpint(gw_what_if_effect(what_if, cell), ==, GW_EFFECT_NONE);
        continue;
      }

      g_autoptr(GwLevel) toggled = gw_level_copy(level);
      toggled->tiles[cell] = !toggled->tiles[cell];
      int after = oracle_level_moves(toggled);
      g_autofree char *answer = gw_what_if_describe(what_if, cell);
      g_autofree char *expected =
          after >= 0 ? level->puzzle->describe_answer(after) : g_strdup("No solution");
      g_assert_cmpstr(answer, ==, expected);
      g_assert_cmpint(gw_what_if_effect(what_if, cell), ==, expected_effect(puzzle, before, after));
    }
  }
}

static void
test_limits(void)
{
  g_autoptr(GwLevel) level = gw_level_new(gw_registry_find_puzzle("platforms"), 16, 16);
  level->pieces[0] = 52;
  level->pieces[1] = 202;
  g_autoptr(GwWhatIf) what_if = gw_what_if_new(level);
  g_autoptr(GCancellable) cancelled = g_cancellable_new();

  g_cancellable_cancel(cancelled);
  gw_what_if_fill(what_if, GW_LIMITS_DEFAULT, cancelled);
  g_assert_cmpint(gw_what_if_effect(what_if, 0), ==, GW_EFFECT_PENDING);

  gw_what_if_fill(what_if, (GwLimits){.seconds = 0.1}, NULL);
  g_assert_cmpint(gw_what_if_effect(what_if, 0), ==, GW_EFFECT_UNKNOWN);
  g_assert_cmpint(gw_what_if_effect(what_if, 255), ==, GW_EFFECT_UNKNOWN);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  support_add_for_each_puzzle("/what-if/values", test_agrees_with_oracle);
  g_test_add_func("/what-if/limits", test_limits);
  return g_test_run();
}
