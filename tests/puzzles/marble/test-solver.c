#include "boards.h"
#include "marble/solver/marble-guided.h"
#include "marble/solver/marble-perimeter.h"
#include "oracle.h"
#include "support.h"

#include <string.h>

/* Small levels never get as far as the guided search, so it is also called by itself. */
static void
assert_both_searches(const GwPosition *position, int moves)
{
  GwBudget budget;
  gw_budget_init(&budget, (GwLimits){0}, NULL);

  g_auto(GwSolution) solution = gw_position_solve(position, &budget);
  support_assert_solution(position, &solution, moves);
  if (gw_position_outcome(position) != GW_OUTCOME_ONGOING)
    return;

  g_auto(MarbleBoard) board;
  g_assert_true(marble_board_init(&board, position, &budget));
  g_auto(GwSolution) guided = marble_search_guided(&board, marble_pair_of(position));
  support_assert_solution(position, &guided, moves);
}

static void
test_small(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int i = 0; i < (g_test_thorough() ? 500000 : 15000); i++) {
    g_autoptr(GwLevel) level = support_random_level(&marble_puzzle, rand, i % 8 == 0 ? 20 : 10);
    g_autoptr(GwPosition) position = support_random_position(level, rand, i % 2 * 6);
    assert_both_searches(position, oracle_moves(position));
  }
}

static void
test_large(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  int max_side = g_test_thorough() ? 72 : 48;

  for (int i = 0; i < (g_test_thorough() ? 1000 : 100); i++) {
    int rows = g_rand_int_range(rand, 20, max_side);
    int cols = g_rand_int_range(rand, 20, max_side);
    double share = g_rand_double_range(rand, 0, 0.4);
    g_autoptr(GwLevel) level =
        (i % 2 == 0 ? boards_scattered : boards_maze)(&marble_puzzle, rand, rows, cols, share);
    g_autoptr(GwPosition) position = gw_position_new(level);
    assert_both_searches(position, oracle_moves(position));
  }
}

/* The first and the last of 65,536 cells are where a 16-bit cell or key would go wrong. */
static void
test_corners_of_the_largest(void)
{
  const GwCell corners[] = {0, GW_MAX_SIDE - 1, GW_MAX_SIDE * (GW_MAX_SIDE - 1),
                            GW_MAX_SIDE * GW_MAX_SIDE - 1};

  for (int i = 0; i < 4 * 4 * 4; i++) {
    g_autoptr(GwLevel) level = gw_level_new(&marble_puzzle, GW_MAX_SIDE, GW_MAX_SIDE);
    for (int piece = 0; piece < marble_puzzle.n_pieces; piece++)
      level->pieces[piece] = corners[i >> 2 * piece & 3];
    if (!gw_level_is_finished(level, NULL))
      continue;

    g_autoptr(GwPosition) position = gw_position_new(level);
    assert_both_searches(position, oracle_moves(position));
  }
}

static void
test_bounds_never_overshoot(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);

  for (int i = 0; i < 20000; i++) {
    g_autoptr(GwLevel) level = boards_scattered(&marble_puzzle, rand, 10, 10, 0.2);
    g_autoptr(GwPosition) position = gw_position_new(level);
    GwBudget budget;
    g_auto(MarbleBoard) board;
    g_auto(MarbleBounds) bounds;
    g_auto(MarblePerimeter) perimeter;

    gw_budget_init(&budget, (GwLimits){0}, NULL);
    marble_board_init(&board, position, &budget);
    marble_bounds_init(&bounds, &board, marble_pair_of(position));
    marble_perimeter_init(&perimeter, &bounds, i % 100);

    int tilt = g_rand_int_range(rand, 0, GW_N_DIRECTIONS);
    guint before = marble_perimeter_least(&perimeter, marble_pair_of(position));
    for (int n = 0; n < 12 && gw_position_play(position, tilt, NULL) &&
                    gw_position_outcome(position) != GW_OUTCOME_FAILED;
         n++) {
      guint after = marble_perimeter_least(&perimeter, marble_pair_of(position));
      g_assert_cmpuint(before, <=, after + 1);
      before = after;
      tilt = marble_direction_across(tilt) + g_rand_boolean(rand);
    }
    g_assert_true(gw_position_outcome(position) != GW_OUTCOME_FINISHED || before == 0);
  }
}

/* Walks the limit up through every allocation of both searches. */
static void
test_memory_limit(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  int n_refused = 0;

  for (int i = 0; i < 20; i++) {
    g_autoptr(GwLevel) level = boards_scattered(&marble_puzzle, rand, 64, 64, 0.22);
    g_autoptr(GwPosition) position = gw_position_new(level);
    g_auto(GwSolution) unlimited = gw_level_solve(level, (GwLimits){0}, NULL);

    for (gsize memory = 16384;; memory += memory / 4, n_refused++) {
      GwBudget budget;
      gw_budget_init(&budget, (GwLimits){.memory = memory}, NULL);
      g_auto(GwSolution) solution = gw_position_solve(position, &budget);

      g_assert_cmpuint(gw_budget_memory_left(&budget), ==, memory);
      if (solution.status != GW_STATUS_GAVE_UP) {
        g_assert_cmpstr(solution.line, ==, unlimited.line);
        break;
      }
      g_assert_cmpint(solution.stop, ==, GW_STOP_MEMORY);
    }
  }
  g_assert_cmpint(n_refused, >, 100);
}

/* Levels that the bounds take for solvable with blue's help, and that the perimeter sees through.
 */
static void
test_help_that_cannot_come(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(6);
  int n_exposed = 0;

  for (int i = 0; i < 2000; i++) {
    g_autoptr(GwLevel) level = boards_scattered(&marble_puzzle, rand, 16, 16, 0.2);
    g_autoptr(GwPosition) position = gw_position_new(level);
    MarblePair first = marble_pair_of(position);
    GwBudget budget;
    g_auto(MarbleBoard) board;
    g_auto(MarbleBounds) bounds;
    g_auto(MarblePerimeter) perimeter;

    gw_budget_init(&budget, (GwLimits){0}, NULL);
    marble_board_init(&board, position, &budget);
    marble_bounds_init(&bounds, &board, first);
    marble_perimeter_init(&perimeter, &bounds, G_MAXUINT);
    if (marble_bounds_least(&bounds, first) != MARBLE_NEVER &&
        marble_perimeter_least(&perimeter, first) == MARBLE_NEVER) {
      g_assert_cmpint(oracle_moves(position), ==, -1);
      n_exposed++;
    }
  }
  g_assert_cmpint(n_exposed, >, 10);
}

static GwFinding *
explain(const GwLevel *level)
{
  GwBudget budget;
  gw_budget_init(&budget, GW_LIMITS_DEFAULT, NULL);
  return marble_explain(level, &budget);
}

static void
test_reasons(void)
{
  static const struct {
    const char *sketch;
    const char *words;
    GwCell cells[4];
    guint n_cells;
  } reasons[] = {
      {"R.#OB", "walled off", {0, 1}, 2},
      {"R..#B/.O.##/...##", "can never reach", {0, 2, 10, 12}, 4},
      {"RB.O", "blue one drops too", {1, 3}, 2},
      {"R.#/#.#/BO#", "blue one drops too", {6, 7}, 2},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(reasons); i++) {
    g_autoptr(GwLevel) level = support_level("marble", reasons[i].sketch);
    g_autoptr(GwFinding) finding = explain(level);

    g_assert_nonnull(strstr(finding->message, reasons[i].words));
    g_assert_cmpmem(finding->cells->data, finding->cells->len * sizeof(GwCell), reasons[i].cells,
                    reasons[i].n_cells * sizeof(GwCell));
  }
}

static void
test_explains_exactly_the_unsolvable(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);

  for (int i = 0; i < (g_test_thorough() ? 200000 : 5000); i++) {
    g_autoptr(GwLevel) level = support_random_level(&marble_puzzle, rand, 14);
    g_autoptr(GwFinding) finding = explain(level);
    g_assert_cmpint(finding != NULL, ==, oracle_level_moves(level) < 0);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/marble/solve/small", test_small);
  g_test_add_func("/marble/solve/large", test_large);
  g_test_add_func("/marble/solve/corners-of-the-largest", test_corners_of_the_largest);
  g_test_add_func("/marble/solve/bounds-never-overshoot", test_bounds_never_overshoot);
  g_test_add_func("/marble/solve/help-that-cannot-come", test_help_that_cannot_come);
  g_test_add_func("/marble/solve/memory-limit", test_memory_limit);
  g_test_add_func("/marble/explain/reasons", test_reasons);
  g_test_add_func("/marble/explain/exactly-the-unsolvable", test_explains_exactly_the_unsolvable);
  return g_test_run();
}
