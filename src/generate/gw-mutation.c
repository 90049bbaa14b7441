#include "gw-mutation.h"

#include <string.h>

enum {
  /* On a larger board, most cells have no bearing on the answer. */
  LARGE_AREA = 200,
  NEARBY = 2,
};

int
gw_inner_side(const GwPuzzle *puzzle, int side)
{
  return puzzle->walled ? MAX(side - 2, 0) : side;
}

gboolean
gw_size_has_room(const GwPuzzle *puzzle, int rows, int cols)
{
  int needed = puzzle->pieces_share ? 1 : MAX(gw_puzzle_n_level_pieces(puzzle), 1);
  return gw_inner_side(puzzle, rows) * gw_inner_side(puzzle, cols) >= needed;
}

static GwCell
inner_cell(const GwLevel *level, int row, int col)
{
  int border = level->puzzle->walled;
  return gw_level_cell(level, CLAMP(row, border, level->rows - 1 - border),
                       CLAMP(col, border, level->cols - 1 - border));
}

static GwCell
random_cell(const GwLevel *level, GRand *rand)
{
  int border = level->puzzle->walled;
  int row = g_rand_int_range(rand, border, level->rows - border);
  return gw_level_cell(level, row, g_rand_int_range(rand, border, level->cols - border));
}

static GwCell
cell_near(const GwLevel *level, GwCell cell, int reach, GRand *rand)
{
  int row = gw_level_row(level, cell) + g_rand_int_range(rand, -reach, reach + 1);
  int col = gw_level_col(level, cell) + g_rand_int_range(rand, -reach, reach + 1);
  return inner_cell(level, row, col);
}

void
gw_level_finish_randomly(GwLevel *level, GRand *rand)
{
  g_assert(gw_size_has_room(level->puzzle, level->rows, level->cols));
  for (int piece = 0; piece < gw_puzzle_n_level_pieces(level->puzzle); piece++) {
    GwCell cell = level->pieces[piece];

    level->pieces[piece] = GW_NOWHERE;
    while (cell == GW_NOWHERE ||
           (!level->puzzle->pieces_share && gw_level_piece_at(level, cell) >= 0))
      cell = random_cell(level, rand);
    level->pieces[piece] = cell;
    level->tiles[cell] = GW_TILE_OPEN;
  }
  if (gw_level_count_open(level) == 0)
    level->tiles[random_cell(level, rand)] = GW_TILE_OPEN;
}

void
gw_level_block_randomly(GwLevel *level, double share, GRand *rand)
{
  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    if (g_rand_double(rand) < share && gw_level_piece_at(level, cell) < 0)
      level->tiles[cell] = GW_TILE_BLOCKED;
}

/* A cell close to where some piece stands at some moment of the solution. */
static GwCell
cell_near_play(const GwSolvedLevel *solved, GRand *rand)
{
  const GwSolution *solution = &solved->solution;
  g_autoptr(GwPosition) position = gw_position_new(solved->level);

  if (solution->line != NULL) {
    g_autofree char *part =
        g_strndup(solution->line, g_rand_int_range(rand, 0, solution->moves + 1));
    gw_position_play_line(position, solution->start, part, NULL);
  }

  GwCell cell = position->pieces[g_rand_int_range(rand, 0, solved->level->puzzle->n_pieces)];
  return cell != GW_NOWHERE ? cell_near(solved->level, cell, NEARBY, rand)
                            : random_cell(solved->level, rand);
}

static void
toggle(GwLevel *level, GwCell cell)
{
  if (gw_level_piece_at(level, cell) < 0)
    level->tiles[cell] = gw_level_is_open(level, cell) ? GW_TILE_BLOCKED : GW_TILE_OPEN;
}

GwLevel *
gw_solved_level_mutate(const GwSolvedLevel *solved, GRand *rand)
{
  GwLevel *level = gw_level_copy(solved->level);
  int n_pieces = gw_puzzle_n_level_pieces(level->puzzle);
  GwCell cell = gw_level_area(level) > LARGE_AREA && g_rand_int_range(rand, 0, 4) > 0
                    ? cell_near_play(solved, rand)
                    : random_cell(level, rand);

  if (n_pieces > 0 && g_rand_int_range(rand, 0, 4) == 0) {
    int piece = g_rand_int_range(rand, 0, n_pieces);
    int other = gw_level_piece_at(level, cell);
    if (other >= 0 && !level->puzzle->pieces_share)
      level->pieces[other] = level->pieces[piece];
    level->pieces[piece] = cell;
    level->tiles[cell] = GW_TILE_OPEN;
    return level;
  }

  GwCell second = cell_near(level, cell, 1, rand);
  toggle(level, cell);
  if (second != cell && g_rand_int_range(rand, 0, 3) == 0)
    toggle(level, second);
  return level;
}

GwLevel *
gw_level_embed(const GwLevel *level, int rows, int cols, GRand *rand)
{
  GwLevel *large = gw_level_new(level->puzzle, rows, cols);
  int top = g_rand_int_range(rand, 0, rows - level->rows + 1);
  int left = g_rand_int_range(rand, 0, cols - level->cols + 1);

  memset(large->tiles, GW_TILE_BLOCKED, gw_level_area(large));
  for (GwCell cell = 0; cell < gw_level_area(level); cell++) {
    GwCell place =
        gw_level_cell(large, top + gw_level_row(level, cell), left + gw_level_col(level, cell));
    large->tiles[place] = level->tiles[cell];
    for (int piece = 0; piece < GW_MAX_PIECES; piece++)
      if (level->pieces[piece] == cell)
        large->pieces[piece] = place;
  }
  return large;
}

GwLevel *
gw_level_without_lines(const GwLevel *level, gboolean rows, int first, int count)
{
  int fewer_rows = rows ? count : 0;
  int fewer_cols = count - fewer_rows;
  GwLevel *small = gw_level_new(level->puzzle, level->rows - fewer_rows, level->cols - fewer_cols);

  for (GwCell cell = 0; cell < gw_level_area(small); cell++) {
    int row = gw_level_row(small, cell);
    int col = gw_level_col(small, cell);
    small->tiles[cell] = level->tiles[gw_level_cell(level, row < first ? row : row + fewer_rows,
                                                    col < first ? col : col + fewer_cols)];
  }
  for (int piece = 0; piece < gw_puzzle_n_level_pieces(level->puzzle); piece++) {
    int row = gw_level_row(level, level->pieces[piece]);
    int col = gw_level_col(level, level->pieces[piece]);
    small->pieces[piece] = inner_cell(small, row - CLAMP(row - first, 0, fewer_rows),
                                      col - CLAMP(col - first, 0, fewer_cols));
    small->tiles[small->pieces[piece]] = GW_TILE_OPEN;
  }
  return small;
}

static gboolean
is_within(const GwLevel *level, GwCell cell, GwRect part)
{
  return cell != GW_NOWHERE && gw_rect_contains(part, gw_level_point(level, cell));
}

void
gw_level_copy_part(GwLevel *level, const GwLevel *source, GwRect part)
{
  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    if (is_within(level, cell, part))
      level->tiles[cell] = source->tiles[cell];
  for (int piece = 0; piece < GW_MAX_PIECES; piece++)
    if (is_within(source, source->pieces[piece], part))
      level->pieces[piece] = source->pieces[piece];
}

gboolean
gw_level_part_equal(const GwLevel *a, const GwLevel *b, GwRect part)
{
  for (GwCell cell = 0; cell < gw_level_area(a); cell++)
    if (a->tiles[cell] != b->tiles[cell] && is_within(a, cell, part))
      return FALSE;
  for (int piece = 0; piece < GW_MAX_PIECES; piece++)
    if (a->pieces[piece] != b->pieces[piece] &&
        (is_within(a, a->pieces[piece], part) || is_within(b, b->pieces[piece], part)))
      return FALSE;
  return TRUE;
}
