#include "gw-split.h"

#include <math.h>

#define LEAST_SIDE_BY_SIDE 780

struct _GwSplit {
  AdwBin parent_instance;
  double *shares;
  int position; /* as last allocated */
};

G_DEFINE_FINAL_TYPE(GwSplit, gw_split, ADW_TYPE_BIN)

static int
least_size(GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int least = 0;

  gtk_widget_measure(child, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

/* The widths do not depend on the arrangement, so nothing around it folds because of that. */
static void
gw_split_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkPaned *paned = GTK_PANED(gtk_widget_get_first_child(widget));

  if (orientation == GTK_ORIENTATION_VERTICAL) {
    *minimum = *natural = least_size(GTK_WIDGET(paned), orientation, -1);
  } else {
    *minimum = MAX(least_size(gtk_paned_get_start_child(paned), orientation, -1),
                   least_size(gtk_paned_get_end_child(paned), orientation, -1));
    *natural = MAX(*minimum, LEAST_SIDE_BY_SIDE);
  }
}

static void
gw_split_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  GwSplit *self = GW_SPLIT(widget);
  GtkWidget *paned = gtk_widget_get_first_child(widget);
  GtkOrientation way =
      width < LEAST_SIDE_BY_SIDE ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;
  int length = way == GTK_ORIENTATION_VERTICAL ? height : width;

  if (self->position >= 0 && gtk_paned_get_position(GTK_PANED(paned)) != self->position)
    self->shares[way] = (double)gtk_paned_get_position(GTK_PANED(paned)) / length;
  gtk_orientable_set_orientation(GTK_ORIENTABLE(paned), way);
  gtk_paned_set_position(GTK_PANED(paned), (int)lround(self->shares[way] * length));

  width = MAX(width, least_size(paned, GTK_ORIENTATION_HORIZONTAL, -1));
  gtk_widget_allocate(paned, width, MAX(height, least_size(paned, GTK_ORIENTATION_VERTICAL, width)),
                      -1, NULL);
  self->position = gtk_paned_get_position(GTK_PANED(paned));
}

static void
gw_split_class_init(GwSplitClass *klass)
{
  GTK_WIDGET_CLASS(klass)->measure = gw_split_measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = gw_split_size_allocate;
}

static void
gw_split_init(GwSplit *self)
{
  gtk_widget_set_layout_manager(GTK_WIDGET(self), NULL);
}

void
gw_split_use_shares(GwSplit *self, double shares[2])
{
  self->shares = shares;
  self->position = -1;
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}
