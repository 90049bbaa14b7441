#include "gw-move-list.h"

#include "gw-move-item.h"

#include <glib/gi18n.h>

enum {
  MOST_STARTS = 12, /* the board shows them all */
};

struct _GwMoveList {
  GwPanel parent_instance;
  GtkListView *list;
  GtkLabel *empty_label;
  GListStore *roots;
  GPtrArray *shown_rows; /* of GtkListItem, unowned */
  GwNode *listed;        /* whose moves are listed, with a reference to its tree; or NULL */
};

G_DEFINE_FINAL_TYPE(GwMoveList, gw_move_list, GW_TYPE_PANEL)

static GwNode *
node_of(GtkTreeListRow *row)
{
  g_autoptr(GwMoveItem) item = row != NULL ? gtk_tree_list_row_get_item(row) : NULL;
  return item != NULL ? gw_move_item_get_node(item) : NULL;
}

static gboolean
chooses_start(const GwNode *node)
{
  return node->step == 0 && gw_tree_level(node->tree)->puzzle->chooses_start;
}

/* Moves keep their places as values arrive; of the starts, only the best are listed. */
static void
list_children(GListStore *store, GwNode *node)
{
  g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_object_unref);
  g_autoptr(GPtrArray) ranked =
      node != NULL && chooses_start(node) ? gw_node_ranked_children(node) : NULL;
  const GPtrArray *children = ranked != NULL || node == NULL ? ranked : gw_node_children(node);

  for (guint i = 0; children != NULL && i < MIN(children->len, MOST_STARTS); i++)
    g_ptr_array_add(items, gw_move_item_new(children->pdata[i]));
  g_list_store_splice(store, 0, g_list_model_get_n_items(G_LIST_MODEL(store)), items->pdata,
                      items->len);
}

static GListModel *
create_children(gpointer item, gpointer unused)
{
  GwNode *node = gw_move_item_get_node(item);

  if (node->outcome != GW_OUTCOME_ONGOING || node->repeats)
    return NULL;

  GListStore *store = g_list_store_new(GW_TYPE_MOVE_ITEM);
  list_children(store, node);
  return G_LIST_MODEL(store);
}

static char *
name_move(const GwNode *node)
{
  static const char *const arrows[] = {"↑", "↓", "←", "→"};
  const GwLevel *level = gw_tree_level(node->tree);
  const GwPuzzle *puzzle = level->puzzle;
  g_autofree char *move = gw_move_describe(level, node->move);

  if (gw_move_is_start(node->move))
    return g_steal_pointer(&move);
  if (puzzle->n_players == 1)
    return g_strdup_printf("%s %s", arrows[node->move], move);
  return g_strdup_printf("%c %s %s",
                         puzzle->pieces[gw_puzzle_mover(puzzle, node->parent->step)].symbol,
                         arrows[node->move], move);
}

static const char *
tone_of(const GwNode *node)
{
  switch (gw_node_move_value(node).prospect) {
  case GW_PROSPECT_WINS:
    return "success";
  case GW_PROSPECT_SOLVES:
    return gw_node_is_best(node) ? "success" : "accent";
  case GW_PROSPECT_LOSES:
  case GW_PROSPECT_FAILS:
    return "error";
  default:
    return "dim-label";
  }
}

static void
show_row(gpointer data, gpointer owner)
{
  GtkListItem *item = data;
  const GwNode *node = node_of(gtk_list_item_get_item(item));
  GtkWidget *expander = gtk_list_item_get_child(item);
  GtkWidget *name =
      gtk_widget_get_first_child(gtk_tree_expander_get_child(GTK_TREE_EXPANDER(expander)));
  GtkWidget *repeat = gtk_widget_get_next_sibling(name);
  GtkWidget *value = gtk_widget_get_next_sibling(repeat);

  if (node == NULL)
    return;

  g_autofree char *move = name_move(node);
  g_autofree char *worth =
      gw_move_value_describe(gw_node_move_value(node), gw_tree_level(node->tree)->puzzle);
  gboolean hovered = node == gw_analysis_get_hovered(gw_panel_get_session(owner)->analysis);

  gtk_label_set_text(GTK_LABEL(name), move);
  gtk_widget_set_visible(repeat, node->repeats);
  gtk_label_set_text(GTK_LABEL(value), worth);
  gw_widget_set_tone(value, tone_of(node));
  (gw_node_is_best(node) ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(expander,
                                                                                   "best");
  (hovered ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(expander, "hovered");
}

static GwMoveList *
list_of(GtkEventController *controller)
{
  return GW_MOVE_LIST(
      gtk_widget_get_ancestor(gtk_event_controller_get_widget(controller), GW_TYPE_MOVE_LIST));
}

static void
on_row_entered(GtkEventController *controller, double x, double y, GtkListItem *item)
{
  gw_analysis_hover(gw_panel_get_session(list_of(controller))->analysis,
                    node_of(gtk_list_item_get_item(item)));
}

static void
on_list_left(GwMoveList *self)
{
  gw_analysis_hover(gw_panel_get_session(self)->analysis, NULL);
}

static void
set_up_row(GwMoveList *self, GtkListItem *item)
{
  GtkWidget *expander = gtk_tree_expander_new();
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *repeat = gtk_image_new_from_icon_name("media-playlist-repeat-symbolic");
  GtkEventController *motion = gtk_event_controller_motion_new();

  gw_widget_set_name_and_tooltip(repeat, _("This position was met before"));
  gw_widget_set_tone(repeat, "dim-label");
  gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append(GTK_BOX(box), repeat);
  gtk_box_append(GTK_BOX(box), gtk_label_new(NULL));
  gtk_tree_expander_set_child(GTK_TREE_EXPANDER(expander), box);
  g_signal_connect_object(motion, "enter", G_CALLBACK(on_row_entered), item, 0);
  gtk_widget_add_controller(expander, motion);
  gtk_list_item_set_child(item, expander);
}

/* A row is bound as soon as its parent opens, which is the moment to ask for its value. */
static void
bind_row(GwMoveList *self, GtkListItem *item)
{
  GtkTreeListRow *row = gtk_list_item_get_item(item);

  gtk_tree_expander_set_list_row(GTK_TREE_EXPANDER(gtk_list_item_get_child(item)), row);
  g_ptr_array_add(self->shown_rows, item);
  show_row(item, self);
  if (gtk_tree_list_row_get_depth(row) > 0)
    gw_analysis_open(gw_panel_get_session(self)->analysis, node_of(row)->parent);
}

static void
unbind_row(GwMoveList *self, GtkListItem *item)
{
  gtk_tree_expander_set_list_row(GTK_TREE_EXPANDER(gtk_list_item_get_child(item)), NULL);
  g_ptr_array_remove_fast(self->shown_rows, item);
}

static void
on_activate(GwMoveList *self, guint position)
{
  g_autoptr(GtkTreeListRow) row =
      g_list_model_get_item(G_LIST_MODEL(gtk_list_view_get_model(self->list)), position);

  gw_game_follow(gw_panel_get_session(self)->game, node_of(row));
}

static void
relist(GwMoveList *self, GwNode *node)
{
  G_GNUC_UNUSED g_autoptr(GwTree) old_tree = self->listed != NULL ? self->listed->tree : NULL;

  self->listed = node;
  if (node != NULL)
    gw_tree_ref(node->tree);
  list_children(self->roots, node);
  gtk_label_set_text(self->empty_label, node != NULL ? _("No moves from here") : _("Searching…"));
  gtk_widget_set_visible(GTK_WIDGET(self->empty_label),
                         g_list_model_get_n_items(G_LIST_MODEL(self->roots)) == 0);
}

static void
show_rows(GwMoveList *self)
{
  g_ptr_array_foreach(self->shown_rows, show_row, self);
}

static void
on_values_changed(GwMoveList *self)
{
  GwAnalysis *analysis = gw_panel_get_session(self)->analysis;
  GwNode *node = gw_analysis_values_moves(analysis) ? gw_analysis_get_node(analysis) : NULL;
  gboolean settled =
      gw_result_get_state(gw_panel_get_session(self)->result) == GW_RESULT_STATE_ENDED &&
      !gw_analysis_is_searching(analysis);

  /* Until their values are in, any dozen starts would be the wrong ones. */
  if (node != NULL && node != self->listed && chooses_start(node) && !settled)
    node = NULL;
  if (node != self->listed)
    relist(self, node);
  show_rows(self);
}

static void
gw_move_list_bind(GwPanel *panel, GwSession *session)
{
  gw_watch(session->analysis, "values-changed", on_values_changed, panel);
  gw_watch(session->analysis, "notify::hovered", show_rows, panel);
}

static void
gw_move_list_finalize(GObject *object)
{
  GwMoveList *self = GW_MOVE_LIST(object);

  g_object_unref(self->roots);
  g_ptr_array_unref(self->shown_rows);
  if (self->listed != NULL)
    gw_tree_unref(self->listed->tree);
  G_OBJECT_CLASS(gw_move_list_parent_class)->finalize(object);
}

static void
gw_move_list_class_init(GwMoveListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = gw_move_list_finalize;
  GW_PANEL_CLASS(klass)->bind = gw_move_list_bind;
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/move-list.ui");
  gtk_widget_class_bind_template_child(widget_class, GwMoveList, list);
  gtk_widget_class_bind_template_child(widget_class, GwMoveList, empty_label);
  gtk_widget_class_bind_template_callback(widget_class, set_up_row);
  gtk_widget_class_bind_template_callback(widget_class, bind_row);
  gtk_widget_class_bind_template_callback(widget_class, unbind_row);
  gtk_widget_class_bind_template_callback(widget_class, on_activate);
  gtk_widget_class_bind_template_callback(widget_class, on_list_left);
}

static void
gw_move_list_init(GwMoveList *self)
{
  self->roots = g_list_store_new(GW_TYPE_MOVE_ITEM);
  self->shown_rows = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));

  GtkTreeListModel *tree = gtk_tree_list_model_new(G_LIST_MODEL(g_object_ref(self->roots)), FALSE,
                                                   FALSE, create_children, NULL, NULL);
  g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(tree));
  gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(model));
}
