/* What the tests of src/testing share: the sample programs, and checks on levels. */
#pragma once

#include "gw-hunt.h"
#include "gw-registry.h"

/* Adds `func` as the test PREFIX/ID for each judge in the registry, which is its data. */
void fixture_add_for_each_judge(const char *prefix, GTestDataFunc func);

/* The path of the sample program for a judge's puzzle, in the language with that suffix. Also sets
 * the environment so that it answers for that judge, with that bug or none. */
char *fixture_program(const GwJudge *judge, const char *suffix, const char *bug);
void fixture_choose_bug(const char *bug);

/* Marks the test as skipped unless the tools for that source file are installed. */
gboolean fixture_can_build(const char *path);

/* The defaults, less every limit on time that a loaded machine could reach. */
GwHuntOptions fixture_hunt_options(const GwJudge *judge);

/* The entries must make a file that passes the judge's strict validation. */
void fixture_assert_valid(const GwJudge *judge, const GPtrArray *entries);

const GwLevel *fixture_level(const GPtrArray *entries, guint index);
void fixture_assert_same_levels(const GPtrArray *entries, const GPtrArray *others);
