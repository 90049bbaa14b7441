/* Each judge's exact bytes, cap, leniency and promises, and the judges' own cases if they are
 * there. */
#include "gw-load.h"
#include "support.h"

#include <string.h>

/* Stairs on which every tilt is forced; blue is shut in. */
#define TEN_TILTS "R.####B/#..####/##..###/###..##/####..#/#####O#"
#define ELEVEN_TILTS "R.####B/#..####/##..###/###..##/####..#/#####.O"
#define TWO_WAYS "R.#B/.O##"

typedef struct {
  const GwJudge *judge;
  GwLevel *level;
  GwSolution solution;
} Example;

static Example
example_new(const char *judge_id, const char *sketch)
{
  const GwJudge *judge = gw_registry_find_judge(judge_id);
  GwLevel *level = gw_level_new_from_sketch(judge->puzzle, sketch);
  return (Example){judge, level, gw_level_solve(level, GW_LIMITS_DEFAULT, NULL)};
}

static void
example_clear(Example *example)
{
  gw_level_unref(example->level);
  gw_solution_clear(&example->solution);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Example, example_clear)

static void
test_inputs(void)
{
  static const char *const inputs[][3] = {
      {"boj13460", "#####/#RBO#/#####", "3 5\n#####\n#RBO#\n#####\n"},
      {"programmers92345", "111/A0B", "[[1, 1, 1], [1, 0, 1]], [1, 0], [1, 2]\n"},
      {"programmers92345", "@", "[[1]], [0, 0], [0, 0]\n"},
      {"boj9944", "*../...", "2 3\n*..\n...\n"},
      {"coil", "*../...", "x=3&y=2&board=X.....\n"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(inputs); i++) {
    g_auto(Example) example = example_new(inputs[i][0], inputs[i][1]);
    g_autoptr(GString) text = g_string_new(NULL);
    gw_judge_write_input(example.judge, text, example.level);
    g_assert_cmpstr(text->str, ==, inputs[i][2]);
  }
}

static void
test_answers(void)
{
  static const char *const answers[][3] = {
      {"boj13459", TEN_TILTS, "1\n"},
      {"boj13459", ELEVEN_TILTS, "0\n"},
      {"boj13459", "RB.O", "0\n"},
      {"boj13460", TEN_TILTS, "10\n"},
      {"boj13460", ELEVEN_TILTS, "-1\n"},
      {"boj13460", "RB.O", "-1\n"},
      {"boj15644", TEN_TILTS, "10\nRDRDRDRDRD\n"},
      {"boj15644", ELEVEN_TILTS, "-1\n"},
      {"boj15653", ELEVEN_TILTS, "11\n"},
      {"boj15653", "RB.O", "-1\n"},
      {"programmers92345", "@", "0\n"},
      {"programmers92345", "A111B", "4\n"},
      {"boj9944", ".", "Case 7: 0\n"},
      {"boj9944", ".*.", "Case 7: -1\n"},
      {"boj9944", "../..", "Case 7: 3\n"},
      {"coil", "**./***", "x=2&y=0&path=\n"},
      {"coil", ".*.", "-1\n"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(answers); i++) {
    g_auto(Example) example = example_new(answers[i][0], answers[i][1]);
    g_autoptr(GString) text = g_string_new(NULL);
    gw_judge_write_answer(example.judge, text, example.level, &example.solution, 7);
    g_assert_cmpstr(text->str, ==, answers[i][2]);
  }
}

static void
test_accepts(void)
{
  static const struct {
    const char *judge;
    const char *sketch;
    const char *output;
    gboolean accepted;
  } outputs[] = {
      {"boj13460", TWO_WAYS, " 2 \r\n\n", TRUE},
      {"boj13460", TWO_WAYS, "02", FALSE},
      {"boj13460", ELEVEN_TILTS, "11", FALSE},
      {"boj15644", TWO_WAYS, "2\nRD\n", TRUE},
      {"boj15644", TWO_WAYS, "2 DR", TRUE},
      {"boj15644", TWO_WAYS, "2\ndr\n", FALSE},
      {"boj15644", TWO_WAYS, "2\nRL\n", FALSE},
      {"boj15644", TWO_WAYS, "2\nRLDR\n", FALSE},
      {"boj15644", TWO_WAYS, "4\nRLDR\n", FALSE},
      {"boj15644", TWO_WAYS, "2\n", FALSE},
      {"boj15644", ELEVEN_TILTS, "-1\n1\n", FALSE},
      {"boj15644", ELEVEN_TILTS, "11\nRDRDRDRDRDR\n", FALSE},
      {"boj15644", ELEVEN_TILTS, "-1\nRDRDRDRDRDR\n", FALSE},
      {"boj9944", "..", "Case 1: 1", TRUE},
      {"boj9944", "..", "Case 2: 1", FALSE},
      {"boj9944", "..", "Case 1: 1\n1\n", FALSE},
      {"coil", ".../...", "x=0&y=0&path=RDL\n", TRUE},
      {"coil", ".../...", "x=0&y=0&path=DRUL\n", TRUE},
      {"coil", ".../...", "x=0&y=0&path=RD\n", FALSE},
      {"coil", ".../...", "x=9&y=0&path=RDL\n", FALSE},
      {"coil", ".../...", "-1\n", FALSE},
      {"coil", ".../...", "x=0&y=0&qpath=R\n", TRUE},
      {"coil", ".../...", "x=0&y=0&qpath=DR\n", FALSE},
      {"coil", ".../...", "x=0&y=0&qpath=RDL\n", FALSE},
      {"coil", ".../...", "x=0&y=0&qpath=\n", FALSE},
      {"coil", "..*/*..", "x=0&y=0&qpath=\n", FALSE},
      {"coil", ".../.../...", "x=0&y=0&qpath=R\n", TRUE},
      {"coil", ".../...", "x=1&y=0&qpath=DL\n", FALSE},
      {"coil", ".../...", "x=0&y=0&path=RDL\r\nSolved in 2 ms\n", TRUE},
      {"coil", ".../...", "x=0&y=0&path=RDL in 2 ms\n", FALSE},
      {"coil", ".../...", "Solving\nx=0&y=0&path=RDL\n", FALSE},
      {"coil", ".../...", "No solution found\n", FALSE},
      {"coil", ".*.", "No solution found\n", TRUE},
      {"coil", ".*.", "-1\n", TRUE},
      {"coil", ".*.", "x=0&y=0&path=\n", FALSE},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(outputs); i++) {
    g_auto(Example) example = example_new(outputs[i].judge, outputs[i].sketch);
    if (gw_judge_accepts(example.judge, outputs[i].output, example.level, &example.solution, 1) !=
        outputs[i].accepted)
      g_error("%s misjudges “%s”", outputs[i].judge, outputs[i].output);
  }
}

static void
test_explains_the_cap(void)
{
  g_auto(Example) over = example_new("boj13460", ELEVEN_TILTS);
  g_auto(Example) within = example_new("boj13460", TEN_TILTS);
  g_autofree char *reason = gw_judge_explain_answer(over.judge, over.level, &over.solution);

  g_assert_cmpstr(reason, ==, "11 tilts is over the cap of 10, so BOJ 13460 prints -1");
  g_assert_null(gw_judge_explain_answer(within.judge, within.level, &within.solution));
}

/* `words` are expected in the finding; NULL if the level is within the limits. Takes the level. */
static void
assert_breach(const char *judge_id, GwLevel *level, const char *words)
{
  g_autoptr(GwFinding) breach = gw_judge_check(gw_registry_find_judge(judge_id), level, NULL);

  g_assert_cmpint(breach != NULL, ==, words != NULL);
  g_assert_true(breach == NULL || strstr(breach->message, words) != NULL);
  gw_level_unref(level);
}

/* Obstacles so far apart that the ball has very many ways among them. */
static GwLevel *
new_orchard(void)
{
  GwLevel *level = gw_level_new(gw_registry_find_puzzle("fullboard"), 30, 30);
  for (GwCell cell = 0; cell < gw_level_area(level); cell += 13)
    level->tiles[cell] = GW_TILE_BLOCKED;
  return level;
}

static void
test_limits(void)
{
  const GwPuzzle *fullboard = gw_registry_find_puzzle("fullboard");

  assert_breach("boj13460", support_level("marble", "##########/#RBO.....#/##########"), NULL);
  assert_breach("boj13460", support_level("marble", "###########/#RBO......#/###########"), "3×11");
  assert_breach("boj13460", support_level("marble", "#####/#RBO#"), "sides of 3 to 10");
  assert_breach("boj15653", support_level("marble", "#####/#RBO./#####"), "row 1, column 4");
  assert_breach("programmers92345", support_level("platforms", "A111B"), NULL);
  assert_breach("programmers92345", support_level("platforms", "A1111B"), "sides of 1 to 5");
  assert_breach("boj9944", gw_level_new(fullboard, 1, 30), NULL);
  assert_breach("boj9944", gw_level_new(fullboard, 31, 1), "sides of 1 to 30");
  assert_breach("boj9944", support_level("fullboard", "**"), "one free cell");
  assert_breach("boj9944", new_orchard(), "1,000,000");
  assert_breach("coil", new_orchard(), NULL);
}

static void
assert_case(const GwJudge *judge, const char *input_path)
{
  g_autoptr(GFile) file = g_file_new_for_path(input_path);
  g_autoptr(GwReading) reading = gw_load_file(file, NULL, NULL);
  g_autofree char *stem = g_strndup(input_path, strlen(input_path) - strlen(".in"));
  g_autofree char *answer_path = g_strconcat(stem, ".out", NULL);
  g_autofree char *expected = NULL;
  g_autoptr(GString) answers = g_string_new(NULL);

  g_test_message("%s", input_path);
  g_assert_true(g_file_get_contents(answer_path, &expected, NULL, NULL));
  g_assert_cmpuint(reading->problems->len, ==, 0);
  for (guint i = 0; i < reading->entries->len; i++) {
    const GwLevel *level = ((GwEntry *)reading->entries->pdata[i])->level;
    g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);

    gw_judge_write_answer(judge, answers, level, &solution, (int)i + 1);
    if (judge->accepts != NULL) {
      /* Their line need not be ours, so each is replayed. */
      g_assert_true(gw_judge_accepts(judge, expected, level, &solution, 1));
      g_assert_true(solution.moves < 0 || solution.moves > judge->move_cap ||
                    judge->accepts(answers->str, level, &solution));
    }
  }
  if (judge->accepts == NULL)
    g_assert_cmpstr(answers->str, ==, expected);
}

static void
assert_cases(const GwJudge *judge, const char *folder)
{
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  int n_cases = 0;

  for (const char *name; (name = g_dir_read_name(dir)) != NULL;) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (g_str_has_suffix(name, ".in")) {
      assert_case(judge, path);
      n_cases++;
    }
  }
  g_assert_cmpint(n_cases, >, 0);
}

static void
test_shared_cases(void)
{
  g_autofree char *cases = support_shared_path("cases");
  if (cases == NULL)
    return;

  g_autoptr(GDir) dir = g_dir_open(cases, 0, NULL);
  for (const char *name; (name = g_dir_read_name(dir)) != NULL;) {
    g_autofree char *folder = g_build_filename(cases, name, NULL);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
      continue;
    g_assert_nonnull(gw_registry_find_judge(name));
    assert_cases(gw_registry_find_judge(name), folder);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/judges/inputs", test_inputs);
  g_test_add_func("/judges/answers", test_answers);
  g_test_add_func("/judges/accepts", test_accepts);
  g_test_add_func("/judges/explains-the-cap", test_explains_the_cap);
  g_test_add_func("/judges/limits", test_limits);
  g_test_add_func("/judges/shared-cases", test_shared_cases);
  return g_test_run();
}
