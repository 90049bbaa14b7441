#include "oracle.h"

typedef struct {
  GwCell marbles[2]; /* red, blue */
  int tilts;
} Tilted;

/* Both marbles creep a cell at a time until neither can. */
static void
creep(const GwLevel *level, GwCell hole, GwCell marbles[2], GwDirection direction)
{
  for (gboolean moved = TRUE; moved;) {
    moved = FALSE;
    for (int i = 0; i < 2; i++) {
      GwCell next = gw_level_neighbour(level, marbles[i], direction);
      if (marbles[i] != hole && gw_level_is_open(level, next) &&
          (next == hole || next != marbles[1 - i])) {
        marbles[i] = next;
        moved = TRUE;
      }
    }
  }
}

static int
fewest_tilts(const GwPosition *position)
{
  GwCell hole = position->pieces[2];
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Tilted));
  Tilted first = {{position->pieces[0], position->pieces[1]}, 0};

  g_array_append_val(queue, first);
  for (guint head = 0; head < queue->len; head++) {
    Tilted now = g_array_index(queue, Tilted, head);
    if (now.marbles[1] == hole)
      continue;
    if (now.marbles[0] == hole)
      return now.tilts;

    for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
      Tilted next = now;
      next.tilts++;
      creep(position->level, hole, next.marbles, direction);
      if (g_hash_table_add(seen, GUINT_TO_POINTER((guint)next.marbles[0] << 16 | next.marbles[1])))
        g_array_append_val(queue, next);
    }
  }
  return -1;
}

/* An odd length is a win for the mover. */
static int
game_length(GwPosition *board, GwCell mover, GwCell waiter)
{
  int quickest_win = G_MAXINT;
  int longest_loss = 0;

  if (board->used[mover])
    return 0;
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
    GwCell next = gw_level_neighbour(board->level, mover, direction);
    if (!gw_position_is_free(board, next))
      continue;

    board->used[mover] = TRUE;
    int length = 1 + game_length(board, waiter, next);
    board->used[mover] = FALSE;
    if (length % 2 == 1)
      quickest_win = MIN(quickest_win, length);
    else
      longest_loss = MAX(longest_loss, length);
  }
  return quickest_win < G_MAXINT ? quickest_win : longest_loss;
}

static int
fewer(int a, int b)
{
  return a < 0 || (b >= 0 && b < a) ? b : a;
}

static int
fewest_slides_from(GwPosition *board, GwCell ball, int unvisited)
{
  int fewest = unvisited == 0 ? 0 : -1;

  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
    GwCell cell = ball;
    int length = 0;
    for (; gw_position_is_free(board, gw_level_neighbour(board->level, cell, direction));
         length++) {
      cell = gw_level_neighbour(board->level, cell, direction);
      board->used[cell] = TRUE;
    }

    int rest = length > 0 ? fewest_slides_from(board, cell, unvisited - length) : -1;
    if (rest >= 0)
      fewest = fewer(fewest, rest + 1);
    for (; cell != ball; cell = gw_level_neighbour(board->level, cell, direction ^ 1))
      board->used[cell] = FALSE;
  }
  return fewest;
}

static int
fewest_slides(GwPosition *board)
{
  int unvisited = gw_level_count_open(board->level) - board->n_used;
  int fewest = -1;

  if (board->pieces[0] != GW_NOWHERE)
    return fewest_slides_from(board, board->pieces[0], unvisited);
  for (GwCell start = 0; start < gw_level_area(board->level); start++) {
    if (!gw_level_is_open(board->level, start))
      continue;
    board->used[start] = TRUE;
    fewest = fewer(fewest, fewest_slides_from(board, start, unvisited - 1));
    board->used[start] = FALSE;
  }
  return fewest;
}

/* The mouse's reach grows a step at a time until it holds the cheese, or stops growing. */
static int
fewest_steps(GwPosition *board)
{
  const GwLevel *level = board->level;

  board->used[board->pieces[0]] = TRUE;
  for (int steps = 0; steps < gw_level_area(level); steps++) {
    g_autoptr(GwPosition) before = gw_position_copy(board);
    if (before->used[board->pieces[1]])
      return steps;
    for (GwCell cell = 0; cell < gw_level_area(level); cell++)
      for (int direction = 0; before->used[cell] && direction < GW_N_DIRECTIONS; direction++)
        if (gw_level_is_open(level, gw_level_neighbour(level, cell, direction)))
          board->used[gw_level_neighbour(level, cell, direction)] = TRUE;
  }
  return -1;
}

int
oracle_moves(const GwPosition *position)
{
  const char *id = position->level->puzzle->id;
  g_autoptr(GwPosition) board = gw_position_copy(position);
  int mover = position->moves % 2;

  if (g_str_equal(id, "marble"))
    return fewest_tilts(position);
  if (g_str_equal(id, "platforms"))
    return game_length(board, position->pieces[mover], position->pieces[1 - mover]);
  if (g_str_equal(id, "toy"))
    return fewest_steps(board);
  g_assert_cmpstr(id, ==, "fullboard");
  return fewest_slides(board);
}

int
oracle_level_moves(const GwLevel *level)
{
  g_autoptr(GwPosition) position = gw_position_new(level);
  return oracle_moves(position);
}

int
oracle_quick_side(const GwPuzzle *puzzle)
{
  return g_str_equal(puzzle->id, "marble") ? 10 : g_str_equal(puzzle->id, "platforms") ? 4 : 6;
}
