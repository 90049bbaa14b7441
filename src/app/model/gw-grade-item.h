/* One row as the table of a grading lists it.
 *
 * Properties: "name", "verdict", "passed", "score", "time" and "remark", as text to bind to;
 * "tone", a style class for the verdict; and "n-passed", "points" and "seconds", to sort by. */
#pragma once

#include "gw-grade.h"
#include "gw-object.h"

#define GW_TYPE_GRADE_ITEM (gw_grade_item_get_type())
G_DECLARE_FINAL_TYPE(GwGradeItem, gw_grade_item, GW, GRADE_ITEM, GObject)

GwGradeItem *gw_grade_item_new(GwGrading *grading, guint index);

/* Borrowed. */
const GwGrade *gw_grade_item_get_grade(GwGradeItem *self);

/* Catches up with the grading, and notifies if that has moved on. Returns whether it has its report
 * only now. */
gboolean gw_grade_item_update(GwGradeItem *self, gboolean is_running);
