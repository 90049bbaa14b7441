/* A fixed set of short clauses over Boolean variables, indexed for propagation.
 *
 * Each clause is filed under every one of its literals. That costs more room than watching two of
 * them, but propagation then reads memory in order and writes nothing, so threads share it. */
#pragma once

#include "gw-budget.h"
#include "gw-invariant.h"

/* Twice a variable, plus one if it is negated. Variable 0 is always true. */
typedef int Literal;
enum {
  LITERAL_TRUE,
  LITERAL_FALSE,
};

enum {
  FORMULA_WIDTH = 5, /* the most literals in a clause */
};

/* A clause without the literal that it is filed under, padded with LITERAL_FALSE. */
typedef struct {
  Literal literals[FORMULA_WIDTH - 1];
} FormulaRest;

/* What follows from a literal L lies from shelves[L] up to shelves[L + 1]. */
typedef struct {
  int implied;
  int rests;
} FormulaShelf;

typedef struct {
  int n_variables;
  FormulaShelf *shelves;
  Literal *implied;   /* from clauses of two; those of one follow from LITERAL_TRUE */
  FormulaRest *rests; /* from longer clauses */

  gboolean stopped; /* by the budget, while it was being written */

  /* private */
  GwBudget *budget;
  gsize reserved;
  gsize n_shelves;
  int n_clauses;
} FullboardFormula;

/* Adds the variables and clauses. It is called twice, to count and to fill, and must do the same
 * both times. It should return early once `stopped` is set. */
typedef void (*FormulaWriter)(FullboardFormula *formula, gpointer data);

/* NULL if the budget stops. The budget must outlive the formula. */
FullboardFormula *fullboard_formula_new(FormulaWriter write, gpointer data, GwBudget *budget);
void fullboard_formula_free(FullboardFormula *formula);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FullboardFormula, fullboard_formula_free)

Literal fullboard_formula_add_variable(FullboardFormula *formula);

/* The literals may include constants. */
void fullboard_formula_add_clause(FullboardFormula *formula, const Literal *literals, int length);

static inline Literal
negated(Literal literal)
{
  return literal ^ 1;
}

static inline int
variable_of(Literal literal)
{
  return literal >> 1;
}
