#include "fullboard-trail.h"

#include <string.h>

/* The propagation of one true literal. */
typedef struct {
  Literal literal;
  int depth;
  int waits_on; /* the deepest stage without which one of its clauses would need another look */
} Trigger;

void
fullboard_trail_init(FullboardTrail *trail, const FullboardFormula *formula, GwBudget *budget)
{
  gsize n_variables = formula->n_variables;

  *trail =
      (FullboardTrail){.formula = formula,
                       .values = memset(g_malloc(2 * n_variables), VALUE_OPEN, 2 * n_variables),
                       .assignments = g_new(Assignment, n_variables),
                       .stages = g_new(Stage, n_variables + 1),
                       .next_waiting = g_new(Literal, n_variables),
                       .queue = g_new(Literal, n_variables)};
  fullboard_lemmas_init(&trail->lemmas, formula->n_variables, budget);
  trail->stages[0] = (Stage){NO_LITERAL, NO_LITERAL, NO_LITERAL};
  fullboard_trail_assign(trail, LITERAL_TRUE, (Cause){CAUSE_DECISION}, 0);
}

void
fullboard_trail_clear(FullboardTrail *trail)
{
  fullboard_lemmas_clear(&trail->lemmas);
  g_free(trail->values);
  g_free(trail->assignments);
  g_free(trail->stages);
  g_free(trail->next_waiting);
  g_free(trail->queue);
}

void
fullboard_trail_read_cause(const FullboardTrail *trail, Cause cause, Clause *clause)
{
  if (cause.trigger == CAUSE_LEMMA) {
    Lemma *lemma = fullboard_lemmas_get(&trail->lemmas, cause.index);
    lemma->used = TRUE;
    clause->literals = lemma->literals;
    clause->length = lemma->length;
    return;
  }

  clause->literals = clause->room;
  clause->room[0] = negated(cause.trigger);
  clause->length = 1;
  if (cause.index != NO_REST) {
    memcpy(clause->room + 1, &trail->formula->rests[cause.index], sizeof(FormulaRest));
    clause->length = FORMULA_WIDTH;
  }
}

static inline gboolean
propagate_pairs(FullboardTrail *trail, Trigger *trigger, Clause *conflict)
{
  const FormulaShelf *shelf = &trail->formula->shelves[trigger->literal];
  const Literal *end = trail->formula->implied + shelf[1].implied;
  const guint8 *values = trail->values;

  for (const Literal *implied = trail->formula->implied + shelf->implied; implied < end;
       implied++) {
    if (values[*implied] == VALUE_OPEN) {
      fullboard_trail_assign(trail, *implied, (Cause){trigger->literal, NO_REST}, trigger->depth);
    } else if (values[*implied] == VALUE_FALSE) {
      *conflict = (Clause){conflict->room, 2, {negated(trigger->literal), *implied}};
      return FALSE;
    } else {
      trigger->waits_on = fullboard_trail_deepest(trail, implied, 1, trigger->waits_on);
    }
  }
  return TRUE;
}

static inline gboolean
propagate_rests(FullboardTrail *trail, Trigger *trigger, Clause *conflict)
{
  const FormulaShelf *shelf = &trail->formula->shelves[trigger->literal];
  const FormulaRest *rests = trail->formula->rests;
  const guint8 *values = trail->values;

  G_STATIC_ASSERT(FORMULA_WIDTH == 5);
  for (int i = shelf->rests, end = shelf[1].rests; i < end; i++) {
    const Literal *rest = rests[i].literals;
    Cause cause = {trigger->literal, i};
    int sum = values[rest[0]] + values[rest[1]] + values[rest[2]] + values[rest[3]];

    if (sum == VALUE_OPEN) {
      /* Three values are 0 and one is 1, so this picks the open literal without a branch. */
      Literal open = values[rest[0]] * rest[0] + values[rest[1]] * rest[1] +
                     values[rest[2]] * rest[2] + values[rest[3]] * rest[3];
      fullboard_trail_assign(trail, open, cause,
                             fullboard_trail_deepest(trail, rest, 4, trigger->depth));
    } else if (sum == VALUE_FALSE) {
      fullboard_trail_read_cause(trail, cause, conflict);
      return FALSE;
    } else if (trigger->waits_on < trail->depth && sum == VALUE_TRUE) {
      trigger->waits_on = fullboard_trail_deepest(trail, rest, 4, trigger->waits_on);
    }
  }
  return TRUE;
}

static inline gboolean
propagate_lemmas(FullboardTrail *trail, Trigger *trigger, Clause *conflict)
{
  const guint8 *values = trail->values;
  Literal lost = negated(trigger->literal);

  for (LemmaId *link = &trail->lemmas.watched[lost]; *link != NO_LEMMA;) {
    LemmaId id = *link;
    Lemma *lemma = fullboard_lemmas_get(&trail->lemmas, id);
    int slot = lemma->literals[1] == lost;
    Literal other = lemma->literals[!slot];
    int heir = values[other] == VALUE_TRUE ? lemma->length : 2;

    gw_invariant(lemma->literals[slot] == lost);
    while (heir < lemma->length && values[lemma->literals[heir]] == VALUE_FALSE)
      heir++;
    if (heir < lemma->length) {
      *link = lemma->next[slot];
      lemma->literals[slot] = lemma->literals[heir];
      lemma->literals[heir] = lost;
      fullboard_lemmas_watch(&trail->lemmas, id, slot);
      continue;
    }

    if (values[other] == VALUE_FALSE) {
      fullboard_trail_read_cause(trail, (Cause){CAUSE_LEMMA, id}, conflict);
      return FALSE;
    }
    if (values[other] == VALUE_OPEN)
      fullboard_trail_assign(
          trail, other, (Cause){CAUSE_LEMMA, id},
          fullboard_trail_deepest(trail, lemma->literals, lemma->length, trigger->depth));
    trigger->waits_on = fullboard_trail_deepest(trail, &other, 1, trigger->waits_on);
    link = &lemma->next[slot];
  }
  return TRUE;
}

/* A large formula is far beyond the cache, but the queue tells what will be read next. */
G_ALWAYS_INLINE static inline void
prefetch(const FullboardTrail *trail)
{
  const FullboardFormula *formula = trail->formula;
  const Literal *queue = trail->queue + trail->head;

  if (trail->head + 4 >= trail->tail)
    return;
  __builtin_prefetch(&formula->implied[formula->shelves[queue[2]].implied]);
  __builtin_prefetch(&formula->rests[formula->shelves[queue[2]].rests]);
  __builtin_prefetch(&formula->shelves[queue[4]]);
  __builtin_prefetch(&trail->lemmas.watched[queue[4]]);
}

gboolean
fullboard_trail_propagate_next(FullboardTrail *trail, Clause *conflict)
{
  Literal literal = trail->queue[trail->head];
  int depth = fullboard_trail_depth_of(trail, literal);
  Trigger trigger = {literal, depth, depth};

  gw_invariant(trail->values[literal] == VALUE_TRUE);
  prefetch(trail);
  if (!propagate_pairs(trail, &trigger, conflict) || !propagate_rests(trail, &trigger, conflict) ||
      !propagate_lemmas(trail, &trigger, conflict))
    return FALSE;

  trail->head++;
  if (trigger.waits_on > depth) {
    trail->next_waiting[variable_of(literal)] = trail->stages[trigger.waits_on].waiting;
    trail->stages[trigger.waits_on].waiting = literal;
  }
  return TRUE;
}

void
fullboard_trail_back_up(FullboardTrail *trail, int depth, FullboardAgenda *agenda)
{
  int kept = 0;

  if (depth >= trail->depth)
    return;
  for (int i = trail->head; i < trail->tail; i++)
    if (fullboard_trail_depth_of(trail, trail->queue[i]) <= depth)
      trail->queue[kept++] = trail->queue[i];

  for (; trail->depth > depth; trail->depth--) {
    const Stage *stage = &trail->stages[trail->depth];
    for (Literal lost = stage->latest; lost != NO_LITERAL;
         lost = trail->assignments[variable_of(lost)].earlier) {
      trail->values[lost] = trail->values[negated(lost)] = VALUE_OPEN;
      fullboard_agenda_restore(agenda, lost);
    }
    for (Literal waiter = stage->waiting; waiter != NO_LITERAL;
         waiter = trail->next_waiting[variable_of(waiter)])
      if (fullboard_trail_depth_of(trail, waiter) <= depth)
        trail->queue[kept++] = waiter;
  }
  trail->head = 0;
  trail->tail = kept;
}
