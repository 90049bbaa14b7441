/* The pieces, and how they move between two steps. */
#include "gw-draw.h"

/* The share of a move after which a doomed ball begins to drop. */
#define DROP_BEGINS 0.7

static int
step_of(const GwScene *scene)
{
  return MIN((int)scene->time, scene->trace->n_steps);
}

static GwCell
cell_at(const GwScene *scene, int piece, int ahead)
{
  if (scene->trace == NULL)
    return scene->level->pieces[piece];
  return scene->trace->places[MIN(step_of(scene) + ahead, scene->trace->n_steps)].pieces[piece];
}

/* How far the present move has got. */
static double
progress_of(const GwScene *scene)
{
  return scene->trace != NULL ? scene->time - step_of(scene) : 0;
}

double
gw_scene_vanished(const GwScene *scene, GwCell cell)
{
  if (scene->trace == NULL || scene->level->puzzle->look != GW_BOARD_LOOK_PLATFORMS)
    return 0;
  return CLAMP(scene->time + 1 - gw_trace_used_from(scene->trace, cell), 0, 1);
}

static gboolean
is_doomed(const GwScene *scene, int piece, int ahead)
{
  const GwPuzzle *puzzle = scene->level->puzzle;
  GwCell cell = cell_at(scene, piece, ahead);

  if (scene->trace == NULL || cell == GW_NOWHERE)
    return FALSE;
  for (int other = 0; other < puzzle->n_pieces; other++)
    if (puzzle->pieces[other].look == GW_PIECE_LOOK_HOLE && cell_at(scene, other, 0) == cell)
      return other != piece;
  return puzzle->look == GW_BOARD_LOOK_PLATFORMS &&
         gw_trace_used_from(scene->trace, cell) <= step_of(scene) + ahead;
}

/* How far a ball is through dropping out of play, from 0 to 1. */
static double
dropped(const GwScene *scene, int piece)
{
  if (is_doomed(scene, piece, 0))
    return 1;
  if (!is_doomed(scene, piece, 1))
    return 0;
  return fmax(0, (progress_of(scene) - DROP_BEGINS) / (1 - DROP_BEGINS));
}

/* Pieces roll at one speed, so the one with the shorter way arrives first. */
static double
share_travelled(const GwScene *scene, int piece)
{
  const GwLevel *level = scene->level;
  int own = gw_level_distance(level, cell_at(scene, piece, 0), cell_at(scene, piece, 1));
  int longest = 0;
  double time = progress_of(scene);

  for (int other = 0; other < level->puzzle->n_pieces; other++) {
    int way = gw_level_distance(level, cell_at(scene, other, 0), cell_at(scene, other, 1));
    longest = MAX(longest, way);
  }
  if (is_doomed(scene, piece, 1))
    time = fmin(1, time / DROP_BEGINS);

  double eased = time * time * (3 - 2 * time);
  return own > 0 ? fmin(1, eased * longest / own) : 0;
}

gboolean
gw_scene_locate(const GwScene *scene, int piece, GwVector *centre)
{
  GwCell from = cell_at(scene, piece, 0);

  if (from == GW_NOWHERE)
    return FALSE;
  *centre = gw_vector_mix(gw_cell_centre(scene->level, from),
                          gw_cell_centre(scene->level, cell_at(scene, piece, 1)),
                          share_travelled(scene, piece));
  return TRUE;
}

static void
add_stop(cairo_pattern_t *pattern, double offset, GwColor color, double opacity)
{
  cairo_pattern_add_color_stop_rgba(pattern, offset, color.red, color.green, color.blue, opacity);
}

/* Fills a circle, with the first colour where the light falls and the last at the far edge. */
static void
fill_shaded(const GwPainter *painter, GwVector centre, double radius, const GwColor colors[3],
            double opacity)
{
  cairo_pattern_t *shading =
      cairo_pattern_create_radial(centre.x - radius * 0.35, centre.y - radius * 0.45, 0,
                                  centre.x - radius * 0.1, centre.y - radius * 0.15, radius * 1.2);

  for (int i = 0; i < 3; i++)
    add_stop(shading, i / 2.0, colors[i], opacity);
  gw_painter_circle(painter, centre, radius);
  cairo_set_source(painter->cr, shading);
  cairo_fill(painter->cr);
  cairo_pattern_destroy(shading);
}

static void
draw_hole(const GwPainter *painter, GwVector centre, double radius, double opacity)
{
  const GwPalette *palette = painter->palette;
  const GwColor colors[] = {palette->hole, palette->hole,
                            gw_color_mix(palette->hole, palette->hole_rim, 0.3)};

  gw_painter_circle(painter, centre, radius * 1.16);
  gw_painter_fill(painter, gw_color_fade(palette->hole_rim, opacity));
  fill_shaded(painter, centre, radius * 1.04, colors, opacity);
}

void
gw_draw_piece(GwPainter *painter, int piece, GwVector centre, double size, double opacity)
{
  const GwPieceKind *kind = &painter->level->puzzle->pieces[piece];
  /* On a large board a piece outgrows its cell, or it could not be found. */
  double least = painter->coarse ? 5 : 1.5;
  double radius = gw_painter_length(painter, GW_BALL_RADIUS, least) * size;

  if (kind->look == GW_PIECE_LOOK_HOLE) {
    draw_hole(painter, centre, radius, opacity);
    return;
  }

  GwColor color = painter->palette->pieces[kind->hue];
  const GwColor colors[] = {gw_color_mix(color, GW_WHITE, 0.42), color,
                            gw_color_mix(color, GW_BLACK, 0.28)};

  gw_painter_circle(painter, (GwVector){centre.x, centre.y + radius * 0.12}, radius * 1.02);
  gw_painter_fill(painter, gw_color_fade(GW_BLACK, 0.22 * opacity));
  fill_shaded(painter, centre, radius, colors, opacity);
  gw_painter_text(painter, centre, radius * 1.1, gw_color_fade(GW_WHITE, opacity),
                  (const char[]){kind->symbol, '\0'});
}

void
gw_draw_holes(GwPainter *painter)
{
  const GwPuzzle *puzzle = painter->level->puzzle;
  GwVector centre;

  for (int piece = 0; piece < puzzle->n_pieces; piece++)
    if (puzzle->pieces[piece].look == GW_PIECE_LOOK_HOLE &&
        gw_scene_locate(painter->scene, piece, &centre))
      gw_draw_piece(painter, piece, centre, 1, 1);
}

/* Balls on one cell make room for each other. Returns how crowded this one is, from 0 to 1. */
static double
make_room(const GwScene *scene, int piece, GwVector *centre)
{
  const GwPuzzle *puzzle = scene->level->puzzle;
  GwVector there;

  for (int other = 0; other < puzzle->n_pieces; other++) {
    if (other == piece || puzzle->pieces[other].look != GW_PIECE_LOOK_BALL ||
        !gw_scene_locate(scene, other, &there))
      continue;

    double crowding = fmax(0, 1 - hypot(there.x - centre->x, there.y - centre->y));
    double shift = (piece < other ? -0.18 : 0.18) * crowding * (1 - dropped(scene, piece) / 2);
    *centre = (GwVector){centre->x + shift, centre->y + shift};
    return crowding;
  }
  return 0;
}

/* Before play, a ball that is yet to be placed shows where its line will start. */
static void
draw_unplaced_ball(GwPainter *painter, int piece)
{
  const GwScene *scene = painter->scene;
  GwCell cell = cell_at(scene, piece, 1);
  double size = scene->overlay == GW_OVERLAY_PATH ? 1 : progress_of(scene);

  if (cell != GW_NOWHERE && size > 0)
    gw_draw_piece(painter, piece, gw_cell_centre(scene->level, cell), size, 1);
}

void
gw_draw_balls(GwPainter *painter)
{
  const GwScene *scene = painter->scene;
  const GwPuzzle *puzzle = scene->level->puzzle;
  GwVector centre;

  for (int piece = puzzle->n_pieces - 1; piece >= 0; piece--) {
    if (puzzle->pieces[piece].look != GW_PIECE_LOOK_BALL)
      continue;
    if (!gw_scene_locate(scene, piece, &centre)) {
      draw_unplaced_ball(painter, piece);
      continue;
    }

    double drop = dropped(scene, piece);
    double crowding = make_room(scene, piece, &centre);
    gw_draw_piece(painter, piece, centre, (1 - 0.28 * crowding) * (1 - 0.45 * drop),
                  1 - 0.3 * drop);
  }
}
