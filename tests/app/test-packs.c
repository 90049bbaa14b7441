/* Working on several levels at once, their notes, and playing them in turn. */
#include "fixture.h"
#include "gw-level-list.h"
#include "gw-status-text.h"

/* A level for each letter, with that name. */
static GwSession *
session_of(const char *names)
{
  GwSession *session = fixture_session();
  g_autoptr(GPtrArray) entries = gw_entry_array_new();
  g_autoptr(GwLevel) level = support_level("fullboard", "..");

  for (; *names != '\0'; names++)
    g_ptr_array_add(entries, gw_entry_new(level, (const char[]){*names, '\0'}, NULL));
  gw_document_load(session->document, entries);
  return session;
}

/* The first letter of each name: a capital if it is selected, and with a star if it is shown. */
static void
assert_list(GwDocument *document, const char *expected)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < gw_document_get_n_levels(document); i++) {
    char letter = gw_document_get_entry(document, i)->name[0];

    if (gtk_bitset_contains(gw_document_get_selection(document), i))
      letter = g_ascii_toupper(letter);
    g_string_append_printf(text, "%c%s", letter,
                           i == gw_document_get_selected(document) ? "*" : "");
  }
  g_assert_cmpstr(text->str, ==, expected);
}

static void
test_selecting(void)
{
  GwSession *session = session_of("abcde");
  g_autoptr(GtkSelectionModel) list = GTK_SELECTION_MODEL(gw_level_list_new(session));

  gtk_selection_model_select_item(list, 3, FALSE);
  assert_list(session->document, "AbcD*e");
  gtk_selection_model_select_range(list, 2, 3, TRUE);
  assert_list(session->document, "abCD*E");
  gtk_selection_model_unselect_item(list, 3);
  assert_list(session->document, "abC*dE");
  gtk_selection_model_unselect_all(list);
  assert_list(session->document, "abC*dE");
  gtk_selection_model_select_item(list, 4, TRUE);
  assert_list(session->document, "abcdE*");
  g_assert_false(gw_document_can_undo(session->document));
  fixture_end(session);
}

static void
test_changing_several(void)
{
  GwSession *session = session_of("abcdef");
  GwDocument *document = session->document;
  g_autoptr(GtkBitset) selection = gtk_bitset_new_range(1, 2);

  gtk_bitset_add(selection, 4);
  gw_document_select_several(document, selection, 2);
  gw_document_shift(document, 1);
  assert_list(document, "adBC*fE");
  g_assert_false(gw_document_can_shift(document, 1));
  gw_document_shift(document, -1);
  gw_document_shift(document, -1);
  assert_list(document, "BC*aEdf");
  gw_document_move(document, 4);
  assert_list(document, "adBC*Ef");
  gw_document_move(document, 1);
  assert_list(document, "aBC*Edf");
  gw_document_duplicate(document);
  assert_list(document, "abceB*CEdf");
  gw_document_select_several(document, selection, 4);
  gw_document_remove(document);
  assert_list(document, "aE*cedf");

  for (int step = 0; step < 7; step++)
    gw_document_undo(document);
  assert_list(document, "abC*def");
  g_assert_false(gw_document_can_undo(document));
  fixture_end(session);
}

static void
test_deleting_everything(void)
{
  GwSession *session = session_of("abc");
  g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, 99);

  gw_document_select_several(session->document, all, 2);
  gw_document_remove(session->document);
  g_assert_cmpuint(gw_document_get_n_selected(session->document), ==, 0);
  gw_document_undo(session->document);
  assert_list(session->document, "abC*");
  fixture_end(session);
}

static void
test_typing_a_note_is_one_step(void)
{
  GwSession *session = session_of("ab");
  GwDocument *document = session->document;

  gw_document_preview_note(document, "H");
  gw_document_preview_note(document, "Hi");
  g_assert_true(gw_document_file_is_modified(session->file));
  gw_tools_press(session->tools, (GwPoint){0, 0}, 0);
  gw_tools_release(session->tools);
  gw_document_select(document, 1);
  g_autofree char *typed = fixture_spell(session);
  g_assert_cmpstr(typed, ==, "*.aHi ..b");

  gw_document_undo(document);
  g_assert_cmpstr(gw_document_get_shown(document)->note, ==, "Hi");
  gw_document_undo(document);
  g_assert_false(gw_document_file_is_modified(session->file));
  fixture_end(session);
}

static void
assert_status(GwSession *session, const char *expected)
{
  GwTone tone;
  g_autofree char *status = gw_status_text(session, &tone);

  g_assert_cmpstr(status, ==, expected);
}

static void
test_only_the_users_win_counts(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "marble", "RO.B");
  fixture_add_sketch(session, "platforms", "A1/0B");
  gw_session_set_view(session, GW_VIEW_PLAY);
  gw_game_set_side(session->game, 0);
  gw_game_move(session->game, GW_RIGHT);
  AWAIT(gw_analysis_get_node(session->analysis)->outcome != GW_OUTCOME_ONGOING);
  g_assert_false(gw_game_is_won(session->game));
  gw_game_set_side(session->game, 1);
  g_assert_true(gw_game_is_won(session->game));
  assert_status(session, "Game over: B wins in 2 moves. That was the last level.");

  gw_document_select(session->document, 0);
  gw_game_move(session->game, GW_LEFT);
  g_assert_false(gw_game_is_won(session->game));
  gw_game_take_back(session->game);
  gw_game_move(session->game, GW_RIGHT);
  g_assert_true(gw_game_is_won(session->game));
  gw_game_take_back(session->game);
  g_assert_false(gw_game_is_won(session->game));
  fixture_end(session);
}

static void
test_mistakes_are_mentioned_on_request(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "platforms", "111/A1B/111");
  gw_game_set_side(session->game, GW_SIDE_BOTH);
  gw_session_set_view(session, GW_VIEW_PLAY);
  AWAIT(gw_result_is_proved(session->result));
  gw_game_move(session->game, GW_UP);
  AWAIT(gw_node_value(gw_analysis_get_node(session->analysis)).best != GW_NO_MOVE);
  assert_status(session, "B to move: press an arrow key or click");
  g_settings_set_boolean(session->settings, "point-out-mistakes", TRUE);
  assert_status(session, "That move threw away the win");
  fixture_end(session);
}

int
main(int argc, char **argv)
{
  fixture_init(&argc, &argv);
  g_test_add_func("/packs/selecting", test_selecting);
  g_test_add_func("/packs/changing-several", test_changing_several);
  g_test_add_func("/packs/deleting-everything", test_deleting_everything);
  g_test_add_func("/packs/note", test_typing_a_note_is_one_step);
  g_test_add_func("/packs/win", test_only_the_users_win_counts);
  g_test_add_func("/packs/quiet-play", test_mistakes_are_mentioned_on_request);
  return fixture_run();
}
