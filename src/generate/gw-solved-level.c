#include "gw-solved-level.h"

static GwSolvedLevel *
solved_level_new_take(GwLevel *level, GwSolution solution)
{
  GwSolvedLevel *solved = g_atomic_rc_box_new(GwSolvedLevel);

  g_assert(solution.status != GW_STATUS_GAVE_UP);
  *solved = (GwSolvedLevel){level, solution};
  return solved;
}

GwSolvedLevel *
gw_solved_level_new(const GwLevel *level, const GwSolution *solution)
{
  return solved_level_new_take(gw_level_ref(level), gw_solution_copy(solution));
}

GwSolvedLevel *
gw_solved_level_find(const GwLevel *level, GwLimits limits, GCancellable *cancellable)
{
  if (!gw_level_is_finished(level, NULL))
    return NULL;

  GwSolution solution = gw_level_solve(level, limits, cancellable);
  if (solution.status != GW_STATUS_GAVE_UP)
    return solved_level_new_take(gw_level_ref(level), solution);
  gw_solution_clear(&solution);
  return NULL;
}

GwSolvedLevel *
gw_solved_level_from_sketch(const GwPuzzle *puzzle, const char *sketch)
{
  g_autoptr(GwLevel) level = gw_level_new_from_sketch(puzzle, sketch);
  return gw_solved_level_find(level, (GwLimits){.threads = 1}, NULL);
}

static GwDirection
map_direction(GwSymmetry symmetry, GwDirection direction)
{
  if (symmetry & GW_SYMMETRY_TRANSPOSE)
    direction ^= GW_UP ^ GW_LEFT;
  if (symmetry & (direction >= GW_LEFT ? GW_SYMMETRY_MIRROR : GW_SYMMETRY_FLIP))
    direction ^= 1;
  return direction;
}

GwSolution
gw_solution_transform(const GwSolution *solution, const GwLevel *level, GwSymmetry symmetry)
{
  GwSolution result = gw_solution_copy(solution);

  result.start = gw_symmetry_map_cell(symmetry, level, solution->start);
  for (int i = 0; i < result.moves; i++) {
    int direction = gw_direction_from_letter(result.line[i]);
    if (direction >= 0)
      result.line[i] = gw_direction_letter(map_direction(symmetry, direction));
  }
  return result;
}

GwSolvedLevel *
gw_solved_level_transform(const GwSolvedLevel *solved, GwSymmetry symmetry)
{
  return solved_level_new_take(gw_level_transform(solved->level, symmetry),
                               gw_solution_transform(&solved->solution, solved->level, symmetry));
}

GwSolvedLevel *
gw_solved_level_ref(const GwSolvedLevel *solved)
{
  return g_atomic_rc_box_acquire((GwSolvedLevel *)solved);
}

static void
clear_solved_level(gpointer data)
{
  GwSolvedLevel *solved = data;

  gw_level_unref(solved->level);
  gw_solution_clear(&solved->solution);
}

void
gw_solved_level_unref(GwSolvedLevel *solved)
{
  if (solved != NULL)
    g_atomic_rc_box_release_full(solved, clear_solved_level);
}

void
gw_solved_level_replace(GwSolvedLevel **slot, const GwSolvedLevel *solved)
{
  GwSolvedLevel *old = *slot;

  *slot = gw_solved_level_ref(solved);
  gw_solved_level_unref(old);
}

GPtrArray *
gw_solved_level_array_new(void)
{
  return g_ptr_array_new_with_free_func((GDestroyNotify)gw_solved_level_unref);
}

GHashTable *
gw_level_set_new(void)
{
  return g_hash_table_new_full(gw_level_hash, gw_level_equal, (GDestroyNotify)gw_level_unref, NULL);
}

const GwTestKit *
gw_puzzle_kit(const GwPuzzle *puzzle)
{
  static const GwTestKit empty;
  return puzzle->test_kit != NULL ? puzzle->test_kit : &empty;
}
