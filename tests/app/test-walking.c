/* The diagram and the list of moves, as the user moves about. */
#include "fixture.h"
#include "gw-stretch-list.h"

#define ZIGZAG "...RB/.####/...../####./O...."

static gboolean
is_settled(GwSession *session)
{
  const GwDiagram *diagram = gw_live_diagram_get(session->diagram);

  return diagram != NULL && diagram->unvalued->len == 0 &&
         !gw_analysis_is_searching(session->analysis);
}

/* As the diagram's pane does. */
static void
ask_for_values(GwSession *session)
{
  const GwDiagram *diagram = gw_live_diagram_get(session->diagram);
  gw_analysis_ask(session->analysis, diagram != NULL ? diagram->unvalued : NULL);
}

static void
show_diagram(GwSession *session)
{
  gw_watch(session->diagram, "notify::diagram", ask_for_values, session);
  gw_session_set_view(session, GW_VIEW_STUDY);
}

static const GwDiagram *
await_diagram(GwSession *session)
{
  while (g_main_context_iteration(NULL, FALSE))
    continue;
  AWAIT(is_settled(session));
  return gw_live_diagram_get(session->diagram);
}

static const GwDiagramItem *
item_of(GwSession *session, const GwNode *node)
{
  return gw_diagram_find(await_diagram(session), node, GW_FOLD_NONE);
}

static void
test_what_was_opened_stays_open(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "platforms", "0111/1111/1AB1");
  show_diagram(session);

  GwNode *root = gw_analysis_get_node(session->analysis);
  GwNode *opened = gw_node_child(gw_node_child(root, GW_LEFT), GW_UP);
  GwNode *visited = gw_node_child(gw_node_child(gw_node_child(root, GW_UP), GW_RIGHT), GW_UP);
  g_assert_cmpuint(item_of(session, opened)->n_children, ==, 0);
  g_assert_null(item_of(session, visited));

  gw_live_diagram_set_open(session->diagram, item_of(session, opened), TRUE);
  gw_game_follow(session->game, visited);
  g_assert_nonnull(item_of(session, visited));
  gw_game_follow(session->game, gw_node_child(root, GW_RIGHT));
  g_assert_cmpuint(item_of(session, opened)->n_children, ==, 1);
  g_assert_nonnull(item_of(session, visited));

  gw_live_diagram_set_open(session->diagram, item_of(session, opened->parent), FALSE);
  g_assert_null(item_of(session, opened));
  fixture_end(session);
}

/* From anywhere to anywhere, the board shows the node, and is on a detour only off the best line.
 */
static void
test_any_node_can_be_shown(gconstpointer puzzle)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  GwSession *session = fixture_session();

  fixture_add_sketch(session, ((const GwPuzzle *)puzzle)->id, ((const GwPuzzle *)puzzle)->example);
  show_diagram(session);
  for (int round = 0; round < 40; round++) {
    const GwDiagram *diagram = await_diagram(session);
    const GwNode *node = diagram->items[g_rand_int_range(rand, 0, (int)diagram->n_items)].node;
    gw_game_follow(session->game, node);
    g_assert_true(gw_analysis_get_node(session->analysis) == node);
    g_assert_true(node->is_on_best_line || gw_game_is_detour(session->game));
    g_assert_cmpint(gw_game_is_detour(session->game), ==,
                    gw_replay_get_trace(session->replay) != gw_game_get_best_line(session->game));
  }
  fixture_end(session);
}

static char *
spell_stretches(GwStretchList *list)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(list)); i++) {
    g_autoptr(GwStretch) stretch = g_list_model_get_item(G_LIST_MODEL(list), i);
    g_string_append_printf(text, stretch->is_variation ? "(%d-%d)" : "[%d-%d]", stretch->first,
                           stretch->end);
  }
  return g_string_free(text, FALSE);
}

static void
test_variation_follows_the_move_that_it_replaces(void)
{
  g_autoptr(GwLevel) level = support_level("marble", ZIGZAG);
  g_autoptr(GwTrace) empty = gw_trace_new(level);
  g_autoptr(GwTrace) line = gw_trace_branch_line(empty, 0, GW_NOWHERE, "LRLRLRLDRDL");
  g_autoptr(GwTrace) detour = gw_trace_branch_line(empty, 0, GW_NOWHERE, "LRLDRDL");
  g_autoptr(GwStretchList) list = gw_stretch_list_new(TRUE);

  gw_stretch_list_set_lines(list, line, detour);

  g_autofree char *text = spell_stretches(list);
  g_assert_cmpstr(text, ==, "[0-5](3-5)(5-7)[5-10][10-11]");
  g_assert_cmpuint(gw_stretch_list_find(list, 3), ==, 0);
  g_assert_cmpuint(gw_stretch_list_find(list, 4), ==, 1);
  g_assert_cmpuint(gw_stretch_list_find(list, 7), ==, 2);
}

int
main(int argc, char **argv)
{
  fixture_init(&argc, &argv);
  g_test_add_func("/diagram/stays-open", test_what_was_opened_stays_open);
  support_add_for_each_puzzle("/diagram/any-node", test_any_node_can_be_shown);
  g_test_add_func("/stretches/variation", test_variation_follows_the_move_that_it_replaces);
  return fixture_run();
}
