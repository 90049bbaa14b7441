/* The small levels of a puzzle's test kit, as arrays of inputs. They take no time to make. */
#pragma once

#include "gw-judge.h"

/* The example of each known mistake, in each orientation that matters. */
GPtrArray *gw_examples_of_mistakes(const GwJudge *judge);

/* A few with different answers, none open to dispute. What a program does on all of these, it is
 * likely to do on any input. */
GPtrArray *gw_examples_varied(const GwJudge *judge);
