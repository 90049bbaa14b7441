/* Checks a folder of tests that has been opened, and lists what is off in it. It is not modal, so
 * that choosing a fault can show its level in the window. */
#pragma once

#include "gw-dialog.h"

#define GW_TYPE_CHECK_DIALOG (gw_check_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwCheckDialog, gw_check_dialog, GW, CHECK_DIALOG, GwDialog)

/* Refs `tests`, of GwStoredTest. `source` names their folder. */
void gw_check_dialog_show(GtkWindow *parent, GwSession *session, GPtrArray *tests,
                          const char *source);
