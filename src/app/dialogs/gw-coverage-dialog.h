/* Shows what the document's levels catch and miss, and adds levels that close the gaps. */
#pragma once

#include "gw-dialog.h"

#define GW_TYPE_COVERAGE_DIALOG (gw_coverage_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwCoverageDialog, gw_coverage_dialog, GW, COVERAGE_DIALOG, GwDialog)

/* There must be a level; its judge is used. */
void gw_coverage_dialog_show(GtkWindow *parent, GwSession *session);
