/* The way of a piece that never crosses it: solid where it has been, and in the path overlay also
 * where it will go. The colour runs from the start to the end.
 *
 * A frame cannot look at a million moves. Those of a long line that are in view are found from the
 * cells that they use up, and where a move is too small to see, each pixel asks its cells. */
#include "gw-draw.h"
#include "gw-raster.h"

#define RIBBON_WIDTH 0.42
#define BADGE_HEIGHT 0.36
#define SMALLEST_BADGE_PIXELS 13
#define WIDEST_BADGE 1.2
#define COARSE_WIDTH 0.6
#define LARGEST_SAMPLED_CELL 1.9 /* in pixels */
#define SAMPLED_OPACITY 0.8

enum {
  LONG_LINE = 20000, /* in steps */
  N_COLORS = 512,    /* of a sampled ribbon */
};

typedef struct {
  GwPainter *painter;
  GwRaster raster; /* if the painter is coarse */
  int piece;
  int n_open;
  GArray *steps; /* of int: those at which a move in view ends */
} Ribbon;

static GwCell
place_at(const Ribbon *ribbon, int step)
{
  return ribbon->painter->scene->trace->places[step].pieces[ribbon->piece];
}

static void
list_steps_by_move(Ribbon *ribbon, int last)
{
  for (int step = 1; step <= last; step++)
    if (place_at(ribbon, step - 1) != GW_NOWHERE &&
        gw_painter_sees(ribbon->painter, place_at(ribbon, step - 1), place_at(ribbon, step)))
      g_array_append_val(ribbon->steps, step);
}

/* A move's cells lie in a line, so it is listed at the top or the left one of those in view. */
static void
list_steps_by_cell(Ribbon *ribbon, int last)
{
  const GwTrace *trace = ribbon->painter->scene->trace;
  GwRect view = ribbon->painter->view;
  int cols = trace->level->cols;

  for (int row = 0; row < view.rows; row++) {
    const int *steps = trace->used_from + gw_level_cell(trace->level, view.row + row, view.col);

    for (int col = 0; col < view.cols; col++)
      if (steps[col] <= last && (col == 0 || steps[col - 1] != steps[col]) &&
          (row == 0 || steps[col - cols] != steps[col]) &&
          place_at(ribbon, steps[col] - 1) != GW_NOWHERE)
        g_array_append_val(ribbon->steps, steps[col]);
  }
}

static int
compare_steps(gconstpointer a, gconstpointer b)
{
  return *(const int *)a - *(const int *)b;
}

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
    /* A whole number of pixels, or some stretches would be wider than others. A hair more keeps
     * both edges from falling on a tie. */
    double dot = ribbon->raster.dot;
    double width = MAX(1, (int)(COARSE_WIDTH / dot + 0.25)) * dot;
    double before = width / 2 - dot / 64;
    double after = width - before;
    gw_raster_fill(
        &ribbon->raster, (GwVector){MIN(from.x, to.x) - before, MIN(from.y, to.y) - before},
        (GwVector){MAX(from.x, to.x) + after, MAX(from.y, to.y) + after}, gw_raster_pixel(color));
    return;
  }
  cairo_move_to(painter->cr, from.x, from.y);
  cairo_line_to(painter->cr, to.x, to.y);
  gw_painter_stroke(painter, color, RIBBON_WIDTH);
}

static GwColor
color_at(const Ribbon *ribbon, int step, gboolean faint)
{
  return color_after(ribbon, MAX(ribbon->painter->scene->trace->n_used[step] - 1, 0), faint);
}

/* The moves that end at steps from `first` to `last`. */
static void
draw_moves(Ribbon *ribbon, int first, int last, gboolean faint)
{
  const GwLevel *level = ribbon->painter->level;

  for (guint i = 0; i < ribbon->steps->len; i++) {
    int step = g_array_index(ribbon->steps, int, i);
    if (step >= first && step <= last)
      draw_stretch(ribbon, gw_cell_centre(level, place_at(ribbon, step - 1)),
                   gw_cell_centre(level, place_at(ribbon, step)),
                   color_at(ribbon, step - 1, faint));
  }
}

/* Of three cells across a band. A loop over them all would take twice as long. */
static int
find_earliest(const int *steps, GwBand cols)
{
  int at_ends = MIN(steps[cols.first], steps[cols.end - 1]);
  return MIN(at_ends, steps[(cols.first + cols.end) / 2]);
}

/* Each pixel shows an early move in its top row of cells, or else in its bottom one. `faint` tells
 * how the moves up to step `now` look, and how those after it up to `last`. */
static void
sample_moves(Ribbon *ribbon, int now, int last, const gboolean faint[2])
{
  const GwTrace *trace = ribbon->painter->scene->trace;
  const GwRaster *raster = &ribbon->raster;
  g_autofree GwBand *cols = gw_raster_list_cols(raster);
  int shift = (int)g_bit_storage(last / N_COLORS);
  guint32 colors[3][N_COLORS] = {0}; /* by the step's top bits; clear after `last` */

  for (int later = 0; later < 2; later++)
    for (int i = 0; i <= last >> shift; i++)
      colors[later][i] = gw_raster_pixel(
          gw_color_fade(color_at(ribbon, i << shift, faint[later]), SAMPLED_OPACITY));

  for (int y = 0; y < raster->height; y++) {
    GwBand rows = gw_raster_rows_at(raster, y);
    if (rows.first == rows.end)
      continue;

    const int *top = trace->used_from + gw_level_cell(trace->level, rows.first, 0);
    const int *bottom = trace->used_from + gw_level_cell(trace->level, rows.end - 1, 0);
    guint32 *line = gw_raster_line(raster, y);
    for (int x = 0; x < raster->width; x++) {
      if (cols[x].first == cols[x].end)
        continue;

      int step = find_earliest(top, cols[x]);
      if (bottom != top && step == G_MAXINT)
        step = find_earliest(bottom, cols[x]);
      line[x] = colors[(step > now) + (step > last)][(step >> shift) % N_COLORS];
    }
  }
}

static void
draw_numbers(const Ribbon *ribbon, int first)
{
  GwPainter *painter = ribbon->painter;
  const GwTrace *trace = painter->scene->trace;
  const GwPalette *palette = painter->palette;
  double height = gw_painter_length(painter, BADGE_HEIGHT, SMALLEST_BADGE_PIXELS);
  g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(GwSpot));
  g_autofree char *longest = g_strdup_printf("%d", trace->n_steps);

  if (painter->coarse || height > 0.7 || gw_badge_width(height, longest) > WIDEST_BADGE)
    return;
  for (guint i = 0; i < ribbon->steps->len; i++) {
    int step = g_array_index(ribbon->steps, int, i);
    GwCell from = place_at(ribbon, step - 1);
    GwCell to = place_at(ribbon, step);
    if (step < first)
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

static void
draw_line(Ribbon *ribbon, int last)
{
  const GwPainter *painter = ribbon->painter;
  const GwScene *scene = painter->scene;
  int now = (int)scene->time;
  const gboolean faint[] = {scene->span > 0, scene->span == 0 && scene->time > 0};
  GwVector ball;

  if (last >= LONG_LINE && painter->coarse && ribbon->raster.dot > 1 / LARGEST_SAMPLED_CELL) {
    sample_moves(ribbon, now, last, faint);
    return;
  }
  (last < LONG_LINE ? list_steps_by_move : list_steps_by_cell)(ribbon, last);
  if (!painter->coarse)
    g_array_sort(ribbon->steps, compare_steps);
  draw_moves(ribbon, now + 1, last, faint[1]);
  draw_moves(ribbon, 1, now, faint[0]);
  if (gw_scene_locate(scene, ribbon->piece, &ball))
    draw_stretch(ribbon, gw_cell_centre(painter->level, place_at(ribbon, now)), ball,
                 color_at(ribbon, now, faint[0]));
}

void
gw_draw_ribbon(GwPainter *painter, int piece)
{
  const GwScene *scene = painter->scene;
  if (scene->trace->n_steps == 0)
    return;

  g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(int));
  Ribbon ribbon = {painter, .piece = piece, gw_level_count_open(painter->level), steps};
  gboolean whole = scene->overlay == GW_OVERLAY_PATH;
  int now = (int)scene->time;
  int last = !whole            ? now
             : scene->span > 0 ? MIN(now + scene->span, scene->trace->n_steps)
                               : scene->trace->n_steps;

  if (painter->coarse)
    gw_raster_begin(&ribbon.raster, painter);
  draw_line(&ribbon, last);
  if (painter->coarse)
    gw_raster_end(&ribbon.raster);

  if (whole) {
    gw_painter_circle(painter, gw_cell_centre(painter->level, place_at(&ribbon, last)),
                      RIBBON_WIDTH * 0.28);
    gw_painter_fill(painter, painter->palette->paper);
    draw_numbers(&ribbon, scene->span > 0 ? now + 1 : 1);
  }
}
