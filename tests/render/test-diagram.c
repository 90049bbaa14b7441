#include "gw-diagram-draw.h"
#include "gw-ending.h"
#include "gw-moves.h"
#include "gw-tree-words.h"
#include "oracle.h"
#include "support.h"
#include "trees.h"

#include <string.h>

static int
n_rounds(void)
{
  return g_test_thorough() ? 3000 : 60;
}

static GwTree *
solved_tree(const GwLevel *level)
{
  GwTree *tree = gw_tree_new(level);
  g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);

  gw_tree_set_solution(tree, &solution);
  return tree;
}

/* Played out from the moves that the picture shows on the way there. */
static GwPosition *
position_of(const GwDiagramItem *item)
{
  if (item->parent == NULL)
    return gw_node_position(item->node);

  GwPosition *position = position_of(item->parent);
  g_assert_true(gw_position_play(position, item->node->move, NULL));
  return position;
}

static void
assert_label(const GwDiagramItem *item, const GwPosition *position)
{
  const GwPuzzle *puzzle = position->level->puzzle;
  int left = oracle_moves(position);
  g_autofree char *label = gw_diagram_item_name(item);
  g_autofree char *expected = NULL;

  g_assert_true(gw_value_is_proved(item->value));
  g_assert_cmpint(item->value.status == GW_VALUE_SOLVED ? (int)item->value.moves : -1, ==, left);
  if (left < 0 || item->parent == NULL)
    return;

  /* The one number of a move counts the move itself. */
  int number = left + !gw_move_is_start(item->node->move);
  const char *verb = puzzle->n_players == 1 ? "solves" : number % 2 == 1 ? "wins" : "loses";
  g_autofree char *caption = gw_diagram_item_caption(item);
  expected = g_strdup_printf(": %s in %d", verb, number);
  g_assert_nonnull(strstr(label, expected));
  g_assert_cmpint(gw_node_move_value(item->node).moves, ==, number);
  g_assert_true(item->original != NULL || strpbrk(caption, "0123456789") == NULL);
  if (puzzle->n_players > 1 && item->original == NULL)
    g_assert_true(caption[0] == "AB"[(position->moves + MAX(left - 1, 0)) % 2]);
}

static void
assert_dead_ends_are_counted(const GwDiagramItem *root, const GwPosition *position)
{
  g_autoptr(GArray) starts = gw_position_legal_moves(position);
  guint n_dead = 0;

  for (guint i = 0; i < starts->len; i++) {
    g_autoptr(GwPosition) next = gw_position_after(position, g_array_index(starts, GwMove, i));
    n_dead += oracle_moves(next) < 0;
  }
  for (guint i = 0; i < root->n_children; i++) {
    const GwDiagramItem *child = &root->children[i];
    n_dead -=
        child->fold == GW_FOLD_DEAD_END ? child->count : child->value.status == GW_VALUE_UNSOLVABLE;
  }
  g_assert_cmpuint(n_dead, ==, 0);
}

static void
assert_items_hold(const GwDiagram *diagram)
{
  for (guint i = 0; i < diagram->n_items; i++) {
    const GwDiagramItem *item = &diagram->items[i];
    if (item->fold != GW_FOLD_NONE)
      continue;

    g_autoptr(GwPosition) position = position_of(item);
    g_autoptr(GwPosition) original = item->original != NULL ? position_of(item->original) : NULL;
    assert_label(item, position);
    g_assert_true(original == NULL || (item->original < item && item->original->tag == item->tag &&
                                       support_positions_equal(original, position)));
    if (gw_position_needs_start(position) && item->n_children > 0)
      assert_dead_ends_are_counted(item, position);
  }
}

static void
assert_nothing_overlaps(const GwDiagram *diagram)
{
  double width = 0;
  double height = 0;

  gw_diagram_measure(diagram, &width, &height);
  for (guint i = 0; i < diagram->n_items; i++) {
    cairo_rectangle_t a = gw_diagram_item_bounds(diagram, &diagram->items[i]);
    gboolean on_button = FALSE;

    g_assert_true(a.x >= 0 && a.y >= 0 && a.x + a.width <= width && a.y + a.height <= height);
    g_assert_true(gw_diagram_pick(diagram, a.x + a.width / 2, a.y + a.height / 2, &on_button) ==
                  &diagram->items[i]);
    for (guint j = 0; j < i; j++) {
      cairo_rectangle_t b = gw_diagram_item_bounds(diagram, &diagram->items[j]);
      g_assert_true(a.x >= b.x + b.width || (a.x == b.x && a.y >= b.y + b.height));
    }
  }
}

static void
test_values_and_layout(gconstpointer puzzle)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int round = 0; round < n_rounds(); round++) {
    g_autoptr(GwLevel) level = support_random_level(puzzle, rand, oracle_quick_side(puzzle));
    g_autoptr(GwTree) tree = solved_tree(level);
    g_autoptr(GwOpenings) openings = gw_openings_new();
    GwDiagramOptions options = {round % 3 == 0, 1 + round % 4, 200,
                                trees_random_node(gw_tree_root(tree), rand, 6), openings};

    for (int i = 0; i < 10; i++)
      gw_openings_set(openings, trees_random_node(gw_tree_root(tree), rand, 4), i > 1);

    g_autoptr(GwDiagram) diagram = gw_diagram_new_solved(tree, options, GW_LIMITS_DEFAULT, NULL);
    g_assert_nonnull(gw_diagram_find(diagram, options.shown, GW_FOLD_NONE));
    assert_items_hold(diagram);
    assert_nothing_overlaps(diagram);
  }
}

static guint
count_moves_shown(const GwDiagramItem *item)
{
  guint count = 0;

  for (guint i = 0; i < item->n_children; i++)
    count += item->children[i].fold != GW_FOLD_NONE ? item->children[i].count : 1;
  return count;
}

/* Checks the proof as a reader would, trusting the oracle only for the moves off the best lines. */
static void
assert_proof(const GwDiagramItem *item, GHashTable *seen)
{
  if (item->original != NULL)
    item = item->original;
  if (item->fold != GW_FOLD_NONE || !g_hash_table_add(seen, (gpointer)item))
    return;

  g_autoptr(GwPosition) position = position_of(item);
  g_autoptr(GArray) moves = gw_position_legal_moves(position);
  int left = oracle_moves(position);
  gboolean is_duel = position->level->puzzle->n_players > 1;
  gboolean is_winning = is_duel && left % 2 == 1;

  g_assert_cmpuint(count_moves_shown(item), ==, is_winning ? 1 : moves->len);
  for (guint i = 0; i < item->n_children; i++) {
    const GwDiagramItem *child = &item->children[i];
    if (child->fold != GW_FOLD_NONE)
      continue;

    g_autoptr(GwPosition) next = position_of(child);
    gboolean is_best =
        left < 0 || oracle_moves(next) == left - !gw_move_is_start(child->node->move);
    g_assert_true(is_best || !is_winning);
    if (is_best || is_duel)
      assert_proof(child, seen);
    else
      g_assert_cmpuint(child->n_children, ==, 0);
  }
}

static void
test_proof_is_complete(gconstpointer puzzle)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);

  for (int round = 0; round < n_rounds(); round++) {
    g_autoptr(GwLevel) level = support_random_level(puzzle, rand, 4);
    g_autoptr(GwTree) tree = solved_tree(level);
    g_autoptr(GwDiagram) proof = gw_diagram_new_solved(
        tree, (GwDiagramOptions){TRUE, G_MAXINT, G_MAXUINT, .is_for_page = TRUE}, GW_LIMITS_DEFAULT,
        NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    g_assert_false(proof->is_cut);
    assert_proof(proof->items, seen);
  }
}

static void
assert_in_view(const GwDiagram *diagram, const GwDiagramItem *item, GwDiagramPlace place,
               const double view[2])
{
  cairo_rectangle_t box = gw_diagram_item_bounds(diagram, item);

  g_assert_cmpfloat(box.x * place.zoom, >=, place.scroll[0]);
  g_assert_cmpfloat(box.y * place.zoom, >=, place.scroll[1]);
  g_assert_cmpfloat((box.x + box.width) * place.zoom, <=, place.scroll[0] + view[0]);
  g_assert_cmpfloat((box.y + box.height) * place.zoom, <=, place.scroll[1] + view[1]);
}

static void
assert_best_line_is_straight(const GwDiagram *diagram)
{
  const GwDiagramItem *item = diagram->items;
  g_autoptr(GwPosition) position = position_of(item);
  int left = oracle_moves(position);

  for (; left > 0 && item->column < 12; item = item->children) {
    g_assert_cmpuint(item->n_children, >, 0);
    g_assert_cmpint(item->children->row, ==, item->row);
    g_assert_true(gw_position_play(position, item->children->node->move, NULL));
    left -= !gw_move_is_start(item->children->node->move);
    g_assert_cmpint(oracle_moves(position), ==, left);
  }
}

static void
test_first_screen(gconstpointer data)
{
  static const double views[][2] = {{600, 520}, {580, 240}, {280, 440}};
  const GwPuzzle *puzzle = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);

  for (int round = 0; round < n_rounds(); round++) {
    g_autoptr(GwLevel) level = round < 2
                                   ? gw_level_new_from_sketch(puzzle, puzzle->example)
                                   : support_random_level(puzzle, rand, oracle_quick_side(puzzle));
    g_autoptr(GwTree) tree = solved_tree(level);
    gboolean proof = round % 2;
    g_autoptr(GwDiagram) diagram = gw_diagram_new_solved(
        tree, (GwDiagramOptions){proof, proof ? G_MAXINT : 1 + round / 2 % 4, 120},
        GW_LIMITS_DEFAULT, NULL);
    const GwDiagramItem *root = diagram->items;
    g_autoptr(GwPosition) position = gw_position_new(level);
    g_autoptr(GArray) moves = gw_position_legal_moves(position);
    gboolean needs_one = proof && puzzle->n_players > 1 && oracle_moves(position) % 2 == 1;

    g_assert_cmpuint(count_moves_shown(root), ==, needs_one ? 1 : moves->len);
    assert_best_line_is_straight(diagram);
    for (gsize i = 0; i < G_N_ELEMENTS(views); i++) {
      GwDiagramPlace place =
          gw_diagram_fit(diagram, root, views[i][0], views[i][1], GW_DIAGRAM_READABLE_ZOOM);

      g_assert_true(i > 0 || place.zoom >= GW_DIAGRAM_READABLE_ZOOM);
      for (guint k = 0; k <= root->n_children; k++)
        assert_in_view(diagram, &diagram->items[k], place, views[i]);
    }
  }
}

static void
test_endings(void)
{
  static const struct {
    const char *puzzle, *sketch;
    GwCell start;
    const char *line, *words;
    guint n_cells;
    GwCell first_cell;
  } cases[] = {
      {"platforms", "A1011/0001B", GW_NOWHERE, "RU", "A has no move", 1, 1},
      {"platforms", "AB1", GW_NOWHERE, "RR", "A falls", 1, 1},
      {"platforms", "AB1", GW_NOWHERE, "R"},
      {"marble", "RB.O", GW_NOWHERE, "R", "blue drops", 1, 3},
      {"marble", "BR#/.O#", GW_NOWHERE, "D"},
      {"fullboard", "....", 1, "", "cells cut off", 1, 0},
      {"fullboard", "....", 2, "R", "stuck", 2, 0},
      {"fullboard", "....", 0, ""},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GwLevel) level = support_level(cases[i].puzzle, cases[i].sketch);
    g_autoptr(GwPosition) position = gw_position_new(level);

    g_assert_true(gw_position_play_line(position, cases[i].start, cases[i].line, NULL));
    g_autoptr(GwFinding) ending = gw_position_explain_ending(position);
    g_assert_cmpstr(ending != NULL ? ending->message : NULL, ==, cases[i].words);
    if (ending == NULL)
      continue;
    g_assert_cmpuint(ending->cells->len, ==, cases[i].n_cells);
    g_assert_cmpint(g_array_index(ending->cells, GwCell, 0), ==, cases[i].first_cell);
  }
}

static void
test_only_the_lost_are_blamed(gconstpointer puzzle)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);

  for (int round = 0; round < 4 * n_rounds(); round++) {
    g_autoptr(GwLevel) level = support_random_level(puzzle, rand, 4);
    g_autoptr(GwTree) tree = gw_tree_new(level);
    g_autoptr(GwPosition) position =
        gw_node_position(trees_random_node(gw_tree_root(tree), rand, 6));
    g_autoptr(GwFinding) ending = gw_position_explain_ending(position);

    if (level->puzzle->n_players > 1)
      g_assert_cmpint(ending != NULL, ==, oracle_moves(position) == 0);
    else
      g_assert_true(ending == NULL || oracle_moves(position) < 0);
  }
}

static void
test_large_tree_is_cut(void)
{
  g_autoptr(GwLevel) level = support_level("platforms", "A1111/11111/11111/11111/1111B");
  g_autoptr(GwTree) tree = solved_tree(level);
  g_autoptr(GwDiagram) diagram = gw_diagram_new_solved(
      tree, (GwDiagramOptions){FALSE, G_MAXINT, 100, .is_for_page = TRUE}, GW_LIMITS_DEFAULT, NULL);

  g_assert_true(diagram->is_cut);
  g_assert_cmpuint(diagram->n_items, <, 100 + GW_N_DIRECTIONS);
}

static void
test_long_line_begins_near_the_position_shown(void)
{
  g_autoptr(GwLevel) level = support_level("marble", "R..#O/B..##");
  g_autoptr(GwTree) tree = solved_tree(level);
  GwNode *shown = gw_tree_root(tree);

  while (shown->step < 1000)
    shown = gw_node_child(shown, shown->step % 2 ? GW_LEFT : GW_RIGHT);

  g_autoptr(GwDiagram) diagram = gw_diagram_new(tree, (GwDiagramOptions){FALSE, 2, 100, shown});
  g_assert_nonnull(gw_diagram_find(diagram, shown, GW_FOLD_NONE));
  g_assert_cmpint(diagram->n_columns, <, 50);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  support_add_for_each_puzzle("/diagram/values-and-layout", test_values_and_layout);
  support_add_for_each_puzzle("/diagram/proof", test_proof_is_complete);
  support_add_for_each_puzzle("/diagram/first-screen", test_first_screen);
  support_add_for_each_puzzle("/diagram/only-the-lost-are-blamed", test_only_the_lost_are_blamed);
  g_test_add_func("/diagram/endings", test_endings);
  g_test_add_func("/diagram/cut", test_large_tree_is_cut);
  g_test_add_func("/diagram/long-line", test_long_line_begins_near_the_position_shown);
  return g_test_run();
}
