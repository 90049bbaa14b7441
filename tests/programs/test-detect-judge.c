/* Which judge a program is taken to be for, and when that is left open. */
#include "gw-detect-judge.h"
#include "gw-error.h"
#include "solutions.h"

static const char *
id_of(const GwJudge *judge)
{
  return judge != NULL ? judge->id : NULL;
}

/* `id` is NULL if no judge is to be clear. */
static void
assert_detects(const GwSource *source, const char *id, const char *words)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *reason = NULL;
  const GwJudge *judge = gw_detect_judge(source, GW_RUN_LIMITS_DEFAULT, &reason, NULL, &error);

  g_assert_no_error(error);
  g_test_message("%s", reason);
  g_assert_cmpstr(id_of(judge), ==, id);
  g_assert_nonnull(strstr(reason, words));
}

static char *
read_right(const char *id)
{
  return solution_read(gw_registry_find_judge(id), "py", NULL);
}

static char *
save(const GwScratch *folder, const char *name, const char *code)
{
  g_assert_true(gw_scratch_write(folder, name, code, NULL));
  return g_build_filename(folder, name, NULL);
}

static void
test_names(void)
{
  static const char *const names[][2] = {
      {"/a/9944.py", "boj9944"},
      {"/a/BOJ_13460_구슬.cpp", "boj13460"},
      {"/15653/Main.java", "boj15653"},
      {"/13460/13459.c", "boj13459"},
      {"/a/MortalCoil.rs", "coil"},
      {"/a/199440.py", NULL},
      {"/a/13459_13460.py", NULL},
      {"/9944/a/main.py", NULL},
      {"/a/\xff"
       "9944.py",
       "boj9944"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *reason = NULL;
    g_assert_cmpstr(id_of(gw_detect_judge_by_sight(&(GwSource){names[i][0]}, &reason)), ==,
                    names[i][1]);
    g_assert_true(names[i][1] == NULL ? reason == NULL : g_utf8_validate(reason, -1, NULL));
  }
}

static void
test_right_programs(void)
{
  for (const GwPuzzle *const *puzzle = gw_registry_puzzles(); *puzzle != NULL; puzzle++) {
    for (const GwJudge *const *judge = (*puzzle)->judges; *judge != NULL; judge++) {
      g_autofree char *code = read_right((*judge)->id);
      g_autoptr(GString) renamed = g_string_new(code);

      /* Neither its parameters nor its taking two kinds of input may decide. */
      g_string_replace(renamed, "aloc", "first", 0);
      if ((*judge)->notation == GW_NOTATION_QUERY)
        g_string_replace(renamed, "head.startswith(\"x\")", "True", 1);
      assert_detects(&(GwSource){.text = renamed->str}, (*judge)->id, (*judge)->name);
    }
  }
}

static void
test_wrong_programs(void)
{
  static const char *const programs[][3] = {
      {"print(-1)", NULL, "not clear"},
      {"print(1)", NULL, "not clear"},
      {"print(", NULL, "could not be built"},
      {"print('Case 1: 7')", "boj9944", "form of the output"},
      {"print(2, 'UL', sep='\\n')", "boj15644", "form of the output"},
      {"def solution(board, aloc, bloc): return 0", "programmers92345", "parameters"},
  };
  g_autofree char *right = read_right("boj13460");
  g_autoptr(GString) eleventh = g_string_new(right);

  for (gsize i = 0; i < G_N_ELEMENTS(programs); i++)
    assert_detects(&(GwSource){.text = programs[i][0]}, programs[i][1], programs[i][2]);
  g_assert_cmpuint(g_string_replace(eleventh, "len(line) == 10", "len(line) == 11", 1), ==, 1);
  assert_detects(&(GwSource){.text = eleventh->str}, "boj13460", "on 9 of 10");
}

static void
test_name_against_output(void)
{
  g_autoptr(GwScratch) folder = gw_scratch_new(NULL);
  g_autofree char *uncapped = read_right("boj15653");
  g_autofree char *other_puzzle = read_right("boj9944");
  g_autofree char *near = save(folder, "13460a.py", uncapped);
  g_autofree char *wrong = save(folder, "13460b.py", "print(-1)");
  g_autofree char *misnamed = save(folder, "13460c.py", other_puzzle);

  assert_detects(&(GwSource){near}, "boj13460", "from the name");
  assert_detects(&(GwSource){wrong}, "boj13460", "from the name");
  assert_detects(&(GwSource){misnamed}, NULL, "answers as BOJ 9944 asks");
  assert_detects(&(GwSource){.text = "print(-1)", .name = "hw/15653.py"}, "boj15653", "name");
}

static void
test_usual_judge(void)
{
  const GwJudge *usual = gw_registry_find_judge("boj15653");
  g_autoptr(GError) error = NULL;
  g_autofree char *reason = NULL;

  g_assert_null(gw_detect_judge_or(usual,
                                   &(GwSource){.text = "print('Case 1: 7')", .name = "13460.py"},
                                   GW_RUN_LIMITS_DEFAULT, &reason, NULL, &error));
  g_assert_error(error, GW_ERROR, GW_ERROR_JUDGE);
  g_assert_true(gw_detect_judge_or(usual, &(GwSource){.text = "print(-1)"}, GW_RUN_LIMITS_DEFAULT,
                                   &reason, NULL, NULL) == usual);
  g_assert_nonnull(strstr(reason, "fits no judge"));
}

static const char *
detect_class(const char *path, const char *const *codes)
{
  g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func((GDestroyNotify)gw_source_free);
  g_autofree char *reason = NULL;

  for (; *codes != NULL; codes++)
    g_ptr_array_add(sources, gw_source_new_pasted(*codes));
  const GwJudge *judge =
      gw_detect_judge_of_class(path, (const GwSource *const *)sources->pdata, sources->len,
                               GW_RUN_LIMITS_DEFAULT, &reason, NULL, NULL);
  g_assert_nonnull(reason);
  return id_of(judge);
}

static void
test_class(void)
{
  const char *cases = "print('Case 1: 7')";
  const char *lines = "print(2, 'UL')";

  g_assert_cmpstr(detect_class(NULL, (const char *[]){lines, cases, cases, "?", cases, NULL}), ==,
                  "boj9944");
  g_assert_null(detect_class(NULL, (const char *[]){lines, cases, NULL}));
  g_assert_null(detect_class(NULL, (const char *[]){NULL}));
  g_assert_cmpstr(detect_class("/a/hw-15653.zip", (const char *[]){"print(", NULL}), ==,
                  "boj15653");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/detect-judge/names", test_names);
  g_test_add_func("/detect-judge/right-programs", test_right_programs);
  g_test_add_func("/detect-judge/wrong-programs", test_wrong_programs);
  g_test_add_func("/detect-judge/name-against-output", test_name_against_output);
  g_test_add_func("/detect-judge/usual-judge", test_usual_judge);
  g_test_add_func("/detect-judge/class", test_class);
  return g_test_run();
}
