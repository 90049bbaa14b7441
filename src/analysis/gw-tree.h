/* The game tree of a finished level, grown on demand.
 *
 * One thread grows and reads the tree, while workers may fill in values. A node's own fields never
 * change, and it lives as long as the tree, which is atomically reference-counted. Nodes keep no
 * board: a start among 65,536 cells would cost gigabytes. */
#pragma once

#include "gw-trace.h"
#include "gw-value.h"

typedef struct GwTree GwTree;
typedef struct GwNode GwNode;

struct GwNode {
  GwTree *tree;
  GwNode *parent;
  GwMove move; /* from the parent */
  int step;    /* the number of ancestors */
  GwPlaces places;
  int n_used;
  GwOutcome outcome;
  gboolean repeats; /* an ancestor has the same position */

  /* private */
  _Atomic GwValue value;
  GPtrArray *children;
  gboolean expanded;
};

GwTree *gw_tree_new(const GwLevel *level);
GwTree *gw_tree_ref(GwTree *tree);
void gw_tree_unref(GwTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwTree, gw_tree_unref)

const GwLevel *gw_tree_level(const GwTree *tree);
GwNode *gw_tree_root(GwTree *tree);

/* The node at a step of a trace of the tree's level. */
GwNode *gw_tree_follow(GwTree *tree, const GwTrace *trace, int step);

/* A node for each legal move, in rising order of moves. The node owns the array. */
const GPtrArray *gw_node_children(GwNode *node);

/* The child after a move, or NULL if the move is illegal. */
GwNode *gw_node_child(GwNode *node, GwMove move);

/* A new array of the children, the best move first as far as values are known. */
GPtrArray *gw_node_ranked_children(GwNode *node);

GwPosition *gw_node_position(const GwNode *node);

/* An array of the GwMoves that lead from `ancestor`, or from the root for NULL, to the node. */
GArray *gw_node_moves_from(const GwNode *node, const GwNode *ancestor);

/* Whether `node` is `ancestor` or lies below it. */
gboolean gw_node_is_within(const GwNode *node, const GwNode *ancestor);

/* The value of the node's position, and of the move that leads to it. */
GwValue gw_node_value(const GwNode *node);
GwMoveValue gw_node_move_value(const GwNode *node);

/* Whether the move to this node is known to be as good as any from its parent. */
gboolean gw_node_is_best(const GwNode *node);

/* Records a value found elsewhere. It never replaces a proved one. */
void gw_node_set_value(GwNode *node, GwValue value);

/* Whether an overlay that reaches this node goes on below it. It stops where a position repeats,
 * and at the choice of a start, where every cell has a branch already. */
gboolean gw_node_is_worth_opening(const GwNode *node);

/* Adds the descendants of `node` to `depth` moves below it to `nodes`, the nearer first. */
void gw_node_collect(GwNode *node, int depth, GPtrArray *nodes);

/* Searches the nodes whose values are not proved; afterwards none is pending, unless it was
 * cancelled. Any thread may call this while it holds a reference to the tree. */
void gw_nodes_evaluate(const GPtrArray *nodes, GwLimits limits, GCancellable *cancellable);
