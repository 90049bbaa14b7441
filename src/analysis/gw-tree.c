#include "gw-tree.h"

#include "gw-batch.h"
#include "gw-ending.h"
#include "gw-moves.h"

#include <string.h>

struct GwTree {
  GwLevel *level;
  GPtrArray *nodes; /* owns them all, the root first; a line may be too deep to free by recursion */
  GHashTable *firsts; /* a set of nodes, one for each position */
  GArray *best_line;  /* of GwMove; NULL until the level is solved */
};

static void
free_node(gpointer data)
{
  GwNode *node = data;
  g_clear_pointer(&node->children, g_ptr_array_unref);
  g_clear_pointer(&node->ending, gw_finding_free);
  g_free(node);
}

static guint
hash_node(gconstpointer data)
{
  const GwNode *node = data;
  return node->hash;
}

/* The used cells are played out and compared only when all else agrees. */
static gboolean
have_same_position(gconstpointer a, gconstpointer b)
{
  const GwNode *one = a;
  const GwNode *other = b;

  if (memcmp(&one->places, &other->places, sizeof one->places) != 0 ||
      one->n_used != other->n_used || one->hash != other->hash ||
      gw_node_mover(one) != gw_node_mover(other))
    return FALSE;
  if (one->n_used == 0)
    return TRUE;

  g_autoptr(GwPosition) position = gw_node_position(one);
  g_autoptr(GwPosition) other_position = gw_node_position(other);
  return memcmp(position->used, other_position->used, gw_level_area(position->level)) == 0;
}

/* It never replaces a proved value. */
static void
set_value(GwNode *node, GwValue value)
{
  GwValue old = node->first->value;

  while (!gw_value_is_proved(old) &&
         !atomic_compare_exchange_weak(&node->first->value, &old, value))
    continue;
  g_assert(!gw_value_is_proved(old) || !gw_value_is_proved(value) ||
           (old.status == value.status && old.moves == value.moves));
}

/* The move of the best line from a node on it, or GW_NO_MOVE. */
static GwMove
best_line_move(const GwNode *node)
{
  const GArray *line = node->tree->best_line;
  return node->is_on_best_line && (guint)node->step < line->len
             ? g_array_index(line, GwMove, node->step)
             : GW_NO_MOVE;
}

static void
join_best_line(GwNode *node)
{
  node->is_on_best_line = TRUE;
  set_value(node, (GwValue){GW_VALUE_SOLVED,
                            node->tree->best_line->len - node->step - gw_node_needs_start(node),
                            best_line_move(node)});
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
  node->hash = gw_position_hash(position);
  if (node->outcome != GW_OUTCOME_ONGOING)
    value.status = node->outcome == GW_OUTCOME_FINISHED ? GW_VALUE_SOLVED : GW_VALUE_UNSOLVABLE;
  node->value = value;
  node->first = g_hash_table_lookup(tree->firsts, node);
  if (node->first == NULL) {
    node->first = node;
    g_hash_table_add(tree->firsts, node);
  }
  if (parent != NULL && move == best_line_move(parent))
    join_best_line(node);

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
  GwTree *tree = g_atomic_rc_box_new0(GwTree);
  g_autoptr(GwPosition) position = gw_position_new(level);

  tree->level = gw_level_ref(level);
  tree->nodes = g_ptr_array_new_with_free_func(free_node);
  tree->firsts = g_hash_table_new(hash_node, have_same_position);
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
  g_hash_table_unref(tree->firsts);
  g_ptr_array_unref(tree->nodes);
  g_clear_pointer(&tree->best_line, g_array_unref);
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

void
gw_tree_set_solution(GwTree *tree, const GwSolution *solution)
{
  GwNode *node = gw_tree_root(tree);

  set_value(node, gw_value_from_solution(solution));
  if (solution->status != GW_STATUS_SOLVED || tree->best_line != NULL)
    return;

  tree->best_line = g_array_new(FALSE, FALSE, sizeof(GwMove));
  if (solution->start != GW_NOWHERE)
    g_array_append_vals(tree->best_line, &(GwMove){gw_move_start_at(solution->start)}, 1);
  for (const char *letter = solution->line; *letter != '\0'; letter++)
    g_array_append_vals(tree->best_line, &(GwMove){gw_direction_from_letter(*letter)}, 1);
  /* The rest of the line joins as it is grown. */
  for (; node != NULL; node = find_child(node, count_known_children(node), best_line_move(node)))
    join_best_line(node);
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

GwNode *
gw_node_best_child(GwNode *node)
{
  GwMove move = node->is_on_best_line ? best_line_move(node) : gw_node_value(node).best;
  return move != GW_NO_MOVE ? gw_node_child(node, move) : NULL;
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

GwTrace *
gw_node_trace(const GwNode *node)
{
  g_autoptr(GwTrace) empty = gw_trace_new(node->tree->level);
  g_autoptr(GArray) moves = gw_node_moves_from(node, NULL);

  return gw_trace_branch(empty, 0, (GwMove *)moves->data, (int)moves->len);
}

gboolean
gw_node_needs_start(const GwNode *node)
{
  return node->step == 0 && node->tree->level->puzzle->chooses_start;
}

int
gw_node_mover(const GwNode *node)
{
  return gw_puzzle_mover(node->tree->level->puzzle, node->step);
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
  return node->first->value;
}

GwMoveValue
gw_node_move_value(const GwNode *node)
{
  return gw_move_value(node->tree->level->puzzle, node->move, node->outcome, gw_node_value(node));
}

const GwFinding *
gw_node_ending(const GwNode *node)
{
  GwNode *first = node->first;

  if (node->outcome == GW_OUTCOME_ONGOING && gw_node_value(node).status != GW_VALUE_UNSOLVABLE)
    return NULL;
  if (g_once_init_enter(&first->is_explained)) {
    g_autoptr(GwPosition) position = gw_node_position(first);

    first->ending = gw_position_explain_ending(position);
    g_once_init_leave(&first->is_explained, TRUE);
  }
  return first->ending;
}

gboolean
gw_node_is_best(const GwNode *node)
{
  GwValue before = gw_node_value(node->parent);
  GwValue after = gw_node_value(node);

  return before.status == GW_VALUE_SOLVED && after.status == GW_VALUE_SOLVED &&
         before.moves == (guint)gw_node_move_value(node).moves;
}

GwNode *
gw_node_follow_branch(GwNode *node, const GwNode *chosen, int depth)
{
  int last_step = node->step + (gw_node_needs_start(node) ? 1 : depth);
  GwNode *end = node;

  g_assert(chosen == NULL || gw_node_is_within(chosen, node));
  gw_node_children(node);
  while (end->step < last_step) {
    const GwNode *way = chosen;

    while (way != NULL && way->step > end->step + 1)
      way = way->parent;

    GwNode *next =
        way != NULL && way->parent == end ? gw_node_child(end, way->move) : gw_node_best_child(end);
    if (next == NULL)
      break;
    end = next;
  }
  return end;
}

GPtrArray *
gw_node_list_branch(GwNode *node, const GwNode *end)
{
  GPtrArray *moves =
      end->step > node->step + 1 ? gw_node_list_branch(node, end->parent) : g_ptr_array_new();

  g_ptr_array_extend(moves, (GPtrArray *)gw_node_children(end == node ? node : end->parent), NULL,
                     NULL);
  return moves;
}

GPtrArray *
gw_nodes_pending(const GPtrArray *nodes)
{
  GPtrArray *pending = g_ptr_array_new();

  for (guint i = 0; i < nodes->len; i++)
    if (gw_node_value(nodes->pdata[i]).status == GW_VALUE_PENDING)
      g_ptr_array_add(pending, nodes->pdata[i]);
  return pending;
}

static gboolean
evaluate_node(guint index, GwBudget *budget, gpointer data)
{
  GwNode *node = ((const GPtrArray *)data)->pdata[index];

  if (gw_value_is_proved(gw_node_value(node)))
    return TRUE;
  if (node->parent != NULL && gw_node_value(node->parent).status == GW_VALUE_UNSOLVABLE) {
    set_value(node, gw_node_value(node->parent));
    return TRUE;
  }

  g_autoptr(GwPosition) position = gw_node_position(node);
  g_auto(GwSolution) solution = gw_position_solve(position, budget);
  if (solution.status == GW_STATUS_GAVE_UP)
    return FALSE;
  set_value(node, gw_value_from_solution(&solution));
  return TRUE;
}

void
gw_nodes_evaluate(const GPtrArray *nodes, GwLimits limits, GCancellable *cancellable)
{
  gw_batch_run(nodes->len, evaluate_node, (gpointer)nodes, limits, cancellable);
  for (guint i = 0; i < nodes->len && !g_cancellable_is_cancelled(cancellable); i++)
    set_value(nodes->pdata[i], gw_value_from_solution(&GW_SOLUTION_INIT));
}
