/* A page for each student, to hand back. It holds nothing of another student's, and nothing from
 * which a test, its name, the seed or the teacher's folders could be learnt. */
#pragma once

#include "gw-grade.h"

/* For before the grading: fails if gw_feedback_write() would refuse that path. */
gboolean gw_feedback_check_path(const char *path, GError **error);

/* Blocks, to run each failed program again. Writes the pages of those that have their report into a
 * zip file if `path` ends in ".zip", and else into that folder. It replaces only earlier
 * feedback. Their names are those that Moodle takes back. */
gboolean gw_feedback_write(const GwGrading *grading, const char *path, GwProgress *progress,
                           GCancellable *cancellable, GError **error);
