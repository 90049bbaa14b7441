/* The answer of the level, or the progress towards it. */
#pragma once

#include "gw-panel.h"

#define GW_TYPE_RESULT_CARD (gw_result_card_get_type())
G_DECLARE_FINAL_TYPE(GwResultCard, gw_result_card, GW, RESULT_CARD, GwPanel)
