/* Places the rows of a diagram, after Reingold and Tilford: subtrees lie as close as their outlines
 * allow, and never cross. */
#pragma once

#include "gw-diagram.h"

/* Sets each item's row, from 0, and returns how many rows they span. A parent comes before its
 * children in the array. */
double gw_diagram_place_rows(GwDiagramItem *items, guint n_items);
