/* A grading in words and as a spreadsheet. These may be called while it runs. */
#pragma once

#include "gw-grade.h"

/* Translated, on one line, for a grade that has its report: which program counts, what was
 * observed, the guess at its mistake, or else why it failed. Empty only after a pass. */
char *gw_grade_remark(const GwGrade *grade);

/* Translated: which of several programs counts. NULL if there was no choice. */
char *gw_grade_tell_choice(const GwGrade *grade);

/* Translated lines: how many passed, and the commonest mistakes. */
char *gw_grading_summarise(const GwGrading *grading);

/* A row for each grade, with the byte-order mark by which spreadsheets know UTF-8. No cell is
 * taken for a formula. */
GBytes *gw_grading_write_csv(const GwGrading *grading);
