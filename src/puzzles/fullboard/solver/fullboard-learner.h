/* Conflict-driven reasoning about the assignments that satisfy a formula.
 *
 * It decides a variable and propagates. When a clause becomes false it traces the conflict back to
 * the few values that caused it, and keeps their negation as a lemma, which follows from the
 * clauses that it has. So what it finds out about one corner of the board is found out once,
 * whatever happens elsewhere. It can probe single literals, perhaps under a supposition, or search
 * for a whole assignment. It knows nothing of the puzzle. A learner belongs to one thread at a
 * time.
 */
#pragma once

#include "fullboard-formula.h"

typedef struct FullboardLearner FullboardLearner;

/* In any state but the first, it does no work. The last two are final. */
typedef enum {
  LEARNER_READY,
  LEARNER_SATISFIED,    /* every variable has a value; reject them to go on */
  LEARNER_CONTRADICTED, /* the supposition cannot hold; suppose something else to go on */
  LEARNER_REFUTED,      /* no assignment satisfies the clauses */
  LEARNER_STOPPED,      /* by the budget, or for want of room for another lemma */
} LearnerState;

typedef struct {
  gint64 steps; /* literals propagated */
  gint64 conflicts;
} LearnerTally;

/* The glue of a lemma is how many stages it spans, and those with least are kept longest. */
enum {
  GLUE_ESSENTIAL = 0, /* for a lemma that does not follow from the formula, and must be kept */
};

/* Is told of each new lemma. The literals are borrowed. */
typedef void (*LearnerListener)(const Literal *literals, int length, int glue, gpointer data);

/* The memory of a learner with no lemmas, which the caller reserves. */
gsize fullboard_learner_size(const FullboardFormula *formula);

/* Learners with different first variables search different parts of the formula first. The formula
 * and the budget, from which it pays for its steps, must outlive it. */
FullboardLearner *fullboard_learner_new(const FullboardFormula *formula, int first_variable,
                                        GwBudget *budget, LearnerListener listener, gpointer data);
void fullboard_learner_free(FullboardLearner *learner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FullboardLearner, fullboard_learner_free)

LearnerState fullboard_learner_state(const FullboardLearner *learner);
LearnerTally fullboard_learner_tally(const FullboardLearner *learner);
gboolean fullboard_learner_holds(const FullboardLearner *learner, Literal literal);

/* Adds a clause, which must not hold a literal and its negation. Nothing may be supposed. */
void fullboard_learner_add(FullboardLearner *learner, const Literal *literals, int length,
                           int glue);

/* Takes back every decision and the last supposition, and supposes these literals, if any. The
 * lemmas that it learns meanwhile hold without them. */
void fullboard_learner_suppose(FullboardLearner *learner, const Literal *literals, int count);

/* Once contradicted: a clause that follows from the others, made of negations of what was supposed.
 * It is borrowed until the learner is next changed. */
const Literal *fullboard_learner_objection(const FullboardLearner *learner, int *length);

/* Follows a literal for a few steps, and learns from the conflict if there is one. Since the last
 * supposition there must have been nothing but probes. It skips what one of those has implied. */
void fullboard_learner_probe(FullboardLearner *learner, Literal literal);

/* Goes on looking for an assignment for at most so many steps. Nothing may be supposed. */
void fullboard_learner_search(FullboardLearner *learner, int steps);

/* Once satisfied: rules out the assignment just found, and no other. */
void fullboard_learner_reject(FullboardLearner *learner);
