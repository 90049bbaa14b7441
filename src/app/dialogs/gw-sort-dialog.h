/* Sorts the levels, or the selected ones among their own places, as one undo step. */
#pragma once

#include "gw-dialog.h"

#define GW_TYPE_SORT_DIALOG (gw_sort_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwSortDialog, gw_sort_dialog, GW, SORT_DIALOG, GwDialog)

void gw_sort_dialog_show(GtkWindow *parent, GwSession *session);
