/* The code of the attached program. Pasted code can be changed here; a file is only shown. */
#pragma once

#include "gw-panel.h"

#define GW_TYPE_SOURCE_PANE (gw_source_pane_get_type())
G_DECLARE_FINAL_TYPE(GwSourcePane, gw_source_pane, GW, SOURCE_PANE, GwPanel)

/* The code has its own history. If it is being edited in the window, gives it that action of a text
 * view, such as "text.undo", and returns TRUE. */
gboolean gw_source_pane_take_action(GtkWindow *window, const char *action);
