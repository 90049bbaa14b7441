#include "fullboard-learner.h"

#include "fullboard-draft.h"

enum {
  STEPS_PER_CHECK = 2048,
  STEPS_PER_PROBE = 300,
  LEMMAS_PER_RUN = 3000,
  LEMMAS_MORE_PER_RUN = 100,
};

struct FullboardLearner {
  FullboardTrail trail;
  FullboardAgenda agenda;
  FullboardDraft draft;
  LearnerState state;
  LearnerTally tally;
  GwBudget *budget;
  LearnerListener listener;
  gpointer listener_data;

  int supposed_depth; /* 1 if the first stage is a supposition, and otherwise 0 */
  guint8 supposition; /* counts them; when it wraps round, some probes are skipped */
  guint8 *implied_in; /* for each literal: the last supposition under which a probe implied it */

  int n_restarts;
  int restart_at; /* a count of lemmas */
};

gsize
fullboard_learner_size(const FullboardFormula *formula)
{
  return formula->n_variables * (TRAIL_BYTES_PER_VARIABLE + AGENDA_BYTES_PER_VARIABLE +
                                 DRAFT_BYTES_PER_VARIABLE + 2 * sizeof(guint8));
}

FullboardLearner *
fullboard_learner_new(const FullboardFormula *formula, int first_variable, GwBudget *budget,
                      LearnerListener listener, gpointer data)
{
  FullboardLearner *learner = g_new0(FullboardLearner, 1);

  fullboard_trail_init(&learner->trail, formula, budget);
  fullboard_agenda_init(&learner->agenda, formula->n_variables, first_variable);
  fullboard_draft_init(&learner->draft, &learner->trail);
  learner->budget = budget;
  learner->listener = listener;
  learner->listener_data = data;
  learner->implied_in = g_malloc0(2 * (gsize)formula->n_variables);
  learner->restart_at = LEMMAS_PER_RUN;
  return learner;
}

void
fullboard_learner_free(FullboardLearner *learner)
{
  fullboard_trail_clear(&learner->trail);
  fullboard_agenda_clear(&learner->agenda);
  fullboard_draft_clear(&learner->draft);
  g_free(learner->implied_in);
  g_free(learner);
}

LearnerState
fullboard_learner_state(const FullboardLearner *learner)
{
  return learner->state;
}

LearnerTally
fullboard_learner_tally(const FullboardLearner *learner)
{
  return learner->tally;
}

gboolean
fullboard_learner_holds(const FullboardLearner *learner, Literal literal)
{
  return learner->trail.values[literal] == VALUE_TRUE;
}

static void
back_up(FullboardLearner *learner, int depth)
{
  fullboard_trail_back_up(&learner->trail, depth, &learner->agenda);
}

/* Makes the draft a lemma, and gives its first literal a value if the others leave no choice. If
 * that literal is false, so that all are, it first takes back just enough to open it. */
static void
adopt_draft(FullboardLearner *learner)
{
  FullboardTrail *trail = &learner->trail;
  FullboardDraft *draft = &learner->draft;
  const Literal *literals = draft->literals;
  Cause cause = {CAUSE_LEMMA, NO_LEMMA};

  if (draft->length == 0) {
    learner->state = LEARNER_REFUTED;
    return;
  }

  fullboard_draft_bring_forward(draft, 0);
  int depth = fullboard_draft_bring_forward(draft, 1);
  guint8 value = trail->values[literals[0]];
  if (value == VALUE_FALSE || (value == VALUE_TRUE && draft->length == 1))
    back_up(learner, fullboard_trail_depth_of(trail, literals[0]) - 1);

  if (draft->length > 1) {
    cause.index = fullboard_lemmas_add(&trail->lemmas, literals, draft->length, draft->glue);
    if (cause.index == NO_LEMMA)
      learner->state = LEARNER_STOPPED;
  }
  if (trail->values[literals[0]] == VALUE_OPEN && depth <= trail->depth)
    fullboard_trail_assign(trail, literals[0], cause, depth);
}

static void
publish_draft(const FullboardLearner *learner)
{
  const FullboardDraft *draft = &learner->draft;
  learner->listener(draft->literals, draft->length, draft->glue, learner->listener_data);
}

/* Returns whether there was a lemma to learn. */
static gboolean
resolve(FullboardLearner *learner, Clause *conflict)
{
  FullboardTrail *trail = &learner->trail;

  learner->tally.conflicts++;
  back_up(learner, fullboard_trail_deepest(trail, conflict->literals, conflict->length, 0));
  if (trail->depth <= learner->supposed_depth) {
    fullboard_draft_blame(&learner->draft, conflict);
    learner->state = trail->depth == 0 ? LEARNER_REFUTED : LEARNER_CONTRADICTED;
    return FALSE;
  }
  fullboard_draft_explain(&learner->draft, conflict);
  adopt_draft(learner);
  publish_draft(learner);
  return TRUE;
}

static inline gboolean
can_step(const FullboardLearner *learner)
{
  return learner->state == LEARNER_READY && !fullboard_trail_is_propagated(&learner->trail);
}

/* Propagates one literal, and returns whether that led to a lemma. */
static inline gboolean
step(FullboardLearner *learner)
{
  Clause conflict;

  if (++learner->tally.steps % STEPS_PER_CHECK == 0 &&
      !gw_budget_spend(learner->budget, STEPS_PER_CHECK)) {
    learner->state = LEARNER_STOPPED;
    return FALSE;
  }
  return !fullboard_trail_propagate_next(&learner->trail, &conflict) && resolve(learner, &conflict);
}

static void
settle(FullboardLearner *learner)
{
  while (can_step(learner))
    step(learner);
}

void
fullboard_learner_add(FullboardLearner *learner, const Literal *literals, int length, int glue)
{
  gw_invariant(learner->supposed_depth == 0);
  if (learner->state == LEARNER_READY &&
      fullboard_draft_copy(&learner->draft, literals, length, glue))
    adopt_draft(learner);
}

void
fullboard_learner_suppose(FullboardLearner *learner, const Literal *literals, int count)
{
  FullboardTrail *trail = &learner->trail;

  if (learner->state == LEARNER_CONTRADICTED)
    learner->state = LEARNER_READY;
  back_up(learner, 0);
  learner->supposed_depth = 0;
  learner->supposition++;
  settle(learner);
  if (count == 0 || learner->state != LEARNER_READY)
    return;

  fullboard_trail_open_stage(trail);
  learner->supposed_depth = 1;
  for (int i = 0; i < count && learner->state == LEARNER_READY; i++) {
    if (trail->values[literals[i]] == VALUE_OPEN) {
      fullboard_trail_assign(trail, literals[i], (Cause){CAUSE_DECISION}, trail->depth);
    } else if (trail->values[literals[i]] == VALUE_FALSE) {
      learner->draft.literals[0] = negated(literals[i]);
      learner->draft.length = 1;
      learner->state = LEARNER_CONTRADICTED;
    }
  }
  settle(learner);
}

const Literal *
fullboard_learner_objection(const FullboardLearner *learner, int *length)
{
  gw_invariant(learner->state == LEARNER_CONTRADICTED);
  *length = learner->draft.length;
  return learner->draft.literals;
}

/* What a probe has implied would itself imply no more than that probe did, so is not probed. */
static void
end_probe(FullboardLearner *learner)
{
  const FullboardTrail *trail = &learner->trail;

  for (Literal implied = trail->stages[trail->depth].latest; implied != NO_LITERAL;
       implied = trail->assignments[variable_of(implied)].earlier)
    learner->implied_in[implied] = learner->supposition;
  back_up(learner, learner->supposed_depth);
}

void
fullboard_learner_probe(FullboardLearner *learner, Literal literal)
{
  FullboardTrail *trail = &learner->trail;

  /* A lemma need not settle the literal itself, which is then tried again. */
  while (trail->values[literal] == VALUE_OPEN && learner->state == LEARNER_READY &&
         learner->implied_in[literal] != learner->supposition) {
    gboolean has_learned = FALSE;

    gw_invariant(trail->depth == learner->supposed_depth && !can_step(learner));
    fullboard_trail_decide(trail, literal);
    for (int i = 0; i < STEPS_PER_PROBE && !has_learned && can_step(learner); i++)
      has_learned = step(learner);
    if (trail->depth > learner->supposed_depth)
      end_probe(learner);
    settle(learner);
  }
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

static void
decide(FullboardLearner *learner)
{
  Literal literal;

  do
    literal = fullboard_agenda_take(&learner->agenda);
  while (literal != NO_LITERAL && learner->trail.values[literal] != VALUE_OPEN);

  if (literal == NO_LITERAL)
    learner->state = LEARNER_SATISFIED;
  else
    fullboard_trail_decide(&learner->trail, literal);
}

void
fullboard_learner_search(FullboardLearner *learner, int steps)
{
  gint64 until = learner->tally.steps + steps;

  gw_invariant(learner->supposed_depth == 0);
  while (learner->state == LEARNER_READY && learner->tally.steps < until) {
    if (can_step(learner)) {
      if (step(learner))
        fullboard_agenda_promote(&learner->agenda, learner->draft.met, learner->draft.n_met);
    } else if (learner->trail.lemmas.count >= learner->restart_at) {
      restart(learner);
    } else {
      decide(learner);
    }
  }
}

/* The decisions imply all the other values, so it is enough to forbid those. */
void
fullboard_learner_reject(FullboardLearner *learner)
{
  const FullboardTrail *trail = &learner->trail;
  FullboardDraft *draft = &learner->draft;

  gw_invariant(learner->state == LEARNER_SATISFIED);
  learner->state = LEARNER_READY;
  draft->glue = GLUE_ESSENTIAL;
  draft->length = 0;
  for (int depth = trail->depth; depth > 0; depth--)
    draft->literals[draft->length++] = negated(trail->stages[depth].decision);
  adopt_draft(learner);
  publish_draft(learner);
}
