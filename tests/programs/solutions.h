/* The programs in solutions/, which solve each puzzle in each language, with bugs to choose. */
#pragma once

#include "gw-registry.h"
#include "gw-stress-test.h"

/* The path of the solution for a judge's puzzle, in the language with that suffix. Also sets
 * the environment so that it answers for that judge, with that bug or none. To see that, programs
 * run unconfined for the rest of the test. */
char *solution_choose(const GwJudge *judge, const char *suffix, const char *bug);
void solution_choose_bug(const char *bug);

/* Bugs of the C solution that the judge can see. They are in no catalogue, and must stay out: they
 * show whether a suite catches what it was not made for, and whether a guess is made up. */
GStrv solution_unlisted_bugs(const GwJudge *judge);

/* The code of such a solution, with each text in the list replaced by the one after it. The list
 * ends with NULL. It needs no environment, and has no bug unless the list puts one in. */
char *solution_read(const GwJudge *judge, const char *suffix, ...) G_GNUC_NULL_TERMINATED;

/* A test for each sketch. Each level is named by its sketch. */
GwTestList *solution_levels(const GwJudge *judge, const char *const *sketches);

/* Marks the test as skipped unless the tools for that source file are installed. */
gboolean solution_can_build(const char *path);

/* The defaults, less every limit on time that a loaded machine could reach. */
GwStressOptions solution_stress_options(const GwJudge *judge);
