/* What the tree and its diagram say. Each function returns new, translated, plain text.
 *
 * A move has one number, that of gw_node_move_value(), which counts the move itself. Only the
 * position that a diagram begins with has a number of its own. */
#pragma once

#include "gw-diagram.h"

/* A move's value, why it ends the game and what it throws away, in a line or two. */
char *gw_node_tell(const GwNode *node);

/* Under an item's board: "B wins", "slower", "A has no move", "12 dead ends". */
char *gw_diagram_item_caption(const GwDiagramItem *item);

/* The item in one line: "A Up: loses in 6", "Beginning: 5 to go". */
char *gw_diagram_item_name(const GwDiagramItem *item);

/* What the item, or else its button, means. */
char *gw_diagram_item_tell(const GwDiagramItem *item, gboolean of_button);
