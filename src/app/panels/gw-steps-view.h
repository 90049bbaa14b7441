/* The line on the board as a row of small boards, with a few moves on each. */
#pragma once

#include "gw-panel.h"

#define GW_TYPE_STEPS_VIEW (gw_steps_view_get_type())
G_DECLARE_FINAL_TYPE(GwStepsView, gw_steps_view, GW, STEPS_VIEW, GwPanel)
