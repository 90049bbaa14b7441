/* The squares from which a cover could start. */
#pragma once

#include "fullboard-grid.h"

/* Fills `starts`, which has room for every free square, in rising order, and returns how many there
 * are. With any of them covered the rest of the grid is connected, and has at most one dead end. */
int fullboard_list_all_starts(const FullboardGrid *grid, int *starts);

/* The same for the first cover, which leaves out mirror images. */
int fullboard_list_starts(const FullboardGrid *grid, const GwLevel *level, int *starts);
