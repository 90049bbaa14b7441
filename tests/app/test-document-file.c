/* Saving and drafts. tests/document has the ways in which the write itself can fail. */
#include "fixture.h"
#include "gw-load.h"

static GFile *
file_named(const char *name, const char *contents)
{
  GFile *file = g_file_new_build_filename(g_get_home_dir(), name, NULL);

  g_assert_cmpint(g_mkdir_with_parents(g_get_home_dir(), 0700), ==, 0);
  if (contents != NULL)
    g_assert_true(g_file_set_contents(g_file_peek_path(file), contents, -1, NULL));
  return file;
}

static void
assert_contents(GFile *file, const char *expected)
{
  g_autofree char *contents = NULL;

  g_assert_true(g_file_get_contents(g_file_peek_path(file), &contents, NULL, NULL));
  g_assert_cmpstr(contents, ==, expected);
}

static GError *reported;

static void
note_error(GwDocumentFile *file, const GError *error)
{
  g_clear_error(&reported);
  reported = error != NULL ? g_error_copy(error) : NULL;
}

static const GError *
save(GwSession *session, GFile *file, gboolean force)
{
  gulong handler = g_signal_connect(session->file, "save-ended", G_CALLBACK(note_error), NULL);

  gw_document_file_save(session->file, file, force);
  AWAIT(!gw_document_file_is_saving(session->file));
  g_signal_handler_disconnect(session->file, handler);
  return reported;
}

static guint
count_drafts(void)
{
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "gridwright", "drafts", NULL);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  guint count = 0;

  for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;)
    count += name[0] != '.' && g_str_has_suffix(name, ".gridwright");
  return count;
}

static void
test_modified_follows_undo(void)
{
  GwSession *session = fixture_session();
  g_autoptr(GFile) file = file_named("주간.gridwright", NULL);

  g_assert_true(gw_document_file_is_blank(session->file));
  fixture_add_sketch(session, "marble", "R.O");
  g_assert_no_error(save(session, file, FALSE));
  g_assert_cmpstr(gw_document_file_get_title(session->file), ==, "주간");
  g_assert_false(gw_document_file_is_modified(session->file));

  gw_document_duplicate(session->document);
  AWAIT(count_drafts() == 1);
  gw_document_undo(session->document);
  g_assert_false(gw_document_file_is_modified(session->file));
  gw_document_undo(session->document);
  g_assert_true(gw_document_file_is_modified(session->file));
  gw_document_redo(session->document);
  fixture_end(session);
  g_assert_cmpuint(count_drafts(), ==, 0);
}

static void
test_only_a_sound_document_is_replaced(void)
{
  static const char *const others[] = {
      "1 2\n..\n",
      "My notes\n",
      "{\"format\": \"gridwright\", \"version\": 99, \"levels\": []}",
  };
  GwSession *session = fixture_session();

  for (guint i = 0; i < G_N_ELEMENTS(others); i++) {
    g_autoptr(GFile) file = file_named("other.gridwright", others[i]);
    g_autoptr(GwReading) reading = gw_load_file(file, NULL, NULL);

    gw_document_file_load(session->file, reading, file);
    g_assert_null(gw_document_file_get_location(session->file));
    fixture_add_sketch(session, "fullboard", "..");
    const GError *error = save(session, file, FALSE);
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS);
    g_assert_true(gw_document_file_is_modified(session->file));
    assert_contents(file, others[i]);
  }
  fixture_end(session);
}

static void
test_save_as_waits_for_a_running_save(void)
{
  GwSession *session = fixture_session();
  g_autoptr(GFile) first = file_named("a.gridwright", NULL);
  g_autoptr(GFile) second = file_named("b.gridwright", NULL);

  fixture_add_sketch(session, "fullboard", "..");
  gw_document_file_save(session->file, first, FALSE);
  g_assert_null(save(session, second, FALSE));
  g_assert_true(g_file_query_exists(first, NULL) && g_file_query_exists(second, NULL));
  g_assert_true(g_file_equal(gw_document_file_get_location(session->file), second));
  fixture_end(session);
}

static void
test_edit_during_a_save_stays_unsaved(void)
{
  GwSession *session = fixture_session();
  g_autoptr(GFile) file = file_named("a.gridwright", NULL);

  fixture_add_sketch(session, "fullboard", "..");
  gw_document_file_save(session->file, file, FALSE);
  gw_document_duplicate(session->document);
  AWAIT(!gw_document_file_is_saving(session->file));
  g_assert_true(gw_document_file_is_modified(session->file));
  AWAIT(count_drafts() == 1);
  fixture_end(session);
}

static void
test_draft_is_recovered_once_abandoned(void)
{
  GwSession *session = fixture_session();
  g_autoptr(GFile) file = file_named("a.gridwright", NULL);

  fixture_add_sketch(session, "fullboard", "...");
  g_assert_no_error(save(session, file, FALSE));
  gw_tools_press(session->tools, (GwPoint){0, 1}, 0);
  AWAIT(count_drafts() == 1);
  g_autoptr(GPtrArray) held = gw_draft_claim_abandoned();
  g_assert_cmpuint(held->len, ==, 0);
  fixture_end(session);

  g_autoptr(GPtrArray) drafts = gw_draft_claim_abandoned();
  g_assert_cmpuint(drafts->len, ==, 1);
  g_autoptr(GwReading) reading = gw_load_file(gw_draft_file(drafts->pdata[0]), NULL, NULL);
  session = fixture_session();
  gw_document_file_recover(session->file, reading, drafts->pdata[0], TRUE);
  g_autofree char *recovered = fixture_spell(session);
  g_assert_cmpstr(recovered, ==, ".*.");
  g_assert_true(g_file_equal(gw_document_file_get_location(session->file), file));

  /* The draft knows what the file was like, so a change since then is noticed. */
  g_assert_true(g_file_set_contents(g_file_peek_path(file), "theirs", -1, NULL));
  const GError *error = save(session, file, FALSE);
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_contents(file, "theirs");
  g_assert_no_error(save(session, file, TRUE));
  fixture_end(session);
  g_assert_cmpuint(count_drafts(), ==, 0);
}

/* The key file of a draft, as the first release writes it. */
static void
test_draft_format(void)
{
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "gridwright", "drafts", NULL);
  g_autofree char *keys = g_build_filename(folder, "old.ini", NULL);
  g_autofree char *document = g_build_filename(folder, "old.gridwright", NULL);

  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  g_assert_true(g_file_set_contents(document, "", -1, NULL));
  g_assert_true(g_file_set_contents(
      keys, "[Draft]\nTitle=week\nUri=file:///week.gridwright\nEtag=1:2\n", -1, NULL));

  g_autoptr(GPtrArray) drafts = gw_draft_claim_abandoned();
  const GwOrigin *origin = gw_draft_origin(drafts->pdata[0]);
  g_assert_cmpstr(origin->title, ==, "week");
  g_assert_cmpstr(g_file_peek_path(origin->file), ==, "/week.gridwright");
  g_assert_cmpstr(origin->etag, ==, "1:2");
}

static void
test_draft_failure_is_reported(void)
{
  GwSession *session = fixture_session();
  g_autofree char *in_the_way = g_build_filename(g_get_user_data_dir(), "gridwright", NULL);

  g_assert_cmpint(g_mkdir_with_parents(g_get_user_data_dir(), 0700), ==, 0);
  g_assert_true(g_file_set_contents(in_the_way, "", -1, NULL));
  g_clear_error(&reported);
  g_signal_connect(session->file, "draft-failed", G_CALLBACK(note_error), NULL);
  fixture_add_sketch(session, "fullboard", "..");
  AWAIT(reported != NULL);
  g_assert_true(gw_document_file_is_modified(session->file));
  fixture_end(session);
}

static void
test_draft_is_written_at_once(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "fullboard", "..");
  AWAIT(count_drafts() == 1);
  fixture_add_sketch(session, "fullboard", ".*.");
  g_assert_true(gw_document_file_write_draft(session->file, NULL));
  fixture_end(session);

  g_autoptr(GPtrArray) drafts = gw_draft_claim_abandoned();
  g_assert_cmpuint(drafts->len, ==, 1);
  g_autoptr(GwReading) reading = gw_load_file(gw_draft_file(drafts->pdata[0]), NULL, NULL);
  g_assert_cmpuint(reading->entries->len, ==, 2);
}

static void
test_change_that_keeps_the_time_is_noticed(void)
{
  GwSession *session = fixture_session();
  g_autoptr(GFile) file = file_named("001.in", "1 2\n..\n");
  g_autoptr(GwReading) before = gw_load_file(file, NULL, NULL);

  gw_document_file_load(session->file, before, file);
  g_assert_false(gw_document_file_is_outdated(session->file, before));

  g_assert_true(g_file_set_contents(g_file_peek_path(file), "1 2\n.*\n", -1, NULL));
  g_autoptr(GwReading) after = gw_load_file(file, NULL, NULL);
  g_free(after->etag);
  after->etag = g_strdup(before->etag);
  g_assert_true(gw_document_file_is_outdated(session->file, after));
  fixture_end(session);
}

static void
run_in_empty_home(gconstpointer test)
{
  fixture_empty_home();
  ((GTestFunc)test)();
}

int
main(int argc, char **argv)
{
  fixture_init(&argc, &argv);
  g_test_add_data_func("/document-file/modified-follows-undo", test_modified_follows_undo,
                       run_in_empty_home);
  g_test_add_data_func("/document-file/only-a-sound-document",
                       test_only_a_sound_document_is_replaced, run_in_empty_home);
  g_test_add_data_func("/document-file/edit-during-a-save", test_edit_during_a_save_stays_unsaved,
                       run_in_empty_home);
  g_test_add_data_func("/document-file/save-as-waits", test_save_as_waits_for_a_running_save,
                       run_in_empty_home);
  g_test_add_data_func("/document-file/draft-is-recovered", test_draft_is_recovered_once_abandoned,
                       run_in_empty_home);
  g_test_add_data_func("/document-file/draft-format", test_draft_format, run_in_empty_home);
  g_test_add_data_func("/document-file/draft-failure", test_draft_failure_is_reported,
                       run_in_empty_home);
  g_test_add_data_func("/document-file/draft-at-once", test_draft_is_written_at_once,
                       run_in_empty_home);
  g_test_add_data_func("/document-file/change-keeps-time",
                       test_change_that_keeps_the_time_is_noticed, run_in_empty_home);
  return fixture_run();
}
