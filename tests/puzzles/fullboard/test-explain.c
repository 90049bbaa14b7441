#include "carving.h"
#include "fullboard/fullboard.h"
#include "oracle.h"
#include "support.h"

#include <string.h>

static GwFinding *
explain(const GwLevel *level)
{
  GwBudget budget;

  gw_budget_init(&budget, GW_LIMITS_DEFAULT, NULL);
  return fullboard_explain(level, &budget);
}

/* The sketch has an 'x' for each free cell that should be marked. */
static void
assert_explains(const char *marked_sketch, const char *words)
{
  g_autofree char *sketch = g_strdelimit(g_strdup(marked_sketch), "x", '.');
  g_autoptr(GwLevel) level = support_level("fullboard", sketch);
  g_autoptr(GwFinding) finding = explain(level);

  g_assert_cmpint(oracle_level_moves(level), ==, -1);
  g_assert_nonnull(finding);
  g_test_message("%s: %s", marked_sketch, finding->message);
  g_assert_nonnull(strstr(finding->message, words));
  for (guint i = 0; i < finding->cells->len; i++) {
    GwCell cell = g_array_index(finding->cells, GwCell, i);
    sketch[cell + gw_level_row(level, cell)] = 'x';
  }
  g_assert_cmpstr(sketch, ==, marked_sketch);
}

static void
test_reasons(void)
{
  assert_explains("**/**", "no free cell");
  assert_explains("x*../**../x*..", "split into 3 regions");
  assert_explains("...../.***./.*x*./.***./.....", "split into 2 regions");
  assert_explains("x.x/*x*", "3 dead ends");
  assert_explains("x.x.x/*x.x./**x.x", "7 of one colour and 5 of the other");
  assert_explains("xx*xx/x...x/**.**/**.x*/**xx*", "3 areas");
  assert_explains("**x**/...../*..../**...", "rarer colour");
  assert_explains("x*x*/...*/..../..../*...", "same colour");
}

static void
test_never_blames_solvable(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  int n_levels = g_test_thorough() ? 300000 : 5000;
  int n_explained = 0;

  for (int i = 0; i < n_levels; i++) {
    g_autoptr(GwLevel) level = i % 2 == 0 ? carving_any_level(rand, 2 + i / 2 % 7)
                                          : support_random_level(&fullboard_puzzle, rand, 8);
    g_autoptr(GwFinding) finding = explain(level);
    if (finding == NULL)
      continue;

    n_explained++;
    g_assert_cmpint(oracle_level_moves(level), ==, -1);
    for (guint j = 0; j < finding->cells->len; j++)
      g_assert_true(gw_level_is_open(level, g_array_index(finding->cells, GwCell, j)));
  }
  g_assert_cmpint(n_explained, >, n_levels / 10);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/fullboard/explain/reasons", test_reasons);
  g_test_add_func("/fullboard/explain/never-blames-solvable", test_never_blames_solvable);
  return g_test_run();
}
