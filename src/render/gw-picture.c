#include "gw-picture.h"

#include "gw-error.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

enum {
  WANTED_SIDE = 1200,
  LEAST_CELL = 12,
  MOST_CELL = 120,
  MARGIN = 8,
};

gboolean
gw_picture_format_for_name(const char *name, GwPictureFormat *format, GError **error)
{
  static const char *const endings[] = {
      [GW_PICTURE_PNG] = ".png",
      [GW_PICTURE_SVG] = ".svg",
      [GW_PICTURE_PDF] = ".pdf",
  };
  g_autofree char *lower = g_ascii_strdown(name, -1);

  for (guint i = 0; i < G_N_ELEMENTS(endings); i++) {
    if (g_str_has_suffix(lower, endings[i])) {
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

GBytes *
gw_picture_of_scene(const GwScene *scene, GwPictureFormat format, GError **error)
{
  const GwLevel *level = scene->level;
  int cell = CLAMP(WANTED_SIDE / MAX(level->rows, level->cols), LEAST_CELL, MOST_CELL);
  int margin = MARGIN + (int)ceil(cell * GW_FRAME_WIDTH);
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  cairo_surface_t *surface = create_surface(format, level->cols * cell + 2 * margin,
                                            level->rows * cell + 2 * margin, bytes);
  cairo_t *cr = cairo_create(surface);

  gw_scene_draw(scene, cr, (GwViewport){margin, margin, cell}, GW_DENSITY_PRINT);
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

static GwTrace *
trace_best_line(const GwLevel *level, GwLimits limits, GCancellable *cancellable, GError **error)
{
  g_auto(GwSolution) solution = gw_level_solve(level, limits, cancellable);
  g_autoptr(GwTrace) empty = gw_trace_new(level);

  if (!gw_solution_check_proved(&solution, error))
    return NULL;
  return gw_trace_branch_line(empty, 0, solution.start, solution.line != NULL ? solution.line : "");
}

static GwTree *
grow_tree(const GwLevel *level, int depth, GwLimits limits, GCancellable *cancellable)
{
  GwTree *tree = gw_tree_new(level);
  g_autoptr(GPtrArray) nodes = g_ptr_array_new();

  g_ptr_array_add(nodes, gw_tree_root(tree));
  gw_node_collect(gw_tree_root(tree), depth, nodes);
  gw_nodes_evaluate(nodes, limits, cancellable);
  return tree;
}

GBytes *
gw_picture_of_level(const GwLevel *level, GwOverlay overlay, int depth, GwPictureFormat format,
                    GwLimits limits, GCancellable *cancellable, GError **error)
{
  GwScene scene = {.level = level, .overlay = overlay, .depth = depth};
  g_autoptr(GwTrace) trace = NULL;
  g_autoptr(GwTree) tree = NULL;
  g_autoptr(GwWhatIf) what_if = NULL;

  if (overlay != GW_OVERLAY_NONE && !gw_level_is_finished(level, error))
    return NULL;

  if (overlay == GW_OVERLAY_PATH) {
    scene.trace = trace = trace_best_line(level, limits, cancellable, error);
    if (trace == NULL)
      return NULL;
  } else if (overlay == GW_OVERLAY_TREE) {
    tree = grow_tree(level, depth, limits, cancellable);
    scene.node = gw_tree_root(tree);
  } else if (overlay == GW_OVERLAY_WHAT_IF) {
    scene.what_if = what_if = gw_what_if_new(level);
    gw_what_if_fill(what_if, limits, cancellable);
  }

  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;
  return gw_picture_of_scene(&scene, format, error);
}
