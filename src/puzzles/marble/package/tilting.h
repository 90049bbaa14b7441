/* The rules of tilting, and a search for the fewest tilts. */
#pragma once

#include "plain-input.h"

#include <stdbool.h>

enum {
  LARGEST_SIDE = 256,
  N_DIRECTIONS = 4,
  TILT_CAP = 10,
  NO_WAY = -1,
  GAVE_UP = -2,
  MAX_POSITIONS = 1 << 17, /* no board has more within ten tilts, or with sides up to 19 */
  N_SLOTS = 2 * MAX_POSITIONS,
};

#define DIRECTION_LETTERS "UDLR"

typedef struct {
  int red;
  int blue;
} Marbles;

/* Cells are counted row by row, with one more ring of walls around the board. */
typedef struct {
  int stride;
  bool is_floor[(LARGEST_SIDE + 2) * (LARGEST_SIDE + 2)];
  int hole;
  Marbles start;
} Board;

typedef struct {
  Marbles marbles;
  int tilts;
  int parent; /* the position before the last tilt */
  int direction;
} Position;

/* Starts as zeros. After a success, the last position is the one with red in the hole. */
typedef struct {
  Position positions[MAX_POSITIONS];
  int n_positions;
  const Position *seen[N_SLOTS]; /* a hash table */
} Search;

static inline void
set_cell(Board *board, int row, int col, int symbol)
{
  int cell = (row + 1) * board->stride + col + 1;

  board->is_floor[cell] = symbol != '#';
  if (symbol == 'R')
    board->start.red = cell;
  else if (symbol == 'B')
    board->start.blue = cell;
  else if (symbol == 'O')
    board->hole = cell;
}

/* The board starts as zeros. */
static inline bool
read_board(FILE *file, Board *board)
{
  int rows = next_number(file);
  int cols = next_number(file);

  if (rows < 1 || rows > LARGEST_SIDE || cols < 1 || cols > LARGEST_SIDE)
    return false;
  board->stride = cols + 2;
  for (int i = 0; i < rows * cols; i++)
    set_cell(board, i / cols, i % cols, next_symbol(file));
  return board->start.red > 0 && board->start.blue > 0 && board->hole > 0;
}

static inline int
roll(const Board *board, int cell, int other, int step)
{
  while (cell != board->hole && board->is_floor[cell + step] &&
         (cell + step != other || other == board->hole))
    cell += step;
  return cell;
}

static inline Marbles
tilt(const Board *board, Marbles marbles, int direction)
{
  const int steps[N_DIRECTIONS] = {-board->stride, board->stride, -1, 1};

  /* Red rolls again in case blue was in its way. */
  marbles.red = roll(board, marbles.red, marbles.blue, steps[direction]);
  marbles.blue = roll(board, marbles.blue, marbles.red, steps[direction]);
  marbles.red = roll(board, marbles.red, marbles.blue, steps[direction]);
  return marbles;
}

static inline void
add_if_new(Search *search, Position position)
{
  Marbles marbles = position.marbles;
  unsigned slot = ((unsigned)marbles.red * 40503U + (unsigned)marbles.blue * 9973U) % N_SLOTS;

  for (; search->seen[slot] != NULL; slot = (slot + 1) % N_SLOTS)
    if (search->seen[slot]->marbles.red == marbles.red &&
        search->seen[slot]->marbles.blue == marbles.blue)
      return;
  search->positions[search->n_positions] = position;
  search->seen[slot] = &search->positions[search->n_positions++];
}

/* A breadth-first search for the fewest tilts. A `cap` of 0 allows any number. */
static inline int
count_tilts(const Board *board, int cap, Search *search)
{
  add_if_new(search, (Position){.marbles = board->start});
  for (int i = 0; i < search->n_positions; i++) {
    Position from = search->positions[i];
    if (cap > 0 && from.tilts == cap)
      break;

    for (int direction = 0; direction < N_DIRECTIONS; direction++) {
      Marbles marbles = tilt(board, from.marbles, direction);
      if (marbles.blue == board->hole)
        continue;
      if (search->n_positions == MAX_POSITIONS)
        return GAVE_UP;
      add_if_new(search, (Position){marbles, from.tilts + 1, i, direction});
      if (marbles.red == board->hole)
        return from.tilts + 1;
    }
  }
  return NO_WAY;
}
