/* The list of the document's levels. */
#pragma once

#include "gw-panel.h"

#define GW_TYPE_SIDEBAR (gw_sidebar_get_type())
G_DECLARE_FINAL_TYPE(GwSidebar, gw_sidebar, GW, SIDEBAR, GwPanel)
