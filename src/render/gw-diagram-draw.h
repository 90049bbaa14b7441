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

/* How a view shows a diagram. `scroll` is in pixels, and negative where there is room to spare. */
typedef struct {
  double zoom;
  double scroll[2];
} GwDiagramPlace;

/* Values can be read at the first zoom, and all text at the second. */
#define GW_DIAGRAM_LEAST_ZOOM 0.25
#define GW_DIAGRAM_READABLE_ZOOM 0.8

/* As much as fits in a view at `least_zoom`, which gives way only so that the first position is
 * seen with all its moves. If `shown`, which may be NULL, lies beyond that, the view goes to it. */
GwDiagramPlace gw_diagram_fit(const GwDiagram *diagram, const GwDiagramItem *shown, double width,
                              double height, double least_zoom);

/* The item at a point, or NULL. `on_button` tells whether the point is on its button. */
const GwDiagramItem *gw_diagram_pick(const GwDiagram *diagram, double x, double y,
                                     gboolean *on_button);

/* The marks of the tree and the diagram, for a key to them. */
typedef enum {
  GW_MARK_WINS,
  GW_MARK_LOSES,
  GW_MARK_SHORTEST,
  GW_MARK_SLOWER,
  GW_MARK_DEAD_END,
  GW_MARK_UNKNOWN,
  GW_MARK_BEST_LINE,
  GW_MARK_BEST_MOVE,
  GW_MARK_CLOSED,
  GW_MARK_LINK,
  GW_MARK_FOLD,
  GW_MARK_ENDING,
} GwMark;
enum {
  GW_N_MARKS = 12,
  GW_MARK_SIDE = 44,
};

gboolean gw_mark_occurs(GwMark mark, const GwPuzzle *puzzle);
/* Draws a sample about the context's origin, within a square of GW_MARK_SIDE. */
void gw_mark_draw(GwMark mark, cairo_t *cr, gboolean dark);
