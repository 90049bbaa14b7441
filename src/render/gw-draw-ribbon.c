/* The way of a piece that never crosses it: solid where it has been, and in the path overlay also
 * where it will go. The colour runs from the start to the end. */
#include "gw-draw.h"
#include "gw-raster.h"

#define RIBBON_WIDTH 0.42
#define BADGE_HEIGHT 0.36
#define SMALLEST_BADGE_PIXELS 13

typedef struct {
  GwPainter *painter;
  GwRaster raster; /* if the painter is coarse */
  int n_open;
} Ribbon;

static GwColor
color_after(const Ribbon *ribbon, int n_cells, gboolean faint)
{
  const GwPalette *palette = ribbon->painter->palette;
  double share = 2.0 * n_cells / ribbon->n_open;
  int half = share > 1;
  GwColor color = gw_color_mix(palette->ribbon[half], palette->ribbon[half + 1], share - half);

  return faint ? gw_color_mix(color, palette->floor[0], 0.75) : color;
}

static void
draw_stretch(Ribbon *ribbon, GwVector from, GwVector to, GwColor color)
{
  const GwPainter *painter = ribbon->painter;

  if (painter->coarse) {
    double reach = 0.3;
    gw_raster_fill(
        &ribbon->raster, (GwVector){MIN(from.x, to.x) - reach, MIN(from.y, to.y) - reach},
        (GwVector){MAX(from.x, to.x) + reach, MAX(from.y, to.y) + reach}, gw_raster_pixel(color));
    return;
  }
  cairo_move_to(painter->cr, from.x, from.y);
  cairo_line_to(painter->cr, to.x, to.y);
  gw_painter_stroke(painter, color, RIBBON_WIDTH);
}

/* The moves that end at steps from `first` to `last`. Returns the colour reached. */
static GwColor
draw_moves(Ribbon *ribbon, int piece, int first, int last, gboolean faint)
{
  const GwPainter *painter = ribbon->painter;
  const GwPlaces *places = painter->scene->trace->places;
  int n_cells = 0;

  for (int step = 1; step <= last; step++) {
    GwCell from = places[step - 1].pieces[piece];
    GwCell to = places[step].pieces[piece];
    if (from == GW_NOWHERE)
      continue;

    if (step >= first && gw_painter_sees(painter, from, to))
      draw_stretch(ribbon, gw_cell_centre(painter->level, from), gw_cell_centre(painter->level, to),
                   color_after(ribbon, n_cells, faint));
    n_cells += gw_level_distance(painter->level, from, to);
  }
  return color_after(ribbon, n_cells, faint);
}

static void
draw_numbers(GwPainter *painter, int piece, int first, int last)
{
  const GwTrace *trace = painter->scene->trace;
  const GwPalette *palette = painter->palette;
  double height = gw_painter_length(painter, BADGE_HEIGHT, SMALLEST_BADGE_PIXELS);
  g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(GwSpot));

  if (painter->coarse || height > 0.7)
    return;
  for (int step = first; step <= last; step++) {
    GwCell from = trace->places[step - 1].pieces[piece];
    GwCell to = trace->places[step].pieces[piece];
    if (from == GW_NOWHERE || !gw_painter_sees(painter, from, to))
      continue;

    g_autofree char *number = g_strdup_printf("%d", gw_trace_moves_at(trace, step));
    gboolean at_ball = step == MAX(first, 2) && gw_level_distance(painter->level, from, to) == 1;
    GwSpot spot = {gw_vector_mix(gw_cell_centre(painter->level, from),
                                 gw_cell_centre(painter->level, to), at_ball ? 0.58 : 0.5),
                   gw_badge_width(height, number), height};
    if (!gw_spots_are_clear(taken, spot))
      continue;
    /* Only its neighbours along the ribbon are near enough to matter. */
    g_array_set_size(taken, 0);
    g_array_append_val(taken, spot);
    gw_painter_badge(
        painter, spot.centre, height,
        (GwBadgeColors){palette->paper, gw_color_fade(palette->ink, 0.25), palette->ink}, number);
  }
}

void
gw_draw_ribbon(GwPainter *painter, int piece)
{
  const GwScene *scene = painter->scene;
  const GwTrace *trace = scene->trace;
  Ribbon ribbon = {.painter = painter, .n_open = gw_level_count_open(painter->level)};
  gboolean whole = scene->overlay == GW_OVERLAY_PATH && trace->n_steps > 0;
  int step = (int)scene->time;
  gboolean is_span = scene->span > 0;
  int last = is_span ? MIN(step + scene->span, trace->n_steps) : trace->n_steps;
  GwVector ball;

  if (painter->coarse)
    gw_raster_begin(&ribbon.raster, painter);
  if (whole)
    draw_moves(&ribbon, piece, step + 1, last, scene->time > 0 && !is_span);
  if (gw_scene_locate(scene, piece, &ball)) {
    GwColor color = draw_moves(&ribbon, piece, 1, step, is_span);
    draw_stretch(&ribbon, gw_cell_centre(painter->level, trace->places[step].pieces[piece]), ball,
                 color);
  }
  if (painter->coarse)
    gw_raster_end(&ribbon.raster);

  if (whole) {
    GwCell end = trace->places[last].pieces[piece];
    gw_painter_circle(painter, gw_cell_centre(painter->level, end), RIBBON_WIDTH * 0.28);
    gw_painter_fill(painter, painter->palette->paper);
    draw_numbers(painter, piece, is_span ? step + 1 : 1, last);
  }
}
