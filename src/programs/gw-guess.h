/* Guesses which known mistake a program makes, and tests the guess before it is given.
 *
 * Many mistakes give the same wrong answer on a level, and so does a program that merely gives up.
 * So each variant of each mistake that explains the failure is a suspect, and one answer that its
 * model does not predict rules it out. The leading suspect must then predict the program on fresh
 * levels: some that catch it, some that nearly do, and some on which other mistakes differ. */
#pragma once

#include "gw-tester.h"

/* The mistake, or NULL if none has stood the test, or two have. Takes up to 120 runs,
 * and depends on the tester's seed and evidence alone. Of `search` it ignores the limits on the
 * whole, so that a busy machine comes to the same guess. */
const GwMistake *gw_guess_mistake(GwTester *tester, const GwSearch *search,
                                  const GwTestRun *failure);

/* Whether a program with that mistake, which may be NULL, could have given this wrong answer. That
 * alone is no reason to name it. */
gboolean gw_mistake_explains(const GwMistake *mistake, const GwJudge *judge, const GwTestRun *run);
