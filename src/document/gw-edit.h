/* Edits. Each leaves its level alone and returns a new one, which may be equal or unfinished.
 * Rows and columns may lie outside the board; what falls there is dropped. Painting goes round
 * pieces, so a careless stroke does not bury one. */
#pragma once

#include "gw-puzzle.h"
#include "gw-rect.h"

/* Rows or columns to add beyond each edge, by GwDirection; negative to take away. */
typedef struct {
  int beyond[GW_N_DIRECTIONS];
} GwGrowth;

/* A finished level with nothing drawn on it, of the size of the puzzle's example. */
GwLevel *gw_edit_new_starter(const GwPuzzle *puzzle);

/* Cells of a line share sides, not just corners, so nothing can slip through it. */
GwLevel *gw_edit_line(const GwLevel *level, GwPoint from, GwPoint to, GwTile tile);
GwLevel *gw_edit_box(const GwLevel *level, GwRect rect, gboolean filled, GwTile tile);
GwLevel *gw_edit_fill(const GwLevel *level, GwCell cell, GwTile tile);

/* Opens the cell and puts the piece there, or takes it away for GW_NOWHERE. A piece that is in the
 * way changes places with it. */
GwLevel *gw_edit_place(const GwLevel *level, int piece, GwCell cell);

/* Keeps the content where it is, and a wall that lines an edge on that edge. The growth is first
 * cut down to what the puzzle's sides allow. */
GwLevel *gw_edit_resize(const GwLevel *level, GwGrowth *growth);
int gw_edit_min_side(const GwPuzzle *puzzle);

/* A part of the board, with its pieces, as a level. `rect` must lie on the board. */
GwLevel *gw_edit_extract(const GwLevel *level, GwRect rect);
/* Opens the tiles of a part and takes its pieces away. */
GwLevel *gw_edit_erase(const GwLevel *level, GwRect rect);
/* Lays an extract over the board. Its pieces leave their old places. */
GwLevel *gw_edit_paste(const GwLevel *level, const GwLevel *extract, GwPoint corner);
