/* Strict validation: only the exact bytes pass, and the rest is told what is off. */
#include "reading.h"

#include "gw-validate.h"

#define MARBLES "3 5\n#####\n#ORB#\n#####\n"
#define CLEAN(line) " !" #line " ~export --judge ~ will clean the file"

typedef struct {
  const char *judge;
  Form form;
} Case;

static const Case cases[] = {
    {"boj13460", {"exact", MARBLES, ""}},
    {"boj9944", {"many-levels", "1 1\n.\n1 2\n.*\n", ""}},
    {"boj9944",
     {"mark",
      "\xef\xbb\xbf"
      "1 1\n.\n",
      "!1 ~BOM~" CLEAN(1)}},
    {"boj9944", {"crlf", "1 1\r\n.\r\n", "!1 ~CRLF~" CLEAN(1)}},
    {"boj9944", {"trailing-space", "2 1\n. \n. \n", "!2 ~trailing space~" CLEAN(2)}},
    {"boj9944", {"leading-space", "1 1\n\t.\n", "!2 ~leading space~" CLEAN(2)}},
    {"boj9944", {"two-spaces", "1  1\n.\n", "!1 ~more than one space~" CLEAN(1)}},
    {"boj9944", {"blank-line", "1 1\n.\n\n1 1\n.\n", "!3 ~blank line" CLEAN(3)}},
    {"boj9944", {"no-final-newline", "1 1\n.", "!2 The final newline is missing" CLEAN(2)}},
    {"boj9944", {"leading-zero", "01 1\n.\n", "!1 ~leading zero" CLEAN(1)}},
    {"boj9944", {"sign", "1 +1\n.\n", "!1 ~sign" CLEAN(1)}},
    {"boj9944", {"invisible", "1\u00a01\n.\n", "!1 ~invisible~" CLEAN(1)}},
    {"boj9944", {"answers", "1 1\n.\nCase 1: 0\n", "!3 ~after the last level" CLEAN(3)}},
    {"boj9944", {"damaged", "1 2\n.\n", "!2 This row is 1 cell short~"}},
    {"boj9944", {"empty", "", "!1 No level was found"}},
    {"boj9944",
     {"empty-document", "{\"format\": \"gridwright\", \"version\": 1, \"levels\": []}",
      "!1 No level was found"}},
    {"boj9944", {"other-puzzle", MARBLES, "!1 This is a Marble Escape level, but BOJ 9944~"}},
    {"coil",
     {"other-notation", "1 1\n.\n", "!1 The judge expects “x=1&y=1&board=.” here" CLEAN(1)}},
    {"boj13460", {"lower-case", "3 5\n#####\n#oRB#\n#####\n", "!3 ~“#ORB#” here" CLEAN(3)}},
    {"boj13460", {"two-levels", MARBLES MARBLES, "!5 BOJ 13460 takes one level a file~"}},
    {"boj13460", {"unfinished", "3 5\n#####\n#OR.#\n#####\n", "!1 There is no blue marble"}},
    {"boj13460", {"past-repair", "1 3\r\nORB\r\n", "!1 ~allows sides~ !1 ~CRLF~"}},
    {"programmers92345", {"tight", "[[1,1]],[0,0],[0,1]\n", "!1 The judge expects~" CLEAN(1)}},
};

static GPtrArray *
validate(const GwJudge *judge, const char *text, gsize size)
{
  g_autoptr(GBytes) bytes = g_bytes_new(text, size);
  return gw_validate(judge, bytes);
}

static void
test_case(gconstpointer data)
{
  const Case *test = data;
  g_autoptr(GPtrArray) entries = gw_entry_array_new();
  g_autoptr(GPtrArray) problems =
      validate(gw_registry_find_judge(test->judge), test->form.text, strlen(test->form.text));

  assert_summary(&(GwReading){.entries = entries, .problems = problems}, test->form.summary);
}

static void
test_no_byte_to_spare(gconstpointer data)
{
  const GwPuzzle *puzzle = data;
  g_autoptr(GwLevel) level = gw_level_new_from_sketch(puzzle, puzzle->example);

  for (const GwJudge *const *judge = puzzle->judges; *judge != NULL; judge++) {
    GwJudge lenient = **judge;
    g_autoptr(GString) exact = g_string_new(NULL);
    lenient.check_promises = NULL;
    gw_judge_write_input(&lenient, exact, level);
    g_autoptr(GPtrArray) none = validate(&lenient, exact->str, exact->len);
    g_assert_cmpuint(none->len, ==, 0);

    for (gsize at = 0; at <= exact->len; at++) {
      static const char extras[] = " \t\r\n0+\x1a";
      for (gsize i = 0; i < sizeof extras; i++) {
        g_autoptr(GString) text =
            g_string_insert_c(g_string_new(exact->str), (gssize)at, extras[i]);
        g_autoptr(GPtrArray) problems = validate(&lenient, text->str, text->len);
        g_assert_cmpuint(problems->len, >, 0);
      }
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strconcat("/validate/", cases[i].form.name, NULL);
    g_test_add_data_func(path, &cases[i], test_case);
  }
  support_add_for_each_puzzle("/validate/no-byte-to-spare", test_no_byte_to_spare);
  return g_test_run();
}
