/* A position as the search sees it, its moves, and the territory that each move claims. */
#pragma once

#include "platforms-area.h"

typedef struct {
  Area open; /* without the tiles under the players */
  Spot mover;
  Spot waiter;
} Duel;

/* A step, and who would then be first to each tile. Tiles that neither can reach are in neither
 * territory, so they drop out of the next position and of its key in the table. */
typedef struct {
  Spot to;
  Area mine;
  Area theirs;
  int depth; /* how many steps it takes to reach the furthest tile of `mine` */
  int rank;  /* higher is tried sooner */
} Move;

typedef struct {
  int count;
  Move moves[GW_N_DIRECTIONS];
} Moves;

/* The length of a game that is decided at once, or -1.
 *
 * Only here does a player step onto the other's tile. That wins in one move if the other is stuck,
 * as any move would, and otherwise loses in two, which no move does sooner. So it matters only to a
 * player with no other move, and the search leaves it out. */
PLATFORMS_INLINE int
duel_short_length(const Duel *duel)
{
  gboolean can_step = front_any(area_steps(duel->open, duel->mover));

  if (!can_step && !fronts_touch(duel->mover, duel->waiter))
    return 0;
  if (!front_any(area_steps(duel->open, duel->waiter)) || fronts_meet(duel->mover, duel->waiter))
    return 1;
  return can_step ? -1 : 2;
}

/* Each move takes an open tile, but for one step onto the other player. */
PLATFORMS_INLINE int
duel_longest(const Duel *duel)
{
  return area_count(duel->open) + 1;
}

/* Takes one step of a flood, and removes the tiles reached from `open`. */
PLATFORMS_INLINE Tiles
advance(Tiles front, int colour, Tiles *open)
{
  Tiles reached = tiles_around(front, colour) & *open;

  *open ^= reached;
  return reached;
}

/* Floods `open` from a step just made and from the other player, who may be anywhere on a front and
 * goes first. */
PLATFORMS_INLINE Move
move_claim(Area open, Spot to, Front other)
{
  Area rest = area_without(open, to);
  Area mine = {NO_TILES, NO_TILES};
  Tiles my_front = to.tiles;
  Tiles their_front = other.tiles;
  int depth = 0;

  /* Brings their front to the even colour, so that the loops know their colours. */
  if (other.colour == 1) {
    their_front = advance(their_front, 1, &rest.even);
    my_front = to.colour ? advance(my_front, 1, &rest.even) : advance(my_front, 0, &rest.odd);
    mine = area_of(my_front, to.colour ^ 1, NO_TILES);
    depth += tiles_any(my_front);
  }
  if (to.colour == other.colour) {
    do {
      their_front = advance(their_front, 0, &rest.odd);
      mine.odd |= my_front = advance(my_front, 0, &rest.odd);
      depth += tiles_any(my_front);
      their_front = advance(their_front, 1, &rest.even);
      mine.even |= my_front = advance(my_front, 1, &rest.even);
      depth += tiles_any(my_front);
    } while (tiles_any(my_front | their_front));
  } else {
    do {
      their_front = advance(their_front, 0, &rest.odd);
      mine.even |= my_front = advance(my_front, 1, &rest.even);
      depth += tiles_any(my_front);
      their_front = advance(their_front, 1, &rest.even);
      mine.odd |= my_front = advance(my_front, 0, &rest.odd);
      depth += tiles_any(my_front);
    } while (tiles_any(my_front | their_front));
  }
  return (Move){to, mine, area_minus(area_without(open, to), area_union(rest, mine)), depth};
}

/* The open tiles after a move. */
PLATFORMS_INLINE Area
move_open(const Move *move)
{
  return area_union(move->mine, move->theirs);
}

/* In tiles of territory. */
PLATFORMS_INLINE int
move_lead(const Move *move)
{
  return area_count(move->mine) - area_count(move->theirs);
}

/* How many tiles of the mover's territory are next to the other's. */
PLATFORMS_INLINE int
move_count_gates(const Move *move)
{
  return area_count(area_border(move->mine, move->theirs));
}

/* Whether the players can never meet after this move. */
PLATFORMS_INLINE gboolean
move_separates(const Move *move)
{
  return move_count_gates(move) == 0 && !front_any(area_steps(move->theirs, move->to));
}

PLATFORMS_INLINE Duel
duel_after(const Duel *duel, const Move *move)
{
  return (Duel){move_open(move), duel->waiter, move->to};
}

/* Puts a move at `index` or, pushing others back, ahead of those before it that rank lower. */
PLATFORMS_INLINE void
moves_insert(Moves *moves, int index, Move move)
{
  for (; index > 0 && moves->moves[index - 1].rank < move.rank; index--)
    moves->moves[index] = moves->moves[index - 1];
  moves->moves[index] = move;
}

PLATFORMS_INLINE void
moves_sort(Moves *moves)
{
  for (int i = 1; i < moves->count; i++)
    moves_insert(moves, i, moves->moves[i]);
}

PLATFORMS_INLINE void
moves_remove(Moves *moves, int index)
{
  for (moves->count--; index < moves->count; index++)
    moves->moves[index] = moves->moves[index + 1];
}

/* The mirrors whose axis passes through a tile: upright, level and the two diagonals. Each is a
 * matrix on offsets from that tile. */
enum {
  N_MIRRORS = 4
};

/* Whether a spot's image lies in `within`. */
static inline gboolean
mirror_maps_into(int mirror, Spot axis, Spot spot, Area within)
{
  static const int matrices[N_MIRRORS][4] = {
      {1, 0, 0, -1}, {-1, 0, 0, 1}, {0, 1, 1, 0}, {0, -1, -1, 0}};
  const int *matrix = matrices[mirror];
  Place centre = spot_place(axis);
  Place place = spot_place(spot);
  int down = place.row - centre.row;
  int across = place.col - centre.col;
  Place image = {centre.row + matrix[0] * down + matrix[1] * across,
                 centre.col + matrix[2] * down + matrix[3] * across};

  return image.row >= 0 && image.col >= 0 && image.row < TILES_ROWS && image.col < TILES_COLS &&
         area_holds(within, spot_at(image));
}

static inline gboolean
mirror_maps_onto(int mirror, Spot axis, Spot spot, Spot image)
{
  return mirror_maps_into(mirror, axis, spot, area_of(image.tiles, image.colour, NO_TILES));
}

static inline gboolean
duel_is_symmetric(const Duel *duel, int mirror)
{
  if (!mirror_maps_onto(mirror, duel->mover, duel->waiter, duel->waiter))
    return FALSE;
  for (int colour = 0; colour < 2; colour++)
    for (Front rest = {area_tiles(duel->open, colour), colour}; front_any(rest);)
      if (!mirror_maps_into(mirror, duel->mover, front_take(&rest), duel->open))
        return FALSE;
  return TRUE;
}

/* In a position that is its own mirror image, two moves that mirror each other lead to games of the
 * same length. Drops the later of each pair, unless the position has at most `easy_tiles` and so is
 * not worth the look. */
static inline void
duel_drop_mirrored_moves(const Duel *duel, int easy_tiles, Moves *moves)
{
  if (moves->count < 2 || area_count(duel->open) <= easy_tiles)
    return;
  for (int mirror = 0; mirror < N_MIRRORS; mirror++) {
    if (!duel_is_symmetric(duel, mirror))
      continue;
    for (int i = 0; i < moves->count; i++)
      for (int j = moves->count - 1; j > i; j--)
        if (mirror_maps_onto(mirror, duel->mover, moves->moves[i].to, moves->moves[j].to))
          moves_remove(moves, j);
  }
}
