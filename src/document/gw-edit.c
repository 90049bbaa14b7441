#include "gw-edit.h"

#include <string.h>

GwLevel *
gw_edit_new_starter(const GwPuzzle *puzzle)
{
  g_autoptr(GwLevel) example = gw_level_new_from_sketch(puzzle, puzzle->example);
  GwLevel *level = gw_level_new_blank(puzzle, example->rows, example->cols);

  for (int piece = 0; piece < GW_MAX_PIECES; piece++)
    level->pieces[piece] = example->pieces[piece];
  return level;
}

static void
paint(GwLevel *level, GwCell cell, GwTile tile)
{
  if (cell != GW_NOWHERE && (tile == GW_TILE_OPEN || gw_level_piece_at(level, cell) < 0))
    level->tiles[cell] = tile;
}

GwLevel *
gw_edit_line(const GwLevel *level, GwPoint from, GwPoint to, GwTile tile)
{
  GwLevel *result = gw_level_copy(level);
  int rows = ABS(to.row - from.row);
  int cols = ABS(to.col - from.col);
  GwPoint at = from;

  paint(result, gw_level_cell_at(level, at), tile);
  for (int down = 0, across = 0; down < rows || across < cols;) {
    /* Cross whichever grid line the true line meets first. */
    if ((2 * across + 1) * rows < (2 * down + 1) * cols) {
      at.col += to.col > from.col ? 1 : -1;
      across++;
    } else {
      at.row += to.row > from.row ? 1 : -1;
      down++;
    }
    paint(result, gw_level_cell_at(level, at), tile);
  }
  return result;
}

/* After painting whole runs: no piece loses its floor. */
static void
spare_pieces(GwLevel *result, const GwLevel *level, GwTile tile)
{
  for (int piece = 0; tile != GW_TILE_OPEN && piece < GW_MAX_PIECES; piece++)
    if (level->pieces[piece] != GW_NOWHERE)
      result->tiles[level->pieces[piece]] = level->tiles[level->pieces[piece]];
}

GwLevel *
gw_edit_box(const GwLevel *level, GwRect rect, gboolean filled, GwTile tile)
{
  GwLevel *result = gw_level_copy(level);
  GwRect part = gw_rect_clip(rect, level);

  for (int row = part.row; row < part.row + part.rows; row++) {
    if (filled || row == rect.row || row == rect.row + rect.rows - 1)
      memset(result->tiles + gw_level_cell(level, row, part.col), (int)tile, part.cols);
    paint(result, gw_level_cell(level, row, rect.col), tile);
    paint(result, gw_level_cell(level, row, rect.col + rect.cols - 1), tile);
  }
  spare_pieces(result, level, tile);
  return result;
}

/* Toggles the run of `old` tiles that a cell is in, and adds a cell of each such run that touches
 * it from above or below. */
static void
toggle_run(GwLevel *level, GwCell cell, GwTile old, GArray *seeds)
{
  guint8 *tiles = level->tiles;
  GwCell row_start = cell - gw_level_col(level, cell);
  GwCell first = cell;
  GwCell end = cell;

  while (first > row_start && tiles[first - 1] == old)
    first--;
  while (end < row_start + level->cols && tiles[end] == old)
    end++;
  memset(tiles + first, !old, end - first);

  for (int shift = -level->cols; shift <= level->cols; shift += 2 * level->cols) {
    if (first + shift < 0 || first + shift >= gw_level_area(level))
      continue;
    for (GwCell next = first + shift; next < end + shift; next++)
      if (tiles[next] == old && (next == first + shift || tiles[next - 1] != old))
        g_array_append_val(seeds, next);
  }
}

GwLevel *
gw_edit_fill(const GwLevel *level, GwCell cell, GwTile tile)
{
  GwLevel *result = gw_level_copy(level);
  if (cell == GW_NOWHERE || level->tiles[cell] == tile)
    return result;

  g_autoptr(GArray) seeds = g_array_new(FALSE, FALSE, sizeof(GwCell));
  g_array_append_val(seeds, cell);
  for (guint i = 0; i < seeds->len; i++)
    if (result->tiles[g_array_index(seeds, GwCell, i)] != tile)
      toggle_run(result, g_array_index(seeds, GwCell, i), level->tiles[cell], seeds);
  spare_pieces(result, level, tile);
  return result;
}

GwLevel *
gw_edit_place(const GwLevel *level, int piece, GwCell cell)
{
  GwLevel *result = gw_level_copy(level);
  int in_the_way = level->puzzle->pieces_share ? -1 : gw_level_piece_at(level, cell);

  if (in_the_way >= 0)
    result->pieces[in_the_way] = level->pieces[piece];
  result->pieces[piece] = cell;
  paint(result, cell, GW_TILE_OPEN);
  return result;
}

int
gw_edit_min_side(const GwPuzzle *puzzle)
{
  return puzzle->walled ? 3 : 1;
}

/* A bit for each edge that the cell lies on. */
static guint
edges_of(const GwLevel *level, GwCell cell)
{
  guint edges = 0;
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
    if (gw_level_neighbour(level, cell, direction) == GW_NOWHERE)
      edges |= 1U << direction;
  return edges;
}

static guint
walled_edges(const GwLevel *level)
{
  guint edges = level->puzzle->walled ? (1U << GW_N_DIRECTIONS) - 1 : 0;
  for (GwCell cell = 0; edges != 0 && cell < gw_level_area(level); cell++)
    if (gw_level_is_open(level, cell))
      edges &= ~edges_of(level, cell);
  return edges;
}

/* Returns the new length of a side. A level that came in too small is not forced to grow. */
static int
limit_growth(const GwPuzzle *puzzle, int side, int *before, int *after)
{
  int wanted = side + *before + *after;
  int allowed = CLAMP(wanted, MIN(side, gw_edit_min_side(puzzle)), puzzle->max_side);

  *(*after != 0 ? after : before) += allowed - wanted;
  return allowed;
}

/* Where a cell of one level lies on another, if the first has its top left cell at `corner`. */
static GwCell
shift_cell(const GwLevel *level, GwCell cell, const GwLevel *other, GwPoint corner)
{
  if (cell == GW_NOWHERE)
    return GW_NOWHERE;
  return gw_level_cell(other, gw_level_row(level, cell) + corner.row,
                       gw_level_col(level, cell) + corner.col);
}

/* Copies `source` onto `target`, with its top left cell at `corner`. */
static void
overlay(GwLevel *target, const GwLevel *source, GwPoint corner)
{
  GwRect part = gw_rect_clip((GwRect){corner.row, corner.col, source->rows, source->cols}, target);

  for (int row = part.row; row < part.row + part.rows; row++)
    memcpy(target->tiles + gw_level_cell(target, row, part.col),
           source->tiles + gw_level_cell(source, row - corner.row, part.col - corner.col),
           part.cols);

  for (int piece = 0; piece < GW_MAX_PIECES; piece++) {
    GwCell to = shift_cell(source, source->pieces[piece], target, corner);
    GwCell under =
        shift_cell(target, target->pieces[piece], source, (GwPoint){-corner.row, -corner.col});

    if (to != GW_NOWHERE)
      target->pieces[piece] = to;
    else if (under != GW_NOWHERE &&
             (!gw_level_is_open(source, under) ||
              (!source->puzzle->pieces_share && gw_level_piece_at(source, under) >= 0)))
      target->pieces[piece] = GW_NOWHERE;
  }
}

/* Gives a tile to some of the edges, and takes the pieces off them. */
static void
replace_edges(GwLevel *level, guint edges, GwTile tile)
{
  for (GwCell cell = 0; edges != 0 && cell < gw_level_area(level); cell++)
    if (edges_of(level, cell) & edges)
      level->tiles[cell] = tile;
  for (int piece = 0; piece < GW_MAX_PIECES; piece++)
    if (level->pieces[piece] != GW_NOWHERE && (edges_of(level, level->pieces[piece]) & edges))
      level->pieces[piece] = GW_NOWHERE;
}

GwLevel *
gw_edit_resize(const GwLevel *level, GwGrowth *growth)
{
  int *beyond = growth->beyond;
  int rows = limit_growth(level->puzzle, level->rows, &beyond[GW_UP], &beyond[GW_DOWN]);
  int cols = limit_growth(level->puzzle, level->cols, &beyond[GW_LEFT], &beyond[GW_RIGHT]);
  GwLevel *result = gw_level_new(level->puzzle, rows, cols);
  g_autoptr(GwLevel) inside = gw_level_copy(level);
  guint walls = walled_edges(level);

  replace_edges(inside, walls, GW_TILE_OPEN);
  overlay(result, inside, (GwPoint){beyond[GW_UP], beyond[GW_LEFT]});
  replace_edges(result, walls, GW_TILE_BLOCKED);
  return result;
}

GwLevel *
gw_edit_extract(const GwLevel *level, GwRect rect)
{
  GwLevel *extract = gw_level_new(level->puzzle, rect.rows, rect.cols);
  overlay(extract, level, (GwPoint){-rect.row, -rect.col});
  return extract;
}

GwLevel *
gw_edit_erase(const GwLevel *level, GwRect rect)
{
  GwLevel *result = gw_edit_box(level, rect, TRUE, GW_TILE_OPEN);

  for (int piece = 0; piece < GW_MAX_PIECES; piece++)
    if (level->pieces[piece] != GW_NOWHERE &&
        gw_rect_contains(rect, gw_level_point(level, level->pieces[piece])))
      result->pieces[piece] = GW_NOWHERE;
  return result;
}

GwLevel *
gw_edit_paste(const GwLevel *level, const GwLevel *extract, GwPoint corner)
{
  g_assert(extract->puzzle == level->puzzle);

  GwLevel *result = gw_level_copy(level);
  overlay(result, extract, corner);
  return result;
}
