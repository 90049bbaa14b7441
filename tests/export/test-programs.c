/* Builds the programs of each judge's packages as a judge would, and judges with them. */
#include "boards.h"
#include "disk.h"
#include "support.h"

#include "gw-files.h"
#include "gw-test-set.h"
#include "gw-validate.h"

#include <glib/gstdio.h>
#include <string.h>

enum {
  ACCEPTED = 42,
  HUGE_OUTPUT = 4 << 20,
};

typedef enum {
  CALL_ICPC,
  CALL_OJ,
  CALL_QDUOJ,
  N_CALLS,
} Call;

static const struct {
  const char *layout;
  const char *source;
  const char *program;
} checkers[] = {
    [CALL_ICPC] = {"icpc", "output_validators/replay/checker.c", "check-icpc"},
    [CALL_OJ] = {"oj", "checker/checker.c", "check-oj"},
    [CALL_QDUOJ] = {"qduoj", "checker.c", "check-qduoj"},
};

/* In the test's folder, with `input` on standard input. Returns the exit status. */
static int
run(const char *const *argv, const GString *input, char **output)
{
  g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(
      G_SUBPROCESS_FLAGS_STDOUT_PIPE | (input != NULL ? G_SUBPROCESS_FLAGS_STDERR_SILENCE : 0));
  g_autofree char *printed = NULL;

  if (input != NULL) {
    g_unlink(disk_path("stdin"));
    g_assert_cmpint(gw_file_create(disk_path("stdin"), input->str, input->len), ==, 0);
    g_subprocess_launcher_set_stdin_file_path(launcher, disk_path("stdin"));
  }
  g_subprocess_launcher_set_cwd(launcher, disk_path(""));
  g_autoptr(GSubprocess) process = g_subprocess_launcher_spawnv(launcher, argv, NULL);
  g_assert_true(g_subprocess_communicate_utf8(process, NULL, NULL, &printed, NULL, NULL));
  g_assert_true(g_subprocess_get_if_exited(process));
  if (output != NULL)
    *output = g_steal_pointer(&printed);
  return g_subprocess_get_exit_status(process);
}

static void
build(const char *source, const char *program)
{
  g_autofree char *path = g_build_filename("set", source, NULL);
  const char *argv[] = {"cc",  "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror",
                        "-O1", "-o",       program,     path,    NULL};

  g_assert_cmpint(run(argv, NULL, NULL), ==, 0);
}

/* With no entries, the tests are the judge's suite. */
static GwTestSet *
plan(const GwJudge *judge, const char *layout, const GPtrArray *entries, gboolean one_file)
{
  GwTestSet *set = gw_test_set_new(judge, gw_layout_find(layout),
                                   entries != NULL ? gw_export_group(entries, one_file) : NULL,
                                   GW_LIMITS_DEFAULT);

  set->awaits_suite = entries == NULL;
  set->seed = 1;
  g_assert_true(gw_test_set_plan(set, NULL, NULL, NULL));
  g_test_queue_destroy(gw_test_set_unref, set);
  return set;
}

static void
write_set(GwTestSet *set)
{
  set->bundle = gw_bundle_new(set->plan, set->layout, NULL, NULL, FALSE);
  set->destination = g_object_ref(disk_file("set"));
  g_assert_true(gw_test_set_find_changes(set, NULL, NULL));
  g_assert_true(gw_test_set_write(set, NULL, NULL, NULL));
}

/* A package of one level has the programs of any other with the same limits. */
static void
write_around(const GwJudge *judge, const char *layout, const GwLevel *level)
{
  g_autoptr(GwLevel) example = gw_level_new_from_sketch(judge->puzzle, judge->puzzle->example);
  g_autoptr(GPtrArray) entries = gw_entry_array_new();

  g_ptr_array_add(entries, gw_entry_new(level != NULL ? level : example, NULL, NULL));
  write_set(plan(judge, layout, entries, FALSE));
}

static void
build_package(const GwJudge *judge, const GwLevel *level)
{
  write_around(judge, "icpc-package", level);
  build("input_validators/validator/validator.c", "validate");
  build("submissions/accepted/solution.c", "solve");
  if (judge->accepts != NULL)
    build(checkers[CALL_ICPC].source, checkers[CALL_ICPC].program);
}

static gboolean
is_valid(const GString *input)
{
  return run((const char *[]){"./validate", NULL}, input, NULL) == ACCEPTED;
}

/* For the input and the answer that were last given to set_test(). Anything but a verdict fails. */
static gboolean
is_accepted(Call call, const GString *output)
{
  const char *const calls[][5] = {
      [CALL_ICPC] = {"./check-icpc", "input", "answer", "./"},
      [CALL_OJ] = {"./check-oj", "input", "stdin", "answer"},
      [CALL_QDUOJ] = {"./check-qduoj", "input", "stdin"},
  };
  int verdict = run(calls[call], output, NULL) - (call == CALL_ICPC ? ACCEPTED : 0);

  g_assert_true(verdict == 0 || verdict == 1);
  return verdict == 0;
}

static void
set_test(const GwTestCase *test)
{
  disk_write("input", test->input->str);
  disk_write("answer", test->answer->str);
}

static void
assert_passes(const GwJudge *judge, const GwTestCase *test)
{
  g_autofree char *printed = NULL;

  g_assert_true(is_valid(test->input));
  g_assert_cmpint(run((const char *[]){"./solve", NULL}, test->input, &printed), ==, 0);
  if (judge->accepts == NULL) {
    g_assert_cmpstr(printed, ==, test->answer->str);
    return;
  }

  g_autoptr(GString) output = g_string_new(printed);
  set_test(test);
  g_assert_true(is_accepted(CALL_ICPC, output));
  g_assert_true(is_accepted(CALL_ICPC, test->answer));
}

/* Changes, drops or adds one byte. */
static GString *
damage(const GString *text, GRand *rand)
{
  static const char bytes[] = "0123456789 \n\r\t#.*RBOXUDLq[],&=-+\xff";
  GString *damaged = g_string_new_len(text->str, (gssize)text->len);
  int place = g_rand_int_range(rand, 0, (int)text->len + 1);
  int kind = g_rand_int_range(rand, 0, 3);

  if (kind != 0 && place < (int)text->len)
    g_string_erase(damaged, place, 1);
  if (kind != 1)
    g_string_insert_c(damaged, place, bytes[g_rand_int_range(rand, 0, sizeof bytes - 1)]);
  return damaged;
}

static void
assert_validator_agrees(const GwJudge *judge, const GString *input)
{
  g_autoptr(GBytes) bytes = g_bytes_new(input->str, input->len);
  g_autoptr(GPtrArray) problems = gw_validate(judge, bytes);

  if (is_valid(input) != (problems->len == 0))
    g_error("The validators disagree on\n%s", input->str);
}

static void
test_suite(gconstpointer data)
{
  const GwJudge *judge = data;
  const GwTestSet *set = plan(judge, "icpc-package", NULL, FALSE);
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  g_assert_cmpuint(set->too_hard->len, ==, 0);
  build_package(judge, NULL);
  assert_passes(judge, set->plan->example);
  for (guint i = 0; i < set->plan->cases->len; i++) {
    const GwTestCase *test = set->plan->cases->pdata[i];
    assert_passes(judge, test);
    for (int j = 0; j < (g_test_thorough() ? 50 : 1) && test->input->len < 200; j++) {
      g_autoptr(GString) damaged = damage(test->input, rand);
      assert_validator_agrees(judge, damaged);
    }
  }

  const char *const around[][2] = {
      {"\xef\xbb\xbf", ""}, {" ", ""}, {"0", ""}, {"", "\n"}, {"", " "}};
  for (gsize i = 0; i < G_N_ELEMENTS(around); i++) {
    g_autoptr(GString) input = g_string_new(around[i][0]);
    g_string_append_printf(input, "%s%s", set->plan->example->input->str, around[i][1]);
    g_assert_false(is_valid(input));
  }
}

/* The judge's own validator refuses the level, and that of a package which holds it does not. */
static void
assert_widens(const char *judge_id, const GwLevel *level, const char *in_statement)
{
  const GwJudge *judge = gw_registry_find_judge(judge_id);
  g_autoptr(GPtrArray) entries = gw_entry_array_new();
  g_autofree char *statement = NULL;

  g_ptr_array_add(entries, gw_entry_new(level, NULL, NULL));
  const GwTestCase *test = plan(judge, "oj", entries, FALSE)->plan->cases->pdata[0];
  build_package(judge, NULL);
  g_assert_false(is_valid(test->input));
  build_package(judge, level);
  assert_passes(judge, test);
  g_assert_true(g_file_get_contents(disk_path("set/problem_en.md"), &statement, NULL, NULL));
  g_assert_nonnull(strstr(statement, in_statement));
}

static void
test_wider_limits(void)
{
  g_autoptr(GwLevel) wide = support_level("marble", "############/#B.R......O#/############");
  g_autoptr(GwLevel) open = support_level("marble", "B#./..R/.O.");
  g_autoptr(GwLevel) row = support_level("platforms", "A11111B");
  g_autoptr(GwLevel) full = support_level("fullboard", "*");

  assert_widens("boj15644", wide, "≤ 12)");
  assert_widens("boj15653", open, "The edge of the box");
  assert_widens("programmers92345", row, "≤ 7)");
  assert_widens("boj9944", full, "with no free cell");
}

static void
test_too_many_paths(void)
{
  const GwJudge *judge = gw_registry_find_judge("boj9944");
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(GwLevel) level = boards_scattered(judge->puzzle, rand, 30, 30, 0.1);
  g_autoptr(GString) input = g_string_new(NULL);

  gw_judge_write_input(judge, input, level);
  build_package(judge, NULL);
  g_assert_false(is_valid(input));
  assert_validator_agrees(judge, input);
}

static guint
first_too_hard(const GwTestSet *set)
{
  g_assert_cmpuint(set->too_hard->len, ==, 1);
  return ((const GwBreach *)set->too_hard->pdata[0])->index;
}

static void
test_too_hard(void)
{
  const GwJudge *judge = gw_registry_find_judge("boj9944");
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(GwLevel) hard = boards_scattered(judge->puzzle, rand, 30, 30, 0.1);
  g_autoptr(GwLevel) open = gw_level_new(judge->puzzle, 30, 30);
  g_autoptr(GPtrArray) entries = gw_entry_array_new();

  g_ptr_array_add(entries, gw_entry_new(hard, NULL, NULL));
  g_assert_cmpuint(plan(judge, "qduoj", entries, FALSE)->too_hard->len, ==, 0);
  g_assert_cmpuint(first_too_hard(plan(judge, "icpc-package", entries, FALSE)), ==, 0);

  /* Levels that are quick alone add up in one file. */
  double load = judge->solution_load(open);
  g_assert_cmpfloat(load, <, 1);
  g_ptr_array_set_size(entries, 0);
  while (entries->len * load <= 1)
    g_ptr_array_add(entries, gw_entry_new(open, NULL, NULL));
  g_assert_cmpuint(first_too_hard(plan(judge, "icpc-package", entries, TRUE)), ==,
                   entries->len - 1);
}

static void
build_checkers(const GwJudge *judge)
{
  for (Call call = 0; call < N_CALLS; call++) {
    write_around(judge, checkers[call].layout, NULL);
    build(checkers[call].source, checkers[call].program);
  }
}

/* The output that stands for a random line, which may be a right one. */
static GString *
play_at_random(const GwJudge *judge, const GwLevel *level, int most_moves, GRand *rand)
{
  g_autoptr(GwPosition) position = gw_position_new(level);
  GwCell start =
      level->puzzle->chooses_start ? g_rand_int_range(rand, 0, gw_level_area(level)) : GW_NOWHERE;
  GString *line = g_string_new(NULL);
  GString *output = g_string_new(NULL);

  if (gw_position_play_line(position, start, "", NULL)) {
    for (int i = 0; i < 10 * most_moves && (int)line->len < most_moves; i++) {
      GwDirection direction = g_rand_int_range(rand, 0, GW_N_DIRECTIONS);
      if (gw_position_play(position, direction, NULL))
        g_string_append_c(line, gw_direction_letter(direction));
    }
  }
  g_auto(GwSolution) claim = gw_solution_solved(start, g_string_free(line, FALSE));
  gw_judge_write_answer(judge, output, level, &claim, 1);
  return output;
}

/* Returns whether it is right. */
static gboolean
assert_checker_agrees(const GwJudge *judge, const GwLevel *level, const GwSolution *solution,
                      const GString *output, GRand *rand)
{
  gboolean is_right = gw_judge_accepts(judge, output->str, level, solution, 1);

  if (is_accepted(g_rand_int_range(rand, 0, N_CALLS), output) != is_right) {
    g_autofree char *sketch = gw_level_to_sketch(level);
    g_error("The checker is wrong about “%s” for %s", output->str, sketch);
  }
  return is_right;
}

/* A right output other than the answer file's, if random play comes upon one. */
static GString *
find_other_line(const GwJudge *judge, const GwLevel *level, GRand *rand)
{
  g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);
  g_autoptr(GString) answer = g_string_new(NULL);

  gw_judge_write_answer(judge, answer, level, &solution, 1);
  for (int i = 0; i < 100 && solution.moves > 0; i++) {
    g_autoptr(GString) output = play_at_random(judge, level, solution.moves + i % 2, rand);
    if (g_rand_boolean(rand))
      g_string_replace(output, "path", "qpath", 1);
    if (!g_string_equal(output, answer) &&
        gw_judge_accepts(judge, output->str, level, &solution, 1))
      return g_steal_pointer(&output);
  }
  return NULL;
}

static void
check_level(const GwJudge *judge, const GwLevel *level, GRand *rand)
{
  static const char *const claims[] = {"-1", "No solution found.\n"};
  g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);
  g_autoptr(GString) input = g_string_new(NULL);
  g_autoptr(GString) answer = g_string_new(NULL);

  gw_judge_write_input(judge, input, level);
  gw_judge_write_answer(judge, answer, level, &solution, 1);
  set_test(&(GwTestCase){.input = input, .answer = answer});
  g_assert_true(assert_checker_agrees(judge, level, &solution, answer, rand));
  for (gsize i = 0; i < G_N_ELEMENTS(claims); i++) {
    g_autoptr(GString) claim = g_string_new(claims[i]);
    g_autoptr(GString) damaged = damage(answer, rand);
    g_autoptr(GString) played = play_at_random(judge, level, MAX(solution.moves, 1) + (int)i, rand);
    assert_checker_agrees(judge, level, &solution, claim, rand);
    assert_checker_agrees(judge, level, &solution, damaged, rand);
    assert_checker_agrees(judge, level, &solution, played, rand);
  }
}

static void
test_checkers(gconstpointer data)
{
  const GwJudge *judge = gw_registry_find_judge(data);
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  build_checkers(judge);
  for (int n_other_lines = 0, i = 0; n_other_lines < (g_test_thorough() ? 500 : 15); i++) {
    g_autoptr(GwLevel) level = support_random_level(judge->puzzle, rand, 6);
    g_autoptr(GString) other = find_other_line(judge, level, rand);
    if (other != NULL || i < 25)
      check_level(judge, level, rand);
    for (Call call = 0; other != NULL && call < N_CALLS; call++)
      g_assert_true(is_accepted(call, other));
    n_other_lines += other != NULL;
  }

  /* Each is the beginning of an output, and what it then repeats. */
  static const char *const floods[][2] = {
      {"", ""},
      {"", " "},
      {"", "9"},
      {"", "\xff"},
      {"x=", "1"},
      {"5\n", "L"},
      {"x=0&y=0&path=", "R"},
  };
  g_autoptr(GwLevel) example = gw_level_new_from_sketch(judge->puzzle, judge->puzzle->example);
  check_level(judge, example, rand);
  for (gsize i = 0; i < G_N_ELEMENTS(floods); i++) {
    g_autoptr(GString) output = g_string_set_size(g_string_new(NULL), HUGE_OUTPUT);
    memset(output->str, floods[i][1][0], HUGE_OUTPUT);
    g_string_prepend(output, floods[i][0]);
    g_assert_false(is_accepted(i % N_CALLS, output));
  }
}

int
main(int argc, char **argv)
{
  disk_init(&argc, &argv);
  support_add_for_each_judge("/programs/suite", test_suite);
  g_test_add_data_func("/programs/checkers/boj15644", "boj15644", test_checkers);
  g_test_add_data_func("/programs/checkers/coil", "coil", test_checkers);
  g_test_add_func("/programs/wider-limits", test_wider_limits);
  g_test_add_func("/programs/too-many-paths", test_too_many_paths);
  g_test_add_func("/programs/too-hard", test_too_hard);
  return g_test_run();
}
