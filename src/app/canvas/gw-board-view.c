#include "gw-board-view.h"

#include "gw-status-text.h"

struct _GwBoardView {
  GwPanel parent_instance;
  GwCanvas *canvas;
  GtkWidget *status;
  GtkLabel *status_label;
  GtkWidget *best_line_button;
  GtkLabel *cell_label;
  GtkWidget *fit_button;
};

G_DEFINE_FINAL_TYPE(GwBoardView, gw_board_view, GW_TYPE_PANEL)

static void
show_status(GwBoardView *self)
{
  static const char *const styles[] = {[GW_TONE_GOOD] = "success", [GW_TONE_BAD] = "error"};
  GwSession *session = gw_panel_get_session(self);
  GwTone tone;
  g_autofree char *text = gw_status_text(session, &tone);

  gtk_widget_set_visible(self->status, text != NULL);
  /* Unless it has a button, clicks go through it to the board. */
  gtk_widget_set_can_target(self->status,
                            gw_game_is_detour(session->game) || gw_game_is_won(session->game));
  gtk_widget_set_visible(self->best_line_button, gw_game_is_detour(session->game));
  gw_label_show_text(self->status_label, text);
  gw_widget_set_tone(self->status_label, styles[tone]);
}

static void
show_cell(GwBoardView *self)
{
  g_autofree char *text = gw_canvas_describe(self->canvas);
  gtk_label_set_text(self->cell_label, text != NULL ? text : "");
  gtk_widget_set_visible(self->fit_button, !gw_canvas_is_fitted(self->canvas));
}

static void
gw_board_view_bind(GwPanel *panel, GwSession *session)
{
  GwBoardView *self = GW_BOARD_VIEW(panel);

  gw_watch(session->settings, "changed::point-out-mistakes", show_status, self);
  gw_watch(session->game, "changed", show_status, self);
  gw_watch(session->analysis, "values-changed", show_status, self);
  gw_watch(session->replay, "notify::trace", show_status, self);
  gw_watch(session->replay, "notify::step", show_status, self);
  show_status(self);
}

static void
gw_board_view_class_init(GwBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  GW_PANEL_CLASS(klass)->bind = gw_board_view_bind;
  g_type_ensure(GW_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/board-view.ui");
  gtk_widget_class_bind_template_child(widget_class, GwBoardView, canvas);
  gtk_widget_class_bind_template_child(widget_class, GwBoardView, status);
  gtk_widget_class_bind_template_child(widget_class, GwBoardView, status_label);
  gtk_widget_class_bind_template_child(widget_class, GwBoardView, best_line_button);
  gtk_widget_class_bind_template_child(widget_class, GwBoardView, cell_label);
  gtk_widget_class_bind_template_child(widget_class, GwBoardView, fit_button);
  gtk_widget_class_bind_template_callback(widget_class, show_cell);
}

static void
gw_board_view_init(GwBoardView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

GwCanvas *
gw_board_view_canvas(GwBoardView *self)
{
  return self->canvas;
}
