/* A move of the game tree as an item of a list. It keeps the tree alive. */
#pragma once

#include "gw-object.h"
#include "gw-tree.h"

#define GW_TYPE_MOVE_ITEM (gw_move_item_get_type())
G_DECLARE_FINAL_TYPE(GwMoveItem, gw_move_item, GW, MOVE_ITEM, GObject)

/* `node` is the position that the move leads to. */
GwMoveItem *gw_move_item_new(GwNode *node);
GwNode *gw_move_item_get_node(GwMoveItem *self);
