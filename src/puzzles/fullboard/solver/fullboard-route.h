/* Plays the ball by the real rules along the steps that a sieve still allows, once one start and
 * one end are chosen. Whatever else is wrong, what it reports is a cover. */
#pragma once

#include "fullboard-knots.h"

typedef struct FullboardRoute FullboardRoute;

gsize fullboard_route_size(const FullboardGrid *grid);

/* The knots must outlive it. Each search leaves their sieve as it was. */
FullboardRoute *fullboard_route_new(FullboardKnots *knots);
void fullboard_route_free(FullboardRoute *route);

/* Offers `best` the first cover. `least` is the fewest slides that the knots allow. */
void fullboard_route_find_first(FullboardRoute *route, int start, int least, FullboardCover *best);

/* Shows `visit` one cover after another, and stops the sieve if that has seen enough. */
void fullboard_route_find_all(FullboardRoute *route, int start, FullboardVisit visit,
                              gpointer data);
