/* The frame and the tiles. */
#include "gw-draw.h"
#include "gw-raster.h"

#define BLOCK_SIDE 0.95
#define BLOCK_DEPTH 0.07
#define PLATFORM_SIDE 0.88
#define PLATFORM_DEPTH 0.08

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

static void
draw_coarse(const GwPainter *painter, GwColor open, GwColor blocked)
{
  const GwLevel *level = painter->level;
  GwRect view = painter->view;
  guint32 blocked_pixel = gw_raster_pixel(blocked);
  GwRaster raster;

  gw_raster_begin(&raster, painter);
  gw_raster_fill(&raster, (GwVector){view.col, view.row},
                 (GwVector){view.col + view.cols, view.row + view.rows}, gw_raster_pixel(open));
  for (GwCell cell = GW_NOWHERE; gw_painter_next_cell(painter, &cell);)
    if (!gw_level_is_open(level, cell))
      gw_raster_shade_cell(&raster, cell, blocked_pixel);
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
