#include "gw-split.h"

#define FIRST_SHARE 0.39

enum {
  LEAST_WIDTH_SIDE_BY_SIDE = 600
};

struct _GwSplit {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(GwSplit, gw_split, GTK_TYPE_WIDGET)

static int
least_size(GtkWidget *child, GtkOrientation orientation)
{
  int least = 0;

  gtk_widget_measure(child, orientation, -1, &least, NULL, NULL, NULL);
  return least;
}

/* Enough for the narrow arrangement. */
static void
gw_split_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  int first = least_size(gtk_widget_get_first_child(widget), orientation);
  int second = least_size(gtk_widget_get_last_child(widget), orientation);

  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL ? MAX(first, second) : first + second;
}

static void
gw_split_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *first = gtk_widget_get_first_child(widget);
  GtkWidget *second = gtk_widget_get_last_child(widget);
  GtkAllocation one = {0, 0, width, height};
  GtkAllocation other = one;

  if (!gtk_widget_should_layout(second)) {
    gtk_widget_size_allocate(first, &one, -1);
    return;
  }
  if (width >= LEAST_WIDTH_SIDE_BY_SIDE) {
    other.x = one.width = (int)(width * FIRST_SHARE);
    other.width -= other.x;
  } else {
    other.y = one.height =
        CLAMP((int)(height * FIRST_SHARE), least_size(first, GTK_ORIENTATION_VERTICAL),
              height - least_size(second, GTK_ORIENTATION_VERTICAL));
    other.height -= other.y;
  }
  gtk_widget_size_allocate(first, &one, -1);
  gtk_widget_size_allocate(second, &other, -1);
}

static void
gw_split_dispose(GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object))) != NULL;)
    gtk_widget_unparent(child);
  G_OBJECT_CLASS(gw_split_parent_class)->dispose(object);
}

static void
gw_split_class_init(GwSplitClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = gw_split_dispose;
  GTK_WIDGET_CLASS(klass)->measure = gw_split_measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = gw_split_size_allocate;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
gw_split_init(GwSplit *self)
{
}
