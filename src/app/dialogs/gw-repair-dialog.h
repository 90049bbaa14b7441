/* Make It Solvable: offers levels near the one shown, of which one may take its place. */
#pragma once

#include "gw-dialog.h"

#define GW_TYPE_REPAIR_DIALOG (gw_repair_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwRepairDialog, gw_repair_dialog, GW, REPAIR_DIALOG, GwDialog)

/* Does nothing unless the level is proved to have no solution. */
void gw_repair_dialog_show(GtkWindow *parent, GwSession *session);
