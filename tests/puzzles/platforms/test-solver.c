/* The solver as its callers see it. */
#include "boards.h"
#include "gw-load.h"
#include "gw-symmetry.h"
#include "oracle.h"
#include "platforms/solver/platforms-engine.h"
#include "support.h"

/* Symmetry, threads, far deadlines and a growing table from the first positions on. */
#define EAGER                                                                                      \
  ((PlatformsOptions){.easy_tiles = 4, .first_round = 1, .alone_until = 0, .far_from = 0})

static GwSolution
solve(const GwPosition *position, PlatformsOptions options, GwLimits limits)
{
  GwBudget budget;

  gw_budget_init(&budget, limits, NULL);
  gsize memory = gw_budget_memory_left(&budget);
  GwSolution solution = platforms_solve_with(position, options, &budget);
  g_assert_cmpuint(gw_budget_memory_left(&budget), ==, memory);
  return solution;
}

/* Each of the four builds, eager or not, in turn. */
static PlatformsOptions
nth_options(int n)
{
  PlatformsOptions options = n % 2 == 1 ? EAGER : PLATFORMS_OPTIONS_DEFAULT;

  options.wide = n / 2 % 2;
  options.portable = n / 4 % 2;
  return options;
}

/* Checks the length, and that it falls by one with every move of the line. */
static void
check_against_oracle(const GwPosition *start, int n)
{
  if (gw_position_outcome(start) != GW_OUTCOME_ONGOING)
    return;

  g_autoptr(GwPosition) position = gw_position_copy(start);
  g_auto(GwSolution) solution = solve(position, nth_options(n), (GwLimits){.threads = 1 + n % 3});
  support_assert_solution(position, &solution, oracle_moves(position));
  for (int i = 0; i < solution.moves; i++) {
    g_assert_true(gw_position_play(position, gw_direction_from_letter(solution.line[i]), NULL));
    g_assert_cmpint(oracle_moves(position), ==, solution.moves - i - 1);
  }
}

static void
test_random_levels(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int n = 0; n < boards_count(3000); n++) {
    g_autoptr(GwLevel) level = support_random_level(&platforms_puzzle, rand, 5);
    g_autoptr(GwPosition) position = gw_position_new(level);
    check_against_oracle(position, n);
  }
}

static void
test_mid_game(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);

  for (int n = 0; n < boards_count(1000); n++) {
    g_autoptr(GwLevel) level = boards_open(rand, 5 + n % 2, 6, 4);
    g_autoptr(GwPosition) position = gw_position_new(level);
    while (gw_level_count_open(level) - position->n_used > 25 &&
           gw_position_outcome(position) == GW_OUTCOME_ONGOING)
      gw_position_play(position, g_rand_int_range(rand, 0, GW_N_DIRECTIONS), NULL);
    check_against_oracle(position, n);
  }
}

static void
test_sparse_large_boards(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);

  for (int n = 0; n < boards_count(1000); n++) {
    g_autoptr(GwLevel) level = boards_rooms(rand, 16, 16, g_rand_int_range(rand, 2, 32));
    g_autoptr(GwPosition) position = support_random_position(level, rand, 3);
    check_against_oracle(position, n);
  }
}

/* One corridor that winds over the whole board, with a few short cuts. */
static void
test_long_games(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);

  for (int n = 0; n < boards_count(40); n++) {
    g_autoptr(GwLevel) level = gw_level_new(&platforms_puzzle, 16, 16);
    for (int row = 1; row < 16; row += 2)
      for (int col = 0; col < 16; col++)
        if (col != (row % 4 == 1 ? 15 : 0) && g_rand_int_range(rand, 0, 30) > 0)
          level->tiles[gw_level_cell(level, row, col)] = GW_TILE_BLOCKED;
    level->pieces[PLATFORMS_A] = gw_level_cell(level, 0, g_rand_int_range(rand, 0, 16));
    level->pieces[PLATFORMS_B] = gw_level_cell(level, 14, g_rand_int_range(rand, 0, 16));

    g_autoptr(GwLevel) turned = gw_level_transform(level, n % GW_N_SYMMETRIES);
    g_autoptr(GwPosition) position = gw_position_new(turned);
    check_against_oracle(position, n);
  }
}

/* A wall down the board leaves A 16 x 8 platforms and B 16 x 7, and each can walk all of its own.
 */
static void
test_large_rooms(void)
{
  g_autoptr(GwLevel) level = gw_level_new(&platforms_puzzle, 16, 16);

  for (int row = 0; row < 16; row++)
    level->tiles[gw_level_cell(level, row, 8)] = GW_TILE_BLOCKED;
  level->pieces[PLATFORMS_A] = 0;
  level->pieces[PLATFORMS_B] = 255;

  g_autoptr(GwPosition) position = gw_position_new(level);
  g_auto(GwSolution) solution = gw_level_solve(level, (GwLimits){0}, NULL);
  support_assert_solution(position, &solution, 2 * (16 * 7 - 1) + 1);
}

/* Every pair of starts, so that all mirror symmetries and shared starts occur. */
static void
test_every_start(void)
{
  int n = 0;

  for (int side = 3; side <= (g_test_thorough() ? 5 : 4); side++) {
    for (int starts = 0; starts < side * side * side * side; starts++) {
      g_autoptr(GwLevel) level = gw_level_new(&platforms_puzzle, side, side);
      level->pieces[PLATFORMS_A] = starts / (side * side);
      level->pieces[PLATFORMS_B] = starts % (side * side);
      g_autoptr(GwPosition) position = gw_position_new(level);
      check_against_oracle(position, 2 * n++ + 1);
    }
  }
}

/* Beyond the oracle's reach, nothing about the way of searching may show in the result. */
static void
test_same_line_by_any_means(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);

  for (int n = 0; n < boards_count(24); n++) {
    g_autoptr(GwLevel) level = boards_open(rand, 7, 6 + n % 3, 4);
    g_autoptr(GwPosition) position = gw_position_new(level);
    PlatformsOptions options = PLATFORMS_OPTIONS_DEFAULT;
    options.easy_tiles = 30;
    g_auto(GwSolution) expected = solve(position, options, (GwLimits){.threads = 1});

    options.first_round = 1;
    options.alone_until = 0;
    for (int threads = 2; threads <= 5; threads++) {
      options.wide = threads % 2;
      options.portable = threads > 3;
      GwLimits limits = {.threads = threads, .memory = threads == 3 ? GW_MIB / 4 : 0};
      g_auto(GwSolution) solution = solve(position, options, limits);
      support_assert_solution(position, &solution, expected.moves);
      g_assert_cmpstr(solution.line, ==, expected.line);
    }
  }
}

/* Turning a board changes its bits, its colours and the order of its moves. */
static void
test_same_length_when_turned(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(6);

  for (int n = 0; n < boards_count(40); n++) {
    g_autoptr(GwLevel) level = boards_rooms(rand, 11, 10, 60);
    g_autoptr(GwLevel) turned = gw_level_transform(level, 1 + n % (GW_N_SYMMETRIES - 1));
    g_autoptr(GwPosition) position = gw_position_new(turned);
    g_auto(GwSolution) expected = gw_level_solve(level, (GwLimits){0}, NULL);
    g_auto(GwSolution) solution = gw_level_solve(turned, (GwLimits){0}, NULL);
    support_assert_solution(position, &solution, expected.moves);
  }
}

/* Nearly open 8 x 8 boards, whose answers another program found. */
static void
test_shared_boards(void)
{
  g_autofree char *input = support_shared_path("bench/platforms-8x8.in");
  g_autofree char *output = support_shared_path("bench/platforms-8x8.out");
  g_autofree char *text = NULL;
  if (input == NULL || output == NULL)
    return;

  g_autoptr(GFile) file = g_file_new_for_path(input);
  g_autoptr(GwReading) reading = gw_load_file(file, NULL, NULL);
  g_assert_true(g_file_get_contents(output, &text, NULL, NULL));
  g_auto(GStrv) answers = g_strsplit(g_strchomp(text), "\n", -1);
  g_assert_cmpuint(reading->entries->len, ==, g_strv_length(answers));

  for (guint i = 0; i < reading->entries->len; i++) {
    const GwEntry *entry = reading->entries->pdata[i];
    g_autoptr(GwPosition) position = gw_position_new(entry->level);
    g_auto(GwSolution) solution = gw_level_solve(entry->level, (GwLimits){0}, NULL);
    support_assert_solution(position, &solution, (int)g_ascii_strtoll(answers[i], NULL, 10));
  }
}

static GwPosition *
open_board(int side, GwCell a, GwCell b)
{
  g_autoptr(GwLevel) level = gw_level_new(&platforms_puzzle, side, side);

  level->pieces[PLATFORMS_A] = a;
  level->pieces[PLATFORMS_B] = b;
  return gw_position_new(level);
}

static void
test_little_memory(void)
{
  g_autoptr(GwPosition) position = open_board(6, 7, 28);
  g_auto(GwSolution) expected = solve(position, EAGER, (GwLimits){0});

  for (gsize memory = 512; memory <= GW_MIB; memory *= 8) {
    g_auto(GwSolution) solution =
        solve(position, EAGER, (GwLimits){.memory = memory, .threads = 40});
    g_assert_cmpstr(solution.line, ==, expected.line);
  }

  g_auto(GwSolution) starved = solve(position, EAGER, (GwLimits){.memory = 1});
  g_assert_cmpint(starved.status, ==, GW_STATUS_GAVE_UP);
  g_assert_cmpint(starved.stop, ==, GW_STOP_MEMORY);
}

/* Wherever the limit falls, in a probe, a plan or the line, the result is right or there is none.
 */
static void
test_any_stopping_point(void)
{
  g_autoptr(GwPosition) position = open_board(7, 8, 33);
  g_auto(GwSolution) expected = solve(position, EAGER, (GwLimits){0});
  gboolean solved = FALSE;

  for (guint64 limit = 1; !solved; limit += limit / 4 + 1) {
    g_auto(GwSolution) solution =
        solve(position, EAGER, (GwLimits){.positions = limit, .threads = 2});
    solved = solution.status == GW_STATUS_SOLVED;
    g_assert_cmpstr(solution.line, ==, solved ? expected.line : NULL);
    g_assert_cmpint(solution.stop, ==, solved ? GW_STOP_NONE : GW_STOP_TIME);
  }
}

typedef struct {
  int n_open; /* searches that gave up with some length ruled out, but no winner */
  int n_won;  /* with a winner, but several lengths */
  int n_exact;
} BoundsCount;

/* Stops the search of a position later and later, until it ends. */
static void
check_bounds(const GwPosition *position, int length, int n, BoundsCount *count)
{
  for (guint64 limit = 1;; limit += limit / 3 + 1) {
    GwBudget budget;
    gw_budget_init(&budget, (GwLimits){.positions = limit, .threads = 1 + n % 2}, NULL);
    g_auto(GwSolution) solution = platforms_solve_with(position, nth_options(n / 2), &budget);
    GwBounds bounds = solution.bounds;
    GwBounds live = gw_budget_headway(&budget).bounds;
    if (solution.status == GW_STATUS_SOLVED)
      return;

    g_assert_null(solution.line);
    g_assert_cmpmem(&live, sizeof live, &bounds, sizeof bounds);
    g_assert_cmpint(bounds.at_least, >=, 1);
    g_assert_cmpint(bounds.at_least, <=, length);
    if (bounds.at_most > 0) {
      g_assert_cmpint(bounds.at_most, >=, length);
      g_assert_cmpint(gw_winner_after(bounds.at_most), ==, gw_winner_after(length));
    }
    count->n_open += bounds.at_most == 0 && bounds.at_least > 2;
    count->n_won += bounds.at_most > bounds.at_least;
    count->n_exact += bounds.at_most == bounds.at_least;
  }
}

static void
test_bounds_hold_the_oracles_length(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(7);
  BoundsCount count = {0};

  for (int n = 0; n < boards_count(300); n++) {
    g_autoptr(GwLevel) level = boards_open(rand, 5, 6, 4);
    g_autoptr(GwPosition) position = support_random_position(level, rand, 3);
    if (gw_position_outcome(position) == GW_OUTCOME_ONGOING)
      check_bounds(position, oracle_moves(position), n, &count);
  }
  g_test_message("%d open, %d won, %d exact", count.n_open, count.n_won, count.n_exact);
  g_assert_cmpint(MIN(count.n_open, MIN(count.n_won, count.n_exact)), >, 10);
}

/* On boards where probes are dear enough to take long strides. */
static void
test_bounds_hold_the_final_length(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(8);
  BoundsCount count = {0};

  for (int n = 0; n < boards_count(16); n++) {
    g_autoptr(GwLevel) level = boards_open(rand, 8, 8, 4);
    g_autoptr(GwPosition) position = gw_position_new(level);
    g_auto(GwSolution) solution = gw_level_solve(level, (GwLimits){0}, NULL);
    check_bounds(position, solution.moves, n, &count);
  }
  g_assert_cmpint(MIN(count.n_open, count.n_won), >, 10);
}

static void
test_positions_limit(void)
{
  g_autoptr(GwPosition) position = open_board(16, 3 * 16 + 3, 12 * 16 + 11);
  GwBudget budget;

  gw_budget_init(&budget, (GwLimits){.positions = 3000, .threads = 1}, NULL);
  g_auto(GwSolution) solution = gw_position_solve(position, &budget);
  g_assert_cmpint(solution.status, ==, GW_STATUS_GAVE_UP);
  g_assert_cmpuint(gw_budget_positions(&budget), >, 3000);
  g_assert_cmpuint(gw_budget_positions(&budget), <, 4000);
}

/* A quick win is found without the cost of the board's long games. */
static void
test_quick_win_on_a_large_board(void)
{
  g_autoptr(GwPosition) position = open_board(16, 16 + 2, 0);
  g_auto(GwSolution) solution =
      solve(position, PLATFORMS_OPTIONS_DEFAULT, (GwLimits){.positions = 1000000, .threads = 1});

  g_assert_cmpint(solution.status, ==, GW_STATUS_SOLVED);
  support_assert_solution(position, &solution, solution.moves);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/platforms/oracle/random-levels", test_random_levels);
  g_test_add_func("/platforms/oracle/mid-game", test_mid_game);
  g_test_add_func("/platforms/oracle/sparse-large-boards", test_sparse_large_boards);
  g_test_add_func("/platforms/oracle/long-games", test_long_games);
  g_test_add_func("/platforms/oracle/every-start", test_every_start);
  g_test_add_func("/platforms/large/shared-boards", test_shared_boards);
  g_test_add_func("/platforms/large/rooms", test_large_rooms);
  g_test_add_func("/platforms/large/quick-win", test_quick_win_on_a_large_board);
  g_test_add_func("/platforms/same/line-by-any-means", test_same_line_by_any_means);
  g_test_add_func("/platforms/same/length-when-turned", test_same_length_when_turned);
  g_test_add_func("/platforms/budget/little-memory", test_little_memory);
  g_test_add_func("/platforms/budget/any-stopping-point", test_any_stopping_point);
  g_test_add_func("/platforms/bounds/oracle", test_bounds_hold_the_oracles_length);
  g_test_add_func("/platforms/bounds/large", test_bounds_hold_the_final_length);
  g_test_add_func("/platforms/budget/positions-limit", test_positions_limit);
  return g_test_run();
}
