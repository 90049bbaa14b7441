/* Planning a judge's test files, and writing all of them or none. */
#include "disk.h"
#include "reading.h"

#include "gw-bundle-write.h"
#include "gw-error.h"

#define ONE "1 2\n..\n"
#define OTHER "1 3\n.*.\n"
#define MARBLES "3 5\n#####\n#OR.#\n#####\n"

static GwExportPlan *
try_plan(const char *judge, const char *text, gboolean one_file, GwLimits limits, guint *at_fault,
         GError **error)
{
  g_autoptr(GwReading) reading = read_string(text);
  g_autoptr(GPtrArray) groups = gw_export_group(reading->entries, one_file);
  return gw_export_plan_new(gw_registry_find_judge(judge), groups, NULL, limits, at_fault, NULL,
                            NULL, error);
}

static const GwBundle *
bundle_text(const char *text, const char *layout)
{
  g_autoptr(GwExportPlan) plan = try_plan("boj9944", text, FALSE, GW_LIMITS_DEFAULT, NULL, NULL);
  GwBundle *bundle = gw_bundle_new(plan, gw_layout_find(layout), NULL, NULL, FALSE);

  g_test_queue_destroy((GDestroyNotify)gw_bundle_free, bundle);
  return bundle;
}

static GwFolderChanges *
find_changes(const char *folder, const GwBundle *bundle, GError **error)
{
  GwFolderChanges *changes = gw_folder_changes_find(disk_file(folder), bundle, NULL, error);

  if (changes != NULL)
    g_test_queue_destroy((GDestroyNotify)gw_folder_changes_free, changes);
  return changes;
}

static gboolean
write_folder(const GwBundle *bundle, const char *folder, const GwFolderChanges *changes,
             GCancellable *cancellable, GError **error)
{
  return gw_bundle_write_folder(bundle, disk_file(folder), changes, NULL, cancellable, error);
}

static gboolean
export_text(const char *text, const char *layout, const char *folder, GError **error)
{
  const GwBundle *bundle = bundle_text(text, layout);
  const GwFolderChanges *changes = find_changes(folder, bundle, error);

  return changes != NULL && write_folder(bundle, folder, changes, NULL, error);
}

static void
test_oj(void)
{
  g_assert_true(export_text("  1 2\r\n. .\r\n" OTHER, "oj", "new/tests", NULL));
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
  g_autoptr(GwExportPlan) plan = gw_export_plan_new(gw_registry_find_judge("boj9944"), groups, NULL,
                                                    GW_LIMITS_DEFAULT, NULL, NULL, NULL, NULL);
  g_autoptr(GwBundle) bundle = gw_bundle_new(plan, gw_layout_find("icpc"), NULL, NULL, FALSE);

  g_assert_true(write_folder(bundle, "", find_changes("", bundle, NULL), NULL, NULL));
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
  g_assert_cmpint(gw_layout_width(gw_layout_find("oj"), 1000), ==, 4);
  g_assert_cmpint(gw_layout_width(gw_layout_find("icpc"), 999), ==, 3);
  g_assert_true(export_text(ONE ONE ONE ONE ONE ONE ONE ONE ONE OTHER, "qduoj", "", NULL));
  disk_assert_contents("1.in", ONE);
  disk_assert_contents("10.in", OTHER);
}

static void
test_breaches(void)
{
  g_autoptr(GwExportPlan) plan = try_plan("boj13460", "3 5\n#####\n#ORB#\n#####\n1 3\nORB\n", FALSE,
                                          GW_LIMITS_DEFAULT, NULL, NULL);

  g_assert_cmpuint(plan->breaches->len, ==, 1);
  g_assert_cmpuint(((const GwBreach *)plan->breaches->pdata[0])->index, ==, 1);
}

static void
assert_refused(const char *judge, const char *text, gboolean one_file, GwError code, guint index)
{
  g_autoptr(GError) error = NULL;
  guint at_fault = G_MAXUINT;

  g_assert_null(
      try_plan(judge, text, one_file, (GwLimits){.memory = 1, .positions = 1}, &at_fault, &error));
  g_assert_error(error, GW_ERROR, (int)code);
  g_assert_cmpuint(at_fault, ==, index);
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
test_no_levels(void)
{
  g_autoptr(GPtrArray) groups = g_ptr_array_new();
  g_autoptr(GError) error = NULL;

  g_assert_null(gw_export_plan_new(gw_registry_find_judge("coil"), groups, NULL, GW_LIMITS_DEFAULT,
                                   NULL, NULL, NULL, &error));
  g_assert_error(error, GW_ERROR, GW_ERROR_USAGE);
}

static void
test_known_answers(void)
{
  const GwLimits too_little = {.memory = 1};
  const GwJudge *judge = gw_registry_find_judge("boj9944");
  g_autoptr(GwReading) reading = read_string(ONE OTHER);
  g_autoptr(GPtrArray) groups = gw_export_group(reading->entries, TRUE);
  g_autoptr(GHashTable) known = gw_solution_table_new();

  for (guint i = 0; i < reading->entries->len; i++) {
    g_auto(GwSolution) solution = gw_level_solve(level_at(reading, i), GW_LIMITS_DEFAULT, NULL);
    guint at_fault = G_MAXUINT;

    g_assert_null(
        gw_export_plan_new(judge, groups, known, too_little, &at_fault, NULL, NULL, NULL));
    g_assert_cmpuint(at_fault, ==, i);
    gw_solution_table_add(known, level_at(reading, i), &solution);
  }

  g_autoptr(GwExportPlan) plan =
      gw_export_plan_new(judge, groups, known, too_little, NULL, NULL, NULL, NULL);
  const GwTestCase *test = plan->cases->pdata[0];
  g_assert_cmpstr(test->answer->str, ==, "Case 1: 1\nCase 2: -1\n");
}

typedef struct {
  const char *name;
  const char *layout;
  const char *before; /* the files in the layout's subfolder */
  const char *after;  /* exporting one test */
  const char *report;
} Replacement;

#define SECRET "data/secret/"

static const Replacement replacements[] = {
    {"earlier-set", "oj", "001.in 001.out 002.in 002.out notes.in", "001.in 001.out notes.in",
     "Replaced 2 files: 001.in, 001.out\nRemoved 2 files of the earlier set: 002.in, 002.out"},
    {"years-and-problems", "oj", "1.in 13460.in 2024.in 2024.out 20240131.out",
     "001.in 001.out 1.in 13460.in 2024.in 2024.out 20240131.out",
     "5 other numbered files stay: 1.in, 2024.in, 2024.out, 13460.in, 20240131.out"},
    {"gap", "oj", "001.in 001.out 003.in 003.out", "001.in 001.out 003.in 003.out",
     "Replaced 2 files: 001.in, 001.out\n2 other numbered files stay: 003.in, 003.out"},
    {"not-from-one", "oj", "000.in 002.in 002.out", "000.in 001.in 001.out 002.in 002.out",
     "3 other numbered files stay: 000.in, 002.in, 002.out"},
    {"no-answer", "oj", "001.in 001.out 002.in", "001.in 001.out 002.in",
     "Replaced 2 files: 001.in, 001.out\n1 other numbered file stays: 002.in"},
    {"wider-set", "oj", "0001.in 0001.out", "001.in 001.out",
     "Removed 2 files of the earlier set: 0001.in, 0001.out"},
    {"two-widths", "oj", "0001.in 0001.out 001.in 001.out", "0001.in 0001.out 001.in 001.out",
     "Replaced 2 files: 001.in, 001.out\n2 other numbered files stay: 0001.in, 0001.out"},
    {"too-narrow", "oj", "01.in 01.out", "001.in 001.out 01.in 01.out",
     "2 other numbered files stay: 01.in, 01.out"},
    {"other-layout", "oj", "001.png", "001.in 001.out 001.png",
     "1 other numbered file stays: 001.png"},
    {"pictures", "icpc", "001.png 002.png 100.png",
     "001.ans 001.desc 001.in 001.png 002.png 100.png",
     "Replaced 1 file: " SECRET "001.png\n2 other numbered files stay: " SECRET "002.png, " SECRET
     "100.png"},
    {"earlier-pictures", "icpc", "001.ans 001.in 002.ans 002.in 002.png 003.png",
     "001.ans 001.desc 001.in 001.png 003.png",
     "Replaced 2 files: " SECRET "001.ans, " SECRET
     "001.in\nRemoved 3 files of the earlier set: " SECRET "002.ans, " SECRET "002.in, " SECRET
     "002.png\n1 other numbered file stays: " SECRET "003.png"},
    {"unpadded", "qduoj", "001.in 1.in 1.out 2.in 2.out 4.in checker.c",
     "001.in 1.in 1.out 4.in statement.en.html statement.ko.html",
     "Replaced 2 files: 1.in, 1.out\nRemoved 3 files of the earlier set: 2.in, 2.out, checker.c\n"
     "2 other numbered files stay: 001.in, 4.in"},
};

/* Leaves out which files were edited, since here they all are. */
static char *
describe_changes(const char *folder, const char *layout, gboolean done)
{
  GwFolderChanges *changes = find_changes(folder, bundle_text(ONE, layout), NULL);

  g_assert_cmpuint(changes->edited->len, ==, changes->replaced->len + changes->removed->len);
  g_ptr_array_set_size(changes->edited, 0);
  return gw_folder_changes_describe(changes, done);
}

static void
test_replacement(gconstpointer data)
{
  const Replacement *test = data;
  g_autofree char *folder = g_build_filename("set", gw_layout_find(test->layout)->subfolder, NULL);
  g_auto(GStrv) names = g_strsplit(test->before, " ", 0);

  for (GStrv name = names; *name != NULL; name++) {
    g_autofree char *path = g_build_filename(folder, *name, NULL);
    disk_write(path, "mine");
  }
  g_autofree char *report = describe_changes("set", test->layout, TRUE);
  g_assert_cmpstr(report, ==, test->report);
  g_assert_true(export_text(ONE, test->layout, "set", NULL));
  disk_assert_listing(folder, test->after);
}

static void
test_earlier_set_ends_with_its_width(void)
{
  for (int number = 1; number <= 1000; number++) {
    for (GwPart part = GW_PART_INPUT; part <= GW_PART_ANSWER; part++) {
      g_autofree char *name =
          g_strdup_printf(part == GW_PART_INPUT ? "%03d.in" : "%03d.out", number);
      disk_write(name, "");
    }
  }

  g_autofree char *report = describe_changes("", "oj", FALSE);
  g_assert_cmpstr(report, ==,
                  "2 files to replace: 001.in, 001.out\n"
                  "1996 files of the earlier set to remove: 002.in, 002.out, 003.in, 003.out, …, "
                  "999.out\n2 other numbered files stay: 1000.in, 1000.out");
}

static void
test_touches_only_what_was_agreed(void)
{
  const GwBundle *bundle = bundle_text(ONE ONE, "oj");
  g_autoptr(GError) error = NULL;

  g_assert_true(export_text(OTHER, "oj", "", NULL));
  const GwFolderChanges *changes = find_changes("", bundle, NULL);
  disk_write("002.in", "made meanwhile");
  g_assert_false(write_folder(bundle, "", changes, NULL, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS);
  disk_assert_listing("", "001.in 001.out 002.in");
  disk_assert_contents("001.in", OTHER);
  disk_assert_contents("002.in", "made meanwhile");

  g_assert_true(g_file_delete(disk_file("001.in"), NULL, NULL));
  g_assert_true(g_file_delete(disk_file("002.in"), NULL, NULL));
  g_assert_true(write_folder(bundle, "", changes, NULL, NULL));
  disk_assert_listing("", "001.in 001.out 002.in 002.out");
}

static void
test_names_every_edit(void)
{
  g_assert_true(export_text(ONE ONE ONE ONE ONE, "icpc-package", "", NULL));
  disk_write("problem_statement/problem.ko.tex", "mine");
  disk_write(SECRET "001.desc", "mine");
  disk_write(SECRET "004.ans", "mine");

  g_autoptr(GFileInfo) info =
      g_file_query_info(disk_file("problem.yaml"), "xattr::*", 0, NULL, NULL);
  if (!g_file_info_has_namespace(info, "xattr")) {
    g_test_skip("The file system has no extended attributes");
    return;
  }
  g_autofree char *report = gw_folder_changes_describe(
      find_changes("", bundle_text(OTHER OTHER, "icpc-package"), NULL), FALSE);
  g_assert_cmpstr(strrchr(report, '\n') + 1, ==,
                  "3 of them have been edited or made elsewhere: " SECRET "001.desc, " SECRET
                  "004.ans, problem_statement/problem.ko.tex");
}

/* As after a copy that drops the marks. */
static void
test_same_bytes_are_no_edit(void)
{
  disk_write("001.in", ONE);
  disk_write("001.out", "mine");

  const GPtrArray *edited = find_changes("", bundle_text(ONE, "oj"), NULL)->edited;
  g_assert_cmpuint(edited->len, ==, 1);
  g_assert_cmpstr(edited->pdata[0], ==, "001.out");
}

static void
test_replaces_another_problem(void)
{
  disk_write("output_validators/replay/checker.c", "");
  disk_write("data/sample/2.in", "");
  disk_write("submissions/accepted/mine.py", "");
  g_assert_true(export_text(ONE, "icpc-package", "", NULL));
  disk_assert_listing("", "data domjudge-problem.ini input_validators problem.html problem.yaml "
                          "problem_en.md problem_ko.md problem_statement submissions");
  disk_assert_listing("data/sample", "1.ans 1.in 1.png");
  disk_assert_listing("submissions/accepted", "mine.py solution.c");
}

/* The last of the renames fails, in a folder that is not the first. */
static void
test_package_is_undone(void)
{
  const GwBundle *bundle = bundle_text(ONE, "icpc-package");

  disk_write(SECRET "001.in", "old");
  const GwFolderChanges *changes = find_changes("", bundle, NULL);
  disk_write("problem.yaml", "made meanwhile");
  g_assert_false(write_folder(bundle, "", changes, NULL, NULL));
  disk_assert_listing("", "data problem.yaml");
  disk_assert_listing("data", "secret");
  disk_assert_listing(SECRET, "001.in");
  disk_assert_contents(SECRET "001.in", "old");
}

static void
test_disk_full(void)
{
  static const char text[] = OTHER "4 4\n....\n....\n....\n....\n";
  g_assert_true(export_text(ONE, "oj", "set", NULL));

  disk_write("set.zip", "old");
  disk_limit_file_size(15);
  gboolean replaced = export_text(text, "oj", "set", NULL);
  gboolean created = export_text(text, "oj", "new/set", NULL);
  gboolean zipped =
      gw_bundle_write_zip(bundle_text(text, "oj"), disk_file("set.zip"), NULL, NULL, NULL);
  disk_limit_file_size(0);

  g_assert_false(replaced || created || zipped);
  disk_assert_listing("", "set set.zip");
  disk_assert_contents("set.zip", "old");
  disk_assert_listing("set", "001.in 001.out");
  disk_assert_contents("set/001.in", ONE);
}

static void
test_in_the_way(void)
{
  g_autoptr(GError) error = NULL;

  disk_write("set/001.in", "old");
  disk_write("set/002.in/file", "mine");
  g_assert_false(export_text(ONE ONE, "oj", "set", NULL));
  disk_assert_contents("set/001.in", "old");
  disk_assert_listing("set", "001.in 002.in");

  g_assert_false(export_text(ONE, "oj", "set/001.in", &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);
}

static void
test_cancelled(void)
{
  const GwBundle *bundle = bundle_text(ONE, "icpc");
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;

  g_cancellable_cancel(cancellable);
  g_assert_false(gw_bundle_write_zip(bundle, disk_file("new.zip"), NULL, cancellable, NULL));
  g_assert_false(
      write_folder(bundle, "new", find_changes("new", bundle, NULL), cancellable, &error));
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
  g_test_add_func("/export/known-answers", test_known_answers);
  g_test_add_func("/export/refusals", test_refusals);
  g_test_add_func("/export/no-levels", test_no_levels);
  for (gsize i = 0; i < G_N_ELEMENTS(replacements); i++) {
    g_autofree char *path = g_strconcat("/export/replace/", replacements[i].name, NULL);
    g_test_add_data_func(path, &replacements[i], test_replacement);
  }
  g_test_add_func("/export/replace/width-ends", test_earlier_set_ends_with_its_width);
  g_test_add_func("/export/replace/only-what-was-agreed", test_touches_only_what_was_agreed);
  g_test_add_func("/export/replace/names-every-edit", test_names_every_edit);
  g_test_add_func("/export/replace/same-bytes-are-no-edit", test_same_bytes_are_no_edit);
  g_test_add_func("/export/replace/replaces-another-problem", test_replaces_another_problem);
  g_test_add_func("/export/replace/package-is-undone", test_package_is_undone);
  g_test_add_func("/export/disk-full", test_disk_full);
  g_test_add_func("/export/in-the-way", test_in_the_way);
  g_test_add_func("/export/cancelled", test_cancelled);
  return g_test_run();
}
