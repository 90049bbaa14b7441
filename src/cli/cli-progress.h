/* A line such as "Solving: 12 s" that keeps itself up to date while the main thread works.
 * It shows only on a terminal, and only once the work has turned out to be long. One at a time. */
#pragma once

#include "gw-progress.h"
#include "gw-puzzle.h"

typedef struct CliProgress CliProgress;

/* For work with no steps. `activity` is translated, and borrowed until the progress is freed, which
 * removes the line. */
CliProgress *cli_progress_new(const char *activity);

/* The same for a job that says itself what it is doing, through cli_progress_job(). */
CliProgress *cli_progress_new_for_job(void);
GwProgress *cli_progress_job(const CliProgress *progress);

/* Adds the headway of a search to the line. `budget` is borrowed until the next call, which may
 * give NULL for both. */
void cli_progress_watch(CliProgress *progress, const GwPuzzle *puzzle, const GwBudget *budget);

void cli_progress_free(CliProgress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CliProgress, cli_progress_free)
