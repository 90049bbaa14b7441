#include "gw-move-item.h"

struct _GwMoveItem {
  GObject parent_instance;
  GwNode *node;
};

G_DEFINE_FINAL_TYPE(GwMoveItem, gw_move_item, G_TYPE_OBJECT)

static void
gw_move_item_finalize(GObject *object)
{
  gw_tree_unref(GW_MOVE_ITEM(object)->node->tree);
  G_OBJECT_CLASS(gw_move_item_parent_class)->finalize(object);
}

static void
gw_move_item_class_init(GwMoveItemClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = gw_move_item_finalize;
}

static void
gw_move_item_init(GwMoveItem *self)
{
}

GwMoveItem *
gw_move_item_new(GwNode *node)
{
  GwMoveItem *self = g_object_new(GW_TYPE_MOVE_ITEM, NULL);

  gw_tree_ref(node->tree);
  self->node = node;
  return self;
}

GwNode *
gw_move_item_get_node(GwMoveItem *self)
{
  return self->node;
}
