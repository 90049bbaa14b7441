/* A grading in words and as a spreadsheet. These may be called while it runs. */
#pragma once

#include "gw-grade.h"

/* Translated: what a teacher most needs beside the verdict, which is the guess at its mistake, or
 * else what keeps the program from running. Empty if there is nothing. */
char *gw_grade_remark(const GwReport *report);

/* Translated lines: how many passed, and the commonest mistakes. */
char *gw_grading_summarise(const GwGrading *grading);

/* A row for each program, with the byte-order mark by which spreadsheets know UTF-8. No cell is
 * taken for a formula. */
GBytes *gw_grading_write_csv(const GwGrading *grading);
