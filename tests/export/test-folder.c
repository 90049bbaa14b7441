/* Reading and checking a set of tests that already exists. */
#include "disk.h"

#include "gw-error.h"
#include "gw-test-folder.h"

#define ONE "1 2\n..\n"

static char *
list_tests(const GPtrArray *tests)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < tests->len; i++) {
    const GwStoredTest *test = tests->pdata[i];
    g_string_append_printf(text, "%s%s", i > 0 ? " " : "", test->input->name);
    for (guint j = 0; j < test->answers->len; j++)
      g_string_append_printf(text, "+%s", ((const GwStoredFile *)test->answers->pdata[j])->name);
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

  g_autoptr(GPtrArray) tests = gw_test_folder_read(disk_file(""), NULL, NULL);
  g_autofree char *list = list_tests(tests);
  g_assert_cmpstr(list, ==, "2.in 3.IN+3.OUT 10.in+10.out+10.ans data/a/1.in+data/a/1.ans");
  g_assert_true(g_file_delete(disk_file("data/circle"), NULL, NULL));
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

  g_autoptr(GPtrArray) tests = gw_test_folder_read(disk_file(""), NULL, NULL);
  g_assert_cmpstr(entry_at(tests, 0, 0)->name, ==, "1.in");
  g_assert_cmpstr(entry_at(tests, 0, 0)->note, ==, "두 칸\nThe shortest slide");
  g_assert_cmpstr(entry_at(tests, 1, 1)->name, ==, "2.in (2)");
  g_assert_cmpuint(((const GwStoredTest *)tests->pdata[2])->reading->problems->len, ==, 1);
}

static void
test_no_tests(void)
{
  g_autoptr(GError) error = NULL;

  disk_write("level.txt", ONE);
  g_assert_null(gw_test_folder_read(disk_file(""), NULL, &error));
  g_assert_error(error, GW_ERROR, GW_ERROR_INPUT);
}

int
main(int argc, char **argv)
{
  disk_init(&argc, &argv);
  g_test_add_func("/folder/finds-tests", test_finds_tests);
  g_test_add_func("/folder/names-levels", test_names_levels);
  g_test_add_func("/folder/no-tests", test_no_tests);
  return g_test_run();
}
