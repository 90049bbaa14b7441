/* The game tree of a finished level, grown on demand.
 *
 * One thread grows and reads the tree, while workers may fill in values. A node's position never
 * changes, and it lives as long as the tree, which is atomically reference-counted. Nodes keep no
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
  GwNode *first; /* of the tree's nodes with this position, which share a value; often itself */
  _Atomic gboolean is_on_best_line;

  /* private */
  guint hash; /* of the position */
  _Atomic GwValue value;
  GPtrArray *children;
  gboolean expanded;
  gsize is_explained;
  GwFinding *ending;
};

GwTree *gw_tree_new(const GwLevel *level);
GwTree *gw_tree_ref(GwTree *tree);
void gw_tree_unref(GwTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwTree, gw_tree_unref)

const GwLevel *gw_tree_level(const GwTree *tree);
GwNode *gw_tree_root(GwTree *tree);

/* Takes in the level's own solution. Its line becomes the best line, with every value on it. */
void gw_tree_set_solution(GwTree *tree, const GwSolution *solution);

/* The node at a step of a trace of the tree's level. */
GwNode *gw_tree_follow(GwTree *tree, const GwTrace *trace, int step);

/* A node for each legal move, in rising order of moves. The node owns the array. */
const GPtrArray *gw_node_children(GwNode *node);

/* The child after a move, or NULL if the move is illegal. */
GwNode *gw_node_child(GwNode *node, GwMove move);

/* A new array of the children, the best move first as far as values are known. */
GPtrArray *gw_node_ranked_children(GwNode *node);

/* The child after a best move, on the best line if it can be; NULL if none is known. */
GwNode *gw_node_best_child(GwNode *node);

GwPosition *gw_node_position(const GwNode *node);
/* The line from the root to the node. */
GwTrace *gw_node_trace(const GwNode *node);

/* Whether the next move is the choice of a start, and which player makes it. */
gboolean gw_node_needs_start(const GwNode *node);
int gw_node_mover(const GwNode *node);

/* An array of the GwMoves that lead from `ancestor`, or from the root for NULL, to the node. */
GArray *gw_node_moves_from(const GwNode *node, const GwNode *ancestor);

/* Whether `node` is `ancestor` or lies below it. */
gboolean gw_node_is_within(const GwNode *node, const GwNode *ancestor);

/* The value of the node's position, and of the move that leads to it. */
GwValue gw_node_value(const GwNode *node);
GwMoveValue gw_node_move_value(const GwNode *node);

/* Why play is over or lost there, as gw_position_explain_ending() gives it; NULL while the position
 * is not known to be. The node owns it, and any thread may ask. */
const GwFinding *gw_node_ending(const GwNode *node);

/* Whether the move to this node is known to be as good as any from its parent. */
gboolean gw_node_is_best(const GwNode *node);

/* The end of the one branch that a board follows from `node`, at most `depth` moves on: through
 * `chosen`, a descendant or NULL, and then along best moves as far as they are known. It stops at
 * the choice of a start, where every cell has a value already. */
GwNode *gw_node_follow_branch(GwNode *node, const GwNode *chosen, int depth);

/* A new array of the moves from `node`, and from each position before `end` on the branch there,
 * the nearer first. It grows nothing that gw_node_follow_branch() has not. */
GPtrArray *gw_node_list_branch(GwNode *node, const GwNode *end);

/* A new array of those that have not been searched yet. */
GPtrArray *gw_nodes_pending(const GPtrArray *nodes);

/* Searches the nodes whose values are not proved; afterwards none is pending, unless it was
 * cancelled. Any thread may call this while it holds a reference to the tree. */
void gw_nodes_evaluate(const GPtrArray *nodes, GwLimits limits, GCancellable *cancellable);
