/* A diagram as small boards joined by their moves. The window and the picture files both draw it
 * here. Lengths are in the diagram's own units, which are pixels at a zoom of 1. */
#pragma once

#include "gw-diagram.h"

#include <cairo.h>

/* Boards already drawn, so that panning only has to move them. It serves one tree at a time. */
typedef struct GwBoardCache GwBoardCache;

GwBoardCache *gw_board_cache_new(void);
void gw_board_cache_free(GwBoardCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwBoardCache, gw_board_cache_free)

typedef struct {
  gboolean dark;
  double zoom;

  /* For a window; all may be left out. */
  GwBoardCache *cache;
  double density; /* the screen's pixels to one of the context's units, for the cache */
  const GwDiagramItem *shown;
  const GwDiagramItem *hovered;
  const GwDiagramItem *focused;
} GwDiagramLook;

/* Draws what lies within the context's clip, with the diagram's corner at the origin. */
void gw_diagram_draw(const GwDiagram *diagram, cairo_t *cr, const GwDiagramLook *look);

void gw_diagram_measure(const GwDiagram *diagram, double *width, double *height);

/* An item's board with its value under it. */
cairo_rectangle_t gw_diagram_item_bounds(const GwDiagram *diagram, const GwDiagramItem *item);

/* The item at a point, or NULL. `on_button` tells whether the point is on its button. */
const GwDiagramItem *gw_diagram_pick(const GwDiagram *diagram, double x, double y,
                                     gboolean *on_button);
