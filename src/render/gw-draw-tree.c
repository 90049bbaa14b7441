/* The tree overlay: an arrow and a value for each move from the position shown. Later moves depend
 * on those before them, so they are drawn along one branch only, which is underlaid to be seen. */
#include "gw-draw.h"

enum {
  MAX_DEPTH = 4
};

/* By depth: lengths in cells, and the least that they may be in pixels. */
static const struct {
  double width, width_pixels;
  double label, label_pixels;
  double lane; /* how far to the right of the centre line it runs */
  double opacity;
} looks[MAX_DEPTH] = {
    {0.075, 2.5, 0.32, 17, 0, 1},
    {0.042, 1.8, 0.25, 14, 0.2, 0.95},
    {0.036, 1.6, 0.23, 13, 0.31, 0.85},
    {0.032, 1.4, 0.21, 13, 0.4, 0.75},
};

typedef struct {
  const GwScene *scene;
  double pixel;
  GArray *branches; /* the more important first */
  GArray *labels;   /* of GwSpot */
  GArray *taken;    /* those, the balls, and the arrows' points */
} Layout;

GwColor
gw_node_color(const GwNode *node, const GwPalette *palette)
{
  switch (gw_node_move_value(node).prospect) {
  case GW_PROSPECT_WINS:
    return palette->good;
  case GW_PROSPECT_SOLVES:
    return gw_node_is_best(node) ? palette->good : palette->fair;
  case GW_PROSPECT_LOSES:
  case GW_PROSPECT_FAILS:
    return palette->bad;
  default:
    return palette->neutral;
  }
}

static int
leading_piece(const GwNode *node)
{
  return gw_places_leading_piece(&node->parent->places, &node->places);
}

static gboolean
is_on_branch(const GwScene *scene, const GwNode *node)
{
  return gw_node_is_within(scene->branch, node);
}

/* Whether it only goes back to a position of the branch. */
static gboolean
goes_back(const GwScene *scene, const GwNode *node)
{
  for (const GwNode *up = node->parent; up != scene->node->parent; up = up->parent)
    if (up->first == node->first)
      return TRUE;
  return FALSE;
}

static GwSpot
label_at(const Layout *layout, const GwBranch *branch, GwVector centre)
{
  double height =
      fmax(looks[branch->depth].label, looks[branch->depth].label_pixels * layout->pixel);

  return (GwSpot){centre, gw_badge_width(height, branch->text) + height / 6, height * 7 / 6};
}

/* An arrow's point, with a little room round it. */
static GwSpot
point_at(const Layout *layout, GwVector tip)
{
  return (GwSpot){tip, 4 * layout->pixel, 4 * layout->pixel};
}

/* Ends the arrow at its own label, in its usual lane or else another within the same cells. If the
 * middle of the last cell is taken, the label may stop at its near side. */
static gboolean
end_at_label(Layout *layout, GwBranch *branch, GwVector start, GwVector end, double usual_lane)
{
  const double lanes[] = {usual_lane, 0.3, -0.3, 0.43, -0.43};
  GwDirection direction = branch->node->move;

  for (guint i = 0; i < 2 * G_N_ELEMENTS(lanes); i++) {
    double lane = lanes[i % G_N_ELEMENTS(lanes)];
    double ahead = i < G_N_ELEMENTS(lanes) ? 0 : -0.35;
    GwSpot spot = label_at(layout, branch, gw_vector_shift(end, direction, ahead, lane));
    double room = gw_direction_rows(direction) != 0 ? spot.height : spot.width;
    GwVector tip = gw_vector_shift(spot.centre, direction, -fmin(room / 2, 0.45), 0);

    if (gw_spots_are_clear(layout->taken, spot) &&
        gw_spots_are_clear(layout->labels, point_at(layout, tip))) {
      branch->label = spot;
      branch->tail = gw_vector_shift(start, direction, 0.15, lane);
      branch->tip = tip;
      return TRUE;
    }
  }
  return FALSE;
}

/* Ends the arrow short of the labels that are in its way; FALSE if nothing is left of it. */
static gboolean
end_in_the_clear(const Layout *layout, GwBranch *branch, GwVector start, GwVector end)
{
  double length = hypot(end.x - start.x, end.y - start.y);

  branch->tail = gw_vector_shift(start, branch->node->move, 0.15, 0);
  for (int tenths = 1; tenths < (length - 0.3) * 10; tenths++) {
    branch->tip = gw_vector_shift(end, branch->node->move, -tenths / 10.0, 0);
    if (gw_spots_are_clear(layout->labels, point_at(layout, branch->tip)))
      return TRUE;
  }
  branch->tip = branch->tail;
  return FALSE;
}

/* Along the arrow. A later move may go without a label, but that of a first move steps aside for as
 * far as it has to. */
static void
place_label(const Layout *layout, GwBranch *branch, GwVector start, GwVector end)
{
  static const double shares[] = {0.6, 0.45, 0.75, 0.3};
  GwSpot spot = label_at(layout, branch, end);

  for (int pass = 0; pass == 0 || branch->depth == 0; pass++) {
    int n_steps = pass % 2 ? (pass + 1) / 2 : -pass / 2;

    for (guint i = 0; i < G_N_ELEMENTS(shares); i++) {
      spot.centre = gw_vector_shift(gw_vector_mix(start, end, shares[i]), branch->node->move, 0,
                                    n_steps * spot.height / 2);
      if (gw_spots_are_clear(layout->taken, spot)) {
        branch->label = spot;
        return;
      }
    }
  }
}

static void
add_branch(Layout *layout, GwNode *node)
{
  const GwLevel *level = layout->scene->level;
  int depth = MIN(node->step - layout->scene->node->step, MAX_DEPTH) - 1;
  GwBranch branch = {node, depth, leading_piece(node)};

  if (depth > 0 && goes_back(layout->scene, node) && !is_on_branch(layout->scene, node))
    return;

  GwDirection direction = node->move;
  GwVector start = gw_cell_centre(level, node->parent->places.pieces[branch.piece]);
  GwVector end = gw_cell_centre(level, node->places.pieces[branch.piece]);
  double lane = looks[depth / level->puzzle->n_players].lane;
  GwMoveValue value = gw_node_move_value(node);

  branch.text = value.prospect == GW_PROSPECT_FAILS && depth == 0
                    ? gw_move_value_describe(value, level->puzzle)
                    : gw_move_value_label(value);
  if (!end_at_label(layout, &branch, start, end, lane)) {
    start = gw_vector_shift(start, direction, 0, lane);
    end = gw_vector_shift(end, direction, 0, lane);
    if (end_in_the_clear(layout, &branch, start, end) || depth == 0)
      place_label(layout, &branch, start, end);
  }

  GwSpot point = point_at(layout, branch.tip);
  /* A label on a first move's arrow would be read as its value. */
  if (depth == 0)
    point = (GwSpot){gw_vector_mix(branch.tail, branch.tip, 0.5),
                     point.width + fabs(branch.tip.x - branch.tail.x),
                     point.height + fabs(branch.tip.y - branch.tail.y)};
  g_array_append_val(layout->taken, point);
  if (branch.label.width > 0) {
    g_array_append_val(layout->labels, branch.label);
    g_array_append_val(layout->taken, branch.label);
  }
  g_array_append_val(layout->branches, branch);
}

static void
clear_branch(gpointer data)
{
  GwBranch *branch = data;
  g_free(branch->text);
}

static void
reserve_balls(Layout *layout, const GwNode *node)
{
  const GwLevel *level = layout->scene->level;

  for (int piece = 0; piece < level->puzzle->n_pieces; piece++) {
    GwSpot spot = {gw_cell_centre(level, node->places.pieces[piece]), 1.7 * GW_BALL_RADIUS,
                   1.7 * GW_BALL_RADIUS};
    if (level->puzzle->pieces[piece].look == GW_PIECE_LOOK_BALL)
      g_array_append_val(layout->taken, spot);
  }
}

GArray *
gw_lay_out_branches(const GwScene *scene, double pixel)
{
  g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(GwSpot));
  g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(GwSpot));
  Layout layout = {scene, pixel, g_array_new(FALSE, FALSE, sizeof(GwBranch)), labels, taken};
  g_autoptr(GPtrArray) moves = gw_node_list_branch(scene->node, scene->branch);

  g_array_set_clear_func(layout.branches, clear_branch);
  reserve_balls(&layout, scene->node);
  for (guint i = 0; i < moves->len; i++)
    add_branch(&layout, moves->pdata[i]);
  return layout.branches;
}

static void
draw_arrow(GwPainter *painter, const GwBranch *branch)
{
  double opacity = looks[branch->depth].opacity;
  const GwPuzzle *puzzle = painter->level->puzzle;
  double width =
      gw_painter_length(painter, looks[branch->depth].width, looks[branch->depth].width_pixels);
  GwArrowStyle style = {
      .color = gw_color_fade(gw_node_color(branch->node, painter->palette), opacity),
      .width = gw_node_is_best(branch->node) ? width * 1.5 : width * 0.8,
      .dashed = puzzle->n_players > 1
                    ? branch->depth % 2 == 1
                    : puzzle->pieces[branch->piece].path_look == GW_PATH_LOOK_DASHES,
  };

  if (branch->tip.x != branch->tail.x || branch->tip.y != branch->tail.y)
    gw_painter_arrow(painter, branch->tail, branch->tip, style);
}

/* First moves are solid, and later ones are outlines. */
static void
draw_label(GwPainter *painter, const GwBranch *branch)
{
  double opacity = looks[branch->depth].opacity;
  const GwPalette *palette = painter->palette;
  GwColor color = gw_node_color(branch->node, palette);
  GwColor ink = gw_color_mix(color, palette->ink, painter->scene->dark ? 0.45 : 0.1);
  GwBadgeColors solid = {color, palette->paper, GW_WHITE};
  GwBadgeColors outlined = {palette->paper, gw_color_fade(color, opacity),
                            gw_color_fade(ink, 0.5 + opacity / 2)};

  if (branch->label.width > 0)
    gw_painter_badge(painter, branch->label.centre, branch->label.height * 6 / 7,
                     branch->depth == 0 ? solid : outlined, branch->text);
}

/* One unbroken band for each piece, from where it stands to the end of the branch. */
static void
underlay_branch(GwPainter *painter)
{
  const GwScene *scene = painter->scene;

  for (int piece = 0; piece < scene->level->puzzle->n_pieces; piece++) {
    const GwPieceKind *kind = &scene->level->puzzle->pieces[piece];

    for (const GwNode *node = scene->branch; node != scene->node->parent; node = node->parent) {
      GwVector centre = gw_cell_centre(scene->level, node->places.pieces[piece]);
      cairo_line_to(painter->cr, centre.x, centre.y);
    }
    gw_painter_stroke(
        painter,
        gw_color_fade(painter->palette->paths[kind->hue],
                      kind->look == GW_PIECE_LOOK_BALL ? 0.26 : 0),
        gw_painter_length(painter, kind->path_look == GW_PATH_LOOK_DASHES ? 0.3 : 0.56, 6));
  }
}

void
gw_draw_branches(GwPainter *painter)
{
  const GwScene *scene = painter->scene;
  g_autoptr(GArray) branches = gw_lay_out_branches(scene, painter->pixel);

  if (scene->branch->step > scene->node->step + 1 || scene->hovered != NULL)
    underlay_branch(painter);
  for (guint i = branches->len; i-- > 0;)
    draw_arrow(painter, &g_array_index(branches, GwBranch, i));
}

void
gw_draw_hovered_pieces(GwPainter *painter)
{
  const GwScene *scene = painter->scene;

  for (int piece = 0; piece < scene->level->puzzle->n_pieces; piece++) {
    GwCell cell = scene->hovered->places.pieces[piece];

    if (cell != scene->node->places.pieces[piece] && is_on_branch(scene, scene->hovered))
      gw_draw_piece(painter, piece, gw_cell_centre(scene->level, cell), 1, 0.4);
  }
}

void
gw_draw_branch_labels(GwPainter *painter)
{
  g_autoptr(GArray) branches = gw_lay_out_branches(painter->scene, painter->pixel);

  for (guint i = branches->len; i-- > 0;)
    draw_label(painter, &g_array_index(branches, GwBranch, i));
}

static gboolean
touches_arrow(const GwBranch *branch, GwVector point, double reach)
{
  GwVector tail = branch->tail;
  GwVector tip = branch->tip;

  return point.x > fmin(tail.x, tip.x) - reach && point.x < fmax(tail.x, tip.x) + reach &&
         point.y > fmin(tail.y, tip.y) - reach && point.y < fmax(tail.y, tip.y) + reach;
}

GwNode *
gw_pick_branch(const GwScene *scene, double pixel, GwVector point)
{
  g_autoptr(GArray) branches = gw_lay_out_branches(scene, pixel);
  GwNode *by_arrow = NULL;

  for (guint i = 0; i < branches->len; i++) {
    const GwBranch *branch = &g_array_index(branches, GwBranch, i);

    if (2 * fabs(point.x - branch->label.centre.x) < branch->label.width &&
        2 * fabs(point.y - branch->label.centre.y) < branch->label.height)
      return branch->node;
    if (by_arrow == NULL && touches_arrow(branch, point, fmax(0.09, 4 * pixel)))
      by_arrow = branch->node;
  }
  return by_arrow;
}

void
gw_draw_hint(GwPainter *painter)
{
  const GwNode *hint = painter->scene->hint;
  int piece = leading_piece(hint);
  GwVector end = gw_cell_centre(painter->level, hint->places.pieces[piece]);
  double width = gw_painter_length(painter, 0.12, 3);

  if (gw_move_is_start(hint->move)) {
    gw_painter_circle(painter, end, gw_painter_length(painter, GW_BALL_RADIUS, 8));
    gw_painter_stroke(painter, painter->palette->good, width);
    return;
  }
  gw_painter_arrow(painter, gw_cell_centre(painter->level, hint->parent->places.pieces[piece]), end,
                   (GwArrowStyle){painter->palette->good, width});
}
