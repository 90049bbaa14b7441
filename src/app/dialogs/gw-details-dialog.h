/* Edits the name and the note of the level shown. */
#pragma once

#include "gw-dialog.h"

#define GW_TYPE_DETAILS_DIALOG (gw_details_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwDetailsDialog, gw_details_dialog, GW, DETAILS_DIALOG, GwDialog)

void gw_details_dialog_show(GtkWindow *parent, GwSession *session);
