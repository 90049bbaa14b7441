/* Solving by deduction, for all starts at once. It is at its best on large crowded boards, where a
 * walk would repeat each mistake countless times. */
#pragma once

#include "fullboard-search.h"

typedef struct FullboardDeduction FullboardDeduction;

/* NULL if the budget stops. The search must outlive it, and have a start open and two free squares.
 * A board with room for four tiles of `tile_side` each way is surveyed first. */
FullboardDeduction *fullboard_deduction_new(FullboardSearch *search, int n_workers, int tile_side);
void fullboard_deduction_free(FullboardDeduction *deduction);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FullboardDeduction, fullboard_deduction_free)

/* Enough for nearly every crowded board, and little for a sparse one, where the walk is better. */
gint64 fullboard_deduction_usual_effort(const FullboardGrid *grid);

/* Each call starts afresh, and tells whether it got to the end within `effort`. With no `visit` it
 * leaves the first cover from the open starts in the search; with one it shows it all of them. */
gboolean fullboard_deduction_run(FullboardDeduction *deduction, gint64 effort, FullboardVisit visit,
                                 gpointer data);
