/* The values that a learner has given to variables, in order, each with its cause, and the
 * propagation that finds what they imply. */
#pragma once

#include "fullboard-lemmas.h"

/* Chosen so that the values of a FormulaRest add up to 0 if all are false, and to 1 if all but one
 * are and that one is open. */
enum {
  VALUE_FALSE = 0,
  VALUE_OPEN = 1,
  VALUE_TRUE = 2,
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
  int depth; /* how many decisions had been made; at 0 a value holds for good, and needs no cause */
} Assignment;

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
  Literal *literals;       /* the true ones, in order */
  int length;
  int n_propagated;
  int *decisions; /* where each is in `literals` */
  int depth;
} FullboardTrail;

#define TRAIL_BYTES_PER_VARIABLE                                                                   \
  (2 * (sizeof(guint8) + sizeof(LemmaId)) + sizeof(Assignment) + sizeof(Literal) + sizeof(int))

void fullboard_trail_init(FullboardTrail *trail, const FullboardFormula *formula, GwBudget *budget);
void fullboard_trail_clear(FullboardTrail *trail);

/* Gives their values to the literals that the next one in line implies. FALSE if that makes a
 * clause false, which is then in `conflict`. */
gboolean fullboard_trail_propagate_next(FullboardTrail *trail, Clause *conflict);

/* The clause behind a cause, which is not a decision. It may leave out the implied literal. */
void fullboard_trail_read_cause(const FullboardTrail *trail, Cause cause, Clause *clause);

static inline void
fullboard_trail_assign(FullboardTrail *trail, Literal literal, Cause cause)
{
  gw_invariant(trail->values[literal] == VALUE_OPEN);
  trail->values[literal] = VALUE_TRUE;
  trail->values[negated(literal)] = VALUE_FALSE;
  trail->assignments[variable_of(literal)] = (Assignment){cause, trail->depth};
  trail->literals[trail->length++] = literal;
}

static inline int
fullboard_trail_depth_of(const FullboardTrail *trail, Literal literal)
{
  return trail->assignments[variable_of(literal)].depth;
}
