/* Which rows a class's files give, and what each would build. Nothing is run. */
#include "gw-submissions.h"
#include "gw-zip.h"
#include "solutions.h"

#include <sys/stat.h>
#include <unistd.h>

#define PY "print(input())\n"
#define IMPORTING(modules) ("import " modules "\n" PY)
#define C_MAIN "int main() { return 0; }\n"

/* Names and contents by turns. */
#define FILES(...) ((const char *const[]){__VA_ARGS__, NULL})

static GwStoredFile *
make_file(guint index, gconstpointer data, GError **error)
{
  const char *const *file = (const char *const *)data + 2 * (gsize)index;
  g_autoptr(GBytes) bytes = g_bytes_new(file[1], strlen(file[1]));

  return gw_stored_file_new(file[0], bytes);
}

static void
write_files(const char *folder, const char *const *files)
{
  for (; *files != NULL; files += 2) {
    g_autofree char *path = g_build_filename(folder, files[0], NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_mkdir_with_parents(parent, S_IRWXU);
    g_assert_true(g_file_set_contents(path, files[1], -1, NULL));
  }
}

/* "student#id: main+helper+helper other", or "student: -" for no program, with " | " between. */
static char *
describe(const char *const *paths, const char *judge)
{
  g_autoptr(GPtrArray) rows = gw_submissions_find(paths, gw_registry_find_judge(judge), NULL, NULL);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < rows->len; i++) {
    const GwSubmission *row = rows->pdata[i];
    g_string_append_printf(text, "%s%s%s%s:%s", i > 0 ? " | " : "", row->student,
                           row->id != NULL ? "#" : "", row->id != NULL ? row->id : "",
                           row->programs->len == 0 ? " -" : "");
    g_assert_true(row->programs->len > 0 || row->problem != NULL);
    for (guint k = 0; k < row->programs->len; k++) {
      const GwSentProgram *program = row->programs->pdata[k];
      const GPtrArray *helpers = program->source->helpers;
      g_string_append_printf(text, " %s", program->name);
      for (guint h = 0; helpers != NULL && h < helpers->len; h++)
        g_string_append_printf(text, "+%s", ((GwStoredFile *)helpers->pdata[h])->name);
    }
  }
  return g_string_free(text, FALSE);
}

/* As a folder, as a zip file, and as what unpacking that into a folder leaves. */
static void
assert_rows_for(const char *judge, const char *const *files, const char *expected)
{
  g_autoptr(GwScratch) top = gw_scratch_new(NULL);
  g_autofree char *outer = g_build_filename(top, "outer", NULL);
  g_autofree char *folder = g_build_filename(outer, "class", NULL);
  g_autofree char *zip = g_build_filename(top, "class.zip", NULL);
  g_autoptr(GBytes) bytes = gw_zip_write(g_strv_length((GStrv)files) / 2, make_file, files, NULL);
  const char *const paths[] = {folder, zip, outer};

  write_files(folder, files);
  g_assert_true(g_file_set_contents(zip, g_bytes_get_data(bytes, NULL),
                                    (gssize)g_bytes_get_size(bytes), NULL));
  for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
    g_autofree char *rows = describe((const char *[]){paths[i], NULL}, judge);
    g_assert_cmpstr(rows, ==, expected);
  }
}

static void
assert_rows(const char *const *files, const char *expected)
{
  assert_rows_for("boj13460", files, expected);
}

static void
test_moodle_names(void)
{
  assert_rows(FILES("A B_1_assignsubmission_file/a.py", PY, "A B_2_assignsubmission_file_/a.py", PY,
                    "C_3_assignsubmission_file_x_4_5_a.py", PY,
                    "C_3_assignsubmission_onlinetext_onlinetext.html", "<p>See the file</p>",
                    "D_4_assignsubmission_file/notes.md", "",
                    "Default group_assignsubmission_file/a.c", C_MAIN,
                    "E_5_assignsubmission_file/A B_1_assignsubmission_file/b.py", PY,
                    "__MACOSX/._A B_1_assignsubmission_file", ""),
              "A B#1: a.py | A B#2: a.py | C#3: x_4_5_a.py | D#4: - | Default group#: a.c | "
              "E#5: A B_1_assignsubmission_file/b.py");
  assert_rows(FILES(". Kim_7_assignsubmission_file/a.py", PY), ". Kim#7: a.py");
}

static void
test_canvas_names(void)
{
  assert_rows(FILES("anon_aB3x9_77_a.py", PY, "de_la_cruzana_LATE_12_900_hw_1_2_a.py", PY,
                    "kimjo_13_901_main-1.py", IMPORTING("util"), "kimjo_13_902_util-2.py", "x = 1",
                    "leejo_14_link.html", "", "parkjo_15_903_main.py-1.txt", PY,
                    "김철수_16_text.html", "<h1>Print(1): Kim</h1><div>\n  <p>print(1)</p></div>"),
              "anon#aB3x9: a.py | de_la_cruzana#12: hw_1_2_a.py | kimjo#13: main-1.py+util.py | "
              "leejo#14: - | parkjo#15: main.py-1.txt | 김철수#16: text.html");
}

static void
test_names_like_canvas(void)
{
  assert_rows(FILES("hw_1_1_a.py", PY, "hw_1_2_b.py", PY, "hw_1_3_c.py", PY, "hw_1_4_d.py", PY,
                    "hw_1_5_e.py", PY, "hw_1_6_f.py", PY),
              "hw_1_1_a.py: hw_1_1_a.py | hw_1_2_b.py: hw_1_2_b.py | hw_1_3_c.py: hw_1_3_c.py | "
              "hw_1_4_d.py: hw_1_4_d.py | hw_1_5_e.py: hw_1_5_e.py | hw_1_6_f.py: hw_1_6_f.py");
  assert_rows(FILES("kim/hw_1_2_a.py", PY, "lee/hw_1_2_a.py", PY),
              "kim: hw_1_2_a.py | lee: hw_1_2_a.py");
}

static void
test_plain_folders(void)
{
  assert_rows(
      FILES("10.py", PY, "9.py", PY, "9_report.pdf", "", "kim/Main.java",
            "class Main { void main() {} }", "kim/Main.class", "", "kim/input.txt", "",
            "kim/report.pdf", "", "lee.txt", "Sorry", ".git/a.c", C_MAIN, "tests/1.in", "",
            "marks.csv", "", "park.h", "", "moon/a.exe", "", "noh.txt", PY, "room 2/a/a.py", PY,
            "room 2/b/notes.md", "", "room 2/c/a.py", PY, "two/a.py", PY, "two/b.c", C_MAIN),
      "9.py: 9.py | 10.py: 10.py | kim: Main.java | lee.txt: - | moon: - | noh.txt: noh.txt | "
      "room 2: a.py | room 2: - | room 2: a.py | two: a.py | two: b.c");
}

static void
test_helpers(void)
{
  assert_rows(FILES("c/src/main.c", "#include \"board.h\"\nint main() { tilt(); }",
                    "c/include/board.h", "", "c/src/board.c", "int n;", "c/src/moves.c",
                    "void tilt() { if (1) {} }", "c/src/old.c",
                    "// int main() {}\nvoid f() { if (1) {", "java/Main.java",
                    "class Main { void main() { new Board(); } }", "java/Board.java",
                    "class Board { Cell c; void main() {} }", "java/x/Cell.java", "class Cell {}",
                    "java/MainTest.java", "class MainTest { Main m; }", "py/solve.py",
                    "from lib.bfs import run\nrun()", "py/lib/__init__.py", "", "py/lib/bfs.py",
                    "def run(): pass\nif __name__ == '__main__': run()", "py/test_solve.py",
                    "import solve\nmain()", "py/unused.py", "x = 1"),
              "c: src/main.c+include/board.h+src/board.c+src/moves.c | "
              "java: Main.java+Board.java+x/Cell.java | py: solve.py+lib/__init__.py+lib/bfs.py");
}

static void
test_helpers_as_written_at_home(void)
{
  const char *other_case = "#include \"board.h\"\n" C_MAIN;
  const char *cp949 = "#include \"\xc7\xec.h\"\n" C_MAIN;
  const char *long_import = "from lib import (\n  bfs,\n)\n" PY;

  assert_rows(FILES("a/main.c", "extern int n, g[9];\nint main() { int k; }", "a/data.c",
                    "int m, g[9] = {1};", "a/old.c", "int k;", "b/main.c", other_case, "b/Board.h",
                    "", "b/Board.c", "", "c/main.c", cp949, "c/헤.h", "", "d/구슬.java",
                    "class 구슬 { void main() { new 보드(); } }", "d/보드.java", "class 보드 {}",
                    "e/main.py", long_import, "e/lib/bfs.py", ""),
              "a: main.c+data.c | b: main.c+Board.h+Board.c+board.h | "
              "c: main.c+헤.h+\ufffd\ufffd.h | d: 구슬.java+보드.java | e: main.py+lib/bfs.py");
}

static void
test_function_and_its_harness(void)
{
  assert_rows_for("programmers92345",
                  FILES("kim/Main.java",
                        "class Main { void main() { new Solution().solution(); } }",
                        "kim/Solution.java", "class Solution {\n  public int solution(int a) {} }",
                        "lee/a.py", "import b\ndef solution(board): pass", "lee/b.py", "x = 1",
                        "lee/run.py", "import a\nprint(a.solution(1))"),
                  "kim: Solution.java | lee: a.py+b.py");
}

static void
test_no_classmate_is_a_helper(void)
{
  assert_rows(FILES("cheat.py", IMPORTING("kim"), "kim.py", PY, "lee/a.py", IMPORTING("kim, b"),
                    "park/b.py", "x = 1", "room/cheat.py", IMPORTING("x"), "room/x.py", PY,
                    "room/y.py", PY),
              "cheat.py: cheat.py | kim.py: kim.py | lee: a.py | park: b.py | room: cheat.py | "
              "room: x.py | room: y.py");
}

static void
test_paths_one_by_one(void)
{
  g_autoptr(GwScratch) folder = gw_scratch_new(NULL);
  g_autofree char *kim = g_build_filename(folder, "kim", NULL);
  g_autofree char *lee = g_build_filename(folder, "lee", NULL);
  g_autofree char *again = g_build_filename(lee, "a.py", NULL);
  g_autofree char *link = g_build_filename(kim, "b.py", NULL);
  g_autofree char *fifo = g_build_filename(kim, "pipe.py", NULL);

  write_files(folder, FILES("kim/a.py", IMPORTING("b, c"), "kim/c.py", "", "kim/a.pdf", "",
                            "lee/a.py", PY, "lee/report.pdf", ""));
  g_assert_no_errno(symlink(again, link));
  g_assert_no_errno(mkfifo(fifo, S_IRWXU));

  g_autofree char *rows = describe((const char *[]){kim, lee, again, NULL}, "boj13460");
  g_assert_cmpstr(rows, ==, "kim: a.py+c.py | lee: a.py");
}

static void
test_wrapped_code(void)
{
  static const char *const cases[][3] = {
      {"A_1_assignsubmission_onlinetext/onlinetext.html",
       "<!DOCTYPE html><html><body><p dir=\"ltr\">for i in range(2):<br />\n&nbsp; &nbsp; "
       "<span style=\"x\">print(i &lt; 1, "
       "&quot;&#39;&amp;lt;&#xAC00;&quot;)</span></p></body></html>",
       "for i in range(2):\n    print(i < 1, \"'&lt;가\")\n"},
      {"a_1_text.html",
       "<html>\n<head>\n  <title>T</title>\n</head>\n<body>\n<h1>T: A</h1>\n<div style=\"x\">\n  "
       "<p>My code:</p>\n<pre><code>if 1:\n  print(1)</code></pre><p>Thanks</p>\n</div>\n</body>",
       "if 1:\n  print(1)\n"},
      {"a_1_text.html", "<body>\n<h1>T: A</h1>\n<div style=\"x\">\n  print(1)<br>print(2)\n</div>",
       "print(1)\nprint(2)\n\n"},
      {"a.ipynb",
       "{\"cells\": [{\"cell_type\": \"markdown\", \"source\": [\"# Hi\"]}, 7, "
       "{\"cell_type\": \"code\", \"source\": [\"%%time\\n\", \"x = 1\"]}, "
       "{\"cell_type\": \"code\", \"source\": \"!pip list\\nprint(x)\"}]}",
       "pass # %%time\nx = 1\npass # !pip list\nprint(x)\n"},
      {"a.ipynb",
       "{\"cells\": [{\"cell_type\": \"code\", \"source\": \"%%writefile in.txt\\n3 7\"}, "
       "{\"cell_type\": \"code\", \"source\": \"from google.colab import drive\\n!./a\"}]}",
       "pass # from google.colab import drive\npass # !./a\n"},
      {"a_1_2_code.txt", "if 1:\n\u00a0\u00a0print(1)", "if 1:\n  print(1)"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GwScratch) folder = gw_scratch_new(NULL);
    write_files(folder, FILES(cases[i][0], cases[i][1]));

    g_autoptr(GPtrArray) rows =
        gw_submissions_find((const char *[]){folder, NULL}, NULL, NULL, NULL);
    const GPtrArray *programs = ((GwSubmission *)rows->pdata[0])->programs;
    g_assert_cmpuint(programs->len, ==, 1);
    g_assert_cmpstr(((GwSentProgram *)programs->pdata[0])->source->text, ==, cases[i][2]);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/submissions/moodle-names", test_moodle_names);
  g_test_add_func("/submissions/canvas-names", test_canvas_names);
  g_test_add_func("/submissions/names-like-canvas", test_names_like_canvas);
  g_test_add_func("/submissions/plain-folders", test_plain_folders);
  g_test_add_func("/submissions/helpers", test_helpers);
  g_test_add_func("/submissions/helpers-as-written-at-home", test_helpers_as_written_at_home);
  g_test_add_func("/submissions/function-and-its-harness", test_function_and_its_harness);
  g_test_add_func("/submissions/no-classmate-is-a-helper", test_no_classmate_is_a_helper);
  g_test_add_func("/submissions/paths-one-by-one", test_paths_one_by_one);
  g_test_add_func("/submissions/wrapped-code", test_wrapped_code);
  return g_test_run();
}
