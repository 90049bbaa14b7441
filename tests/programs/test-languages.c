/* Telling the language of pasted code, and the languages that have no program in solutions/. */
#include "gw-language.h"
#include "solutions.h"

/* Each program answers with a number that shows what it was given: the length of the first line;
 * or for a function, digits for the size, a tile and the two places. */
static const struct {
  const char *suffix;
  const char *program;
  const char *function;
} samples[] = {
    {"kt", "package boj.`13460`\nfun main() = println(readLine()!!.length)",
     "package lesson\nclass Solution {\n"
     "  fun solution(board: Array<IntArray>, aloc: IntArray, bloc: IntArray): Int =\n"
     "    board.size * 1000 + board[1][2] * 100 + aloc[1] * 10 + bloc[0]\n}\n"
     "fun main(words: Array<String>) = println(0)"},
    {"rs",
     "use std::io;\nfn main() { let mut s = String::new(); io::stdin().read_line(&mut s);\n"
     "  println!(\"{}\", s.trim().len()); }",
     "fn solution(board: Vec<Vec<i32>>, aloc: Vec<i32>, bloc: Vec<i32>) -> i32 {\n"
     "  board.len() as i32 * 1000 + board[1][2] * 100 + aloc[1] * 10 + bloc[0] }\nfn main() {}"},
    {"go",
     "package main\nimport (\"bufio\"; \"fmt\"; \"os\")\n"
     "func main() { s, _, _ := bufio.NewReader(os.Stdin).ReadLine(); fmt.Println(len(s)) }",
     "var os = 1000\nfunc solution(board [][]int, aloc []int, bloc []int) int {\n"
     "  return len(board)*os + board[1][2]*100 + aloc[1]*10 + bloc[0]\n}"},
};

static void
assert_output(const char *judge_id, const char *code, const char *sketch, const char *expected)
{
  const GwJudge *judge = gw_registry_find_judge(judge_id);
  g_autoptr(GError) error = NULL;
  g_autofree char *messages = NULL;
  g_autoptr(GwProgram) program =
      gw_program_new(judge, &(GwSource){.text = code}, &messages, NULL, &error);
  g_autoptr(GwInput) input = gw_input_new_take(gw_solved_level_from_sketch(judge->puzzle, sketch));

  g_assert_no_error(error);
  g_assert_cmpstr(messages, ==, NULL);
  g_autoptr(GwTestRun) run = gw_test_run_new(judge, program, input, (GwRunLimits){0}, NULL, NULL);
  g_assert_cmpstr(run->process->errors->str, ==, "");
  g_assert_cmpstr(run->process->output->str, ==, expected);
}

static void
test_sample(gconstpointer data)
{
  int i = GPOINTER_TO_INT(data);
  g_autofree char *name = g_strconcat("a.", samples[i].suffix, NULL);

  if (!solution_can_build(name))
    return;
  assert_output("boj13460", samples[i].program, "#####/#ROB#/#####", "3\n");
  assert_output("programmers92345", samples[i].function, "00A/B01", "2121\n");
}

static void
assert_recognised(const char *pasted, const char *suffix)
{
  g_autoptr(GwSource) source = gw_source_new_pasted(pasted);
  g_autofree char *name = g_strconcat("a.", suffix, NULL);
  const GwLanguage *language = gw_language_recognise(source->text, NULL);

  g_assert_cmpstr(language != NULL ? language->name : pasted, ==, gw_language_of(name, NULL)->name);
}

static void
test_recognise(void)
{
  static const char *const suffixes[] = {"c", "cpp", "py", "java", "js"};

  for (const GwPuzzle *const *puzzle = gw_registry_puzzles(); *puzzle != NULL; puzzle++) {
    for (gsize i = 0; i < G_N_ELEMENTS(suffixes); i++) {
      g_autofree char *code = solution_read((*puzzle)->judges[0], suffixes[i], NULL);
      assert_recognised(code, suffixes[i]);
    }
  }
  for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
    assert_recognised(samples[i].program, samples[i].suffix);
    assert_recognised(samples[i].function, samples[i].suffix);
  }
  assert_recognised("print(11)", "py");
  assert_recognised("#include<iostream>\r\nint main(){std::cout<<11;}\r\n", "cpp");
  g_assert_null(gw_language_recognise("3 5\n#####\n#ROB#\n#####\n", NULL));
  g_assert_null(gw_language_recognise("Why does my program fail?", NULL));
}

static void
test_pasted_from_a_page(void)
{
  g_autoptr(GwSource) source =
      gw_source_new_pasted("\n```python\r\nif 1:\r\n\u00a0\u00a0print(\u200b1)\r\n```\r\n");
  g_assert_cmpstr(source->text, ==, "if 1:\n  print(1)\n");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/languages/recognise", test_recognise);
  g_test_add_func("/languages/pasted-from-a-page", test_pasted_from_a_page);
  for (int i = 0; i < (int)G_N_ELEMENTS(samples); i++) {
    g_autofree char *path = g_strconcat("/languages/build/", samples[i].suffix, NULL);
    g_test_add_data_func(path, GINT_TO_POINTER(i), test_sample);
  }
  return g_test_run();
}
