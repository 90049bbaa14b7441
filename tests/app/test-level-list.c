/* The sidebar's list: its items, and what it knows of each level. */
#include "fixture.h"
#include "gw-job.h"
#include "gw-level-list.h"

static gboolean
says(GwLevelItem *item, GwItemText text, const char *expected)
{
  return g_strcmp0(item->texts[text], expected) == 0;
}

static GListModel *
list_of(GwSession *session)
{
  return G_LIST_MODEL(gw_level_list_new(session));
}

static void
test_answers_and_twins(void)
{
  GwSession *session = fixture_session();
  g_autoptr(GListModel) list = list_of(session);

  fixture_add_sketch(session, "fullboard", "../*.");
  fixture_add_sketch(session, "fullboard", "...");
  fixture_add_sketch(session, "fullboard", "*./..");
  g_autoptr(GwLevelItem) first = g_list_model_get_item(list, 0);
  g_autoptr(GwLevelItem) second = g_list_model_get_item(list, 1);
  g_autoptr(GwLevelItem) third = g_list_model_get_item(list, 2);

  gw_level_item_set_in_view(first, TRUE);
  AWAIT(says(first, GW_ITEM_ANSWER, "2 slides") && says(third, GW_ITEM_ANSWER, "2 slides"));
  AWAIT(says(third, GW_ITEM_TWIN, "Same as Level 1"));
  gw_jobs_drain();
  g_assert_true(says(first, GW_ITEM_TWIN, NULL));
  g_assert_true(says(second, GW_ITEM_ANSWER, "Solving…"));
  fixture_end(session);
}

static void
count(gpointer counter)
{
  ++*(int *)counter;
}

static void
test_an_edit_touches_only_its_own_item(void)
{
  GwSession *session = fixture_session();
  g_autoptr(GListModel) list = list_of(session);
  int n_changes = 0;

  fixture_add_sketch(session, "fullboard", "../*.");
  fixture_add_sketch(session, "fullboard", "....");
  g_autoptr(GwLevelItem) other = g_list_model_get_item(list, 0);
  g_autoptr(GwLevelItem) shown = g_list_model_get_item(list, 1);

  g_signal_connect_swapped(other, "changed", G_CALLBACK(count), &n_changes);
  gw_tools_press(session->tools, (GwPoint){0, 1}, 0);
  AWAIT(says(shown, GW_ITEM_ANSWER, "No solution"));
  gw_tools_release(session->tools);
  gw_jobs_drain();
  g_assert_cmpint(n_changes, ==, 0);
  fixture_end(session);
}

static void
test_held_items_follow_any_edit(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  GwSession *session = fixture_session();
  g_autoptr(GListModel) list = list_of(session);
  g_autoptr(GPtrArray) held = g_ptr_array_new_with_free_func(g_object_unref);

  for (int edit = 0; edit < 500; edit++) {
    if (edit % 7 == 0)
      gw_document_undo(session->document);
    else
      fixture_edit_at_random(session, rand);

    g_assert_cmpuint(g_list_model_get_n_items(list), ==,
                     gw_document_get_n_levels(session->document));
    for (guint i = 0; i < g_list_model_get_n_items(list); i++) {
      GwLevelItem *item = g_list_model_get_item(list, i);
      const GwEntry *entry = gw_document_get_entry(session->document, i);
      g_autofree char *name = gw_entry_display_name(entry, i);

      g_assert_true(item->entry == entry);
      g_assert_cmpstr(item->texts[GW_ITEM_NAME], ==, name);
      g_ptr_array_add(held, item);
    }
  }
  fixture_end(session);
}

static void
test_the_view_decides_what_is_said(void)
{
  GwSession *session = fixture_session();
  g_autoptr(GListModel) list = list_of(session);

  fixture_add_sketch(session, "fullboard", "../*.");
  gw_document_describe(session->document, "2×2, 2 slides", "a.py gave 3\nMore");
  g_autoptr(GwLevelItem) item = g_list_model_get_item(list, 0);
  gw_session_set_view(session, GW_VIEW_JUDGE);
  AWAIT(says(item, GW_ITEM_ANSWER, "2 slides"));
  g_assert_true(says(item, GW_ITEM_NOTE, "a.py gave 3"));

  gw_session_set_view(session, GW_VIEW_PLAY);
  g_assert_true(says(item, GW_ITEM_NAME, "Level 1"));
  g_assert_true(says(item, GW_ITEM_ANSWER, "Full Board"));
  g_assert_true(says(item, GW_ITEM_NOTE, NULL));
  fixture_end(session);
}

int
main(int argc, char **argv)
{
  fixture_init(&argc, &argv);
  g_test_add_func("/level-list/answers-and-twins", test_answers_and_twins);
  g_test_add_func("/level-list/own-item", test_an_edit_touches_only_its_own_item);
  g_test_add_func("/level-list/any-edit", test_held_items_follow_any_edit);
  g_test_add_func("/level-list/views", test_the_view_decides_what_is_said);
  return fixture_run();
}
