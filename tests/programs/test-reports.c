/* What a report says beyond the verdict, for code as students have it. */
#include "entries.h"
#include "gw-local-files.h"
#include "gw-mistakes.h"
#include "gw-suite.h"
#include "gw-test-feed.h"
#include "solutions.h"

#include <glib/gstdio.h>
#include <string.h>

#define THREE_TILTS "#####/##OB#/#R..#/#####" /* DRU */
#define READS_INPUT "  bug = getenv(\"BUG\");"

#define assert_says(text, words)                                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if ((text) == NULL || strstr(text, words) == NULL)                                             \
      g_assert_cmpstr(text, ==, words);                                                            \
  }                                                                                                \
  G_STMT_END

/* A few runs, and no shrinking. */
static GwStressOptions
brief_options(const char *judge, const char *code)
{
  GwStressOptions options = solution_stress_options(gw_registry_find_judge(judge));

  options.source.text = code;
  options.max_runs = 6;
  options.shrink_seconds = 1e-6;
  return options;
}

static GwReport *
stress(const GwStressOptions *options)
{
  g_autoptr(GError) error = NULL;
  GwReport *report = gw_stress_test(options, NULL, NULL, &error);

  g_assert_no_error(error);
  return report;
}

static GwReport *
stress_marble_with(const char *statement, const char *bug)
{
  g_autofree char *with = g_strdup_printf("%s bug = \"%s\";", statement, bug != NULL ? bug : "");
  g_autofree char *code =
      solution_read(gw_registry_find_judge("boj13460"), "c", READS_INPUT, with, NULL);
  GwStressOptions options = brief_options("boj13460", code);

  return stress(&options);
}

static void
test_own_levels(void)
{
  const GwJudge *judge = gw_registry_find_judge("boj13460");
  g_autofree char *code = solution_read(judge, "c", "  int solved = search",
                                        "  if (cols == 9) return puts(\"99\") < 0;\n"
                                        "  int solved = search",
                                        NULL);
  g_autoptr(GwTestList) levels = solution_levels(
      judge, (const char *[]){"RBO", THREE_TILTS, "#########/#R..O..B#/#########", NULL});
  GwStressOptions options = brief_options("boj13460", code);

  options.levels = levels;
  options.max_runs = 1;
  options.shrink_seconds = 0;
  g_autoptr(GwReport) wrong = stress(&options);
  entries_assert_same_levels(wrong->entries, gw_test_list_get(levels, 2));
  g_assert_cmpstr(((GwEntry *)wrong->entries->pdata[0])->name, ==, "");
  assert_says(wrong->explanation, "your level “#########/");
  assert_says(wrong->explanation, "1 of your levels was left out. RBO: ");
  g_assert_cmpstr(((GwEntry *)wrong->entries->pdata[0])->note, ==, "Pasted C code gave 99, not 1");

  g_autoptr(GwTestList) fewer = solution_levels(judge, (const char *[]){"RBO", THREE_TILTS, NULL});
  options.levels = fewer;
  g_autoptr(GwReport) right = stress(&options);
  g_assert_cmpint(right->verdict, ==, GW_VERDICT_NO_FAILURE);
  assert_says(right->explanation, "It passed 1 level of yours.");
}

static void
test_local_files(void)
{
  static const char *const needy[] = {
      "freopen(\"input.txt\", \"r\", stdin);",
      "freopen(\"res/입력 1.txt\", \"r\", stdin); freopen(\"output.txt\", \"w\", stdout);",
      "freopen(\"C:\\\\work\\\\a.in\", \"r\", stdin);",
  };
  static const char *const sound[] = {
      "\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n",
      "if (fopen(\"input.txt\", \"r\")) freopen(\"input.txt\", \"r\", stdin);",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(needy); i++) {
    g_autoptr(GwReport) report = stress_marble_with(needy[i], NULL);
    g_assert_cmpint(report->verdict, !=, GW_VERDICT_NO_FAILURE);
    assert_says(report->title, "Needs a file");
    assert_says(report->advice, "a judge has no such file");
    g_assert_null(report->entries);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(sound); i++) {
    g_autoptr(GwReport) report = stress_marble_with(sound[i], "eleventh-tilt");
    g_assert_cmpstr(report->output, ==, "11");
    g_assert_null(report->advice);
  }

  g_autoptr(GwReport) both = stress_marble_with(needy[0], "eleventh-tilt");
  g_assert_cmpstr(both->title, ==, "Wrong answer");
  g_assert_cmpstr(both->output, ==, "11");
  assert_says(both->advice, "opens input.txt");
}

static void
test_our_error_is_no_finding(void)
{
  const GwJudge *judge = gw_registry_find_judge("boj13460");
  g_autoptr(GwScratch) folder = gw_scratch_new(NULL);
  g_autofree char *path = g_build_filename(folder, "a.py", NULL);
  g_autoptr(GError) error = NULL;

  g_assert_true(gw_scratch_write(folder, "a.py", "#!/bin/sh\ncat \"input.txt\"\n", NULL));
  g_assert_no_errno(g_chmod(path, S_IRWXU));
  g_autoptr(GwProgram) program = gw_program_new(
      judge, &(GwSource){.command = (const char *[]){path, "input.txt", NULL}}, NULL, NULL, NULL);
  g_assert_no_errno(g_unlink(path));
  g_assert_null(gw_supply_local_files(judge, program, (GwRunLimits){0}, NULL, &error));
  g_assert_nonnull(error);
}

static void
test_visual_studio(void)
{
  static const char *const cases[][2] = {
      {"#include <cstdio>\nint main() { int n; scanf_s(\"%d\", &n); }", "form is “scanf”"},
      {"#include <stdio.h>\nint main() { char s[9]; gets_s(s, 9); }", "take “gets_s”"},
      {"#include \"stdafx.h\"\nint main() {}", "take “stdafx.h”"},
      {"#include <cstdio>\nvoid main() {}", "form is “int main”"},
      {"#include <cstdio>\n// No scanf_s here.\nint main() { return 0 }", NULL},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    GwStressOptions options = brief_options("boj13460", cases[i][0]);
    g_autoptr(GwReport) report = stress(&options);
    g_assert_cmpint(report->verdict, ==, GW_VERDICT_COMPILE_ERROR);
    if (cases[i][1] != NULL)
      assert_says(report->advice, cases[i][1]);
    else
      g_assert_null(report->advice);
  }
}

static void
test_no_cap(void)
{
  g_autofree char *code = solution_read(gw_registry_find_judge("boj15653"), "c", NULL);
  GwStressOptions options = brief_options("boj13460", code);
  g_autoptr(GwReport) report = stress(&options);

  g_assert_cmpstr(report->mistake->id, ==, "no-cap");
}

static GwReport *
stress_script(const char *judge, const char *script)
{
  GwStressOptions options = solution_stress_options(gw_registry_find_judge(judge));

  options.source.command = (const char *[]){"sh", "-c", script, NULL};
  return stress(&options);
}

static void
test_every_input(void)
{
  g_autoptr(GwReport) always = stress_script("boj13460", "echo 11");
  g_autoptr(GwReport) mostly = stress_script("boj13460", "echo -1");

  assert_says(always->explanation, "every input");
  g_assert_null(always->guess);
  g_assert_null(mostly->guess);
  g_assert_null(strstr(mostly->explanation, "every input"));
}

static void
test_thin_boards_are_not_every_input(void)
{
  g_autofree char *code =
      solution_read(gw_registry_find_judge("boj9944"), "c", "  solve();\n  printf(\"Case",
                    "  solve();\n  if (rows < 3 || cols < 3) best = 0;\n  printf(\"Case", NULL);
  GwStressOptions options = brief_options("boj9944", code);

  options.shrink_seconds = 0;
  g_autoptr(GwReport) report = stress(&options);
  g_assert_cmpint(report->verdict, ==, GW_VERDICT_WRONG_ANSWER);
  g_assert_false(report->always_fails);
  g_assert_null(report->guess);
}

/* Each is wrong on a single free cell too, which is the smallest level of all. */
static void
test_disputed_level_is_avoided(void)
{
  static const char *const scripts[] = {"echo Case 1: -1", "exit 3", "true"};

  for (gsize i = 0; i < G_N_ELEMENTS(scripts); i++) {
    g_autoptr(GwReport) report = stress_script("boj9944", scripts[i]);
    g_assert_cmpint(gw_level_count_open(report->solved->level), ==, 2);
  }
}

static GwTestRun *
run_script(const GwJudge *judge, const char *script, GwSolvedLevel *solved, GwRunLimits limits)
{
  GwSource source = {.command = (const char *[]){"sh", "-c", script, NULL}};
  g_autoptr(GwProgram) program = gw_program_new(judge, &source, NULL, NULL, NULL);
  g_autoptr(GwInput) input = gw_input_new_take(solved);

  return gw_test_run_new(judge, program, input, limits, NULL, NULL);
}

static GwWrongLine *
find_wrong_line(const GwJudge *judge, const char *sketch, const char *output,
                const GwMistake *guess)
{
  g_autofree char *quoted = g_shell_quote(output);
  g_autofree char *script = g_strconcat("echo ", quoted, NULL);
  g_autoptr(GwTestRun) run = run_script(
      judge, script, gw_solved_level_from_sketch(judge->puzzle, sketch), (GwRunLimits){0});

  return gw_wrong_line_find(judge, run, guess, NULL);
}

static void
test_printed_moves(void)
{
  static const char *const cases[][5] = {
      {"boj15644", THREE_TILTS, "3\nDLL", "DL", "Move 2 (Left) throws the answer away"},
      {"boj15644", THREE_TILTS, "3\nUDR", "U", "Move 1 (Up) is illegal"},
      {"boj15644", THREE_TILTS, "3\nDR", "DR", "end too early"},
      {"boj15644", THREE_TILTS, "3\nD R U", "DRU", "how the answer is written"},
      {"boj15644", THREE_TILTS, "-1"},
      {"coil", "../..", "x=0&y=0&path=RDU", "RDU", "Move 3 (Up) is illegal"},
      {"coil", "../..", "x=0&y=0&qpath=RU", "RDLU", "Move 4 (Up) is illegal"},
      {"coil", "...", "x=1&y=0&path=R", "", "start throws the answer away"},
      {"coil", "*..", "x=0&y=0&path=R", NULL, "not a free cell"},
      {"coil", "*..", "x=7&y=0&path=R", NULL, "not a free cell"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GwWrongLine) wrong =
        find_wrong_line(gw_registry_find_judge(cases[i][0]), cases[i][1], cases[i][2], NULL);
    g_assert_cmpint(wrong != NULL, ==, cases[i][4] != NULL);
    if (wrong != NULL) {
      g_assert_true(wrong->is_printed);
      g_assert_cmpstr(wrong->line, ==, cases[i][3]);
      assert_says(wrong->caption, cases[i][4]);
    }
  }
}

/* The moves of a mistake are never those that a judge would take. */
static void
assert_mistake_is_shown(const GwJudge *judge, const GwMistake *mistake)
{
  g_autoptr(GwSolvedLevel) solved = gw_solved_level_from_sketch(judge->puzzle, mistake->example);
  int symmetry = g_bit_nth_lsf(gw_mistake_caught(mistake, judge, solved, NULL), -1);
  g_autofree char *output = gw_mistake_output(mistake, judge, symmetry, solved->level, NULL, 1);
  g_autoptr(GwWrongLine) wrong = find_wrong_line(judge, mistake->example, output, mistake);

  g_assert_nonnull(wrong);
  if (judge->puzzle->test_kit->count_followed != NULL)
    g_assert_nonnull(wrong->line);
  g_assert_null(strstr(wrong->caption, "how the answer is written"));
}

static void
test_moves_of_each_mistake(void)
{
  for (const GwPuzzle *const *puzzle = gw_registry_puzzles(); *puzzle != NULL; puzzle++) {
    for (const GwJudge *const *judge = (*puzzle)->judges; *judge != NULL; judge++) {
      g_autoptr(GPtrArray) mistakes = gw_mistakes_to_guess_from(*judge);
      for (guint i = 0; i < mistakes->len; i++) {
        const GwMistake *mistake = mistakes->pdata[i];
        if (mistake->caveat == NULL && mistake->example_before == NULL)
          assert_mistake_is_shown(*judge, mistake);
      }
    }
  }
}

/* The right line passes through the start with the marbles swapped. */
static void
test_move_that_a_mistake_misses(void)
{
  const GwJudge *judge = gw_registry_find_judge("boj13460");
  const GwMistake *mistake = judge->puzzle->test_kit->mistakes;

  while (!g_str_equal(mistake->id, "swapped-start"))
    mistake++;
  g_autoptr(GwWrongLine) wrong = find_wrong_line(judge, mistake->example, "-1", mistake);
  g_autoptr(GwLevel) level = gw_level_new_from_sketch(judge->puzzle, mistake->example);
  g_autoptr(GwPosition) end = gw_position_new(level);

  g_assert_true(gw_position_play_line(end, GW_NOWHERE, wrong->line, NULL));
  g_assert_cmpint(end->pieces[0], ==, level->pieces[1]);
  g_assert_cmpint(end->pieces[1], ==, level->pieces[0]);
  assert_says(wrong->caption, "never reaches");
}

static void
test_usage(void)
{
  g_autoptr(GwReport) greedy = stress_marble_with(
      "volatile char *p = malloc(40 << 20); for (int i = 0; i < 40 << 20; i += 4096) p[i] = 1;\n"
      "extern long clock(void); for (long end = clock() + 50000; clock() < end;);",
      NULL);

  g_assert_cmpint(greedy->verdict, ==, GW_VERDICT_NO_FAILURE);
  g_assert_cmpuint(gw_usage_mebibytes(&greedy->peak), >=, 39);
  g_assert_cmpuint(gw_usage_mebibytes(&greedy->peak), <, 50);
  g_assert_cmpfloat(greedy->peak.cpu_seconds, >=, 0.05);
  assert_says(greedy->usage, "of CPU time");
}

/* The kernel's own figure would count what this process holds. */
static void
test_memory_is_the_programs(void)
{
  const gsize size = 64 * GW_MIB;
  const GwJudge *judge = gw_registry_find_judge("boj13460");
  g_autofree char *ballast = g_strnfill(size, 'x');
  g_autoptr(GwTestRun) run =
      run_script(judge, "echo 3", gw_solved_level_from_sketch(judge->puzzle, THREE_TILTS),
                 gw_run_limits_of_judge(60, size / 4));

  g_assert_cmpint(run->verdict, ==, GW_VERDICT_NO_FAILURE);
  g_assert_cmpuint(strlen(ballast), ==, size);
}

static void
test_limits_of_a_judge(void)
{
  static const struct {
    const char *script;
    GwRunLimits limits;
    const char *explanation;
  } cases[] = {
      {"while :; do :; done", {.cpu_seconds = 0.05}, "more than 0.05 s of CPU time"},
      {"exec sleep 600", {0.1, 0.1}, "still running after 0.1 s"},
      {"x=$(seq 2000000); sleep 600; :", {.memory = 8 * GW_MIB}, "more than 8 MiB"},
  };
  const GwJudge *judge = gw_registry_find_judge("boj13460");

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GwTestRun) run =
        run_script(judge, cases[i].script, gw_solved_level_from_sketch(judge->puzzle, THREE_TILTS),
                   cases[i].limits);
    g_autoptr(GwReport) report = gw_report_new_for_run(judge, "a", run, NULL, NULL);
    assert_says(report->explanation, cases[i].explanation);
  }
}

static void
test_feed_is_the_suite(void)
{
  const GwJudge *judge = gw_registry_find_judge("boj15653");
  g_autoptr(GwTestFeed) feed = gw_test_feed_new(judge, NULL, 7, (GwLimits){.threads = 3}, NULL);
  g_autoptr(GPtrArray) suite = gw_suite_make(judge, 7, (GwLimits){.threads = 1}, NULL, NULL, NULL);

  for (guint i = 0; i < GW_SUITE_N_TESTS; i++)
    entries_assert_same_levels(gw_test_feed_wait(feed, i)->entries, suite->pdata[i]);
  g_assert_null(gw_test_feed_wait(feed, GW_SUITE_N_TESTS));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/reports/own-levels", test_own_levels);
  g_test_add_func("/reports/local-files", test_local_files);
  g_test_add_func("/reports/our-error-is-no-finding", test_our_error_is_no_finding);
  g_test_add_func("/reports/visual-studio", test_visual_studio);
  g_test_add_func("/reports/no-cap", test_no_cap);
  g_test_add_func("/reports/every-input", test_every_input);
  g_test_add_func("/reports/thin-boards", test_thin_boards_are_not_every_input);
  g_test_add_func("/reports/disputed-level-is-avoided", test_disputed_level_is_avoided);
  g_test_add_func("/reports/printed-moves", test_printed_moves);
  g_test_add_func("/reports/moves-of-each-mistake", test_moves_of_each_mistake);
  g_test_add_func("/reports/move-that-a-mistake-misses", test_move_that_a_mistake_misses);
  g_test_add_func("/reports/usage", test_usage);
  g_test_add_func("/reports/memory-is-the-programs", test_memory_is_the_programs);
  g_test_add_func("/reports/limits-of-a-judge", test_limits_of_a_judge);
  g_test_add_func("/reports/feed-is-the-suite", test_feed_is_the_suite);
  return g_test_run();
}
