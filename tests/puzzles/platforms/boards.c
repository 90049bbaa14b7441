#include "boards.h"

#include <string.h>

static void
place_players(GwLevel *level, GRand *rand)
{
  for (int player = 0; player < 2; player++) {
    do
      level->pieces[player] = g_rand_int_range(rand, 0, gw_level_area(level));
    while (!gw_level_is_open(level, level->pieces[player]));
  }
}

GwLevel *
boards_open(GRand *rand, int rows, int cols, int max_gaps)
{
  GwLevel *level = gw_level_new(&platforms_puzzle, rows, cols);

  for (int gaps = g_rand_int_range(rand, 0, max_gaps + 1); gaps > 0; gaps--)
    level->tiles[g_rand_int_range(rand, 0, rows * cols)] = GW_TILE_BLOCKED;
  place_players(level, rand);
  return level;
}

GwLevel *
boards_rooms(GRand *rand, int rows, int cols, int tiles)
{
  GwLevel *level = gw_level_new(&platforms_puzzle, rows, cols);
  GwCell cell = g_rand_int_range(rand, 0, rows * cols);

  /* A digger who mostly mills about, and now and then goes straight. */
  memset(level->tiles, GW_TILE_BLOCKED, gw_level_area(level));
  while (tiles > 0) {
    GwDirection direction = g_rand_int_range(rand, 0, GW_N_DIRECTIONS);
    int steps = g_rand_int_range(rand, 0, 8) == 0 ? 4 : 1;
    for (; steps > 0 && tiles > 0; steps--) {
      tiles -= !gw_level_is_open(level, cell);
      level->tiles[cell] = GW_TILE_OPEN;
      if (gw_level_neighbour(level, cell, direction) != GW_NOWHERE)
        cell = gw_level_neighbour(level, cell, direction);
    }
  }
  place_players(level, rand);
  return level;
}

int
boards_count(int quick)
{
  return g_test_thorough() ? 100 * quick : quick;
}
