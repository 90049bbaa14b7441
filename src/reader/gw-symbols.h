/* What the puzzles' and judges' tables say about text. Private to reader. */
#pragma once

#include "gw-judge.h"
#include "gw-span.h"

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

/* The puzzle's symbol for a cell of a grid in this notation, in either case, or NUL. */
char gw_symbol_meant(const GwPuzzle *puzzle, GwNotation notation, char cell);

/* Whether one of the puzzle's judges writes levels in this notation. */
gboolean gw_puzzle_uses(const GwPuzzle *puzzle, GwNotation notation);

typedef enum {
  GW_CHARACTER_STRAY,
  GW_CHARACTER_SEPARATOR, /* may stand between the cells of a row */
  GW_CHARACTER_BREAK,     /* ends a row */
  GW_CHARACTER_PIECE,
  GW_CHARACTER_TILE,
} GwCharacterKind;

/* What each byte may be in a row of any puzzle that uses some notation. */
typedef struct {
  guint8 kinds[G_MAXUINT8 + 1];
} GwAlphabet;

/* FALSE if none of the puzzles uses it. */
gboolean gw_alphabet_init(GwAlphabet *alphabet, const GwPuzzle *const *puzzles,
                          GwNotation notation);

static inline GwCharacterKind
gw_alphabet_kind(const GwAlphabet *alphabet, char character)
{
  return alphabet->kinds[(guchar)character];
}

static inline gboolean
gw_alphabet_is_symbol(const GwAlphabet *alphabet, char character)
{
  return gw_alphabet_kind(alphabet, character) >= GW_CHARACTER_PIECE;
}

/* Puts a row of symbols into a level that is being made. Returns how many were sound: fewer than
 * the level's columns if one is unknown or repeats a piece. */
int gw_symbols_fill_row(GwLevel *level, int row, const char *symbols);

/* As gw_symbols_fill_row(), for any string. Returns its fault, translated, or NULL. */
char *gw_symbols_read_row(GwLevel *level, int row, const char *symbols);

/* Why gw_symbols_fill_row() stopped at this character. Translated. */
char *gw_symbols_explain(const GwPuzzle *puzzle, gunichar character);

/* How a row of `length` cells differs from one of `wanted`. Translated. */
char *gw_symbols_explain_length(int length, int wanted);
