/* A line of play, laid out so that any moment of it can be drawn without playing it again.
 *
 * Step 0 is the beginning of the level, and step n follows the nth GwMove, the choice of a start
 * included. A trace is immutable and atomically reference-counted. */
#pragma once

#include "gw-puzzle.h"

typedef struct {
  GwCell pieces[GW_MAX_PIECES];
} GwPlaces;

typedef struct {
  GwLevel *level;
  int n_steps;
  GwMove *moves;     /* moves[n] leads from step n to step n + 1 */
  GwPlaces *places;  /* for each step, from 0 to n_steps */
  int *n_used;       /* likewise: how many cells are used up by then */
  int *used_from;    /* see gw_trace_used_from(); NULL without a step, so that an edit is cheap */
  GwOutcome outcome; /* at the last step */
} GwTrace;

/* No moves yet. The level must be finished. */
GwTrace *gw_trace_new(const GwLevel *level);

/* The line of a solution, or no moves if it has none. */
GwTrace *gw_trace_new_for_solution(const GwLevel *level, const GwSolution *solution);

/* The first `step` steps of a trace, then more moves, up to the first illegal one. */
GwTrace *gw_trace_branch(const GwTrace *trace, int step, const GwMove *moves, int n_moves);

/* The same, with moves as gw_position_play_line() takes them. */
GwTrace *gw_trace_branch_line(const GwTrace *trace, int step, GwCell start, const char *line);

GwTrace *gw_trace_ref(const GwTrace *trace);
void gw_trace_unref(GwTrace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwTrace, gw_trace_unref)

GwPosition *gw_trace_position(const GwTrace *trace, int step);

/* For how many steps two traces of one level agree. */
int gw_trace_common_steps(const GwTrace *a, const GwTrace *b);

/* The first step at which a cell is used up, or G_MAXINT. */
static inline int
gw_trace_used_from(const GwTrace *trace, GwCell cell)
{
  return trace->used_from != NULL ? trace->used_from[cell] : G_MAXINT;
}

static inline GwOutcome
gw_trace_outcome_at(const GwTrace *trace, int step)
{
  return step < trace->n_steps ? GW_OUTCOME_ONGOING : trace->outcome;
}

/* How many moves count by that step; the choice of a start does not. */
static inline int
gw_trace_moves_at(const GwTrace *trace, int step)
{
  return step > 0 && trace->level->puzzle->chooses_start ? step - 1 : step;
}

/* The direction of a straight line between two different cells. */
GwDirection gw_level_direction(const GwLevel *level, GwCell from, GwCell to);

/* The length of a straight line, in cells. */
int gw_level_distance(const GwLevel *level, GwCell from, GwCell to);
