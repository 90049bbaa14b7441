#include "boards.h"
#include "marble/solver/marble-bounds.h"
#include "marble/solver/marble-guided.h"
#include "marble/solver/marble-history.h"
#include "marble/solver/marble-visits.h"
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
  const GwCell corners[] = {0, GW_ORDINARY_SIDE - 1, GW_ORDINARY_SIDE * (GW_ORDINARY_SIDE - 1),
                            GW_ORDINARY_SIDE * GW_ORDINARY_SIDE - 1};

  for (int i = 0; i < 4 * 4 * 4; i++) {
    g_autoptr(GwLevel) level = gw_level_new(&marble_puzzle, GW_ORDINARY_SIDE, GW_ORDINARY_SIDE);
    for (int piece = 0; piece < marble_puzzle.n_pieces; piece++)
      level->pieces[piece] = corners[i >> 2 * piece & 3];
    if (!gw_level_is_finished(level, NULL))
      continue;

    g_autoptr(GwPosition) position = gw_position_new(level);
    assert_both_searches(position, oracle_moves(position));
  }
}

/* A chequered level has all 65,536 lanes. The room in its last corner uses the highest numbers. */
static void
test_most_lanes(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(7);

  for (int i = 0; i < 30; i++) {
    g_autoptr(GwLevel) level = gw_level_new(&marble_puzzle, GW_ORDINARY_SIDE, GW_ORDINARY_SIDE);
    int room = GW_ORDINARY_SIDE - 3 - i % 6;
    for (int row = 0; row < GW_ORDINARY_SIDE; row++)
      for (int col = 0; col < GW_ORDINARY_SIDE; col++)
        if ((row + col) % 2 == 1 && (i == 0 || row < room || col < room))
          level->tiles[gw_level_cell(level, row, col)] = GW_TILE_BLOCKED;
    do {
      for (int piece = 0; piece < marble_puzzle.n_pieces; piece++)
        level->pieces[piece] = gw_level_cell(level, g_rand_int_range(rand, room, GW_ORDINARY_SIDE),
                                             g_rand_int_range(rand, room, GW_ORDINARY_SIDE));
    } while (!gw_level_is_finished(level, NULL));

    g_autoptr(GwPosition) position = gw_position_new(level);
    assert_both_searches(position, oracle_moves(position));
  }
}

/* All that the guided search works out before it begins. It must not be copied. */
typedef struct {
  GwBudget budget;
  MarbleBoard board;
  MarbleLanes lanes;
  MarbleReach reach;
  MarbleBounds bounds;
} Guide;

static void
guide_init(Guide *guide, const GwPosition *position)
{
  gw_budget_init(&guide->budget, (GwLimits){0}, NULL);
  g_assert_true(marble_board_init(&guide->board, position, &guide->budget));
  g_assert_true(marble_lanes_init(&guide->lanes, &guide->board));
  g_assert_true(marble_reach_init(&guide->reach, &guide->lanes, marble_pair_of(position)));
  g_assert_true(marble_bounds_init(&guide->bounds, &guide->reach));
}

static void
guide_clear(Guide *guide)
{
  marble_bounds_clear(&guide->bounds);
  marble_reach_clear(&guide->reach);
  marble_lanes_clear(&guide->lanes);
  marble_board_clear(&guide->board);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Guide, guide_clear)

static gboolean
has_no_past(const Guide *guide, MarblePair pair)
{
  g_auto(MarbleHistory) history;
  g_assert_true(marble_history_init(&history, &guide->reach));
  return marble_history_rules_out(&history, pair);
}

/* Visits every pair of lanes that play can lead to, and tries every move from it. */
static void
test_bounds_never_overshoot(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);

  for (int i = 0; i < (g_test_thorough() ? 50000 : 2000); i++) {
    g_autoptr(GwLevel) level = boards_scattered(&marble_puzzle, rand, 12, 12, 0.1 + i % 3 * 0.1);
    g_autoptr(GwPosition) position = gw_position_new(level);
    g_auto(Guide) guide;
    g_auto(MarbleVisits) visits;

    guide_init(&guide, position);
    marble_visits_init(&visits, &guide.budget);
    for (int n = 0; n < guide.reach.n_openings; n++)
      marble_visits_add(&visits, guide.reach.openings[n].to, 0, GW_UP);

    for (guint head = 0; head < visits.length; head++) {
      MarblePair pair = visits.list[head].pair;
      guint least = marble_bounds_least(&guide.bounds, pair);
      const MarbleEnd *ends = guide.lanes.ends[pair.red];
      MarbleMove moves[MARBLE_MAX_MOVES];

      g_assert_true(marble_visits_make_room(&visits));
      g_assert_false(has_no_past(&guide, pair));
      g_assert_cmpint(least == 1, ==, ends[0].drops || ends[1].drops);
      for (int n = marble_lanes_moves(&guide.lanes, pair, moves); n-- > 0;) {
        g_assert_cmpuint(least, <=,
                         moves[n].tilts + marble_bounds_least(&guide.bounds, moves[n].to));
        marble_visits_add(&visits, moves[n].to, 0, GW_UP);
      }
    }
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

/* Levels where red could get to the hole by a collision, if only the marbles could meet. */
static void
test_help_that_cannot_come(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(6);
  int n_exposed = 0;

  for (int i = 0; i < 2000; i++) {
    g_autoptr(GwLevel) level = boards_scattered(&marble_puzzle, rand, 16, 16, 0.2);
    g_autoptr(GwPosition) position = gw_position_new(level);
    g_auto(Guide) guide;
    gboolean in_reach = FALSE;
    guint least = MARBLE_NEVER;

    guide_init(&guide, position);
    for (guint lane = 0; lane < guide.lanes.length; lane++)
      in_reach |= guide.bounds.tilts[lane][MARBLE_RED_ALONE] != MARBLE_NEVER;
    for (int n = 0; n < guide.reach.n_openings; n++)
      least = MIN(least, marble_bounds_least(&guide.bounds, guide.reach.openings[n].to));

    gboolean unsolvable = oracle_moves(position) < 0;
    g_assert_cmpint(marble_history_rules_out_winning(&guide.reach, G_MAXUINT), ==, unsolvable);
    g_assert_true(unsolvable || !marble_history_rules_out_winning(&guide.reach, i % 50));
    if (in_reach && least == MARBLE_NEVER) {
      g_assert_true(unsolvable);
      n_exposed++;
    }
  }
  g_assert_cmpint(n_exposed, >, 10);
}

/* The bounds promise a solution here. Visiting every pair to see that there is none would take 39
 * million positions. */
static void
test_hopeless_pocket(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2561025);
  g_autoptr(GwLevel) level =
      boards_scattered(&marble_puzzle, rand, GW_ORDINARY_SIDE, GW_ORDINARY_SIDE, 0.25);
  g_auto(GwSolution) solution = gw_level_solve(level, (GwLimits){.positions = 4000000}, NULL);

  g_assert_cmpint(solution.status, ==, GW_STATUS_UNSOLVABLE);
}

static GwCell
transpose(GwCell cell)
{
  return cell % GW_ORDINARY_SIDE * GW_ORDINARY_SIDE + cell / GW_ORDINARY_SIDE;
}

/* Too large for the oracle, so the line is replayed and the level is solved again on its side. */
static void
test_largest_take_few_positions(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(8);
  const GwLimits limits = {.positions = 4000000};

  for (int i = 0; i < 20; i++) {
    g_autoptr(GwLevel) level = boards_scattered(&marble_puzzle, rand, GW_ORDINARY_SIDE,
                                                GW_ORDINARY_SIDE, 0.2 + i % 2 * 0.1);
    g_autoptr(GwLevel) flipped = gw_level_copy(level);
    for (GwCell cell = 0; cell < gw_level_area(level); cell++)
      flipped->tiles[transpose(cell)] = level->tiles[cell];
    for (int piece = 0; piece < marble_puzzle.n_pieces; piece++)
      flipped->pieces[piece] = transpose(level->pieces[piece]);

    g_autoptr(GwPosition) position = gw_position_new(level);
    g_auto(GwSolution) solution = gw_level_solve(level, limits, NULL);
    g_auto(GwSolution) other = gw_level_solve(flipped, limits, NULL);
    g_assert_cmpint(other.status, !=, GW_STATUS_GAVE_UP);
    support_assert_solution(position, &solution, other.moves);
  }
}

/* Stops the searches later and later. */
static void
test_position_limit(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(9);
  int n_stopped = 0;

  for (int i = 0; i < 10; i++) {
    g_autoptr(GwLevel) level = boards_scattered(&marble_puzzle, rand, 96, 96, 0.28);
    g_autoptr(GwPosition) position = gw_position_new(level);
    g_auto(GwSolution) unlimited = gw_level_solve(level, (GwLimits){0}, NULL);

    for (guint64 positions = 4096;; positions += positions / 4, n_stopped++) {
      GwBudget budget;
      gw_budget_init(&budget, (GwLimits){.positions = positions, .memory = 64 * GW_MIB}, NULL);
      g_auto(GwSolution) solution = gw_position_solve(position, &budget);

      g_assert_cmpuint(gw_budget_memory_left(&budget), ==, 64 * GW_MIB);
      if (solution.status != GW_STATUS_GAVE_UP) {
        g_assert_cmpstr(solution.line, ==, unlimited.line);
        break;
      }
      g_assert_cmpint(solution.stop, ==, GW_STOP_TIME);
    }
  }
  g_assert_cmpint(n_stopped, >, 10);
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
  g_test_add_func("/marble/solve/most-lanes", test_most_lanes);
  g_test_add_func("/marble/solve/largest-take-few-positions", test_largest_take_few_positions);
  g_test_add_func("/marble/solve/hopeless-pocket", test_hopeless_pocket);
  g_test_add_func("/marble/solve/position-limit", test_position_limit);
  g_test_add_func("/marble/solve/bounds-never-overshoot", test_bounds_never_overshoot);
  g_test_add_func("/marble/solve/help-that-cannot-come", test_help_that_cannot_come);
  g_test_add_func("/marble/solve/memory-limit", test_memory_limit);
  g_test_add_func("/marble/explain/reasons", test_reasons);
  g_test_add_func("/marble/explain/exactly-the-unsolvable", test_explains_exactly_the_unsolvable);
  return g_test_run();
}
