/* The rules of the puzzle as a formula whose every clause is about one small part of the board.
 *
 * The ball may turn only where the square ahead was covered earlier, which seems to need the time
 * of every square. But it is enough to know, of each two neighbours, which comes first. At every
 * moment the covered squares hang together and so do the others, and in the plane two such sets
 * cannot alternate around a point. So round any hole in the grid, time rises once and falls once,
 * and that can be said with small clauses.
 *
 * Each cover satisfies the formula, with exactly one assignment. The converse very nearly holds: an
 * assignment is always one path over all squares, but its order of neighbours may run in a circle
 * that passes between the two ends. fullboard-review.h deals with those. */
#pragma once

#include "fullboard-formula.h"
#include "fullboard-search.h"

/* Towards a blocked square all are LITERAL_FALSE. */
typedef struct {
  Literal before[GW_N_DIRECTIONS]; /* it is covered before that neighbour */
  Literal leaves[GW_N_DIRECTIONS]; /* the ball goes from it to that neighbour */
  Literal joins[GW_N_DIRECTIONS];  /* the ball passes between them, either way */
  Literal starts;
  Literal ends;
} SquareLiterals;

typedef struct {
  const FullboardGrid *grid;
  FullboardFormula *formula;
  SquareLiterals *squares;

  /* private */
  GwBudget *budget;
} FullboardEncoding;

/* Encodes the covers from the starts that are open. NULL if the budget stops. */
FullboardEncoding *fullboard_encoding_new(const FullboardSearch *search, int n_workers);
void fullboard_encoding_free(FullboardEncoding *encoding);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FullboardEncoding, fullboard_encoding_free)
