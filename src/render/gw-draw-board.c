/* The frame and the tiles. */
#include "gw-draw.h"
#include "gw-raster.h"

#include <string.h>

#define BLOCK_SIDE 0.95
#define BLOCK_DEPTH 0.07
#define PLATFORM_SIDE 0.88
#define PLATFORM_DEPTH 0.08

/* Where cells share a pixel, a blocked one counts as so many, or on its own it would not show. */
#define LONE_CELL_EMPHASIS 2.5

enum {
  N_SHADES = 128
};

static void
draw_frame(const GwPainter *painter, GwColor color)
{
  const GwLevel *level = painter->level;
  double border = gw_painter_length(painter, GW_FRAME_WIDTH, 1);

  gw_painter_box(painter, (GwVector){level->cols / 2.0, level->rows / 2.0},
                 level->cols + 2 * border, level->rows + 2 * border, border * 1.8);
  gw_painter_fill(painter, color);
}

static int
shade_of(const GwLevel *level, GwCell cell)
{
  return (gw_level_row(level, cell) + gw_level_col(level, cell)) % 2;
}

/* Sets `totals[i]` to the number of blocked tiles in those rows of the first `i` columns in view.
 * `sums` has room for a byte a column. They are added eight at a time, so none may overflow. */
static void
total_blocked(const GwPainter *painter, GwBand rows, guint8 *sums, int *totals)
{
  int cols = painter->view.cols;

  memset(sums, 0, cols);
  for (int row = rows.first; row < MIN(rows.end, rows.first + G_MAXUINT8); row++) {
    const guint8 *tiles =
        painter->level->tiles + gw_level_cell(painter->level, row, painter->view.col);
    int col = 0;

    for (guint64 sum, more; col + (int)sizeof sum <= cols; col += sizeof sum) {
      memcpy(&sum, sums + col, sizeof sum);
      memcpy(&more, tiles + col, sizeof more);
      sum += more;
      memcpy(sums + col, &sum, sizeof sum);
    }
    for (; col < cols; col++)
      sums[col] += tiles[col];
  }
  for (int col = 0, total = 0; col < cols; col++)
    totals[col + 1] = total += sums[col];
}

/* Each pixel is shaded by the share of its cells that are blocked. */
static void
draw_coarse(const GwPainter *painter, GwColor open, GwColor blocked)
{
  g_autofree guint8 *sums = g_new(guint8, painter->view.cols);
  g_autofree int *totals = g_new0(int, painter->view.cols + 1);
  guint32 shades[N_SHADES + 1];
  GwRaster raster;

  for (int i = 0; i <= N_SHADES; i++)
    shades[i] = gw_raster_pixel(
        gw_color_mix(blocked, open, pow(1 - (double)i / N_SHADES, LONE_CELL_EMPHASIS)));
  gw_raster_begin(&raster, painter);

  g_autofree GwBand *cols = gw_raster_list_cols(&raster);
  for (int y = 0; y < raster.height; y++) {
    GwBand rows = gw_raster_rows_at(&raster, y);
    guint32 *line = gw_raster_line(&raster, y);

    if (rows.first == rows.end)
      continue;
    if (y > 0 && gw_raster_rows_at(&raster, y - 1).end == rows.end) {
      memcpy(line, gw_raster_line(&raster, y - 1), raster.width * sizeof *line);
      continue;
    }
    total_blocked(painter, rows, sums, totals);
    for (int x = 0; x < raster.width; x++) {
      int n_cells = (rows.end - rows.first) * (cols[x].end - cols[x].first);
      int n_blocked =
          totals[cols[x].end - painter->view.col] - totals[cols[x].first - painter->view.col];
      if (n_cells > 0)
        line[x] = shades[(int)((float)(N_SHADES * n_blocked) / (float)n_cells)];
    }
  }
  gw_raster_end(&raster);
}

/* A slab seen from a little in front: its side shows below its top. */
static void
draw_slab(const GwPainter *painter, GwVector centre, double side, double depth, GwColor top,
          GwColor below)
{
  gw_painter_box(painter, centre, side, side, side * 0.13);
  gw_painter_fill(painter, below);
  gw_painter_box(painter, (GwVector){centre.x, centre.y - depth / 2}, side, side - depth,
                 side * 0.13);
  gw_painter_fill(painter, top);
}

static void
draw_floor(const GwPainter *painter)
{
  const GwLevel *level = painter->level;

  for (int shade = 0; shade < 2; shade++) {
    /* The first shade covers all the floor, so that no seam shows between the two. */
    for (GwCell cell = GW_NOWHERE; gw_painter_next_cell(painter, &cell);)
      if (gw_level_is_open(level, cell) && shade_of(level, cell) >= shade)
        gw_painter_box(painter, gw_cell_centre(level, cell), 1, 1, 0);
    gw_painter_fill(painter, painter->palette->floor[shade]);
  }

  for (GwCell cell = GW_NOWHERE; gw_painter_next_cell(painter, &cell);)
    if (gw_level_is_open(level, cell) &&
        !gw_level_is_open(level, gw_level_neighbour(level, cell, GW_UP)))
      cairo_rectangle(painter->cr, gw_level_col(level, cell), gw_level_row(level, cell), 1,
                      BLOCK_DEPTH);
  gw_painter_fill(painter, gw_color_fade(GW_BLACK, 0.1));
}

static void
draw_walls(const GwPainter *painter)
{
  const GwPalette *palette = painter->palette;

  draw_frame(painter, palette->frame);
  if (painter->coarse) {
    draw_coarse(painter, palette->floor[0], palette->wall);
    return;
  }

  draw_floor(painter);
  for (GwCell cell = GW_NOWHERE; gw_painter_next_cell(painter, &cell);)
    if (!gw_level_is_open(painter->level, cell))
      draw_slab(painter, gw_cell_centre(painter->level, cell), BLOCK_SIDE, BLOCK_DEPTH,
                palette->wall, palette->wall_side);
}

static void
draw_platforms(const GwPainter *painter)
{
  const GwPalette *palette = painter->palette;

  draw_frame(painter, palette->chasm);
  for (GwCell cell = GW_NOWHERE; gw_painter_next_cell(painter, &cell);) {
    GwVector centre = gw_cell_centre(painter->level, cell);
    double gone = gw_scene_vanished(painter->scene, cell);
    double size = 1 - gone / 2;

    if (!gw_level_is_open(painter->level, cell))
      continue;
    /* An outline stays, to tell a vanished platform from a gap in the level. */
    if (gone > 0) {
      gw_painter_box(painter, centre, PLATFORM_SIDE - 0.04, PLATFORM_SIDE - 0.04, 0.1);
      gw_painter_stroke(painter, gw_color_fade(GW_WHITE, 0.16),
                        gw_painter_length(painter, 0.015, 1));
    }
    if (gone < 1)
      draw_slab(painter, centre, PLATFORM_SIDE * size, PLATFORM_DEPTH * size,
                gw_color_mix(palette->platform, palette->chasm, gone),
                gw_color_mix(palette->platform_side, palette->chasm, gone));
  }
}

void
gw_draw_board(GwPainter *painter)
{
  if (painter->level->puzzle->look == GW_BOARD_LOOK_PLATFORMS)
    draw_platforms(painter);
  else
    draw_walls(painter);
}
