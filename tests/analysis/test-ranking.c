/* Putting levels in order. */
#include "gw-measures.h"
#include "gw-ranking.h"
#include "support.h"

static void
add(GPtrArray *entries, const char *puzzle, const char *sketch)
{
  g_autoptr(GwLevel) level = support_level(puzzle, sketch);
  g_ptr_array_add(entries, gw_entry_new(level, NULL, NULL));
}

/* A digit for each index, and then the number of unknown levels. */
static void
assert_order(const GPtrArray *entries, GwRankOptions options, const char *expected)
{
  guint n_unknown = 0;
  g_autoptr(GArray) order = gw_rank(entries, &options, &n_unknown, NULL, NULL, NULL);
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < order->len; i++)
    g_string_append_printf(text, "%u", g_array_index(order, guint, i));
  g_string_append_printf(text, " %u", n_unknown);
  g_assert_cmpstr(text->str, ==, expected);
}

static void
test_levels_without_a_figure_stay_last(void)
{
  g_autoptr(GPtrArray) entries = gw_entry_array_new();

  add(entries, "marble", "RB.");
  add(entries, "fullboard", ".*.");
  add(entries, "fullboard", "../.."); /* 3 slides, 8 lines */
  add(entries, "fullboard", "...");   /* 1 slide, 2 lines */
  add(entries, "marble", "RO#B");     /* 1 tilt, 1 line */
  assert_order(entries, (GwRankOptions){GW_RANK_BY_ANSWER}, "34210 1");
  assert_order(entries, (GwRankOptions){GW_RANK_BY_ANSWER, TRUE}, "23410 1");
  assert_order(entries, (GwRankOptions){GW_RANK_BY_BEST_LINES}, "43210 1");
  assert_order(entries, (GwRankOptions){GW_RANK_BY_FIRST_TRAP}, "31240 1");
}

static void
test_a_search_that_gave_up_is_no_figure(void)
{
  g_autoptr(GPtrArray) entries = gw_entry_array_new();
  g_autoptr(GHashTable) known = gw_solution_table_new();
  g_autoptr(GwLevel) arena = gw_level_new(gw_registry_find_puzzle("platforms"), 16, 16);
  g_auto(GwSolution) given = gw_solution_solved(GW_NOWHERE, g_strdup("L"));
  GwRankOptions options = {.limits = {.positions = 1000, .threads = 1}, .known = known};

  arena->pieces[0] = gw_level_cell(arena, 3, 4);
  arena->pieces[1] = gw_level_cell(arena, 12, 10);
  g_ptr_array_add(entries, gw_entry_new(arena, NULL, NULL));
  add(entries, "fullboard", "../..");
  assert_order(entries, options, "10 1");
  gw_solution_table_add(known, arena, &given);
  assert_order(entries, options, "01 0");
}

static double
figure(const GwLevel *level, GwRankKey key)
{
  g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);
  g_autoptr(GwMeasures) measures =
      gw_measure(level, &solution, GW_MEASURE_ALL, GW_LIMITS_DEFAULT, NULL);
  const double figures[] = {solution.moves, measures->best_lines.value, measures->log_odds,
                            measures->first_trap >= 0 ? measures->first_trap : G_MAXDOUBLE,
                            measures->idle.value};

  return solution.status == GW_STATUS_SOLVED ? figures[key] : G_MAXDOUBLE;
}

static void
test_figures_rise(gconstpointer puzzle)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(GPtrArray) entries = gw_entry_array_new();

  for (int i = 0; i < 20; i++) {
    g_autoptr(GwLevel) level = support_random_level(puzzle, rand, 4);
    g_ptr_array_add(entries, gw_entry_new(level, NULL, NULL));
  }
  for (GwRankKey key = GW_RANK_BY_ANSWER; key <= GW_RANK_BY_IDLE_CELLS; key++) {
    guint n_unknown = 0;
    g_autoptr(GArray) order = gw_rank(entries, &(GwRankOptions){key}, &n_unknown, NULL, NULL, NULL);
    double last = -1;

    g_assert_cmpuint(n_unknown, ==, 0);
    g_assert_cmpuint(order->len, ==, entries->len);
    for (guint i = 0; i < order->len; i++) {
      const GwEntry *entry = entries->pdata[g_array_index(order, guint, i)];
      double next = figure(entry->level, key);

      g_assert_cmpfloat(last, <=, next);
      last = next;
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/ranking/no-figure", test_levels_without_a_figure_stay_last);
  g_test_add_func("/ranking/gave-up", test_a_search_that_gave_up_is_no_figure);
  support_add_for_each_puzzle("/ranking/rising", test_figures_rise);
  return g_test_run();
}
