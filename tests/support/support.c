#include "support.h"

#include <string.h>

GwLevel *
support_level(const char *puzzle_id, const char *sketch)
{
  return gw_level_new_from_sketch(gw_registry_find_puzzle(puzzle_id), sketch);
}

static GwLevel *
scatter(const GwPuzzle *puzzle, GRand *rand, int max_side)
{
  int rows = g_rand_int_range(rand, 1, max_side + 1);
  int cols = g_rand_int_range(rand, 1, max_side + 1);
  double density = g_rand_double_range(rand, 0, 0.35);
  gboolean bordered = g_rand_int_range(rand, 0, 4) > 0;
  GwLevel *level = (bordered ? gw_level_new_blank : gw_level_new)(puzzle, rows, cols);

  for (GwCell cell = 0; cell < rows * cols; cell++)
    if (g_rand_double(rand) < density)
      level->tiles[cell] = GW_TILE_BLOCKED;
  for (int piece = 0; piece < gw_puzzle_n_level_pieces(puzzle); piece++)
    level->pieces[piece] = g_rand_int_range(rand, 0, rows * cols);
  return level;
}

GwLevel *
support_random_level(const GwPuzzle *puzzle, GRand *rand, int max_side)
{
  for (;;) {
    g_autoptr(GwLevel) level = scatter(puzzle, rand, max_side);
    if (gw_level_is_finished(level, NULL))
      return g_steal_pointer(&level);
  }
}

GwPosition *
support_random_position(const GwLevel *level, GRand *rand, int max_moves)
{
  GwPosition *position = gw_position_new(level);

  for (int tries = g_rand_int_range(rand, 0, max_moves + 1); tries > 0; tries--) {
    GwMove move = gw_position_needs_start(position)
                      ? gw_move_start_at(g_rand_int_range(rand, 0, gw_level_area(level)))
                      : g_rand_int_range(rand, 0, GW_N_DIRECTIONS);
    gw_position_play(position, move, NULL);
  }
  return position;
}

static gboolean
plays_to_the_end(const GwPosition *position, const GwSolution *solution)
{
  g_autoptr(GwPosition) end = gw_position_copy(position);

  return gw_position_play_line(end, solution->start, solution->line, NULL) &&
         end->moves == position->moves + solution->moves &&
         gw_position_outcome(end) == GW_OUTCOME_FINISHED;
}

void
support_assert_solution(const GwPosition *position, const GwSolution *solution, int moves)
{
  if (solution->status == (moves < 0 ? GW_STATUS_UNSOLVABLE : GW_STATUS_SOLVED) &&
      solution->moves == moves && (moves < 0 || plays_to_the_end(position, solution)))
    return;

  g_autofree char *sketch = gw_level_to_sketch(position->level);
  g_error("%s after %d moves: expected %d, got status %d with %d moves, “%s”", sketch,
          position->moves, moves, solution->status, solution->moves,
          solution->line != NULL ? solution->line : "");
}

char *
support_shared_path(const char *relative)
{
  const char *folder = g_getenv("GW_SHARED_DIR");
  g_autofree char *path = g_build_filename(folder != NULL ? folder : "../shared", relative, NULL);

  if (g_file_test(path, G_FILE_TEST_EXISTS))
    return g_steal_pointer(&path);
  g_test_skip_printf("%s is not there", path);
  return NULL;
}

void
support_add_for_each_puzzle(const char *prefix, GTestDataFunc func)
{
  for (const GwPuzzle *const *puzzle = gw_registry_puzzles(); *puzzle != NULL; puzzle++) {
    g_autofree char *path = g_strdup_printf("%s/%s", prefix, (*puzzle)->id);
    g_test_add_data_func(path, *puzzle, func);
  }
}

void
support_add_for_each_judge(const char *prefix, GTestDataFunc func)
{
  for (const GwPuzzle *const *puzzle = gw_registry_puzzles(); *puzzle != NULL; puzzle++) {
    for (const GwJudge *const *judge = (*puzzle)->judges; *judge != NULL; judge++) {
      g_autofree char *path = g_strdup_printf("%s/%s", prefix, (*judge)->id);
      g_test_add_data_func(path, *judge, func);
    }
  }
}

gboolean
support_positions_equal(const GwPosition *a, const GwPosition *b)
{
  return memcmp(a->pieces, b->pieces, sizeof a->pieces) == 0 && a->n_used == b->n_used &&
         gw_position_mover(a) == gw_position_mover(b) &&
         memcmp(a->used, b->used, gw_level_area(a->level)) == 0;
}
