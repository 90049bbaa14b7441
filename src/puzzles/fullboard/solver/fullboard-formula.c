#include "fullboard-formula.h"

#include "gw-parallel.h"

/* In the numbers of `written`. */
enum {
  WRITTEN_PER_CHECK = 1 << 14,
  WRITTEN_PER_POSITION = 8, /* writing and filing so many takes about as long as searching one */
  LONGEST_WRITTEN = FORMULA_WIDTH + 1,
};

/* One pass over the clauses. Each part of it has its own range of shelves. */
typedef struct {
  FullboardFormula *formula;
  int n_parts;
} Filing;

static gboolean
reserve(FullboardFormula *formula, gsize bytes)
{
  formula->stopped = formula->stopped || !gw_budget_reserve(formula->budget, bytes);
  if (!formula->stopped)
    formula->reserved += bytes;
  return !formula->stopped;
}

FullboardFormula *
fullboard_formula_new(GwBudget *budget)
{
  FullboardFormula *formula = g_new0(FullboardFormula, 1);

  formula->budget = budget;
  fullboard_formula_add_variable(formula); /* the constants */
  return formula;
}

void
fullboard_formula_free(FullboardFormula *formula)
{
  gw_budget_release(formula->budget, formula->reserved);
  g_free(formula->written);
  g_free(formula->shelves);
  g_free(formula->implied);
  g_free(formula->rests);
  g_free(formula);
}

/* Pays for the clauses up to the next check, and makes room for them. */
static gboolean
check_in(FullboardFormula *formula)
{
  gsize needed = formula->n_written + WRITTEN_PER_CHECK + LONGEST_WRITTEN;

  if (formula->n_written > 0)
    formula->stopped |= !gw_budget_spend(formula->budget, WRITTEN_PER_CHECK / WRITTEN_PER_POSITION);
  if (needed > formula->capacity) {
    gsize capacity = MAX(needed, formula->capacity + formula->capacity / 2);
    if (!reserve(formula, (capacity - formula->capacity) * sizeof(int)))
      return FALSE;
    formula->written = g_renew(int, formula->written, capacity);
    formula->capacity = capacity;
  }
  formula->next_check = formula->n_written + WRITTEN_PER_CHECK;
  return TRUE;
}

void
fullboard_formula_add_clause(FullboardFormula *formula, const Literal *literals, int length)
{
  g_assert(length <= FORMULA_WIDTH);
  if (formula->stopped || (formula->n_written >= formula->next_check && !check_in(formula)))
    return;

  Literal *clause = formula->written + formula->n_written + 1;
  gboolean is_true = FALSE;
  int kept = 0;
  for (int i = 0; i < length; i++) {
    gboolean is_needless = literals[i] == LITERAL_FALSE;
    is_true |= literals[i] == LITERAL_TRUE;
    for (int j = 0; j < i; j++) {
      is_needless |= literals[j] == literals[i];
      is_true |= literals[j] == negated(literals[i]);
    }
    clause[kept] = literals[i];
    kept += !is_needless;
  }
  while (kept < 2)
    clause[kept++] = LITERAL_FALSE;
  clause[-1] = kept;
  formula->n_written += is_true ? 0 : kept + 1;
}

/* Before there is room on the shelves it only counts. */
static inline void
file_clause(FullboardFormula *formula, const Literal *clause, int length, int under)
{
  FormulaShelf *shelf = &formula->shelves[negated(clause[under])];

  if (formula->implied == NULL) {
    shelf->implied += length == 2;
    shelf->rests += length > 2;
  } else if (length == 2) {
    formula->implied[--shelf->implied] = clause[1 - under];
  } else {
    FormulaRest *rest = &formula->rests[--shelf->rests];
    for (int i = 0; i < FORMULA_WIDTH - 1; i++)
      rest->literals[i] = i < length - 1 ? clause[i + (i >= under)] : LITERAL_FALSE;
  }
}

static gboolean
file_part(guint part, gpointer data)
{
  const Filing *filing = data;
  FullboardFormula *formula = filing->formula;
  int share = formula->n_variables / filing->n_parts + 1;
  int first = (int)part * share;

  for (gsize at = 0, next_check = 0; at < formula->n_written; at += formula->written[at] + 1) {
    const Literal *clause = &formula->written[at + 1];
    int length = formula->written[at];

    if (at >= next_check) {
      if (!gw_budget_spend(formula->budget, 0))
        return FALSE;
      next_check = at + WRITTEN_PER_CHECK;
    }
    for (int under = 0; under < length; under++)
      if (variable_of(clause[under]) >= first && variable_of(clause[under]) < first + share)
        file_clause(formula, clause, length, under);
  }
  return TRUE;
}

static gboolean
file_clauses(FullboardFormula *formula, int n_workers)
{
  gw_parallel_for(n_workers, n_workers, NULL, file_part, &(Filing){formula, n_workers});
  return gw_budget_stop_reason(formula->budget) == GW_STOP_NONE;
}

gboolean
fullboard_formula_index(FullboardFormula *formula, int n_workers)
{
  /* One more shelf marks the end. */
  int n_shelves = 2 * formula->n_variables + 1;
  FormulaShelf total = {0, 0};

  if (!reserve(formula, n_shelves * sizeof(FormulaShelf)))
    return FALSE;
  formula->shelves = g_new0(FormulaShelf, n_shelves);
  if (!file_clauses(formula, n_workers))
    return FALSE;

  /* Each count becomes the end of its shelf, which the second pass fills backwards. */
  for (int i = 0; i < n_shelves; i++) {
    total.implied += formula->shelves[i].implied;
    total.rests += formula->shelves[i].rests;
    formula->shelves[i] = total;
  }
  if (!reserve(formula, total.implied * sizeof(Literal) + total.rests * sizeof(FormulaRest)))
    return FALSE;
  formula->implied = g_new(Literal, total.implied + 1);
  formula->rests = g_new(FormulaRest, total.rests);
  if (!file_clauses(formula, n_workers))
    return FALSE;

  g_clear_pointer(&formula->written, g_free);
  gw_budget_release(formula->budget, formula->capacity * sizeof(int));
  formula->reserved -= formula->capacity * sizeof(int);
  return TRUE;
}
