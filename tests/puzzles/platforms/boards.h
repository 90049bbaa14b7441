/* Seeded Disappearing Platforms levels of the kinds that the solver treats differently. */
#pragma once

#include "platforms/platforms.h"

/* A full board less up to `max_gaps` platforms, with the players anywhere. */
GwLevel *boards_open(GRand *rand, int rows, int cols, int max_gaps);

/* At most `tiles` connected platforms somewhere on a board: small rooms and the corridors between
 * them, with the players anywhere on them. */
GwLevel *boards_rooms(GRand *rand, int rows, int cols, int tiles);

/* `quick`, or a hundred times as many in a thorough run. */
int boards_count(int quick);
