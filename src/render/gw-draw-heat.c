/* Overlays with a value in every cell: what-if, and the choice of a start. */
#include "gw-draw.h"
#include "gw-raster.h"

typedef struct {
  GwPainter *painter;
  GwRaster raster; /* if the painter is coarse */
} Heat;

static void
begin(Heat *heat, GwPainter *painter)
{
  heat->painter = painter;
  if (painter->coarse)
    gw_raster_begin(&heat->raster, painter);
}

static void
end(Heat *heat)
{
  if (heat->painter->coarse)
    gw_raster_end(&heat->raster);
}

/* The tile shows round a chip, unless the number needs the room. */
static double
chip_side(const GwPainter *painter)
{
  return fmin(gw_painter_length(painter, 0.7, 20), 0.94);
}

static double
text_size(const GwPainter *painter, const char *text)
{
  double fitting = chip_side(painter) * 1.5 / (double)MAX(g_utf8_strlen(text, -1), 2);
  return fmin(fitting, gw_painter_length(painter, 0.3, 12));
}

static gboolean
is_dark_cell(const GwPainter *painter, GwCell cell)
{
  return painter->scene->dark || !gw_level_is_open(painter->level, cell);
}

/* A strong chip is solid with white text; a weak one is a tint. Takes `label`, which is NULL if the
 * painter is coarse. */
static void
draw_chip(Heat *heat, GwCell cell, GwColor color, gboolean strong, char *label)
{
  GwPainter *painter = heat->painter;
  GwVector centre = gw_cell_centre(painter->level, cell);
  g_autofree char *text = label;
  GwColor ink = is_dark_cell(painter, cell) ? gw_color_mix(color, GW_WHITE, 0.7)
                                            : gw_color_mix(color, GW_BLACK, 0.2);

  if (painter->coarse) {
    gw_raster_fill_cell(&heat->raster, cell,
                        gw_raster_pixel(gw_color_fade(color, strong ? 1 : 0.25)));
    return;
  }
  gw_painter_box(painter, centre, chip_side(painter), chip_side(painter), 0.12);
  gw_painter_fill(painter, gw_color_fade(color, strong ? 1 : 0.16));
  gw_painter_text(painter, centre, text_size(painter, text), strong ? GW_WHITE : ink, text);
}

/* A cell that changes nothing gets only a dot, so that the ones that matter stand out. */
static void
draw_dot(const GwPainter *painter, GwCell cell)
{
  if (painter->coarse)
    return;
  gw_painter_circle(painter, gw_cell_centre(painter->level, cell),
                    gw_painter_length(painter, 0.035, 1.2));
  gw_painter_fill(painter, gw_color_fade(is_dark_cell(painter, cell) ? GW_WHITE : GW_BLACK, 0.3));
}

/* Takes `label`. Opening the border breaks a judge's promise, so that is only hinted at. */
static void
draw_effect(Heat *heat, GwCell cell, GwEffect effect, char *label)
{
  const GwLevel *level = heat->painter->level;
  gboolean is_border =
      level->puzzle->walled && gw_level_is_edge(level, cell) && !gw_level_is_open(level, cell);

  draw_chip(heat, cell, gw_palette_effect(heat->painter->palette, effect),
            effect != GW_EFFECT_UNSOLVABLE && effect != GW_EFFECT_UNKNOWN && !is_border, label);
}

void
gw_draw_what_if(GwPainter *painter)
{
  const GwWhatIf *what_if = painter->scene->what_if;
  Heat heat;

  begin(&heat, painter);
  for (GwCell cell = GW_NOWHERE; gw_painter_next_cell(painter, &cell);) {
    GwEffect effect = gw_what_if_effect(what_if, cell);

    if (effect == GW_EFFECT_SAME)
      draw_dot(painter, cell);
    else if (effect != GW_EFFECT_NONE && effect != GW_EFFECT_PENDING)
      draw_effect(&heat, cell, effect, painter->coarse ? NULL : gw_what_if_label(what_if, cell));
  }
  end(&heat);
}

void
gw_draw_effect_sample(GwEffect effect, gboolean dark, cairo_t *cr, GwViewport viewport)
{
  static const GwPuzzle any = {.max_side = 1};
  g_autoptr(GwLevel) level = gw_level_new(&any, 1, 1);
  GwScene scene = {.level = level, .dark = dark};
  GwPainter painter;
  Heat heat = {.painter = &painter};

  gw_painter_begin(&painter, &scene, cr, viewport, GW_DENSITY_PRINT);
  if (effect == GW_EFFECT_SAME)
    draw_dot(&painter, 0);
  else
    draw_effect(&heat, 0, effect,
                g_strdup(effect == GW_EFFECT_UNSOLVABLE ? "×"
                         : effect == GW_EFFECT_UNKNOWN  ? "?"
                                                        : ""));
  gw_painter_end(&painter);
}

void
gw_draw_start_values(GwPainter *painter)
{
  const GPtrArray *starts = gw_node_children(painter->scene->node);
  Heat heat;

  begin(&heat, painter);
  for (guint i = 0; i < starts->len; i++) {
    const GwNode *start = starts->pdata[i];
    GwCell cell = gw_move_start_cell(start->move);
    GwMoveValue value = gw_node_move_value(start);

    if (value.prospect != GW_PROSPECT_PENDING && gw_painter_sees(painter, cell, cell))
      draw_chip(&heat, cell, gw_node_color(start, painter->palette),
                value.prospect == GW_PROSPECT_SOLVES,
                painter->coarse ? NULL : gw_move_value_label(value));
  }
  end(&heat);
}
