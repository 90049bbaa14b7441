/* Tests a person's program, and opens the level that breaks it. Closing only hides it, so that the
 * program can be tested again, and attaches to the window a program that was chosen or tested. */
#pragma once

#include "gw-dialog.h"

#define GW_TYPE_TEST_DIALOG (gw_test_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwTestDialog, gw_test_dialog, GW, TEST_DIALOG, GwDialog)

GwTestDialog *gw_test_dialog_new(GtkWindow *parent, GwSession *session);

gboolean gw_test_dialog_has_program(GwTestDialog *self);

/* Puts a program in the dialog that the user has not asked to run. Does nothing during a test. */
void gw_test_dialog_offer(GwTestDialog *self, const GwSource *source);

/* Shows the dialog and tests the program, on the document's levels first. */
void gw_test_dialog_run(GwTestDialog *self);
