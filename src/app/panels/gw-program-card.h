/* The part of the judge's card that shows the attached program's run on the level. */
#pragma once

#include "gw-panel.h"

#define GW_TYPE_PROGRAM_CARD (gw_program_card_get_type())
G_DECLARE_FINAL_TYPE(GwProgramCard, gw_program_card, GW, PROGRAM_CARD, GwPanel)
