#include "gw-move-list.h"

#include "gw-move-row.h"

struct _GwMoveList {
  GwPanel parent_instance;
  GtkListView *list;
  GtkWidget *empty_label;
  GwStretchList *stretches;
};

G_DEFINE_FINAL_TYPE(GwMoveList, gw_move_list, GW_TYPE_PANEL)

static void
set_up_row(GwMoveList *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new(GW_TYPE_MOVE_ROW, NULL);

  gw_panels_bind(row, gw_panel_get_session(self));
  gtk_list_item_set_activatable(item, FALSE);
  gtk_list_item_set_child(item, row);
}

static void
bind_row(GwMoveList *self, GtkListItem *item)
{
  gw_move_row_set_stretch(GW_MOVE_ROW(gtk_list_item_get_child(item)), gtk_list_item_get_item(item));
}

static void
unbind_row(GwMoveList *self, GtkListItem *item)
{
  gw_move_row_set_stretch(GW_MOVE_ROW(gtk_list_item_get_child(item)), NULL);
}

/* While hidden, it lists nothing. */
static void
refresh(GwPanel *panel)
{
  GwMoveList *self = GW_MOVE_LIST(panel);
  GwSession *session = gw_panel_get_session(self);
  const GwTrace *shown = gw_replay_get_trace(session->replay);

  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    gw_stretch_list_set_lines(self->stretches, NULL, NULL);
  else if (gw_game_is_detour(session->game))
    gw_stretch_list_set_lines(self->stretches, gw_game_get_best_line(session->game), shown);
  else
    gw_stretch_list_set_lines(self->stretches, shown, NULL);

  gboolean is_empty = g_list_model_get_n_items(G_LIST_MODEL(self->stretches)) == 0;
  gtk_widget_set_visible(self->empty_label, is_empty && gw_result_get_state(session->result) !=
                                                            GW_RESULT_STATE_SOLVING);
  if (!is_empty)
    gtk_widget_activate_action(
        GTK_WIDGET(self->list), "list.scroll-to-item", "u",
        gw_stretch_list_find(self->stretches, gw_replay_get_step(session->replay)));
}

static void
gw_move_list_bind(GwPanel *panel, GwSession *session)
{
  gw_watch(session->replay, "notify::trace", gw_panel_queue_refresh, panel);
  gw_watch(session->replay, "notify::step", gw_panel_queue_refresh, panel);
  gw_watch(session->game, "changed", gw_panel_queue_refresh, panel);
  gw_watch(panel, "map", gw_panel_queue_refresh, panel);
}

static void
gw_move_list_class_init(GwMoveListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  GW_PANEL_CLASS(klass)->refresh = refresh;
  GW_PANEL_CLASS(klass)->bind = gw_move_list_bind;
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/move-list.ui");
  gtk_widget_class_bind_template_child(widget_class, GwMoveList, list);
  gtk_widget_class_bind_template_child(widget_class, GwMoveList, empty_label);
  gtk_widget_class_bind_template_callback(widget_class, set_up_row);
  gtk_widget_class_bind_template_callback(widget_class, bind_row);
  gtk_widget_class_bind_template_callback(widget_class, unbind_row);
}

static void
gw_move_list_init(GwMoveList *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->stretches = gw_stretch_list_new(TRUE);

  g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(self->stretches));
  gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(model));
}
