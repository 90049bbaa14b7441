/* A set of tiles of one checkerboard colour, as bits. The bitwise operators work on it.
 *
 * Every step changes colour, so the front of a flood is always of one colour, and keeping the
 * colours apart halves the bits that each step handles. A tile's colour is (row + col) % 2. In both
 * layouts the bits are in reading order. Only this file knows the width. */
#pragma once

#include "platforms-engine.h"

#define PLATFORMS_INLINE static inline __attribute__((always_inline))

typedef struct {
  int row;
  int col;
} Place;

#if PLATFORMS_WIDE

/* Sixteen rows of eight bits. Bit k of a row is its column 2k or 2k + 1, whichever has the colour.
 */
typedef guint64 Tiles __attribute__((vector_size(16)));

enum {
  TILES_ROWS = PLATFORMS_MAX_SIDE,
  TILES_COLS = PLATFORMS_MAX_SIDE,
};

#define EVEN_ROWS G_GUINT64_CONSTANT(0x00FF00FF00FF00FF)
#define FIRST_BITS G_GUINT64_CONSTANT(0x0101010101010101)

PLATFORMS_INLINE Tiles
tiles_at(Place place)
{
  guint64 bit = (guint64)1 << (place.row % 8 * 8 + place.col / 2);
  return place.row < 8 ? (Tiles){bit, 0} : (Tiles){0, bit};
}

PLATFORMS_INLINE Place
tiles_place(int index, int colour)
{
  return (Place){index / 8, index % 8 * 2 + (index / 8 + colour) % 2};
}

/* The neighbours of some tiles, as four sets in which no two tiles share a neighbour. */
PLATFORMS_INLINE void
tiles_sides(Tiles tiles, int colour, Tiles sides[4])
{
  guint64 odd_columns = colour ? EVEN_ROWS : ~EVEN_ROWS;

  sides[0] = tiles;
  sides[1] =
      (tiles << 1 & (odd_columns & ~FIRST_BITS)) | (tiles >> 1 & ~(odd_columns | FIRST_BITS << 7));
  sides[2] = tiles << 8 | (Tiles){0, tiles[0]} >> 56;
  sides[3] = tiles >> 8 | (Tiles){tiles[1], 0} << 56;
}

PLATFORMS_INLINE gboolean
tiles_any(Tiles tiles)
{
  return (tiles[0] | tiles[1]) != 0;
}

PLATFORMS_INLINE int
tiles_count(Tiles tiles)
{
  return __builtin_popcountll(tiles[0]) + __builtin_popcountll(tiles[1]);
}

PLATFORMS_INLINE Tiles
tiles_first(Tiles tiles)
{
  return tiles[0] != 0 ? (Tiles){tiles[0] & -tiles[0], 0} : tiles & -tiles;
}

/* The number of the first tile's bit, below 128. */
PLATFORMS_INLINE int
tiles_index(Tiles tiles)
{
  return tiles[0] != 0 ? __builtin_ctzll(tiles[0]) : 64 + __builtin_ctzll(tiles[1]);
}

PLATFORMS_INLINE guint64
tiles_fold(Tiles tiles)
{
  guint64 mixed = tiles[1] * G_GUINT64_CONSTANT(0xA0761D6478BD642F);
  return tiles[0] ^ mixed ^ mixed >> 32;
}

#else

/* Cells are numbered in rows of eleven, from 2, and a cell's bit is half its number:
 *
 *    1  1  2  2  3  3  4  4  5  5  (6)
 *    6  7  7  8  8  9  9 10 10 11 (11)
 *   12 12 13 13 ...
 *
 * The odd row length makes the number's parity the colour, and the spare column keeps steps from
 * wrapping, so they need no masks. Bit 0 is spare so that no tile is lost by a shift right. */
typedef guint64 Tiles;

enum {
  TILES_ROWS = PLATFORMS_NARROW_ROWS,
  TILES_COLS = PLATFORMS_NARROW_COLS,
  ROW_LENGTH = TILES_COLS + 1,
};

PLATFORMS_INLINE Tiles
tiles_at(Place place)
{
  return (Tiles)2 << (place.row * ROW_LENGTH + place.col) / 2;
}

PLATFORMS_INLINE Place
tiles_place(int index, int colour)
{
  int cell = 2 * (index - 1) + colour;
  return (Place){cell / ROW_LENGTH, cell % ROW_LENGTH};
}

PLATFORMS_INLINE void
tiles_sides(Tiles tiles, int colour, Tiles sides[4])
{
  Tiles left = tiles >> (colour ^ 1);

  sides[0] = left;
  sides[1] = left << 1;
  sides[2] = left << (ROW_LENGTH / 2 + 1);
  sides[3] = left >> ROW_LENGTH / 2;
}

PLATFORMS_INLINE gboolean
tiles_any(Tiles tiles)
{
  return tiles != 0;
}

PLATFORMS_INLINE int
tiles_count(Tiles tiles)
{
  return __builtin_popcountll(tiles);
}

PLATFORMS_INLINE Tiles
tiles_first(Tiles tiles)
{
  return tiles & -tiles;
}

PLATFORMS_INLINE int
tiles_index(Tiles tiles)
{
  return __builtin_ctzll(tiles);
}

PLATFORMS_INLINE guint64
tiles_fold(Tiles tiles)
{
  return tiles;
}

#endif

#define NO_TILES ((Tiles){0})

/* The neighbours of some tiles, which have the other colour. They may lie off the board. */
PLATFORMS_INLINE Tiles
tiles_around(Tiles tiles, int colour)
{
  Tiles sides[4];

  tiles_sides(tiles, colour, sides);
  return sides[0] | sides[1] | sides[2] | sides[3];
}

/* The neighbours of two or more of the tiles. */
PLATFORMS_INLINE Tiles
tiles_between(Tiles tiles, int colour)
{
  Tiles sides[4];

  tiles_sides(tiles, colour, sides);
  return (sides[0] & sides[1]) | (sides[2] & sides[3]) |
         ((sides[0] | sides[1]) & (sides[2] | sides[3]));
}
