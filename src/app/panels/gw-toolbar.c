#include "gw-toolbar.h"

#include <glib/gi18n.h>

struct _GwToolbar {
  GwPanel parent_instance;
  const GwPuzzle *puzzle; /* that the buttons are made for */
  gboolean resizing;
  gboolean refreshing;
  GtkWidget *brushes;
  GtkMenuButton *size_button;
  GtkSpinButton *rows_spin;
  GtkSpinButton *cols_spin;
};

G_DEFINE_FINAL_TYPE(GwToolbar, gw_toolbar, GW_TYPE_PANEL)

static void
draw_sample(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GwToolbar *self = GW_TOOLBAR(gtk_widget_get_ancestor(GTK_WIDGET(area), GW_TYPE_TOOLBAR));
  int brush = GPOINTER_TO_INT(data);
  double side = brush >= GW_BRUSH_FIRST_PIECE ? height * 1.25 : height * 0.75;
  GwViewport cell = {(width - side) / 2, (height - side) / 2, side};

  if (brush >= GW_BRUSH_FIRST_PIECE)
    gw_draw_piece_sample(self->puzzle, brush - GW_BRUSH_FIRST_PIECE, gw_style_is_dark(), cr, cell);
  else
    gw_draw_tile_sample(self->puzzle, gw_brush_tile(brush), gw_style_is_dark(), cr, cell);
}

static void
set_puzzle(GwToolbar *self, const GwPuzzle *puzzle)
{
  GtkWidget *button = gtk_widget_get_first_child(self->brushes);

  self->puzzle = puzzle;
  for (int brush = 0; button != NULL; brush++, button = gtk_widget_get_next_sibling(button)) {
    gtk_widget_set_visible(button, brush < gw_puzzle_n_brushes(puzzle));
    if (brush >= gw_puzzle_n_brushes(puzzle))
      continue;

    GtkWidget *sample = gtk_button_get_child(GTK_BUTTON(button));
    const char *name = brush >= GW_BRUSH_FIRST_PIECE
                           ? _(puzzle->pieces[brush - GW_BRUSH_FIRST_PIECE].name)
                           : _(puzzle->tiles[gw_brush_tile(brush)].name);
    g_autofree char *tooltip = g_strdup_printf("%s (%d)", name, brush + 1);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(sample), draw_sample, GINT_TO_POINTER(brush),
                                   NULL);
    gw_widget_set_accessible_name(button, name);
    gtk_widget_set_tooltip_text(button, tooltip);
  }
}

static void
show_side(GtkSpinButton *spin, const GwPuzzle *puzzle, int side)
{
  gtk_spin_button_set_range(spin, MIN(side, gw_edit_min_side(puzzle)), puzzle->max_side);
  gtk_spin_button_set_value(spin, side);
}

static void
show_level(GwToolbar *self)
{
  const GwLevel *level = gw_document_get_level(gw_panel_get_session(self)->document);

  if (level == NULL)
    return;
  if (level->puzzle != self->puzzle)
    set_puzzle(self, level->puzzle);

  g_autofree char *size = g_strdup_printf("%d×%d", level->rows, level->cols);
  if (g_strcmp0(size, gtk_menu_button_get_label(self->size_button)) != 0)
    gtk_menu_button_set_label(self->size_button, size);
  self->refreshing = TRUE;
  show_side(self->rows_spin, level->puzzle, level->rows);
  show_side(self->cols_spin, level->puzzle, level->cols);
  self->refreshing = FALSE;
}

/* All the sizes tried while the popover is open are one stroke. */
static void
on_size_opened(GwToolbar *self)
{
  gw_tools_begin_resize(gw_panel_get_session(self)->tools);
  self->resizing = TRUE;
}

static void
on_size_changed(GwToolbar *self)
{
  if (self->resizing && !self->refreshing)
    gw_tools_resize_to(gw_panel_get_session(self)->tools,
                       gtk_spin_button_get_value_as_int(self->rows_spin),
                       gtk_spin_button_get_value_as_int(self->cols_spin));
}

static void
finish_resizing(GwToolbar *self)
{
  if (!self->resizing)
    return;
  gtk_spin_button_update(self->rows_spin);
  gtk_spin_button_update(self->cols_spin);
  self->resizing = FALSE;
  gw_tools_release(gw_panel_get_session(self)->tools);
  gtk_menu_button_popdown(self->size_button);
}

static void
gw_toolbar_bind(GwPanel *panel, GwSession *session)
{
  gw_watch(session->document, "notify::level", show_level, panel);
  gw_watch(session->document, "settle", finish_resizing, panel);
}

static void
gw_toolbar_class_init(GwToolbarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  GW_PANEL_CLASS(klass)->bind = gw_toolbar_bind;
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/toolbar.ui");
  gtk_widget_class_bind_template_child(widget_class, GwToolbar, brushes);
  gtk_widget_class_bind_template_child(widget_class, GwToolbar, size_button);
  gtk_widget_class_bind_template_child(widget_class, GwToolbar, rows_spin);
  gtk_widget_class_bind_template_child(widget_class, GwToolbar, cols_spin);
  gtk_widget_class_bind_template_callback(widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_size_opened);
  gtk_widget_class_bind_template_callback(widget_class, finish_resizing);
}

static void
gw_toolbar_init(GwToolbar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (GtkWidget *button = gtk_widget_get_first_child(self->brushes); button != NULL;
       button = gtk_widget_get_next_sibling(button))
    gw_widget_follow_style(gtk_button_get_child(GTK_BUTTON(button)));
}
