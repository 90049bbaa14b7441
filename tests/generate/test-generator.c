#include "entries.h"
#include "gw-error.h"
#include "gw-generator.h"
#include "gw-mutation.h"
#include "gw-tidy.h"
#include "oracle-lines.h"
#include "support.h"

#include <string.h>

static GwGenerateOptions
request(const char *judge, int rows, int cols, GwGoal goal, int answer, guint count)
{
  return (GwGenerateOptions){gw_registry_find_judge(judge), rows, cols, NULL, goal, answer, count};
}

static GwGenerated *
generate(const GwGenerateOptions *options)
{
  g_autoptr(GError) error = NULL;
  GwGenerated *generated = gw_generate(options, NULL, NULL, &error);
  g_autoptr(GHashTable) seen = gw_level_set_new();

  g_assert_no_error(error);
  g_assert_cmpuint(generated->entries->len, <=, generated->n_wanted);
  for (guint i = 0; i < generated->entries->len; i++)
    g_assert_true(g_hash_table_add(seen, gw_level_canonical(entries_level(generated->entries, i))));
  return generated;
}

static void
test_exact(void)
{
  const GwGenerateOptions requests[] = {
      request("boj15653", 10, 10, GW_GOAL_ANSWER, 30, 5),
      request("boj13460", 5, 8, GW_GOAL_ANSWER, 11, 20),
      request("boj13459", 7, 6, GW_GOAL_UNSOLVABLE, -1, 5),
      request("programmers92345", 4, 4, GW_GOAL_ANSWER, 12, 3),
      request("programmers92345", 2, 3, GW_GOAL_ANSWER, 0, 3),
      request("boj9944", 10, 10, GW_GOAL_ANSWER, 35, 5),
      request("coil", 4, 7, GW_GOAL_UNSOLVABLE, -1, 5),
  };

  for (gsize i = 0; i < G_N_ELEMENTS(requests); i++) {
    const GwGenerateOptions *options = &requests[i];
    g_autoptr(GwGenerated) generated = generate(options);
    g_assert_cmpuint(generated->n_matching, ==, options->count);
    for (guint k = 0; k < options->count; k++) {
      const GwLevel *level = entries_level(generated->entries, k);
      g_autoptr(GPtrArray) alone = gw_entry_array_slice(generated->entries, k, 1);
      g_assert_cmpint(level->rows, ==, options->rows);
      g_assert_cmpint(level->cols, ==, options->cols);
      g_assert_cmpint(oracle_level_moves(level), ==, options->answer);
      entries_assert_valid(options->judge, alone);
    }
  }
}

static void
test_solvable(gconstpointer data)
{
  const GwJudge *judge = data;
  GwGenerateOptions options = request(judge->id, 5, 5, GW_GOAL_SOLVABLE, 0, 4);
  g_autoptr(GwGenerated) generated = generate(&options);

  for (guint i = 0; i < options.count; i++)
    g_assert_cmpint(oracle_level_moves(entries_level(generated->entries, i)), >, 1);
}

static void
test_repeatable(void)
{
  GwGenerateOptions options = request("boj15653", 8, 8, GW_GOAL_HARDEST, 0, 4);

  options.rounds = 12;
  options.limits.threads = 1;
  g_autoptr(GwGenerated) one = generate(&options);
  options.limits.threads = 5;
  g_autoptr(GwGenerated) many = generate(&options);
  options.seed++;
  g_autoptr(GwGenerated) other = generate(&options);

  entries_assert_same_levels(one->entries, many->entries);
  g_assert_false(gw_level_equal(entries_level(one->entries, 0), entries_level(other->entries, 0)));
  g_assert_cmpint(oracle_level_moves(entries_level(one->entries, 0)), >=,
                  oracle_level_moves(entries_level(one->entries, 3)));
  g_assert_cmpint(oracle_level_moves(entries_level(one->entries, 3)), >, 12);
}

/* With no limit on time, it still ends. Four cells in a square take three slides at most. */
static void
test_impossible(void)
{
  GwGenerateOptions options = request("boj9944", 2, 2, GW_GOAL_ANSWER, 9, 1);
  g_autoptr(GwGenerated) generated = generate(&options);

  g_assert_cmpuint(generated->n_matching, ==, 0);
  g_assert_cmpint(oracle_level_moves(entries_level(generated->entries, 0)), ==, 3);
  g_assert_nonnull(strstr(generated->summary, "nearest miss: 3 slides"));
}

/* ".." and "..." are the only ways to have one slide in a row of three. */
static void
test_too_few(void)
{
  GwGenerateOptions options = request("boj9944", 1, 3, GW_GOAL_ANSWER, 1, 5);

  options.untidy = TRUE;
  g_autoptr(GwGenerated) generated = generate(&options);

  g_assert_cmpuint(generated->n_matching, ==, 2);
  g_assert_nonnull(strstr(generated->summary, "only 2 of the 5"));
}

static void
test_improve(gconstpointer data)
{
  const GwPuzzle *puzzle = data;
  g_autoptr(GwLevel) original = gw_level_new_from_sketch(puzzle, puzzle->example);
  GwGenerateOptions options =
      request(puzzle->judges[0]->id, 0, 0, GW_GOAL_ANSWER, oracle_level_moves(original) + 2, 1);

  options.improve = original;
  g_autoptr(GwGenerated) generated = generate(&options);
  const GwLevel *level = entries_level(generated->entries, 0);
  int n_changed = 0;

  g_assert_cmpint(oracle_level_moves(level), ==, options.answer);
  for (GwCell cell = 0; cell < gw_level_area(original); cell++)
    n_changed += level->tiles[cell] != original->tiles[cell];
  g_assert_cmpint(n_changed, <=, gw_level_area(original) / 3);
}

static void
test_improve_unfinished(void)
{
  g_autoptr(GwLevel) original = support_level("marble", "......./..#..../......./R....#./.......");
  GwGenerateOptions options = request("boj13460", 0, 0, GW_GOAL_ANSWER, 4, 3);

  options.improve = original;
  g_autoptr(GwGenerated) generated = generate(&options);
  g_assert_cmpuint(generated->n_matching, ==, 3);
  g_assert_cmpint(oracle_level_moves(entries_level(generated->entries, 2)), ==, 4);
}

static void
test_unique_ladder(gconstpointer data)
{
  const GwPuzzle *puzzle = data;
  int side = puzzle->walled ? 7 : 4;
  GwGenerateOptions options = request(puzzle->judges[0]->id, side, side, GW_GOAL_ANSWER, 5, 2);

  options.last_answer = 8;
  options.unique = TRUE;
  options.limits.threads = 1;
  g_autoptr(GwGenerated) generated = generate(&options);
  options.limits.threads = 4;
  g_autoptr(GwGenerated) again = generate(&options);

  entries_assert_same_levels(generated->entries, again->entries);
  g_assert_cmpuint(generated->n_matching, ==, 8);
  for (guint i = 0; i < generated->n_matching; i++) {
    const GwLevel *level = entries_level(generated->entries, i);
    g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);
    g_auto(GwTidied) tidied =
        gw_tidy(level, &solution, options.judge, (GwRect){0}, GW_LIMITS_DEFAULT, NULL);

    g_assert_cmpint(oracle_level_moves(level), ==, 5 + i / 2);
    g_assert_cmpuint(oracle_level_best_lines(level), ==, 1);
    g_assert_true(gw_level_equal(tidied.level, level));
  }
}

static void
test_unique_with_other_goals(void)
{
  g_autoptr(GwLevel) room = support_level("fullboard", "...../...../...../.....");
  GwGenerateOptions requests[] = {
      request("boj15653", 6, 6, GW_GOAL_HARDEST, 0, 2),
      request("programmers92345", 3, 4, GW_GOAL_HARDEST, 0, 2),
      request("coil", 5, 5, GW_GOAL_SOLVABLE, 0, 5),
      {gw_registry_find_judge("coil"), .improve = room, GW_GOAL_SOLVABLE, .count = 2},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(requests); i++) {
    requests[i].unique = TRUE;
    requests[i].rounds = requests[i].goal == GW_GOAL_HARDEST ? 6 : 0;
    g_autoptr(GwGenerated) generated = generate(&requests[i]);
    g_assert_cmpuint(generated->n_matching, ==, requests[i].count);
    for (guint k = 0; k < generated->n_matching; k++)
      g_assert_cmpuint(oracle_level_best_lines(entries_level(generated->entries, k)), ==, 1);
  }
}

/* Three cells in a row allow no second slide, and one slide can always be played backwards. */
static void
test_shortfalls(void)
{
  GwGenerateOptions options = request("coil", 1, 3, GW_GOAL_ANSWER, 0, 1);

  options.last_answer = 3;
  g_autoptr(GwGenerated) ladder = generate(&options);
  g_assert_cmpuint(ladder->entries->len, ==, 2);
  g_assert_nonnull(strstr(ladder->summary, "missing: 2, 3."));

  options.answer = options.last_answer = 1;
  options.unique = TRUE;
  g_autoptr(GwGenerated) unique = generate(&options);
  g_assert_cmpuint(unique->n_matching, ==, 0);
  g_assert_nonnull(strstr(unique->summary, "1 slide, not proved to have only one best line"));
}

static void
test_keep(gconstpointer data)
{
  const GwPuzzle *puzzle = data;
  g_autoptr(GwLevel) original = gw_level_new_from_sketch(puzzle, puzzle->example);
  GwGenerateOptions options = request(puzzle->judges[0]->id, 0, 0, GW_GOAL_ANSWER, 9, 4);

  options.improve = original;
  options.keep = (GwRect){1, 1, 3, 3};
  g_autoptr(GwGenerated) generated = generate(&options);

  g_assert_cmpuint(generated->n_matching, ==, options.count);
  for (guint i = 0; i < options.count; i++) {
    const GwLevel *level = entries_level(generated->entries, i);

    g_assert_cmpint(oracle_level_moves(level), ==, 9);
    for (int k = 0; k < 9; k++) {
      GwCell cell = gw_level_cell(level, 1 + k / 3, 1 + k % 3);
      g_assert_cmpint(level->tiles[cell], ==, original->tiles[cell]);
      g_assert_cmpint(gw_level_piece_at(level, cell), ==, gw_level_piece_at(original, cell));
    }
  }
}

static void
test_uses_the_board(void)
{
  const GwGenerateOptions requests[] = {
      request("boj9944", 10, 10, GW_GOAL_SOLVABLE, 0, 10),
      request("boj9944", 10, 10, GW_GOAL_ANSWER, 14, 5),
      request("boj9944", 22, 22, GW_GOAL_SOLVABLE, 0, 1),
      request("coil", 30, 30, GW_GOAL_SOLVABLE, 0, 3),
      request("coil", 3, 40, GW_GOAL_SOLVABLE, 0, 3),
      request("coil", 129, 129, GW_GOAL_SOLVABLE, 0, 1),
  };

  for (gsize i = 0; i < G_N_ELEMENTS(requests); i++) {
    g_autoptr(GwGenerated) generated = generate(&requests[i]);

    g_assert_cmpuint(generated->n_matching, ==, requests[i].count);
    for (guint k = 0; k < generated->n_matching; k++) {
      const GwLevel *level = entries_level(generated->entries, k);
      g_assert_null(gw_judge_check(requests[i].judge, level, NULL));
      g_assert_cmpfloat((double)gw_level_count_open(level) / gw_level_area(level), >=, 0.6);
    }
  }
}

/* The largest levels are handed out on the strength of this. */
static void
test_woven_levels_are_solvable(void)
{
  const GwPuzzle *puzzle = gw_registry_find_puzzle("fullboard");
  g_autoptr(GRand) rand = g_rand_new_with_seed(15);

  for (int i = 0; i < (g_test_thorough() ? 30000 : 300); i++) {
    int rows = g_rand_int_range(rand, 1, 17);
    g_autoptr(GwLevel) level = gw_level_new(puzzle, rows, g_rand_int_range(rand, 1, 17));
    g_auto(GwSolution) solution = GW_SOLUTION_INIT;

    for (int step = 0; step < 3; step++) {
      g_autoptr(GwLevel) old = level;

      level = puzzle->test_kit->weave(old, &solution, i % 3 * 10, i % 2 == 0 ? 1 : 0.6, rand);
      gw_solution_clear(&solution);
      solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);
      g_assert_cmpint(solution.status, ==, GW_STATUS_SOLVED);
    }
  }
}

static void
test_senseless(void)
{
  const GwGenerateOptions requests[] = {
      request("boj13460", 3, 4, GW_GOAL_HARDEST, 0, 1),
      request("programmers92345", 17, 4, GW_GOAL_HARDEST, 0, 1),
      request("programmers92345", 4, 4, GW_GOAL_UNSOLVABLE, 0, 1),
      request("coil", 0, 4, GW_GOAL_HARDEST, 0, 1),
      {gw_registry_find_judge("coil"), 4, 4, NULL, GW_GOAL_UNSOLVABLE, .count = 1, .unique = TRUE},
      {gw_registry_find_judge("coil"), 4, 4, NULL, GW_GOAL_ANSWER, .count = 1, .last_answer = 5000},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(requests); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(gw_generate(&requests[i], NULL, NULL, &error));
    g_assert_error(error, GW_ERROR, GW_ERROR_USAGE);
  }
}

typedef struct {
  GAsyncQueue *candidates;
  GCancellable *cancellable;
} Onlooker;

static gpointer
cancel_at_first_candidate(gpointer data)
{
  const Onlooker *onlooker = data;
  g_autoptr(GPtrArray) candidates = g_async_queue_pop(onlooker->candidates);

  g_assert_cmpuint(candidates->len, >, 0);
  g_cancellable_cancel(onlooker->cancellable);
  return NULL;
}

static void
test_progress_and_cancel(void)
{
  GwGenerateOptions options = request("boj15653", 20, 20, GW_GOAL_HARDEST, 0, 3);
  g_autoptr(GwProgress) progress = gw_progress_new();
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  g_autoptr(GAsyncQueue) candidates = options.candidates =
      g_async_queue_new_full((GDestroyNotify)g_ptr_array_unref);
  Onlooker onlooker = {candidates, cancellable};
  GThread *thread = g_thread_new("onlooker", cancel_at_first_candidate, &onlooker);

  g_assert_null(gw_generate(&options, progress, cancellable, &error));
  g_thread_join(thread);
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  g_autofree char *text = gw_progress_describe(progress);
  g_assert_true(g_str_has_prefix(text, "Hardest so far: "));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/generator/exact", test_exact);
  support_add_for_each_judge("/generator/solvable", test_solvable);
  g_test_add_func("/generator/repeatable", test_repeatable);
  g_test_add_func("/generator/impossible", test_impossible);
  g_test_add_func("/generator/too-few", test_too_few);
  support_add_for_each_puzzle("/generator/improve", test_improve);
  g_test_add_func("/generator/improve-unfinished", test_improve_unfinished);
  support_add_for_each_puzzle("/generator/unique-ladder", test_unique_ladder);
  g_test_add_func("/generator/unique-with-other-goals", test_unique_with_other_goals);
  g_test_add_func("/generator/shortfalls", test_shortfalls);
  support_add_for_each_puzzle("/generator/keep", test_keep);
  g_test_add_func("/generator/uses-the-board", test_uses_the_board);
  g_test_add_func("/generator/woven-levels-are-solvable", test_woven_levels_are_solvable);
  g_test_add_func("/generator/senseless", test_senseless);
  g_test_add_func("/generator/progress-and-cancel", test_progress_and_cancel);
  return g_test_run();
}
