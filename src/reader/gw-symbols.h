/* What the puzzles' and judges' tables say about text. Private to io. */
#pragma once

#include "gw-judge.h"

/* The GwTile that a symbol stands for, or -1. */
static inline int
gw_symbol_tile(const GwPuzzle *puzzle, char symbol)
{
  for (int tile = 0; tile < GW_N_TILES; tile++)
    if (puzzle->tiles[tile].symbol == symbol)
      return tile;
  return -1;
}

/* The piece of a level that a symbol stands for, or -1. */
static inline int
gw_symbol_piece(const GwPuzzle *puzzle, char symbol)
{
  for (int piece = 0; piece < gw_puzzle_n_level_pieces(puzzle); piece++)
    if (puzzle->pieces[piece].symbol == symbol)
      return piece;
  return -1;
}

static inline gboolean
gw_symbol_is_known(const GwPuzzle *puzzle, char symbol)
{
  return gw_symbol_tile(puzzle, symbol) >= 0 || gw_symbol_piece(puzzle, symbol) >= 0;
}

/* The symbol that a letter typed in the wrong case stands for; any other character as it is. */
char gw_symbol_fold(const GwPuzzle *puzzle, char character);

/* Whether one of the puzzle's judges writes levels in this notation. */
gboolean gw_puzzle_uses(const GwPuzzle *puzzle, GwNotation notation);

/* The first of the puzzles that uses a notation, or NULL. */
const GwPuzzle *gw_puzzles_find_user(const GwPuzzle *const *puzzles, GwNotation notation);

/* Puts a row of symbols into a level that is being made. Returns how many were sound: fewer than
 * the level's columns if one is unknown or repeats a piece. */
int gw_symbols_fill_row(GwLevel *level, int row, const char *symbols);

/* As gw_symbols_fill_row(), for any string. Returns its fault, translated, or NULL. */
char *gw_symbols_read_row(GwLevel *level, int row, const char *symbols);

/* Why gw_symbols_fill_row() stopped at this character. Translated. */
char *gw_symbols_explain(const GwPuzzle *puzzle, gunichar character);

/* A character as a message shows it: itself, or its code if it cannot be seen. */
char *gw_symbols_quote(gunichar character);

/* How a row of `length` cells differs from one of `wanted`. Translated. */
char *gw_symbols_explain_length(int length, int wanted);
