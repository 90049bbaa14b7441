#include "gw-tools.h"

#include <string.h>

G_DEFINE_ENUM_TYPE(GwTool, gw_tool, G_DEFINE_ENUM_VALUE(GW_TOOL_PENCIL, "pencil"),
                   G_DEFINE_ENUM_VALUE(GW_TOOL_LINE, "line"),
                   G_DEFINE_ENUM_VALUE(GW_TOOL_BOX, "box"),
                   G_DEFINE_ENUM_VALUE(GW_TOOL_FILL, "fill"),
                   G_DEFINE_ENUM_VALUE(GW_TOOL_SELECT, "select"))

typedef enum {
  STROKE_NONE,
  STROKE_PAINT, /* with the tool */
  STROKE_PLACE, /* a piece from the brush, which opens the cell that it ends on */
  STROKE_CARRY, /* a piece from the board, which keeps to open cells */
  STROKE_TAKE,  /* a piece away */
  STROKE_SELECT,
  STROKE_SHIFT, /* the selection */
  STROKE_RESIZE,
} Stroke;

struct _GwTools {
  GObject parent_instance;
  GwDocument *document;
  int brush;
  GwTool tool;
  GwRect selection;
  /* What the selection covered when it was pasted or last moved, so that moving it on gives that
   * back. NULL if it has lain there since it was selected. */
  GwLevel *under;
  GwLevel *floating;

  Stroke stroke;
  GwStrokeFlags flags;
  GwLevel *base; /* the level before the stroke */
  GwRect base_selection;
  GwPoint first;
  GwPoint last;
  int piece;
  gboolean editing; /* a change of the document is this object's own doing */
};

G_DEFINE_FINAL_TYPE(GwTools, gw_tools, G_TYPE_OBJECT)

enum {
  PROP_BRUSH = 1,
  PROP_TOOL,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static void
anchor_selection(GwTools *self)
{
  g_clear_pointer(&self->under, gw_level_unref);
  g_clear_pointer(&self->floating, gw_level_unref);
}

static void
set_selection(GwTools *self, GwRect selection)
{
  if (memcmp(&selection, &self->selection, sizeof selection) == 0)
    return;
  self->selection = selection;
  g_signal_emit(self, changed_signal, 0);
}

static void
deselect(GwTools *self)
{
  anchor_selection(self);
  set_selection(self, (GwRect){0});
}

static void
choose(GwTools *self, int brush, GwTool tool)
{
  int old_brush = self->brush;
  GwTool old_tool = self->tool;

  g_assert(brush < GW_BRUSH_FIRST_PIECE || tool == GW_TOOL_PENCIL);
  gw_document_settle(self->document);
  self->brush = brush;
  self->tool = tool;
  if (tool != GW_TOOL_SELECT)
    deselect(self);
  if (brush != old_brush)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_BRUSH]);
  if (tool != old_tool)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TOOL]);
}

/* Takes `level`. */
static void
preview(GwTools *self, GwLevel *level)
{
  self->editing = TRUE;
  gw_document_preview(self->document, level);
  self->editing = FALSE;
  gw_level_unref(level);
}

static void
begin_stroke(GwTools *self, Stroke stroke)
{
  g_assert(self->stroke == STROKE_NONE && !gw_document_is_previewing(self->document));

  self->stroke = stroke;
  self->base = gw_level_ref(gw_document_get_level(self->document));
  self->base_selection = self->selection;
  if (stroke != STROKE_SHIFT)
    deselect(self);
  g_signal_emit(self, changed_signal, 0);
}

static void
on_level_changed(GwTools *self)
{
  if (self->editing)
    return;
  g_assert(self->stroke == STROKE_NONE);
  deselect(self);
}

static void
on_selected(GwTools *self)
{
  choose(self, GW_BRUSH_BLOCKED, GW_TOOL_PENCIL);
}

static void
gw_tools_finalize(GObject *object)
{
  GwTools *self = GW_TOOLS(object);

  g_clear_pointer(&self->base, gw_level_unref);
  anchor_selection(self);
  g_object_unref(self->document);
  G_OBJECT_CLASS(gw_tools_parent_class)->finalize(object);
}

static void
gw_tools_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwTools *self = GW_TOOLS(object);

  switch (id) {
  case PROP_BRUSH:
    g_value_set_int(value, self->brush);
    break;
  case PROP_TOOL:
    g_value_set_enum(value, self->tool);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
gw_tools_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GwTools *self = GW_TOOLS(object);

  switch (id) {
  case PROP_BRUSH:
    gw_tools_set_brush(self, g_value_get_int(value));
    break;
  case PROP_TOOL:
    gw_tools_set_tool(self, g_value_get_enum(value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
gw_tools_class_init(GwToolsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = gw_tools_get_property;
  object_class->set_property = gw_tools_set_property;
  object_class->finalize = gw_tools_finalize;

  properties[PROP_BRUSH] =
      g_param_spec_int("brush", NULL, NULL, 0, GW_MAX_BRUSHES - 1, 0, GW_PARAM_READWRITE);
  properties[PROP_TOOL] =
      g_param_spec_enum("tool", NULL, NULL, GW_TYPE_TOOL, GW_TOOL_PENCIL, GW_PARAM_READWRITE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
  changed_signal = gw_signal_new(klass, "changed");
}

static void
gw_tools_init(GwTools *self)
{
}

GwTools *
gw_tools_new(GwDocument *document)
{
  GwTools *self = g_object_new(GW_TYPE_TOOLS, NULL);

  self->document = g_object_ref(document);
  gw_watch(document, "notify::level", on_level_changed, self);
  gw_watch(document, "notify::selected", on_selected, self);
  g_signal_connect_object(document, "settle", G_CALLBACK(gw_tools_release), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

int
gw_tools_get_brush(GwTools *self)
{
  return self->brush;
}

void
gw_tools_set_brush(GwTools *self, int brush)
{
  const GwLevel *level = gw_document_get_level(self->document);
  /* Choosing a brush is a wish to use it, which not every tool can. */
  gboolean usable = brush < GW_BRUSH_FIRST_PIECE && self->tool != GW_TOOL_SELECT;

  if (level != NULL && brush >= 0 && brush < gw_puzzle_n_brushes(level->puzzle))
    choose(self, brush, usable ? self->tool : GW_TOOL_PENCIL);
}

GwTool
gw_tools_get_tool(GwTools *self)
{
  return self->tool;
}

void
gw_tools_set_tool(GwTools *self, GwTool tool)
{
  gboolean usable = self->brush < GW_BRUSH_FIRST_PIECE || tool == GW_TOOL_PENCIL;

  choose(self, usable ? self->brush : GW_BRUSH_BLOCKED, tool);
}

static Stroke
stroke_for(GwTools *self, GwPoint point, GwStrokeFlags flags)
{
  const GwLevel *level = gw_document_get_level(self->document);
  GwCell cell = gw_level_cell_at(level, point);
  gboolean on_piece = self->tool == GW_TOOL_PENCIL && gw_level_piece_at(level, cell) >= 0;
  int own_piece = self->brush - GW_BRUSH_FIRST_PIECE;

  if (flags & GW_STROKE_ERASE)
    return on_piece ? STROKE_TAKE : STROKE_PAINT;
  if (self->tool == GW_TOOL_SELECT)
    return gw_rect_contains(self->selection, point) ? STROKE_SHIFT : STROKE_SELECT;
  if (own_piece >= 0)
    return on_piece && (level->pieces[own_piece] == cell || !level->puzzle->pieces_share)
               ? STROKE_CARRY
               : STROKE_PLACE;
  /* The open brush mends a piece that has nothing under it. */
  if (on_piece && (gw_level_is_open(level, cell) || self->brush != GW_BRUSH_OPEN))
    return STROKE_CARRY;
  return STROKE_PAINT;
}

gboolean
gw_tools_would_grab(GwTools *self, GwPoint point)
{
  Stroke stroke = stroke_for(self, point, 0);
  return stroke == STROKE_CARRY || stroke == STROKE_SHIFT;
}

/* The brush's own piece if it is there or is being placed, and otherwise the one on top. */
static int
piece_for(GwTools *self, GwCell cell)
{
  int own_piece = self->brush - GW_BRUSH_FIRST_PIECE;

  if (self->stroke == STROKE_PLACE || (own_piece >= 0 && self->base->pieces[own_piece] == cell))
    return own_piece;
  return gw_level_piece_at(self->base, cell);
}

static GwLevel *
paint(GwTools *self, GwPoint point)
{
  GwTile tile = self->flags & GW_STROKE_ERASE ? GW_TILE_OPEN : gw_brush_tile(self->brush);

  switch (self->tool) {
  case GW_TOOL_LINE:
    return gw_edit_line(self->base, self->first, point, tile);
  case GW_TOOL_BOX:
    return gw_edit_box(self->base, gw_rect_spanning(self->first, point),
                       (self->flags & (GW_STROKE_SOLID | GW_STROKE_ERASE)) != 0, tile);
  case GW_TOOL_FILL:
    return gw_edit_fill(self->base, gw_level_cell_at(self->base, point), tile);
  default:
    return gw_edit_line(gw_document_get_level(self->document), self->last, point, tile);
  }
}

/* Lays the floating part as near to a corner as it fits. */
static void
float_to(GwTools *self, GwPoint corner)
{
  const GwLevel *part = self->floating;

  corner.row = CLAMP(corner.row, 0, MAX(self->under->rows - part->rows, 0));
  corner.col = CLAMP(corner.col, 0, MAX(self->under->cols - part->cols, 0));
  set_selection(
      self, gw_rect_clip((GwRect){corner.row, corner.col, part->rows, part->cols}, self->under));
  preview(self, gw_edit_paste(self->under, part, corner));
}

static void
stroke_to(GwTools *self, GwPoint point)
{
  GwCell cell = gw_level_cell_at(self->base, point);
  if (self->stroke == STROKE_PAINT)
    preview(self, paint(self, point));
  else if (self->stroke == STROKE_TAKE)
    preview(self, gw_edit_place(self->base, self->piece, GW_NOWHERE));
  else if ((self->stroke == STROKE_PLACE && cell != GW_NOWHERE) ||
           (self->stroke == STROKE_CARRY && gw_level_is_open(self->base, cell)))
    preview(self, gw_edit_place(self->base, self->piece, cell));
  else if (self->stroke == STROKE_SELECT)
    set_selection(self, gw_rect_clip(gw_rect_spanning(self->first, point), self->base));
  else if (self->stroke == STROKE_SHIFT)
    float_to(self, (GwPoint){self->base_selection.row + point.row - self->first.row,
                             self->base_selection.col + point.col - self->first.col});
  self->last = point;
}

void
gw_tools_press(GwTools *self, GwPoint point, GwStrokeFlags flags)
{
  gw_document_settle(self->document);
  begin_stroke(self, stroke_for(self, point, flags));
  self->flags = flags;
  self->first = self->last = point;
  self->piece = piece_for(self, gw_level_cell_at(self->base, point));

  if (self->stroke == STROKE_SHIFT && self->floating == NULL) {
    self->floating = gw_edit_extract(self->base, self->selection);
    self->under = gw_edit_erase(self->base, self->selection);
  }
  stroke_to(self, point);
}

void
gw_tools_drag(GwTools *self, GwPoint point)
{
  /* The pointer moves many times within a cell, and each edit copies the level. */
  if (self->stroke != STROKE_NONE && self->stroke != STROKE_RESIZE &&
      (point.row != self->last.row || point.col != self->last.col))
    stroke_to(self, point);
}

void
gw_tools_release(GwTools *self)
{
  if (self->stroke == STROKE_NONE)
    return;
  self->stroke = STROKE_NONE;
  g_clear_pointer(&self->base, gw_level_unref);
  gw_document_commit(self->document);
  g_signal_emit(self, changed_signal, 0);
}

void
gw_tools_cancel(GwTools *self)
{
  if (self->stroke == STROKE_NONE)
    return;
  preview(self, gw_level_ref(self->base));
  set_selection(self, self->base_selection);
  gw_tools_release(self);
}

gboolean
gw_tools_is_pressed(GwTools *self)
{
  return self->stroke != STROKE_NONE;
}

gboolean
gw_tools_needs_second_point(GwTools *self)
{
  if (self->stroke == STROKE_PAINT)
    return self->tool == GW_TOOL_LINE || self->tool == GW_TOOL_BOX;
  return self->stroke == STROKE_CARRY || self->stroke == STROKE_SELECT ||
         self->stroke == STROKE_SHIFT;
}

void
gw_tools_begin_resize(GwTools *self)
{
  gw_document_settle(self->document);
  begin_stroke(self, STROKE_RESIZE);
}

void
gw_tools_resize_by(GwTools *self, GwGrowth *growth)
{
  if (self->stroke == STROKE_RESIZE)
    preview(self, gw_edit_resize(self->base, growth));
}

void
gw_tools_resize_to(GwTools *self, int rows, int cols)
{
  if (self->stroke == STROKE_RESIZE)
    gw_tools_resize_by(
        self,
        &(GwGrowth){{[GW_DOWN] = rows - self->base->rows, [GW_RIGHT] = cols - self->base->cols}});
}

GwRect
gw_tools_get_selection(GwTools *self)
{
  return self->selection;
}

void
gw_tools_select(GwTools *self, GwRect rect)
{
  gw_document_settle(self->document);
  anchor_selection(self);
  set_selection(self, gw_rect_clip(rect, gw_document_get_level(self->document)));
  gw_tools_set_tool(self, self->selection.rows > 0 ? GW_TOOL_SELECT : self->tool);
}

GwLevel *
gw_tools_copy(GwTools *self)
{
  if (self->selection.rows == 0)
    return NULL;
  return gw_edit_extract(gw_document_get_level(self->document), self->selection);
}

void
gw_tools_erase_selection(GwTools *self)
{
  gw_document_settle(self->document);
  anchor_selection(self);
  preview(self, gw_edit_erase(gw_document_get_level(self->document), self->selection));
  gw_document_commit(self->document);
}

void
gw_tools_paste(GwTools *self, const GwLevel *extract, GwPoint corner)
{
  gw_tools_set_tool(self, GW_TOOL_SELECT);
  anchor_selection(self);
  self->under = gw_level_ref(gw_document_get_level(self->document));
  self->floating = gw_level_ref(extract);
  float_to(self, corner);
  gw_document_commit(self->document);
}
