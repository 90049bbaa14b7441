/* Reading and checking a set of tests that already exists. */
#include "disk.h"

#include "gw-error.h"
#include "gw-registry.h"
#include "gw-test-check.h"

#define ONE "1 2\n..\n"

/* Each input with its answers, then "!" before each stray answer and "?" before other left files.
 */
static char *
list_tests(const GwTestFolder *folder)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < folder->tests->len; i++) {
    const GwStoredTest *test = folder->tests->pdata[i];
    g_string_append_printf(text, "%s%s", i > 0 ? " " : "", test->input->name);
    for (guint j = 0; j < test->answers->len; j++)
      g_string_append_printf(text, "+%s", ((const GwStoredFile *)test->answers->pdata[j])->name);
  }
  for (guint i = 0; i < folder->left->len; i++) {
    const GwLeftFile *left = folder->left->pdata[i];
    g_string_append_printf(text, " %c%s", left->is_answer ? '!' : '?', left->name);
  }
  return g_string_free(text, FALSE);
}

static void
test_finds_tests(void)
{
  static const char *const names[] = {
      "10.in", "10.out",    "10.ans",      "2.in",         "3.IN",      "3.OUT",
      "4.out", "notes.txt", "data/a/1.in", "data/a/1.ans", ".git/1.in", "data/invalid_input/1.in",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    disk_write(names[i], ONE);
  g_assert_true(g_file_make_symbolic_link(disk_file("data/circle"), "..", NULL, NULL));

  g_autoptr(GwTestFolder) folder = gw_test_folder_new(disk_file(""), NULL, NULL);
  g_autofree char *list = list_tests(folder);
  g_assert_cmpstr(list, ==,
                  "2.in 3.IN+3.OUT 10.in+10.ans+10.out data/a/1.in+data/a/1.ans notes.txt !4.out");
  g_assert_true(g_file_delete(disk_file("data/circle"), NULL, NULL));
}

/* Each is a folder, as list_tests() must give it back. "~" marks a file that is to be passed over,
 * and "*" a level where the other marks would not put one. */
static const char *const namings[] = {
    "input1.txt+output1.txt input2.txt+output2.txt",
    "in/1.in+out/1.out in/2.in+out/2.out",
    "1.in+1.a 2.in+2.OUT 3.in+3.txt 4.in+4.in.out",
    "01+01.a 02+02.a 03",
    "out/01+out/01.a",
    "in1.txt+ans1.txt in2.txt+out_02.txt",
    "input/input00.txt+output/output00.txt",
    "a/in/1.txt+a/out/1.txt b/in/1.txt+b/expected_output/1.txt",
    "tests/test1.txt+answers/1.txt",
    "level1.txt+answer1.txt level2.txt+answer2.txt",
    "level.txt+expected.txt",
    "SampleInput1.txt+SampleOutput1.txt",
    "marble.in.1+marble.out.1 marble.in.2a+marble.out.2a",
    "1.in.txt+1.out.txt",
    "1.dat+1.sol 2.lvl+2.ans",
    "예제입력1.txt+예제출력1.txt",
    "01.in+01.out 1.in+1.out",
    "1-11.in+out/1-11.out 11-1.in+out/11-1.out",
    "a.in+a.out in.in+in.out",
    "1.in+1.out no_solution.txt",
    "1.in+*1.out input2.txt+*output2.txt",
    "1.in+1.out ~*1.in.bak ~*main.py ~README.txt ~output_validators/check/build",
    "1.in+1.out ?*1.txt ?input2.txt ?output.txt",
    "1.in+1.out+out/1.out !2.out",
    "big.in+big.out+expected/big.txt",
    "1.in !1.correct",
    "q1.txt !a1.txt",
    "easy.in !hard.out",
    "1.in in/1.in !out/1.out",
};

static void
test_naming(gconstpointer naming)
{
  g_autoptr(GString) words = g_string_new(naming);
  g_string_replace(words, "+", " +", 0);
  g_auto(GStrv) parts = g_strsplit(words->str, " ", -1);

  for (GStrv part = parts; *part != NULL; part++) {
    gsize n_marks = strspn(*part, "+!?~*");
    gboolean is_level = n_marks == 0 || strchr(*part, '*') != NULL;
    disk_write(*part + n_marks, is_level ? ONE : "Case 1: 1\n");
  }

  g_autoptr(GRegex) unlisted = g_regex_new(" ~\\S+|\\*", 0, 0, NULL);
  g_autofree char *expected = g_regex_replace(unlisted, naming, -1, 0, "", 0, NULL);
  g_autoptr(GwTestFolder) folder = gw_test_folder_new(disk_file(""), NULL, NULL);
  g_autofree char *list = list_tests(folder);
  g_assert_cmpstr(list, ==, expected);
}

static void
test_damaged_input_is_kept(void)
{
  disk_write("01", "nothing");
  disk_write("01.a", "1");
  disk_write("notes.txt", "Try\n" ONE);

  g_autoptr(GwTestFolder) folder = gw_test_folder_new(disk_file(""), NULL, NULL);
  g_autofree char *list = list_tests(folder);
  g_assert_cmpstr(list, ==, "01+01.a ?notes.txt");
}

static void
test_programs_are_no_answers(void)
{
  disk_write("marble.in", ONE);
  disk_write("marble.py", "print(1)\n");
  disk_write("1.in", ONE);
  g_assert_true(g_file_set_contents(g_file_peek_path(disk_file("a.out")), "\0\0\0", 3, NULL));

  g_autoptr(GwTestFolder) folder = gw_test_folder_new(disk_file(""), NULL, NULL);
  g_autofree char *list = list_tests(folder);
  g_assert_cmpstr(list, ==, "1.in marble.in");
}

static const GwEntry *
entry_at(const GPtrArray *tests, guint test, guint level)
{
  return ((const GwStoredTest *)tests->pdata[test])->reading->entries->pdata[level];
}

static void
test_names_levels(void)
{
  disk_write("1.in", ONE);
  disk_write("1.desc", "두 칸\r\nThe shortest slide\r\n");
  disk_write("2.in", ONE ONE);
  disk_write("3.in", "2 2\n..\n");

  g_autoptr(GwTestFolder) folder = gw_test_folder_new(disk_file(""), NULL, NULL);
  const GPtrArray *tests = folder->tests;
  g_assert_cmpstr(entry_at(tests, 0, 0)->name, ==, "1.in");
  g_assert_cmpstr(entry_at(tests, 0, 0)->note, ==, "두 칸\nThe shortest slide");
  g_assert_cmpstr(entry_at(tests, 1, 1)->name, ==, "2.in (2)");
  g_assert_cmpuint(((const GwStoredTest *)tests->pdata[2])->reading->problems->len, ==, 1);
}

static void
test_no_tests(void)
{
  g_autoptr(GError) error = NULL;

  disk_write("main.c", "/*\n" ONE "*/\n");
  g_assert_null(gw_test_folder_new(disk_file(""), NULL, &error));
  g_assert_error(error, GW_ERROR, GW_ERROR_INPUT);
}

static GwTestCheck *
check_folder(const char *judge_id, GwLimits limits)
{
  g_autoptr(GwTestFolder) folder = gw_test_folder_new(disk_file(""), NULL, NULL);

  return gw_test_check_new(judge_id != NULL ? gw_registry_find_judge(judge_id) : NULL, folder,
                           limits, NULL, NULL, NULL);
}

#define TWO_WAYS "5 7\n#######\n#R..#B#\n#...###\n#..O###\n#######\n"

static void
test_answers(void)
{
  static const struct {
    const char *judge;
    const char *input;
    const char *answer;
    const char *fault; /* the first, or "" */
  } cases[] = {
      {"boj13460", TWO_WAYS, "2\n", ""},
      {"boj13460", TWO_WAYS, " 2 \r\n\r\n", ""},
      {"boj13460", TWO_WAYS, "3\n", "1.out:1: The answer is wrong; the right one is “2”"},
      {"boj13460", TWO_WAYS, "", "1.out:1: The answer is wrong; the right one is “2”"},
      {"boj13460", TWO_WAYS, "2\nRD\n", "1.out:1: The answer is wrong; the right one is “2”"},
      {"boj13460", TWO_WAYS,
       "\xef\xbb\xbf"
       "2\n",
       "1.out:1: The file starts with a byte-order mark (BOM)"},
      {"boj13460", TWO_WAYS "\n", "2\n", "1.in:7: There is a blank line"},
      {"boj15644", TWO_WAYS, "2\nRD\n", ""},
      {"boj15644", TWO_WAYS, "2\nDR\n", ""},
      {"boj15644", TWO_WAYS, "2\nRL\n", "1.out:1: The answer is wrong; a right one is “2 DR”"},
      {"coil", "x=2&y=1&board=..\n", "x=1&y=0&path=L", ""},
      {"boj9944", ONE ONE, "Case 1: 1\nCase 2: 1", ""},
      {"boj9944", ONE ONE, "Case 1: 1\n\nCase 2: 0\n",
       "1.out:3: The answer is wrong; the right one is “Case 2: 1”"},
      {"boj9944", ONE ONE, "Case 1: 1\n",
       "1.out:1: The answer is wrong; the right one is “Case 2: 1”"},
      {"boj9944", ONE, "Case 1: 1\nCase 2: 1\n", "1.out:2: There is text after the last answer"},
      {"boj9944", TWO_WAYS, "2\n",
       "1.in:1: This is a Marble Escape level, but BOJ 9944 judges Full Board"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    disk_write("1.in", cases[i].input);
    disk_write("1.out", cases[i].answer);

    g_autoptr(GwTestCheck) check = check_folder(cases[i].judge, GW_LIMITS_DEFAULT);
    const GwTestFault *fault = check->faults->len > 0 ? check->faults->pdata[0] : NULL;
    g_autofree char *told = fault == NULL
                                ? g_strdup("")
                                : g_strdup_printf("%s:%d: %s", fault->name, fault->problem.line,
                                                  fault->problem.message);
    g_assert_cmpstr(told, ==, cases[i].fault);
    g_assert_cmpuint(check->n_wrong, ==, fault != NULL);
  }
}

static void
test_finds_judge(void)
{
  static const char *const cases[][3] = {
      {TWO_WAYS, "2", "boj13460"},
      {TWO_WAYS, "1", "boj13459"},
      {TWO_WAYS, "2 RD", "boj15644"},
      {ONE, "wrong", "boj9944"},
      {"x=2&y=1&board=..\n", "wrong", "coil"},
  };

  disk_write("0.in", "damaged");
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    disk_write("1.in", cases[i][0]);
    disk_write("1.ans", cases[i][1]);

    g_autoptr(GwTestCheck) check = check_folder(NULL, GW_LIMITS_DEFAULT);
    g_assert_cmpstr(check->judge->id, ==, cases[i][2]);
  }
}

static void
test_unproved_is_not_right(void)
{
  disk_write("1.in", ONE);
  disk_write("1.out", "Case 1: 1\n");
  disk_write("2.in", ONE);

  g_autoptr(GwTestCheck) check = check_folder("boj9944", (GwLimits){.memory = 1});
  g_autofree char *outcome = gw_test_check_describe(check);
  g_assert_cmpstr(
      outcome, ==,
      "1 test is right for BOJ 9944. 1 test is too hard to check. 1 input has no answer file.");
}

int
main(int argc, char **argv)
{
  disk_init(&argc, &argv);
  g_test_add_func("/folder/finds-tests", test_finds_tests);
  for (gsize i = 0; i < G_N_ELEMENTS(namings); i++) {
    g_autofree char *path = g_strdup_printf("/folder/naming/%zu", i + 1);
    g_test_add_data_func(path, namings[i], test_naming);
  }
  g_test_add_func("/folder/damaged-input-is-kept", test_damaged_input_is_kept);
  g_test_add_func("/folder/programs-are-no-answers", test_programs_are_no_answers);
  g_test_add_func("/folder/names-levels", test_names_levels);
  g_test_add_func("/folder/no-tests", test_no_tests);
  g_test_add_func("/check/answers", test_answers);
  g_test_add_func("/check/finds-judge", test_finds_judge);
  g_test_add_func("/check/unproved-is-not-right", test_unproved_is_not_right);
  return g_test_run();
}
