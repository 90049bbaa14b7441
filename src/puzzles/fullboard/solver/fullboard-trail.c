#include "fullboard-trail.h"

#include <string.h>

void
fullboard_trail_init(FullboardTrail *trail, const FullboardFormula *formula, GwBudget *budget)
{
  gsize n_variables = formula->n_variables;

  *trail =
      (FullboardTrail){.formula = formula,
                       .values = memset(g_malloc(2 * n_variables), VALUE_OPEN, 2 * n_variables),
                       .assignments = g_new(Assignment, n_variables),
                       .literals = g_new(Literal, n_variables),
                       .decisions = g_new(int, n_variables)};
  fullboard_lemmas_init(&trail->lemmas, formula->n_variables, budget);
  fullboard_trail_assign(trail, LITERAL_TRUE, (Cause){CAUSE_DECISION});
}

void
fullboard_trail_clear(FullboardTrail *trail)
{
  fullboard_lemmas_clear(&trail->lemmas);
  g_free(trail->values);
  g_free(trail->assignments);
  g_free(trail->literals);
  g_free(trail->decisions);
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
propagate_pairs(FullboardTrail *trail, Literal trigger, Clause *conflict)
{
  const FormulaShelf *shelf = &trail->formula->shelves[trigger];
  const Literal *end = trail->formula->implied + shelf[1].implied;
  const guint8 *values = trail->values;

  for (const Literal *implied = trail->formula->implied + shelf->implied; implied < end;
       implied++) {
    if (values[*implied] == VALUE_OPEN) {
      fullboard_trail_assign(trail, *implied, (Cause){trigger, NO_REST});
    } else if (values[*implied] == VALUE_FALSE) {
      *conflict = (Clause){conflict->room, 2, {negated(trigger), *implied}};
      return FALSE;
    }
  }
  return TRUE;
}

static inline gboolean
propagate_rests(FullboardTrail *trail, Literal trigger, Clause *conflict)
{
  const FormulaShelf *shelf = &trail->formula->shelves[trigger];
  const FormulaRest *rests = trail->formula->rests;
  const guint8 *values = trail->values;

  G_STATIC_ASSERT(FORMULA_WIDTH == 5);
  for (int i = shelf->rests, end = shelf[1].rests; i < end; i++) {
    const Literal *rest = rests[i].literals;
    int sum = values[rest[0]] + values[rest[1]] + values[rest[2]] + values[rest[3]];
    if (sum > VALUE_OPEN)
      continue;
    if (sum == VALUE_FALSE) {
      fullboard_trail_read_cause(trail, (Cause){trigger, i}, conflict);
      return FALSE;
    }
    /* Three values are 0 and one is 1, so this picks the open literal without a branch. */
    Literal open = values[rest[0]] * rest[0] + values[rest[1]] * rest[1] +
                   values[rest[2]] * rest[2] + values[rest[3]] * rest[3];
    fullboard_trail_assign(trail, open, (Cause){trigger, i});
  }
  return TRUE;
}

static inline gboolean
propagate_lemmas(FullboardTrail *trail, Literal trigger, Clause *conflict)
{
  const guint8 *values = trail->values;
  Literal lost = negated(trigger);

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
      fullboard_trail_assign(trail, other, (Cause){CAUSE_LEMMA, id});
    link = &lemma->next[slot];
  }
  return TRUE;
}

/* A large formula is far beyond the cache, but the trail tells what will be read next. */
G_ALWAYS_INLINE static inline void
prefetch(const FullboardTrail *trail)
{
  const FullboardFormula *formula = trail->formula;
  const Literal *queue = trail->literals + trail->n_propagated;

  if (trail->n_propagated + 3 >= trail->length)
    return;
  __builtin_prefetch(&formula->implied[formula->shelves[queue[1]].implied]);
  __builtin_prefetch(&formula->rests[formula->shelves[queue[1]].rests]);
  __builtin_prefetch(&formula->shelves[queue[3]]);
  __builtin_prefetch(&trail->lemmas.watched[queue[3]]);
}

gboolean
fullboard_trail_propagate_next(FullboardTrail *trail, Clause *conflict)
{
  Literal trigger = trail->literals[trail->n_propagated++];

  gw_invariant(trail->values[trigger] == VALUE_TRUE);
  gw_invariant(fullboard_trail_depth_of(trail, trigger) == trail->depth);
  prefetch(trail);
  return propagate_pairs(trail, trigger, conflict) && propagate_rests(trail, trigger, conflict) &&
         propagate_lemmas(trail, trigger, conflict);
}
