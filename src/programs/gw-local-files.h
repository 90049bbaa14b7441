/* Programs that read input.txt, as they did at home, where a judge gives them standard input.
 *
 * The source only suggests it: the line may be behind ONLINE_JUDGE, or ask whether the file is
 * there. So the program is run without the files that it names, and with them. */
#pragma once

#include "gw-test-run.h"

/* Blocks, unless the program names no file. If it needs those that it names, supplies them to all
 * its later runs and returns a run that failed for want of them; else returns NULL. Also
 * returns NULL, with an error, if a run fails as gw_program_run() does. */
GwTestRun *gw_supply_local_files(const GwJudge *judge, GwProgram *program, GwRunLimits limits,
                                 GCancellable *cancellable, GError **error);

/* Translated sentences that say so, or NULL if the program is supplied with none. */
char *gw_advise_on_local_files(const GwProgram *program);
