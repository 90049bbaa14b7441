/* Finds a failure that a student may be shown. Private to grading.
 *
 * The grade's own report is of a secret test, and even its messages may echo that. So the program
 * is run again, by a tester that has a public seed and will not try a test. A level is made afresh
 * if one fails; else the test is cut down, and shown only if that has made it smaller. */
#pragma once

#include "gw-grade.h"

/* Blocks for some seconds. A report on such a level, with its observations and no guess; or NULL if
 * no test is to blame, or there is no such level. */
GwReport *gw_feedback_find_level(const GwGrading *grading, const GwGrade *grade,
                                 GCancellable *cancellable);
