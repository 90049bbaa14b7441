/* What an empty document shows: a card for each puzzle. */
#pragma once

#include "gw-panel.h"

#define GW_TYPE_WELCOME (gw_welcome_get_type())
G_DECLARE_FINAL_TYPE(GwWelcome, gw_welcome, GW, WELCOME, GwPanel)
