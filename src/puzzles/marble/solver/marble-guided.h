/* The search for levels where too many pairs can be reached to visit them all. */
#pragma once

#include "marble-board.h"

GwSolution marble_search_guided(const MarbleBoard *board, MarblePair first);
