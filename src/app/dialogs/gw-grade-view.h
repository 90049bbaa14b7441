/* The table of a grading, which sorts by any column, over its summary.
 *
 * Signal: "activated" (a borrowed GwGrade that has its report). */
#pragma once

#include "gw-grade.h"

#include <adwaita.h>

#define GW_TYPE_GRADE_VIEW (gw_grade_view_get_type())
G_DECLARE_FINAL_TYPE(GwGradeView, gw_grade_view, GW, GRADE_VIEW, AdwBin)

/* Refs the grading. */
void gw_grade_view_set_grading(GwGradeView *self, GwGrading *grading);

/* Catches up with it. */
void gw_grade_view_update(GwGradeView *self, gboolean is_running);
