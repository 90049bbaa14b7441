#include "gw-sample.h"

static GwSample *
sample_new_take(GwLevel *level, GwSolution solution)
{
  GwSample *sample = g_atomic_rc_box_new(GwSample);

  *sample = (GwSample){level, solution};
  return sample;
}

GwSample *
gw_sample_new(const GwLevel *level, const GwSolution *solution)
{
  return sample_new_take(gw_level_ref(level), gw_solution_copy(solution));
}

GwSample *
gw_sample_solve(const GwLevel *level, GwLimits limits, GCancellable *cancellable)
{
  if (!gw_level_is_finished(level, NULL))
    return NULL;

  GwSolution solution = gw_level_solve(level, limits, cancellable);
  if (solution.status != GW_STATUS_GAVE_UP)
    return sample_new_take(gw_level_ref(level), solution);
  gw_solution_clear(&solution);
  return NULL;
}

GwSample *
gw_sample_from_sketch(const GwPuzzle *puzzle, const char *sketch)
{
  g_autoptr(GwLevel) level = gw_level_new_from_sketch(puzzle, sketch);
  return gw_sample_solve(level, (GwLimits){.threads = 1}, NULL);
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

GwSample *
gw_sample_transform(const GwSample *sample, GwSymmetry symmetry)
{
  return sample_new_take(gw_level_transform(sample->level, symmetry),
                         gw_solution_transform(&sample->solution, sample->level, symmetry));
}

GwSample *
gw_sample_ref(const GwSample *sample)
{
  return g_atomic_rc_box_acquire((GwSample *)sample);
}

static void
clear_sample(gpointer data)
{
  GwSample *sample = data;

  gw_level_unref(sample->level);
  gw_solution_clear(&sample->solution);
}

void
gw_sample_unref(GwSample *sample)
{
  if (sample != NULL)
    g_atomic_rc_box_release_full(sample, clear_sample);
}

void
gw_sample_replace(GwSample **slot, const GwSample *sample)
{
  GwSample *old = *slot;

  *slot = gw_sample_ref(sample);
  gw_sample_unref(old);
}

GPtrArray *
gw_sample_array_new(void)
{
  return g_ptr_array_new_with_free_func((GDestroyNotify)gw_sample_unref);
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
