/* Solving by deduction: learners work on the formula of fullboard-encoding.h, all starts at once,
 * and rule out each cover that they find until none is left. It takes some preparing, and is at its
 * best on large crowded boards, where a walk would repeat each mistake countless times. */
#pragma once

#include "fullboard-search.h"

typedef struct FullboardDeduction FullboardDeduction;

/* NULL if the budget stops. The search must outlive it, and have a start open. */
FullboardDeduction *fullboard_deduction_new(FullboardSearch *search);
void fullboard_deduction_free(FullboardDeduction *deduction);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FullboardDeduction, fullboard_deduction_free)

/* Goes on from where it was, for about `effort` propagations in all. If it gets to the end it
 * leaves the search with no start. */
void fullboard_deduction_run(FullboardDeduction *deduction, int n_workers, gint64 effort);
