#include "gw-raster.h"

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
    guint32 *row = gw_raster_line(raster, y);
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

/* Of the pixel that begins at `edge`, among `count` rows or columns from `first`. */
static GwBand
find_band(double edge, double dot, int first, int count)
{
  double from = dot > 1 ? ceil(edge - 0.5) : floor(edge + dot / 2);
  double to = dot > 1 ? ceil(edge + dot - 0.5) : from + 1;

  return (GwBand){(int)CLAMP(from, first, first + count), (int)CLAMP(to, first, first + count)};
}

GwBand
gw_raster_rows_at(const GwRaster *raster, int y)
{
  GwRect view = raster->painter->view;
  return find_band(raster->origin.y + y * raster->dot, raster->dot, view.row, view.rows);
}

GwBand *
gw_raster_list_cols(const GwRaster *raster)
{
  GwRect view = raster->painter->view;
  GwBand *bands = g_new(GwBand, raster->width);

  for (int x = 0; x < raster->width; x++)
    bands[x] = find_band(raster->origin.x + x * raster->dot, raster->dot, view.col, view.cols);
  return bands;
}
