#include "gw-tidy.h"
#include "oracle-lines.h"
#include "support.h"

static GwTidied
tidy(const GwLevel *level, GwRect keep, GwLimits limits)
{
  g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);
  return gw_tidy(level, &solution, level->puzzle->judges[0], keep, limits, NULL);
}

static void
assert_same_figures(const GwLevel *level, const GwLevel *other)
{
  g_assert_cmpint(oracle_level_moves(other), ==, oracle_level_moves(level));
  g_assert_cmpuint(oracle_level_best_lines(other), ==, oracle_level_best_lines(level));
  g_assert_cmpmem(other->pieces, sizeof other->pieces, level->pieces, sizeof level->pieces);
}

static void
test_keeps_its_promises(gconstpointer puzzle)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(15);
  int n_changed = 0;

  for (int i = 0; i < (g_test_thorough() ? 40000 : 400); i++) {
    g_autoptr(GwLevel) level = support_random_level(puzzle, rand, oracle_quick_side(puzzle));
    GwRect keep = {0, 1, i % 4 == 0 ? 3 : 0, 2};
    GwLimits limits = {.positions = i % 5 == 0 ? g_rand_int_range(rand, 1, 200) : 0, .threads = 1};
    g_auto(GwTidied) once = tidy(level, keep, limits);
    g_auto(GwTidied) twice = tidy(once.level, keep, GW_LIMITS_DEFAULT);
    guint n_differing = 0;

    assert_same_figures(level, once.level);
    g_assert_true(once.complete || limits.positions > 0);
    g_assert_true(!once.complete || gw_level_equal(once.level, twice.level));
    for (GwCell cell = 0; cell < gw_level_area(level); cell++) {
      gboolean differs = level->tiles[cell] != once.level->tiles[cell];

      g_assert_false(differs && (gw_level_is_border(level, cell) ||
                                 gw_rect_contains(keep, gw_level_point(level, cell))));
      n_differing += differs;
    }
    g_assert_cmpuint(once.n_opened + once.n_filled, ==, n_differing);
    n_changed += n_differing > 0;
  }
  g_assert_cmpint(n_changed, >, 10);
}

static void
test_examples(void)
{
  static const char *const cases[][3] = {
      {"marble", "#######/#R...O#/###.###/#B#...#/#######",
       "#######/#R...O#/#.....#/#B....#/#######"},
      /* With no solution, walls stay. */
      {"marble", "########/#RBO.#.#/########", "########/#RBO####/########"},
      {"platforms", "A1B01/00001", "A1B00/00000"},
      {"fullboard", "..*", "..."},
      {"fullboard", ".*.", ".*."},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GwLevel) level = support_level(cases[i][0], cases[i][1]);
    g_auto(GwTidied) tidied = tidy(level, (GwRect){0}, GW_LIMITS_DEFAULT);
    g_autofree char *sketch = gw_level_to_sketch(tidied.level);

    g_assert_cmpstr(sketch, ==, cases[i][2]);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  support_add_for_each_puzzle("/tidy/keeps-its-promises", test_keeps_its_promises);
  g_test_add_func("/tidy/examples", test_examples);
  return g_test_run();
}
