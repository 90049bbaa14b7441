/* Judges as the items of a drop-down. A NULL puzzle stands for the judges of every puzzle. */
#pragma once

#include "gw-judge.h"

GListModel *gw_judge_names(const GwPuzzle *puzzle);

/* The judge at a position of that list, or NULL. */
const GwJudge *gw_judge_at(const GwPuzzle *puzzle, guint position);

guint gw_judge_position(const GwPuzzle *puzzle, const GwJudge *judge);
