/* Below the board: play, step, scrub and speed. */
#pragma once

#include "gw-panel.h"

#define GW_TYPE_REPLAY_BAR (gw_replay_bar_get_type())
G_DECLARE_FINAL_TYPE(GwReplayBar, gw_replay_bar, GW, REPLAY_BAR, GwPanel)
