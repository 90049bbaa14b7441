/* Scores, which put the results of a game in one order for the mover.
 *
 * A loss in n moves is n / 2, and a win is BEST_SCORE less that. No game is longer than
 * MAX_TILES - 1 moves, so the two never overlap. */
#pragma once

#include "platforms-area.h"

enum {
  BEST_SCORE = MAX_TILES - 1,
  BEST_LOSS = BEST_SCORE / 2,
  NO_PROOF = -1, /* below every score */
};

PLATFORMS_INLINE int
score_of_length(int length)
{
  return length % 2 == 1 ? BEST_SCORE - length / 2 : length / 2;
}

PLATFORMS_INLINE int
length_of_score(int score)
{
  return score > BEST_LOSS ? 2 * (BEST_SCORE - score) + 1 : 2 * score;
}

/* The least score with which the mover prevails by a deadline. */
PLATFORMS_INLINE int
score_needed(int deadline)
{
  return score_of_length(deadline) + (deadline % 2 == 0);
}

/* The other player's score one move earlier. It turns a lower bound into an upper one. */
PLATFORMS_INLINE int
score_before_move(int score)
{
  return BEST_SCORE - score + (score > BEST_LOSS);
}

/* The same player's score so many of its turns earlier. */
PLATFORMS_INLINE int
score_before_turns(int score, int turns)
{
  return score == NO_PROOF ? NO_PROOF : score > BEST_LOSS ? score - turns : score + turns;
}

/* A lower bound as a proof that the mover prevails by a deadline, if it is one. */
PLATFORMS_INLINE int
score_as_proof(int score, int deadline)
{
  return score >= score_needed(deadline) ? score : NO_PROOF;
}

/* The mover's moves up to a deadline, and one more if it is even: with so many the mover has not
 * lost by then. The other player has lost by then if unable to make as many. */
PLATFORMS_INLINE int
moves_by(int deadline)
{
  return deadline / 2 + 1;
}
