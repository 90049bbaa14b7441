/* What every puzzle must do: those in the registry, and the toy that is known only here. */
#include "boards.h"
#include "gw-error.h"
#include "gw-level-picture.h"
#include "gw-load.h"
#include "gw-save.h"
#include "gw-symmetry.h"
#include "gw-validate.h"
#include "oracle.h"
#include "support.h"
#include "toy.h"

#include <string.h>

enum {
  SEED = 2026
};

/* The registry's puzzles and the toy; ends with NULL. */
static const GwPuzzle *const *puzzles;

static int
scaled(int count)
{
  return g_test_thorough() ? count * 50 : count;
}

/* Random levels seldom have a solution in a puzzle of covering, so there half of them are carved.
 */
static GwLevel *
small_level(const GwPuzzle *puzzle, GRand *rand)
{
  int side = oracle_quick_side(puzzle);

  if (puzzle->chooses_start && g_rand_boolean(rand))
    return boards_carved(puzzle, rand, g_rand_int_range(rand, 1, side + 1), side);
  return support_random_level(puzzle, rand, side);
}

/* A level that no solver can answer from the first position alone. */
static GwLevel *
large_level(const GwPuzzle *puzzle)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);

  if (puzzle->chooses_start)
    return boards_carved(puzzle, rand, 64, 64);
  return boards_scattered(puzzle, rand, puzzle->max_side, puzzle->max_side, 0.1);
}

static void
assert_solves(const GwPosition *position, int moves)
{
  GwBudget budget;
  gw_budget_init(&budget, (GwLimits){.memory = 16 * GW_MIB}, NULL);
  g_auto(GwSolution) solution = gw_position_solve(position, &budget);

  support_assert_solution(position, &solution, moves);
  g_assert_cmpuint(gw_budget_memory_left(&budget), ==, 16 * GW_MIB);
}

static void
assert_level_solves(const GwLevel *level, int moves)
{
  g_autoptr(GwPosition) position = gw_position_new(level);
  assert_solves(position, moves);
}

static void
test_tables(gconstpointer data)
{
  const GwPuzzle *puzzle = data;
  g_autoptr(GString) symbols = g_string_new("@/"); /* which sketches reserve */

  for (int tile = 0; tile < GW_N_TILES; tile++)
    g_string_append_c(symbols, puzzle->tiles[tile].symbol);
  for (int piece = 0; piece < puzzle->n_pieces; piece++)
    g_string_append_c(symbols, puzzle->pieces[piece].symbol);
  for (const char *symbol = symbols->str; *symbol != '\0'; symbol++)
    g_assert_null(strchr(symbol + 1, *symbol));

  for (int piece = 0; piece < gw_puzzle_n_level_pieces(puzzle); piece++) {
    const GwPieceKind *kind = &puzzle->pieces[piece];
    g_assert_true(kind->id && kind->name && kind->missing && kind->stranded && kind->repeated);
  }
  g_assert_true(puzzle->n_players == 2 || puzzle->failure != NULL);
  g_assert_cmpint(puzzle->max_side, <=, GW_MAX_SIDE);

  g_assert_nonnull(puzzle->judges[0]);
  for (const GwJudge *const *judge = puzzle->judges; *judge != NULL; judge++) {
    g_assert_true((*judge)->puzzle == puzzle);
    g_assert_cmpint((*judge)->max_side, <=, puzzle->max_side);
    g_assert_true(gw_registry_find_judge((*judge)->id) == (puzzle == &toy_puzzle ? NULL : *judge));
  }
}

static void
test_example(gconstpointer data)
{
  const GwPuzzle *puzzle = data;
  g_autoptr(GwLevel) level = gw_level_new_from_sketch(puzzle, puzzle->example);

  g_assert_true(gw_level_is_finished(level, NULL));
  g_assert_null(gw_judge_check(puzzle->judges[0], level, NULL));
  assert_level_solves(level, oracle_level_moves(level));
  g_assert_cmpint(oracle_level_moves(level), >=, 5);
}

static void
assert_reads_as(GBytes *bytes, const GwLevel *level)
{
  g_autoptr(GwReading) reading = gw_load_bytes(bytes, puzzles, NULL);

  if (reading->problems->len > 0 || reading->entries->len != 1 ||
      !gw_level_equal(((GwEntry *)reading->entries->pdata[0])->level, level))
    g_error("not read as it was written:\n%.*s", (int)g_bytes_get_size(bytes),
            (const char *)g_bytes_get_data(bytes, NULL));
}

static void
test_write_then_read(gconstpointer data)
{
  const GwPuzzle *puzzle = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);

  for (int i = 0; i < scaled(200); i++) {
    g_autoptr(GwLevel) level = support_random_level(puzzle, rand, oracle_quick_side(puzzle) + 2);
    g_autoptr(GPtrArray) entries = gw_entry_array_new();
    g_ptr_array_add(entries, gw_entry_new(level, NULL, NULL));
    g_autoptr(GBytes) document = gw_save_to_bytes(entries);
    assert_reads_as(document, level);

    for (const GwJudge *const *judge = puzzle->judges; *judge != NULL; judge++) {
      GString *text = g_string_new(NULL);
      gw_judge_write_input(*judge, text, level);
      g_autoptr(GBytes) input = g_string_free_to_bytes(text);
      assert_reads_as(input, level);

      /* Validation looks only for the registry's puzzles. */
      if (puzzle == &toy_puzzle)
        continue;
      g_autoptr(GwFinding) breach = gw_judge_check(*judge, level, NULL);
      g_autoptr(GPtrArray) problems = gw_validate(*judge, input);
      g_assert_cmpint(problems->len == 0, ==, breach == NULL);
    }
  }
}

static void
test_oracle(gconstpointer data)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
  int n_solvable = 0;

  for (int i = 0; i < scaled(3000); i++) {
    g_autoptr(GwLevel) level = small_level(data, rand);
    g_autoptr(GwPosition) later = support_random_position(level, rand, 8);
    int moves = oracle_level_moves(level);

    assert_level_solves(level, moves);
    assert_solves(later, oracle_moves(later));
    n_solvable += moves > 1;
  }
  g_assert_cmpint(n_solvable, >, scaled(300));
}

/* A line of the right length may still hold a blunder by the loser that the winner repays. */
static void
test_every_move_is_best(gconstpointer data)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);

  for (int i = 0; i < scaled(300); i++) {
    g_autoptr(GwLevel) level = small_level(data, rand);
    g_autoptr(GwPosition) position = gw_position_new(level);
    g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);

    g_assert_true(gw_position_play_line(position, solution.start, "", NULL));
    for (int n = 0; n < solution.moves; n++) {
      g_assert_true(gw_position_play(position, gw_direction_from_letter(solution.line[n]), NULL));
      g_assert_cmpint(oracle_moves(position), ==, solution.moves - n - 1);
    }
  }
}

static void
test_symmetries(gconstpointer data)
{
  const GwPuzzle *puzzle = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);

  for (int i = 0; i < scaled(200); i++) {
    g_autoptr(GwLevel) level =
        i % 2 == 0 ? support_random_level(puzzle, rand, oracle_quick_side(puzzle) + 2)
                   : small_level(puzzle, rand);
    g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);

    for (int symmetry = 0; symmetry < GW_N_SYMMETRIES; symmetry++) {
      g_autoptr(GwLevel) turned = gw_level_transform(level, symmetry);
      assert_level_solves(turned, solution.moves);
    }
  }
}

static void
test_threads(gconstpointer data)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);

  for (int i = 0; i < scaled(200); i++) {
    g_autoptr(GwLevel) level = small_level(data, rand);
    g_auto(GwSolution) alone = gw_level_solve(level, (GwLimits){.threads = 1}, NULL);
    g_auto(GwSolution) shared = gw_level_solve(level, (GwLimits){.threads = 3}, NULL);

    g_assert_cmpint(alone.start, ==, shared.start);
    g_assert_cmpstr(alone.line, ==, shared.line);
  }
}

static void
assert_move_is_drawable(const GwPosition *before, const GwPosition *after, GwDirection direction)
{
  const GwLevel *level = before->level;
  g_autofree guint8 *passed = g_new0(guint8, gw_level_area(level));
  int n_used = 0;

  for (int piece = 0; piece < level->puzzle->n_pieces; piece++) {
    GwCell cell = before->pieces[piece];
    for (passed[cell] = TRUE; cell != after->pieces[piece]; passed[cell] = TRUE) {
      cell = gw_level_neighbour(level, cell, direction);
      g_assert_true(gw_level_is_open(level, cell));
    }
  }
  for (GwCell cell = 0; cell < gw_level_area(level); cell++) {
    g_assert_true(after->used[cell] == before->used[cell] || (after->used[cell] && passed[cell]));
    n_used += after->used[cell];
  }
  g_assert_cmpint(after->n_used, ==, n_used);
}

static void
test_moves(gconstpointer data)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);

  for (int i = 0; i < scaled(1000); i++) {
    g_autoptr(GwLevel) level = small_level(data, rand);
    g_autoptr(GwPosition) before = support_random_position(level, rand, 8);

    for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
      g_autoptr(GwPosition) after = gw_position_copy(before);
      g_autoptr(GError) error = NULL;
      gboolean legal = gw_position_play(after, direction, &error);

      g_assert_cmpint(after->moves, ==, before->moves + legal);
      g_assert_cmpint(support_positions_equal(before, after), ==, !legal);
      if (legal)
        assert_move_is_drawable(before, after, direction);
      else
        g_assert_error(error, GW_ERROR, GW_ERROR_ILLEGAL_MOVE);
    }
  }
}

static void
test_explain(gconstpointer data)
{
  const GwPuzzle *puzzle = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
  int n_explained = 0;

  for (int i = 0; i < scaled(2000); i++) {
    g_autoptr(GwLevel) level = small_level(puzzle, rand);
    GwBudget budget;
    gw_budget_init(&budget, GW_LIMITS_DEFAULT, NULL);
    g_autoptr(GwFinding) finding = puzzle->explain(level, &budget);

    g_assert_cmpuint(gw_budget_memory_left(&budget), ==, GW_LIMITS_DEFAULT.memory);
    if (finding == NULL)
      continue;
    n_explained++;
    g_assert_cmpint(oracle_level_moves(level), ==, -1);
    for (guint n = 0; n < finding->cells->len; n++)
      g_assert_cmpuint(g_array_index(finding->cells, GwCell, n), <, gw_level_area(level));
  }
  g_assert_cmpint(n_explained, >, 0);
}

/* Returns why the search gave up, after checking that it claims nothing false. */
static GwStop
solve_large(const GwPuzzle *puzzle, GwLimits limits, GCancellable *cancellable)
{
  g_autoptr(GwLevel) level = large_level(puzzle);
  g_autoptr(GwPosition) position = gw_position_new(level);
  GwBudget budget;

  gw_budget_init(&budget, limits, cancellable);
  gsize room = gw_budget_memory_left(&budget);
  g_auto(GwSolution) solution = gw_position_solve(position, &budget);

  g_assert_cmpuint(gw_budget_memory_left(&budget), ==, room);
  g_assert_cmpint(solution.status == GW_STATUS_GAVE_UP, ==, solution.stop != GW_STOP_NONE);
  g_assert_cmpint(solution.status, !=, GW_STATUS_UNSOLVABLE);
  if (solution.line != NULL) {
    g_assert_true(gw_position_play_line(position, solution.start, solution.line, NULL));
    g_assert_cmpint(gw_position_outcome(position), ==, GW_OUTCOME_FINISHED);
  }
  return solution.stop;
}

static void
test_budgets(gconstpointer data)
{
  g_assert_cmpint(solve_large(data, (GwLimits){.positions = 1}, NULL), ==, GW_STOP_TIME);
  g_assert_cmpint(solve_large(data, (GwLimits){.seconds = 1e-6}, NULL), ==, GW_STOP_TIME);

  /* A solver may make do with little memory, so only the manner of its failing is checked. */
  for (gsize memory = 1; memory < 16 * GW_MIB; memory *= 8)
    g_assert_cmpint(solve_large(data, (GwLimits){.memory = memory, .positions = 20000}, NULL), !=,
                    GW_STOP_CANCELLED);
}

static gpointer
cancel_soon(gpointer cancellable)
{
  g_usleep(20 * G_TIME_SPAN_MILLISECOND);
  g_cancellable_cancel(cancellable);
  return NULL;
}

static void
test_cancellation(gconstpointer data)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  GwLimits endless = {.memory = GW_LIMITS_DEFAULT.memory};
  GThread *thread = g_thread_new("cancel", cancel_soon, cancellable);

  /* A quick solver goes round again, until the cancellation lands within or before a search. */
  GwStop stop = GW_STOP_NONE;
  while (stop == GW_STOP_NONE)
    stop = solve_large(data, endless, cancellable);
  g_thread_join(thread);
  g_assert_cmpint(stop, ==, GW_STOP_CANCELLED);
  g_assert_cmpint(solve_large(data, endless, cancellable), ==, GW_STOP_CANCELLED);
}

static void
test_judges_accept_their_answers(gconstpointer data)
{
  const GwPuzzle *puzzle = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);

  for (int i = 0; i < scaled(200); i++) {
    g_autoptr(GwLevel) level = small_level(puzzle, rand);
    g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);

    for (const GwJudge *const *judge = puzzle->judges; *judge != NULL; judge++) {
      g_autoptr(GString) answer = g_string_new(NULL);
      gw_judge_write_answer(*judge, answer, level, &solution, 1);
      g_assert_true(g_regex_match_simple("\\A(\\S+( \\S+)*\n)+\\z", answer->str, 0, 0));
      g_assert_true(gw_judge_accepts(*judge, answer->str, level, &solution, 1));
      g_assert_false(gw_judge_accepts(*judge, "", level, &solution, 1));
      g_string_prepend(answer, "1\n");
      g_assert_false(gw_judge_accepts(*judge, answer->str, level, &solution, 1));
    }
  }
}

static GwLevel *
solvable_level(const GwPuzzle *puzzle)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);

  for (;;) {
    g_autoptr(GwLevel) level = small_level(puzzle, rand);
    if (oracle_level_moves(level) > 2)
      return g_steal_pointer(&level);
  }
}

static void
test_pictures(gconstpointer data)
{
  g_autoptr(GwLevel) level = solvable_level(data);
  g_autoptr(GHashTable) pictures =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);

  for (GwSubject subject = GW_SUBJECT_BOARD; subject <= GW_SUBJECT_STEPS; subject++) {
    g_autoptr(GError) error = NULL;
    GwPictureOptions options = {subject, GW_PICTURE_PNG, GW_DEFAULT_TREE_DEPTH, "Level"};
    GBytes *picture = gw_picture_of_level(level, &options, NULL, &error);

    g_assert_no_error(error);
    g_assert_cmpmem(g_bytes_get_data(picture, NULL), 4, "\x89PNG", 4);
    /* Each shows something that the others do not. */
    g_assert_true(g_hash_table_add(pictures, picture));
  }
}

static void
add_suite(const GwPuzzle *puzzle)
{
  const struct {
    const char *name;
    GTestDataFunc func;
  } tests[] = {
      {"tables", test_tables},
      {"example", test_example},
      {"write-then-read", test_write_then_read},
      {"moves", test_moves},
      {"oracle", test_oracle},
      {"every-move-is-best", test_every_move_is_best},
      {"symmetries", test_symmetries},
      {"threads", test_threads},
      {"explain", puzzle->explain != NULL ? test_explain : NULL},
      {"budgets", test_budgets},
      {"cancellation", test_cancellation},
      {"judges", test_judges_accept_their_answers},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(tests); i++) {
    g_autofree char *path = g_strdup_printf("/conformance/%s/%s", puzzle->id, tests[i].name);
    if (tests[i].func != NULL)
      g_test_add_data_func(path, puzzle, tests[i].func);
  }

  g_autofree char *path = g_strconcat("/pictures/", puzzle->id, NULL);
  g_test_add_data_func(path, puzzle, test_pictures);
}

int
main(int argc, char **argv)
{
  g_autoptr(GPtrArray) all = g_ptr_array_new_null_terminated(0, NULL, TRUE);

  g_test_init(&argc, &argv, NULL);
  for (const GwPuzzle *const *puzzle = gw_registry_puzzles(); *puzzle != NULL; puzzle++)
    g_ptr_array_add(all, (gpointer)*puzzle);
  g_ptr_array_add(all, (gpointer)&toy_puzzle);

  puzzles = (const GwPuzzle *const *)all->pdata;
  for (guint i = 0; i < all->len; i++)
    add_suite(puzzles[i]);
  return g_test_run();
}
