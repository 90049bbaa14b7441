#include "gw-level.h"

#include "gw-puzzle.h"

#include <string.h>

enum {
  SKETCH_ROW_END = '/',
  SKETCH_ALL_PIECES = '@',
};

static gsize
level_size(int rows, int cols)
{
  return sizeof(GwLevel) + (gsize)rows * cols;
}

GwLevel *
gw_level_new(const GwPuzzle *puzzle, int rows, int cols)
{
  g_assert(rows >= 1 && rows <= puzzle->max_side && cols >= 1 && cols <= puzzle->max_side);

  GwLevel *level = g_atomic_rc_box_alloc0(level_size(rows, cols));
  level->puzzle = puzzle;
  level->rows = rows;
  level->cols = cols;
  for (int piece = 0; piece < GW_MAX_PIECES; piece++)
    level->pieces[piece] = GW_NOWHERE;
  return level;
}

GwLevel *
gw_level_new_blank(const GwPuzzle *puzzle, int rows, int cols)
{
  GwLevel *level = gw_level_new(puzzle, rows, cols);
  for (GwCell cell = 0; puzzle->walled && cell < rows * cols; cell++)
    if (gw_level_is_edge(level, cell))
      level->tiles[cell] = GW_TILE_BLOCKED;
  return level;
}

static void
place_sketch_symbol(GwLevel *level, GwCell cell, char symbol)
{
  const GwPuzzle *puzzle = level->puzzle;
  gboolean known = symbol == puzzle->tiles[GW_TILE_OPEN].symbol;

  if (symbol == puzzle->tiles[GW_TILE_BLOCKED].symbol) {
    level->tiles[cell] = GW_TILE_BLOCKED;
    known = TRUE;
  }
  for (int piece = 0; piece < puzzle->n_pieces; piece++) {
    if (symbol == puzzle->pieces[piece].symbol || symbol == SKETCH_ALL_PIECES) {
      level->pieces[piece] = cell;
      known = TRUE;
    }
  }
  g_assert(known);
}

GwLevel *
gw_level_new_from_sketch(const GwPuzzle *puzzle, const char *sketch)
{
  int cols = (int)strcspn(sketch, (const char[]){SKETCH_ROW_END, '\0'});
  int length = (int)strlen(sketch) + 1;
  g_assert(length % (cols + 1) == 0);

  GwLevel *level = gw_level_new(puzzle, length / (cols + 1), cols);
  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    place_sketch_symbol(level, cell, sketch[cell + cell / cols]);
  return level;
}

char *
gw_level_to_sketch(const GwLevel *level)
{
  const GwPuzzle *puzzle = level->puzzle;
  char *sketch = g_malloc((gsize)gw_level_area(level) + level->rows);
  const guint8 *tile = level->tiles;
  char *next = sketch;

  g_assert(level->cols > 0);
  for (int row = 0; row < level->rows; row++) {
    for (int col = 0; col < level->cols; col++)
      *next++ = puzzle->tiles[*tile++].symbol;
    *next++ = row + 1 < level->rows ? SKETCH_ROW_END : '\0';
  }
  for (int piece = 0; piece < puzzle->n_pieces; piece++) {
    GwCell cell = level->pieces[piece];
    if (cell != GW_NOWHERE)
      sketch[cell + gw_level_row(level, cell)] =
          (char)(gw_level_piece_at(level, cell) < piece ? SKETCH_ALL_PIECES
                                                        : puzzle->pieces[piece].symbol);
  }
  return sketch;
}

GwLevel *
gw_level_copy(const GwLevel *level)
{
  return g_atomic_rc_box_dup(level_size(level->rows, level->cols), (GwLevel *)level);
}

GwLevel *
gw_level_ref(const GwLevel *level)
{
  return g_atomic_rc_box_acquire((GwLevel *)level);
}

void
gw_level_unref(GwLevel *level)
{
  g_atomic_rc_box_release(level);
}

guint
gw_level_hash(gconstpointer level)
{
  const GwLevel *self = level;
  guint hash = self->cols;

  for (int piece = 0; piece < GW_MAX_PIECES; piece++)
    hash = hash * 65599 + self->pieces[piece];
  for (GwCell cell = 0; cell < gw_level_area(self); cell++)
    hash = hash * 33 + self->tiles[cell];
  return hash;
}

gboolean
gw_level_equal(gconstpointer a, gconstpointer b)
{
  const GwLevel *one = a;
  const GwLevel *other = b;

  return one->puzzle == other->puzzle && one->rows == other->rows && one->cols == other->cols &&
         memcmp(one->pieces, other->pieces, sizeof one->pieces) == 0 &&
         memcmp(one->tiles, other->tiles, gw_level_area(one)) == 0;
}

int
gw_level_piece_at(const GwLevel *level, GwCell cell)
{
  for (int piece = 0; cell != GW_NOWHERE && piece < GW_MAX_PIECES; piece++)
    if (level->pieces[piece] == cell)
      return piece;
  return -1;
}

int
gw_level_count_open(const GwLevel *level)
{
  G_STATIC_ASSERT(GW_TILE_OPEN == 0 && GW_TILE_BLOCKED == 1);
  int area = gw_level_area(level);
  int count = area;
  GwCell cell = 0;

  /* A ribbon asks at every frame. The product has the sum of the eight bytes in its top one. */
  for (guint64 tiles; cell + (int)sizeof tiles <= area; cell += sizeof tiles) {
    memcpy(&tiles, level->tiles + cell, sizeof tiles);
    count -= (int)(tiles * 0x0101010101010101 >> 56);
  }
  for (; cell < area; cell++)
    count -= level->tiles[cell];
  return count;
}
