#include "gw-draw.h"
#include "gw-ending.h"

GwViewport
gw_viewport_fit(const GwLevel *level, double width, double height, double margin, double max_scale)
{
  double scale = fmin((width - 2 * margin) / (level->cols + 2 * GW_FRAME_WIDTH),
                      (height - 2 * margin) / (level->rows + 2 * GW_FRAME_WIDTH));

  /* Whole pixels keep the edges of cells sharp, where that wastes little room. */
  scale = CLAMP(scale >= 12 ? floor(scale) : scale, 0.01, max_scale);
  return (GwViewport){round((width - scale * level->cols) / 2),
                      round((height - scale * level->rows) / 2), scale};
}

/* Between two steps no position is shown, and so no value holds. */
static gboolean
shows_tree(const GwScene *scene)
{
  return scene->overlay == GW_OVERLAY_TREE && scene->node != NULL &&
         scene->time == scene->node->step;
}

/* Only a game that is over: that one is lost before then is for the tree to give away. On a
 * huge board it would cost every frame a flood. */
static GwFinding *
explain_end_of_line(const GwScene *scene)
{
  const GwTrace *trace = scene->trace;

  if (trace == NULL || trace->n_steps == 0 || scene->time < trace->n_steps ||
      trace->outcome == GW_OUTCOME_ONGOING || gw_level_is_huge(trace->level) ||
      (trace->outcome == GW_OUTCOME_FINISHED && trace->level->puzzle->n_players == 1))
    return NULL;

  g_autoptr(GwPosition) position = gw_trace_position(trace, trace->n_steps);
  return gw_position_explain_ending(position);
}

static void
draw_layers(GwPainter *painter)
{
  const GwScene *scene = painter->scene;
  const GwPuzzle *puzzle = scene->level->puzzle;
  gboolean starts = shows_tree(scene) && gw_node_needs_start(scene->node);
  gboolean branches = shows_tree(scene) && !starts;
  g_autoptr(GwFinding) end_of_line =
      shows_tree(scene) || scene->finding != NULL ? NULL : explain_end_of_line(scene);
  const GwFinding *ending = shows_tree(scene) ? gw_node_ending(scene->node) : end_of_line;

  gw_draw_board(painter);
  gw_draw_holes(painter);
  for (int piece = 0; scene->trace != NULL && piece < puzzle->n_pieces; piece++)
    if (puzzle->pieces[piece].path_look == GW_PATH_LOOK_RIBBON)
      gw_draw_ribbon(painter, piece);

  if (scene->overlay == GW_OVERLAY_PATH && scene->trace != NULL)
    gw_draw_arrows(painter);
  if (scene->overlay == GW_OVERLAY_WHAT_IF && scene->what_if != NULL)
    gw_draw_what_if(painter);
  if (starts)
    gw_draw_start_values(painter);
  if (branches)
    gw_draw_branches(painter);
  if (shows_tree(scene) && scene->hovered != NULL)
    gw_draw_hovered_pieces(painter);
  if (scene->hint != NULL)
    gw_draw_hint(painter);
  if (scene->marks != NULL)
    gw_draw_marks(painter);
  if (scene->finding != NULL)
    gw_draw_finding(painter, scene->finding);
  if (ending != NULL)
    gw_draw_finding(painter, ending);

  gw_draw_balls(painter);
  if (ending != NULL)
    gw_draw_finding_words(painter, ending);
  if (branches)
    gw_draw_branch_labels(painter);
}

void
gw_scene_draw(const GwScene *scene, cairo_t *cr, GwViewport viewport, double density)
{
  GwPainter painter;

  gw_painter_begin(&painter, scene, cr, viewport, density);
  draw_layers(&painter);
  gw_painter_end(&painter);
}

gboolean
gw_scene_locate_move(const GwScene *scene, double *x, double *y)
{
  int step = (int)ceil(scene->time);
  GwVector centre;

  if (scene->trace == NULL || step == 0)
    return FALSE;

  const GwPlaces *places = &scene->trace->places[step];
  if (!gw_scene_locate(scene, gw_places_leading_piece(places - 1, places), &centre))
    return FALSE;
  *x = centre.x;
  *y = centre.y;
  return TRUE;
}

GwNode *
gw_scene_pick(const GwScene *scene, GwViewport viewport, double x, double y)
{
  GwVector point = {(x - viewport.x) / viewport.scale, (y - viewport.y) / viewport.scale};

  if (!shows_tree(scene))
    return NULL;
  if (!gw_node_needs_start(scene->node))
    return gw_pick_branch(scene, 1 / viewport.scale, point);

  GwCell cell = gw_level_cell(scene->level, (int)floor(point.y), (int)floor(point.x));
  return cell != GW_NOWHERE ? gw_node_child(scene->node, gw_move_start_at(cell)) : NULL;
}

void
gw_draw_tile_sample(const GwPuzzle *puzzle, GwTile tile, gboolean dark, cairo_t *cr,
                    GwViewport viewport)
{
  g_autoptr(GwLevel) level = gw_level_new(puzzle, 1, 1);

  level->tiles[0] = tile;
  gw_scene_draw(&(GwScene){.level = level, .dark = dark}, cr, viewport, GW_DENSITY_PRINT);
}

void
gw_draw_piece_sample(const GwPuzzle *puzzle, int piece, gboolean dark, cairo_t *cr,
                     GwViewport viewport)
{
  g_autoptr(GwLevel) level = gw_level_new(puzzle, 1, 1);
  GwScene scene = {.level = level, .dark = dark};
  GwPainter painter;

  gw_painter_begin(&painter, &scene, cr, viewport, GW_DENSITY_PRINT);
  gw_draw_piece(&painter, piece, gw_cell_centre(level, 0), 1, 1);
  gw_painter_end(&painter);
}
