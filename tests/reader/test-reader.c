/* The reader as a whole: encodings, limits, files, and other people's samples. */
#include "reading.h"

#include "gw-judge.h"

#include <string.h>

static GwReading *
read_data(const char *data, gsize size)
{
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  return gw_load_bytes(bytes, NULL, NULL);
}

static GwReading *
read_repeated(const char *text, gsize count)
{
  GString *all = g_string_new(NULL);
  while (count-- > 0)
    g_string_append(all, text);

  g_autoptr(GBytes) bytes = g_string_free_to_bytes(all);
  return gw_load_bytes(bytes, NULL, NULL);
}

static void
test_judge_input(gconstpointer data)
{
  const GwPuzzle *puzzle = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int trial = 0; trial < 300; trial++) {
    g_autoptr(GwLevel) level = support_random_level(
        puzzle, rand, trial % 30 ? 4 : MIN(puzzle->max_side, GW_ORDINARY_SIDE));
    for (const GwJudge *const *judge = puzzle->judges; *judge != NULL; judge++) {
      /* With a title the text is no longer exact, and takes the general way. */
      g_autoptr(GString) text = g_string_new(trial % 4 == 0 ? "" : "Title\n");
      gw_judge_write_input(*judge, text, level);
      gw_judge_write_input(*judge, text, level);

      g_autoptr(GwReading) reading = read_string(text->str);
      g_assert_cmpuint(reading->problems->len, ==, 0);
      g_assert_cmpuint(reading->entries->len, ==, 2);
      g_assert_true(gw_level_equal(level_at(reading, 0), level));
      g_assert_true(gw_level_equal(level_at(reading, 1), level));
      g_assert_false(reading->is_document);
      g_assert_true(gw_reading_choose_judge(reading, *judge) == *judge);
      for (const GwJudge *const *other = puzzle->judges; *other != NULL; other++)
        g_assert_cmpint(gw_reading_choose_judge(reading, *other)->notation, ==, (*judge)->notation);
    }
  }
}

static GwReading *
read_encoded(const char *text, const char *encoding)
{
  gsize size;
  g_autofree char *data = g_convert(text, -1, encoding, "UTF-8", NULL, &size, NULL);
  return read_data(data, size);
}

static void
test_marked_encodings(void)
{
  static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};

  for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
    g_autoptr(GwReading) reading =
        read_encoded("\ufeff반례\r\n1 4\r\n…*\r\n1 2\r\n.똠\r\n", encodings[i]);
    assert_summary(reading, "...* !5 ~stray “똠”");
    g_assert_cmpstr(((GwReadProblem *)reading->problems->pdata[0])->excerpt, ==, ".똠");
  }
}

static void
test_unmarked_encodings(void)
{
  static const struct {
    const char *encoding;
    const char *text;
    const char *summary;
  } cases[] = {
      {"CP949", "반례\n2 3\n..*\n*..\n정답 3\n", "..*/*.."},
      {"CP949", "똠방각하 예제...\n..*.\n*...\n출력\n", "..*./*..."},
      {"CP1252", "café\n..*\n*..\n“fin”\n", "..*/*.."},
      {"CP949", "2 6\n..*...\n…*..\n", "!3 ~save the file as UTF-8"},
      {"UTF-16LE", "1 2\n.*\n", "!1 ~save it as UTF-8"},
      {"UTF-16BE", "1 2\n.*\n", "!1 ~save it as UTF-8"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GwReading) reading = read_encoded(cases[i].text, cases[i].encoding);
    assert_summary(reading, cases[i].summary);
  }
}

static void
test_ends(void)
{
  g_autoptr(GwReading) cut = read_string("예제\n1 3\n…\n\xec\x98");
  assert_summary(cut, "...");
  g_autoptr(GwReading) converted_twice = read_string("1 2\r\r\n.\r\r\n");
  assert_summary(converted_twice, "!2 ~short~");
  g_autoptr(GwReading) terminated = read_data("1 1\n.\n", sizeof "1 1\n.\n");
  assert_summary(terminated, ".");
}

static void
test_binary(void)
{
  static const char picture[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\n1 1\n.\n";
  g_autoptr(GwReading) reading = read_data(picture, sizeof picture - 1);
  assert_summary(reading, "!1 This is binary data~");
}

static void
test_too_many_bytes(void)
{
  g_autoptr(GFile) endless = g_file_new_for_path("/dev/zero");
  g_autoptr(GwReading) reading = gw_load_file(endless, NULL, NULL);
  assert_summary(reading, "!1 ~limit of 64 MiB");
}

static void
test_too_many_levels(void)
{
  g_autoptr(GwReading) most = read_repeated("1 1\n.\n", GW_MAX_INPUT_LEVELS);
  g_assert_cmpuint(most->entries->len, ==, GW_MAX_INPUT_LEVELS);
  g_autoptr(GwReading) more = read_repeated("1 1\n.\n", GW_MAX_INPUT_LEVELS + 1);
  assert_summary(more, "!2000001 ~limit of 1,000,000 levels");
}

static void
test_too_many_problems(void)
{
  g_autoptr(GwReading) reading = read_repeated("1 3\n..\n", 5000);
  const GwReadProblem *last = reading->problems->pdata[reading->problems->len - 1];

  g_assert_cmpuint(reading->problems->len, <, 2000);
  g_assert_nonnull(strstr(last->message, "reading stopped"));
}

static void
test_too_large(void)
{
  g_autoptr(GwReading) deep = read_repeated("[", 100000);
  assert_summary(deep, "!1 ~limit of 64");
  g_autoptr(GwReading) tall = read_repeated(".*.\n", 3000);
  assert_summary(tall, "!1 ~limit of 2048~");
}

static void
test_excerpt(void)
{
  g_autofree char *cells = g_strnfill(100000, '.');
  g_autofree char *wide = g_strdup_printf("2 3\n...\n\033[1m%s*\n", cells);
  g_autoptr(GwReading) reading = read_string(wide);
  const GwReadProblem *problem = reading->problems->pdata[0];
  g_assert_cmpint(problem->line, ==, 3);
  g_assert_cmpuint(strlen(problem->excerpt), <, 200);
  g_assert_null(strchr(problem->excerpt, '\033'));
  g_assert_true(g_str_has_suffix(problem->excerpt, "…"));
}

static void
test_lines(void)
{
  g_autoptr(GwReading) reading = read_string("Title\n1 2\nRO\n\nboard = [[1, 0]]\naloc = [0, 0]\n"
                                             "bloc = [0, 1]\n\"\\n\\n\"\nx=1&y=1&board=.\n");
  static const int lines[] = {2, 7, 9};
  g_assert_cmpmem(reading->lines->data, reading->lines->len * sizeof(int), lines, sizeof lines);
}

/* Nothing in the reader knows the three puzzles. */
static void
test_another_puzzle(void)
{
  static const GwJudge judge = {.notation = GW_NOTATION_GRID};
  static const GwJudge *const judges[] = {&judge, NULL};
  static const GwPuzzle garden = {
      .max_side = 9,
      .tiles = {{'_'}, {'T'}},
      .n_pieces = 1,
      .pieces = {{.symbol = 'G'}},
      .judges = judges,
  };
  static const char text[] = "// 2 3\n// T _ g\n// _ _ T\n\n..*\n*..\n[[1]], [0, 0], [0, 0]\n";
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(GwReading) reading = gw_load_bytes(bytes, (const GwPuzzle *[]){&garden, NULL}, NULL);

  assert_summary(reading, "T_G/__T");
}

/* A notation is no one puzzle's own, and an argument goes by the name in the puzzle's table. */
static void
test_shared_notation(void)
{
  static const GwJudge by_arguments = {.notation = GW_NOTATION_ARGUMENTS};
  static const GwJudge by_query = {.notation = GW_NOTATION_QUERY};
  static const GwJudge *const judges[] = {&by_arguments, &by_query, NULL};
  static const GwPuzzle maze = {
      .max_side = 9,
      .tiles = {{'1'}, {'0'}},
      .n_pieces = 1,
      .pieces = {{.id = "mouse", .symbol = 'M', .argument = "origin"}},
      .judges = judges,
  };
  static const char text[] = "[[1, 1]], [0, 0], [0, 1]\norigin = [0, 1]\nboard = [[0, 1]]\n"
                             "x=2&y=1&board=X.\n";
  const GwPuzzle *const puzzles[] = {&maze, gw_registry_find_puzzle("platforms"),
                                     gw_registry_find_puzzle("fullboard"), NULL};
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(GwReading) reading = gw_load_bytes(bytes, puzzles, NULL);

  assert_summary(reading, "AB 0M *.");
}

static void
test_file_errors(void)
{
  g_autoptr(GFile) missing = g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "none", NULL));
  g_autoptr(GFile) file = g_file_new_for_path(
      g_test_get_filename(G_TEST_DIST, "document", "version-1.gridwright", NULL));
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;

  g_assert_null(gw_load_file(missing, NULL, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_clear_error(&error);
  g_cancellable_cancel(cancellable);
  g_assert_null(gw_load_file(file, cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static char *
fewest_moves(const GwReading *reading)
{
  GString *moves = g_string_new(NULL);

  for (guint i = 0; i < reading->entries->len; i++) {
    g_auto(GwSolution) solution = gw_level_solve(level_at(reading, i), GW_LIMITS_DEFAULT, NULL);
    g_string_append_printf(moves, i > 0 ? " %d" : "%d", solution.moves);
  }
  return g_string_free(moves, FALSE);
}

/* The line and every number that the expectation names must be in what is said. */
static void
assert_conveys(const GwReading *reading, const char *expected)
{
  g_autoptr(GString) said = g_string_new(NULL);
  if (reading->problems->len == 0) {
    g_assert_nonnull(strstr(expected, "unfinished"));
    g_assert_false(gw_level_is_finished(level_at(reading, 0), NULL));
    return;
  }

  const GwReadProblem *problem = reading->problems->pdata[0];
  g_auto(GStrv) parts = g_regex_split_simple("((?:line )?[0-9]+)", expected, 0, 0);
  g_assert_cmpuint(reading->problems->len, ==, 1);
  g_assert_null(strstr(expected, "unfinished"));
  g_string_printf(said, "line %d: %s", problem->line, problem->message);
  for (guint i = 1; i < g_strv_length(parts); i += 2)
    g_assert_nonnull(strstr(said->str, parts[i]));
}

static void
test_shared_files(gconstpointer name)
{
  g_autofree char *folder = support_shared_path(name);
  if (folder == NULL)
    return;

  g_autofree char *index = g_build_filename(folder, "expected.tsv", NULL);
  g_autofree char *table = NULL;
  g_assert_true(g_file_get_contents(index, &table, NULL, NULL));
  g_auto(GStrv) rows = g_strsplit(g_strchomp(table), "\n", -1);

  for (GStrv row = rows + 1; *row != NULL; row++) {
    g_auto(GStrv) fields = g_strsplit(*row, "\t", 2);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, fields[0], NULL);
    g_autoptr(GwReading) reading = gw_load_file(file, NULL, NULL);

    g_test_message("%s", fields[0]);
    if (g_str_has_prefix(fields[1], "error")) {
      assert_conveys(reading, fields[1]);
    } else {
      g_autofree char *moves = fewest_moves(reading);
      g_assert_cmpuint(reading->problems->len, ==, 0);
      g_assert_cmpstr(moves, ==, fields[1]);
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  support_add_for_each_puzzle("/reader/judge-input", test_judge_input);
  g_test_add_func("/reader/marked-encodings", test_marked_encodings);
  g_test_add_func("/reader/unmarked-encodings", test_unmarked_encodings);
  g_test_add_func("/reader/ends", test_ends);
  g_test_add_func("/reader/binary", test_binary);
  g_test_add_func("/reader/too-many-bytes", test_too_many_bytes);
  g_test_add_func("/reader/too-many-levels", test_too_many_levels);
  g_test_add_func("/reader/too-many-problems", test_too_many_problems);
  g_test_add_func("/reader/too-large", test_too_large);
  g_test_add_func("/reader/excerpt", test_excerpt);
  g_test_add_func("/reader/lines", test_lines);
  g_test_add_func("/reader/another-puzzle", test_another_puzzle);
  g_test_add_func("/reader/shared-notation", test_shared_notation);
  g_test_add_func("/reader/file-errors", test_file_errors);
  g_test_add_data_func("/reader/shared-forms", "forms", test_shared_files);
  g_test_add_data_func("/reader/shared-reports", "reports", test_shared_files);
  return g_test_run();
}
