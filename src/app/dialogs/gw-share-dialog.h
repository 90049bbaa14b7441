/* Asks how a pack should be handed out, as a web page or as a picture of each level, and writes it.
 */
#pragma once

#include "gw-dialog.h"

#define GW_TYPE_SHARE_DIALOG (gw_share_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwShareDialog, gw_share_dialog, GW, SHARE_DIALOG, GwDialog)

typedef enum {
  GW_SHARE_WEB_PAGE,
  GW_SHARE_PICTURES,
} GwShareKind;

/* There must be a level. It begins with the selected levels, or else with all. */
void gw_share_dialog_show(GtkWindow *parent, GwSession *session, GwShareKind kind,
                          gboolean selected);
