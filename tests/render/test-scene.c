#include "boards.h"
#include "gw-draw.h"
#include "gw-error.h"
#include "gw-level-picture.h"
#include "oracle.h"
#include "support.h"
#include "trees.h"

#include <string.h>

enum {
  SIDE = 400
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

static cairo_surface_t *
draw(const GwScene *scene, GwViewport viewport, double density)
{
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  cairo_t *cr = cairo_create(surface);

  if (density != GW_DENSITY_PRINT)
    cairo_scale(cr, density, density);
  gw_scene_draw(scene, cr, viewport, density);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  cairo_surface_flush(surface);
  return surface;
}

static gboolean
has_color(cairo_surface_t *surface, double x, double y, GwColor color)
{
  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);
  guint32 pixel = pixels[(int)y * SIDE + (int)x];

  return ABS((pixel >> 16 & 0xff) - color.red * 255) < 16 &&
         ABS((pixel >> 8 & 0xff) - color.green * 255) < 16 &&
         ABS((pixel & 0xff) - color.blue * 255) < 16;
}

/* As shapes and as plain pixels, whole and with most of the board out of view. */
static void
test_cells_are_where_the_viewport_says(void)
{
  static const GwViewport viewports[] = {{0, 0, 5}, {-310, -95, 8}, {-2000, -1000, 40}};
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(GwLevel) level = gw_level_new(gw_registry_find_puzzle("fullboard"), 80, 80);

  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    level->tiles[cell] = g_rand_boolean(rand);
  for (guint i = 0; i < 2 * G_N_ELEMENTS(viewports); i++) {
    GwViewport view = viewports[i / 2];
    const GwPalette *palette = gw_palette(i % 2);
    g_autoptr(cairo_surface_t) surface = draw(&(GwScene){level, i % 2}, view, 1);

    for (GwCell cell = 0; cell < gw_level_area(level); cell++) {
      double x = view.x + (gw_level_col(level, cell) + 0.5) * view.scale;
      double y = view.y + (gw_level_row(level, cell) + 0.5) * view.scale;
      if (x >= 0 && y >= 0 && x < SIDE && y < SIDE)
        g_assert_true(has_color(surface, x, y,
                                gw_level_is_open(level, cell) ? palette->floor[0] : palette->wall));
    }
  }
}

/* Every pixel of a scaled screen shows the cell that its centre is in. */
static void
test_plain_pixels_follow_the_scale(void)
{
  static const double densities[] = {1, 1.25, 1.5, 2, 3};
  const GwViewport view = {-3, -7, 2.37};
  const GwPalette *palette = gw_palette(FALSE);
  g_autoptr(GwLevel) level = gw_level_new(gw_registry_find_puzzle("fullboard"), 200, 200);

  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    level->tiles[cell] = (gw_level_row(level, cell) + gw_level_col(level, cell)) % 2;
  for (gsize i = 0; i < G_N_ELEMENTS(densities); i++) {
    g_autoptr(cairo_surface_t) surface = draw(&(GwScene){level}, view, densities[i]);

    for (int x = 0; x < SIDE; x++) {
      double col = ((x + 0.5) / densities[i] - view.x) / view.scale;
      double row = (0.5 / densities[i] - view.y) / view.scale;
      gboolean is_open = gw_level_is_open(level, gw_level_cell(level, (int)row, (int)col));
      if (ABS(col - (int)(col + 0.5)) > 1e-6)
        g_assert_true(has_color(surface, x, 0, is_open ? palette->floor[0] : palette->wall));
    }
  }
}

/* With five cells to a pixel, as in a thumbnail, a crowded board is not solid wall. */
static void
test_tiny_cells_blend(void)
{
  const GwPalette *palette = gw_palette(FALSE);
  g_autoptr(GwLevel) level = gw_level_new(gw_registry_find_puzzle("fullboard"), 250, 250);

  for (GwCell cell = 0; cell < gw_level_area(level) / 2; cell += 3)
    level->tiles[cell] = GW_TILE_BLOCKED;
  g_autoptr(cairo_surface_t) surface = draw(&(GwScene){level}, (GwViewport){0, 0, 0.2}, 1);

  for (int x = 5; x < 45; x++) {
    g_assert_false(has_color(surface, x, 10, palette->wall));
    g_assert_false(has_color(surface, x, 10, palette->floor[0]));
    g_assert_true(has_color(surface, x, 40, palette->floor[0]));
  }
}

/* Wherever it is on a huge board, a stroke shows with all of the board in view. */
static void
test_thin_stroke_shows(void)
{
  const GwPalette *palette = gw_palette(FALSE);

  for (int row = 500; row < 504; row++) {
    g_autoptr(GwLevel) level = gw_level_new(gw_registry_find_puzzle("fullboard"), 1000, 1000);
    memset(level->tiles + gw_level_cell(level, row, 0), GW_TILE_BLOCKED, level->cols);
    g_autoptr(cairo_surface_t) surface = draw(&(GwScene){level}, (GwViewport){0, 0, 0.25}, 1);

    g_assert_false(has_color(surface, 100, 125, palette->floor[0]));
    g_assert_true(has_color(surface, 100, 124, palette->floor[0]));
  }
}

/* As shapes, as rectangles and as samples, a long line covers the cells used so far and no others.
 */
static void
test_long_line_shows_at_any_scale(void)
{
  static const int scales[] = {20, 5, 1};
  const GwPalette *palette = gw_palette(FALSE);
  g_autoptr(GwLevel) level = boards_winding(gw_registry_find_puzzle("fullboard"), 300, 2);
  g_auto(GwSolution) best = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);
  g_autoptr(GwTrace) trace = gw_trace_new_for_solution(level, &best);
  int now = trace->n_steps - 5000;
  GwPoint ball = gw_level_point(level, trace->places[now].pieces[0]);

  for (gsize i = 0; i < G_N_ELEMENTS(scales); i++) {
    GwViewport view = {SIDE / 2.0 - ball.col * scales[i], SIDE / 2.0 - ball.row * scales[i],
                       scales[i]};
    g_autoptr(cairo_surface_t) surface =
        draw(&(GwScene){level, .trace = trace, .time = now}, view, 1);

    for (GwCell cell = 0; cell < gw_level_area(level); cell++) {
      double x = view.x + (gw_level_col(level, cell) + 0.5) * view.scale;
      double y = view.y + (gw_level_row(level, cell) + 0.5) * view.scale;
      if (gw_level_is_open(level, cell) && x >= 0 && y >= 0 && x < SIDE && y < SIDE &&
          hypot(x - SIDE / 2.0, y - SIDE / 2.0) > 30)
        g_assert_cmpint(has_color(surface, x, y, palette->floor[0]), ==,
                        gw_trace_used_from(trace, cell) > now);
    }
  }
}

static void
test_platform_vanishes_in_replay(void)
{
  g_autoptr(GwLevel) level = support_level("platforms", "A11B");
  g_autoptr(GwTrace) empty = gw_trace_new(level);
  g_autoptr(GwTrace) trace = gw_trace_branch_line(empty, 0, GW_NOWHERE, "R");
  GwViewport view = {0, 0, 100};
  g_autoptr(cairo_surface_t) before = draw(&(GwScene){level, .trace = trace}, view, 0);
  g_autoptr(cairo_surface_t) after = draw(&(GwScene){level, .trace = trace, .time = 1}, view, 0);

  g_assert_true(has_color(before, 15, 15, gw_palette(FALSE)->platform));
  g_assert_true(has_color(before, 125, 50, gw_palette(FALSE)->platform));
  g_assert_true(has_color(after, 15, 15, gw_palette(FALSE)->chasm));
  g_assert_false(has_color(after, 125, 50, gw_palette(FALSE)->platform));
}

/* Every first move can be reached with the pointer, however crowded the tree. */
static void
assert_first_moves_can_be_picked(const GwScene *scene, GwViewport view)
{
  const GPtrArray *children = gw_node_children(scene->node);
  g_autoptr(GHashTable) picked = g_hash_table_new(NULL, NULL);

  for (int row = -4; row < 4 * (scene->level->rows + 1); row++)
    for (int col = -4; col < 4 * (scene->level->cols + 1); col++)
      g_hash_table_add(picked, gw_scene_pick(scene, view, view.x + col * view.scale / 4,
                                             view.y + row * view.scale / 4));
  for (guint i = 0; i < children->len; i++)
    g_assert_true(g_hash_table_contains(picked, children->pdata[i]));
}

static void
test_any_scene_draws(gconstpointer puzzle)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);

  for (int round = 0; round < 24; round++) {
    g_autoptr(GwLevel) level = support_random_level(puzzle, rand, 5);
    g_auto(GwSolution) best = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);
    g_autoptr(GwTrace) empty = gw_trace_new(level);
    g_autoptr(GwTrace) trace =
        gw_trace_branch_line(empty, 0, best.start, best.line ? best.line : "");
    g_autoptr(GwTree) tree = gw_tree_new(level);
    g_autoptr(GwWhatIf) what_if = gw_what_if_new(level);
    GwViewport view = gw_viewport_fit(level, SIDE, SIDE, 4, 80);
    GwScene scene = {level, round % 2, trace, g_rand_double(rand) * trace->n_steps,
                     .what_if = what_if};

    scene.node = gw_tree_follow(tree, trace, (int)scene.time);
    gw_tree_set_solution(tree, &best);
    scene.branch = gw_node_follow_branch(scene.node, NULL, 1 + round % GW_MAX_TREE_DEPTH);

    g_autoptr(GPtrArray) nodes = gw_node_list_branch(scene.node, scene.branch);
    gw_nodes_evaluate(nodes, GW_LIMITS_DEFAULT, NULL);
    gw_what_if_fill(what_if, GW_LIMITS_DEFAULT, NULL);
    for (scene.overlay = GW_OVERLAY_NONE; scene.overlay <= GW_OVERLAY_WHAT_IF; scene.overlay++)
      cairo_surface_destroy(draw(&scene, view, 1));

    scene.overlay = GW_OVERLAY_TREE;
    scene.time = scene.node->step;
    assert_first_moves_can_be_picked(&scene, view);
    scene.hovered = nodes->len > 0 ? nodes->pdata[nodes->len - 1] : NULL;
    scene.hint = nodes->len > 0 ? nodes->pdata[0] : NULL;
    cairo_surface_destroy(draw(&scene, view, 1));
  }
}

/* What the pointer can reach is what is drawn: a set of nodes, each with its value on it. */
static GHashTable *
find_drawn_moves(const GwScene *scene)
{
  enum {
    SAMPLES = 8
  };
  GHashTable *drawn = g_hash_table_new(NULL, NULL);
  GwViewport view = {0, 0, 160};

  for (int row = 0; row < SAMPLES * scene->level->rows; row++)
    for (int col = 0; col < SAMPLES * scene->level->cols; col++)
      g_hash_table_add(drawn, gw_scene_pick(scene, view, col * view.scale / SAMPLES,
                                            row * view.scale / SAMPLES));
  g_hash_table_remove(drawn, NULL);
  return drawn;
}

/* As the editor does it: each round's values lead the branch further. */
static void
value_branch(GwScene *scene, const GwNode *hovered)
{
  for (int round = 0; round < GW_MAX_TREE_DEPTH; round++) {
    scene->branch = gw_node_follow_branch(scene->node, hovered, GW_MAX_TREE_DEPTH);

    g_autoptr(GPtrArray) nodes = gw_node_list_branch(scene->node, scene->branch);
    g_ptr_array_add(nodes, scene->node);
    gw_nodes_evaluate(nodes, GW_LIMITS_DEFAULT, NULL);
  }
}

static void
assert_move_holds(const GwScene *scene, const GwNode *move)
{
  g_autoptr(GwPosition) position = gw_node_position(move);
  GwValue value = gw_node_value(move);

  g_assert_true(gw_node_is_within(move->parent, scene->node));
  g_assert_true(gw_node_is_within(scene->branch, move->parent));
  g_assert_true(gw_value_is_proved(value));
  g_assert_cmpint(value.status == GW_VALUE_SOLVED ? (int)value.moves : -1, ==,
                  oracle_moves(position));
}

static void
assert_no_arrow_ends_on_another_badge(const GwScene *scene, double scale)
{
  g_autoptr(GArray) branches = gw_lay_out_branches(scene, 1 / scale);

  for (guint i = 0; i < branches->len; i++) {
    const GwBranch *arrow = &g_array_index(branches, GwBranch, i);

    if (arrow->tip.x == arrow->tail.x && arrow->tip.y == arrow->tail.y)
      continue;
    for (guint k = 0; k < branches->len; k++) {
      GwSpot badge = g_array_index(branches, GwBranch, k).label;

      g_assert_true(i == k || 2 * fabs(arrow->tip.x - badge.centre.x) >= badge.width ||
                    2 * fabs(arrow->tip.y - badge.centre.y) >= badge.height);
    }
  }
}

static void
test_drawn_values_hold(gconstpointer puzzle)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  guint n_deep = 0;

  for (int round = 0; round < (g_test_thorough() ? 1000 : 40); round++) {
    g_autoptr(GwLevel) level =
        round % 4 == 3 ? gw_level_new_from_sketch(puzzle, ((const GwPuzzle *)puzzle)->example)
                       : support_random_level(puzzle, rand, MIN(oracle_quick_side(puzzle), 6));
    g_autoptr(GwTree) tree = gw_tree_new(level);
    GwNode *node = trees_random_node(gw_tree_root(tree), rand, 2);
    GwScene scene = {level, .time = node->step, .overlay = GW_OVERLAY_TREE, .node = node};

    value_branch(&scene, round % 2 ? trees_random_node(node, rand, 3) : NULL);
    for (int scale = 20; !gw_node_needs_start(node) && scale <= 160; scale *= 2)
      assert_no_arrow_ends_on_another_badge(&scene, scale);

    g_autoptr(GHashTable) drawn = find_drawn_moves(&scene);
    g_autoptr(GList) moves = g_hash_table_get_keys(drawn);
    for (const GList *move = moves; move != NULL; move = move->next) {
      assert_move_holds(&scene, move->data);
      n_deep += ((const GwNode *)move->data)->parent != node;
    }
  }
  g_assert_cmpuint(n_deep, >, 10);
}

/* Other branches have a dead end with the same arrow as the one winning fourth move. */
static void
test_branches_are_not_merged(void)
{
  g_autoptr(GwLevel) level =
      support_level("fullboard", "...*../.*..../....../....../.*..*./......");
  g_autoptr(GwTree) tree = gw_tree_new(level);
  GwScene scene = {level, .time = 1, .overlay = GW_OVERLAY_TREE};

  scene.node = gw_node_child(gw_tree_root(tree), gw_move_start_at(gw_level_cell(level, 3, 1)));
  value_branch(&scene, NULL);

  g_autoptr(GHashTable) drawn = find_drawn_moves(&scene);
  g_assert_cmpint(scene.branch->step, ==, 5);
  g_assert_true(g_hash_table_contains(drawn, scene.branch));
  g_assert_cmpint(gw_node_move_value(scene.branch).moves, ==, 11);
}

static void
test_what_if_keeps_off_the_players_colors(void)
{
  const GwPuzzle *puzzle = gw_registry_find_puzzle("platforms");

  for (int i = 0; i < 2 * puzzle->n_players; i++) {
    const GwPalette *palette = gw_palette(i % 2);
    GwColor player = palette->pieces[puzzle->pieces[i / 2].hue];

    for (GwEffect effect = GW_EFFECT_UNKNOWN; effect <= GW_EFFECT_OTHER_WINNER; effect++) {
      GwColor color = gw_palette_effect(palette, effect);

      g_assert_cmpfloat(fabs(color.red - player.red) + fabs(color.green - player.green) +
                            fabs(color.blue - player.blue),
                        >, 0.35);
    }
  }
}

static void
test_picture_formats(void)
{
  static const char *const cases[][2] = {
      {"a.png", "\x89PNG"}, {"a.SVG", "<?xml"}, {"a.pdf", "%PDF"}};
  g_autoptr(GwLevel) level = support_level("marble", "R.O/B..");
  g_autoptr(GError) error = NULL;
  GwPictureFormat format;

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_assert_true(gw_picture_format_for_name(cases[i][0], &format, NULL));
    g_autoptr(GBytes) bytes =
        gw_picture_of_level(level, &(GwPictureOptions){GW_SUBJECT_PATH, format}, NULL, NULL);
    g_assert_cmpmem(g_bytes_get_data(bytes, NULL), strlen(cases[i][1]), cases[i][1],
                    strlen(cases[i][1]));
  }
  g_assert_false(gw_picture_format_for_name("a.jpg", &format, &error));
  g_assert_error(error, GW_ERROR, GW_ERROR_USAGE);
}

static void
test_picture_takes_a_known_solution(void)
{
  g_autoptr(GwLevel) arena = gw_level_new(gw_registry_find_puzzle("platforms"), 16, 16);
  g_autoptr(GHashTable) known = gw_solution_table_new();
  g_autoptr(GError) error = NULL;
  GwPictureOptions options = {GW_SUBJECT_PATH, GW_PICTURE_SVG,
                              .limits = {.positions = 1000, .threads = 1}, .known = known};

  arena->pieces[0] = gw_level_cell(arena, 3, 4);
  arena->pieces[1] = gw_level_cell(arena, 12, 10);
  g_assert_null(gw_picture_of_level(arena, &options, NULL, &error));
  g_assert_error(error, GW_ERROR, GW_ERROR_GAVE_UP);

  g_auto(GwSolution) solution = gw_solution_solved(GW_NOWHERE, g_strdup("L"));
  gw_solution_table_add(known, arena, &solution);
  g_autoptr(GBytes) picture = gw_picture_of_level(arena, &options, NULL, NULL);
  g_assert_nonnull(picture);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/scene/cells", test_cells_are_where_the_viewport_says);
  g_test_add_func("/scene/display-scale", test_plain_pixels_follow_the_scale);
  g_test_add_func("/scene/tiny-cells", test_tiny_cells_blend);
  g_test_add_func("/scene/thin-stroke", test_thin_stroke_shows);
  g_test_add_func("/scene/long-line", test_long_line_shows_at_any_scale);
  g_test_add_func("/scene/platform-vanishes", test_platform_vanishes_in_replay);
  support_add_for_each_puzzle("/scene/any", test_any_scene_draws);
  support_add_for_each_puzzle("/scene/drawn-values", test_drawn_values_hold);
  g_test_add_func("/scene/branches-are-not-merged", test_branches_are_not_merged);
  g_test_add_func("/scene/what-if-colors", test_what_if_keeps_off_the_players_colors);
  g_test_add_func("/scene/picture-formats", test_picture_formats);
  g_test_add_func("/scene/known-solution", test_picture_takes_a_known_solution);
  return g_test_run();
}
