/* Levels that would show a guess to be false, made a round at a time. */
#pragma once

#include "gw-mistakes.h"
#include "gw-tester.h"

enum {
  GW_PROBES_PER_ROUND = 10
};

/* A program that makes a known mistake in one way. */
typedef struct {
  const GwMistake *mistake;
  GwVariant variant;
} GwModel;

/* It borrows everything. */
typedef struct {
  const GwTester *tester;
  const GwEvidence *failure; /* the one that the guess is about */
  const GPtrArray *mistakes; /* all that the suspect is to be told from */
  GwModel suspect;
  GwModel rival; /* the likeliest of those; its mistake may be NULL */
  guint round;
} GwProbes;

/* A GwInputFunc for GwProbes, and an index below GW_PROBES_PER_ROUND. */
GwInput *gw_probes_make(guint index, gpointer data);

/* Whether two wrong outputs for a level could come from the same mistake. */
gboolean gw_wrong_outputs_are_alike(const GwJudge *judge, const GwLevel *level, const char *one,
                                    const char *other);
