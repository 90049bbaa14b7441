/* A finding on the board: its cells are outlined, and a missing piece appears as a question.
 * Also the plain marks of a scene. */
#include "gw-draw.h"
#include "gw-raster.h"

/* The empty open cell nearest to the middle, or else the middle. */
static GwCell
find_vacancy(const GwLevel *level)
{
  GwCell middle = gw_level_cell(level, level->rows / 2, level->cols / 2);
  GwCell nearest = middle;
  int least = G_MAXINT;

  for (GwCell cell = 0; cell < gw_level_area(level); cell++) {
    int distance = gw_level_distance(level, cell, middle);
    if (distance < least && gw_level_is_open(level, cell) && gw_level_piece_at(level, cell) < 0) {
      nearest = cell;
      least = distance;
    }
  }
  return nearest;
}

static void
draw_missing_piece(GwPainter *painter, int piece)
{
  GwVector centre = gw_cell_centre(painter->level, find_vacancy(painter->level));
  double radius = gw_painter_length(painter, 0.43, 9);

  gw_draw_piece(painter, piece, centre, 0.95, 0.35);
  cairo_save(painter->cr);
  cairo_set_dash(painter->cr, (const double[]){radius * G_PI / 12}, 1, 0);
  gw_painter_circle(painter, centre, radius);
  gw_painter_stroke(painter, painter->palette->alert, radius / 9);
  cairo_restore(painter->cr);
  gw_painter_badge(painter, (GwVector){centre.x + radius * 0.7, centre.y - radius * 0.7},
                   gw_painter_length(painter, 0.3, 13),
                   (GwBadgeColors){painter->palette->alert, painter->palette->paper, GW_BLACK},
                   "?");
}

/* A byte for each cell of the level: whether it is one of these. */
static guint8 *
map_cells(const GwLevel *level, const GArray *cells)
{
  guint8 *marked = g_new0(guint8, gw_level_area(level));

  for (guint i = 0; i < cells->len; i++)
    marked[g_array_index(cells, GwCell, i)] = TRUE;
  return marked;
}

/* With so many cells, each pixel asks those in its corners. */
static void
sample_cells(const GwRaster *raster, const GArray *cells, guint32 pixel)
{
  const GwLevel *level = raster->painter->level;
  g_autofree guint8 *marked = map_cells(level, cells);
  g_autofree GwBand *cols = gw_raster_list_cols(raster);

  for (int y = 0; y < raster->height; y++) {
    GwBand rows = gw_raster_rows_at(raster, y);
    if (rows.first == rows.end)
      continue;

    const guint8 *top = marked + gw_level_cell(level, rows.first, 0);
    const guint8 *bottom = marked + gw_level_cell(level, rows.end - 1, 0);
    guint32 *line = gw_raster_line(raster, y);
    for (int x = 0; x < raster->width; x++) {
      int left = cols[x].first;
      int right = cols[x].end - 1;
      if (left <= right)
        line[x] = pixel * (top[left] | top[right] | bottom[left] | bottom[right]);
    }
  }
}

static void
tint_coarsely(const GwPainter *painter, const GArray *cells, GwColor color)
{
  enum {
    MOST_FILLED = GW_ORDINARY_SIDE * GW_ORDINARY_SIDE
  };
  guint32 pixel = gw_raster_pixel(gw_color_fade(color, 0.8));
  GwRaster raster;

  gw_raster_begin(&raster, painter);
  if (cells->len > MOST_FILLED)
    sample_cells(&raster, cells, pixel);
  else
    for (guint i = 0; i < cells->len; i++)
      gw_raster_fill_cell(&raster, g_array_index(cells, GwCell, i), pixel);
  gw_raster_end(&raster);
}

/* Neighbouring cells share one outline. */
static void
outline_cells(const GwPainter *painter, const GArray *cells)
{
  const GwLevel *level = painter->level;
  g_autofree guint8 *marked = map_cells(level, cells);
  g_autoptr(GArray) seen = g_array_new(FALSE, FALSE, sizeof(GwCell));

  /* A coarse painter may see millions of cells, and is given few. */
  if (painter->coarse)
    g_array_append_vals(seen, cells->data, cells->len);
  for (GwCell cell = GW_NOWHERE; !painter->coarse && gw_painter_next_cell(painter, &cell);)
    if (marked[cell])
      g_array_append_val(seen, cell);

  for (guint i = 0; i < seen->len; i++)
    gw_painter_box(painter, gw_cell_centre(level, g_array_index(seen, GwCell, i)), 1, 1, 0);
  gw_painter_fill(painter, gw_color_fade(painter->palette->alert, 0.2));

  for (guint i = 0; i < seen->len; i++) {
    GwCell cell = g_array_index(seen, GwCell, i);

    for (int side = 0; side < GW_N_DIRECTIONS; side++) {
      GwCell beyond = gw_level_neighbour(level, cell, side);
      if (beyond != GW_NOWHERE && marked[beyond])
        continue;

      GwVector from = gw_vector_shift(gw_cell_centre(level, cell), side, 0.5, -0.5);
      GwVector to = gw_vector_shift(gw_cell_centre(level, cell), side, 0.5, 0.5);
      cairo_move_to(painter->cr, from.x, from.y);
      cairo_line_to(painter->cr, to.x, to.y);
    }
  }
  gw_painter_stroke(painter, painter->palette->alert, gw_painter_length(painter, 0.05, 2));
}

void
gw_draw_finding(GwPainter *painter, const GwFinding *finding)
{
  enum {
    MOST_OUTLINED_WHEN_COARSE = 200
  };

  if (painter->coarse && finding->cells->len > MOST_OUTLINED_WHEN_COARSE)
    tint_coarsely(painter, finding->cells, painter->palette->alert);
  else
    outline_cells(painter, finding->cells);
  if (finding->missing_piece >= 0)
    draw_missing_piece(painter, finding->missing_piece);
}

/* On the edge of its first cell, unless the board is too small to spare the room. */
void
gw_draw_finding_words(GwPainter *painter, const GwFinding *finding)
{
  const GwLevel *level = painter->level;
  double height = CLAMP(0.28, 20 * painter->pixel, 34 * painter->pixel);
  double width = gw_badge_width(height, finding->message);

  if (finding->cells->len == 0 || width > level->cols * 0.8 || level->rows < 3 * height ||
      painter->pixel > 1 / 12.0)
    return;

  GwVector centre = gw_cell_centre(level, g_array_index(finding->cells, GwCell, 0));
  double aside = 0.4 + height / 2;
  centre.x = CLAMP(centre.x, width / 2, level->cols - width / 2);
  centre.y =
      fmin(centre.y + (centre.y > aside + height / 2 ? -aside : aside), level->rows - height / 2);
  gw_painter_badge(painter, centre, height,
                   (GwBadgeColors){painter->palette->alert, painter->palette->paper, GW_BLACK},
                   finding->message);
}

/* In a corner, where no path runs, and with a halo that shows on a wall too. */
void
gw_draw_marks(GwPainter *painter)
{
  const GArray *cells = painter->scene->marks;

  if (painter->coarse) {
    tint_coarsely(painter, cells, painter->palette->neutral);
    return;
  }
  for (guint i = 0; i < cells->len; i++) {
    GwCell cell = g_array_index(cells, GwCell, i);
    GwVector centre = gw_vector_shift(gw_cell_centre(painter->level, cell), GW_UP, 0.3, 0.3);

    if (!gw_painter_sees(painter, cell, cell))
      continue;
    gw_painter_circle(painter, centre, 0.14);
    gw_painter_fill(painter, GW_WHITE);
    gw_painter_circle(painter, centre, 0.085);
    gw_painter_stroke(painter, painter->palette->neutral, 0.06);
  }
}
