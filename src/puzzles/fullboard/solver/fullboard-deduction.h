/* Solving by deduction: learners work on the formula of fullboard-encoding.h, all starts at once,
 * and rule out each cover that they find until none is left. It takes some preparing, and is at its
 * best on large crowded boards, where a walk would repeat each mistake countless times. */
#pragma once

#include "fullboard-encoding.h"
#include "fullboard-learner.h"

typedef struct FullboardDeduction FullboardDeduction;

/* NULL if the budget stops. The search must outlive it, and have a start open. `window_side` is for
 * fullboard_survey_new(). */
FullboardDeduction *fullboard_deduction_new(FullboardSearch *search, int n_workers,
                                            int window_side);
void fullboard_deduction_free(FullboardDeduction *deduction);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FullboardDeduction, fullboard_deduction_free)

/* Sees each assignment that is ruled out, and the clauses of its review. The claim that no other
 * satisfies the formula can then be put to another solver. Any worker's thread may call it. */
typedef void (*FullboardWitness)(const FullboardLearner *learner, const GPtrArray *clauses,
                                 gpointer data);

void fullboard_deduction_set_witness(FullboardDeduction *deduction, FullboardWitness witness,
                                     gpointer data);
const FullboardEncoding *fullboard_deduction_encoding(const FullboardDeduction *deduction);

/* Goes on from where it was, for about `effort` propagations in all. If it gets to the end it
 * leaves the search with no start. */
void fullboard_deduction_run(FullboardDeduction *deduction, int n_workers, gint64 effort);
