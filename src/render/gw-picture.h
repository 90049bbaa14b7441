/* A scene as the bytes of a picture file. */
#pragma once

#include "gw-scene.h"

typedef enum {
  GW_PICTURE_PNG,
  GW_PICTURE_SVG,
  GW_PICTURE_PDF,
} GwPictureFormat;

enum {
  GW_DEFAULT_TREE_DEPTH = 2,
  GW_MAX_TREE_DEPTH = 4,
};

/* The ending of each format, with no dot, and then NULL. */
extern const char *const gw_picture_endings[];

/* By the file name's ending, in any case. Fails with GW_ERROR_USAGE for another. */
gboolean gw_picture_format_for_name(const char *name, GwPictureFormat *format, GError **error);

/* The whole board, on a clear background; a huge one as pixels, in any format. Safe on any thread,
 * unless another is growing the scene's tree. */
GBytes *gw_picture_of_scene(const GwScene *scene, GwPictureFormat format, GError **error);

/* Whatever `draw` draws on a page of that size, which is scaled to what the format can hold. */
typedef void (*GwDrawFunc)(cairo_t *cr, gconstpointer data);
GBytes *gw_picture_of_page(double width, double height, GwDrawFunc draw, gconstpointer data,
                           GwPictureFormat format, GError **error);
