/* Guesses which known mistake a program makes, by comparing its answers with the models'. */
#pragma once

#include "gw-tester.h"

/* Time enough for the runs of a probe. */
enum {
  GW_GUESS_SECONDS = 5
};

/* From one run: `suspect`, which may be NULL, if it gives this very wrong answer; or else the
 * mistake that the answer gives away by itself; or NULL. */
const GwMistake *gw_guess_at_sight(const GwJudge *judge, const GwTestRun *failure,
                                   const GwMistake *suspect);

/* The mistake that best explains the tester's evidence, among those that give the very answer of
 * this failure; or gw_guess_at_sight() if none explains enough. With `probe`, first runs the
 * program on levels that would tell a real likeness from a coincidence. */
const GwMistake *gw_guess_mistake(GwTester *tester, const GwSearch *search,
                                  const GwTestRun *failure, gboolean probe);
