/* Judge's side panel: the judge with its input and output, the program, and the testing tools. */
#pragma once

#include "gw-panel.h"

#define GW_TYPE_JUDGE_CARD (gw_judge_card_get_type())
G_DECLARE_FINAL_TYPE(GwJudgeCard, gw_judge_card, GW, JUDGE_CARD, GwPanel)
