/* The tree overlay: an arrow and a value for each move, and thinner ones for the moves after it.
 *
 * Many branches share an arrow, as when a reply is the same after any first move. Such an arrow is
 * drawn once, for the best line that has it; hovering over a branch shows its own replies. */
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
    {0.04, 1.6, 0.25, 14, 0.2, 0.85},
    {0.028, 1.2, 0.21, 13, 0.31, 0.6},
    {0.02, 1, 0.19, 12, 0.4, 0.45},
};

typedef struct {
  GwNode *node;
  int depth; /* from 0 */
  int piece; /* the first one that the move shifts */
  GwVector tail;
  GwVector tip;
  char *text;
  GwSpot label; /* has no width if there was no room */
} Branch;

typedef struct {
  const GwScene *scene;
  double pixel;
  GArray *branches; /* the more important first */
  GArray *taken;    /* of GwSpot */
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
  int piece = 0;
  while (piece < GW_MAX_PIECES - 1 &&
         node->places.pieces[piece] == node->parent->places.pieces[piece])
    piece++;
  return piece;
}

static gboolean
has_arrow_for(const Layout *layout, const GwNode *node, int piece)
{
  for (guint i = 0; i < layout->branches->len; i++) {
    const Branch *other = &g_array_index(layout->branches, Branch, i);
    if (other->piece == piece && other->node->places.pieces[piece] == node->places.pieces[piece] &&
        other->node->parent->places.pieces[piece] == node->parent->places.pieces[piece])
      return TRUE;
  }
  return FALSE;
}

/* At the arrow's end if there is room, else back along it. A later move may go without a label, but
 * that of a first move steps aside for as far as it has to. */
static void
place_label(Layout *layout, Branch *branch, GwVector start, GwVector end)
{
  static const double shares[] = {1, 0.6, 0.45, 0.75, 0.3};
  double height =
      fmax(looks[branch->depth].label, looks[branch->depth].label_pixels * layout->pixel);
  GwSpot spot = {end, gw_badge_width(height, branch->text) + height / 6, height * 7 / 6};

  for (int pass = 0; pass == 0 || branch->depth == 0; pass++) {
    int n_steps = pass % 2 ? (pass + 1) / 2 : -pass / 2;

    for (guint i = 0; i < G_N_ELEMENTS(shares); i++) {
      spot.centre = gw_vector_shift(gw_vector_mix(start, end, shares[i]), branch->node->move, 0,
                                    n_steps * height / 2);
      if (gw_spots_are_clear(layout->taken, spot)) {
        branch->label = spot;
        g_array_append_val(layout->taken, spot);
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
  Branch branch = {node, depth, leading_piece(node)};

  if (gw_move_is_start(node->move) || has_arrow_for(layout, node, branch.piece))
    return;

  GwDirection direction = node->move;
  GwVector start = gw_cell_centre(level, node->parent->places.pieces[branch.piece]);
  GwVector end = gw_cell_centre(level, node->places.pieces[branch.piece]);
  gboolean is_first_of_piece =
      node->parent->places.pieces[branch.piece] == layout->scene->node->places.pieces[branch.piece];
  double lane = is_first_of_piece ? 0 : looks[depth].lane;
  GwMoveValue value = gw_node_move_value(node);

  start = gw_vector_shift(start, direction, 0, lane);
  end = gw_vector_shift(end, direction, 0, lane);
  branch.text = value.prospect == GW_PROSPECT_FAILS && depth == 0
                    ? gw_move_value_describe(value, level->puzzle)
                    : gw_move_value_label(value);
  place_label(layout, &branch, start, end);

  gboolean label_at_end = branch.label.width > 0 && hypot(branch.label.centre.x - end.x,
                                                          branch.label.centre.y - end.y) < 0.01;
  double room = gw_direction_rows(direction) != 0 ? branch.label.height : branch.label.width;
  branch.tail = gw_vector_shift(start, direction, 0.15, 0);
  branch.tip = gw_vector_shift(end, direction, label_at_end ? -fmin(room / 2, 0.45) : -0.1, 0);
  g_array_append_val(layout->branches, branch);
}

/* Level by level, and within a level the best lines first. */
static void
add_descendants(Layout *layout, GwNode *top, int last_step)
{
  g_autoptr(GPtrArray) queue = gw_node_ranked_children(top);

  for (guint i = 0; i < queue->len; i++) {
    GwNode *node = queue->pdata[i];
    if (node->step > last_step)
      break;
    /* A move that only goes back adds nothing below the first level. */
    if (!node->repeats || node->parent == top)
      add_branch(layout, node);
    if (node->step < last_step && gw_node_is_worth_opening(node))
      g_ptr_array_extend_and_steal(queue, gw_node_ranked_children(node));
  }
}

static void
add_line_to(Layout *layout, const GwNode *node)
{
  if (node == layout->scene->node)
    return;
  add_line_to(layout, node->parent);
  add_branch(layout, (GwNode *)node);
}

static void
clear_branch(gpointer data)
{
  Branch *branch = data;
  g_free(branch->text);
}

static void
clear_layout(Layout *layout)
{
  g_array_unref(layout->branches);
  g_array_unref(layout->taken);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Layout, clear_layout)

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

/* The whole tree, or only the line to `focus` and what lies below it. */
static Layout
lay_out(const GwScene *scene, double pixel, const GwNode *focus)
{
  Layout layout = {scene, pixel, g_array_new(FALSE, FALSE, sizeof(Branch)),
                   g_array_new(FALSE, FALSE, sizeof(GwSpot))};
  GwNode *top = focus != NULL ? (GwNode *)focus : scene->node;

  g_array_set_clear_func(layout.branches, clear_branch);
  reserve_balls(&layout, top);
  add_line_to(&layout, top);
  if (focus == NULL || gw_node_is_worth_opening(focus))
    add_descendants(&layout, top, scene->node->step + scene->depth);
  return layout;
}

static void
draw_arrow(GwPainter *painter, const Branch *branch, double opacity)
{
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

  gw_painter_arrow(painter, branch->tail, branch->tip, style);
}

/* First moves are solid, and later ones are outlines. */
static void
draw_label(GwPainter *painter, const Branch *branch, double opacity)
{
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

typedef void (*DrawFunc)(GwPainter *painter, const Branch *branch, double opacity);

static void
draw_layout(GwPainter *painter, const GwNode *focus, double opacity, DrawFunc draw)
{
  g_auto(Layout) layout = lay_out(painter->scene, painter->pixel, focus);

  for (guint i = layout.branches->len; i-- > 0;) {
    const Branch *branch = &g_array_index(layout.branches, Branch, i);
    draw(painter, branch, focus != NULL ? opacity : opacity * looks[branch->depth].opacity);
  }
}

void
gw_draw_branches(GwPainter *painter)
{
  const GwScene *scene = painter->scene;

  draw_layout(painter, NULL, scene->hovered != NULL ? 0.2 : 1, draw_arrow);
  if (scene->hovered == NULL)
    return;

  draw_layout(painter, scene->hovered, 1, draw_arrow);
  for (int piece = 0; piece < scene->level->puzzle->n_pieces; piece++) {
    GwCell cell = scene->node->places.pieces[piece];
    if (cell != scene->hovered->places.pieces[piece])
      gw_draw_piece(painter, piece, gw_cell_centre(scene->level, cell), 0.8, 0.3);
  }
}

void
gw_draw_branch_labels(GwPainter *painter)
{
  draw_layout(painter, painter->scene->hovered, 1, draw_label);
}

static gboolean
touches_arrow(const Branch *branch, GwVector point, double reach)
{
  GwVector tail = branch->tail;
  GwVector tip = branch->tip;

  return point.x > fmin(tail.x, tip.x) - reach && point.x < fmax(tail.x, tip.x) + reach &&
         point.y > fmin(tail.y, tip.y) - reach && point.y < fmax(tail.y, tip.y) + reach;
}

GwNode *
gw_pick_branch(const GwScene *scene, double pixel, GwVector point)
{
  g_auto(Layout) layout = lay_out(scene, pixel, NULL);
  GwNode *by_arrow = NULL;

  for (guint i = 0; i < layout.branches->len; i++) {
    const Branch *branch = &g_array_index(layout.branches, Branch, i);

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
