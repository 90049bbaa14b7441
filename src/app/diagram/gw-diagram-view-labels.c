/* The diagram for screen readers. GTK 4.8 can describe only widgets, so an empty one lies over each
 * item in view. They are brought up to date once the view holds still. */
#include "gw-diagram-view-private.h"

#include "gw-tree-words.h"
#include "gw-widget-util.h"

#include <glib/gi18n.h>

enum {
  MOST_LABELS = 200,
  SETTLING_MILLISECONDS = 80,
};

void
gw_diagram_view_announce(GwDiagramView *self)
{
  g_autofree char *item = self->cursor != NULL ? gw_diagram_item_name(self->cursor) : NULL;
  g_autofree char *name = g_strjoin(". ", _("Game Tree"), item, NULL);

  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static GdkRectangle
to_pixels(GwDiagramView *self, cairo_rectangle_t box)
{
  return (GdkRectangle){(int)(box.x * self->zoom - self->scroll[0]),
                        (int)(box.y * self->zoom - self->scroll[1]), (int)(box.width * self->zoom),
                        (int)(box.height * self->zoom)};
}

static void
describe(GwDiagramView *self, GtkWidget *label, const GwDiagramItem *item)
{
  g_autofree char *name = gw_diagram_item_name(item);

  gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 GTK_ACCESSIBLE_PROPERTY_LEVEL, item->column + 1, -1);
  gtk_accessible_update_state(
      GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_STATE_SELECTED, item == self->shown,
      GTK_ACCESSIBLE_STATE_EXPANDED,
      item->can_open ? item->n_children > 0 : GTK_ACCESSIBLE_VALUE_UNDEFINED, -1);
}

static gboolean
update_labels(gpointer data)
{
  GwDiagramView *self = data;
  GtkWidget *widget = data;
  GdkRectangle view = {0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
  GtkWidget *label = gtk_widget_get_first_child(widget);

  g_array_set_size(self->labelled, 0);
  for (guint i = 0; self->diagram != NULL && i < self->diagram->n_items; i++) {
    cairo_rectangle_t box = gw_diagram_item_bounds(self->diagram, &self->diagram->items[i]);
    GdkRectangle pixels = to_pixels(self, box);

    if (!gdk_rectangle_intersect(&pixels, &view, NULL) || self->labelled->len == MOST_LABELS)
      continue;
    if (label == NULL) {
      label = g_object_new(ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_TREE_ITEM,
                           "can-target", FALSE, NULL);
      gtk_widget_set_parent(label, widget);
    }
    describe(self, label, &self->diagram->items[i]);
    g_array_append_val(self->labelled, box);
    label = gtk_widget_get_next_sibling(label);
  }
  while (label != NULL) {
    GtkWidget *next = gtk_widget_get_next_sibling(label);
    gtk_widget_unparent(label);
    label = next;
  }
  self->label_source = 0;
  gtk_widget_queue_resize(widget);
  return G_SOURCE_REMOVE;
}

void
gw_diagram_view_queue_labels(GwDiagramView *self)
{
  g_clear_handle_id(&self->label_source, g_source_remove);
  self->label_source = g_timeout_add(SETTLING_MILLISECONDS, update_labels, self);
}

void
gw_diagram_view_allocate_labels(GwDiagramView *self)
{
  GtkWidget *label = gtk_widget_get_first_child(GTK_WIDGET(self));

  for (guint i = 0; label != NULL; i++, label = gtk_widget_get_next_sibling(label)) {
    GdkRectangle pixels = to_pixels(self, g_array_index(self->labelled, cairo_rectangle_t, i));

    /* GTK insists that a widget is measured before it is placed. */
    gtk_widget_get_preferred_size(label, NULL, NULL);
    gtk_widget_size_allocate(label, &pixels, -1);
  }
}
