#include "gw-steps-view.h"

#include "gw-miniature.h"
#include "gw-stretch-list.h"

#include <math.h>

struct _GwStepsView {
  GwPanel parent_instance;
  GtkListView *list;
  GtkWidget *empty_label;
  GwStretchList *stretches;
};

G_DEFINE_FINAL_TYPE(GwStepsView, gw_steps_view, GW_TYPE_PANEL)

static void
draw_board(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer item)
{
  const GwStretch *stretch = gtk_list_item_get_item(item);
  double board_width = 0;
  double board_height = 0;

  if (stretch == NULL)
    return;
  gw_miniature_measure(stretch->trace->level, height, &board_width, &board_height);
  cairo_translate(cr, round((width - board_width) / 2), round((height - board_height) / 2));
  gw_miniature_draw_steps(stretch->trace, stretch->first, stretch->end, cr, height,
                          gw_style_is_dark());
}

static void
set_up_board(GwStepsView *self, GtkListItem *item)
{
  g_autoptr(GtkBuilder) row = gtk_builder_new_from_resource(GW_RESOURCE_PATH "/step-board.ui");

  gtk_drawing_area_set_draw_func(gw_part(row, "area"), draw_board, item, NULL);
  gw_widget_follow_style(gw_part(row, "area"));
  gtk_list_item_set_selectable(item, FALSE);
  gtk_list_item_set_child(item, gw_part(row, "button"));
}

static void
bind_board(GwStepsView *self, GtkListItem *item)
{
  const GwStretch *stretch = gtk_list_item_get_item(item);
  GtkWidget *button = gtk_list_item_get_child(item);
  GtkWidget *box = gtk_button_get_child(GTK_BUTTON(button));
  g_autofree char *caption = gw_steps_caption(stretch->trace, stretch->first, stretch->end);

  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(box)), caption);
  gw_widget_set_accessible_name(button, caption);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", stretch->first);
  gtk_widget_queue_draw(gtk_widget_get_first_child(box));
}

static void
on_activate(GwStepsView *self, guint position)
{
  g_autoptr(GwStretch) stretch = g_list_model_get_item(G_LIST_MODEL(self->stretches), position);
  gw_replay_jump(gw_panel_get_session(self)->replay, stretch->first);
}

/* The board that is marked has the next move. While hidden, it lists nothing. */
static void
refresh(GwPanel *panel)
{
  GwStepsView *self = GW_STEPS_VIEW(panel);
  GwReplay *replay = gw_panel_get_session(self)->replay;
  gboolean is_shown = gtk_widget_get_mapped(GTK_WIDGET(self));

  gw_stretch_list_set_lines(self->stretches, is_shown ? gw_replay_get_trace(replay) : NULL, NULL);

  guint position = gw_stretch_list_find(self->stretches, gw_replay_get_step(replay) + 1);
  gboolean is_empty = g_list_model_get_n_items(G_LIST_MODEL(self->stretches)) == 0;
  gtk_widget_set_visible(self->empty_label, is_empty);
  gtk_single_selection_set_selected(GTK_SINGLE_SELECTION(gtk_list_view_get_model(self->list)),
                                    position);
  if (!is_empty && gtk_widget_get_width(GTK_WIDGET(self->list)) > 0)
    gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", position);
}

static void
gw_steps_view_bind(GwPanel *panel, GwSession *session)
{
  gw_session_remember(session, "show-steps", panel, "visible");
  gw_watch(session->replay, "notify::trace", gw_panel_queue_refresh, panel);
  gw_watch(session->replay, "notify::step", gw_panel_queue_refresh, panel);
  gw_watch(panel, "map", gw_panel_queue_refresh, panel);
  /* The list can scroll only once it has laid its boards out. */
  gw_watch(gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(GW_STEPS_VIEW(panel)->list)),
           "notify::upper", gw_panel_queue_refresh, panel);
}

static void
gw_steps_view_class_init(GwStepsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  GW_PANEL_CLASS(klass)->refresh = refresh;
  GW_PANEL_CLASS(klass)->bind = gw_steps_view_bind;
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/steps-view.ui");
  gtk_widget_class_bind_template_child(widget_class, GwStepsView, list);
  gtk_widget_class_bind_template_child(widget_class, GwStepsView, empty_label);
  gtk_widget_class_bind_template_callback(widget_class, set_up_board);
  gtk_widget_class_bind_template_callback(widget_class, bind_board);
  gtk_widget_class_bind_template_callback(widget_class, on_activate);
}

static void
gw_steps_view_init(GwStepsView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->stretches = gw_stretch_list_new(FALSE);

  g_autoptr(GtkSingleSelection) selection = gtk_single_selection_new(G_LIST_MODEL(self->stretches));
  gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(selection));
}
