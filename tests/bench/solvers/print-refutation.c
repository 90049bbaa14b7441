/* Solves the Full Board level on standard input by deduction alone, on one thread, and prints the
 * seconds that it took. Writes two formulas in the DIMACS form that SAT solvers read.
 *
 * usage: bench-refutation PLAIN REFUTED
 *
 * PLAIN gets the rules. REFUTED also gets a clause against each assignment that was found, and the
 * clauses of its review, so it should have no solution. No lemma is in either. */
#include "fullboard/solver/fullboard-deduction.h"
#include "fullboard/solver/fullboard-solve.h"
#include "fullboard/solver/fullboard-starts.h"
#include "gw-load.h"

enum {
  PLAIN = 1,
  REFUTED,
  N_ARGUMENTS
};

typedef struct {
  const FullboardEncoding *encoding;
  GString *text;
  int n_clauses;
} Dimacs;

static void
add_literal(Dimacs *dimacs, Literal literal)
{
  if (literal != LITERAL_FALSE)
    g_string_append_printf(dimacs->text, literal % 2 ? "-%d " : "%d ", variable_of(literal) + 1);
}

static void
add_clause(Dimacs *dimacs, const Literal *literals, int length)
{
  for (int i = 0; i < length; i++)
    add_literal(dimacs, literals[i]);
  g_string_append(dimacs->text, "0\n");
  dimacs->n_clauses++;
}

/* A clause is on the shelf of each of its literals, and is written from that of the least. */
static void
add_shelved(Dimacs *dimacs, Literal trigger, const Literal *rest, int length)
{
  for (int i = 0; i < length; i++)
    if (rest[i] != LITERAL_FALSE && rest[i] < negated(trigger))
      return;
  add_literal(dimacs, negated(trigger));
  add_clause(dimacs, rest, length);
}

static void
add_formula(Dimacs *dimacs)
{
  const FullboardFormula *formula = dimacs->encoding->formula;

  add_clause(dimacs, &(Literal){LITERAL_TRUE}, 1);
  for (Literal trigger = 0; trigger < 2 * formula->n_variables; trigger++) {
    const FormulaShelf *shelf = &formula->shelves[trigger];
    for (int i = shelf->implied; i < shelf[1].implied; i++)
      add_shelved(dimacs, trigger, &formula->implied[i], 1);
    for (int i = shelf->rests; i < shelf[1].rests; i++)
      add_shelved(dimacs, trigger, formula->rests[i].literals, FORMULA_WIDTH - 1);
  }
}

/* Forbids this one path with this one order of neighbours, whatever the learner has decided. */
static void
add_assignment(const FullboardLearner *learner, const GPtrArray *clauses, gpointer data)
{
  Dimacs *dimacs = data;

  for (int i = 0; i < dimacs->encoding->grid->n_squares; i++) {
    const SquareLiterals *square = &dimacs->encoding->squares[i];
    for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
      if (fullboard_learner_holds(learner, square->leaves[direction]))
        add_literal(dimacs, negated(square->leaves[direction]));
      if (fullboard_learner_holds(learner, square->before[direction]))
        add_literal(dimacs, negated(square->before[direction]));
    }
  }
  add_clause(dimacs, NULL, 0);

  for (guint i = 0; i < clauses->len; i++) {
    const GArray *clause = clauses->pdata[i];
    add_clause(dimacs, (const Literal *)clause->data, (int)clause->len);
  }
}

static void
save(const Dimacs *dimacs, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *text = g_strdup_printf("p cnf %d %d\n%s", dimacs->encoding->formula->n_variables,
                                          dimacs->n_clauses, dimacs->text->str);

  g_file_set_contents(path, text, -1, &error);
  g_assert_no_error(error);
}

static void
refute(FullboardSearch *search, char **paths)
{
  g_autoptr(GTimer) timer = g_timer_new();
  g_autoptr(FullboardDeduction) deduction =
      fullboard_deduction_new(search, 1, FULLBOARD_SCHEDULE_DEFAULT.window_side);
  g_autoptr(GString) text = g_string_new(NULL);
  Dimacs dimacs = {fullboard_deduction_encoding(deduction), text};

  g_timer_stop(timer);
  add_formula(&dimacs);
  save(&dimacs, paths[PLAIN]);
  g_timer_continue(timer);

  fullboard_deduction_set_witness(deduction, add_assignment, &dimacs);
  fullboard_deduction_run(deduction, 1, G_MAXINT64);
  g_assert_cmpint(search->n_starts, ==, 0);
  g_print("%f\n", g_timer_elapsed(timer, NULL));
  save(&dimacs, paths[REFUTED]);
}

int
main(int argc, char **argv)
{
  g_autoptr(GFile) file = g_file_new_for_path("/dev/stdin");
  g_autoptr(GError) error = NULL;
  g_autoptr(GwReading) reading = gw_load_file(file, NULL, &error);

  g_assert_cmpint(argc, ==, N_ARGUMENTS);
  g_assert_no_error(error);

  const GwEntry *entry = reading->entries->pdata[0];
  g_autoptr(GwPosition) position = gw_position_new(entry->level);
  g_autoptr(FullboardGrid) grid = fullboard_grid_new(position);
  g_autofree int *starts = g_new(int, grid->n_free);
  GwBudget budget;
  FullboardSearch search = {grid, &budget, starts, fullboard_list_all_starts(grid, starts),
                            FULLBOARD_COVER_INIT};

  g_assert_cmpint(search.n_starts, >, 0);
  gw_budget_init(&budget, (GwLimits){0}, NULL);
  refute(&search, argv);
  fullboard_cover_clear(&search.best);
  return 0;
}
