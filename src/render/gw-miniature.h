/* Small boards, for the diagram and for steps. Of a large level they show only the part where the
 * moves happen. */
#pragma once

#include "gw-scene.h"

/* The size of one whose longer side is `side`. */
void gw_miniature_measure(const GwLevel *level, double side, double *width, double *height);

/* These draw with the top left corner at the context's origin. */

/* The position of a node. */
void gw_miniature_draw_node(const GwNode *node, cairo_t *cr, double side, gboolean dark);

/* The position at step `first` of a line, with its moves from there up to step `end`. */
void gw_miniature_draw_steps(const GwTrace *trace, int first, int end, cairo_t *cr, double side,
                             gboolean dark);

enum {
  GW_MOST_STEPS_A_BOARD = 5
};

/* How many moves one board of steps takes, and the step at which the first board begins. */
int gw_steps_per_board(const GwLevel *level);
int gw_steps_first(const GwTrace *trace);

/* "6–10  ← ↑ ← ↓ ←", to go under such a board. */
char *gw_steps_caption(const GwTrace *trace, int first, int end);
