/* The layers of a scene, from the bottom up. Private to this folder. */
#pragma once

#include "gw-moves.h"
#include "gw-painter.h"

#define GW_BALL_RADIUS 0.34

void gw_draw_board(GwPainter *painter);
void gw_draw_holes(GwPainter *painter);
void gw_draw_ribbon(GwPainter *painter, int piece);
void gw_draw_arrows(GwPainter *painter);
void gw_draw_what_if(GwPainter *painter);
void gw_draw_start_values(GwPainter *painter);
void gw_draw_branches(GwPainter *painter);
void gw_draw_hovered_pieces(GwPainter *painter);
void gw_draw_balls(GwPainter *painter);
void gw_draw_branch_labels(GwPainter *painter);
void gw_draw_hint(GwPainter *painter);
void gw_draw_marks(GwPainter *painter);
void gw_draw_finding(GwPainter *painter, const GwFinding *finding);
void gw_draw_finding_words(GwPainter *painter, const GwFinding *finding);

/* One piece, `size` times as large as usual. */
void gw_draw_piece(GwPainter *painter, int piece, GwVector centre, double size, double opacity);

/* Where a piece is at the scene's time; FALSE if it is not on the board. */
gboolean gw_scene_locate(const GwScene *scene, int piece, GwVector *centre);

/* How far a cell is through vanishing at the scene's time, from 0 to 1. */
double gw_scene_vanished(const GwScene *scene, GwCell cell);

/* The colour of a node's move in the tree overlay. */
GwColor gw_node_color(const GwNode *node, const GwPalette *palette);

/* A move of the tree overlay, in cells. */
typedef struct {
  GwNode *node;
  int depth; /* from 0 */
  int piece; /* the first one that the move shifts */
  GwVector tail;
  GwVector tip; /* never on another move's label */
  char *text;
  GwSpot label; /* has no width if there was no room */
} GwBranch;

/* A new array of them, the more important first. */
GArray *gw_lay_out_branches(const GwScene *scene, double pixel);

/* The branch at a point in cells, in a tree overlay of arrows. */
GwNode *gw_pick_branch(const GwScene *scene, double pixel, GwVector point);
