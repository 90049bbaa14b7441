/* The diagram with its controls. It shows itself while the session has it visible. */
#pragma once

#include "gw-panel.h"

#define GW_TYPE_DIAGRAM_PANE (gw_diagram_pane_get_type())
G_DECLARE_FINAL_TYPE(GwDiagramPane, gw_diagram_pane, GW, DIAGRAM_PANE, GwPanel)
