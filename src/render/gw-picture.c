#include "gw-picture.h"

#include "gw-error.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

enum {
  WANTED_SIDE = 1200,
  LEAST_CELL = 12,
  MOST_CELL = 120,
  LONGEST_BOARD = 2 * GW_MAX_SIDE, /* in pixels */
  MARGIN = 8,
  LONGEST_PAGE = 14400, /* in points: the most that PDF readers take */
  MOST_PIXELS = 60000000,
};

const char *const gw_picture_endings[] = {
    [GW_PICTURE_PNG] = "png", [GW_PICTURE_SVG] = "svg", [GW_PICTURE_PDF] = "pdf", NULL};

gboolean
gw_picture_format_for_name(const char *name, GwPictureFormat *format, GError **error)
{
  const char *dot = strrchr(name, '.');

  for (guint i = 0; dot != NULL && gw_picture_endings[i] != NULL; i++) {
    if (g_ascii_strcasecmp(dot + 1, gw_picture_endings[i]) == 0) {
      *format = i;
      return TRUE;
    }
  }
  g_set_error_literal(error, GW_ERROR, GW_ERROR_USAGE,
                      _("the name of a picture must end in .png, .svg or .pdf"));
  return FALSE;
}

static cairo_status_t
append_bytes(void *closure, const unsigned char *data, unsigned int length)
{
  g_byte_array_append(closure, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_surface(GwPictureFormat format, int width, int height, GByteArray *bytes)
{
  switch (format) {
  case GW_PICTURE_SVG:
    return cairo_svg_surface_create_for_stream(append_bytes, bytes, width, height);
  case GW_PICTURE_PDF:
    return cairo_pdf_surface_create_for_stream(append_bytes, bytes, width, height);
  default:
    return cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  }
}

static GBytes *
render(int width, int height, double scale, GwDrawFunc draw, gconstpointer data,
       GwPictureFormat format, GError **error)
{
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  cairo_surface_t *surface = create_surface(format, width, height, bytes);
  cairo_t *cr = cairo_create(surface);

  cairo_scale(cr, scale, scale);
  draw(cr, data);
  cairo_status_t status = cairo_status(cr);
  cairo_destroy(cr);

  if (status == CAIRO_STATUS_SUCCESS && format == GW_PICTURE_PNG)
    status = cairo_surface_write_to_png_stream(surface, append_bytes, bytes);
  cairo_surface_finish(surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status(surface);
  cairo_surface_destroy(surface);

  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("the picture could not be drawn: %s"),
              cairo_status_to_string(status));
  return NULL;
}

GBytes *
gw_picture_of_page(double width, double height, GwDrawFunc draw, gconstpointer data,
                   GwPictureFormat format, GError **error)
{
  double scale = fmin(1, LONGEST_PAGE / fmax(width, height));

  if (format == GW_PICTURE_PNG)
    scale =
        fmin(fmin(2, 2 * LONGEST_PAGE / fmax(width, height)), sqrt(MOST_PIXELS / (width * height)));
  return render((int)ceil(width * scale), (int)ceil(height * scale), scale, draw, data, format,
                error);
}

static GwViewport
viewport_for(const GwLevel *level)
{
  int side = MAX(level->rows, level->cols);
  int cell = MIN(CLAMP(WANTED_SIDE / side, LEAST_CELL, MOST_CELL), LONGEST_BOARD / side);
  int margin = MARGIN + (int)ceil(cell * GW_FRAME_WIDTH);

  return (GwViewport){margin, margin, cell};
}

static void
draw_scene(cairo_t *cr, gconstpointer data)
{
  const GwScene *scene = data;
  gw_scene_draw(scene, cr, viewport_for(scene->level),
                gw_level_is_huge(scene->level) ? 1 : GW_DENSITY_PRINT);
}

GBytes *
gw_picture_of_scene(const GwScene *scene, GwPictureFormat format, GError **error)
{
  GwViewport view = viewport_for(scene->level);

  return render((int)(scene->level->cols * view.scale + 2 * view.x),
                (int)(scene->level->rows * view.scale + 2 * view.y), 1, draw_scene, scene, format,
                error);
}
