/* A finished level with its proved solution. Immutable and atomically reference-counted. */
#pragma once

#include "gw-entry.h"
#include "gw-symmetry.h"
#include "gw-test-kit.h"

typedef struct {
  GwLevel *level;
  GwSolution solution; /* `moves` is -1 if there is none */
} GwSolvedLevel;

/* Copies the solution. */
GwSolvedLevel *gw_solved_level_new(const GwLevel *level, const GwSolution *solution);

/* NULL if the level is unfinished, or the search gives up. */
GwSolvedLevel *gw_solved_level_find(const GwLevel *level, GwLimits limits,
                                    GCancellable *cancellable);

/* For a small level from a test kit. */
GwSolvedLevel *gw_solved_level_from_sketch(const GwPuzzle *puzzle, const char *sketch);

GwSolvedLevel *gw_solved_level_transform(const GwSolvedLevel *solved, GwSymmetry symmetry);

GwSolvedLevel *gw_solved_level_ref(const GwSolvedLevel *solved);
void gw_solved_level_unref(GwSolvedLevel *solved); /* or NULL */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwSolvedLevel, gw_solved_level_unref)

/* Puts a reference to `solved` in place of the one in `slot`, which may hold NULL. */
void gw_solved_level_replace(GwSolvedLevel **slot, const GwSolvedLevel *solved);

/* An empty array that unrefs its levels, and may hold NULL. */
GPtrArray *gw_solved_level_array_new(void);

/* The same play on the transformed `level`. */
GwSolution gw_solution_transform(const GwSolution *solution, const GwLevel *level,
                                 GwSymmetry symmetry);

/* A set of levels, which takes the references that are added to it. */
GHashTable *gw_level_set_new(void);

/* The puzzle's kit, or an empty one. */
const GwTestKit *gw_puzzle_kit(const GwPuzzle *puzzle);
