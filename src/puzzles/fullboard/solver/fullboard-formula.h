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
  NO_LITERAL = LITERAL_TRUE, /* among those that can gain or lose a value */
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
  int *written; /* until it is indexed: each clause as its length and then its literals */
  gsize n_written;
  gsize capacity;
  gsize next_check;
} FullboardFormula;

/* The budget must outlive the formula. */
FullboardFormula *fullboard_formula_new(GwBudget *budget);
void fullboard_formula_free(FullboardFormula *formula);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FullboardFormula, fullboard_formula_free)

static inline Literal
fullboard_formula_add_variable(FullboardFormula *formula)
{
  return 2 * formula->n_variables++;
}

/* The literals may include constants. Does nothing once the formula is stopped. */
void fullboard_formula_add_clause(FullboardFormula *formula, const Literal *literals, int length);

/* Fills the shelves, after which nothing may be added. FALSE if the budget stops, now or before. */
gboolean fullboard_formula_index(FullboardFormula *formula, int n_workers);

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
