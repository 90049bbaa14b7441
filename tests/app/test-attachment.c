/* The program that stays beside the board. */
#include "fixture.h"
#include "gw-counter-example.h"
#include "gw-registry.h"
#include "gw-test-list.h"

#include <stdio.h>

#define ONE_TILT "#####/#BOR#/#####"
#define THREE_TILTS "#####/##OB#/#R..#/#####"

static const GwReport *
report_at(GwSession *session, guint index)
{
  return gw_attachment_lookup(session->attachment,
                              gw_document_get_entry(session->document, index)->level);
}

static gboolean
has_verdict(GwSession *session, guint index, GwVerdict verdict)
{
  return report_at(session, index) != NULL && report_at(session, index)->verdict == verdict;
}

static void
attach_script(GwSession *session, const char *script)
{
  gw_attachment_attach(session->attachment, gw_registry_find_judge("boj13460"),
                       &(GwSource){.command = (const char *[]){"sh", "-c", script, NULL}},
                       (GwRunLimits){0}, NULL);
}

static void
test_follows_the_document(void)
{
  GwSession *session = fixture_session();
  guint n_passed;
  guint n_run;

  fixture_add_sketch(session, "marble", ONE_TILT);
  fixture_add_sketch(session, "fullboard", "..");
  fixture_add_sketch(session, "marble", "RBO");
  fixture_add_sketch(session, "marble", THREE_TILTS);
  attach_script(session, "echo 1");
  AWAIT(has_verdict(session, 2, GW_VERDICT_NOT_RUN));
  g_assert_true(has_verdict(session, 0, GW_VERDICT_NO_FAILURE));
  g_assert_true(has_verdict(session, 1, GW_VERDICT_NOT_RUN));
  g_assert_true(has_verdict(session, 3, GW_VERDICT_WRONG_ANSWER));
  gw_attachment_count(session->attachment, &n_passed, &n_run);
  g_assert_cmpuint(n_passed, ==, 1);
  g_assert_cmpuint(n_run, ==, 2);

  g_autoptr(GwLevel) edited = gw_level_copy(gw_document_get_entry(session->document, 0)->level);
  gw_document_edit(session->document, edited);
  g_assert_null(report_at(session, 3));
  AWAIT(has_verdict(session, 3, GW_VERDICT_NO_FAILURE));
  gw_document_undo(session->document);
  g_assert_true(has_verdict(session, 3, GW_VERDICT_WRONG_ANSWER));

  gw_result_set_judge(session->result, gw_registry_find_judge("boj13459"));
  AWAIT(has_verdict(session, 3, GW_VERDICT_NO_FAILURE));
  fixture_end(session);
}

/* The program hangs on the first level, and that must not keep another from being shown. */
static void
test_level_shown_goes_first(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "marble", ONE_TILT);
  attach_script(session, "read rows _; test $rows = 3 && exec sleep 600; echo 3");
  AWAIT(!gw_attachment_is_building(session->attachment));
  fixture_add_sketch(session, "marble", THREE_TILTS);
  AWAIT(has_verdict(session, 1, GW_VERDICT_NO_FAILURE));
  g_assert_null(report_at(session, 0));
  fixture_end(session);
}

static void
test_saving_builds_again(void)
{
  GwSession *session = fixture_session();
  g_autoptr(GwScratch) folder = gw_scratch_new(NULL);
  g_autofree char *path = g_build_filename(folder, "a.c", NULL);

  fixture_add_sketch(session, "marble", ONE_TILT);
  gw_scratch_write(folder, "a.c", "main() { puts(\"2\"); }", NULL);
  gw_attachment_attach(session->attachment, gw_result_get_judge(session->result), &(GwSource){path},
                       (GwRunLimits){0}, NULL);
  AWAIT(has_verdict(session, 0, GW_VERDICT_WRONG_ANSWER));

  /* In place, and then by renaming another file over it. */
  FILE *file = fopen(path, "w");
  g_assert_cmpint(fputs("main() {", file), >=, 0);
  g_assert_no_errno(fclose(file));
  AWAIT(gw_attachment_get_trouble(session->attachment) != NULL);
  g_assert_null(report_at(session, 0));
  g_file_set_contents(path, "main() { puts(\"1\"); }", -1, NULL);
  AWAIT(has_verdict(session, 0, GW_VERDICT_NO_FAILURE));
  fixture_end(session);
}

static void
test_loading_detaches(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "marble", ONE_TILT);
  attach_script(session, "echo 1");
  AWAIT(report_at(session, 0) != NULL);

  g_autoptr(GPtrArray) entries = gw_document_snapshot(session->document);
  gw_document_load(session->document, entries);
  g_assert_null(gw_attachment_get_name(session->attachment));
  g_assert_null(report_at(session, 0));
  fixture_end(session);
}

static void
test_tests_begin_with_the_level_shown(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "marble", ONE_TILT);
  fixture_add_sketch(session, "fullboard", "..");
  fixture_add_sketch(session, "marble", THREE_TILTS);

  g_autoptr(GPtrArray) entries =
      gw_session_entries_for(session, gw_result_get_judge(session->result));
  g_autoptr(GwTestList) tests =
      gw_test_list_new_singles(entries, gw_document_get_level(session->document));
  const GPtrArray *first = gw_test_list_get(tests, 0);
  g_assert_cmpuint(gw_test_list_count(tests), ==, 2);
  g_assert_cmpstr(((const GwEntry *)first->pdata[0])->name, ==, "Level 3");
  fixture_end(session);
}

int
main(int argc, char **argv)
{
  fixture_init(&argc, &argv);
  g_test_add_func("/attachment/follows-the-document", test_follows_the_document);
  g_test_add_func("/attachment/level-shown-goes-first", test_level_shown_goes_first);
  g_test_add_func("/attachment/saving-builds-again", test_saving_builds_again);
  g_test_add_func("/attachment/loading-detaches", test_loading_detaches);
  g_test_add_func("/attachment/tests-begin-with-the-level-shown",
                  test_tests_begin_with_the_level_shown);
  return fixture_run();
}
