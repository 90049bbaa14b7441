#include "gw-edit.h"
#include "gw-symmetry.h"
#include "support.h"

/* Takes `level`. */
static void
assert_sketch(GwLevel *level, const char *expected)
{
  g_autofree char *sketch = gw_level_to_sketch(level);

  g_assert_cmpstr(sketch, ==, expected);
  gw_level_unref(level);
}

static void
test_line_has_no_gaps(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(GwLevel) empty = gw_level_new(gw_registry_find_puzzle("fullboard"), 20, 20);

  for (int round = 0; round < 500; round++) {
    GwCell from = g_rand_int_range(rand, 0, 400);
    GwCell to = g_rand_int_range(rand, 0, 400);
    GwRect span = gw_rect_spanning(gw_level_point(empty, from), gw_level_point(empty, to));
    g_autoptr(GwLevel) drawn = gw_edit_line(empty, gw_level_point(empty, from),
                                            gw_level_point(empty, to), GW_TILE_BLOCKED);
    g_autoptr(GwLevel) erased = gw_edit_fill(drawn, from, GW_TILE_OPEN);

    g_assert_false(gw_level_is_open(drawn, to));
    g_assert_cmpint(400 - gw_level_count_open(drawn), ==, span.rows + span.cols - 1);
    g_assert_true(gw_level_equal(erased, empty));
  }
}

static void
test_painting(void)
{
  g_autoptr(GwLevel) level = support_level("marble", "..../.R#./..#O/B.#.");

  assert_sketch(gw_edit_line(level, (GwPoint){1, -5}, (GwPoint){1, 9}, GW_TILE_BLOCKED),
                "..../#R##/..#O/B.#.");
  assert_sketch(gw_edit_box(level, (GwRect){-1, 0, 4, 4}, FALSE, GW_TILE_BLOCKED),
                "#..#/#R##/###O/B.#.");
  assert_sketch(gw_edit_box(level, (GwRect){1, 1, 2, 9}, TRUE, GW_TILE_OPEN),
                "..../.R../...O/B.#.");
  assert_sketch(gw_edit_fill(level, 0, GW_TILE_BLOCKED), "####/#R##/###O/B###");
}

static void
flood(GwLevel *level, GwCell cell, GwTile tile)
{
  if (cell == GW_NOWHERE || level->tiles[cell] == tile)
    return;
  level->tiles[cell] = tile;
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
    flood(level, gw_level_neighbour(level, cell, direction), tile);
}

static void
test_filling(gconstpointer puzzle)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int round = 0; round < 500; round++) {
    g_autoptr(GwLevel) level = support_random_level(puzzle, rand, 12);
    g_autoptr(GwLevel) expected = gw_level_copy(level);
    GwCell cell = g_rand_int_range(rand, 0, gw_level_area(level));
    g_autoptr(GwLevel) filled = gw_edit_fill(level, cell, round % 2);

    flood(expected, cell, round % 2);
    for (int piece = 0; piece < gw_puzzle_n_level_pieces(puzzle); piece++)
      expected->tiles[level->pieces[piece]] = GW_TILE_OPEN;
    g_assert_true(gw_level_equal(filled, expected));
  }
}

static void
test_placing(void)
{
  g_autoptr(GwLevel) marble = support_level("marble", "RB#O");
  g_autoptr(GwLevel) platforms = support_level("platforms", "A1B");

  assert_sketch(gw_edit_place(marble, 0, 1), "BR#O");
  assert_sketch(gw_edit_place(marble, 0, 2), ".BRO");
  assert_sketch(gw_edit_place(marble, 2, GW_NOWHERE), "RB#.");
  assert_sketch(gw_edit_place(platforms, 0, 2), "11@");
}

static void
test_resizing(void)
{
  g_autoptr(GwLevel) walled = support_level("marble", "#####/#R#O#/#.B.#/#####");
  g_autoptr(GwLevel) open = support_level("fullboard", "*./.*");
  GwGrowth too_much = {{[GW_UP] = -9}};

  assert_sketch(gw_edit_resize(walled, &(GwGrowth){{[GW_UP] = 1, [GW_RIGHT] = 1}}),
                "######/#....#/#R#O.#/#.B..#/######");
  assert_sketch(gw_edit_resize(walled, &(GwGrowth){{[GW_LEFT] = -1}}), "####/##O#/#B.#/####");
  assert_sketch(gw_edit_resize(walled, &too_much), "#####/#.B.#/#####");
  g_assert_cmpint(too_much.beyond[GW_UP], ==, -1);
  assert_sketch(gw_edit_resize(open, &(GwGrowth){{[GW_LEFT] = 1, [GW_DOWN] = -1}}), ".*.");
}

static void
test_moving_a_part(void)
{
  g_autoptr(GwLevel) level = support_level("marble", "R#../..BO");
  g_autoptr(GwLevel) part = gw_edit_extract(level, (GwRect){0, 0, 1, 2});

  assert_sketch(gw_level_ref(part), "R#");
  assert_sketch(gw_edit_erase(level, (GwRect){0, 0, 2, 3}), "..../...O");
  assert_sketch(gw_edit_paste(level, part, (GwPoint){1, 1}), ".#../.R#O");
  assert_sketch(gw_edit_paste(level, part, (GwPoint){0, 3}), ".#.R/..BO");
}

static void
test_symmetries(gconstpointer puzzle)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);

  for (int round = 0; round < 200; round++) {
    g_autoptr(GwLevel) level = support_random_level(puzzle, rand, 6);
    g_autoptr(GwLevel) canonical = gw_level_canonical(level);
    g_autoptr(GwLevel) turned = gw_level_transform(level, GW_SYMMETRY_ROTATE_RIGHT);
    g_autoptr(GwLevel) back = gw_level_transform(turned, GW_SYMMETRY_ROTATE_LEFT);
    g_autoptr(GwLevel) other = gw_level_transform(level, round % GW_N_SYMMETRIES);
    g_autoptr(GwLevel) other_canonical = gw_level_canonical(other);

    g_assert_true(gw_level_equal(back, level));
    g_assert_true(gw_level_equal(other_canonical, canonical));
    g_assert_cmpint(gw_symmetry_map_cell(GW_SYMMETRY_ROTATE_RIGHT, level, 0), ==, level->rows - 1);
  }
}

static void
test_starter_is_finished(gconstpointer puzzle)
{
  g_autoptr(GwLevel) starter = gw_edit_new_starter(puzzle);
  g_assert_true(gw_level_is_finished(starter, NULL));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/edit/line-has-no-gaps", test_line_has_no_gaps);
  g_test_add_func("/edit/painting", test_painting);
  g_test_add_func("/edit/placing", test_placing);
  g_test_add_func("/edit/resizing", test_resizing);
  g_test_add_func("/edit/moving-a-part", test_moving_a_part);
  support_add_for_each_puzzle("/edit/symmetries", test_symmetries);
  support_add_for_each_puzzle("/edit/starter-is-finished", test_starter_is_finished);
  support_add_for_each_puzzle("/edit/filling", test_filling);
  return g_test_run();
}
