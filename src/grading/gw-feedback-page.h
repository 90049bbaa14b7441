/* One student's feedback as a web page that needs no other file. Private to grading. */
#pragma once

#include "gw-grade.h"

/* Each page has it. */
#define GW_FEEDBACK_MARK "<meta name=\"generator\" content=\"Gridwright feedback\">"

/* `shown` is as gw_feedback_find_level() gives it. Of the grade's own report, the page takes only
 * what no test has had a part in. */
GBytes *gw_feedback_make_page(const GwGrading *grading, const GwGrade *grade,
                              const GwReport *shown);
