/* What a position is worth, and what that says about the move that led to it. */
#pragma once

#include "gw-puzzle.h"

typedef enum {
  GW_VALUE_PENDING, /* not searched yet */
  GW_VALUE_UNKNOWN, /* the search gave up */
  GW_VALUE_SOLVED,
  GW_VALUE_UNSOLVABLE,
} GwValueStatus;

/* One machine word, so that a worker can publish it atomically while the window reads it. */
typedef struct {
  guint status : 8; /* a GwValueStatus */
  guint moves : 24; /* left under best play, if solved */
  GwMove best;      /* the first of them, or GW_NO_MOVE */
} GwValue;

enum {
  GW_NO_MOVE = -1
};

#define GW_VALUE_INIT ((GwValue){.best = GW_NO_MOVE})

GwValue gw_value_from_solution(const GwSolution *solution);

static inline gboolean
gw_value_is_proved(GwValue value)
{
  return value.status == GW_VALUE_SOLVED || value.status == GW_VALUE_UNSOLVABLE;
}

/* From worst to best, for the one who makes the move. */
typedef enum {
  GW_PROSPECT_FAILS,    /* play ends at once, unsolved */
  GW_PROSPECT_DEAD_END, /* play goes on, but cannot be solved */
  GW_PROSPECT_LOSES,
  GW_PROSPECT_PENDING,
  GW_PROSPECT_UNKNOWN,
  GW_PROSPECT_SOLVES,
  GW_PROSPECT_WINS,
} GwProspect;

typedef struct {
  GwProspect prospect;
  int moves; /* to the end, this one included unless it chooses a start; else 0 */
} GwMoveValue;

/* `outcome` and `after` belong to the position that the move leads to. */
GwMoveValue gw_move_value(const GwPuzzle *puzzle, GwMove move, GwOutcome outcome, GwValue after);

/* Positive if `a` is the better move, negative if `b` is. */
int gw_move_value_compare(GwMoveValue a, GwMoveValue b);

/* "wins in 9", "dead end". Translated. */
char *gw_move_value_describe(GwMoveValue value, const GwPuzzle *puzzle);

/* The same in a few characters, for the board: "W9". */
char *gw_move_value_label(GwMoveValue value);

/* What a move threw away, given the values of the positions before and after it. NULL if it is a
 * best move, or if either value is not proved. */
char *gw_move_criticise(const GwPuzzle *puzzle, GwMove move, GwValue before, GwValue after);
