/* The strict counterpart of gw-reader.h: whether bytes are exactly a judge's input. */
#pragma once

#include "gw-judge.h"
#include "gw-reader.h"

/* The GwReadProblems of an input file, in order; none if it passes. Each kind of untidiness is told
 * once, at the first line that has it. If exporting the file would make it pass, the last problem
 * says so. Checking a judge's promises can be slow, so keep it off the main thread. */
GPtrArray *gw_validate(const GwJudge *judge, GBytes *bytes);

/* The same without that advice. `mendable` is whether exporting would leave no problem. */
GPtrArray *gw_validate_find_problems(const GwJudge *judge, GBytes *bytes, gboolean *mendable);
