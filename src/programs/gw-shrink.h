/* Looks for a smaller input on which a program fails in the same way.
 *
 * Cutting a level down soon sticks, because most cuts change the answer that the failure depends
 * on. So small levels are also searched for afresh that share the failure's answer or its likely
 * cause, and a cut level is mended until it has that answer again. */
#pragma once

#include "gw-tester.h"

/* The smallest failure found before the search ends: the fewest levels, then the least area, then
 * the fewest open cells. It is within the judge's limits, and may be `failure` itself. Unless
 * `suspect` is NULL, it is one that this mistake explains, as `failure` must be. */
GwTestRun *gw_shrink(GwTester *tester, const GwSearch *search, const GwTestRun *failure,
                     const GwMistake *suspect);
