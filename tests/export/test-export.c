/* Planning a judge's test files, and writing all of them or none. */
#include "disk.h"
#include "reading.h"

#include "gw-error.h"
#include "gw-export.h"

#define ONE "1 2\n..\n"
#define OTHER "1 3\n.*.\n"
#define MARBLES "3 5\n#####\n#OR.#\n#####\n"

static GwExportPlan *
try_plan(const char *judge, const char *text, gboolean one_file, GwLimits limits,
         _Atomic guint *n_done, GError **error)
{
  g_autoptr(GwReading) reading = read_string(text);
  g_autoptr(GPtrArray) groups = gw_export_group(reading->entries, one_file);
  return gw_export_plan_new(gw_registry_find_judge(judge), groups, limits, n_done, NULL, error);
}

static gboolean
export_text(const char *text, GwLayout layout, const char *folder, gboolean overwrite,
            GError **error)
{
  g_autoptr(GwExportPlan) plan = try_plan("boj9944", text, FALSE, GW_LIMITS_DEFAULT, NULL, NULL);
  return gw_export_plan_write(plan, layout, disk_file(folder), overwrite, NULL, NULL, error);
}

static void
test_oj(void)
{
  g_assert_true(export_text("  1 2\r\n. .\r\n" OTHER, GW_LAYOUT_OJ, "new/tests", FALSE, NULL));
  disk_assert_listing("new/tests", "001.in 001.out 002.in 002.out");
  disk_assert_contents("new/tests/001.in", ONE);
  disk_assert_contents("new/tests/001.out", "Case 1: 1\n");
  disk_assert_contents("new/tests/002.out", "Case 1: -1\n");
}

static void
test_icpc_in_one_file(void)
{
  g_autoptr(GwReading) reading = read_string(ONE OTHER);
  g_autoptr(GPtrArray) entries = gw_entry_array_new();
  g_ptr_array_add(entries, gw_entry_new(level_at(reading, 0), "두 칸", "The shortest slide\n"));
  g_ptr_array_add(entries, gw_entry_ref(reading->entries->pdata[1]));
  g_autoptr(GPtrArray) groups = gw_export_group(entries, TRUE);
  g_autoptr(GwExportPlan) plan = gw_export_plan_new(gw_registry_find_judge("boj9944"), groups,
                                                    GW_LIMITS_DEFAULT, NULL, NULL, NULL);
  _Atomic guint n_done = 0;

  g_assert_true(
      gw_export_plan_write(plan, GW_LAYOUT_ICPC, disk_file(""), FALSE, &n_done, NULL, NULL));
  g_assert_cmpuint(n_done, ==, 1);
  disk_assert_listing("data/secret", "001.ans 001.desc 001.in 001.png");
  disk_assert_contents("data/secret/001.in", ONE OTHER);
  disk_assert_contents("data/secret/001.ans", "Case 1: 1\nCase 2: -1\n");
  disk_assert_contents("data/secret/001.desc", "두 칸\nThe shortest slide\n\nLevel 2\n");
  /* A PNG file's first zero byte comes right after its signature. */
  disk_assert_contents("data/secret/001.png", "\x89PNG\r\n\x1a\n");
}

static void
test_names(void)
{
  g_autofree char *input = gw_export_input_name(GW_LAYOUT_OJ, 0, 1000);
  g_autofree char *answer = gw_export_answer_name(GW_LAYOUT_ICPC, 11, 999);

  g_assert_cmpstr(input, ==, "0001.in");
  g_assert_cmpstr(answer, ==, "data/secret/012.ans");
}

static void
test_breaches(void)
{
  _Atomic guint n_done = 0;
  g_autoptr(GwExportPlan) plan = try_plan("boj13460", "3 5\n#####\n#ORB#\n#####\n1 3\nORB\n", FALSE,
                                          GW_LIMITS_DEFAULT, &n_done, NULL);

  g_assert_cmpuint(n_done, ==, 2);
  g_assert_cmpuint(plan->breaches->len, ==, 1);
  g_assert_cmpuint(((const GwBreach *)plan->breaches->pdata[0])->index, ==, 1);
}

static void
assert_refused(const char *judge, const char *text, gboolean one_file, GwError code, guint index)
{
  g_autoptr(GError) error = NULL;
  _Atomic guint n_done = 0;

  g_assert_null(
      try_plan(judge, text, one_file, (GwLimits){.memory = 1, .positions = 1}, &n_done, &error));
  g_assert_error(error, GW_ERROR, (int)code);
  g_assert_cmpuint(n_done, ==, index);
}

static void
test_refusals(void)
{
  g_autoptr(GString) hard = g_string_new(NULL);
  const GwJudge *judge = gw_registry_find_judge("programmers92345");
  g_autoptr(GwLevel) level = gw_level_new(judge->puzzle, 9, 9);
  level->pieces[0] = 20;
  level->pieces[1] = 60;
  gw_judge_write_input(judge, hard, level);

  assert_refused("boj9944", ONE "1 3\nORB\n", FALSE, GW_ERROR_USAGE, 1);
  assert_refused("coil", ONE OTHER, TRUE, GW_ERROR_USAGE, 0);
  assert_refused("boj13460", "1 3\nORB\n" MARBLES, FALSE, GW_ERROR_UNFINISHED, 1);
  assert_refused(judge->id, hard->str, FALSE, GW_ERROR_GAVE_UP, 0);
}

static void
test_overwrite(void)
{
  g_autoptr(GError) error = NULL;

  disk_write("set/notes.in", "mine");
  disk_write("set/1.in", "mine");
  g_assert_true(export_text(ONE ONE ONE, GW_LAYOUT_OJ, "set", FALSE, NULL));
  g_assert_false(export_text(OTHER, GW_LAYOUT_OJ, "set", FALSE, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS);
  disk_assert_contents("set/001.in", ONE);

  disk_write("set/0004.in", "of a larger set");
  g_assert_true(export_text(OTHER, GW_LAYOUT_OJ, "set", TRUE, NULL));
  disk_assert_listing("set", "001.in 001.out 1.in notes.in");
  disk_assert_contents("set/001.in", OTHER);
}

static void
test_disk_full(void)
{
  static const char text[] = OTHER "4 4\n....\n....\n....\n....\n";
  g_assert_true(export_text(ONE, GW_LAYOUT_OJ, "set", FALSE, NULL));

  disk_limit_file_size(15);
  gboolean replaced = export_text(text, GW_LAYOUT_OJ, "set", TRUE, NULL);
  gboolean created = export_text(text, GW_LAYOUT_OJ, "new/set", TRUE, NULL);
  disk_limit_file_size(0);

  g_assert_false(replaced || created);
  disk_assert_listing("", "set");
  disk_assert_listing("set", "001.in 001.out");
  disk_assert_contents("set/001.in", ONE);
}

static void
test_in_the_way(void)
{
  g_autoptr(GError) error = NULL;

  disk_write("set/001.in", "old");
  disk_write("set/002.in/file", "mine");
  g_assert_false(export_text(ONE ONE, GW_LAYOUT_OJ, "set", TRUE, NULL));
  disk_assert_contents("set/001.in", "old");
  disk_assert_listing("set", "001.in 002.in");

  g_assert_false(export_text(ONE, GW_LAYOUT_OJ, "set/001.in", TRUE, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);
}

static void
test_cancelled(void)
{
  g_autoptr(GwExportPlan) plan = try_plan("boj9944", ONE, FALSE, GW_LIMITS_DEFAULT, NULL, NULL);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;

  g_cancellable_cancel(cancellable);
  g_assert_false(gw_export_plan_write(plan, GW_LAYOUT_ICPC, disk_file("new"), FALSE, NULL,
                                      cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  disk_assert_listing("", "");
}

int
main(int argc, char **argv)
{
  disk_init(&argc, &argv);
  g_test_add_func("/export/oj", test_oj);
  g_test_add_func("/export/icpc-in-one-file", test_icpc_in_one_file);
  g_test_add_func("/export/names", test_names);
  g_test_add_func("/export/breaches", test_breaches);
  g_test_add_func("/export/refusals", test_refusals);
  g_test_add_func("/export/overwrite", test_overwrite);
  g_test_add_func("/export/disk-full", test_disk_full);
  g_test_add_func("/export/in-the-way", test_in_the_way);
  g_test_add_func("/export/cancelled", test_cancelled);
  return g_test_run();
}
