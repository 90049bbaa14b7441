/* A level prepared for searching: where a marble stops from each cell, so that a tilt is two
 * look-ups and a comparison. */
#pragma once

#include "gw-invariant.h"
#include "marble/marble.h"

/* Cells are kept in 16 bits. */
G_STATIC_ASSERT(GW_ORDINARY_SIDE <= 256);

enum {
  MARBLE_N_MARBLES = 2
};

/* Where the two marbles are: cells, or lanes where that is said. One that has dropped is on the
 * hole's cell. */
typedef struct {
  guint16 red;
  guint16 blue;
} MarblePair;

typedef struct {
  const guint8 *tiles; /* borrowed from the level */
  int area;
  GwCell hole;
  int steps[GW_N_DIRECTIONS]; /* from a cell to its neighbour */
  /* For each open cell and direction, where a lone marble ends: at a wall, or in the hole. */
  guint16 (*stops)[GW_N_DIRECTIONS];
  GwBudget *budget;
} MarbleBoard;

/* Fails if the budget has no room. The board must be cleared either way. */
gboolean marble_board_init(MarbleBoard *board, const GwPosition *position, GwBudget *budget);
void marble_board_clear(MarbleBoard *board);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MarbleBoard, marble_board_clear)

static inline MarblePair
marble_pair_of(const GwPosition *position)
{
  return (MarblePair){position->pieces[MARBLE_RED], position->pieces[MARBLE_BLUE]};
}

static inline gboolean
marble_pair_equal(MarblePair a, MarblePair b)
{
  return a.red == b.red && a.blue == b.blue;
}

/* The first of the two directions on the other axis. */
static inline int
marble_direction_across(GwDirection direction)
{
  return direction < GW_LEFT ? GW_LEFT : GW_UP;
}

static inline MarblePair
marble_board_tilt(const MarbleBoard *board, MarblePair from, GwDirection direction)
{
  gw_invariant(from.red != from.blue && from.red != board->hole);

  MarblePair to = {board->stops[from.red][direction], board->stops[from.blue][direction]};

  /* Marbles that roll against the same wall keep their order. */
  if (to.red == to.blue && to.red != board->hole) {
    int step = board->steps[direction];
    if ((from.red < from.blue) == (step > 0))
      to.red -= step;
    else
      to.blue -= step;
  }
  gw_invariant(board->tiles[to.red] == GW_TILE_OPEN && board->tiles[to.blue] == GW_TILE_OPEN);
  return to;
}
