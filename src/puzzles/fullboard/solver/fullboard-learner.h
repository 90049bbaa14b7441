/* Conflict-driven search for an assignment that satisfies a formula.
 *
 * It decides a variable and propagates. When a clause becomes false it traces the conflict back to
 * the few values that caused it, and keeps their negation as a lemma, which follows from the
 * clauses that it has. So what it finds out about one corner of the board is found out once,
 * whatever happens elsewhere. It knows nothing of the puzzle. A learner belongs to one thread at a
 * time. */
#pragma once

#include "fullboard-formula.h"

typedef struct FullboardLearner FullboardLearner;

typedef enum {
  LEARNER_PAUSED,    /* it has taken the steps that it was given */
  LEARNER_SATISFIED, /* every variable has a value; reject them to go on */
  LEARNER_REFUTED,   /* no assignment satisfies the clauses */
  LEARNER_FULL,      /* it has no room for another lemma, and can do no more */
} LearnerState;

/* Is told of each new lemma. The literals are borrowed. */
typedef void (*LearnerListener)(const Literal *literals, int length, int glue, gpointer data);

/* The memory of a learner with no lemmas, which the caller reserves. */
gsize fullboard_learner_size(const FullboardFormula *formula);

/* Learners with different first variables set about different parts of the formula. The formula and
 * the budget must outlive it. */
FullboardLearner *fullboard_learner_new(const FullboardFormula *formula, int first_variable,
                                        GwBudget *budget, LearnerListener listener, gpointer data);
void fullboard_learner_free(FullboardLearner *learner);

/* Goes on for at most `*steps` propagations, and subtracts those that it made. */
LearnerState fullboard_learner_run(FullboardLearner *learner, int *steps);

/* Adds a clause, which must not hold a literal and its negation. */
void fullboard_learner_add(FullboardLearner *learner, const Literal *literals, int length,
                           int glue);

gboolean fullboard_learner_holds(const FullboardLearner *learner, Literal literal);

/* After LEARNER_SATISFIED: rules out the assignment just found, and no other. */
void fullboard_learner_reject(FullboardLearner *learner);
