#include "fullboard-formula.h"

#include <string.h>

enum {
  CLAUSES_PER_CHECK = 8192,
  CLAUSES_PER_POSITION = 4, /* filing so many takes about as long as searching one */
  LEAST_SHELVES = 4096,
};

static gboolean
reserve(FullboardFormula *formula, gsize bytes)
{
  formula->stopped = formula->stopped || !gw_budget_reserve(formula->budget, bytes);
  if (!formula->stopped)
    formula->reserved += bytes;
  return !formula->stopped;
}

/* Keeps a shelf for each literal, and one more to mark the end. */
static void
make_room(FullboardFormula *formula)
{
  gsize had = formula->n_shelves;
  gsize more = MAX(had / 2, LEAST_SHELVES);

  if (had > 2 * (gsize)formula->n_variables || !reserve(formula, more * sizeof(FormulaShelf)))
    return;
  formula->n_shelves += more;
  formula->shelves = g_renew(FormulaShelf, formula->shelves, formula->n_shelves);
  memset(formula->shelves + had, 0, more * sizeof(FormulaShelf));
}

static gboolean
run_writer(FullboardFormula *formula, FormulaWriter write, gpointer data)
{
  formula->n_variables = 0;
  fullboard_formula_add_variable(formula); /* the constants */
  write(formula, data);
  return !formula->stopped;
}

FullboardFormula *
fullboard_formula_new(FormulaWriter write, gpointer data, GwBudget *budget)
{
  g_autoptr(FullboardFormula) formula = g_new0(FullboardFormula, 1);

  formula->budget = budget;
  if (!run_writer(formula, write, data))
    return NULL;

  /* Each count becomes the end of its shelf, which the second pass fills backwards. */
  FormulaShelf total = {0, 0};
  for (Literal literal = 0; literal <= 2 * formula->n_variables; literal++) {
    total.implied += formula->shelves[literal].implied;
    total.rests += formula->shelves[literal].rests;
    formula->shelves[literal] = total;
  }
  if (!reserve(formula, total.implied * sizeof(Literal) + total.rests * sizeof(FormulaRest)))
    return NULL;
  formula->implied = g_new(Literal, total.implied + 1);
  formula->rests = g_new(FormulaRest, total.rests);
  return run_writer(formula, write, data) ? g_steal_pointer(&formula) : NULL;
}

void
fullboard_formula_free(FullboardFormula *formula)
{
  gw_budget_release(formula->budget, formula->reserved);
  g_free(formula->shelves);
  g_free(formula->implied);
  g_free(formula->rests);
  g_free(formula);
}

Literal
fullboard_formula_add_variable(FullboardFormula *formula)
{
  Literal literal = 2 * formula->n_variables++;

  make_room(formula);
  return literal;
}

static void
file_clause(FullboardFormula *formula, const Literal clause[FORMULA_WIDTH], int length, int under)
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
      rest->literals[i] = clause[i + (i >= under)];
  }
}

void
fullboard_formula_add_clause(FullboardFormula *formula, const Literal *literals, int length)
{
  Literal clause[FORMULA_WIDTH];
  int kept = 0;

  g_assert(length <= FORMULA_WIDTH);
  if (formula->stopped)
    return;
  if (++formula->n_clauses % CLAUSES_PER_CHECK == 0)
    formula->stopped = !gw_budget_spend(formula->budget, CLAUSES_PER_CHECK / CLAUSES_PER_POSITION);

  for (int i = 0; i < FORMULA_WIDTH; i++)
    clause[i] = LITERAL_FALSE;
  for (int i = 0; i < length; i++) {
    gboolean needless = literals[i] == LITERAL_FALSE;
    if (literals[i] == LITERAL_TRUE)
      return;
    for (int j = 0; j < kept; j++) {
      if (clause[j] == negated(literals[i]))
        return;
      needless |= clause[j] == literals[i];
    }
    if (!needless)
      clause[kept++] = literals[i];
  }

  kept = MAX(kept, 2);
  for (int under = 0; under < kept; under++)
    file_clause(formula, clause, kept, under);
}
