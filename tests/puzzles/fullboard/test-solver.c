#include "carving.h"
#include "fullboard/fullboard.h"
#include "fullboard/solver/fullboard-grid.h"
#include "fullboard/solver/fullboard-solve.h"
#include "gw-load.h"
#include "gw-symmetry.h"
#include "oracle.h"
#include "support.h"
#include "weaving.h"

#define NEVER G_MAXINT64

typedef struct {
  FullboardSchedule schedule;
  int threads;
} Way;

/* Small levels would otherwise all end in the first walk, and have no room for tiles. */
static const Way walk_alone = {{1 << 30, NEVER, NEVER}, 1};
static const Way deduction_alone = {{1 << 30, NEVER, 0, 2, .without_walk = TRUE}, 1};
static const Way taking_turns = {{8, NEVER, 0, 3}, 1};
static const Way walk_on_threads = {{256, 0, NEVER}, 3};
static const Way deduction_on_threads = {{1 << 30, 0, 0, 3, .without_walk = TRUE}, 3};
static const Way turns_on_threads = {{64, 128, 0, 4}, 2};

static int
scaled(int quick)
{
  return g_test_thorough() ? 100 * quick : quick;
}

/* `way` may be NULL for the usual one. Checks that all memory is given back. */
static GwSolution
solve_within(const GwPosition *position, const Way *way, GwLimits limits)
{
  GwBudget budget;

  gw_budget_init(&budget, limits, NULL);
  gsize memory = gw_budget_memory_left(&budget);
  GwSolution solution = way != NULL ? fullboard_solve_on_schedule(position, &budget, &way->schedule)
                                    : fullboard_solve(position, &budget);
  g_assert_cmpuint(gw_budget_memory_left(&budget), ==, memory);
  return solution;
}

static void
assert_covers(const GwPosition *position, const GwSolution *solution)
{
  g_autoptr(GwPosition) end = gw_position_copy(position);

  g_assert_true(gw_position_play_line(end, solution->start, solution->line, NULL));
  g_assert_cmpint(gw_position_outcome(end), ==, GW_OUTCOME_FINISHED);
}

static GwSolution
prove(const GwPosition *position, const Way *way)
{
  GwSolution solution =
      solve_within(position, way, (GwLimits){.threads = way != NULL ? way->threads : 1});

  g_assert_cmpint(solution.status, !=, GW_STATUS_GAVE_UP);
  if (solution.status == GW_STATUS_SOLVED)
    assert_covers(position, &solution);
  return solution;
}

static void
assert_same_way(const GwPosition *position, const Way *way, const GwSolution *expected)
{
  g_auto(GwSolution) solution = prove(position, way);

  if (solution.start != expected->start || g_strcmp0(solution.line, expected->line) != 0)
    g_test_message("on %s", gw_level_to_sketch(position->level));
  g_assert_cmpint(solution.start, ==, expected->start);
  g_assert_cmpstr(solution.line, ==, expected->line);
}

/* Plays the beginning of a solution, and then perhaps a move that is not part of it. */
static GwPosition *
mid_game(const GwLevel *level, GRand *rand)
{
  g_autoptr(GwPosition) position = gw_position_new(level);
  g_auto(GwSolution) solution = gw_level_solve(level, (GwLimits){.threads = 1}, NULL);

  if (solution.line == NULL)
    return support_random_position(level, rand, 4);
  solution.line[g_rand_int_range(rand, 0, solution.moves / 2 + 1)] = '\0';
  g_assert_true(gw_position_play_line(position, solution.start, solution.line, NULL));
  if (g_rand_boolean(rand))
    gw_position_play(position, g_rand_int_range(rand, 0, GW_N_DIRECTIONS), NULL);
  return g_steal_pointer(&position);
}

static GwPosition *
random_position(GRand *rand, int max_side)
{
  for (;;) {
    g_autoptr(GwLevel) level = carving_any_level(rand, max_side);
    g_autoptr(GwPosition) position =
        g_rand_int_range(rand, 0, 3) == 0 ? mid_game(level, rand) : gw_position_new(level);
    if (gw_position_outcome(position) == GW_OUTCOME_ONGOING && gw_level_count_open(level) > 1)
      return g_steal_pointer(&position);
  }
}

static void
test_oracle(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  int n_solvable = 0;

  for (int i = 0; i < scaled(4000); i++) {
    g_autoptr(GwPosition) position = random_position(rand, 2 + i % 8);
    g_auto(GwSolution) solution = prove(position, NULL);

    g_assert_cmpint(solution.moves, ==, oracle_moves(position));
    assert_same_way(position, &deduction_alone, &solution);
    assert_same_way(position, &taking_turns, &solution);
    n_solvable += solution.line != NULL;
  }
  g_test_message("%d of %d positions were solvable", n_solvable, scaled(4000));
  g_assert_cmpint(n_solvable, >, scaled(4000) / 3);
}

static void
test_threads(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);

  for (int i = 0; i < scaled(150); i++) {
    g_autoptr(GwPosition) position = random_position(rand, 4 + i % 11);
    g_auto(GwSolution) solution = prove(position, &walk_alone);

    assert_same_way(position, &walk_on_threads, &solution);
    assert_same_way(position, &deduction_on_threads, &solution);
    assert_same_way(position, &turns_on_threads, &solution);
  }
}

/* Beyond the oracle's reach the two methods check each other, having no pruning in common. */
static void
test_methods_agree(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);

  for (int i = 0; i < scaled(60); i++) {
    int side = 12 + i % 13;
    g_autoptr(GwLevel) level = i % 2 == 0 ? carving_level(rand, side, side, 5 + i % 20)
                                          : weaving_level(&fullboard_puzzle, rand, side, i % 3);
    if (i % 5 == 0)
      level->tiles[g_rand_int_range(rand, 0, side * side)] ^= GW_TILE_BLOCKED;
    g_autoptr(GwPosition) position = i % 7 == 0 ? mid_game(level, rand) : gw_position_new(level);
    if (gw_position_outcome(position) != GW_OUTCOME_ONGOING)
      continue;
    g_auto(GwSolution) solution = prove(position, &walk_alone);

    assert_same_way(position, &deduction_alone, &solution);
  }
}

/* Lines of more than 64 squares take several words. */
static void
test_long_lines(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);

  for (int i = 0; i < scaled(12); i++) {
    int rows = g_rand_int_range(rand, 2, 6);
    int cols = g_rand_int_range(rand, 60, 135);
    g_autoptr(GwLevel) level = i % 4 == 0 ? gw_level_new(&fullboard_puzzle, MIN(rows, 3), cols)
                                          : carving_level(rand, rows, cols, 60);
    g_autoptr(GwLevel) turned = gw_level_transform(level, i % GW_N_SYMMETRIES);
    g_autoptr(GwPosition) position = gw_position_new(turned);
    g_auto(GwSolution) solution = prove(position, &deduction_alone);

    g_assert_cmpint(solution.status, ==, GW_STATUS_SOLVED);
    assert_same_way(position, NULL, &solution);
  }
}

/* Bands two cells high, each crossed by a zigzag that turns at two cells in three. */
static GwLevel *
zigzag(void)
{
  GwLevel *level = gw_level_new(&fullboard_puzzle, GW_ORDINARY_SIDE, GW_ORDINARY_SIDE);

  for (GwCell cell = 0; cell < gw_level_area(level); cell++) {
    int row = gw_level_row(level, cell);
    int col = gw_level_col(level, cell);
    int band = row / 3;
    gboolean is_open = col < GW_ORDINARY_SIDE - 3 && row < GW_ORDINARY_SIDE - 2;
    if (row % 3 == 2)
      is_open = is_open && col == (band % 2 == 0 ? GW_ORDINARY_SIDE - 4 : 0);
    else if (col % 2 == 1)
      is_open = is_open && row % 3 == (col / 2 + band + 1) % 2;
    level->tiles[cell] = is_open ? GW_TILE_OPEN : GW_TILE_BLOCKED;
  }
  return level;
}

static void
test_many_slides(void)
{
  g_autoptr(GwLevel) level = zigzag();
  g_autoptr(GwPosition) position = gw_position_new(level);
  g_auto(GwSolution) solution = prove(position, NULL);

  g_assert_cmpint(solution.moves, >, 20000);
  assert_same_way(position, &walk_on_threads, &solution);
  assert_same_way(position, &deduction_alone, &solution);
}

/* With a survey, in as little memory for each cell as the largest board has by default. */
static void
test_large(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(6);
  g_autoptr(GwLevel) level = weaving_level(&fullboard_puzzle, rand, 160, 0);
  g_autoptr(GwPosition) position = gw_position_new(level);
  FullboardSchedule schedule = FULLBOARD_SCHEDULE_DEFAULT;
  GwBudget budget;

  schedule.tile_side = 32;
  gw_budget_init(&budget, (GwLimits){.memory = (gsize)200 * gw_level_area(level), .threads = 2},
                 NULL);
  g_auto(GwSolution) solution = fullboard_solve_on_schedule(position, &budget, &schedule);
  g_assert_cmpint(solution.status, ==, GW_STATUS_SOLVED);
  assert_covers(position, &solution);
  g_assert_cmpfloat(gw_budget_headway(&budget).settled, >, 0.9);
  assert_same_way(position, NULL, &solution);
}

/* More than 16 bits can number. */
static void
test_many_islands(void)
{
  g_autoptr(GwLevel) level = gw_level_new(&fullboard_puzzle, 521, 521);

  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    if (gw_level_row(level, cell) % 2 == 1 && gw_level_col(level, cell) % 2 == 1)
      level->tiles[cell] = GW_TILE_BLOCKED;

  g_autoptr(GwPosition) position = gw_position_new(level);
  g_autoptr(FullboardGrid) grid = fullboard_grid_new(position);
  g_assert_cmpint(grid->n_islands, ==, 260 * 260 + 1);
  g_assert_cmpint(grid->island[grid->n_squares - 2 * grid->stride - 3], ==, grid->n_islands);
  g_assert_cmpint(fullboard_grid_count_regions(grid), ==, 1);
}

/* The walk would need far longer than this allows. */
static void
test_counts_by_deduction(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(7);
  g_autoptr(GwLevel) level = weaving_level(&fullboard_puzzle, rand, 70, 1);
  g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);
  GwBudget budget;
  GwCount best;

  gw_budget_init(&budget, (GwLimits){.positions = 6000000, .threads = 1}, NULL);
  GwCount all = fullboard_count_covers(level, solution.moves, &best, &budget);
  g_assert_true(all.exact && best.exact);
  g_assert_cmpuint(best.value, >=, 1);
  g_assert_cmpuint(all.value, >, best.value);
}

static GwPosition *
crowded_position(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);
  g_autoptr(GwLevel) level = carving_level(rand, 20, 20, 100);
  return gw_position_new(level);
}

/* Closes in on the least allowance that is enough, so that the search is stopped at many points,
 * and at last just before its end. */
static void
assert_limit_is_kept(const GwPosition *position, const Way *way, GwStop reason)
{
  g_auto(GwSolution) answer = prove(position, NULL);
  gsize too_little = 0;
  gsize enough = 8 * GW_MIB;

  while (enough - too_little > enough / 500 + 1) {
    gsize allowance = (too_little + enough) / 2;
    GwLimits limits = {.memory = reason == GW_STOP_MEMORY ? allowance : 0,
                       .positions = reason == GW_STOP_TIME ? allowance : 0,
                       .threads = way->threads};
    g_auto(GwSolution) solution = solve_within(position, way, limits);

    if (solution.line != NULL)
      assert_covers(position, &solution);
    if (solution.status == GW_STATUS_GAVE_UP) {
      g_assert_cmpint(solution.stop, ==, reason);
      too_little = allowance;
    } else {
      g_assert_cmpstr(solution.line, ==, answer.line);
      enough = allowance;
    }
  }
  g_assert_cmpuint(too_little, >, 100);
  g_assert_cmpuint(enough, <, 8 * GW_MIB);
}

static void
test_limits(void)
{
  g_autoptr(GwPosition) position = crowded_position();
  const Way *ways[] = {&walk_alone, &deduction_alone, &turns_on_threads};

  for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
    assert_limit_is_kept(position, ways[i], GW_STOP_TIME);
    assert_limit_is_kept(position, ways[i], GW_STOP_MEMORY);
  }
}

static void
test_best_so_far(void)
{
  g_autoptr(GwLevel) level = gw_level_new(&fullboard_puzzle, 100, 100);
  g_autoptr(GwPosition) position = gw_position_new(level);
  GwBudget budget;

  gw_budget_init(&budget, (GwLimits){.positions = 3000, .threads = 1}, NULL);
  g_auto(GwSolution) solution = fullboard_solve(position, &budget);
  g_assert_cmpint(solution.status, ==, GW_STATUS_GAVE_UP);
  g_assert_cmpuint(gw_budget_positions(&budget), <, 3500);
  g_assert_nonnull(solution.line);
  assert_covers(position, &solution);
}

static void
assert_coil_level(const char *folder, int number, int fewest_slides)
{
  g_autofree char *path = g_strdup_printf("%s/%03d.txt", folder, number);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GwReading) reading = gw_load_file(file, NULL, NULL);

  g_assert_nonnull(reading);
  g_assert_cmpuint(reading->entries->len, ==, 1);
  const GwEntry *entry = reading->entries->pdata[0];
  for (int i = 0; i < (g_test_thorough() ? GW_N_SYMMETRIES : 1); i++) {
    g_autoptr(GwLevel) level =
        gw_level_transform(entry->level, (number / 10 + i) % GW_N_SYMMETRIES);
    g_autoptr(GwPosition) position = gw_position_new(level);
    g_auto(GwSolution) solution = prove(position, NULL);
    g_auto(GwSolution) on_threads = gw_level_solve(level, (GwLimits){.threads = 3}, NULL);

    g_assert_cmpint(solution.moves, ==, fewest_slides);
    g_assert_cmpint(on_threads.start, ==, solution.start);
    g_assert_cmpstr(on_threads.line, ==, solution.line);
  }
}

static void
test_coil(void)
{
  g_autofree char *folder = support_shared_path("bench/coil");
  g_autofree char *table = NULL;
  int n_levels = 0;

  if (folder == NULL)
    return;
  g_autofree char *path = g_build_filename(folder, "levels.tsv", NULL);
  g_assert_true(g_file_get_contents(path, &table, NULL, NULL));

  g_auto(GStrv) rows = g_strsplit(g_strchomp(table), "\n", -1);
  for (char **row = rows + 1; *row != NULL; row++) {
    g_auto(GStrv) fields = g_strsplit(*row, "\t", -1);
    int number = (int)g_ascii_strtoll(fields[0], NULL, 10);
    int fewest_slides = (int)g_ascii_strtoll(fields[2], NULL, 10);
    if (fewest_slides > 0 && (number <= 160 || g_test_thorough())) {
      assert_coil_level(folder, number, fewest_slides);
      n_levels++;
    }
  }
  g_assert_cmpint(n_levels, >, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/fullboard/solver/oracle", test_oracle);
  g_test_add_func("/fullboard/solver/threads", test_threads);
  g_test_add_func("/fullboard/solver/methods-agree", test_methods_agree);
  g_test_add_func("/fullboard/solver/long-lines", test_long_lines);
  g_test_add_func("/fullboard/solver/many-slides", test_many_slides);
  g_test_add_func("/fullboard/solver/large", test_large);
  g_test_add_func("/fullboard/solver/many-islands", test_many_islands);
  g_test_add_func("/fullboard/solver/counts-by-deduction", test_counts_by_deduction);
  g_test_add_func("/fullboard/solver/limits", test_limits);
  g_test_add_func("/fullboard/solver/best-so-far", test_best_so_far);
  g_test_add_func("/fullboard/solver/coil", test_coil);
  return g_test_run();
}
