/* A finished level with its proved solution. Immutable and atomically reference-counted. */
#pragma once

#include "gw-entry.h"
#include "gw-symmetry.h"
#include "gw-test-kit.h"

typedef struct {
  GwLevel *level;
  GwSolution solution; /* `moves` is -1 if there is none */
} GwSample;

/* Copies the solution. */
GwSample *gw_sample_new(const GwLevel *level, const GwSolution *solution);

/* NULL if the level is unfinished, or the search gives up. */
GwSample *gw_sample_solve(const GwLevel *level, GwLimits limits, GCancellable *cancellable);

/* For a small level from a test kit. */
GwSample *gw_sample_from_sketch(const GwPuzzle *puzzle, const char *sketch);

GwSample *gw_sample_transform(const GwSample *sample, GwSymmetry symmetry);

GwSample *gw_sample_ref(const GwSample *sample);
void gw_sample_unref(GwSample *sample); /* or NULL */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwSample, gw_sample_unref)

/* Puts a reference to `sample` in place of the one in `slot`, which may hold NULL. */
void gw_sample_replace(GwSample **slot, const GwSample *sample);

/* An empty array that unrefs its samples, and may hold NULL. */
GPtrArray *gw_sample_array_new(void);

/* The same play on the transformed `level`. */
GwSolution gw_solution_transform(const GwSolution *solution, const GwLevel *level,
                                 GwSymmetry symmetry);

/* A set of levels, which takes the references that are added to it. */
GHashTable *gw_level_set_new(void);

/* The puzzle's kit, or an empty one. */
const GwTestKit *gw_puzzle_kit(const GwPuzzle *puzzle);
