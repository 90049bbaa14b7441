/* The puzzles as the items of a drop-down, in the order of gw_registry_puzzles(). */
#pragma once

#include "gw-puzzle.h"

GListModel *gw_puzzle_names(void);
guint gw_puzzle_position(const GwPuzzle *puzzle);
