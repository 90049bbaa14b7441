/* Guesses which known mistake a program makes, by comparing its answers with the models'. */
#pragma once

#include "gw-tester.h"

/* The mistake that best explains the tester's evidence, among those that give the very answer of
 * this failure; or NULL if none explains enough. With `probe`, first runs the program on levels
 * that would tell a real likeness from a coincidence. */
const GwMistake *gw_guess_mistake(GwTester *tester, const GwTestRun *failure, gboolean probe);
