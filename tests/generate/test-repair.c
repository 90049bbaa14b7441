#include "boards.h"
#include "gw-mutation.h"
#include "gw-repair.h"
#include "gw-symmetry.h"
#include "gw-test-kit.h"
#include "oracle.h"
#include "support.h"

#include <string.h>

/* Whether toggling so many cells, from `first` on, can give a solution. */
static gboolean
can_be_solved(GwLevel *level, GwCell first, guint n_changes)
{
  gboolean found = n_changes == 0 && oracle_level_moves(level) >= 0;

  for (GwCell cell = first; !found && n_changes > 0 && cell < gw_level_area(level); cell++) {
    if (gw_level_is_border(level, cell) || gw_level_piece_at(level, cell) >= 0)
      continue;
    g_autoptr(GwLevel) changed = gw_level_copy(level);
    changed->tiles[cell] = !changed->tiles[cell];
    found = can_be_solved(changed, cell + 1, n_changes - 1);
  }
  return found;
}

static void
assert_line_works(const GwLevel *level, const GwSolution *solution)
{
  g_autoptr(GwPosition) position = gw_position_new(level);

  g_assert_true(gw_position_play_line(position, solution->start, solution->line, NULL));
  g_assert_cmpint(gw_position_outcome(position), ==, GW_OUTCOME_FINISHED);
  g_assert_cmpint(position->moves, ==, solution->moves);
}

static void
assert_offers_differ(const GwRepair *one, const GwRepair *other)
{
  g_autoptr(GwLevel) canonical = gw_level_canonical(one->level);
  g_autoptr(GwLevel) other_canonical = gw_level_canonical(other->level);
  guint n_shared = 0;

  g_assert_false(gw_level_equal(canonical, other_canonical));
  for (guint i = 0; i < one->changes->len; i++)
    for (guint k = 0; k < other->changes->len; k++)
      n_shared +=
          g_array_index(one->changes, GwCell, i) == g_array_index(other->changes, GwCell, k);
  g_assert_true(n_shared == 0 || one->changes->len + other->changes->len - 2 * n_shared > 2);
}

static void
assert_offers_work(const GwLevel *level, const GwRepairs *repairs)
{
  guint fewest = repairs->at_least;

  for (guint i = 0; i < repairs->offers->len; i++) {
    const GwRepair *repair = repairs->offers->pdata[i];
    g_autoptr(GwLevel) changed = gw_level_copy(level);

    for (guint k = 0; k < repair->changes->len; k++) {
      GwCell cell = g_array_index(repair->changes, GwCell, k);
      g_assert_false(gw_level_is_border(level, cell));
      changed->tiles[cell] = !changed->tiles[cell];
    }
    g_assert_true(gw_level_equal(changed, repair->level));
    g_assert_true(gw_level_is_finished(changed, NULL));
    assert_line_works(changed, &repair->solution);
    g_assert_cmpuint(repair->changes->len, >=, fewest);
    fewest = repair->changes->len;
    for (guint k = 0; k < i; k++)
      assert_offers_differ(repair, repairs->offers->pdata[k]);
  }
}

static void
test_fewest_changes(gconstpointer id)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(15);

  for (int n_tried = 0; n_tried < (g_test_thorough() ? 4000 : 40);) {
    g_autoptr(GwLevel) level = support_random_level(gw_registry_find_puzzle(id), rand, 5);
    if (oracle_level_moves(level) >= 0)
      continue;

    g_autoptr(GwRepairs) repairs =
        gw_repair(level, (GwRect){0}, 3, (GwLimits){.threads = 1}, NULL, NULL);
    assert_offers_work(level, repairs);
    for (guint n_changes = 1; n_changes < MIN(repairs->at_least, 4); n_changes++)
      g_assert_false(can_be_solved(level, 0, n_changes));
    if (repairs->offers->len > 0)
      g_assert_cmpuint(((GwRepair *)repairs->offers->pdata[0])->changes->len, ==,
                       repairs->at_least);
    else
      g_assert_cmpuint(repairs->at_least, ==, G_MAXUINT);
    n_tried++;
  }
}

/* These need more changes than can all be tried. */
static void
test_far_from_solvable(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(15);
  GwLevel *levels[] = {
      boards_scattered(gw_registry_find_puzzle("fullboard"), rand, 9, 10, 0.2),
      support_level("marble", "##########/#R######B#/##########/##########/##########/"
                              "##########/##########/##########/#######O##/##########"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS(levels); i++) {
    g_autoptr(GwLevel) level = levels[i];
    g_autoptr(GwRepairs) one =
        gw_repair(level, (GwRect){0}, 3, (GwLimits){.threads = 1}, NULL, NULL);
    g_autoptr(GwRepairs) many =
        gw_repair(level, (GwRect){0}, 3, (GwLimits){.threads = 4}, NULL, NULL);
    g_autofree char *summary = gw_repairs_describe(one);

    assert_offers_work(level, one);
    g_assert_cmpuint(one->offers->len, ==, 3);
    g_assert_cmpuint(((GwRepair *)one->offers->pdata[0])->changes->len, <, 18);
    g_assert_nonnull(strstr(summary, "Fewer may be possible"));
    for (guint k = 0; k < 3; k++)
      g_assert_true(gw_level_equal(((GwRepair *)one->offers->pdata[k])->level,
                                   ((GwRepair *)many->offers->pdata[k])->level));
  }
}

/* The larger boards take the search past trying every change. */
static void
test_kept_cells_stay(gconstpointer id)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(17);
  guint n_offers = 0;

  for (int n_tried = 0; n_tried < (g_test_thorough() ? 1000 : 18);) {
    g_autoptr(GwLevel) level =
        support_random_level(gw_registry_find_puzzle(id), rand, n_tried % 6 ? 5 : 9);
    GwRect keep = {0, g_rand_int_range(rand, 0, level->cols), level->rows, 2};
    g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);
    if (solution.status != GW_STATUS_UNSOLVABLE)
      continue;

    g_autoptr(GwRepairs) repairs = gw_repair(level, keep, 2, (GwLimits){.threads = 1}, NULL, NULL);
    assert_offers_work(level, repairs);
    for (guint i = 0; i < repairs->offers->len; i++, n_offers++)
      g_assert_true(gw_level_part_equal(level, ((GwRepair *)repairs->offers->pdata[i])->level,
                                        gw_rect_clip(keep, level)));
    n_tried++;
  }
  g_assert_cmpuint(n_offers, >, 5);
}

/* Opening one cell and blocking the next are two ideas. */
static void
test_neighbours_may_differ(void)
{
  g_autoptr(GwLevel) level = support_level("fullboard", "..*.");
  g_autoptr(GwRepairs) repairs = gw_repair(level, (GwRect){0}, 2, GW_LIMITS_DEFAULT, NULL, NULL);

  g_assert_cmpuint(repairs->offers->len, ==, 2);
  g_assert_cmpuint(((GwRepair *)repairs->offers->pdata[1])->changes->len, ==, 1);
}

static void
test_cancelled(void)
{
  g_autoptr(GwLevel) level = support_level("fullboard", ".*.");
  g_autoptr(GCancellable) cancelled = g_cancellable_new();

  g_cancellable_cancel(cancelled);
  g_autoptr(GwRepairs) repairs =
      gw_repair(level, (GwRect){0}, 3, GW_LIMITS_DEFAULT, NULL, cancelled);
  g_assert_cmpuint(repairs->offers->len, ==, 0);
  g_assert_cmpuint(repairs->at_least, ==, 1);
}

/* Its line is offered unchecked when the solver gives up. */
static void
test_mended_line_works(void)
{
  const GwPuzzle *puzzle = gw_registry_find_puzzle("fullboard");
  g_autoptr(GRand) rand = g_rand_new_with_seed(16);

  for (int i = 0; i < (g_test_thorough() ? 30000 : 300); i++) {
    g_autoptr(GwLevel) level = support_random_level(puzzle, rand, 12);
    g_auto(GwSolution) solution = GW_SOLUTION_INIT;
    GwBudget budget;

    gw_budget_init(&budget, (GwLimits){.positions = (guint64)i % 3 * 20}, NULL);
    g_autoptr(GwLevel) mended =
        puzzle->test_kit->mend(level, (GwRect){0}, 1 + i % 5, rand, &budget, &solution);
    assert_line_works(mended, &solution);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/repair/fewest-changes/marble", "marble", test_fewest_changes);
  g_test_add_data_func("/repair/fewest-changes/fullboard", "fullboard", test_fewest_changes);
  g_test_add_data_func("/repair/keep/marble", "marble", test_kept_cells_stay);
  g_test_add_data_func("/repair/keep/fullboard", "fullboard", test_kept_cells_stay);
  g_test_add_func("/repair/neighbours", test_neighbours_may_differ);
  g_test_add_func("/repair/far-from-solvable", test_far_from_solvable);
  g_test_add_func("/repair/cancelled", test_cancelled);
  g_test_add_func("/repair/mended-line-works", test_mended_line_works);
  return g_test_run();
}
