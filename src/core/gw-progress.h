/* How far a long job has come. The job writes it and any other thread may poll it.
 *
 * Every function that takes one to report to accepts NULL. */
#pragma once

#include <glib.h>

typedef struct GwProgress GwProgress;

GwProgress *gw_progress_new(void);
void gw_progress_free(GwProgress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwProgress, gw_progress_free)

/* What the job is doing, as one translated line; empty before it has begun. */
char *gw_progress_describe(GwProgress *progress);

/* From 0 to 1. It starts again when the job moves on to another kind of work. */
double gw_progress_fraction(GwProgress *progress);

/* A reference to the generator's best levels so far, an array of GwEntry that never changes: the
 * pointer differs from the last one exactly when the levels do. */
GPtrArray *gw_progress_candidates(GwProgress *progress);

/* For the job. */
void gw_progress_report(GwProgress *progress, double fraction, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void gw_progress_set_candidates(GwProgress *progress, GPtrArray *entries);
