#pragma once

#include "gw-tree.h"

/* The node after up to `max_moves` random legal moves. */
static inline GwNode *
trees_random_node(GwNode *node, GRand *rand, int max_moves)
{
  for (int left = g_rand_int_range(rand, 0, max_moves + 1); left > 0; left--) {
    const GPtrArray *children = gw_node_children(node);
    if (children->len > 0)
      node = children->pdata[g_rand_int_range(rand, 0, (int)children->len)];
  }
  return node;
}
