/* Runs the models of a puzzle's known mistakes. Levels must be within the judge's limits. */
#pragma once

#include "gw-level-maker.h"

/* A bit for each GwSymmetry in which a program may make a mistake. */
typedef guint8 GwOrientations;
enum {
  GW_ALL_ORIENTATIONS = 0xff
};

/* The const GwMistake pointers that apply to a judge. The second has those that are implied, and
 * lacks the twins. */
GPtrArray *gw_mistakes_for(const GwJudge *judge);
GPtrArray *gw_mistakes_to_guess_from(const GwJudge *judge);

/* One way to make a mistake: a GwSymmetry, or past those another order of the directions; and then
 * all of these again for its second form. */
typedef int GwVariant;

int gw_mistake_count_variants(const GwMistake *mistake);

/* What a program finds if it makes the mistake in one way. Its line need not be legal. */
GwSolution gw_mistake_run(const GwMistake *mistake, const GwJudge *judge, GwVariant variant,
                          const GwLevel *level, const GwLevel *previous);

/* For how many moves of the level's best line such a program keeps up; all if that is not known. */
int gw_mistake_count_followed(const GwMistake *mistake, const GwJudge *judge, GwVariant variant,
                              const GwSolvedLevel *solved);

/* What a program prints for the `number`th level of a file if it makes the mistake in one
 * way, or NULL if the model gives up. `previous` may be NULL. */
char *gw_mistake_output(const GwMistake *mistake, const GwJudge *judge, GwVariant variant,
                        const GwLevel *level, const GwLevel *previous, int number);

/* The orientations in which the judge would catch the mistake on this level. */
GwOrientations gw_mistake_caught(const GwMistake *mistake, const GwJudge *judge,
                                 const GwSolvedLevel *solved, const GwLevel *previous);

/* A level that is likely to catch the mistake, or NULL. Attempts 0 to 7 give its example in each
 * orientation, and later ones give larger levels. */
GwSolvedLevel *gw_mistake_make_level(const GwMistake *mistake, GwLevelMaker *maker, int attempt);

/* The mistake with a caveat that this level catches, or NULL: a level whose answer is open to
 * dispute must not hide or be mistaken for another failure. */
const GwMistake *gw_mistake_disputed_on(const GwJudge *judge, const GwSolvedLevel *solved);

/* Translated, with its caveat if it has one, and with no full stop. */
char *gw_mistake_describe(const GwMistake *mistake);

/* The same as a guess, which also names a twin. */
char *gw_mistake_describe_guess(const GwMistake *mistake);
