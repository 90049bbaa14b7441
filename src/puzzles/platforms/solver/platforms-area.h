/* Sets of tiles that know their colours: an area of both, and a front of one. */
#pragma once

#include "platforms-tiles.h"

typedef struct {
  Tiles even;
  Tiles odd;
} Area;

/* Tiles of one colour: the edge of a flood, or the steps from a tile. */
typedef struct {
  Tiles tiles;
  int colour;
} Front;

/* A front of exactly one tile. */
typedef Front Spot;

enum {
  MAX_TILES = PLATFORMS_MAX_SIDE * PLATFORMS_MAX_SIDE
};

PLATFORMS_INLINE Spot
spot_at(Place place)
{
  return (Spot){tiles_at(place), (place.row + place.col) % 2};
}

PLATFORMS_INLINE Place
spot_place(Spot spot)
{
  return tiles_place(tiles_index(spot.tiles), spot.colour);
}

/* In steps, with nothing in the way. */
PLATFORMS_INLINE int
spot_distance(Spot a, Spot b)
{
  Place from = spot_place(a);
  Place to = spot_place(b);
  return ABS(to.row - from.row) + ABS(to.col - from.col);
}

/* Below MAX_TILES, and different for each tile. */
PLATFORMS_INLINE int
spot_number(Spot spot)
{
  return 2 * tiles_index(spot.tiles) + spot.colour;
}

PLATFORMS_INLINE gboolean
front_any(Front front)
{
  return tiles_any(front.tiles);
}

/* Removes and returns the first tile of a front that has one. */
PLATFORMS_INLINE Spot
front_take(Front *front)
{
  Spot first = {tiles_first(front->tiles), front->colour};

  front->tiles ^= first.tiles;
  return first;
}

PLATFORMS_INLINE gboolean
fronts_meet(Front a, Front b)
{
  return a.colour == b.colour && tiles_any(a.tiles & b.tiles);
}

PLATFORMS_INLINE gboolean
fronts_touch(Front a, Front b)
{
  return fronts_meet((Front){tiles_around(a.tiles, a.colour), a.colour ^ 1}, b);
}

PLATFORMS_INLINE Tiles
area_tiles(Area area, int colour)
{
  return colour ? area.odd : area.even;
}

/* The area with `tiles` of one colour and `others` of the other. */
PLATFORMS_INLINE Area
area_of(Tiles tiles, int colour, Tiles others)
{
  return colour ? (Area){others, tiles} : (Area){tiles, others};
}

PLATFORMS_INLINE Area
area_union(Area a, Area b)
{
  return (Area){a.even | b.even, a.odd | b.odd};
}

PLATFORMS_INLINE Area
area_minus(Area a, Area b)
{
  return (Area){a.even & ~b.even, a.odd & ~b.odd};
}

PLATFORMS_INLINE Area
area_with(Area area, Front front)
{
  return area_union(area, area_of(front.tiles, front.colour, NO_TILES));
}

PLATFORMS_INLINE Area
area_without(Area area, Front front)
{
  return area_minus(area, area_of(front.tiles, front.colour, NO_TILES));
}

PLATFORMS_INLINE gboolean
area_holds(Area area, Spot spot)
{
  return tiles_any(area_tiles(area, spot.colour) & spot.tiles);
}

PLATFORMS_INLINE gboolean
area_equal(Area a, Area b)
{
  return !tiles_any((a.even ^ b.even) | (a.odd ^ b.odd));
}

PLATFORMS_INLINE int
area_count(Area area)
{
  return tiles_count(area.even) + tiles_count(area.odd);
}

/* How many pairs of its tiles are neighbours. */
PLATFORMS_INLINE int
area_count_edges(Area area)
{
  Tiles sides[4];

  tiles_sides(area.odd, 1, sides);
  return tiles_count(sides[0] & area.even) + tiles_count(sides[1] & area.even) +
         tiles_count(sides[2] & area.even) + tiles_count(sides[3] & area.even);
}

PLATFORMS_INLINE guint32
area_hash(Area area, guint64 tag)
{
  guint64 hash = tiles_fold(area.even) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15) +
                 tiles_fold(area.odd) * G_GUINT64_CONSTANT(0xE7037ED1A0B428DB);
  return ((hash ^ hash >> 32) + tag) * G_GUINT64_CONSTANT(0x8EBC6AF09C88C6E3) >> 32;
}

/* The place of a hash in an array of any length. */
PLATFORMS_INLINE gsize
hash_slot(guint32 hash, gsize count)
{
  return (guint64)hash * count >> 32;
}

/* The tiles of an area that are one step from a front. */
PLATFORMS_INLINE Front
area_steps(Area area, Front from)
{
  int colour = from.colour ^ 1;
  return (Front){tiles_around(from.tiles, from.colour) & area_tiles(area, colour), colour};
}

/* The tiles of an area that are next to another area. */
PLATFORMS_INLINE Area
area_border(Area area, Area other)
{
  return (Area){area.even & tiles_around(other.odd, 1), area.odd & tiles_around(other.even, 0)};
}

/* A quick sign that the area around a spot stays in one part without it. Each tile at a corner of
 * the spot joins two of its steps, so one fewer than the steps join them all. */
PLATFORMS_INLINE gboolean
area_is_whole_around(Area area, Spot spot)
{
  Front steps = area_steps(area, spot);
  Tiles corners = tiles_between(steps.tiles, steps.colour) & area_tiles(area, spot.colour);

  return tiles_count(corners) + 1 >= tiles_count(steps.tiles);
}

/* The tiles of an area that a walk from a spot can reach. */
PLATFORMS_INLINE Area
area_flood(Area area, Spot from)
{
  Front steps = area_steps(area, from);
  Area reached = area_of(steps.tiles, steps.colour, NO_TILES);
  Tiles before;

  reached.even |= tiles_around(reached.odd, 1) & area.even;
  do {
    before = reached.even;
    reached.odd |= tiles_around(reached.even, 0) & area.odd;
    reached.even |= tiles_around(reached.odd, 1) & area.even;
  } while (tiles_any(reached.even ^ before));
  return reached;
}
