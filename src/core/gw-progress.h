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

/* For the job. */
void gw_progress_report(GwProgress *progress, double fraction, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
