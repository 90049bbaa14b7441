/* Grading a class in which everything goes wrong. */
#include "gw-grade-table.h"
#include "solutions.h"

#include <string.h>
#include <sys/stat.h>

#define READS_INPUT "  bug = getenv(\"BUG\");"
#define SEARCHES "  int solved = search"

static const char *const three_levels[] = {
    "#####/#BOR#/#####",
    "#######/#..B#O#/#R#...#/##...##/#######", /* 11 tilts */
    "#####/##OB#/#R..#/#####",
    NULL,
};

static void
write_file(const char *folder, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname(path);

  g_mkdir_with_parents(parent, S_IRWXU);
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

/* A right program, but for a bug or a statement that it runs once it has read the level. */
static void
write_program(const char *folder, const char *name, const char *bug, const char *statement)
{
  g_autofree char *choice = g_strdup_printf("bug = \"%s\";", bug);
  g_autofree char *search = g_strconcat(statement, SEARCHES, NULL);
  g_autofree char *code = solution_read(gw_registry_find_judge("boj13460"), "c", READS_INPUT,
                                        choice, SEARCHES, search, NULL);
  write_file(folder, name, code);
}

static GwGrading *
new_grading(const char *judge, const char *folder)
{
  g_autoptr(GPtrArray) submissions =
      gw_submissions_find((const char *[]){folder, NULL}, NULL, NULL, NULL);
  GwGrading *grading = gw_grading_new(gw_registry_find_judge(judge), submissions, folder);

  grading->limits.threads = 4;
  grading->run.seconds = 0;
  return grading;
}

static void
test_each_verdict(void)
{
  static const struct {
    const char *statement;
    const char *verdict;
    guint n_passed;
    guint n_run;
  } class[] = {
      {"", "passed", 3, 3},
      {"if (rows == 4) return puts(\"7\") < 0;", "wrong-answer", 2, 3},
      {"if (rows > 3) puts(\"debug\");", "extra-output", 1, 3},
      {"if (rows == 5) abort(); if (rows == 4) return 0;", "crash", 1, 3},
      {"if (rows == 5) pause();", "time-out", 2, 3},
      {"pause();", "time-out", 0, 1},
      {"for (volatile char *p; rows == 3; *p = 1) p = malloc(4000);", "too-much-memory", 2, 3},
      {"while (rows == 4) puts(\"again and again\");", "too-much-output", 2, 3},
      {"}", "compile-error", 0, 0},
  };
  g_autoptr(GwScratch) folder = gw_scratch_new(NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(class); i++) {
    g_autofree char *name = g_strdup_printf("%zu.c", i + 1);
    write_program(folder, name, "", class[i].statement);
  }
  write_file(folder, "99.pas", "begin end.");

  g_autoptr(GwGrading) grading = new_grading("boj13460", folder);
  grading->levels = solution_levels(grading->judge, three_levels);
  grading->run = gw_run_limits_of_judge(1, 16 * GW_MIB);
  g_assert_true(gw_grading_run(grading, NULL, NULL, NULL));

  g_assert_cmpuint(grading->n_tests, ==, 3);
  g_assert_cmpuint(grading->n_grades, ==, G_N_ELEMENTS(class) + 1);
  for (gsize i = 0; i < G_N_ELEMENTS(class); i++) {
    const GwGrade *grade = &grading->grades[i];
    g_assert_cmpstr(gw_verdict_id(grade->report->verdict), ==, class[i].verdict);
    g_assert_cmpuint(grade->n_passed, ==, class[i].n_passed);
    g_assert_cmpuint(grade->n_run, ==, class[i].n_run);
    g_assert_cmpint(grade->report->entries != NULL, ==, class[i].n_passed < class[i].n_run);
    g_assert_cmpuint(grade->score.points, ==, (100 * class[i].n_passed + 1) / 3);

    g_autofree char *remark = gw_grade_remark(grade);
    g_assert_cmpint(remark[0] == '\0', ==, i == 0);
  }

  const GwReport *unknown = grading->grades[G_N_ELEMENTS(class)].report;
  g_assert_cmpstr(gw_verdict_id(unknown->verdict), ==, "not-run");
  g_assert_nonnull(strstr(unknown->explanation, "“99.pas” is not known"));
}

static void
test_suite_and_summary(void)
{
  static const char *const bugs[] = {"swapped-start", "", "eleventh-tilt", "eleventh-tilt"};
  g_autoptr(GwScratch) folder = gw_scratch_new(NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(bugs); i++) {
    g_autofree char *name = g_strdup_printf("%zu.c", i);
    write_program(folder, name, bugs[i], "");
  }
  g_autoptr(GwGrading) grading = new_grading("boj13460", folder);
  g_assert_true(gw_grading_run(grading, NULL, NULL, NULL));

  g_autofree char *summary = gw_grading_summarise(grading);
  g_assert_cmpstr(summary, ==,
                  "1 of 4 programs passed. The commonest mistakes:\n"
                  "2 × A guess: Allows an eleventh tilt\n"
                  "1 × A guess: Marks the start as visited with red and blue swapped");
  g_assert_cmpuint(grading->grades[1].n_passed, ==, 100);
  g_assert_cmpuint(grading->grades[2].n_passed, <, 100);
  g_assert_cmpuint(grading->grades[1].score.points, ==, 100);
  g_assert_cmpuint(grading->grades[0].score.points, >=, 75);
  g_assert_cmpuint(grading->grades[2].score.points, >=, 85);
  g_assert_cmpstr(grading->grades[2].report->output, ==, "11");
}

static void
test_one_level_of_a_long_file(void)
{
  static const char text[] = "1 2\n..\n1 3\n...\n1 3\n.*.\n";
  g_autoptr(GwScratch) folder = gw_scratch_new(NULL);

  write_file(folder, "a.c",
             "#include <stdio.h>\nint main() { char s[9]; for (int k = 1; scanf(\"%*d %*d %s\", s) "
             "> 0; k++) printf(\"Case %d: 1\\n\", k); }");
  g_autoptr(GwGrading) grading = new_grading("boj9944", folder);
  g_autoptr(GBytes) file = g_bytes_new_static(text, strlen(text));
  g_autoptr(GwReading) reading = gw_read_text(file, NULL, NULL);
  grading->levels = gw_test_list_new();
  gw_test_list_add_reading(grading->levels, "1.in", reading);
  g_assert_true(gw_grading_run(grading, NULL, NULL, NULL));

  g_assert_cmpuint(grading->n_tests, ==, 1);
  g_assert_cmpstr(grading->grades[0].report->input, ==, "1 3\n.*.\n");
}

static void
test_hanging_on_thin_boards(void)
{
  g_autoptr(GwScratch) folder = gw_scratch_new(NULL);
  g_autofree char *code =
      solution_read(gw_registry_find_judge("boj9944"), "c", "  solve();\n  printf(\"Case",
                    "  if (rows < 3 || cols < 3) pause();\n  solve();\n  printf(\"Case", NULL);

  write_file(folder, "a.c", code);
  g_autoptr(GwGrading) grading = new_grading("boj9944", folder);
  grading->levels = solution_levels(grading->judge, (const char *[]){"..", ".../.../...", NULL});
  grading->run.seconds = 0.5;
  g_assert_true(gw_grading_run(grading, NULL, NULL, NULL));

  g_assert_cmpuint(grading->grades[0].n_passed, ==, 1);
  g_assert_false(grading->grades[0].report->always_fails);
}

static void
test_csv_keeps_text(void)
{
  g_autoptr(GwScratch) folder = gw_scratch_new(NULL);

  write_file(folder, "=1+1_1_assignsubmission_file/a.py", "print(1)");
  write_file(folder, " @a_2_assignsubmission_file/a.py", "print(1)");
  write_file(folder, "-a\",\n_3_assignsubmission_file/a.py", "print(1)");
  write_file(folder, "\xe1\x84\x80\xe1\x85\xa1.py", "print(1)");
  write_file(folder, "\xff.py", "print(1)");

  g_autoptr(GwGrading) grading = new_grading("coil", folder);
  g_autoptr(GBytes) csv = gw_grading_write_csv(grading);
  g_autoptr(GString) text =
      g_string_new_len(g_bytes_get_data(csv, NULL), (gssize)g_bytes_get_size(csv));
  const char *const rows[] = {
      "\n\"'=1+1_1\"|\"'=1+1\",,,1\r",
      "\n\"' @a_2\"|\"' @a\",,,2\r",
      "\n\"'-a\"\",%0A_3\"|\"'-a\"\",%0A\",,,3\r",
      "\n\"가.py\"|\"가.py\",,,\r",
      "\n\"%FF.py\"|\"%FF.py\",,,\r",
  };

  g_string_replace(text, ",not-run,,,,,,\"Grading was stopped\",", "|", 0);
  g_string_replace(text, "_assignsubmission_file", "", 0);
  g_assert_true(g_str_has_prefix(text->str, "\ufeffprogram,"));
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
    g_assert_nonnull(strstr(text->str, rows[i]));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/grade/each-verdict", test_each_verdict);
  g_test_add_func("/grade/suite-and-summary", test_suite_and_summary);
  g_test_add_func("/grade/one-level-of-a-long-file", test_one_level_of_a_long_file);
  g_test_add_func("/grade/hanging-on-thin-boards", test_hanging_on_thin_boards);
  g_test_add_func("/grade/csv-keeps-text", test_csv_keeps_text);
  return g_test_run();
}
