#include "gw-canvas-private.h"

#include <math.h>

#define GRIP_LENGTH 36
#define GRIP_WIDTH 5
#define PREVIEW_OPACITY 0.5

static void
use_color(GwCanvas *self, cairo_t *cr, const char *name, double opacity)
{
  GdkRGBA color = {0, 0, 0, 1};

  gtk_style_context_lookup_color(gtk_widget_get_style_context(GTK_WIDGET(self)), name, &color);
  cairo_set_source_rgba(cr, color.red, color.green, color.blue, color.alpha * opacity);
}

static void
add_cells(cairo_t *cr, GwViewport viewport, GwRect rect)
{
  cairo_rectangle(cr, viewport.x + rect.col * viewport.scale,
                  viewport.y + rect.row * viewport.scale, rect.cols * viewport.scale,
                  rect.rows * viewport.scale);
}

/* In the accent colour on a white line, to show on any tile. */
static void
outline(GwCanvas *self, cairo_t *cr, GwRect rect, double width, gboolean dashed)
{
  cairo_save(cr);
  add_cells(cr, gw_canvas_viewport(self), rect);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_source_rgba(cr, 1, 1, 1, 0.9);
  cairo_set_line_width(cr, width + 2);
  cairo_stroke_preserve(cr);
  if (dashed)
    cairo_set_dash(cr, (const double[]){6, 4}, 2, 0);
  use_color(self, cr, "accent_bg_color", 1);
  cairo_set_line_width(cr, width);
  cairo_stroke(cr);
  cairo_restore(cr);
}

static void
draw_grips(GwCanvas *self, cairo_t *cr, const GwLevel *level)
{
  GwViewport viewport = gw_canvas_viewport(self);
  double gap = GW_FRAME_WIDTH * viewport.scale + GW_GRIP_DISTANCE;
  double half_width = level->cols * viewport.scale / 2;
  double half_height = level->rows * viewport.scale / 2;
  guint grabbed = gw_canvas_grabbed_edges(self);

  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width(cr, GRIP_WIDTH);
  for (int side = 0; side < GW_N_DIRECTIONS; side++) {
    int dx = gw_direction_cols(side);
    int dy = gw_direction_rows(side);
    gboolean lit = (grabbed & 1U << side) != 0;

    cairo_move_to(cr, viewport.x + half_width + dx * (half_width + gap) - dy * GRIP_LENGTH / 2.0,
                  viewport.y + half_height + dy * (half_height + gap) - dx * GRIP_LENGTH / 2.0);
    cairo_rel_line_to(cr, dy * GRIP_LENGTH, dx * GRIP_LENGTH);
    use_color(self, cr, lit ? "accent_bg_color" : "view_fg_color", lit ? 1 : 0.25);
    cairo_stroke(cr);
  }
}

/* The cells that the fill tool would change. */
static void
draw_fill_preview(GwCanvas *self, cairo_t *cr, const GwLevel *level, GwCell start, GwTile tile)
{
  g_autoptr(GwLevel) filled = gw_edit_fill(level, start, tile);
  GwViewport viewport = gw_canvas_viewport(self);

  for (int row = 0; row < level->rows; row++) {
    int run = 0;
    for (int col = 0; col <= level->cols; col++) {
      GwCell cell = gw_level_cell(level, row, col);
      if (gw_level_is_open(level, cell) != gw_level_is_open(filled, cell)) {
        run++;
      } else if (run > 0) {
        add_cells(cr, viewport, (GwRect){row, col - run, 1, run});
        run = 0;
      }
    }
  }
  use_color(self, cr, "accent_bg_color", 0.3);
  cairo_fill(cr);
}

static void
draw_brush_preview(GwCanvas *self, cairo_t *cr, const GwLevel *level, GwPoint point)
{
  int brush = gw_tools_get_brush(self->session->tools);
  GwViewport cell = gw_canvas_viewport(self);

  cairo_save(cr);
  add_cells(cr, cell, (GwRect){point.row, point.col, 1, 1});
  cairo_clip(cr);
  cell.x += point.col * cell.scale;
  cell.y += point.row * cell.scale;

  cairo_push_group(cr);
  if (brush >= GW_BRUSH_FIRST_PIECE)
    gw_draw_piece_sample(level->puzzle, brush - GW_BRUSH_FIRST_PIECE, gw_style_is_dark(), cr, cell);
  else
    gw_draw_tile_sample(level->puzzle, gw_brush_tile(brush), gw_style_is_dark(), cr, cell);
  cairo_pop_group_to_source(cr);
  cairo_paint_with_alpha(cr, PREVIEW_OPACITY);
  cairo_restore(cr);
}

static void
draw_preview(GwCanvas *self, cairo_t *cr, const GwLevel *level)
{
  GwTools *tools = self->session->tools;
  GwPoint point = gw_canvas_point(self);
  GwCell cell = gw_level_cell_at(level, point);
  /* Values and a replay's pieces must stay readable. */
  GwOverlay overlay = gw_analysis_get_overlay(self->session->analysis);
  gboolean is_covered = overlay == GW_OVERLAY_TREE || overlay == GW_OVERLAY_WHAT_IF ||
                        gw_replay_get_time(self->session->replay) > 0;

  if (cell == GW_NOWHERE || !(self->has_pointer || self->shows_cursor) ||
      self->drag != GW_DRAG_NONE || gw_tools_would_grab(tools, point))
    return;

  /* A frame has no time to flood a huge board. */
  if (gw_tools_get_tool(tools) == GW_TOOL_FILL && !gw_level_is_huge(level))
    draw_fill_preview(self, cr, level, cell, gw_brush_tile(gw_tools_get_brush(tools)));
  else if (gw_tools_get_tool(tools) != GW_TOOL_SELECT && !is_covered)
    draw_brush_preview(self, cr, level, point);
  outline(self, cr, (GwRect){point.row, point.col, 1, 1}, 1, FALSE);
}

void
gw_canvas_draw_guides(GwCanvas *self, cairo_t *cr)
{
  const GwLevel *level = gw_canvas_level(self);
  GwRect selection = gw_tools_get_selection(self->session->tools);

  if (gw_session_can_draw(self->session)) {
    draw_grips(self, cr, level);
    draw_preview(self, cr, level);
  }
  if (self->session->view == GW_VIEW_DRAW && selection.rows > 0) {
    add_cells(cr, gw_canvas_viewport(self), selection);
    use_color(self, cr, "accent_bg_color", 0.18);
    cairo_fill(cr);
    outline(self, cr, selection, 2, TRUE);
  }
  if (self->shows_cursor)
    outline(self, cr, (GwRect){self->cursor.row, self->cursor.col, 1, 1}, 3, FALSE);
}
