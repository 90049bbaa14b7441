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
gw_rect_clip(GwRect rect, const GwLevel *level)
{
  GwRect part = {.row = MAX(rect.row, 0), .col = MAX(rect.col, 0)};

  part.rows = MIN(rect.row + rect.rows, level->rows) - part.row;
  part.cols = MIN(rect.col + rect.cols, level->cols) - part.col;
  return part.rows > 0 && part.cols > 0 ? part : (GwRect){0};
}
