/* The session's diagram, to scroll, zoom and walk. The position on the board is its selection. */
#pragma once

#include "gw-session.h"

#include <gtk/gtk.h>

#define GW_TYPE_DIAGRAM_VIEW (gw_diagram_view_get_type())
G_DECLARE_FINAL_TYPE(GwDiagramView, gw_diagram_view, GW, DIAGRAM_VIEW, GtkWidget)

GwDiagramView *gw_diagram_view_new(GwSession *session);

#define GW_DIAGRAM_ZOOM_STEP 1.25

/* About the selection if it is in view, and otherwise about the middle. */
void gw_diagram_view_zoom(GwDiagramView *self, double factor);
/* From then on the whole diagram is in view, as far as that can be. */
void gw_diagram_view_fit(GwDiagramView *self);
