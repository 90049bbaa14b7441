/* Solves many levels and hands over the solutions in order. A run of easy levels is shared among
 * the threads; a hard level gets all of them, and the whole of the limits. */
#pragma once

#include "cli-input.h"

/* Called on the calling thread, also for a level that was given up. FALSE ends the batch. */
typedef gboolean (*CliSolvedFunc)(guint index, const GwSolution *solution, gpointer data);

/* The levels are finished. Shows progress, and flushes the results before any long wait. Ends early
 * on cancellation, or once results cannot be written. */
void cli_batch_solve(const CliInput *input, const CliOptions *options, CliSolvedFunc func,
                     gpointer data);
