#include "gw-edit.h"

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

GwLevel *
gw_edit_box(const GwLevel *level, GwRect rect, gboolean filled, GwTile tile)
{
  GwLevel *result = gw_level_copy(level);
  GwRect inside = {rect.row + 1, rect.col + 1, rect.rows - 2, rect.cols - 2};
  GwRect part = gw_rect_clip(rect, level);

  for (int row = part.row; row < part.row + part.rows; row++)
    for (int col = part.col; col < part.col + part.cols; col++)
      if (filled || !gw_rect_contains(inside, (GwPoint){row, col}))
        paint(result, gw_level_cell(level, row, col), tile);
  return result;
}

GwLevel *
gw_edit_fill(const GwLevel *level, GwCell cell, GwTile tile)
{
  GwLevel *result = gw_level_copy(level);
  if (cell == GW_NOWHERE)
    return result;

  g_autofree GwCell *queue = g_new(GwCell, gw_level_area(level));
  g_autofree guint8 *seen = g_new0(guint8, gw_level_area(level));
  int length = 0;

  queue[length++] = cell;
  seen[cell] = TRUE;
  for (int head = 0; head < length; head++) {
    paint(result, queue[head], tile);
    for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
      GwCell next = gw_level_neighbour(level, queue[head], direction);
      if (next != GW_NOWHERE && !seen[next] && level->tiles[next] == level->tiles[cell]) {
        seen[next] = TRUE;
        queue[length++] = next;
      }
    }
  }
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

GwLevel *
gw_edit_resize(const GwLevel *level, GwGrowth *growth)
{
  int *beyond = growth->beyond;
  int rows = limit_growth(level->puzzle, level->rows, &beyond[GW_UP], &beyond[GW_DOWN]);
  int cols = limit_growth(level->puzzle, level->cols, &beyond[GW_LEFT], &beyond[GW_RIGHT]);
  GwLevel *result = gw_level_new(level->puzzle, rows, cols);
  guint walls = walled_edges(level);

  for (GwCell cell = 0; cell < rows * cols; cell++) {
    GwCell old = gw_level_cell(level, cell / cols - beyond[GW_UP], cell % cols - beyond[GW_LEFT]);

    if (edges_of(result, cell) & walls) {
      result->tiles[cell] = GW_TILE_BLOCKED;
    } else if (old != GW_NOWHERE && !(edges_of(level, old) & walls)) {
      result->tiles[cell] = level->tiles[old];
      for (int piece = 0; piece < GW_MAX_PIECES; piece++)
        if (level->pieces[piece] == old)
          result->pieces[piece] = cell;
    }
  }
  return result;
}

/* Copies `source` onto `target`, with its top left cell at `corner`. */
static void
overlay(GwLevel *target, const GwLevel *source, GwPoint corner)
{
  for (GwCell from = 0; from < gw_level_area(source); from++) {
    GwCell to = gw_level_cell(target, gw_level_row(source, from) + corner.row,
                              gw_level_col(source, from) + corner.col);
    if (to == GW_NOWHERE)
      continue;

    target->tiles[to] = source->tiles[from];
    gboolean taken = !gw_level_is_open(source, from) ||
                     (!source->puzzle->pieces_share && gw_level_piece_at(source, from) >= 0);
    for (int piece = 0; piece < GW_MAX_PIECES; piece++) {
      if (source->pieces[piece] == from)
        target->pieces[piece] = to;
      else if (target->pieces[piece] == to && taken)
        target->pieces[piece] = GW_NOWHERE;
    }
  }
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
