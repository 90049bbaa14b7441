#include "gw-rect.h"

GwRect
gw_rect_spanning(GwPoint a, GwPoint b)
{
  return (GwRect){MIN(a.row, b.row), MIN(a.col, b.col), ABS(a.row - b.row) + 1,
                  ABS(a.col - b.col) + 1};
}

gboolean
gw_rect_contains(GwRect rect, GwPoint point)
{
  return point.row >= rect.row && point.row < rect.row + rect.rows && point.col >= rect.col &&
         point.col < rect.col + rect.cols;
}

GwRect
gw_rect_intersect(GwRect a, GwRect b)
{
  GwRect part = {.row = MAX(a.row, b.row), .col = MAX(a.col, b.col)};

  part.rows = MIN(a.row + a.rows, b.row + b.rows) - part.row;
  part.cols = MIN(a.col + a.cols, b.col + b.cols) - part.col;
  return part.rows > 0 && part.cols > 0 ? part : (GwRect){0};
}

GwRect
gw_rect_clip(GwRect rect, const GwLevel *level)
{
  return gw_rect_intersect(rect, (GwRect){0, 0, level->rows, level->cols});
}
