/* Checks a folder or a zip of tests that has been opened, and lists what is off in it. It is not
 * modal, so that choosing a fault can show its level in the window. */
#pragma once

#include "gw-dialog.h"
#include "gw-test-folder.h"

#define GW_TYPE_CHECK_DIALOG (gw_check_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwCheckDialog, gw_check_dialog, GW, CHECK_DIALOG, GwDialog)

/* Refs `folder`, which `source` names. */
void gw_check_dialog_show(GtkWindow *parent, GwSession *session, GwTestFolder *folder,
                          const char *source);
