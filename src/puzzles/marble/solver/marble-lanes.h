/* A level as a graph of lanes. A lane is a run of floor along one axis, from a wall or the hole to
 * the next.
 *
 * Shortest lines change axis at every tilt (marble_visits_tilts() says why), and where a marble
 * ends depends on its lane along that axis but not on its cell. So a search needs to know only the
 * two lanes, and has about half as many pairs of those to visit as of cells.
 *
 * Marbles that come into one lane "meet". They collide in the next tilt, which leaves them side by
 * side and so in different lanes again. */
#pragma once

#include "marble-board.h"

/* Lanes are numbered in 16 bits. The lowest bit is the axis, and near lanes have near numbers. */
typedef guint16 MarbleLaneId;

/* An end is 0 for up or left, and 1 for down or right. */
enum {
  MARBLE_N_AXES = 2,
  MARBLE_N_ENDS = 2,
  MARBLE_MAX_MOVES = MARBLE_N_ENDS * MARBLE_N_ENDS,
};

typedef struct {
  guint16 cell;        /* the last of the lane */
  MarbleLaneId next;   /* the lane that crosses there */
  MarbleLaneId before; /* the one that crosses a cell short, if the lane has two cells */
  guint16 drops;       /* whether the hole comes after the cell */
} MarbleEnd;

typedef struct {
  const MarbleBoard *board;
  guint length; /* a few of the numbers below this are spare, and no marble ever gets there */
  MarbleEnd (*ends)[MARBLE_N_ENDS];
  MarbleLaneId (*through)[MARBLE_N_AXES]; /* by cell */

  /* private */
  guint32 *first_feeder; /* by lane and end, and one more */
  MarbleLaneId *feeders;
} MarbleLanes;

/* One tilt, or two if the marbles meet in the first, and the lanes that this leaves them in. */
typedef struct {
  MarblePair to; /* two different lanes of one axis */
  guint8 tilts;
  guint8 directions[2];
} MarbleMove;

/* Fails if the budget has no room. The lanes must be cleared either way. */
gboolean marble_lanes_init(MarbleLanes *lanes, const MarbleBoard *board);
void marble_lanes_clear(MarbleLanes *lanes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MarbleLanes, marble_lanes_clear)

static inline GwDirection
marble_lane_direction(MarbleLaneId lane, int end)
{
  return lane % MARBLE_N_AXES * MARBLE_N_ENDS + end;
}

typedef struct {
  const MarbleLaneId *begin;
  const MarbleLaneId *end;
} MarbleFeeders;

/* The lanes from which a marble that rolls to this end of them comes to rest in `lane`. */
static inline MarbleFeeders
marble_lanes_feeders(const MarbleLanes *lanes, MarbleLaneId lane, int end)
{
  const guint32 *first = &lanes->first_feeder[lane * MARBLE_N_ENDS + end];
  return (MarbleFeeders){&lanes->feeders[first[0]], &lanes->feeders[first[1]]};
}

/* Of marbles on these cells of one lane, the one nearer to end 1. */
static inline int
marble_higher(MarblePair cells)
{
  return cells.red > cells.blue ? MARBLE_RED : MARBLE_BLUE;
}

/* The same, when these lanes bring both into one by a tilt to `end`. */
static inline int
marble_lanes_higher(const MarbleLanes *lanes, MarblePair from, int end)
{
  return marble_higher(
      (MarblePair){lanes->ends[from.red][end].cell, lanes->ends[from.blue][end].cell});
}

/* Of marbles that have met, the one that gets to this end. */
static inline int
marble_leader(int higher, int end)
{
  return end == 1 ? higher : !higher;
}

/* The lanes after a collision at an end that does not drop. */
static inline MarblePair
marble_end_collide(const MarbleEnd *end, int leader)
{
  return leader == MARBLE_RED ? (MarblePair){end->next, end->before}
                              : (MarblePair){end->before, end->next};
}

/* Lists the ways for marbles that have met in `lane` to go on after the tilts of `so_far`, and
 * returns how many there are. */
int marble_lanes_part(const MarbleLanes *lanes, MarbleLaneId lane, int higher, MarbleMove so_far,
                      MarbleMove *moves);

/* Lists the pairs of lanes that play from these cells begins with, some after no tilt at all. */
int marble_lanes_openings(const MarbleLanes *lanes, MarblePair cells,
                          MarbleMove moves[MARBLE_MAX_MOVES]);

/* Lists the moves from a pair of lanes in which neither marble drops. */
static inline int
marble_lanes_moves(const MarbleLanes *lanes, MarblePair from, MarbleMove moves[MARBLE_MAX_MOVES])
{
  int n_moves = 0;

  gw_invariant(from.red != from.blue && from.red % MARBLE_N_AXES == from.blue % MARBLE_N_AXES);
  for (int end = 0; end < MARBLE_N_ENDS; end++) {
    const MarbleEnd *red = &lanes->ends[from.red][end];
    const MarbleEnd *blue = &lanes->ends[from.blue][end];
    MarbleMove move = {{red->next, blue->next}, 1, {marble_lane_direction(from.red, end)}};

    if (red->drops || blue->drops)
      continue;
    if (G_LIKELY(red->next != blue->next))
      moves[n_moves++] = move;
    else
      n_moves += marble_lanes_part(lanes, red->next, marble_lanes_higher(lanes, from, end), move,
                                   moves + n_moves);
  }
  return n_moves;
}
