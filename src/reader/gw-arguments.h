/* Checks the arguments of a call, and makes the level. Private to reader.
 *
 * Slot 0 holds the board and slot 1 + n the position of piece n. Tests often keep a list of boards
 * and lists of positions, so a slot holds any number of values, and they are matched in order. */
#pragma once

#include "gw-collector.h"
#include "gw-list.h"

enum {
  GW_SLOT_NONE = -1,
  GW_SLOT_BOARD,
  GW_SLOT_FIRST_PIECE,
  GW_MAX_SLOTS = GW_SLOT_FIRST_PIECE + GW_MAX_PIECES,
};

typedef struct {
  GwCollector *collector;
  const GwAlphabet *alphabet;
  GArray *slots[GW_MAX_SLOTS]; /* of GwListCursor, each at a closed list of the right depth */
  gboolean listed;             /* positions came in lists of their own, so none is shared */
} GwArguments;

/* Where the first value of a slot stands. It has one. */
const char *gw_arguments_place(const GwArguments *arguments, int slot);

/* Whether there is a board, and each piece has a position for every board. */
gboolean gw_arguments_are_complete(const GwArguments *arguments);

/* How many pieces have a position. */
int gw_arguments_count_placed(const GwArguments *arguments);

/* Of the puzzles with this notation, the one with the board's tiles and as many pieces as have a
 * position. There is a board. */
const GwPuzzle *gw_arguments_choose_puzzle(const GwArguments *arguments);

/* Hands the collector the levels or their problems. A slot with a single value serves every level,
 * as when a spare board is kept. Boards with no positions at all are unfinished levels. */
void gw_arguments_collect(const GwArguments *arguments);
