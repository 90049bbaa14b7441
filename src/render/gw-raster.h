/* A layer of plain rectangles, written straight into pixels. Cairo spends about a microsecond on a
 * shape, which tens of thousands of cells cannot afford in a frame. Private to this folder. */
#pragma once

#include "gw-painter.h"

typedef struct {
  const GwPainter *painter;
  cairo_surface_t *surface;
  guint32 *pixels;
  int width;
  int height;
  int stride;      /* in pixels */
  double dot;      /* the side of a pixel, in cells */
  GwVector origin; /* of the first pixel, in cells */
} GwRaster;

/* A clear layer over the painter's view. */
void gw_raster_begin(GwRaster *raster, const GwPainter *painter);

/* Paints the layer and frees it. */
void gw_raster_end(GwRaster *raster);

guint32 gw_raster_pixel(GwColor color);

/* Replaces the pixels between two corners, in cells; always at least one. */
void gw_raster_fill(GwRaster *raster, GwVector first, GwVector last, guint32 pixel);
void gw_raster_fill_cell(GwRaster *raster, GwCell cell, guint32 pixel);

/* The rows or the columns that a line of pixels shows. Where several cells share a pixel, they are
 * those with their centres in it; otherwise it is the one that its own centre is in. */
typedef struct {
  int first;
  int end; /* equal to `first` if it lies outside the view */
} GwBand;

GwBand gw_raster_rows_at(const GwRaster *raster, int y);

/* A new array with the band of each x. */
GwBand *gw_raster_list_cols(const GwRaster *raster);

static inline guint32 *
gw_raster_line(const GwRaster *raster, int y)
{
  return raster->pixels + (gsize)y * raster->stride;
}
