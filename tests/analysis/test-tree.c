#include "gw-moves.h"
#include "gw-tree.h"
#include "oracle.h"
#include "support.h"

static int
moves_in(GwValue value)
{
  g_assert_true(gw_value_is_proved(value));
  return value.status == GW_VALUE_SOLVED ? (int)value.moves : -1;
}

static void
collect(GwNode *node, int depth, GPtrArray *nodes)
{
  const GPtrArray *children = gw_node_children(node);

  g_ptr_array_extend(nodes, (GPtrArray *)children, NULL, NULL);
  for (guint i = 0; depth > 1 && i < children->len; i++)
    collect(children->pdata[i], depth - 1, nodes);
}

static GPtrArray *
grow(GwTree *tree, int depth, GwLimits limits)
{
  GPtrArray *nodes = g_ptr_array_new();

  g_ptr_array_add(nodes, gw_tree_root(tree));
  collect(gw_tree_root(tree), depth, nodes);
  gw_nodes_evaluate(nodes, limits, NULL);
  return nodes;
}

/* The first of the ranked moves is a best one, and only the others draw criticism. */
static void
assert_ranking(GwNode *node)
{
  const GwPuzzle *puzzle = gw_tree_level(node->tree)->puzzle;
  g_autoptr(GPtrArray) ranked = gw_node_ranked_children(node);

  gw_nodes_evaluate(ranked, GW_LIMITS_DEFAULT, NULL);
  if (ranked->len == 0 || gw_node_value(node).status != GW_VALUE_SOLVED)
    return;

  g_autoptr(GPtrArray) valued = gw_node_ranked_children(node);
  g_assert_true(gw_node_is_best(valued->pdata[0]));
  g_assert_true(gw_node_is_best(gw_node_child(node, gw_node_value(node).best)));
  for (guint i = 0; i < valued->len; i++) {
    const GwNode *child = valued->pdata[i];
    g_autofree char *criticism =
        gw_move_criticise(puzzle, child->move, gw_node_value(node), gw_node_value(child));
    g_assert_cmpint(criticism == NULL, ==, gw_node_is_best(child));
  }
}

static void
test_values_agree_with_oracle(gconstpointer puzzle)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int round = 0; round < 100; round++) {
    g_autoptr(GwLevel) level = support_random_level(puzzle, rand, oracle_quick_side(puzzle));
    g_autoptr(GwTree) tree = gw_tree_new(level);
    g_autoptr(GPtrArray) nodes = grow(tree, 3, GW_LIMITS_DEFAULT);
    GwNode *last = nodes->pdata[nodes->len - 1];
    guint n_grown = nodes->len;

    collect(last, 2, nodes);
    gw_nodes_evaluate(nodes, GW_LIMITS_DEFAULT, NULL);
    for (guint i = 0; i < nodes->len; i++) {
      g_autoptr(GwPosition) position = gw_node_position(nodes->pdata[i]);
      g_assert_cmpint(moves_in(gw_node_value(nodes->pdata[i])), ==, oracle_moves(position));
    }
    assert_ranking(gw_tree_root(tree));
    assert_ranking(nodes->pdata[n_grown - 1]);
  }
}

static void
test_analysed_moves_agree_with_oracle(gconstpointer puzzle)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);

  for (int round = 0; round < 100; round++) {
    g_autoptr(GwLevel) level = support_random_level(puzzle, rand, oracle_quick_side(puzzle));
    g_autoptr(GwPosition) position = support_random_position(level, rand, 3);
    g_autoptr(GArray) moves = gw_position_analyse(position, GW_LIMITS_DEFAULT, NULL);

    g_assert_cmpint(moves->len == 0 || gw_position_outcome(position) == GW_OUTCOME_ONGOING, ==, 1);
    for (guint i = 0; i < moves->len; i++) {
      const GwAnalysedMove *move = &g_array_index(moves, GwAnalysedMove, i);
      g_autoptr(GwPosition) next = gw_position_after(position, move->move);
      int rest = oracle_moves(next);
      support_assert_solution(position, &move->solution,
                              rest < 0 ? -1 : rest + !gw_move_is_start(move->move));
    }
  }
}

static void
test_repeated_position_is_marked(void)
{
  g_autoptr(GwLevel) level = support_level("marble", "R..#O/B..##");
  g_autoptr(GwTree) tree = gw_tree_new(level);
  g_autoptr(GwTrace) empty = gw_trace_new(level);
  g_autoptr(GwTrace) there_and_back = gw_trace_branch_line(empty, 0, GW_NOWHERE, "RL");
  GwNode *back = gw_tree_follow(tree, there_and_back, 2);

  g_assert_true(back->first == gw_tree_root(tree));
  g_assert_true(back->parent->first == back->parent);
  g_assert_true(gw_node_child(back->parent, GW_LEFT) == back);
}

static void
test_out_of_time_is_unknown(void)
{
  g_autoptr(GwLevel) level = gw_level_new(gw_registry_find_puzzle("platforms"), 16, 16);
  level->pieces[0] = 52;
  level->pieces[1] = 202;
  g_autoptr(GwTree) tree = gw_tree_new(level);
  g_autoptr(GPtrArray) nodes = grow(tree, 1, (GwLimits){.seconds = 0.1});

  g_assert_cmpuint(nodes->len, ==, 5);
  for (guint i = 1; i < nodes->len; i++)
    g_assert_cmpint(gw_node_move_value(nodes->pdata[i]).prospect, ==, GW_PROSPECT_UNKNOWN);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  support_add_for_each_puzzle("/tree/values", test_values_agree_with_oracle);
  support_add_for_each_puzzle("/tree/analysed-moves", test_analysed_moves_agree_with_oracle);
  g_test_add_func("/tree/repeated-position", test_repeated_position_is_marked);
  g_test_add_func("/tree/out-of-time", test_out_of_time_is_unknown);
  return g_test_run();
}
