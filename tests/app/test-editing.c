/* The tools and the list of levels. */
#include "fixture.h"

static void
assert_document(GwSession *session, const char *expected)
{
  g_autofree char *actual = fixture_spell(session);
  g_assert_cmpstr(actual, ==, expected);
}

static void
stroke(GwSession *session, GwPoint from, GwPoint to, GwStrokeFlags flags)
{
  gw_tools_press(session->tools, from, flags);
  gw_tools_drag(session->tools, to);
  gw_tools_release(session->tools);
}

static void
test_pieces(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "marble", "R.#./B..O");
  gw_tools_press(session->tools, (GwPoint){0, 0}, 0);
  gw_tools_drag(session->tools, (GwPoint){1, 0});
  gw_tools_drag(session->tools, (GwPoint){0, 1});
  gw_tools_drag(session->tools, (GwPoint){0, 2});
  gw_tools_release(session->tools);
  assert_document(session, ".R#./B..O");

  stroke(session, (GwPoint){1, 3}, (GwPoint){0, 2}, GW_STROKE_ERASE);
  assert_document(session, ".R#./B...");
  gw_tools_set_brush(session->tools, GW_BRUSH_FIRST_PIECE + 2);
  stroke(session, (GwPoint){1, 1}, (GwPoint){0, 2}, 0);
  assert_document(session, ".RO./B...");
  fixture_end(session);
}

static void
test_moving_a_selection_twice_gives_back_what_it_covered(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "fullboard", "*..*../......");
  gw_tools_set_tool(session->tools, GW_TOOL_SELECT);
  stroke(session, (GwPoint){0, 0}, (GwPoint){0, 1}, 0);
  stroke(session, (GwPoint){0, 0}, (GwPoint){0, 2}, 0);
  assert_document(session, "..*.../......");
  stroke(session, (GwPoint){0, 2}, (GwPoint){5, 9}, 0);
  assert_document(session, "...*../....*.");
  fixture_end(session);
}

static void
test_stroke_that_changes_nothing_is_no_step(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "fullboard", "*..");
  guint revision = gw_document_get_revision(session->document);
  stroke(session, (GwPoint){0, 0}, (GwPoint){-3, 0}, 0);
  gw_tools_press(session->tools, (GwPoint){0, 1}, 0);
  assert_document(session, "**.");
  gw_tools_cancel(session->tools);
  assert_document(session, "*..");
  g_assert_cmpuint(gw_document_get_revision(session->document), ==, revision);
  fixture_end(session);
}

static void
test_ended_stroke_ignores_its_driver(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "fullboard", "..");
  gw_tools_begin_resize(session->tools);
  gw_tools_resize_to(session->tools, 1, 3);
  g_assert_true(gw_document_can_undo(session->document));
  gw_document_settle(session->document);
  gw_tools_resize_by(session->tools, &(GwGrowth){{[GW_RIGHT] = 1}});
  gw_tools_drag(session->tools, (GwPoint){0, 0});
  assert_document(session, "...");
  gw_document_undo(session->document);
  assert_document(session, "..");
  fixture_end(session);
}

static void
test_any_edits_undo_and_redo(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int round = 0; round < 12; round++) {
    GwSession *session = fixture_session();
    GwDocument *document = session->document;
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_add(states, fixture_spell(session));
    for (int edit = 0; edit < 100; edit++) {
      guint revision = gw_document_get_revision(document);
      fixture_edit_at_random(session, rand);
      if (gw_document_get_revision(document) != revision)
        g_ptr_array_add(states, fixture_spell(session));
      assert_document(session, states->pdata[states->len - 1]);
    }

    for (guint i = states->len - 1; i > 0; i--) {
      gw_document_undo(document);
      assert_document(session, states->pdata[i - 1]);
    }
    g_assert_false(gw_document_can_undo(document));
    for (guint i = 1; i < states->len; i++) {
      gw_document_redo(document);
      assert_document(session, states->pdata[i]);
    }
    g_assert_false(gw_document_can_redo(document));
    fixture_end(session);
  }
}

int
main(int argc, char **argv)
{
  fixture_init(&argc, &argv);
  g_test_add_func("/editing/pieces", test_pieces);
  g_test_add_func("/editing/selection", test_moving_a_selection_twice_gives_back_what_it_covered);
  g_test_add_func("/editing/empty-stroke", test_stroke_that_changes_nothing_is_no_step);
  g_test_add_func("/editing/ended-stroke", test_ended_stroke_ignores_its_driver);
  g_test_add_func("/editing/undo-and-redo", test_any_edits_undo_and_redo);
  return fixture_run();
}
