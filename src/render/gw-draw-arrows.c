/* The path overlay as numbered arrows. Arrows that share a stretch of a row or a column run in
 * lanes side by side, and each number finds a place of its own along its arrow. Of a crowded line
 * only the next few moves are drawn so. */
#include "gw-draw.h"

enum {
  MAX_LANES = 8,
  MOST_IN_SIDE_LANES = 7, /* with more arrows there, a line is crowded */
  MOST_ARROWS = 400,
  NEXT_FEW = 5,
  SMALLEST_BADGE_PIXELS = 14,
};

#define LANE_GAP 0.3
#define WIDEST_SPREAD 0.72

typedef struct {
  int piece;
  int step; /* at which it ends */
  GwCell from;
  GwCell to;
  int track; /* its row, or its column after all the rows */
  int lane;
  int n_lanes;
  GwVector tail;
  GwVector tip;
} Arrow;

static gboolean
is_vertical(const GwLevel *level, const Arrow *arrow)
{
  return arrow->track >= level->rows;
}

/* Main pieces first: they get the first choice of lanes and of places for numbers. */
static GArray *
list_arrows(const GwTrace *trace, int first_step, int end)
{
  const GwLevel *level = trace->level;
  GArray *arrows = g_array_new(FALSE, FALSE, sizeof(Arrow));

  for (int piece = 0; piece < level->puzzle->n_pieces; piece++) {
    if (level->puzzle->pieces[piece].path_look == GW_PATH_LOOK_RIBBON)
      continue;
    for (int step = first_step + 1; step <= MIN(end, trace->n_steps); step++) {
      Arrow arrow = {piece, step, trace->places[step - 1].pieces[piece],
                     trace->places[step].pieces[piece]};
      if (arrow.from == arrow.to || arrow.from == GW_NOWHERE)
        continue;
      arrow.track = gw_direction_rows(gw_level_direction(level, arrow.from, arrow.to)) != 0
                        ? level->rows + gw_level_col(level, arrow.from)
                        : gw_level_row(level, arrow.from);
      g_array_append_val(arrows, arrow);
    }
  }
  return arrows;
}

static gboolean
overlap(const Arrow *a, const Arrow *b)
{
  return a->track == b->track && MIN(a->from, a->to) < MAX(b->from, b->to) &&
         MIN(b->from, b->to) < MAX(a->from, a->to);
}

/* Gives each arrow the first lane that is free all along it. */
static void
assign_lanes(GArray *arrows)
{
  for (guint i = 0; i < arrows->len; i++) {
    Arrow *arrow = &g_array_index(arrows, Arrow, i);
    gulong taken = 0;

    for (guint j = 0; j < i; j++)
      if (overlap(arrow, &g_array_index(arrows, Arrow, j)))
        taken |= 1UL << g_array_index(arrows, Arrow, j).lane;
    arrow->lane = g_bit_nth_lsf(~taken, -1) % MAX_LANES;
  }
}

/* Arrows that overlap, directly or through others, must agree on how wide their road is. */
static void
widen_road(GArray *arrows, Arrow *arrow, int n_lanes)
{
  if (arrow->n_lanes >= n_lanes)
    return;
  arrow->n_lanes = n_lanes;
  for (guint i = 0; i < arrows->len; i++)
    if (overlap(arrow, &g_array_index(arrows, Arrow, i)))
      widen_road(arrows, &g_array_index(arrows, Arrow, i), n_lanes);
}

static void
place_arrow(const GwLevel *level, Arrow *arrow)
{
  int n_lanes = arrow->n_lanes;
  GwDirection direction = gw_level_direction(level, arrow->from, arrow->to);
  double gap = n_lanes > 1 ? fmin(LANE_GAP, WIDEST_SPREAD / (n_lanes - 1)) : 0;
  double offset = (arrow->lane - (n_lanes - 1) / 2.0) * gap;
  GwDirection across = is_vertical(level, arrow) ? GW_RIGHT : GW_DOWN;

  arrow->tail = gw_vector_shift(gw_cell_centre(level, arrow->from), direction, 0.06, 0);
  arrow->tip = gw_vector_shift(gw_cell_centre(level, arrow->to), direction, -0.06, 0);
  arrow->tail = gw_vector_shift(arrow->tail, across, offset, 0);
  arrow->tip = gw_vector_shift(arrow->tip, across, offset, 0);
}

static GwArrowStyle
style_of(const GwPainter *painter, const Arrow *arrow)
{
  const GwPieceKind *kind = &painter->level->puzzle->pieces[arrow->piece];
  gboolean minor = kind->path_look == GW_PATH_LOOK_DASHES;
  double ahead = arrow->step - painter->scene->time;
  /* During a replay the move at hand stands out from those played and those to come. */
  double opacity = ahead <= 0                                                           ? 0.2
                   : ahead > 1 && painter->scene->time > 0 && painter->scene->span == 0 ? 0.65
                                                                                        : 1;

  return (GwArrowStyle){
      .color = gw_color_fade(painter->palette->paths[kind->hue], opacity),
      .width = gw_painter_length(painter, minor ? 0.04 : 0.065, minor ? 1.2 : 2),
      .dashed = minor,
  };
}

static void
draw_number(GwPainter *painter, const Arrow *arrow, GArray *taken)
{
  static const double shares[] = {0.44, 0.3, 0.58, 0.18, 0.68, 0.08, 0.78};
  const GwPalette *palette = painter->palette;
  GwArrowStyle style = style_of(painter, arrow);
  GwHue hue = painter->level->puzzle->pieces[arrow->piece].hue;
  g_autofree char *number =
      g_strdup_printf("%d", gw_trace_moves_at(painter->scene->trace, arrow->step));
  double height = gw_painter_length(painter, style.dashed ? 0.24 : 0.28, SMALLEST_BADGE_PIXELS);
  GwSpot spot = {.width = gw_badge_width(height, number), .height = height};

  /* On a small board of steps they would hide the few arrows, which need no numbers. */
  if (arrow->step <= painter->scene->time ||
      (painter->scene->span > 0 && painter->scene->span <= NEXT_FEW && height > 0.55))
    return;
  for (guint i = 0; i < G_N_ELEMENTS(shares); i++) {
    spot.centre = gw_vector_mix(arrow->tail, arrow->tip, shares[i]);
    if (!gw_spots_are_clear(taken, spot))
      continue;

    g_array_append_val(taken, spot);
    gw_painter_badge(painter, spot.centre, height,
                     style.dashed ? (GwBadgeColors){palette->paper, style.color, style.color}
                                  : (GwBadgeColors){palette->pieces[hue], palette->paper, GW_WHITE},
                     number);
    return;
  }
}

gboolean
gw_line_is_crowded(const GwTrace *trace)
{
  g_autoptr(GArray) arrows = list_arrows(trace, 0, trace->n_steps);
  int n_aside = 0;

  if (arrows->len > MOST_ARROWS)
    return TRUE;
  assign_lanes(arrows);
  for (guint i = 0; i < arrows->len; i++)
    n_aside += g_array_index(arrows, Arrow, i).lane;
  return n_aside > MOST_IN_SIDE_LANES;
}

/* The way still to go, as one faint line for each main piece, no darker where it doubles. */
static void
draw_rest(const GwPainter *painter, int first_step)
{
  const GwTrace *trace = painter->scene->trace;

  for (int piece = 0; piece < trace->level->puzzle->n_pieces; piece++) {
    const GwPieceKind *kind = &trace->level->puzzle->pieces[piece];

    if (kind->look != GW_PIECE_LOOK_BALL || kind->path_look != GW_PATH_LOOK_ARROWS)
      continue;
    for (int step = first_step; step <= trace->n_steps; step++) {
      GwVector centre = gw_cell_centre(trace->level, trace->places[step].pieces[piece]);
      cairo_line_to(painter->cr, centre.x, centre.y);
    }
    gw_painter_stroke(painter, gw_color_fade(painter->palette->paths[kind->hue], 0.18),
                      gw_painter_length(painter, 0.1, 2));
  }
}

static GArray *
choose_arrows(const GwPainter *painter)
{
  const GwScene *scene = painter->scene;
  int step = (int)scene->time;

  if (scene->span > 0)
    return list_arrows(scene->trace, step, step + scene->span);
  if (!gw_line_is_crowded(scene->trace))
    return list_arrows(scene->trace, 0, scene->trace->n_steps);
  if (step + NEXT_FEW < scene->trace->n_steps)
    draw_rest(painter, step + NEXT_FEW);
  return list_arrows(scene->trace, step, step + NEXT_FEW);
}

void
gw_draw_arrows(GwPainter *painter)
{
  const GwLevel *level = painter->level;
  g_autoptr(GArray) arrows = choose_arrows(painter);
  g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(GwSpot));

  assign_lanes(arrows);
  for (guint i = 0; i < arrows->len; i++)
    widen_road(arrows, &g_array_index(arrows, Arrow, i), g_array_index(arrows, Arrow, i).lane + 1);
  for (guint i = arrows->len; i-- > 0;) {
    Arrow *arrow = &g_array_index(arrows, Arrow, i);
    place_arrow(level, arrow);
    if (gw_painter_sees(painter, arrow->from, arrow->to))
      gw_painter_arrow(painter, arrow->tail, arrow->tip, style_of(painter, arrow));
  }

  /* Numbers keep clear of where the balls stand, not of where they roll, or they would jump. */
  for (int piece = 0; piece < level->puzzle->n_pieces; piece++) {
    GwCell cell = painter->scene->trace->places[(int)painter->scene->time].pieces[piece];
    GwSpot spot = {gw_cell_centre(level, cell), 1.8 * GW_BALL_RADIUS, 1.8 * GW_BALL_RADIUS};
    if (cell != GW_NOWHERE && level->puzzle->pieces[piece].look == GW_PIECE_LOOK_BALL)
      g_array_append_val(taken, spot);
  }
  for (guint i = 0; i < arrows->len; i++) {
    const Arrow *arrow = &g_array_index(arrows, Arrow, i);
    if (gw_painter_sees(painter, arrow->from, arrow->to))
      draw_number(painter, arrow, taken);
  }
}
