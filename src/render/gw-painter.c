#include "gw-painter.h"

enum {
  MOST_CELLS_AS_SHAPES = 2000,
  SMALLEST_TEXT_PIXELS = 6,
};

char *
gw_drawable_text(const char *text)
{
  GString *drawable = g_string_new(NULL);

  for (; *text != '\0'; text = g_utf8_next_char(text)) {
    gunichar c = g_utf8_get_char(text);
    gboolean is_noncharacter = (c & 0xFFFE) == 0xFFFE || (c >= 0xFDD0 && c <= 0xFDEF);
    g_string_append_unichar(drawable, is_noncharacter ? 0xFFFD : c);
  }
  return g_string_free(drawable, FALSE);
}

void
gw_painter_begin(GwPainter *painter, const GwScene *scene, cairo_t *cr, GwViewport viewport,
                 double density)
{
  const GwLevel *level = scene->level;
  GwVector first;
  GwVector last;

  cairo_save(cr);
  cairo_new_path(cr);
  cairo_translate(cr, viewport.x, viewport.y);
  cairo_scale(cr, viewport.scale, viewport.scale);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_clip_extents(cr, &first.x, &first.y, &last.x, &last.y);

  /* A cell more on each side, for what reaches over from it. */
  GwRect view = gw_rect_spanning(
      (GwPoint){(int)CLAMP(first.y, -2, level->rows + 2) - 1,
                (int)CLAMP(first.x, -2, level->cols + 2) - 1},
      (GwPoint){(int)CLAMP(last.y, -2, level->rows) + 1, (int)CLAMP(last.x, -2, level->cols) + 1});
  view = gw_rect_clip(view, level);

  *painter = (GwPainter){
      .cr = cr,
      .scene = scene,
      .level = level,
      .palette = gw_palette(scene->dark),
      .pixel = 1 / viewport.scale,
      .density = density,
      .corner = {-viewport.x / viewport.scale, -viewport.y / viewport.scale},
      .view = view,
      .coarse = density != GW_DENSITY_PRINT && view.rows * view.cols > MOST_CELLS_AS_SHAPES,
  };
}

void
gw_painter_begin_page(GwPainter *painter, cairo_t *cr, double zoom, gboolean dark)
{
  cairo_save(cr);
  cairo_new_path(cr);
  cairo_scale(cr, zoom, zoom);
  *painter = (GwPainter){.cr = cr, .palette = gw_palette(dark), .pixel = 1 / zoom};
}

void
gw_painter_end(GwPainter *painter)
{
  g_clear_object(&painter->layout);
  cairo_restore(painter->cr);
}

gboolean
gw_painter_next_cell(const GwPainter *painter, GwCell *cell)
{
  GwRect view = painter->view;
  int cols = painter->level->cols;

  if (*cell == GW_NOWHERE)
    *cell = view.row * cols + view.col;
  else if (*cell % cols == view.col + view.cols - 1)
    *cell += cols - view.cols + 1;
  else
    ++*cell;
  return *cell < (view.row + view.rows) * cols;
}

gboolean
gw_painter_sees(const GwPainter *painter, GwCell from, GwCell to)
{
  GwRect view = painter->view;
  GwRect line =
      gw_rect_spanning(gw_level_point(painter->level, from), gw_level_point(painter->level, to));

  return line.row < view.row + view.rows && view.row < line.row + line.rows &&
         line.col < view.col + view.cols && view.col < line.col + line.cols;
}

void
gw_painter_set_color(const GwPainter *painter, GwColor color)
{
  cairo_set_source_rgba(painter->cr, color.red, color.green, color.blue, color.alpha);
}

void
gw_painter_fill(const GwPainter *painter, GwColor color)
{
  gw_painter_set_color(painter, color);
  cairo_fill(painter->cr);
}

void
gw_painter_stroke(const GwPainter *painter, GwColor color, double width)
{
  gw_painter_set_color(painter, color);
  cairo_set_line_width(painter->cr, width);
  cairo_stroke(painter->cr);
}

void
gw_painter_circle(const GwPainter *painter, GwVector centre, double radius)
{
  cairo_new_sub_path(painter->cr);
  cairo_arc(painter->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

void
gw_painter_box(const GwPainter *painter, GwVector centre, double width, double height,
               double radius)
{
  cairo_t *cr = painter->cr;

  /* Corners that small cannot be seen, and cost many times what a rectangle does. */
  if (radius < 2.5 * painter->pixel) {
    cairo_rectangle(cr, centre.x - width / 2, centre.y - height / 2, width, height);
    return;
  }

  double dx = width / 2 - radius;
  double dy = height / 2 - radius;
  cairo_new_sub_path(cr);
  cairo_arc(cr, centre.x + dx, centre.y + dy, radius, 0, G_PI_2);
  cairo_arc(cr, centre.x - dx, centre.y + dy, radius, G_PI_2, G_PI);
  cairo_arc(cr, centre.x - dx, centre.y - dy, radius, G_PI, 3 * G_PI_2);
  cairo_arc(cr, centre.x + dx, centre.y - dy, radius, 3 * G_PI_2, 2 * G_PI);
  cairo_close_path(cr);
}

/* Moves the context to `point`, in pixels, until end_text(). NULL for text too small to read. */
static PangoLayout *
begin_text(GwPainter *painter, GwVector point, GwLabelStyle style, const char *text)
{
  /* Whole sizes, or zooming would fill the font cache. */
  double pixels = round(style.size / painter->pixel);

  if (pixels < SMALLEST_TEXT_PIXELS)
    return NULL;

  cairo_save(painter->cr);
  cairo_translate(painter->cr, point.x, point.y);
  cairo_scale(painter->cr, painter->pixel, painter->pixel);
  gw_painter_set_color(painter, style.color);
  if (painter->layout == NULL) {
    painter->layout = pango_cairo_create_layout(painter->cr);
    pango_layout_set_single_paragraph_mode(painter->layout, TRUE);
    pango_layout_set_ellipsize(painter->layout, PANGO_ELLIPSIZE_END);
  }
  if (painter->font_pixels != pixels || painter->font_is_bold != style.bold) {
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(GW_FONT_FAMILY);

    pango_font_description_set_weight(font, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, pixels * PANGO_SCALE);
    pango_layout_set_font_description(painter->layout, font);
    painter->font_pixels = pixels;
    painter->font_is_bold = style.bold;
  }
  pango_layout_set_width(
      painter->layout, style.room > 0 ? pango_units_from_double(style.room / painter->pixel) : -1);

  g_autofree char *drawable = gw_drawable_text(text);
  pango_layout_set_text(painter->layout, drawable, -1);
  return painter->layout;
}

/* Shows the text, with the point at `align` of the way across `extents` and half way down. */
static void
end_text(GwPainter *painter, PangoRectangle extents, double align)
{
  cairo_move_to(painter->cr, -(extents.x + extents.width * align) / PANGO_SCALE,
                -(extents.y + extents.height / 2.0) / PANGO_SCALE);
  pango_cairo_show_layout(painter->cr, painter->layout);
  cairo_new_path(painter->cr);
  cairo_restore(painter->cr);
}

void
gw_painter_text(GwPainter *painter, GwVector centre, double size, GwColor color, const char *text)
{
  PangoLayout *layout = begin_text(painter, centre, (GwLabelStyle){size, color, TRUE}, text);
  PangoRectangle ink;

  if (layout == NULL)
    return;
  pango_layout_get_extents(layout, &ink, NULL);
  end_text(painter, ink, 0.5);
}

void
gw_painter_label(GwPainter *painter, GwVector point, GwLabelStyle style, const char *text)
{
  PangoLayout *layout = begin_text(painter, point, style, text);
  PangoRectangle line;

  if (layout == NULL)
    return;
  pango_layout_get_extents(layout, NULL, &line);
  end_text(painter, line, style.align);
}

/* An estimate, so that labels can be laid out and picked without a font. */
double
gw_badge_width(double height, const char *text)
{
  double letters = 0;

  for (const char *next = text; *next != '\0'; next = g_utf8_next_char(next)) {
    gunichar letter = g_utf8_get_char(next);
    letters += g_unichar_iswide(letter) || (letter >= L'←' && letter <= L'↓') || letter == 'W' ? 1.6
               : g_unichar_isdigit(letter)                                                     ? 1
                                           : 0.9;
  }
  return height * fmax(1, 0.4 + 0.39 * letters);
}

void
gw_painter_badge(GwPainter *painter, GwVector centre, double height, GwBadgeColors colors,
                 const char *text)
{
  double width = gw_badge_width(height, text);
  double rim = gw_painter_length(painter, height * 0.07, 1);

  gw_painter_box(painter, centre, width + 2 * rim, height + 2 * rim, height / 2 + rim);
  gw_painter_fill(painter, colors.outline);
  gw_painter_box(painter, centre, width, height, height / 2);
  gw_painter_fill(painter, colors.fill);
  gw_painter_text(painter, centre, height * 0.68, colors.text, text);
}

void
gw_painter_arrow(const GwPainter *painter, GwVector from, GwVector tip, GwArrowStyle style)
{
  cairo_t *cr = painter->cr;
  double length = hypot(tip.x - from.x, tip.y - from.y);
  double head = fmin(style.width * 2 + gw_painter_length(painter, 0.07, 3), length * 0.8);
  double neck = length - head;

  cairo_save(cr);
  cairo_translate(cr, from.x, from.y);
  cairo_rotate(cr, atan2(tip.y - from.y, tip.x - from.x));

  /* The shaft stops short of the head, so a faded arrow has no darker overlap. */
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
  if (style.dashed)
    cairo_set_dash(cr, (const double[]){style.width * 2.2, style.width * 1.4}, 2, 0);
  cairo_move_to(cr, neck, 0);
  cairo_line_to(cr, 0, 0);
  gw_painter_stroke(painter, style.color, style.width);

  cairo_move_to(cr, length, 0);
  cairo_line_to(cr, neck, head * 0.55);
  cairo_line_to(cr, neck, -head * 0.55);
  gw_painter_fill(painter, style.color);
  cairo_restore(cr);
}

gboolean
gw_spots_are_clear(const GArray *spots, GwSpot spot)
{
  for (guint i = 0; i < spots->len; i++) {
    const GwSpot *other = &g_array_index(spots, GwSpot, i);
    if (2 * fabs(other->centre.x - spot.centre.x) < other->width + spot.width &&
        2 * fabs(other->centre.y - spot.centre.y) < other->height + spot.height)
      return FALSE;
  }
  return TRUE;
}
