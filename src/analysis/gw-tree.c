#include "gw-tree.h"

#include "gw-batch.h"
#include "gw-moves.h"

#include <string.h>

struct GwTree {
  GwLevel *level;
  GPtrArray *nodes; /* owns them all, the root first; a line may be too deep to free by recursion */
};

static void
free_node(gpointer data)
{
  GwNode *node = data;
  g_clear_pointer(&node->children, g_ptr_array_unref);
  g_free(node);
}

/* Cells are never given back, so an ancestor with as many used cells has the same ones. */
static gboolean
repeats_ancestor(const GwNode *node)
{
  const GwPuzzle *puzzle = node->tree->level->puzzle;

  for (const GwNode *up = node->parent; up != NULL && up->n_used == node->n_used; up = up->parent)
    if (gw_puzzle_mover(puzzle, up->step) == gw_puzzle_mover(puzzle, node->step) &&
        memcmp(&up->places, &node->places, sizeof node->places) == 0)
      return TRUE;
  return FALSE;
}

static GwNode *
add_node(GwTree *tree, GwNode *parent, GwMove move, const GwPosition *position)
{
  GwNode *node = g_new0(GwNode, 1);
  GwValue value = GW_VALUE_INIT;

  node->tree = tree;
  node->parent = parent;
  node->move = move;
  node->step = parent != NULL ? parent->step + 1 : 0;
  memcpy(node->places.pieces, position->pieces, sizeof position->pieces);
  node->n_used = position->n_used;
  node->outcome = gw_position_outcome(position);
  node->repeats = repeats_ancestor(node);
  if (node->outcome != GW_OUTCOME_ONGOING)
    value.status = node->outcome == GW_OUTCOME_FINISHED ? GW_VALUE_SOLVED : GW_VALUE_UNSOLVABLE;
  node->value = value;

  g_ptr_array_add(tree->nodes, node);
  if (parent != NULL && parent->children == NULL)
    parent->children = g_ptr_array_new();
  if (parent != NULL)
    g_ptr_array_add(parent->children, node);
  return node;
}

GwTree *
gw_tree_new(const GwLevel *level)
{
  GwTree *tree = g_atomic_rc_box_new(GwTree);
  g_autoptr(GwPosition) position = gw_position_new(level);

  tree->level = gw_level_ref(level);
  tree->nodes = g_ptr_array_new_with_free_func(free_node);
  add_node(tree, NULL, GW_NO_MOVE, position);
  return tree;
}

GwTree *
gw_tree_ref(GwTree *tree)
{
  return g_atomic_rc_box_acquire(tree);
}

static void
clear_tree(gpointer data)
{
  GwTree *tree = data;
  gw_level_unref(tree->level);
  g_ptr_array_unref(tree->nodes);
}

void
gw_tree_unref(GwTree *tree)
{
  g_atomic_rc_box_release_full(tree, clear_tree);
}

const GwLevel *
gw_tree_level(const GwTree *tree)
{
  return tree->level;
}

GwNode *
gw_tree_root(GwTree *tree)
{
  return tree->nodes->pdata[0];
}

/* Looks among the first `n_known` children only. */
static GwNode *
find_child(const GwNode *node, guint n_known, GwMove move)
{
  for (guint i = 0; i < n_known; i++) {
    GwNode *child = node->children->pdata[i];
    if (child->move == move)
      return child;
  }
  return NULL;
}

static guint
count_known_children(const GwNode *node)
{
  return node->children != NULL ? node->children->len : 0;
}

GwNode *
gw_tree_follow(GwTree *tree, const GwTrace *trace, int step)
{
  GwNode *node = gw_tree_root(tree);

  while (node->step < step) {
    GwNode *child = find_child(node, count_known_children(node), trace->moves[node->step]);
    if (child == NULL)
      break;
    node = child;
  }
  if (node->step == step)
    return node;

  g_autoptr(GwPosition) position = gw_trace_position(trace, node->step);
  while (node->step < step) {
    GwMove move = trace->moves[node->step];
    gw_position_play(position, move, NULL);
    node = add_node(tree, node, move, position);
  }
  return node;
}

static int
compare_moves(gconstpointer a, gconstpointer b)
{
  return (*(GwNode *const *)a)->move - (*(GwNode *const *)b)->move;
}

const GPtrArray *
gw_node_children(GwNode *node)
{
  if (node->expanded)
    return node->children;

  g_autoptr(GwPosition) position = gw_node_position(node);
  g_autoptr(GArray) moves = gw_position_legal_moves(position);
  guint n_known = count_known_children(node);

  if (node->children == NULL)
    node->children = g_ptr_array_new();
  for (guint i = 0; i < moves->len; i++) {
    GwMove move = g_array_index(moves, GwMove, i);
    if (find_child(node, n_known, move) != NULL)
      continue;
    if (gw_move_is_start(move)) {
      /* A copy of the board for each of its cells would take seconds on a large one. */
      gw_position_play(position, move, NULL);
      add_node(node->tree, node, move, position);
      gw_position_lift_start(position);
    } else {
      g_autoptr(GwPosition) next = gw_position_after(position, move);
      add_node(node->tree, node, move, next);
    }
  }
  g_ptr_array_sort(node->children, compare_moves);
  node->expanded = TRUE;
  return node->children;
}

GwNode *
gw_node_child(GwNode *node, GwMove move)
{
  return find_child(node, gw_node_children(node)->len, move);
}

typedef struct {
  GwNode *node;
  GwMoveValue value; /* read once: a worker may change it during the sort */
} Ranked;

static int
compare_ranks(gconstpointer a, gconstpointer b)
{
  return gw_move_value_compare(((const Ranked *)b)->value, ((const Ranked *)a)->value);
}

GPtrArray *
gw_node_ranked_children(GwNode *node)
{
  const GPtrArray *children = gw_node_children(node);
  g_autoptr(GArray) ranks = g_array_sized_new(FALSE, FALSE, sizeof(Ranked), children->len);
  GPtrArray *ranked = g_ptr_array_sized_new(children->len);

  for (guint i = 0; i < children->len; i++) {
    Ranked rank = {children->pdata[i], gw_node_move_value(children->pdata[i])};
    g_array_append_val(ranks, rank);
  }
  g_array_sort(ranks, compare_ranks);
  for (guint i = 0; i < ranks->len; i++)
    g_ptr_array_add(ranked, g_array_index(ranks, Ranked, i).node);
  return ranked;
}

GArray *
gw_node_moves_from(const GwNode *node, const GwNode *ancestor)
{
  int first = ancestor != NULL ? ancestor->step : 0;
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(GwMove));

  g_array_set_size(moves, node->step - first);
  for (; node != ancestor && node->parent != NULL; node = node->parent)
    g_array_index(moves, GwMove, node->step - first - 1) = node->move;
  return moves;
}

GwPosition *
gw_node_position(const GwNode *node)
{
  GwPosition *position = gw_position_new(node->tree->level);
  g_autoptr(GArray) moves = gw_node_moves_from(node, NULL);

  for (guint i = 0; i < moves->len; i++)
    gw_position_play(position, g_array_index(moves, GwMove, i), NULL);
  return position;
}

gboolean
gw_node_is_within(const GwNode *node, const GwNode *ancestor)
{
  while (node->step > ancestor->step)
    node = node->parent;
  return node == ancestor;
}

GwValue
gw_node_value(const GwNode *node)
{
  return node->value;
}

GwMoveValue
gw_node_move_value(const GwNode *node)
{
  return gw_move_value(node->tree->level->puzzle, node->move, node->outcome, node->value);
}

gboolean
gw_node_is_best(const GwNode *node)
{
  GwValue before = node->parent->value;
  GwValue after = node->value;

  return before.status == GW_VALUE_SOLVED && after.status == GW_VALUE_SOLVED &&
         before.moves == (guint)gw_node_move_value(node).moves;
}

void
gw_node_set_value(GwNode *node, GwValue value)
{
  GwValue old = node->value;

  while (!gw_value_is_proved(old) && !atomic_compare_exchange_weak(&node->value, &old, value))
    continue;
}

gboolean
gw_node_is_worth_opening(const GwNode *node)
{
  return node->outcome == GW_OUTCOME_ONGOING && !node->repeats && !gw_move_is_start(node->move);
}

static void
add_children(GwNode *node, GPtrArray *nodes)
{
  g_ptr_array_extend(nodes, (GPtrArray *)gw_node_children(node), NULL, NULL);
}

void
gw_node_collect(GwNode *node, int depth, GPtrArray *nodes)
{
  guint next = nodes->len;

  add_children(node, nodes);
  for (; next < nodes->len; next++) {
    GwNode *below = nodes->pdata[next];
    if (below->step < node->step + depth && gw_node_is_worth_opening(below))
      add_children(below, nodes);
  }
}

static gboolean
evaluate_node(guint index, GwBudget *budget, gpointer data)
{
  GwNode *node = ((const GPtrArray *)data)->pdata[index];

  if (gw_value_is_proved(node->value))
    return TRUE;
  if (node->parent != NULL && gw_node_value(node->parent).status == GW_VALUE_UNSOLVABLE) {
    gw_node_set_value(node, gw_node_value(node->parent));
    return TRUE;
  }

  g_autoptr(GwPosition) position = gw_node_position(node);
  g_auto(GwSolution) solution = gw_position_solve(position, budget);
  if (solution.status == GW_STATUS_GAVE_UP)
    return FALSE;
  gw_node_set_value(node, gw_value_from_solution(&solution));
  return TRUE;
}

void
gw_nodes_evaluate(const GPtrArray *nodes, GwLimits limits, GCancellable *cancellable)
{
  gw_batch_run(nodes->len, evaluate_node, (gpointer)nodes, limits, cancellable);
  for (guint i = 0; i < nodes->len && !g_cancellable_is_cancelled(cancellable); i++)
    gw_node_set_value(nodes->pdata[i], gw_value_from_solution(&GW_SOLUTION_INIT));
}
