#include "fullboard-learner.h"

#include "fullboard-agenda.h"
#include "fullboard-trail.h"

#include <string.h>

enum {
  CONFLICTS_PER_RESTART = 100,
  LEMMAS_PER_THINNING = 5000,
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
  int conflicts_left; /* until the next restart */
  int thin_at;        /* a count of lemmas */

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
  return formula->n_variables * (own + TRAIL_BYTES_PER_VARIABLE + AGENDA_BYTES_PER_VARIABLE);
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
  learner->thin_at = LEMMAS_PER_THINNING;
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
      fullboard_agenda_reward(&learner->agenda, variable_of(literal));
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

/* Makes a lemma, and goes back to the earliest depth at which it forces its first literal. */
static void
learn(FullboardLearner *learner, Clause *conflict)
{
  FullboardTrail *trail = &learner->trail;
  Literal *lemma = learner->lemma;
  int depth = 0;

  trace_conflict(learner, conflict);
  int glue = shorten_lemma(learner);
  for (int i = 1; i < learner->length; i++) {
    Literal literal = lemma[i];
    if (fullboard_trail_depth_of(trail, literal) > depth) {
      depth = fullboard_trail_depth_of(trail, literal);
      lemma[i] = lemma[1];
      lemma[1] = literal;
    }
  }
  back_up(learner, depth);
  fullboard_trail_assign(trail, lemma[0], keep_lemma(learner, glue));
  learner->listener(lemma, learner->length, glue, learner->listener_data);
  fullboard_agenda_fade(&learner->agenda);
  learner->conflicts_left--;
}

/* 1, 1, 2, 1, 1, 2, 4, 1...: Luby's sequence, from n = 1. */
static int
luby(int n)
{
  while ((n & (n + 1)) != 0)
    n -= (1 << (g_bit_storage(n) - 1)) - 1;
  return (n + 1) / 2;
}

/* With no decision in force no lemma is needed as a cause, so this is the time to thin them. */
static void
restart(FullboardLearner *learner)
{
  FullboardLemmas *lemmas = &learner->trail.lemmas;

  back_up(learner, 0);
  learner->conflicts_left = CONFLICTS_PER_RESTART * luby(++learner->n_restarts);
  if (lemmas->count >= learner->thin_at) {
    fullboard_lemmas_thin(lemmas);
    learner->thin_at = lemmas->count + LEMMAS_PER_THINNING;
  }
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
    } else if (learner->conflicts_left <= 0) {
      restart(learner);
      return LEARNER_RESTARTED;
    } else if (!decide(learner)) {
      return LEARNER_SATISFIED;
    }
  }
  return learner->end;
}

void
fullboard_learner_add(FullboardLearner *learner, const Literal *literals, int length, int glue)
{
  FullboardTrail *trail = &learner->trail;

  if (learner->end != LEARNER_PAUSED)
    return;
  back_up(learner, 0);
  for (int i = 0; i < length; i++)
    if (trail->values[literals[i]] == VALUE_TRUE)
      return;

  learner->length = 0;
  for (int i = 0; i < length; i++) {
    int variable = variable_of(literals[i]);
    if (trail->values[literals[i]] == VALUE_OPEN && learner->marks[variable] == MARK_NONE) {
      mark(learner, variable, MARK_IMPLIED);
      learner->lemma[learner->length++] = literals[i];
    }
  }
  clear_marks(learner);

  Cause cause = keep_lemma(learner, glue);
  if (learner->length == 0)
    learner->end = LEARNER_REFUTED;
  else if (learner->length == 1)
    fullboard_trail_assign(trail, learner->lemma[0], cause);
}

gboolean
fullboard_learner_holds(const FullboardLearner *learner, Literal literal)
{
  return learner->trail.values[literal] == VALUE_TRUE;
}

/* The decisions imply all the other values. */
void
fullboard_learner_deny(const FullboardLearner *learner, GArray *literals)
{
  const FullboardTrail *trail = &learner->trail;

  for (int depth = trail->depth - 1; depth >= 0; depth--) {
    Literal literal = negated(trail->literals[trail->decisions[depth]]);
    g_array_append_val(literals, literal);
  }
}
