#include "gw-canvas-private.h"

#include "gw-tree-words.h"

#include <glib/gi18n.h>
#include <math.h>

#define FIT_MARGIN 40
#define LEAST_FIT_MARGIN 14 /* with no grips to make room for */
#define SIDES_A_MARGIN 12   /* a small canvas has less to spare */
#define LARGEST_FITTED_CELL 150
#define LARGEST_CELL 320
#define LEAST_IN_VIEW 60
#define SMALLEST_FOLLOWED_CELL 8

G_DEFINE_FINAL_TYPE(GwCanvas, gw_canvas, GW_TYPE_PANEL)

static guint pointed_signal;

static GwViewport
fitted_viewport(GwCanvas *self)
{
  int width = gtk_widget_get_width(GTK_WIDGET(self));
  int height = gtk_widget_get_height(GTK_WIDGET(self));
  int margin = gw_session_can_draw(self->session) ? MIN(width, height) / SIDES_A_MARGIN : 0;

  return gw_viewport_fit(gw_canvas_level(self), width, height,
                         CLAMP(margin, LEAST_FIT_MARGIN, FIT_MARGIN), LARGEST_FITTED_CELL);
}

GwViewport
gw_canvas_viewport(GwCanvas *self)
{
  return self->fitted ? fitted_viewport(self) : self->viewport;
}

void
gw_canvas_set_viewport(GwCanvas *self, GwViewport viewport)
{
  const GwLevel *level = gw_canvas_level(self);

  viewport.x = fmin(fmax(viewport.x, LEAST_IN_VIEW - level->cols * viewport.scale),
                    gtk_widget_get_width(GTK_WIDGET(self)) - LEAST_IN_VIEW);
  viewport.y = fmin(fmax(viewport.y, LEAST_IN_VIEW - level->rows * viewport.scale),
                    gtk_widget_get_height(GTK_WIDGET(self)) - LEAST_IN_VIEW);
  self->viewport = viewport;
  self->fitted = FALSE;
  gw_canvas_refresh(self);
}

/* One axis of the viewport: the least shift that keeps a point clear of the ends. */
static double
shift_to_show(double origin, double point, double margin, double size)
{
  return fmax(fmin(origin, size - margin - point), margin - point);
}

void
gw_canvas_keep_in_view(GwCanvas *self, double x, double y, double margin)
{
  GwViewport view = self->viewport;

  if (self->fitted)
    return;
  view.x = shift_to_show(view.x, x * view.scale, margin, gtk_widget_get_width(GTK_WIDGET(self)));
  view.y = shift_to_show(view.y, y * view.scale, margin, gtk_widget_get_height(GTK_WIDGET(self)));
  gw_canvas_set_viewport(self, view);
}

void
gw_canvas_zoom(GwCanvas *self, double factor)
{
  if (gw_canvas_level(self) == NULL)
    return;

  GwViewport old = gw_canvas_viewport(self);
  double x = self->has_pointer ? self->pointer_x : gtk_widget_get_width(GTK_WIDGET(self)) / 2.0;
  double y = self->has_pointer ? self->pointer_y : gtk_widget_get_height(GTK_WIDGET(self)) / 2.0;
  double scale = CLAMP(old.scale * factor, fitted_viewport(self).scale / 3, LARGEST_CELL);

  gw_canvas_set_viewport(self, (GwViewport){x - (x - old.x) * scale / old.scale,
                                            y - (y - old.y) * scale / old.scale, scale});
}

void
gw_canvas_fit(GwCanvas *self)
{
  self->fitted = TRUE;
  gw_canvas_refresh(self);
}

gboolean
gw_canvas_is_fitted(GwCanvas *self)
{
  return self->fitted;
}

GwPoint
gw_canvas_point_at(GwCanvas *self, double x, double y)
{
  GwViewport viewport = gw_canvas_viewport(self);
  return (GwPoint){(int)floor((y - viewport.y) / viewport.scale),
                   (int)floor((x - viewport.x) / viewport.scale)};
}

GwPoint
gw_canvas_point(GwCanvas *self)
{
  return self->has_pointer && !self->shows_cursor
             ? gw_canvas_point_at(self, self->pointer_x, self->pointer_y)
             : self->cursor;
}

static const char *
name_cell(GwCanvas *self, GwCell cell)
{
  const GwLevel *level = gw_canvas_level(self);
  const GwTrace *trace = gw_replay_get_trace(self->session->replay);
  gboolean replaying = trace != NULL && trace->level == level;
  int step = gw_replay_get_step(self->session->replay);
  const GwCell *pieces = replaying ? trace->places[step].pieces : level->pieces;

  for (int piece = 0; piece < level->puzzle->n_pieces; piece++)
    if (pieces[piece] == cell)
      return _(level->puzzle->pieces[piece].name);
  if (replaying && gw_trace_used_from(trace, cell) <= step)
    /* Translators: a cell that has vanished or been visited. */
    return _("Used");
  return _(level->puzzle->tiles[level->tiles[cell]].name);
}

char *
gw_canvas_describe(GwCanvas *self)
{
  if (gw_canvas_level(self) == NULL || !(self->has_pointer || self->shows_cursor))
    return NULL;

  GwPoint point = gw_canvas_point(self);
  GwCell cell = gw_level_cell_at(gw_canvas_level(self), point);
  if (cell == GW_NOWHERE)
    return NULL;

  const GwWhatIf *what_if = gw_analysis_get_what_if(self->session->analysis, gw_canvas_level(self));
  g_autofree char *toggled = what_if != NULL ? gw_what_if_describe(what_if, cell) : NULL;
  if (toggled != NULL)
    /* Translators: "Row 2, column 3: Wall. If toggled: 7 tilts". */
    return g_strdup_printf(_("Row %1$d, column %2$d: %3$s. If toggled: %4$s"), point.row, point.col,
                           name_cell(self, cell), toggled);
  return g_strdup_printf(_("Row %1$d, column %2$d: %3$s"), point.row, point.col,
                         name_cell(self, cell));
}

/* The cell goes into the name, since that is what a screen reader speaks when it changes. */
static void
update_accessible(GwCanvas *self)
{
  const GwLevel *level = gw_canvas_level(self);
  g_autofree char *cell = self->shows_cursor ? gw_canvas_describe(self) : NULL;
  g_autofree char *board =
      level == NULL ? g_strdup(_("Board"))
                    /* Translators: the canvas's name for screen readers; rows by columns. */
                    : g_strdup_printf(_("Board, %1$d by %2$d"), level->rows, level->cols);
  g_autofree char *name = g_strjoin(". ", board, cell, NULL);

  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, cell != NULL ? cell : "", -1);
}

void
gw_canvas_refresh(GwCanvas *self)
{
  update_accessible(self);
  g_signal_emit(self, pointed_signal, 0);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* The line of a huge level would take days to play. From too far to follow the moves, it goes the
 * faster the smaller they are, and seen whole it takes a minute or so. */
static double
replay_pace(GwCanvas *self)
{
  const GwLevel *level = gw_canvas_level(self);

  if (level == NULL || !gw_level_is_huge(level))
    return 1;
  return fmax(1, pow(SMALLEST_FOLLOWED_CELL / gw_canvas_viewport(self).scale, 3));
}

static gboolean
tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  GwCanvas *self = GW_CANVAS(widget);
  gint64 now = gdk_frame_clock_get_frame_time(clock);

  if (self->last_frame != 0)
    gw_replay_advance(self->session->replay,
                      replay_pace(self) * (double)(now - self->last_frame) / G_USEC_PER_SEC);
  self->last_frame = now;
  if (gw_replay_is_moving(self->session->replay))
    return G_SOURCE_CONTINUE;
  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

static void
start_ticking(GwCanvas *self)
{
  if (self->tick_id == 0 && gw_replay_is_moving(self->session->replay)) {
    self->last_frame = 0;
    self->tick_id = gtk_widget_add_tick_callback(GTK_WIDGET(self), tick, NULL, NULL);
  }
}

static void
follow_piece(GwCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  GwScene scene = {gw_canvas_level(self), .trace = gw_replay_get_trace(self->session->replay),
                   .time = gw_replay_get_time(self->session->replay)};
  double x = 0;
  double y = 0;

  if (self->drag == GW_DRAG_NONE && scene.trace != NULL && scene.trace->level == scene.level &&
      gw_scene_locate_move(&scene, &x, &y))
    gw_canvas_keep_in_view(self, x, y,
                           MIN(gtk_widget_get_width(widget), gtk_widget_get_height(widget)) / 4.0);
  gtk_widget_queue_draw(widget);
}

static void
on_level_changed(GwCanvas *self)
{
  const GwLevel *level = gw_canvas_level(self);

  if (level != NULL)
    self->cursor =
        (GwPoint){MIN(self->cursor.row, level->rows - 1), MIN(self->cursor.col, level->cols - 1)};
  gw_canvas_refresh(self);
}

static void
start_afresh(GwCanvas *self)
{
  self->shows_cursor = FALSE;
  self->drag = GW_DRAG_NONE;
  gw_canvas_fit(self);
}

/* The tools own the stroke, and may end it while the button is still down. */
static void
follow_stroke(GwCanvas *self)
{
  if (gw_canvas_is_dragging_stroke(self) && !gw_tools_is_pressed(self->session->tools))
    self->drag = GW_DRAG_NONE;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean
gw_canvas_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  GwCanvas *self = GW_CANVAS(widget);

  if (gw_canvas_level(self) == NULL || by_keyboard || self->drag != GW_DRAG_NONE)
    return FALSE;

  GwScene scene = gw_session_scene(self->session, FALSE);
  const GwNode *node = gw_scene_pick(&scene, gw_canvas_viewport(self), x, y);
  g_autofree char *text = node != NULL ? gw_node_tell(node) : NULL;
  gtk_tooltip_set_text(tooltip, text);
  return text != NULL;
}

static void
gw_canvas_bind(GwPanel *panel, GwSession *session)
{
  GwCanvas *self = GW_CANVAS(panel);

  self->session = session;
  gw_watch(session->document, "notify::level", on_level_changed, self);
  gw_watch(session->document, "notify::selected", start_afresh, self);
  gw_watch(session, "notify::view", start_afresh, self);
  gw_watch(session->tools, "changed", follow_stroke, self);
  gw_watch(session->replay, "notify::time", start_ticking, self);
  gw_watch(session->analysis, "values-changed", gw_canvas_refresh, self);
  gw_watch(session->analysis, "hovered", gtk_widget_queue_draw, self);
  gw_watch(session->result, "notify::solution", gtk_widget_queue_draw, self);
  gw_watch(session->result, "notify::breach", gtk_widget_queue_draw, self);
  gw_watch(session->replay, "notify::time", follow_piece, self);
  gw_watch(session->game, "changed", gtk_widget_queue_draw, self);
  gw_watch(session->measures, "changed", gtk_widget_queue_draw, self);
  gw_watch(session->tools, "notify", gtk_widget_queue_draw, self);
  g_object_bind_property(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations",
                         session->replay, "animated", G_BINDING_SYNC_CREATE);
  gw_canvas_add_pointer_input(self);
  gw_canvas_add_key_input(self);
  gw_canvas_refresh(self);
}

static void
gw_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  GwCanvas *self = GW_CANVAS(widget);

  if (gw_canvas_level(self) == NULL)
    return;

  GwScene scene = gw_session_scene(self->session, gw_style_is_dark());
  cairo_t *cr = gw_widget_begin_drawing(widget, snapshot);

  gw_scene_draw(&scene, cr, gw_canvas_viewport(self), gw_widget_get_density(widget));
  gw_canvas_draw_guides(self, cr);
  cairo_destroy(cr);
}

/* The canvas itself takes the focus; a bin would only pass it on to a child. */
static gboolean
gw_canvas_focus(GtkWidget *widget, GtkDirectionType direction)
{
  return !gtk_widget_is_focus(widget) && gtk_widget_grab_focus(widget);
}

static void
gw_canvas_class_init(GwCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  GW_PANEL_CLASS(klass)->bind = gw_canvas_bind;
  widget_class->snapshot = gw_canvas_snapshot;
  widget_class->query_tooltip = gw_canvas_query_tooltip;
  widget_class->focus = gw_canvas_focus;
  gtk_widget_class_set_css_name(widget_class, "canvas");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  pointed_signal = gw_signal_new(klass, "pointed");
}

static void
gw_canvas_init(GwCanvas *self)
{
  self->fitted = TRUE;
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
  gw_widget_follow_style(GTK_WIDGET(self));
}
