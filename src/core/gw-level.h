/* A level: a grid of tiles with pieces on it, for one puzzle.
 *
 * A level is written only by its maker, between gw_level_new() or gw_level_copy() and the moment
 * that it is handed on. From then on it is immutable, so any thread may hold a reference. It may be
 * unfinished; gw_level_check() tells. */
#pragma once

#include <glib.h>

enum {
  GW_MAX_SIDE = 2048,
  /* A level with a longer side is huge. It is read, edited, solved, played and drawn like any
   * other, but none is generated, and whatever takes many searches or a page refuses it. */
  GW_ORDINARY_SIDE = 256,
  GW_MAX_PIECES = 3,
};

/* row * cols + column, counted from the top left. */
typedef int GwCell;
enum {
  GW_NOWHERE = -1
};

/* Opposite directions differ in their lowest bit. */
typedef enum {
  GW_UP,
  GW_DOWN,
  GW_LEFT,
  GW_RIGHT,
} GwDirection;
enum {
  GW_N_DIRECTIONS = 4
};

typedef enum {
  GW_TILE_OPEN,    /* floor, platform, free cell */
  GW_TILE_BLOCKED, /* wall, gap, obstacle */
} GwTile;
enum {
  GW_N_TILES = 2
};

typedef struct GwPuzzle GwPuzzle;

typedef struct {
  const GwPuzzle *puzzle;
  int rows;
  int cols;
  GwCell pieces[GW_MAX_PIECES]; /* in the order of the puzzle's table; GW_NOWHERE if absent */
  guint8 tiles[];               /* a GwTile for each cell */
} GwLevel;

/* All open, with no pieces. The sides are from 1 to the puzzle's max_side. */
GwLevel *gw_level_new(const GwPuzzle *puzzle, int rows, int cols);

/* As gw_level_new(), but with a border of walls if the puzzle has one. */
GwLevel *gw_level_new_blank(const GwPuzzle *puzzle, int rows, int cols);

/* A level from a literal in the source, such as "####/#RB#/#O.#/####": the puzzle's symbols, a
 * slash between rows, and '@' for a cell that holds every piece. Not for text from users. */
GwLevel *gw_level_new_from_sketch(const GwPuzzle *puzzle, const char *sketch);

/* The sketch of a level, for messages and tests. A piece hides the tile under it. */
char *gw_level_to_sketch(const GwLevel *level);

/* A copy that the caller may still write. */
GwLevel *gw_level_copy(const GwLevel *level);

GwLevel *gw_level_ref(const GwLevel *level);
void gw_level_unref(GwLevel *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwLevel, gw_level_unref)

/* A GHashFunc and a GEqualFunc. */
guint gw_level_hash(gconstpointer level);
gboolean gw_level_equal(gconstpointer a, gconstpointer b);

/* The first piece on a cell, or -1. */
int gw_level_piece_at(const GwLevel *level, GwCell cell);

int gw_level_count_open(const GwLevel *level);

static inline int
gw_level_area(const GwLevel *level)
{
  return level->rows * level->cols;
}

static inline gboolean
gw_level_is_huge(const GwLevel *level)
{
  return MAX(level->rows, level->cols) > GW_ORDINARY_SIDE;
}

static inline int
gw_level_row(const GwLevel *level, GwCell cell)
{
  return cell / level->cols;
}

static inline int
gw_level_col(const GwLevel *level, GwCell cell)
{
  return cell % level->cols;
}

/* GW_NOWHERE outside the board. */
static inline GwCell
gw_level_cell(const GwLevel *level, int row, int col)
{
  gboolean inside = row >= 0 && row < level->rows && col >= 0 && col < level->cols;
  return inside ? row * level->cols + col : GW_NOWHERE;
}

static inline int
gw_direction_rows(GwDirection direction)
{
  return (direction == GW_DOWN) - (direction == GW_UP);
}

static inline int
gw_direction_cols(GwDirection direction)
{
  return (direction == GW_RIGHT) - (direction == GW_LEFT);
}

/* GW_NOWHERE past the edge. */
static inline GwCell
gw_level_neighbour(const GwLevel *level, GwCell cell, GwDirection direction)
{
  return gw_level_cell(level, gw_level_row(level, cell) + gw_direction_rows(direction),
                       gw_level_col(level, cell) + gw_direction_cols(direction));
}

/* FALSE for GW_NOWHERE, so the outside of the board acts as blocked. */
static inline gboolean
gw_level_is_open(const GwLevel *level, GwCell cell)
{
  return cell != GW_NOWHERE && level->tiles[cell] == GW_TILE_OPEN;
}

static inline gboolean
gw_level_is_edge(const GwLevel *level, GwCell cell)
{
  int row = gw_level_row(level, cell);
  int col = gw_level_col(level, cell);
  return row == 0 || col == 0 || row == level->rows - 1 || col == level->cols - 1;
}
