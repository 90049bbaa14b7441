/* What the layers of a scene share: the context in cell units, the part in view, and a few shapes.
 * Private to this folder. */
#pragma once

#include "gw-rect.h"
#include "gw-scene.h"

#include <math.h>
#include <pango/pangocairo.h>

typedef struct {
  double x;
  double y;
} GwVector;

typedef struct {
  cairo_t *cr;
  const GwScene *scene;
  const GwLevel *level;
  const GwPalette *palette;
  double pixel;    /* the size of a unit of the caller's space, in cells */
  double density;  /* the screen's pixels to such a unit */
  GwVector corner; /* the origin of the caller's space, in cells */
  GwRect view;     /* the cells that can be seen */
  gboolean coarse; /* too many cells are in view to draw each as a shape */

  /* private */
  PangoLayout *layout;
  double font_pixels;
  gboolean font_is_bold;
} GwPainter;

void gw_painter_begin(GwPainter *painter, const GwScene *scene, cairo_t *cr, GwViewport viewport,
                      double density);
/* For what is not a board: it has no scene or level, and its unit is `zoom` pixels. */
void gw_painter_begin_page(GwPainter *painter, cairo_t *cr, double zoom, gboolean dark);
void gw_painter_end(GwPainter *painter);

/* Steps `cell` through the view, starting from GW_NOWHERE. */
gboolean gw_painter_next_cell(const GwPainter *painter, GwCell *cell);

/* Whether the straight line between two cells may be seen. */
gboolean gw_painter_sees(const GwPainter *painter, GwCell from, GwCell to);

/* A length in cells, but no less than so many pixels. */
static inline double
gw_painter_length(const GwPainter *painter, double cells, double pixels)
{
  return fmax(cells, pixels * painter->pixel);
}

void gw_painter_set_color(const GwPainter *painter, GwColor color);
void gw_painter_fill(const GwPainter *painter, GwColor color);
void gw_painter_stroke(const GwPainter *painter, GwColor color, double width);

/* These add to the path. */
void gw_painter_circle(const GwPainter *painter, GwVector centre, double radius);
void gw_painter_box(const GwPainter *painter, GwVector centre, double width, double height,
                    double radius);

/* A copy of valid UTF-8 with U+FFFD for each noncharacter, such as U+FFFE. One of those would put
 * a PDF surface into an error state. */
char *gw_drawable_text(const char *text);

/* Bold text, `size` cells high, centred. Text too small to read is left out. */
void gw_painter_text(GwPainter *painter, GwVector centre, double size, GwColor color,
                     const char *text);

/* A line of text, which is half above `point` and half below it. */
typedef struct {
  double size;
  GwColor color;
  gboolean bold;
  double align; /* how much of it lies left of the point, from 0 to 1 */
  double room;  /* the width at which it is shortened; 0 for none */
} GwLabelStyle;
void gw_painter_label(GwPainter *painter, GwVector point, GwLabelStyle style, const char *text);

/* Text on a rounded label of that height, with an outline. */
typedef struct {
  GwColor fill;
  GwColor outline;
  GwColor text;
} GwBadgeColors;
void gw_painter_badge(GwPainter *painter, GwVector centre, double height, GwBadgeColors colors,
                      const char *text);
double gw_badge_width(double height, const char *text);

typedef struct {
  GwColor color;
  double width;
  gboolean dashed;
} GwArrowStyle;
void gw_painter_arrow(const GwPainter *painter, GwVector from, GwVector tip, GwArrowStyle style);

/* Places that labels have taken, so that the next one can keep clear of them. */
typedef struct {
  GwVector centre;
  double width;
  double height;
} GwSpot;
gboolean gw_spots_are_clear(const GArray *spots, GwSpot spot);

static inline GwVector
gw_cell_centre(const GwLevel *level, GwCell cell)
{
  return (GwVector){gw_level_col(level, cell) + 0.5, gw_level_row(level, cell) + 0.5};
}

static inline GwVector
gw_vector_mix(GwVector from, GwVector to, double share)
{
  return (GwVector){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/* So far ahead in a direction, and so far to its right. */
static inline GwVector
gw_vector_shift(GwVector point, GwDirection direction, double ahead, double right)
{
  int dx = gw_direction_cols(direction);
  int dy = gw_direction_rows(direction);
  return (GwVector){point.x + dx * ahead - dy * right, point.y + dy * ahead + dx * right};
}
