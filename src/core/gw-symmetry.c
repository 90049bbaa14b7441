#include "gw-symmetry.h"

#include <string.h>

/* Every symmetry is linear: (row, col) goes to origin + row * per_row + col * per_col. */
typedef struct {
  int rows;
  int cols;
  int origin;
  int per_row;
  int per_col;
} Mapping;

static Mapping
mapping_for(GwSymmetry symmetry, const GwLevel *level)
{
  gboolean transpose = (symmetry & GW_SYMMETRY_TRANSPOSE) != 0;
  int rows = transpose ? level->cols : level->rows;
  int cols = transpose ? level->rows : level->cols;
  int down = symmetry & GW_SYMMETRY_FLIP ? -cols : cols;
  int right = symmetry & GW_SYMMETRY_MIRROR ? -1 : 1;

  return (Mapping){
      .rows = rows,
      .cols = cols,
      .origin = (down < 0 ? (rows - 1) * cols : 0) + (right < 0 ? cols - 1 : 0),
      .per_row = transpose ? right : down,
      .per_col = transpose ? down : right,
  };
}

GwCell
gw_symmetry_map_cell(GwSymmetry symmetry, const GwLevel *level, GwCell cell)
{
  if (cell == GW_NOWHERE)
    return GW_NOWHERE;

  Mapping map = mapping_for(symmetry, level);
  return map.origin + gw_level_row(level, cell) * map.per_row +
         gw_level_col(level, cell) * map.per_col;
}

GwLevel *
gw_level_transform(const GwLevel *level, GwSymmetry symmetry)
{
  Mapping map = mapping_for(symmetry, level);
  GwLevel *result = gw_level_new(level->puzzle, map.rows, map.cols);
  const guint8 *tile = level->tiles;

  for (int row = 0; row < level->rows; row++)
    for (int col = 0; col < level->cols; col++)
      result->tiles[map.origin + row * map.per_row + col * map.per_col] = *tile++;
  for (int piece = 0; piece < GW_MAX_PIECES; piece++)
    result->pieces[piece] = gw_symmetry_map_cell(symmetry, level, level->pieces[piece]);
  return result;
}

/* Any total order serves, so the byte order of the pieces does not matter. */
static gboolean
comes_before(const GwLevel *a, const GwLevel *b)
{
  int order = a->rows - b->rows;
  if (order == 0)
    order = memcmp(a->pieces, b->pieces, sizeof a->pieces);
  if (order == 0)
    order = memcmp(a->tiles, b->tiles, gw_level_area(a));
  return order < 0;
}

GwLevel *
gw_level_canonical(const GwLevel *level)
{
  GwLevel *first = gw_level_ref(level);

  for (int symmetry = 1; symmetry < GW_N_SYMMETRIES; symmetry++) {
    g_autoptr(GwLevel) other = gw_level_transform(level, symmetry);
    if (comes_before(other, first)) {
      gw_level_unref(first);
      first = g_steal_pointer(&other);
    }
  }
  return first;
}
