/* What a sieve leaves open falls into knots: sets of squares that no rule ties to any other open
 * square. Each can be settled by itself, so that many cost their sum and not their product.
 *
 * The lists of squares here are made of whole knots, and perhaps of settled squares. Each function
 * may reorder its list, and leaves the sieve as it was. */
#pragma once

#include "fullboard-cover.h"
#include "fullboard-sieve.h"

typedef struct {
  FullboardSieve *sieve;
  int *found; /* by the latest flood */

  /* private */
  guint8 *is_found; /* for each square */
  int depth;
} FullboardKnots;

gsize fullboard_knots_size(const FullboardGrid *grid);
void fullboard_knots_init(FullboardKnots *knots, FullboardSieve *sieve);
void fullboard_knots_clear(FullboardKnots *knots);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FullboardKnots, fullboard_knots_clear)

/* Puts the knot of an open square into `found`, and returns its size. */
int fullboard_knots_find(FullboardKnots *knots, int square);

/* The fewest turns that the rules allow on these squares, none of which has a choice of roles.
 * NO_COVER if they do not allow `most` or fewer. */
int fullboard_knots_least_turns(FullboardKnots *knots, int *squares, int count, int most);

/* Moves to the front the knots that have a choice of roles, and returns how many squares that is.
 */
int fullboard_knots_sort_out_ends(FullboardKnots *knots, int *squares, int count);

/* Whether the ball can leave the surroundings of the possible starts once more than it enters them,
 * as it must unless it can end there too. The squares include every possible start. */
gboolean fullboard_knots_let_ball_out(FullboardKnots *knots, const int *squares, int count);

/* Moves the settled squares to the back and adds their turns. Returns how many others there are. */
int fullboard_drop_settled(FullboardSieve *sieve, int *squares, int count, int *turns);
