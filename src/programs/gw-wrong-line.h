/* The moves behind a wrong answer: those that the program printed, or else those of the known
 * mistake that gives the same answer. They are played by the true rules, as far as the first that
 * is illegal or throws the answer away. */
#pragma once

#include "gw-test-run.h"

typedef struct {
  gboolean is_printed; /* else it is the mistake's */
  GwCell start;        /* as for gw_position_play_line() */
  char *line;          /* ends with the move at fault; NULL if there is nothing to play */
  char *caption;       /* translated sentences: whose moves they are, and what is wrong with them */
} GwWrongLine;

/* Blocks, for a few seconds at most. NULL if there are no such moves. `guess` may be NULL. */
GwWrongLine *gw_wrong_line_find(const GwJudge *judge, const GwTestRun *run, const GwMistake *guess,
                                GCancellable *cancellable);

void gw_wrong_line_free(GwWrongLine *wrong);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwWrongLine, gw_wrong_line_free)
