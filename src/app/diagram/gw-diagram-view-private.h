#pragma once

#include "gw-diagram-draw.h"
#include "gw-diagram-view.h"

struct _GwDiagramView {
  GtkWidget parent_instance;
  GwSession *session;
  const GwDiagram *diagram; /* the session's, or NULL */
  GwBoardCache *cache;

  double zoom;
  double scroll[2]; /* by GtkOrientation, in pixels; negative where there is room to spare */
  GtkAdjustment *adjustments[2];
  double least_fitted_zoom; /* 0 once the user has placed the view */

  /* These are items of `diagram`, or NULL. */
  const GwDiagramItem *shown;
  const GwDiagramItem *cursor; /* the keyboard's: the one shown, or a fold */
  const GwDiagramItem *hovered;
  const GwDiagramItem *opened; /* just now: it stays in place, and its moves come into view */

  double drag_scroll[2];
  gboolean is_panning;
  double pinch_scale;
  double pointer[2];

  GArray *labelled; /* of cairo_rectangle_t, one for each visible child */
  guint label_source;
};

/* gw-diagram-view.c */
void gw_diagram_view_scroll_to(GwDiagramView *self, double x, double y);
void gw_diagram_view_zoom_about(GwDiagramView *self, double factor, const double point[2]);
void gw_diagram_view_reveal(GwDiagramView *self, const GwDiagramItem *item);

/* gw-diagram-view-input.c */
void gw_diagram_view_add_input(GwDiagramView *self);

/* gw-diagram-view-labels.c */
void gw_diagram_view_queue_labels(GwDiagramView *self);
void gw_diagram_view_allocate_labels(GwDiagramView *self);
void gw_diagram_view_announce(GwDiagramView *self);
