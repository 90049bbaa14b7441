/* The texts that a problem package is made of: programs that need only the C library, and
 * statements. They are built in from the folders named `package`. A judge's file is the first of
 * that name in PUZZLE/package/JUDGE, PUZZLE/package and package.
 *
 * Every judge has validator.c, solution.c and statement.LANGUAGE.txt. One with several right
 * outputs has find-fault.h too, for package/checker-*.c. Every puzzle has rules.js, for the web
 * page. */
#pragma once

#include "gw-judge.h"

/* What a statement promises of every level, and so what the validator holds it to. */
typedef struct {
  int min_side;
  int max_side;
  gboolean has_promises; /* those of the judge's check_promises */
} GwPackageLimits;

/* The judge's own, short of huge levels. */
GwPackageLimits gw_package_limits(const GwJudge *judge);

char *gw_package_text(const GwJudge *judge, const char *name);

/* A program as one file, with the headers that it includes written into it. */
char *gw_package_program(const GwJudge *judge, const char *name, GwPackageLimits limits);
