/* Grades a download or a folder of submissions. It is only ever hidden, so that the user can come
 * back to the table; and when a row is opened on the board, the grading goes on meanwhile.
 *
 * Signal: "opened" (the name of the program whose counter-example is now shown). */
#pragma once

#include "gw-dialog.h"

#define GW_TYPE_GRADE_DIALOG (gw_grade_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwGradeDialog, gw_grade_dialog, GW, GRADE_DIALOG, GwDialog)

GwGradeDialog *gw_grade_dialog_new(GtkWindow *parent, GwSession *session);
