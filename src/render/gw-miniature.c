#include "gw-miniature.h"

#include "gw-draw.h"

/* In cells: a level up to the first size is shown whole, and of a larger one the second. */
enum {
  LARGEST_WHOLE = 16,
  PART_SIDE = 11,
};

/* Thousands of cells on so small a board are drawn as pixels, fine enough for print too. */
#define DENSITY 4.0

static GwRect
size_of_part(const GwLevel *level)
{
  int most = MAX(level->rows, level->cols) <= LARGEST_WHOLE ? LARGEST_WHOLE : PART_SIDE;
  return (GwRect){0, 0, MIN(level->rows, most), MIN(level->cols, most)};
}

static double
scale_for(GwRect part, double side)
{
  return side / (MAX(part.rows, part.cols) + 2 * GW_FRAME_WIDTH);
}

void
gw_miniature_measure(const GwLevel *level, double side, double *width, double *height)
{
  GwRect part = size_of_part(level);

  *width = (part.cols + 2 * GW_FRAME_WIDTH) * scale_for(part, side);
  *height = (part.rows + 2 * GW_FRAME_WIDTH) * scale_for(part, side);
}

static GwRect
extend(GwRect rect, GwPoint point)
{
  if (rect.rows == 0)
    return gw_rect_spanning(point, point);
  return gw_rect_spanning((GwPoint){MIN(rect.row, point.row), MIN(rect.col, point.col)},
                          (GwPoint){MAX(rect.row + rect.rows - 1, point.row),
                                    MAX(rect.col + rect.cols - 1, point.col)});
}

/* The cells that the leading pieces of some moves touch, or with no move the first piece's. */
static GwRect
bound_moves(const GwTrace *trace, int first, int end)
{
  const GwLevel *level = trace->level;
  GwCell still = trace->places[first].pieces[0];
  GwRect bounds = {0};

  for (int step = first; step < end; step++) {
    int piece = gw_places_leading_piece(&trace->places[step], &trace->places[step + 1]);

    for (int ahead = 0; ahead < 2; ahead++)
      if (trace->places[step + ahead].pieces[piece] != GW_NOWHERE)
        bounds = extend(bounds, gw_level_point(level, trace->places[step + ahead].pieces[piece]));
  }
  if (bounds.rows > 0)
    return bounds;
  return extend(bounds, still != GW_NOWHERE ? gw_level_point(level, still)
                                            : (GwPoint){level->rows / 2, level->cols / 2});
}

/* Moves `part` as near to the middle of `bounds` as the board allows. */
static GwRect
centre_on(GwRect part, GwRect bounds, const GwLevel *level)
{
  part.row = CLAMP(bounds.row + (bounds.rows - part.rows) / 2, 0, level->rows - part.rows);
  part.col = CLAMP(bounds.col + (bounds.cols - part.cols) / 2, 0, level->cols - part.cols);
  return part;
}

/* A part has a dashed edge, to show that the board goes on. */
static void
draw_part(const GwScene *scene, GwRect part, cairo_t *cr, double side)
{
  double scale = scale_for(part, side);
  double width = (part.cols + 2 * GW_FRAME_WIDTH) * scale;
  double height = (part.rows + 2 * GW_FRAME_WIDTH) * scale;
  gboolean is_whole = part.rows * part.cols == gw_level_area(scene->level);
  GwViewport viewport = {(GW_FRAME_WIDTH - part.col) * scale, (GW_FRAME_WIDTH - part.row) * scale,
                         scale};

  cairo_save(cr);
  if (!is_whole) {
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_clip(cr);
  }
  gw_scene_draw(scene, cr, viewport, DENSITY);
  if (!is_whole) {
    GwColor ink = gw_palette(scene->dark)->neutral;

    cairo_rectangle(cr, 0, 0, width, height);
    cairo_set_source_rgb(cr, ink.red, ink.green, ink.blue);
    cairo_set_dash(cr, (const double[]){3}, 1, 0);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
  }
  cairo_restore(cr);
}

void
gw_miniature_draw_node(const GwNode *node, cairo_t *cr, double side, gboolean dark)
{
  const GwLevel *level = gw_tree_level(node->tree);
  g_autoptr(GwTrace) trace = gw_node_trace(node);
  GwRect part = size_of_part(level);
  GwRect bounds = bound_moves(trace, MAX(node->step - 1, 0), node->step);

  /* Of a move too long to show, its end matters most. */
  if (bounds.rows > part.rows || bounds.cols > part.cols) {
    int piece = gw_places_leading_piece(&node->parent->places, &node->places);
    bounds = extend((GwRect){0}, gw_level_point(level, node->places.pieces[piece]));
  }
  draw_part(&(GwScene){level, dark, trace, node->step, .finding = gw_node_ending(node)},
            centre_on(part, bounds, level), cr, side);
}

void
gw_miniature_draw_steps(const GwTrace *trace, int first, int end, cairo_t *cr, double side,
                        gboolean dark)
{
  const GwLevel *level = trace->level;
  GwScene scene = {level, dark, trace, first, GW_OVERLAY_PATH, .span = end - first};
  GwRect bounds = bound_moves(trace, first, end);
  GwRect part = size_of_part(level);
  /* It takes in more of the board until the moves fit, with a cell to spare. */
  int more = MAX(0, MAX(bounds.rows - part.rows, bounds.cols - part.cols) + 2);
  double width = 0;
  double height = 0;

  gw_miniature_measure(level, side, &width, &height);
  part.rows = MIN(part.rows + more, level->rows);
  part.cols = MIN(part.cols + more, level->cols);
  draw_part(&scene, centre_on(part, bounds, level), cr,
            (MAX(part.rows, part.cols) + 2 * GW_FRAME_WIDTH) *
                fmin(width / (part.cols + 2 * GW_FRAME_WIDTH),
                     height / (part.rows + 2 * GW_FRAME_WIDTH)));
}

int
gw_steps_per_board(const GwLevel *level)
{
  return GW_MOST_STEPS_A_BOARD - GW_MOST_STEPS_A_BOARD % level->puzzle->n_players;
}

int
gw_steps_first(const GwTrace *trace)
{
  return trace->n_steps - gw_trace_moves_at(trace, trace->n_steps);
}

char *
gw_steps_caption(const GwTrace *trace, int first, int end)
{
  GString *caption = g_string_new(NULL);

  if (end > first + 1)
    g_string_append_printf(caption, "%d–", gw_trace_moves_at(trace, first + 1));
  g_string_append_printf(caption, "%d ", gw_trace_moves_at(trace, end));
  for (int step = first; step < end; step++)
    g_string_append_printf(caption, " %s", gw_direction_arrow(trace->moves[step]));
  return g_string_free(caption, FALSE);
}
