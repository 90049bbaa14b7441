#include "fullboard-draft.h"

enum {
  DEEPEST_REDUNDANCY = 64, /* bounds the only recursion */
};

/* What is known of a variable. */
enum {
  MARK_NONE,
  MARK_IMPLIED, /* it is in the lemma, or its value follows from those that are */
  MARK_NEEDED,  /* its value does not follow from them */
};

void
fullboard_draft_init(FullboardDraft *draft, const FullboardTrail *trail)
{
  int n_variables = trail->formula->n_variables;

  *draft = (FullboardDraft){.literals = g_new(Literal, n_variables),
                            .met = g_new(int, n_variables),
                            .trail = trail,
                            .marks = g_malloc0(n_variables),
                            .in_lemma = g_malloc0(n_variables)};
}

void
fullboard_draft_clear(FullboardDraft *draft)
{
  g_free(draft->literals);
  g_free(draft->met);
  g_free(draft->marks);
  g_free(draft->in_lemma);
}

static void
begin(FullboardDraft *draft)
{
  while (draft->n_met > 0)
    draft->marks[draft->met[--draft->n_met]] = MARK_NONE;
  draft->length = 0;
}

static void
mark(FullboardDraft *draft, int variable, guint8 value)
{
  draft->marks[variable] = value;
  draft->met[draft->n_met++] = variable;
}

/* Marks a literal that has a value, and tells whether it is new and not false for good. */
static gboolean
meet(FullboardDraft *draft, Literal literal)
{
  if (fullboard_trail_depth_of(draft->trail, literal) == 0 ||
      draft->marks[variable_of(literal)] != MARK_NONE)
    return FALSE;
  mark(draft, variable_of(literal), MARK_IMPLIED);
  return TRUE;
}

/* Replaces the values of the last stage in the conflict by their causes, latest first, until only
 * one is left. That one becomes the first literal of the lemma. */
static void
trace_conflict(FullboardDraft *draft, Clause *clause)
{
  const FullboardTrail *trail = draft->trail;
  Literal latest = trail->stages[trail->depth].latest;
  int n_pending = 0;

  draft->length = 1;
  for (;;) {
    for (int i = 0; i < clause->length; i++) {
      Literal literal = clause->literals[i];
      if (!meet(draft, literal))
        continue;
      if (fullboard_trail_depth_of(trail, literal) == trail->depth)
        n_pending++;
      else
        draft->literals[draft->length++] = literal;
    }

    gw_invariant(n_pending > 0);
    while (draft->marks[variable_of(latest)] == MARK_NONE)
      latest = trail->assignments[variable_of(latest)].earlier;
    if (--n_pending == 0)
      break;
    const Assignment *assignment = &trail->assignments[variable_of(latest)];
    fullboard_trail_read_cause(trail, assignment->cause, clause);
    latest = assignment->earlier;
  }
  draft->literals[0] = negated(latest);
}

/* Whether the rest of the lemma forces the value of a variable, which then need not be in it. */
static gboolean
is_redundant(FullboardDraft *draft, int variable, int nesting)
{
  const FullboardTrail *trail = draft->trail;
  const Assignment *assignment = &trail->assignments[variable];
  Clause clause;

  if (assignment->cause.trigger == CAUSE_DECISION || !draft->in_lemma[assignment->depth] ||
      nesting > DEEPEST_REDUNDANCY)
    return FALSE;
  fullboard_trail_read_cause(trail, assignment->cause, &clause);
  for (int i = 0; i < clause.length; i++) {
    int other = variable_of(clause.literals[i]);
    if (other == variable || trail->assignments[other].depth == 0)
      continue;
    if (draft->marks[other] == MARK_NONE)
      mark(draft, other, is_redundant(draft, other, nesting + 1) ? MARK_IMPLIED : MARK_NEEDED);
    if (draft->marks[other] == MARK_NEEDED)
      return FALSE;
  }
  return TRUE;
}

/* Counts the glue, and drops redundant literals. */
static void
shorten(FullboardDraft *draft)
{
  int n_traced = draft->n_met;
  int kept = 1;

  draft->glue = 1;
  for (int i = 1; i < draft->length; i++) {
    int depth = fullboard_trail_depth_of(draft->trail, draft->literals[i]);
    draft->glue += !draft->in_lemma[depth];
    draft->in_lemma[depth] = TRUE;
  }
  for (int i = 1; i < draft->length; i++)
    if (!is_redundant(draft, variable_of(draft->literals[i]), 0))
      draft->literals[kept++] = draft->literals[i];
  draft->length = kept;

  while (draft->n_met > n_traced)
    draft->marks[draft->met[--draft->n_met]] = MARK_NONE;
  for (int i = 0; i < draft->n_met; i++)
    draft->in_lemma[draft->trail->assignments[draft->met[i]].depth] = FALSE;
}

void
fullboard_draft_explain(FullboardDraft *draft, Clause *conflict)
{
  begin(draft);
  trace_conflict(draft, conflict);
  shorten(draft);
}

void
fullboard_draft_blame(FullboardDraft *draft, Clause *conflict)
{
  const FullboardTrail *trail = draft->trail;

  begin(draft);
  for (int i = 0; i < conflict->length; i++)
    meet(draft, conflict->literals[i]);
  for (int next = 0; next < draft->n_met; next++) {
    Literal literal = 2 * draft->met[next];
    Cause cause = trail->assignments[draft->met[next]].cause;

    if (cause.trigger == CAUSE_DECISION) {
      draft->literals[draft->length++] =
          trail->values[literal] == VALUE_FALSE ? literal : negated(literal);
      continue;
    }
    fullboard_trail_read_cause(trail, cause, conflict);
    for (int i = 0; i < conflict->length; i++)
      meet(draft, conflict->literals[i]);
  }
}

gboolean
fullboard_draft_copy(FullboardDraft *draft, const Literal *literals, int length, int glue)
{
  const FullboardTrail *trail = draft->trail;

  begin(draft);
  draft->glue = glue;
  for (int i = 0; i < length; i++) {
    Literal literal = literals[i];
    if (trail->values[literal] != VALUE_OPEN && fullboard_trail_depth_of(trail, literal) == 0) {
      if (trail->values[literal] == VALUE_TRUE)
        return FALSE;
    } else if (draft->marks[variable_of(literal)] == MARK_NONE) {
      mark(draft, variable_of(literal), MARK_IMPLIED);
      draft->literals[draft->length++] = literal;
    }
  }
  return TRUE;
}

int
fullboard_draft_bring_forward(FullboardDraft *draft, int place)
{
  const FullboardTrail *trail = draft->trail;
  Literal *literals = draft->literals;
  int deepest = 0;

  for (int i = place; i < draft->length; i++) {
    Literal literal = literals[i];
    int depth =
        trail->values[literal] == VALUE_FALSE ? fullboard_trail_depth_of(trail, literal) : G_MAXINT;
    if (depth > deepest) {
      deepest = depth;
      literals[i] = literals[place];
      literals[place] = literal;
    }
  }
  return deepest;
}
