/* Searches for new levels, and shows them as thumbnails to add. */
#pragma once

#include "gw-dialog.h"

#define GW_TYPE_GENERATE_DIALOG (gw_generate_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwGenerateDialog, gw_generate_dialog, GW, GENERATE_DIALOG, GwDialog)

void gw_generate_dialog_show(GtkWindow *parent, GwSession *session);
