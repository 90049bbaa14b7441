/* Places the rows of a diagram. An item is level with its first move, so the best line runs along
 * the top. Subtrees lie as close as their outlines allow, after Reingold and Tilford, and never
 * cross. The first columns are then closed up, so that the first moves are seen together however
 * much follows each. */
#pragma once

#include "gw-diagram.h"

/* Sets each item's row, from 0, and its lane, and returns how many rows they span. The items come
 * column by column, each from the top down. */
int gw_diagram_place_rows(GwDiagramItem *items, guint n_items);
