/* A fact about a failing program, with two runs that show it. */
#pragma once

#include "gw-test-run.h"

/* One run on one level. Its text is valid UTF-8, and short enough to show. */
typedef struct {
  GwSolvedLevel *solved;
  gboolean passed;
  char *input;   /* the exact bytes for the judge */
  char *caption; /* translated, one line: "Prints 4, not 3" */
} GwExhibit;

/* Immutable once it is handed out. */
typedef struct {
  const char *id; /* for scripts: "constant" */
  char *sentence; /* translated; it claims only what was run */
  GwExhibit pair[2];
  GwCell changed; /* the one cell in which the two levels differ, or GW_NOWHERE */
} GwObservation;

/* Takes `sentence`. Each run is on one level. */
GwObservation *gw_observation_new(const GwJudge *judge, const char *id, char *sentence,
                                  const GwTestRun *first, const GwTestRun *second);

/* An empty array that frees its observations. */
GPtrArray *gw_observation_array_new(void);
