/* The learner on random formulas, against trying every assignment. */
#include "fullboard/solver/fullboard-learner.h"

enum {
  N_VARIABLES = 12, /* besides the constants */
  N_ASSIGNMENTS = 1 << N_VARIABLES,
};

/* An assignment is a bit for each variable, from variable 1. */
typedef struct {
  GRand *rand;
  GwBudget budget;
  FullboardFormula *formula;
  FullboardLearner *learner;
  gboolean satisfies[N_ASSIGNMENTS]; /* every clause so far, and has not been rejected */
} Case;

static gboolean
clause_holds(const Literal *literals, int length, int assignment)
{
  for (int i = 0; i < length; i++)
    if ((assignment >> (variable_of(literals[i]) - 1) & 1) != literals[i] % 2)
      return TRUE;
  return FALSE;
}

static void
assert_follows(const Literal *literals, int length, int glue, gpointer data)
{
  const Case *c = data;

  for (int assignment = 0; assignment < N_ASSIGNMENTS; assignment++)
    g_assert_true(!c->satisfies[assignment] || clause_holds(literals, length, assignment));
}

/* Of different variables. */
static void
pick_literals(const Case *c, Literal *literals, int length)
{
  for (int i = 0, used = 0; i < length;) {
    literals[i] = g_rand_int_range(c->rand, 2, 2 * N_VARIABLES + 2);
    int bit = 1 << variable_of(literals[i]);
    i += !(used & bit);
    used |= bit;
  }
}

static void
pick_clause(Case *c, Literal *literals, int length)
{
  pick_literals(c, literals, length);
  for (int assignment = 0; assignment < N_ASSIGNMENTS; assignment++)
    c->satisfies[assignment] &= clause_holds(literals, length, assignment);
}

static void
case_init(Case *c, guint32 seed)
{
  c->rand = g_rand_new_with_seed(seed);
  gw_budget_init(&c->budget, (GwLimits){0}, NULL);
  c->formula = fullboard_formula_new(&c->budget);
  for (int i = 0; i < N_VARIABLES; i++)
    fullboard_formula_add_variable(c->formula);
  for (int assignment = 0; assignment < N_ASSIGNMENTS; assignment++)
    c->satisfies[assignment] = TRUE;
  for (int left = g_rand_int_range(c->rand, 20, 50); left > 0; left--) {
    Literal literals[FORMULA_WIDTH];
    int length = g_rand_int_range(c->rand, 2, FORMULA_WIDTH + 1);
    pick_clause(c, literals, length);
    fullboard_formula_add_clause(c->formula, literals, length);
  }
  g_assert_true(fullboard_formula_index(c->formula, 1 + (int)seed % 3));
  c->learner = fullboard_learner_new(c->formula, 0, &c->budget, assert_follows, c);
}

static void
case_clear(Case *c)
{
  fullboard_learner_free(c->learner);
  fullboard_formula_free(c->formula);
  g_rand_free(c->rand);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Case, case_clear)

static int
read_assignment(const Case *c)
{
  int assignment = 0;

  for (int variable = 1; variable <= N_VARIABLES; variable++) {
    gboolean value = fullboard_learner_holds(c->learner, 2 * variable);
    g_assert_cmpint(fullboard_learner_holds(c->learner, negated(2 * variable)), !=, value);
    assignment |= value << (variable - 1);
  }
  return assignment;
}

/* It finds each assignment that is left once, and then no more. Clauses arrive at any moment, as
 * they do from other threads. */
static int
assert_finds_all(Case *c)
{
  int n_found = 0;

  while (fullboard_learner_state(c->learner) != LEARNER_REFUTED) {
    fullboard_learner_search(c->learner, g_rand_int_range(c->rand, 1, 20));
    if (fullboard_learner_state(c->learner) == LEARNER_SATISFIED) {
      g_assert_true(c->satisfies[read_assignment(c)]);
      c->satisfies[read_assignment(c)] = FALSE;
      fullboard_learner_reject(c->learner);
      n_found++;
    } else if (g_rand_int_range(c->rand, 0, 10) == 0) {
      Literal literals[N_VARIABLES];
      int length = g_rand_int_range(c->rand, 1, 8);
      pick_clause(c, literals, length);
      fullboard_learner_add(c->learner, literals, length, GLUE_ESSENTIAL);
    }
  }
  assert_follows(NULL, 0, 0, c);
  return n_found;
}

static guint32
count_cases(void)
{
  return g_test_thorough() ? 30000 : 300;
}

static void
test_search(void)
{
  int n_found = 0;

  for (guint32 seed = 0; seed < count_cases(); seed++) {
    g_auto(Case) c;
    case_init(&c, seed);
    n_found += assert_finds_all(&c);
  }
  g_assert_cmpint(n_found, >, 1000);
}

static void
assert_objection(Case *c, const Literal *supposed, int n_supposed)
{
  int length;
  const Literal *objection = fullboard_learner_objection(c->learner, &length);

  assert_follows(objection, length, 0, c);
  for (int i = 0; i < length; i++) {
    gboolean was_supposed = FALSE;
    for (int j = 0; j < n_supposed; j++)
      was_supposed |= objection[i] == negated(supposed[j]);
    g_assert_true(was_supposed);
  }
}

/* Nothing that is supposed outlasts the supposition. */
static void
test_suppositions(void)
{
  int n_found_by_probes = 0;

  for (guint32 seed = 0; seed < count_cases(); seed++) {
    g_auto(Case) c;
    case_init(&c, seed);
    for (int round = 0; round < 8; round++) {
      Literal supposed[4];
      int n_supposed = g_rand_int_range(c.rand, 0, G_N_ELEMENTS(supposed) + 1);

      pick_literals(&c, supposed, n_supposed);
      fullboard_learner_suppose(c.learner, supposed, n_supposed);
      gboolean needs_probes = fullboard_learner_state(c.learner) == LEARNER_READY;
      for (Literal literal = 2; literal < 2 * N_VARIABLES + 2; literal++)
        fullboard_learner_probe(c.learner, literal);
      if (fullboard_learner_state(c.learner) == LEARNER_CONTRADICTED) {
        assert_objection(&c, supposed, n_supposed);
        n_found_by_probes += needs_probes;
      }
    }
    fullboard_learner_suppose(c.learner, NULL, 0);
    assert_finds_all(&c);
  }
  g_assert_cmpint(n_found_by_probes, >, 10);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/fullboard/learner/search", test_search);
  g_test_add_func("/fullboard/learner/suppositions", test_suppositions);
  return g_test_run();
}
