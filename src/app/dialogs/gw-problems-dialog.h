/* Shows the lines of an input that could not be read, and offers the levels that could. */
#pragma once

#include "gw-dialog.h"

#define GW_TYPE_PROBLEMS_DIALOG (gw_problems_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwProblemsDialog, gw_problems_dialog, GW, PROBLEMS_DIALOG, GwDialog)

/* `accept` is invoked, with the parent, if the user takes the sound levels. `source` names where
 * the text came from. */
void gw_problems_dialog_show(GtkWindow *parent, GwSession *session, const GwReading *reading,
                             const char *source, GClosure *accept);
