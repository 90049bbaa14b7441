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

/* The same, but where many cells share a pixel, each changes its colour only in part. */
void gw_raster_shade_cell(GwRaster *raster, GwCell cell, guint32 pixel);
