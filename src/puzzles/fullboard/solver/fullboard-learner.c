#include "fullboard-learner.h"

#include "fullboard-agenda.h"
#include "fullboard-trail.h"

#include <string.h>

enum {
  LEMMAS_PER_RUN = 3000,
  LEMMAS_MORE_PER_RUN = 100,
  DEEPEST_REDUNDANCY = 64, /* bounds the only recursion */
};

/* What the analysis of a conflict knows about a variable. */
enum {
  MARK_NONE,
  MARK_IMPLIED, /* it is in the lemma, or its value follows from those that are */
  MARK_NEEDED,  /* its value does not follow from them */
};

struct FullboardLearner {
  FullboardTrail trail;
  FullboardAgenda agenda;
  guint8 *was_negated; /* for each variable: its last value, which a decision gives it again */
  LearnerState end;    /* LEARNER_PAUSED until it is refuted or full */
  LearnerListener listener;
  gpointer listener_data;

  int n_restarts;
  int restart_at; /* a count of lemmas */

  Literal *lemma; /* the one being made */
  int length;
  guint8 *marks;
  int *marked;
  int n_marked;
  guint8 *in_lemma; /* for each depth: does a literal of the lemma have it? */
};

gsize
fullboard_learner_size(const FullboardFormula *formula)
{
  gsize own = 3 * sizeof(guint8) + sizeof(Literal) + sizeof(int);
  return formula->n_variables * (own + TRAIL_BYTES_PER_VARIABLE + sizeof(AgendaItem));
}

FullboardLearner *
fullboard_learner_new(const FullboardFormula *formula, int first_variable, GwBudget *budget,
                      LearnerListener listener, gpointer data)
{
  FullboardLearner *learner = g_new0(FullboardLearner, 1);
  int n_variables = formula->n_variables;

  fullboard_trail_init(&learner->trail, formula, budget);
  fullboard_agenda_init(&learner->agenda, n_variables, first_variable);
  learner->was_negated = memset(g_malloc(n_variables), TRUE, n_variables);
  learner->listener = listener;
  learner->listener_data = data;
  learner->restart_at = LEMMAS_PER_RUN;
  learner->lemma = g_new(Literal, n_variables);
  learner->marks = g_malloc0(n_variables);
  learner->marked = g_new(int, n_variables);
  learner->in_lemma = g_malloc0(n_variables);
  return learner;
}

void
fullboard_learner_free(FullboardLearner *learner)
{
  fullboard_trail_clear(&learner->trail);
  fullboard_agenda_clear(&learner->agenda);
  g_free(learner->was_negated);
  g_free(learner->lemma);
  g_free(learner->marks);
  g_free(learner->marked);
  g_free(learner->in_lemma);
  g_free(learner);
}

/* How many of the literals became false since the last decision, or -1 if any is not false. */
static int
count_latest_of_false(const FullboardTrail *trail, const Literal *literals, int length)
{
  int count = 0;

  for (int i = 0; i < length; i++) {
    if (trail->values[literals[i]] != VALUE_FALSE)
      return -1;
    count += fullboard_trail_depth_of(trail, literals[i]) == trail->depth;
  }
  return count;
}

static void
back_up(FullboardLearner *learner, int depth)
{
  FullboardTrail *trail = &learner->trail;

  if (depth >= trail->depth)
    return;
  for (int i = trail->decisions[depth]; i < trail->length; i++) {
    Literal literal = trail->literals[i];
    trail->values[literal] = trail->values[negated(literal)] = VALUE_OPEN;
    learner->was_negated[variable_of(literal)] = literal % 2;
    fullboard_agenda_restore(&learner->agenda, variable_of(literal));
  }
  trail->length = trail->n_propagated = trail->decisions[depth];
  trail->depth = depth;
}

/* FALSE if every variable has a value. */
static gboolean
decide(FullboardLearner *learner)
{
  FullboardTrail *trail = &learner->trail;
  Literal literal = LITERAL_TRUE;

  gw_invariant(trail->n_propagated == trail->length);
  if (trail->length == trail->formula->n_variables)
    return FALSE;
  while (trail->values[literal] != VALUE_OPEN) {
    int variable = fullboard_agenda_take(&learner->agenda);
    literal = 2 * variable + learner->was_negated[variable];
  }
  trail->decisions[trail->depth++] = trail->length;
  fullboard_trail_assign(trail, literal, (Cause){CAUSE_DECISION});
  return TRUE;
}

static void
mark(FullboardLearner *learner, int variable, guint8 value)
{
  learner->marks[variable] = value;
  learner->marked[learner->n_marked++] = variable;
}

static void
clear_marks(FullboardLearner *learner)
{
  while (learner->n_marked > 0)
    learner->marks[learner->marked[--learner->n_marked]] = MARK_NONE;
}

/* Replaces the values of the last decision in the conflict by their causes, latest first, until
 * only one is left. That one becomes the first literal of the lemma. */
static void
trace_conflict(FullboardLearner *learner, Clause *clause)
{
  const FullboardTrail *trail = &learner->trail;
  const Literal *latest = trail->literals + trail->length;
  int n_pending = 0;

  learner->length = 1;
  for (;;) {
    for (int i = 0; i < clause->length; i++) {
      Literal literal = clause->literals[i];
      int depth = fullboard_trail_depth_of(trail, literal);
      if (depth == 0 || learner->marks[variable_of(literal)] != MARK_NONE)
        continue;
      mark(learner, variable_of(literal), MARK_IMPLIED);
      if (depth == trail->depth)
        n_pending++;
      else
        learner->lemma[learner->length++] = literal;
    }

    do
      latest--;
    while (learner->marks[variable_of(*latest)] == MARK_NONE);
    if (--n_pending == 0)
      break;
    fullboard_trail_read_cause(trail, trail->assignments[variable_of(*latest)].cause, clause);
  }
  learner->lemma[0] = negated(*latest);
}

/* Whether the rest of the lemma forces the value of a variable, which then need not be in it. */
static gboolean
is_redundant(FullboardLearner *learner, int variable, int nesting)
{
  const FullboardTrail *trail = &learner->trail;
  const Assignment *assignment = &trail->assignments[variable];
  Clause clause;

  if (assignment->cause.trigger == CAUSE_DECISION || !learner->in_lemma[assignment->depth] ||
      nesting > DEEPEST_REDUNDANCY)
    return FALSE;
  fullboard_trail_read_cause(trail, assignment->cause, &clause);
  for (int i = 0; i < clause.length; i++) {
    int other = variable_of(clause.literals[i]);
    if (other == variable || trail->assignments[other].depth == 0)
      continue;
    if (learner->marks[other] == MARK_NONE)
      mark(learner, other, is_redundant(learner, other, nesting + 1) ? MARK_IMPLIED : MARK_NEEDED);
    if (learner->marks[other] == MARK_NEEDED)
      return FALSE;
  }
  return TRUE;
}

/* Drops redundant literals, clears the marks, and returns the glue. */
static int
shorten_lemma(FullboardLearner *learner)
{
  int glue = 1;
  int kept = 1;

  for (int i = 1; i < learner->length; i++) {
    int depth = fullboard_trail_depth_of(&learner->trail, learner->lemma[i]);
    glue += !learner->in_lemma[depth];
    learner->in_lemma[depth] = TRUE;
  }
  for (int i = 1; i < learner->length; i++)
    if (!is_redundant(learner, variable_of(learner->lemma[i]), 0))
      learner->lemma[kept++] = learner->lemma[i];
  learner->length = kept;

  for (int i = 0; i < learner->n_marked; i++)
    learner->in_lemma[learner->trail.assignments[learner->marked[i]].depth] = FALSE;
  clear_marks(learner);
  return glue;
}

/* Stores the lemma, unless it is a single literal, and returns it as a cause. */
static Cause
keep_lemma(FullboardLearner *learner, int glue)
{
  Cause cause = {CAUSE_LEMMA, NO_LEMMA};

  if (learner->length > 1) {
    cause.index =
        fullboard_lemmas_add(&learner->trail.lemmas, learner->lemma, learner->length, glue);
    if (cause.index == NO_LEMMA)
      learner->end = LEARNER_FULL;
  }
  return cause;
}

/* Of the lemma's literals from `place` on, puts there one that is not false, or else the one that
 * became false last. Returns that one's depth: G_MAXINT if it is not false, and 0 if there is none.
 */
static int
bring_forward(FullboardLearner *learner, int place)
{
  const FullboardTrail *trail = &learner->trail;
  Literal *lemma = learner->lemma;
  int deepest = 0;

  for (int i = place; i < learner->length; i++) {
    Literal literal = lemma[i];
    int depth =
        trail->values[literal] == VALUE_FALSE ? fullboard_trail_depth_of(trail, literal) : G_MAXINT;
    if (depth > deepest) {
      deepest = depth;
      lemma[i] = lemma[place];
      lemma[place] = literal;
    }
  }
  return deepest;
}

/* For a false lemma whose first literal is its only one from the last decision: goes back to the
 * earliest depth at which the lemma forces that literal. */
static void
apply_lemma(FullboardLearner *learner, int glue)
{
  gw_invariant(count_latest_of_false(&learner->trail, learner->lemma, 1) == 1);
  gw_invariant(count_latest_of_false(&learner->trail, learner->lemma + 1, learner->length - 1) ==
               0);
  back_up(learner, bring_forward(learner, 1));
  fullboard_trail_assign(&learner->trail, learner->lemma[0], keep_lemma(learner, glue));
  learner->listener(learner->lemma, learner->length, glue, learner->listener_data);
}

static void
learn(FullboardLearner *learner, Clause *conflict)
{
  gw_invariant(learner->n_marked == 0);
  gw_invariant(count_latest_of_false(&learner->trail, conflict->literals, conflict->length) > 0);
  trace_conflict(learner, conflict);
  fullboard_agenda_promote(&learner->agenda, learner->marked, learner->n_marked);
  apply_lemma(learner, shorten_lemma(learner));
}

/* With no decision in force no lemma is needed as a cause, so this is the time to thin them. The
 * runs between restarts grow, so one of them is long enough to finish, whatever was forgotten. */
static void
restart(FullboardLearner *learner)
{
  FullboardLemmas *lemmas = &learner->trail.lemmas;

  back_up(learner, 0);
  fullboard_lemmas_thin(lemmas);
  learner->restart_at =
      lemmas->count + LEMMAS_PER_RUN + LEMMAS_MORE_PER_RUN * ++learner->n_restarts;
}

LearnerState
fullboard_learner_run(FullboardLearner *learner, int *steps)
{
  FullboardTrail *trail = &learner->trail;
  Clause conflict;

  while (learner->end == LEARNER_PAUSED && *steps > 0) {
    if (trail->n_propagated < trail->length) {
      --*steps;
      if (fullboard_trail_propagate_next(trail, &conflict))
        continue;
      if (trail->depth == 0)
        learner->end = LEARNER_REFUTED;
      else
        learn(learner, &conflict);
    } else if (trail->lemmas.count >= learner->restart_at) {
      restart(learner);
    } else if (!decide(learner)) {
      return LEARNER_SATISFIED;
    }
  }
  return learner->end;
}

/* Copies a clause without repeats and without literals that are false for good. FALSE if one is
 * true for good, so that the clause says nothing. */
static gboolean
copy_to_lemma(FullboardLearner *learner, const Literal *literals, int length)
{
  const FullboardTrail *trail = &learner->trail;
  gboolean is_true = FALSE;

  learner->length = 0;
  for (int i = 0; i < length; i++) {
    Literal literal = literals[i];
    if (trail->values[literal] != VALUE_OPEN && fullboard_trail_depth_of(trail, literal) == 0) {
      is_true |= trail->values[literal] == VALUE_TRUE;
    } else if (learner->marks[variable_of(literal)] == MARK_NONE) {
      mark(learner, variable_of(literal), MARK_IMPLIED);
      learner->lemma[learner->length++] = literal;
    }
  }
  clear_marks(learner);
  return !is_true;
}

void
fullboard_learner_add(FullboardLearner *learner, const Literal *literals, int length, int glue)
{
  FullboardTrail *trail = &learner->trail;
  const Literal *lemma = learner->lemma;

  if (learner->end != LEARNER_PAUSED || !copy_to_lemma(learner, literals, length))
    return;
  if (learner->length == 0) {
    learner->end = LEARNER_REFUTED;
    return;
  }

  int first_depth = bring_forward(learner, 0);
  int second_depth = bring_forward(learner, 1);
  if (learner->length == 1 || trail->values[lemma[0]] == VALUE_FALSE)
    back_up(learner, MIN(first_depth - 1, second_depth));

  /* The lemma may force its first literal at an earlier depth than this one. Going back for that
   * costs more than it gains, and if the literal is ever made false, the watch still notices. */
  Cause cause = keep_lemma(learner, glue);
  if (trail->values[lemma[0]] == VALUE_OPEN &&
      (learner->length == 1 || trail->values[lemma[1]] == VALUE_FALSE))
    fullboard_trail_assign(trail, lemma[0], cause);
}

gboolean
fullboard_learner_holds(const FullboardLearner *learner, Literal literal)
{
  return learner->trail.values[literal] == VALUE_TRUE;
}

/* The decisions imply all the other values, so it is enough to forbid those. */
void
fullboard_learner_reject(FullboardLearner *learner)
{
  const FullboardTrail *trail = &learner->trail;

  gw_invariant(trail->length == trail->formula->n_variables);
  learner->length = 0;
  for (int depth = trail->depth - 1; depth >= 0; depth--)
    learner->lemma[learner->length++] = negated(trail->literals[trail->decisions[depth]]);
  if (learner->length == 0)
    learner->end = LEARNER_REFUTED;
  else
    apply_lemma(learner, GLUE_ESSENTIAL);
}
