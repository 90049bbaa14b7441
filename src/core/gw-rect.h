/* Points and rectangles in rows and columns. Unlike cells, they may lie outside a board. */
#pragma once

#include "gw-level.h"

typedef struct {
  int row;
  int col;
} GwPoint;

typedef struct {
  int row;
  int col;
  int rows;
  int cols;
} GwRect;

/* The smallest rectangle that holds both points. */
GwRect gw_rect_spanning(GwPoint a, GwPoint b);
gboolean gw_rect_contains(GwRect rect, GwPoint point);
/* The part that they share, and the part on a board; it has no rows if there is none. */
GwRect gw_rect_intersect(GwRect a, GwRect b);
GwRect gw_rect_clip(GwRect rect, const GwLevel *level);

static inline GwPoint
gw_level_point(const GwLevel *level, GwCell cell)
{
  return (GwPoint){gw_level_row(level, cell), gw_level_col(level, cell)};
}

static inline GwCell
gw_level_cell_at(const GwLevel *level, GwPoint point)
{
  return gw_level_cell(level, point.row, point.col);
}
