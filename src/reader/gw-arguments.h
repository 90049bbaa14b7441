/* The arguments of one call, gathered as they turn up, and the level that they make. Private to io.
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

/* What a list, or a list of lists, is like as far as it could be read. */
typedef struct {
  GwListCursor start;
  GwListCursor end;
  gboolean closed;
  int n_rows; /* whole ones; the other counts take in a broken one too */
  int n_values;
  int n_numbers; /* of those, with or without a sign */
  int n_symbols; /* of those: the puzzle's tiles */
} GwListShape;

GwListShape gw_measure_list(GwListCursor cursor, const GwPuzzle *puzzle);
GwListShape gw_measure_matrix(GwListCursor cursor, const GwPuzzle *puzzle);

typedef struct {
  GwCollector *collector;
  const GwPuzzle *puzzle;
  int n_slots;
  GArray *slots[GW_MAX_SLOTS]; /* of GwListCursor, each at a closed list of the right depth */
} GwArguments;

void gw_arguments_init(GwArguments *arguments, GwCollector *collector, const GwPuzzle *puzzle);
void gw_arguments_clear(GwArguments *arguments);

/* Whether each slot has a value for each board. */
gboolean gw_arguments_are_complete(const GwArguments *arguments);
guint gw_arguments_count_positions(const GwArguments *arguments);

/* Hands the collector the levels or their problems. Boards with no positions at all are unfinished
 * levels. */
void gw_arguments_collect(const GwArguments *arguments);

void gw_arguments_forget(GwArguments *arguments);
