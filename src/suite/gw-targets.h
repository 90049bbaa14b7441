/* The limits and edge cases that a judge's tests should reach, and how to find a level for each. */
#pragma once

#include "gw-coverage.h"
#include "gw-sampler.h"

typedef struct GwAimType GwAimType;

typedef struct {
  GwCheckKind kind;
  const char *id;
  char *description; /* translated */
  int copies;        /* how many different levels a suite gives it; 0 if it is about a whole file */
  gboolean rotate;   /* a suite has its levels in all four rotations */
  gboolean is_slow;  /* its levels are slow for a naive search, and so to make */

  /* private */
  const GwAimType *type;
  const GwJudge *judge;
  int rows;
  int cols;
  int moves;
  int cells;
  const GwEdgeCase *edge_case;
} GwAim;

/* An array of GwAim. */
GArray *gw_aims_for(const GwJudge *judge);

/* For the `number`th level of a file, from 1, which is within the judge's limits. */
gboolean gw_aim_is_met(const GwAim *aim, const GwSample *sample, int number);

/* How many levels to make for the aim, so that there are some to choose from. */
int gw_aim_n_attempts(const GwAim *aim);

/* A level that meets the aim, or NULL if this attempt, counted from 0, finds none. */
GwSample *gw_aim_pursue(const GwAim *aim, GwSampler *sampler, int attempt);
