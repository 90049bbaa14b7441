#include "gw-split.h"

#define FIRST_SHARE 0.39
#define LEAST_ASPECT 0.9 /* for side by side */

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

/* Enough for either arrangement. */
static void
gw_split_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = least_size(gtk_widget_get_first_child(widget), orientation) +
                        least_size(gtk_widget_get_last_child(widget), orientation);
}

/* The first child's part of a length. */
static int
share_out(GtkWidget *widget, GtkOrientation orientation, int size)
{
  int least = least_size(gtk_widget_get_first_child(widget), orientation);
  int most = size - least_size(gtk_widget_get_last_child(widget), orientation);

  return CLAMP((int)(size * FIRST_SHARE), least, most);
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
  if (width >= height * LEAST_ASPECT) {
    other.x = one.width = share_out(widget, GTK_ORIENTATION_HORIZONTAL, width);
    other.width -= other.x;
  } else {
    other.y = one.height = share_out(widget, GTK_ORIENTATION_VERTICAL, height);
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
