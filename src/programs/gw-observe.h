/* Experiments on a program that has failed, and the facts that they show.
 *
 * A claim about all levels rests on levels that are made here, and any run that the tester has seen
 * can refute it. So what is shown never comes from the tester's seed or from its other runs. */
#pragma once

#include "gw-observation.h"
#include "gw-tester.h"

/* Blocks for some dozens of runs, which end once they have taken a few seconds of the program's own
 * time. Returns an array of GwObservation, the most telling first. It is empty if `failure` is the
 * breach of a limit, since each experiment would take as long.
 *
 * The levels shown are the same for everyone, or else that of `failure` with one change. None is
 * a secret of the tester's. If the failure's is, or it has several, one that fails here takes its
 * place. */
GPtrArray *gw_observe(GwTester *tester, const GwTestRun *failure);
