/* Exports levels, a generated suite or both, as tests or a whole problem, after a preview. */
#pragma once

#include "gw-dialog.h"

#define GW_TYPE_EXPORT_DIALOG (gw_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwExportDialog, gw_export_dialog, GW, EXPORT_DIALOG, GwDialog)

typedef enum {
  GW_EXPORT_THIS_LEVEL, /* and any others that are selected */
  GW_EXPORT_ALL_LEVELS,
  GW_EXPORT_SUITE,
  GW_EXPORT_LEVELS_AND_SUITE,
} GwExportScope;

/* There must be a level. */
void gw_export_dialog_show(GtkWindow *parent, GwSession *session, GwExportScope scope);
