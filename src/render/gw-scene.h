/* Everything that can be seen on a board, and the one function that draws it. The canvas, the
 * thumbnails and the picture files all come from here. A scene borrows all that it points to. */
#pragma once

#include "gw-palette.h"
#include "gw-tree.h"

#include <cairo.h>

typedef enum {
  GW_OVERLAY_NONE,
  GW_OVERLAY_PATH,
  GW_OVERLAY_TREE,
  GW_OVERLAY_WHAT_IF,
} GwOverlay;

/* Only `level` is required. An overlay whose data is missing draws nothing. */
typedef struct {
  const GwLevel *level;
  gboolean dark;

  const GwTrace *trace;
  double time; /* in steps of the trace; a fraction lies within a move */

  GwOverlay overlay;
  /* Of the path overlay: how many moves to draw from `time` on, with nothing after them. For 0 it
   * is the whole line, or if that is crowded, the next few with the rest faded. */
  int span;
  /* Of the tree overlay: the position shown, and the end of the branch from it that is followed, as
   * gw_node_follow_branch() gives it. */
  GwNode *node;
  const GwNode *branch;
  const GwNode *hovered; /* a node below `node`, whose pieces are shown faintly */
  const GwWhatIf *what_if;

  const GwNode *hint;       /* a move to point out */
  const GwFinding *finding; /* marked on the board */
  const GArray *marks;      /* of GwCell: each gets a quiet ring */
} GwScene;

/* Where the board lies, in the user space of a cairo context. */
typedef struct {
  double x; /* of the top left corner of the first cell */
  double y;
  double scale; /* the side of a cell */
} GwViewport;

/* Of all text in pictures, as Pango reads it. */
#define GW_FONT_FAMILY "Adwaita Sans,Cantarell,Sans"

/* How far the frame reaches beyond the cells, in cells. */
#define GW_FRAME_WIDTH 0.12

/* The board centred and as large as fits in an area, inside a margin. */
GwViewport gw_viewport_fit(const GwLevel *level, double width, double height, double margin,
                           double max_scale);

/* The density of print, where every cell is a shape however long that takes. */
#define GW_DENSITY_PRINT 0.0

/* Draws what lies within the context's clip. On a screen, thousands of cells in view are drawn as
 * plain pixels to keep up, and `density` is the number of those to a unit of the context's space.
 * The context cannot tell, since it may only be recording. */
void gw_scene_draw(const GwScene *scene, cairo_t *cr, GwViewport viewport, double density);

/* Whether a line crosses itself too much to be read on one board. A ribbon never does. */
gboolean gw_line_is_crowded(const GwTrace *trace);

/* The middle of the piece that leads the move at the scene's time, in cells. FALSE without one. */
gboolean gw_scene_locate_move(const GwScene *scene, double *x, double *y);

/* The node whose branch of the tree overlay is drawn at a point, or NULL. */
GwNode *gw_scene_pick(const GwScene *scene, GwViewport viewport, double x, double y);

/* One tile, or one piece, alone in the cell at the viewport's corner: for brushes and previews. */
void gw_draw_tile_sample(const GwPuzzle *puzzle, GwTile tile, gboolean dark, cairo_t *cr,
                         GwViewport viewport);
void gw_draw_piece_sample(const GwPuzzle *puzzle, int piece, gboolean dark, cairo_t *cr,
                          GwViewport viewport);

/* Likewise a cell of the what-if map, without a number. */
void gw_draw_effect_sample(GwEffect effect, gboolean dark, cairo_t *cr, GwViewport viewport);
