#include "gw-measures.h"
#include "gw-moves.h"
#include "oracle.h"
#include "support.h"

#include <math.h>

typedef struct {
  guint lines;
  double chance;
} Tally;

/* Tries every legal move, and asks the oracle which of them are best. */
static Tally
tally_best_lines(const GwPosition *position, int moves_left)
{
  g_autoptr(GArray) moves = gw_position_legal_moves(position);
  Tally sum = {moves->len == 0, moves->len == 0};

  for (guint i = 0; i < moves->len; i++) {
    GwMove move = g_array_index(moves, GwMove, i);
    g_autoptr(GwPosition) next = gw_position_after(position, move);
    int rest = moves_left - !gw_move_is_start(move);

    if (oracle_moves(next) != rest)
      continue;
    Tally part = tally_best_lines(next, rest);
    sum.lines += part.lines;
    sum.chance += part.chance / moves->len;
  }
  return sum;
}

static guint
count_all_solutions(const GwPosition *position)
{
  g_autoptr(GArray) moves = gw_position_legal_moves(position);
  guint sum = gw_position_outcome(position) == GW_OUTCOME_FINISHED;

  for (guint i = 0; i < moves->len; i++) {
    g_autoptr(GwPosition) next = gw_position_after(position, g_array_index(moves, GwMove, i));
    sum += count_all_solutions(next);
  }
  return sum;
}

static gboolean
has_losing_move(const GwPosition *position)
{
  g_autoptr(GArray) moves = gw_position_legal_moves(position);
  gboolean duel = position->level->puzzle->n_players == 2;

  if (duel && oracle_moves(position) % 2 == 0)
    return FALSE;
  for (guint i = 0; i < moves->len; i++) {
    g_autoptr(GwPosition) next = gw_position_after(position, g_array_index(moves, GwMove, i));
    if (duel ? oracle_moves(next) % 2 == 1 : oracle_moves(next) < 0)
      return TRUE;
  }
  return FALSE;
}

static int
find_first_trap(const GwLevel *level, const GwSolution *solution)
{
  g_autoptr(GwPosition) position = gw_position_new(level);

  if (solution->start != GW_NOWHERE && has_losing_move(position))
    return GW_TRAP_AT_START;
  gw_position_play_line(position, solution->start, "", NULL);
  for (int i = 0; i < solution->moves; i++) {
    if (has_losing_move(position))
      return i + 1;
    gw_position_play(position, gw_direction_from_letter(solution->line[i]), NULL);
  }
  return GW_TRAP_NONE;
}

static guint
count_idle_cells(const GwLevel *level, int answer)
{
  guint count = 0;

  for (GwCell cell = 0; cell < gw_level_area(level); cell++) {
    g_autoptr(GwLevel) toggled = gw_level_copy(level);
    toggled->tiles[cell] = !toggled->tiles[cell];
    count += gw_level_piece_at(level, cell) < 0 && !gw_level_is_border(level, cell) &&
             oracle_level_moves(toggled) == answer;
  }
  return count;
}

static void
assert_lines_differ_and_work(const GwLevel *level, const GwSolution *solution,
                             const GwBestLines *lines)
{
  g_autoptr(GwPosition) position = gw_position_new(level);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < MIN(gw_best_lines_count(lines).value, 200); i++) {
    g_auto(GwSolution) line = gw_best_lines_get(lines, i);
    support_assert_solution(position, &line, solution->moves);
    g_assert_true(g_hash_table_add(seen, g_strdup_printf("%d%s", line.start, line.line)));
    int trap = gw_best_lines_first_trap(lines, i);
    if (i < 5 && level->rows < 10 && trap != GW_TRAP_UNKNOWN)
      g_assert_cmpint(trap, ==, find_first_trap(level, &line));
    g_assert_true(i > 0 ||
                  (line.start == solution->start && g_str_equal(line.line, solution->line)));
  }
}

static void
assert_exactly(GwCount count, guint value)
{
  g_assert_true(count.exact);
  g_assert_cmpuint(count.value, ==, value);
}

static void
test_agrees_with_brute_force(gconstpointer data)
{
  const GwPuzzle *puzzle = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(15);

  for (int n_solved = 0; n_solved < 150;) {
    g_autoptr(GwLevel) level = support_random_level(puzzle, rand, oracle_quick_side(puzzle));
    g_autoptr(GwPosition) position = gw_position_new(level);
    g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);
    g_autoptr(GwMeasures) measures =
        gw_measure(level, &solution, GW_MEASURE_ALL, (GwLimits){.threads = 1}, NULL);

    if (puzzle->count_solutions != NULL)
      assert_exactly(measures->solutions, count_all_solutions(position));
    if (solution.status == GW_STATUS_UNSOLVABLE) {
      assert_exactly(measures->best_lines, 0);
      continue;
    }

    Tally tally = tally_best_lines(position, solution.moves);
    assert_exactly(gw_best_lines_count(measures->lines), tally.lines);
    assert_exactly(measures->best_lines, tally.lines);
    if (puzzle->count_solutions != NULL) {
      g_autoptr(GwMeasures) counted =
          gw_measure(level, &solution, GW_MEASURE_SOLUTIONS, (GwLimits){.threads = 1}, NULL);
      assert_exactly(counted->best_lines, tally.lines);
    }
    GwBudget budget;
    gw_budget_init(&budget, (GwLimits){.threads = 1}, NULL);
    g_assert_cmpint(gw_best_line_is_unique(level, &solution, &budget), ==, tally.lines == 1);
    assert_exactly(measures->idle, count_idle_cells(level, solution.moves));
    g_assert_cmpfloat_with_epsilon(measures->log_odds, -log10(tally.chance), 1e-9);
    g_assert_cmpint(measures->first_trap, ==, find_first_trap(level, &solution));
    assert_lines_differ_and_work(level, &solution, measures->lines);
    n_solved++;
  }
}

/* Wherever the budget stops the search, what it has is true and is not called exact. */
static void
test_bounds(gconstpointer puzzle)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(16);
  int n_cut_short = 0;

  for (int round = 0; round < 400; round++) {
    g_autoptr(GwLevel) level = support_random_level(puzzle, rand, oracle_quick_side(puzzle));
    g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);
    GwLimits tight = {.positions = g_rand_int_range(rand, 1, 60), .threads = 1};
    if (round % 3 == 0)
      tight = (GwLimits){.memory = g_rand_int_range(rand, 1, 4000), .threads = 1};
    if (solution.status != GW_STATUS_SOLVED)
      continue;

    g_autoptr(GwMeasures) all = gw_measure(level, &solution, GW_MEASURE_LINES, (GwLimits){0}, NULL);
    g_autoptr(GwMeasures) part = gw_measure(level, &solution, GW_MEASURE_LINES, tight, NULL);
    g_assert_cmpuint(part->best_lines.value, >=,
                     part->best_lines.exact ? all->best_lines.value : 1);
    g_assert_cmpuint(part->best_lines.value, <=, all->best_lines.value);
    g_assert_true(part->first_trap == GW_TRAP_UNKNOWN || part->first_trap == all->first_trap);
    g_assert_true(part->best_lines.exact == !isnan(part->log_odds));
    assert_lines_differ_and_work(level, &solution, part->lines);
    n_cut_short += !part->best_lines.exact;
  }
  g_assert_cmpint(n_cut_short, >, 10);
}

static void
test_cancelled(void)
{
  g_autoptr(GwLevel) level = gw_level_new(gw_registry_find_puzzle("fullboard"), 12, 12);
  g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);
  g_autoptr(GCancellable) cancelled = g_cancellable_new();

  g_cancellable_cancel(cancelled);
  g_autoptr(GwMeasures) measures =
      gw_measure(level, &solution, GW_MEASURE_ALL, GW_LIMITS_DEFAULT, cancelled);
  g_autofree char *text = gw_measures_describe_lines(measures, level->puzzle);
  g_assert_true(g_str_has_prefix(text, "At least "));
  g_assert_false(measures->solutions.exact);
  g_assert_false(measures->idle.exact);
}

/* Each of 21 rings can be passed on either side, and a bent corridor leads to the next. */
static void
test_past_a_million(void)
{
  static const char *const ring[] = {"...##", ".#.##", ".....", "####."};
  g_autoptr(GwLevel) level = gw_level_new(gw_registry_find_puzzle("marble"), 84, 65);

  memset(level->tiles, GW_TILE_BLOCKED, gw_level_area(level));
  for (int i = 0; i < 21; i++)
    for (int cell = 0; cell < 20; cell++)
      if (ring[cell / 5][cell % 5] == '.')
        level->tiles[gw_level_cell(level, 4 * i + cell / 5, 3 * i + cell % 5)] = GW_TILE_OPEN;
  level->pieces[0] = 1;
  level->pieces[1] = gw_level_cell(level, 60, 0);
  level->pieces[2] = gw_level_cell(level, 83, 64);
  level->tiles[level->pieces[1]] = GW_TILE_OPEN;

  g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);
  g_autoptr(GwMeasures) measures =
      gw_measure(level, &solution, GW_MEASURE_LINES, GW_LIMITS_DEFAULT, NULL);
  g_assert_cmpint(solution.status, ==, GW_STATUS_SOLVED);
  g_assert_false(measures->best_lines.exact);
  g_assert_cmpuint(measures->best_lines.value, ==, GW_MAX_COUNT);
  assert_lines_differ_and_work(level, &solution, measures->lines);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  support_add_for_each_puzzle("/measures/brute-force", test_agrees_with_brute_force);
  support_add_for_each_puzzle("/measures/bounds", test_bounds);
  g_test_add_func("/measures/cancelled", test_cancelled);
  g_test_add_func("/measures/past-a-million", test_past_a_million);
  return g_test_run();
}
