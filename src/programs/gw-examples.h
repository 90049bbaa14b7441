/* Levels that are always the same and take next to no time to make, as arrays of GwInput. */
#pragma once

#include "gw-judge.h"

/* The example of each known mistake, in each orientation that matters. */
GPtrArray *gw_examples_of_mistakes(const GwJudge *judge);

/* A few with different answers, none open to dispute. */
GPtrArray *gw_examples_varied(const GwJudge *judge);

/* Those, which are tiny, and then a square, a wide and a tall board that are not. What a program
 * does on all of these, it is likely to do on any input. */
GPtrArray *gw_examples_of_all_shapes(const GwJudge *judge);
