/* The values that a learner has given to variables, each with its cause, and the propagation that
 * finds what they imply.
 *
 * A value belongs to the deepest decision that it rests on, which need not be the latest, and stays
 * until that decision is taken back. So a lesson about one corner of the board takes effect without
 * undoing the work done since in the others. */
#pragma once

#include "fullboard-agenda.h"
#include "fullboard-lemmas.h"

/* Chosen so that the sum of the values of a FormulaRest is one of these only if all but one of its
 * literals are false, and is then the value of that one. */
enum {
  VALUE_FALSE = 0,
  VALUE_OPEN = 1,
  VALUE_TRUE = FORMULA_WIDTH,
};

/* The clause that forced a value. Either it is a lemma, or it holds the negation of `trigger` and,
 * unless it has only two literals, a rest of the formula. */
typedef struct {
  Literal trigger; /* or CAUSE_LEMMA, or CAUSE_DECISION */
  int index;       /* the LemmaId, or the rest, or NO_REST */
} Cause;
enum {
  CAUSE_LEMMA = -1,
  CAUSE_DECISION = -2,
  NO_REST = -1,
};

typedef struct {
  Cause cause;
  int depth;       /* of its stage; at 0 a value holds for good, and needs no cause */
  Literal earlier; /* the value before it in that stage */
} Assignment;

/* A decision or a supposition, and all that rests on it. */
typedef struct {
  Literal decision;
  Literal latest;  /* heads the chain of its values */
  Literal waiting; /* heads the chain of values that may imply more once it is taken back */
} Stage;

/* A view of a clause, which may be padded with LITERAL_FALSE. */
typedef struct {
  const Literal *literals;
  int length;
  Literal room[FORMULA_WIDTH];
} Clause;

typedef struct {
  const FullboardFormula *formula;
  FullboardLemmas lemmas;
  guint8 *values;          /* for each literal */
  Assignment *assignments; /* for each variable that has a value */
  Stage *stages;           /* from 0 to `depth` */
  int depth;

  /* private */
  Literal *next_waiting; /* for each variable that waits on a stage */
  Literal *queue;        /* the true literals from `head` to `tail` are still to be propagated */
  int head;
  int tail;
} FullboardTrail;

#define TRAIL_BYTES_PER_VARIABLE                                                                   \
  (2 * (sizeof(guint8) + sizeof(LemmaId) + sizeof(Literal)) + sizeof(Assignment) + sizeof(Stage))

void fullboard_trail_init(FullboardTrail *trail, const FullboardFormula *formula, GwBudget *budget);
void fullboard_trail_clear(FullboardTrail *trail);

/* Gives their values to the literals that the next one in line implies. FALSE if that makes a
 * clause false, which is then in `conflict`. */
gboolean fullboard_trail_propagate_next(FullboardTrail *trail, Clause *conflict);

/* Takes back the stages beyond `depth`, and tells the agenda of the values lost. */
void fullboard_trail_back_up(FullboardTrail *trail, int depth, FullboardAgenda *agenda);

/* The clause behind a cause, which is not a decision. It may leave out the implied literal. */
void fullboard_trail_read_cause(const FullboardTrail *trail, Cause cause, Clause *clause);

static inline gboolean
fullboard_trail_is_propagated(const FullboardTrail *trail)
{
  return trail->head == trail->tail;
}

static inline void
fullboard_trail_assign(FullboardTrail *trail, Literal literal, Cause cause, int depth)
{
  gw_invariant(trail->values[literal] == VALUE_OPEN && depth <= trail->depth);
  trail->values[literal] = VALUE_TRUE;
  trail->values[negated(literal)] = VALUE_FALSE;
  trail->assignments[variable_of(literal)] =
      (Assignment){cause, depth, trail->stages[depth].latest};
  trail->stages[depth].latest = literal;
  trail->queue[trail->tail++] = literal;
}

static inline void
fullboard_trail_open_stage(FullboardTrail *trail)
{
  trail->stages[++trail->depth] = (Stage){NO_LITERAL, NO_LITERAL, NO_LITERAL};
}

static inline void
fullboard_trail_decide(FullboardTrail *trail, Literal literal)
{
  fullboard_trail_open_stage(trail);
  trail->stages[trail->depth].decision = literal;
  fullboard_trail_assign(trail, literal, (Cause){CAUSE_DECISION}, trail->depth);
}

static inline int
fullboard_trail_depth_of(const FullboardTrail *trail, Literal literal)
{
  return trail->assignments[variable_of(literal)].depth;
}

/* The greatest depth among those of the literals that have values, and `least`. */
static inline int
fullboard_trail_deepest(const FullboardTrail *trail, const Literal *literals, int length, int least)
{
  for (int i = 0; i < length && least < trail->depth; i++)
    if (trail->values[literals[i]] != VALUE_OPEN)
      least = MAX(least, fullboard_trail_depth_of(trail, literals[i]));
  return least;
}
