#include "gw-diagram-view-private.h"

#include "gw-widget-util.h"

#include <math.h>

#define LARGEST_ZOOM 3.0
#define REVEAL_MARGIN 36.0

G_DEFINE_FINAL_TYPE_WITH_CODE(GwDiagramView, gw_diagram_view, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

/* In the order of GtkOrientation. */
enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static double
view_size(GwDiagramView *self, GtkOrientation axis)
{
  return gtk_widget_get_size(GTK_WIDGET(self), axis);
}

static double
content_size(GwDiagramView *self, GtkOrientation axis)
{
  double size[2] = {0};

  if (self->diagram != NULL)
    gw_diagram_measure(self->diagram, &size[0], &size[1]);
  return size[axis] * self->zoom;
}

/* A resize, since placing the view also changes the scrollbars, which lie outside it. */
static void
redraw(GwDiagramView *self)
{
  gtk_widget_queue_resize(GTK_WIDGET(self));
  gw_diagram_view_queue_labels(self);
}

void
gw_diagram_view_scroll_to(GwDiagramView *self, double x, double y)
{
  const double wanted[] = {x, y};

  for (GtkOrientation axis = 0; axis < 2; axis++) {
    double spare = content_size(self, axis) - view_size(self, axis);

    /* A view that lies beyond the ends may come back, but go no further. */
    self->scroll[axis] = CLAMP(wanted[axis], fmin(fmin(0, spare), self->scroll[axis]),
                               fmax(fmax(0, spare), self->scroll[axis]));
  }
  self->least_fitted_zoom = 0;
  redraw(self);
}

void
gw_diagram_view_zoom_about(GwDiagramView *self, double factor, const double point[2])
{
  double zoom = CLAMP(self->zoom * factor, GW_DIAGRAM_LEAST_ZOOM, LARGEST_ZOOM);
  double x = (self->scroll[0] + point[0]) * zoom / self->zoom - point[0];
  double y = (self->scroll[1] + point[1]) * zoom / self->zoom - point[1];

  self->zoom = zoom;
  self->scroll[0] = self->scroll[1] = 0;
  gw_diagram_view_scroll_to(self, x, y);
}

void
gw_diagram_view_zoom(GwDiagramView *self, double factor)
{
  double point[] = {view_size(self, 0) / 2, view_size(self, 1) / 2};

  if (self->cursor != NULL) {
    cairo_rectangle_t box = gw_diagram_item_bounds(self->diagram, self->cursor);
    double x = (box.x + box.width / 2) * self->zoom - self->scroll[0];
    double y = (box.y + box.height / 2) * self->zoom - self->scroll[1];

    if (gtk_widget_contains(GTK_WIDGET(self), x, y)) {
      point[0] = x;
      point[1] = y;
    }
  }
  gw_diagram_view_zoom_about(self, factor, point);
}

void
gw_diagram_view_fit(GwDiagramView *self)
{
  self->least_fitted_zoom = GW_DIAGRAM_LEAST_ZOOM;
  redraw(self);
}

static void
scroll_into_view(GwDiagramView *self, const GwDiagramItem *item)
{
  cairo_rectangle_t box = gw_diagram_item_bounds(self->diagram, item);
  const double first[] = {box.x, box.y};
  const double last[] = {box.x + box.width, box.y + box.height};

  for (GtkOrientation axis = 0; axis < 2; axis++) {
    double end = fmin(last[axis] * self->zoom + REVEAL_MARGIN, content_size(self, axis));
    double start = fmax(first[axis] * self->zoom - REVEAL_MARGIN, 0);

    self->scroll[axis] = fmin(fmax(self->scroll[axis], end - view_size(self, axis)), start);
  }
}

void
gw_diagram_view_reveal(GwDiagramView *self, const GwDiagramItem *item)
{
  scroll_into_view(self, item);
  redraw(self);
}

static void
place_fitted(GwDiagramView *self)
{
  GwDiagramPlace place = gw_diagram_fit(self->diagram, self->shown, view_size(self, 0),
                                        view_size(self, 1), self->least_fitted_zoom);

  self->zoom = place.zoom;
  self->scroll[0] = place.scroll[0];
  self->scroll[1] = place.scroll[1];
}

static void
on_scrolled(GwDiagramView *self, GtkAdjustment *adjustment)
{
  GtkOrientation axis = adjustment == self->adjustments[GTK_ORIENTATION_VERTICAL];

  self->scroll[axis] = gtk_adjustment_get_value(adjustment);
  self->least_fitted_zoom = 0;
  redraw(self);
}

static void
gw_diagram_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  GwDiagramView *self = GW_DIAGRAM_VIEW(widget);

  if (self->diagram != NULL && self->least_fitted_zoom > 0)
    place_fitted(self);
  for (GtkOrientation axis = 0; axis < 2 && self->adjustments[axis] != NULL; axis++) {
    double page = view_size(self, axis);
    double scroll = self->scroll[axis];

    if (page != gtk_adjustment_get_page_size(self->adjustments[axis]))
      gw_diagram_view_queue_labels(self);
    g_signal_handlers_block_by_func(self->adjustments[axis], on_scrolled, self);
    gtk_adjustment_configure(self->adjustments[axis], scroll, fmin(0, scroll),
                             fmax(content_size(self, axis), scroll + page), page / 10, page * 0.9,
                             page);
    g_signal_handlers_unblock_by_func(self->adjustments[axis], on_scrolled, self);
  }
  gw_diagram_view_allocate_labels(self);
}

/* Scrolls so that the item, or its nearest ancestor that is still there, stays where it was. */
static const GwDiagramItem *
hold_in_place(GwDiagramView *self, const GwDiagram *old, const GwDiagramItem *item)
{
  for (; item != NULL; item = item->parent) {
    const GwDiagramItem *now = gw_diagram_find(self->diagram, item->node, item->fold);
    if (now == NULL)
      continue;

    cairo_rectangle_t from = gw_diagram_item_bounds(old, item);
    cairo_rectangle_t to = gw_diagram_item_bounds(self->diagram, now);
    self->scroll[0] += (to.x - from.x) * self->zoom;
    self->scroll[1] += (to.y - from.y) * self->zoom;
    return now;
  }
  return NULL;
}

static const GwDiagramItem *
find_again(GwDiagramView *self, const GwDiagramItem *old)
{
  return old != NULL ? gw_diagram_find(self->diagram, old->node, old->fold) : NULL;
}

/* Carries the view's place and its items over from the old diagram of the same tree. */
static void
carry_over(GwDiagramView *self, const GwDiagram *old, const GwDiagramItem *shown)
{
  gboolean has_moved = self->shown == NULL || shown == NULL || shown->node != self->shown->node;
  const GwDiagramItem *anchor =
      shown != NULL ? gw_diagram_find(old, shown->node, GW_FOLD_NONE) : NULL;
  const GwDiagramItem *held = hold_in_place(
      self, old, self->opened != NULL ? self->opened : (anchor != NULL ? anchor : self->shown));

  if (self->opened != NULL && held != NULL && held->n_children > 0) {
    scroll_into_view(self, &held->children[held->n_children - 1]);
    scroll_into_view(self, &held->children[0]);
    scroll_into_view(self, held);
  } else if (has_moved && shown != NULL) {
    scroll_into_view(self, shown);
  }
  self->hovered = find_again(self, self->hovered);
  self->cursor = has_moved ? NULL : find_again(self, self->cursor);
}

static void
follow_diagram(GwDiagramView *self)
{
  const GwDiagram *old = self->diagram;
  const GwDiagram *diagram = self->diagram = gw_live_diagram_get(self->session->diagram);
  const GwNode *node = gw_analysis_get_node(self->session->analysis);
  const GwDiagramItem *shown =
      diagram != NULL ? gw_diagram_find(diagram, node, GW_FOLD_NONE) : NULL;

  if (old != NULL && diagram != NULL && old->tree == diagram->tree &&
      old->proof == diagram->proof) {
    carry_over(self, old, shown);
  } else {
    self->least_fitted_zoom = GW_DIAGRAM_READABLE_ZOOM;
    self->hovered = self->cursor = NULL;
  }
  self->shown = shown;
  self->opened = NULL;
  if (self->cursor == NULL)
    self->cursor = shown;
  gw_diagram_view_announce(self);
  redraw(self);
}

static void
gw_diagram_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  GwDiagramView *self = GW_DIAGRAM_VIEW(widget);

  if (self->diagram == NULL)
    return;

  GwDiagramLook look = {
      .dark = gw_style_is_dark(),
      .zoom = self->zoom,
      .cache = self->cache,
      .density = gw_widget_get_density(widget),
      .shown = self->shown,
      .hovered = self->hovered,
      .focused = gtk_widget_has_visible_focus(widget) ? self->cursor : NULL,
  };
  cairo_t *cr = gw_widget_begin_drawing(widget, snapshot);

  cairo_translate(cr, -round(self->scroll[0] * look.density) / look.density,
                  -round(self->scroll[1] * look.density) / look.density);
  gw_diagram_draw(self->diagram, cr, &look);
  cairo_destroy(cr);
}

static void
set_adjustment(GwDiagramView *self, GtkOrientation axis, GtkAdjustment *adjustment)
{
  if (self->adjustments[axis] != NULL)
    g_signal_handlers_disconnect_by_data(self->adjustments[axis], self);
  g_clear_object(&self->adjustments[axis]);
  if (adjustment == NULL)
    return;
  self->adjustments[axis] = g_object_ref_sink(adjustment);
  gw_watch(adjustment, "value-changed", on_scrolled, self);
}

static void
gw_diagram_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object(value, GW_DIAGRAM_VIEW(object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

/* The policies make no difference to a view that asks for no size. */
static void
gw_diagram_view_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    set_adjustment(GW_DIAGRAM_VIEW(object), id - PROP_HADJUSTMENT, g_value_get_object(value));
}

static void
gw_diagram_view_dispose(GObject *object)
{
  GwDiagramView *self = GW_DIAGRAM_VIEW(object);

  g_clear_handle_id(&self->label_source, g_source_remove);
  for (GtkWidget *label; (label = gtk_widget_get_first_child(GTK_WIDGET(self))) != NULL;)
    gtk_widget_unparent(label);
  for (GtkOrientation axis = 0; axis < 2; axis++)
    set_adjustment(self, axis, NULL);
  G_OBJECT_CLASS(gw_diagram_view_parent_class)->dispose(object);
}

static void
gw_diagram_view_finalize(GObject *object)
{
  GwDiagramView *self = GW_DIAGRAM_VIEW(object);

  g_array_unref(self->labelled);
  gw_board_cache_free(self->cache);
  g_object_unref(self->session);
  G_OBJECT_CLASS(gw_diagram_view_parent_class)->finalize(object);
}

static void
gw_diagram_view_class_init(GwDiagramViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->get_property = gw_diagram_view_get_property;
  object_class->set_property = gw_diagram_view_set_property;
  object_class->dispose = gw_diagram_view_dispose;
  object_class->finalize = gw_diagram_view_finalize;
  widget_class->size_allocate = gw_diagram_view_size_allocate;
  widget_class->snapshot = gw_diagram_view_snapshot;

  g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_TREE);
}

static void
gw_diagram_view_init(GwDiagramView *self)
{
  self->zoom = 1;
  self->cache = gw_board_cache_new();
  self->labelled = g_array_new(FALSE, FALSE, sizeof(cairo_rectangle_t));
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  gw_widget_follow_style(GTK_WIDGET(self));
  g_signal_connect(self, "state-flags-changed", G_CALLBACK(gtk_widget_queue_draw), NULL);
}

GwDiagramView *
gw_diagram_view_new(GwSession *session)
{
  GwDiagramView *self = g_object_new(GW_TYPE_DIAGRAM_VIEW, NULL);

  self->session = g_object_ref(session);
  gw_diagram_view_add_input(self);
  gw_watch(session->diagram, "notify::diagram", follow_diagram, self);
  follow_diagram(self);
  return self;
}
