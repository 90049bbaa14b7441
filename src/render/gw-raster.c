#include "gw-raster.h"

/* A cell counts as so many, or one on its own would not show. */
#define LONE_CELL_EMPHASIS 2.5

void
gw_raster_begin(GwRaster *raster, const GwPainter *painter)
{
  GwRect view = painter->view;
  GwVector corner = painter->corner;
  double dot = painter->pixel / painter->density;

  g_assert(painter->coarse);
  raster->painter = painter;
  raster->dot = dot;
  /* On the screen's own pixels, so that painting the layer is a plain copy. */
  raster->origin = (GwVector){corner.x + round((view.col - corner.x) / dot) * dot,
                              corner.y + round((view.row - corner.y) / dot) * dot};
  raster->width = (int)ceil(view.cols / dot) + 1;
  raster->height = (int)ceil(view.rows / dot) + 1;
  raster->surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, raster->width, raster->height);
  raster->pixels = (guint32 *)cairo_image_surface_get_data(raster->surface);
  raster->stride = cairo_image_surface_get_stride(raster->surface) / (int)sizeof(guint32);
  if (raster->pixels == NULL)
    raster->height = 0;
}

void
gw_raster_end(GwRaster *raster)
{
  cairo_t *cr = raster->painter->cr;

  cairo_surface_mark_dirty(raster->surface);
  cairo_save(cr);
  cairo_translate(cr, raster->origin.x, raster->origin.y);
  cairo_scale(cr, raster->dot, raster->dot);
  cairo_set_source_surface(cr, raster->surface, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_paint(cr);
  cairo_restore(cr);
  cairo_surface_destroy(raster->surface);
}

guint32
gw_raster_pixel(GwColor color)
{
  double full = color.alpha * 255;
  return (guint32)full << 24 | (guint32)(color.red * full) << 16 |
         (guint32)(color.green * full) << 8 | (guint32)(color.blue * full);
}

void
gw_raster_fill(GwRaster *raster, GwVector first, GwVector last, guint32 pixel)
{
  double scale = 1 / raster->dot;
  int left = (int)lrint((first.x - raster->origin.x) * scale);
  int top = (int)lrint((first.y - raster->origin.y) * scale);
  int right = (int)lrint((last.x - raster->origin.x) * scale);
  int bottom = (int)lrint((last.y - raster->origin.y) * scale);

  right = MIN(MAX(right, left + 1), raster->width);
  bottom = MIN(MAX(bottom, top + 1), raster->height);
  for (int y = MAX(top, 0); y < bottom; y++) {
    guint32 *row = raster->pixels + (gsize)y * raster->stride;
    for (int x = MAX(left, 0); x < right; x++)
      row[x] = pixel;
  }
}

void
gw_raster_fill_cell(GwRaster *raster, GwCell cell, guint32 pixel)
{
  GwPoint at = gw_level_point(raster->painter->level, cell);
  gw_raster_fill(raster, (GwVector){at.col, at.row}, (GwVector){at.col + 1, at.row + 1}, pixel);
}

void
gw_raster_shade_cell(GwRaster *raster, GwCell cell, guint32 pixel)
{
  double share = LONE_CELL_EMPHASIS / (raster->dot * raster->dot);

  if (share >= 1) {
    gw_raster_fill_cell(raster, cell, pixel);
    return;
  }

  GwPoint at = gw_level_point(raster->painter->level, cell);
  int x = (int)floor((at.col + 0.5 - raster->origin.x) / raster->dot);
  int y = (int)floor((at.row + 0.5 - raster->origin.y) / raster->dot);
  if (x < 0 || y < 0 || x >= raster->width || y >= raster->height)
    return;

  guint8 *channels = (guint8 *)&raster->pixels[(gsize)y * raster->stride + x];
  const guint8 *goals = (const guint8 *)&pixel;
  for (gsize i = 0; i < sizeof pixel; i++)
    channels[i] = (guint8)lrint(channels[i] + share * (goals[i] - channels[i]));
}
