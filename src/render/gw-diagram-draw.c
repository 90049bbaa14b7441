#include "gw-diagram-draw.h"

#include "gw-draw.h"
#include "gw-miniature.h"
#include "gw-tree-words.h"

#define MARGIN 14.0
#define LEAST_WIDTH 84.0 /* of an item, for its value */
#define VALUE_HEIGHT 20.0
#define VALUE_SIZE 13.0
#define PADDING 5.0
#define ROW_GAP 6.0
#define COLUMN_GAP 76.0
#define LANE_GAP 5.0
#define CHIP_HEIGHT 21.0
#define BUTTON_RADIUS 9.0
#define LARGEST_FITTED_ZOOM 1.2
/* Further out the words go, and then the boards. The values stay, at a size that can be read. */
#define LEAST_DETAILED_ZOOM 0.6
#define LEAST_BOARD_ZOOM 0.36
#define LEAST_VALUE_PIXELS 11.0

enum {
  MOST_CACHED = 1024
};

struct GwBoardCache {
  GHashTable *surfaces; /* by a node */
  GwTree *tree;
  double scale;
  gboolean dark;
};

GwBoardCache *
gw_board_cache_new(void)
{
  GwBoardCache *cache = g_new0(GwBoardCache, 1);

  cache->surfaces = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_surface_destroy);
  return cache;
}

void
gw_board_cache_free(GwBoardCache *cache)
{
  g_hash_table_unref(cache->surfaces);
  g_clear_pointer(&cache->tree, gw_tree_unref);
  g_free(cache);
}

typedef struct {
  double side; /* of a board, and its own size */
  double board_width;
  double board_height;
  double width; /* of an item */
  double height;
} Metrics;

static Metrics
metrics_of(const GwDiagram *diagram)
{
  const GwLevel *level = gw_tree_level(diagram->tree);
  Metrics metrics = {.side = CLAMP(16 * MAX(level->rows, level->cols), 72, 92)};

  gw_miniature_measure(level, metrics.side, &metrics.board_width, &metrics.board_height);
  metrics.width = fmax(metrics.board_width + 2 * PADDING, LEAST_WIDTH);
  metrics.height = metrics.board_height + PADDING + VALUE_HEIGHT;
  return metrics;
}

/* The middle of an item's board. */
static GwVector
centre_of(const Metrics *metrics, const GwDiagramItem *item)
{
  return (GwVector){MARGIN + item->column * (metrics->width + COLUMN_GAP) + metrics->width / 2,
                    MARGIN + item->row * (metrics->height + ROW_GAP) + PADDING +
                        metrics->board_height / 2};
}

static GwVector
button_of(const Metrics *metrics, const GwDiagramItem *item)
{
  GwVector centre = centre_of(metrics, item);
  return (GwVector){centre.x + metrics->board_width / 2 + BUTTON_RADIUS + 1, centre.y};
}

static cairo_rectangle_t
bounds_of(const Metrics *metrics, const GwDiagramItem *item)
{
  GwVector centre = centre_of(metrics, item);
  return (cairo_rectangle_t){centre.x - metrics->width / 2,
                             centre.y - metrics->board_height / 2 - PADDING, metrics->width,
                             metrics->height};
}

void
gw_diagram_measure(const GwDiagram *diagram, double *width, double *height)
{
  Metrics metrics = metrics_of(diagram);

  *width = 2 * MARGIN + diagram->n_columns * (metrics.width + COLUMN_GAP) - COLUMN_GAP +
           2 * BUTTON_RADIUS;
  *height = 2 * MARGIN + diagram->n_rows * (metrics.height + ROW_GAP) - ROW_GAP;
}

cairo_rectangle_t
gw_diagram_item_bounds(const GwDiagram *diagram, const GwDiagramItem *item)
{
  Metrics metrics = metrics_of(diagram);
  return bounds_of(&metrics, item);
}

GwDiagramPlace
gw_diagram_fit(const GwDiagram *diagram, const GwDiagramItem *shown, double width, double height,
               double least_zoom)
{
  const GwDiagramItem *root = diagram->items;
  cairo_rectangle_t last = gw_diagram_item_bounds(
      diagram, root->n_children > 0 ? &root->children[root->n_children - 1] : root);
  cairo_rectangle_t box = gw_diagram_item_bounds(diagram, shown != NULL ? shown : root);
  const double view[] = {width, height};
  const double middle[] = {box.x + box.width / 2, box.y + box.height / 2};
  const double end[] = {box.x + box.width, box.y + box.height};
  double size[2];

  gw_diagram_measure(diagram, &size[0], &size[1]);

  double whole = fmin(width / size[0], height / size[1]);
  double first_moves =
      fmin(width / (last.x + last.width + MARGIN), height / (last.y + last.height + MARGIN));
  /* Starts that were unfolded are not worth the words. */
  double least = root->n_children > GW_N_FOLDS ? least_zoom : fmin(least_zoom, first_moves);
  /* In steps, so that resizing seldom has to draw the boards again. */
  GwDiagramPlace place = {
      CLAMP(floor(fmax(whole, least) * 50) / 50, GW_DIAGRAM_LEAST_ZOOM, LARGEST_FITTED_ZOOM)};

  for (int axis = 0; axis < 2; axis++) {
    double spare = size[axis] * place.zoom - view[axis];

    if (spare < 0)
      place.scroll[axis] = spare / 2;
    else if (axis == 0 || end[axis] * place.zoom > view[axis])
      place.scroll[axis] = CLAMP(middle[axis] * place.zoom - view[axis] / 2, 0, spare);
  }
  return place;
}

static cairo_rectangle_t
button_bounds_of(const Metrics *metrics, const GwDiagramItem *item)
{
  GwVector centre = button_of(metrics, item);
  double reach = BUTTON_RADIUS + 3;

  return (cairo_rectangle_t){centre.x - reach, centre.y - reach, 2 * reach, 2 * reach};
}

static gboolean
contains(cairo_rectangle_t box, double x, double y)
{
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

const GwDiagramItem *
gw_diagram_pick(const GwDiagram *diagram, double x, double y, gboolean *on_button)
{
  Metrics metrics = metrics_of(diagram);

  for (guint i = 0; i < diagram->n_items; i++) {
    const GwDiagramItem *item = &diagram->items[i];
    cairo_rectangle_t bounds = bounds_of(&metrics, item);

    /* Its move and its button lie in the gaps on either side. */
    bounds.x -= COLUMN_GAP * 0.6;
    bounds.width += COLUMN_GAP * 0.95;
    if (!contains(bounds, x, y))
      continue;
    *on_button = item->can_open && contains(button_bounds_of(&metrics, item), x, y);
    return item;
  }
  return NULL;
}

typedef struct {
  GwPainter painter;
  const GwDiagram *diagram;
  const GwDiagramLook *look;
  Metrics metrics;
  GwVector first; /* the corners of what can be seen */
  GwVector last;
} Drawing;

static gboolean
sees(const Drawing *drawing, GwVector from, GwVector to)
{
  double reach_x = drawing->metrics.width / 2 + COLUMN_GAP;
  double reach_y = drawing->metrics.height;

  return fmax(from.x, to.x) + reach_x > drawing->first.x &&
         fmin(from.x, to.x) - reach_x < drawing->last.x &&
         fmax(from.y, to.y) + reach_y > drawing->first.y &&
         fmin(from.y, to.y) - reach_y < drawing->last.y;
}

static gboolean
is_detailed(const Drawing *drawing)
{
  return drawing->look->zoom >= LEAST_DETAILED_ZOOM;
}

typedef enum {
  EDGE_PLAIN,
  EDGE_BEST_MOVE,
  EDGE_BEST_LINE,
  N_EDGE_KINDS,
} EdgeKind;

static EdgeKind
edge_kind(const GwDiagramItem *item)
{
  if (item->fold != GW_FOLD_NONE)
    return item->fold == GW_FOLD_BEST ? EDGE_BEST_MOVE : EDGE_PLAIN;
  if (item->node->is_on_best_line)
    return EDGE_BEST_LINE;
  return gw_node_is_best(item->node) ? EDGE_BEST_MOVE : EDGE_PLAIN;
}

/* Right angles with round corners: the moves from one position share a trunk, and stay legible
 * however far apart they lie. */
static void
add_edge(const Drawing *drawing, const GwDiagramItem *item)
{
  const Metrics *metrics = &drawing->metrics;
  cairo_t *cr = drawing->painter.cr;
  GwVector from = centre_of(metrics, item->parent);
  GwVector to = centre_of(metrics, item);
  double trunk = from.x + metrics->width / 2 + COLUMN_GAP * 0.43 - item->parent->lane * LANE_GAP;
  double bend = is_detailed(drawing) ? CLAMP((to.y - from.y) / 2, -8, 8) : 0;

  if (!sees(drawing, from, to))
    return;
  cairo_move_to(cr, from.x + metrics->board_width / 2, from.y);
  cairo_line_to(cr, trunk - fabs(bend), from.y);
  if (bend != 0)
    cairo_curve_to(cr, trunk, from.y, trunk, from.y, trunk, from.y + bend);
  cairo_line_to(cr, trunk, to.y - bend);
  if (bend != 0)
    cairo_curve_to(cr, trunk, to.y, trunk, to.y, trunk + fabs(bend), to.y);
  cairo_line_to(cr, to.x - metrics->board_width / 2, to.y);
}

static void
stroke_edge(const GwPainter *painter, EdgeKind kind)
{
  static const struct {
    double width;
    double strength;
  } looks[N_EDGE_KINDS] = {{1, 0.3}, {2, 0.5}, {4, 0.9}};

  gw_painter_stroke(
      painter, gw_color_mix(painter->palette->paper, painter->palette->ink, looks[kind].strength),
      gw_painter_length(painter, looks[kind].width, 1));
}

static void
draw_edges(const Drawing *drawing)
{
  const GwPainter *painter = &drawing->painter;

  cairo_set_line_cap(painter->cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join(painter->cr, CAIRO_LINE_JOIN_MITER);
  for (EdgeKind kind = 0; kind < N_EDGE_KINDS; kind++) {
    for (guint i = 1; i < drawing->diagram->n_items; i++) {
      if (edge_kind(&drawing->diagram->items[i]) != kind)
        continue;
      add_edge(drawing, &drawing->diagram->items[i]);
      /* One at a time, since cairo is slow to untangle lines that lie on each other. */
      if (cairo_has_current_point(painter->cr))
        stroke_edge(painter, kind);
    }
  }
}

static cairo_surface_t *
cached_board(const Drawing *drawing, const GwNode *node)
{
  GwBoardCache *cache = drawing->look->cache;
  double scale = drawing->look->zoom * drawing->look->density;

  if (cache->tree != node->tree || cache->scale != scale || cache->dark != drawing->look->dark ||
      g_hash_table_size(cache->surfaces) > MOST_CACHED) {
    g_hash_table_remove_all(cache->surfaces);
    g_clear_pointer(&cache->tree, gw_tree_unref);
    *cache = (GwBoardCache){cache->surfaces, gw_tree_ref(node->tree), scale, drawing->look->dark};
  }

  cairo_surface_t *surface = g_hash_table_lookup(cache->surfaces, node);
  if (surface != NULL)
    return surface;

  surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32,
                                       (int)ceil(drawing->metrics.board_width * scale),
                                       (int)ceil(drawing->metrics.board_height * scale));
  cairo_t *cr = cairo_create(surface);
  gw_miniature_draw_node(node, cr, drawing->metrics.side * scale, cache->dark);
  cairo_destroy(cr);
  g_hash_table_insert(cache->surfaces, (gpointer)node, surface);
  return surface;
}

static void
draw_board(const Drawing *drawing, const GwDiagramItem *item, GwVector centre)
{
  cairo_t *cr = drawing->painter.cr;
  GwVector corner = {centre.x - drawing->metrics.board_width / 2,
                     centre.y - drawing->metrics.board_height / 2};

  cairo_save(cr);
  if (drawing->look->cache != NULL) {
    /* On whole pixels, where it is sharp and quick. */
    double scale = drawing->look->zoom * drawing->look->density;

    cairo_scale(cr, 1 / scale, 1 / scale);
    cairo_set_source_surface(cr, cached_board(drawing, item->node), round(corner.x * scale),
                             round(corner.y * scale));
    cairo_paint(cr);
  } else {
    cairo_translate(cr, corner.x, corner.y);
    gw_miniature_draw_node(item->node, cr, drawing->metrics.side, drawing->look->dark);
  }
  cairo_restore(cr);
}

/* A pile of blank cards. */
static void
draw_fold(GwPainter *painter, GwVector centre, double width, double height, guint n_cards)
{
  const GwPalette *palette = painter->palette;
  g_autofree char *count = g_strdup_printf("+%u", n_cards);

  for (int shift = 3; shift >= -3; shift -= 3) {
    gw_painter_box(painter, (GwVector){centre.x + shift, centre.y - shift}, width - 6,
                   fmax(height - 6, 8), 5);
    gw_painter_set_color(painter, gw_color_mix(palette->paper, palette->ink, 0.06));
    cairo_fill_preserve(painter->cr);
    gw_painter_stroke(painter, gw_color_mix(palette->paper, palette->ink, 0.35), 1);
  }
  gw_painter_text(painter, (GwVector){centre.x - 3, centre.y + 3},
                  gw_painter_length(painter, 14, LEAST_VALUE_PIXELS), palette->ink, count);
}

static GwColor
color_of(const GwPalette *palette, const GwDiagramItem *item)
{
  const GwPuzzle *puzzle = gw_tree_level(item->node->tree)->puzzle;

  if (item->fold != GW_FOLD_NONE || !gw_value_is_proved(item->value))
    return item->fold == GW_FOLD_DEAD_END ? palette->bad : palette->neutral;
  /* Those words name the loser. */
  if (puzzle->n_players > 1 && !item->can_open)
    return palette->ink;
  if (puzzle->n_players > 1)
    return palette
        ->pieces[puzzle->pieces[gw_winner_after(item->node->step + (int)item->value.moves)].hue];
  if (item->value.status == GW_VALUE_UNSOLVABLE)
    return palette->bad;
  return item->parent != NULL ? gw_node_color(item->node, palette) : palette->good;
}

static char *
label_value(const GwDiagramItem *item)
{
  const GwNode *node = item->node;

  return gw_move_value_label(
      gw_move_value(gw_tree_level(node->tree)->puzzle, node->move, node->outcome, item->value));
}

static void
draw_badge(GwPainter *painter, GwVector centre, double height, GwColor color, const char *text)
{
  gw_painter_badge(painter, centre, height,
                   (GwBadgeColors){color, painter->palette->paper, GW_WHITE}, text);
}

static void
draw_plain_button(GwPainter *painter, GwVector centre, const char *text)
{
  const GwPalette *palette = painter->palette;
  GwBadgeColors plain = {gw_color_mix(palette->paper, palette->ink, 0.12), palette->paper,
                         palette->ink};

  gw_painter_badge(painter, centre, 2 * BUTTON_RADIUS, plain, text);
}

/* The move lies on its line, and under it is the badge that it has on the board. */
static void
draw_move(Drawing *drawing, const GwDiagramItem *item, GwVector centre)
{
  const GwNode *node = item->node;
  g_autofree char *value = label_value(item);
  GwPainter *painter = &drawing->painter;
  const GwPuzzle *puzzle = gw_tree_level(node->tree)->puzzle;
  g_autofree char *text = gw_move_abbreviate(gw_tree_level(node->tree), node->step - 1, node->move);
  GwColor color = puzzle->n_players > 1
                      ? painter->palette->pieces[puzzle->pieces[gw_node_mover(node->parent)].hue]
                      : painter->palette->neutral;

  centre.x -= drawing->metrics.board_width / 2 + PADDING + 1 +
              fmax(gw_badge_width(CHIP_HEIGHT, text), gw_badge_width(CHIP_HEIGHT, value)) / 2;
  draw_badge(painter, centre, CHIP_HEIGHT, color, text);
  centre.y += CHIP_HEIGHT + 2;
  draw_badge(painter, centre, CHIP_HEIGHT, gw_node_color(node, painter->palette), value);
}

/* A link shows the number that its original wears on a corner. */
static void
draw_button(Drawing *drawing, const GwDiagramItem *item, GwVector centre)
{
  GwPainter *painter = &drawing->painter;
  const GwPalette *palette = painter->palette;
  GwVector button = button_of(&drawing->metrics, item);
  g_autofree char *tag = g_strdup_printf("#%d", item->tag);

  if (item->original != NULL) {
    button.x += gw_badge_width(2 * BUTTON_RADIUS, tag) / 2 - BUTTON_RADIUS;
    draw_badge(painter, button, 2 * BUTTON_RADIUS, palette->special, tag);
    return;
  }
  if (item->tag > 0)
    draw_badge(painter,
               (GwVector){centre.x + drawing->metrics.board_width / 2 + 2,
                          centre.y - drawing->metrics.board_height / 2 + 4},
               16, palette->special, tag);
  /* On paper there is nothing to close. */
  if (item->can_open && (item->n_children == 0 || drawing->look->cache != NULL))
    draw_plain_button(painter, button, item->n_children == 0 ? "+" : "−");
}

static void
draw_highlight(const Drawing *drawing, const GwDiagramItem *item)
{
  const GwPainter *painter = &drawing->painter;
  const GwDiagramLook *look = drawing->look;
  const GwDiagramItem *original = look->hovered != NULL ? look->hovered->original : NULL;
  cairo_rectangle_t box = bounds_of(&drawing->metrics, item);
  GwVector centre = {box.x + box.width / 2, box.y + box.height / 2};

  if (item == look->shown || item == look->hovered || item == original) {
    gw_painter_box(painter, centre, box.width, box.height, 8);
    gw_painter_fill(painter, item == look->shown ? gw_color_fade(painter->palette->ink, 0.12)
                             : item == original  ? gw_color_fade(painter->palette->special, 0.24)
                                                 : gw_color_fade(painter->palette->ink, 0.06));
  }
  if (item == look->shown || item == look->focused) {
    gw_painter_box(painter, centre, box.width, box.height, 8);
    gw_painter_stroke(painter, gw_color_fade(painter->palette->ink, 0.7),
                      gw_painter_length(painter, item == look->focused ? 3 : 1, 1));
  }
}

/* From afar, only a move's value is written: beside its board, or else in place of it. */
static void
draw_far_item(Drawing *drawing, const GwDiagramItem *item, GwVector centre)
{
  GwPainter *painter = &drawing->painter;
  const Metrics *metrics = &drawing->metrics;
  double size = LEAST_VALUE_PIXELS * painter->pixel;

  if (item->fold != GW_FOLD_NONE) {
    draw_fold(painter, centre, metrics->board_width, metrics->board_height, item->count);
    return;
  }

  g_autofree char *value = item->parent != NULL ? label_value(item) : NULL;
  GwColor color =
      value != NULL ? gw_node_color(item->node, painter->palette) : painter->palette->neutral;
  if (drawing->look->zoom < LEAST_BOARD_ZOOM && value != NULL) {
    gw_painter_box(painter, centre, metrics->width, fmax(metrics->board_height, size), 0);
    gw_painter_fill(painter, color);
    gw_painter_text(painter, centre, size, GW_WHITE, value);
    return;
  }
  draw_board(drawing, item, centre);
  if (value == NULL)
    return;
  centre.x -= (metrics->board_width + gw_badge_width(1.4 * size, value)) / 2 + PADDING;
  draw_badge(painter, centre, 1.4 * size, color, value);
}

static void
draw_item(Drawing *drawing, const GwDiagramItem *item)
{
  GwPainter *painter = &drawing->painter;
  const Metrics *metrics = &drawing->metrics;
  GwVector centre = centre_of(metrics, item);

  if (!sees(drawing, centre, centre))
    return;

  GwColor color = color_of(painter->palette, item);
  draw_highlight(drawing, item);
  if (!is_detailed(drawing)) {
    draw_far_item(drawing, item, centre);
    return;
  }

  g_autofree char *caption = gw_diagram_item_caption(item);
  gw_painter_label(
      painter, (GwVector){centre.x, centre.y + metrics->board_height / 2 + VALUE_HEIGHT / 2},
      (GwLabelStyle){VALUE_SIZE,
                     gw_color_mix(color, painter->palette->ink, drawing->look->dark ? 0.5 : 0.2),
                     .bold = item->fold == GW_FOLD_NONE && !item->can_open, .align = 0.5},
      caption);
  if (item->fold != GW_FOLD_NONE) {
    draw_fold(painter, centre, metrics->board_width, metrics->board_height, item->count);
    return;
  }
  draw_board(drawing, item, centre);
  /* A dark board has no edge to be seen against a dark ground. */
  if (drawing->look->dark) {
    gw_painter_box(painter, centre, metrics->board_width + 1, metrics->board_height + 1, 3);
    gw_painter_stroke(painter, gw_color_fade(painter->palette->ink, 0.25), painter->pixel);
  }
  if (item->parent != NULL)
    draw_move(drawing, item, centre);
  draw_button(drawing, item, centre);
}

/* Far down a long line, the diagram's first board is not the level's. */
static void
draw_lead_in(const Drawing *drawing)
{
  const GwPainter *painter = &drawing->painter;
  GwVector centre = centre_of(&drawing->metrics, &drawing->diagram->items[0]);

  cairo_save(painter->cr);
  cairo_set_dash(painter->cr, (const double[]){4}, 1, 0);
  cairo_move_to(painter->cr, 0, centre.y);
  cairo_line_to(painter->cr, centre.x, centre.y);
  gw_painter_stroke(painter, painter->palette->neutral, 3);
  cairo_restore(painter->cr);
}

void
gw_diagram_draw(const GwDiagram *diagram, cairo_t *cr, const GwDiagramLook *look)
{
  Drawing drawing = {.diagram = diagram, .look = look, .metrics = metrics_of(diagram)};

  gw_painter_begin_page(&drawing.painter, cr, look->zoom, look->dark);
  cairo_clip_extents(cr, &drawing.first.x, &drawing.first.y, &drawing.last.x, &drawing.last.y);
  if (diagram->items[0].node->parent != NULL)
    draw_lead_in(&drawing);
  draw_edges(&drawing);
  for (guint i = 0; i < diagram->n_items; i++)
    draw_item(&drawing, &diagram->items[i]);
  gw_painter_end(&drawing.painter);
}

gboolean
gw_mark_occurs(GwMark mark, const GwPuzzle *puzzle)
{
  if (mark <= GW_MARK_DEAD_END)
    return (mark <= GW_MARK_LOSES) == (puzzle->n_players > 1);
  return mark != GW_MARK_FOLD || puzzle->chooses_start;
}

static void
draw_mark(GwPainter *painter, GwMark mark)
{
  const GwPalette *palette = painter->palette;
  const struct {
    GwMoveValue value;
    GwColor color;
  } badges[] = {
      [GW_MARK_WINS] = {{GW_PROSPECT_WINS, 9}, palette->good},
      [GW_MARK_LOSES] = {{GW_PROSPECT_LOSES, 8}, palette->bad},
      [GW_MARK_SHORTEST] = {{GW_PROSPECT_SOLVES, 5}, palette->good},
      [GW_MARK_SLOWER] = {{GW_PROSPECT_SOLVES, 7}, palette->fair},
      [GW_MARK_DEAD_END] = {{GW_PROSPECT_DEAD_END}, palette->neutral},
      [GW_MARK_UNKNOWN] = {{GW_PROSPECT_UNKNOWN}, palette->neutral},
  };
  GwVector origin = {0, 0};
  double side = GW_MARK_SIDE * 0.8;

  if (mark < G_N_ELEMENTS(badges)) {
    g_autofree char *text = gw_move_value_label(badges[mark].value);
    draw_badge(painter, origin, CHIP_HEIGHT, badges[mark].color, text);
  } else if (mark == GW_MARK_CLOSED) {
    draw_plain_button(painter, origin, "+");
  } else if (mark == GW_MARK_LINK) {
    draw_badge(painter, origin, 2 * BUTTON_RADIUS, palette->special, "#1");
  } else if (mark == GW_MARK_FOLD) {
    draw_fold(painter, origin, side, side, 9);
  } else if (mark == GW_MARK_ENDING) {
    gw_painter_box(painter, origin, side * 0.7, side * 0.7, 0);
    gw_painter_set_color(painter, gw_color_fade(palette->alert, 0.2));
    cairo_fill_preserve(painter->cr);
    gw_painter_stroke(painter, palette->alert, 2);
  } else {
    cairo_move_to(painter->cr, -side / 2, 0);
    cairo_line_to(painter->cr, side / 2, 0);
    stroke_edge(painter, mark == GW_MARK_BEST_LINE ? EDGE_BEST_LINE : EDGE_BEST_MOVE);
  }
}

void
gw_mark_draw(GwMark mark, cairo_t *cr, gboolean dark)
{
  GwPainter painter;

  gw_painter_begin_page(&painter, cr, 1, dark);
  draw_mark(&painter, mark);
  gw_painter_end(&painter);
}
