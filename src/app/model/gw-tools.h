/* The brush, the tool and the selection, and the stroke that they are making. It deals in cells, so
 * the pointer and the keyboard drive it alike.
 *
 * Properties: "brush" and "tool", to set.
 * Signal: "changed", when the selection changes or a stroke begins or ends. */
#pragma once

#include "gw-document.h"
#include "gw-edit.h"

#define GW_TYPE_TOOLS (gw_tools_get_type())
G_DECLARE_FINAL_TYPE(GwTools, gw_tools, GW, TOOLS, GObject)

typedef enum {
  GW_TOOL_PENCIL,
  GW_TOOL_LINE,
  GW_TOOL_BOX,
  GW_TOOL_FILL,
  GW_TOOL_SELECT,
} GwTool;

#define GW_TYPE_TOOL (gw_tool_get_type())
GType gw_tool_get_type(void);

/* Brushes are the two tiles, then the pieces that a level holds. */
enum {
  GW_BRUSH_BLOCKED,
  GW_BRUSH_OPEN,
  GW_BRUSH_FIRST_PIECE,
  GW_MAX_BRUSHES = GW_BRUSH_FIRST_PIECE + GW_MAX_PIECES,
};

static inline int
gw_puzzle_n_brushes(const GwPuzzle *puzzle)
{
  return GW_BRUSH_FIRST_PIECE + gw_puzzle_n_level_pieces(puzzle);
}

static inline GwTile
gw_brush_tile(int brush)
{
  return brush == GW_BRUSH_BLOCKED ? GW_TILE_BLOCKED : GW_TILE_OPEN;
}

typedef enum {
  GW_STROKE_ERASE = 1 << 0, /* opens tiles, or takes away the piece that it begins on */
  GW_STROKE_SOLID = 1 << 1, /* fills a box */
} GwStrokeFlags;

GwTools *gw_tools_new(GwDocument *document);

int gw_tools_get_brush(GwTools *self);
void gw_tools_set_brush(GwTools *self, int brush);
GwTool gw_tools_get_tool(GwTools *self);
void gw_tools_set_tool(GwTools *self, GwTool tool);

/* A stroke is one undo step, and the tools alone own it: once it has ended, for whatever reason,
 * what its driver still sends is ignored. Points may lie outside the board. */
void gw_tools_press(GwTools *self, GwPoint point, GwStrokeFlags flags);
void gw_tools_drag(GwTools *self, GwPoint point);
void gw_tools_release(GwTools *self);
void gw_tools_cancel(GwTools *self);
gboolean gw_tools_is_pressed(GwTools *self);

/* Whether the stroke has done nothing yet that could stand alone, as a line needs its other end. */
gboolean gw_tools_needs_second_point(GwTools *self);

/* Whether pressing there would pick up a piece or the selection. */
gboolean gw_tools_would_grab(GwTools *self, GwPoint point);

/* A stroke that resizes the level. Sizes are tried on the level as it began, so a small one crops
 * nothing. */
void gw_tools_begin_resize(GwTools *self);
void gw_tools_resize_by(GwTools *self, GwGrowth *growth);
void gw_tools_resize_to(GwTools *self, int rows, int cols);

/* It has no rows if nothing is selected. */
GwRect gw_tools_get_selection(GwTools *self);
void gw_tools_select(GwTools *self, GwRect rect);

/* The selected part as a level, or NULL. */
GwLevel *gw_tools_copy(GwTools *self);
void gw_tools_erase_selection(GwTools *self);
/* Lays a copy of the same puzzle on the board, as near to `corner` as it fits, and selects it. */
void gw_tools_paste(GwTools *self, const GwLevel *extract, GwPoint corner);
