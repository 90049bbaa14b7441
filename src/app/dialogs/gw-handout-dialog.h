/* Asks what a handout should hold, solves its levels, and hands it on to be printed. */
#pragma once

#include "gw-dialog.h"

#define GW_TYPE_HANDOUT_DIALOG (gw_handout_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwHandoutDialog, gw_handout_dialog, GW, HANDOUT_DIALOG, GwDialog)

/* There must be a level. It begins with the selected levels, or else with all. */
void gw_handout_dialog_show(GtkWindow *parent, GwSession *session, gboolean selected);
