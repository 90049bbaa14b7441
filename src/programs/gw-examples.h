/* Levels that are always the same and take next to no time to make, most as arrays of GwInput. */
#pragma once

#include "gw-solved-level.h"

/* The example of each known mistake, in each orientation that matters. */
GPtrArray *gw_examples_of_mistakes(const GwJudge *judge);

/* A few with different answers, none open to dispute. */
GPtrArray *gw_examples_varied(const GwJudge *judge);

/* Those, which are tiny, and then a square, a wide and a tall board that are not. What a program
 * does on all of these, it is likely to do on any input. */
GPtrArray *gw_examples_of_all_shapes(const GwJudge *judge);

/* A level of that size, which must have room, with that answer if a short search finds it; -1 is no
 * solution. Each `attempt` gives another. */
GwSolvedLevel *gw_example_seek(const GwJudge *judge, int rows, int cols, int answer, int attempt);

enum {
  GW_N_SURVEY_LEVELS = 24
};

/* Levels of many sizes and answers, in threes: a square one, a wide one, and the same made tall. */
GwSolvedLevel *gw_example_of_survey(const GwJudge *judge, guint index);
