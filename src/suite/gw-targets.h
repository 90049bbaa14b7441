/* The limits and edge cases that a judge's tests should reach, and how to find a level for each. */
#pragma once

#include "gw-coverage.h"
#include "gw-level-maker.h"
#include "gw-suite.h"

typedef struct GwTargetType GwTargetType;

typedef struct {
  GwCheckKind kind;
  GwPurpose purpose;
  const char *id;
  char *description; /* translated */
  int copies;        /* how many different levels a suite gives it; 0 if it is about a whole file */
  gboolean rotate;   /* a suite has its levels in all four rotations */
  gboolean is_slow;  /* its levels are slow for a naive search, and so to make */

  /* private */
  const GwTargetType *type;
  const GwJudge *judge;
  int rows;
  int cols;
  int moves;
  int cells;
  const GwEdgeCase *edge_case;
} GwTarget;

/* An array of GwTarget. */
GArray *gw_targets_for(const GwJudge *judge);

/* For the `number`th level of a file, from 1, which is within the judge's limits. */
gboolean gw_target_is_met(const GwTarget *target, const GwSolvedLevel *solved, int number);

/* How many levels to make for the target, so that there are some to choose from. */
int gw_target_n_attempts(const GwTarget *target);

/* A level that meets the target, or NULL if this attempt, counted from 0, finds none. */
GwSolvedLevel *gw_target_make_level(const GwTarget *target, GwLevelMaker *maker, int attempt);
