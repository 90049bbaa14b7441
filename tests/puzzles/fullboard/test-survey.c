/* The survey against every cover of a level, found by trying all slides with no pruning. */
#include "carving.h"
#include "fullboard/fullboard.h"
#include "fullboard/solver/fullboard-starts.h"
#include "fullboard/solver/fullboard-survey.h"

enum {
  N_SURVEYORS = 2
};

typedef struct {
  const FullboardEncoding *encoding;
  FullboardLearner *learners[N_SURVEYORS];
  GArray *taken;   /* the literals of the way so far */
  guint8 *covered; /* for each square */
  int n_covers;
} Check;

static void
ignore_lemma(const Literal *literals, int length, int glue, gpointer data)
{
}

static void
assert_is_allowed(const Check *check, Literal literal)
{
  for (int i = 0; i < N_SURVEYORS; i++) {
    g_assert_cmpint(fullboard_learner_state(check->learners[i]), ==, LEARNER_READY);
    g_assert_false(fullboard_learner_holds(check->learners[i], negated(literal)));
  }
}

/* The ball has just come to `square`, going in `heading` if that is not -1. */
static void
check_covers_from(Check *check, int square, int heading)
{
  const FullboardGrid *grid = check->encoding->grid;
  const SquareLiterals *here = &check->encoding->squares[square];
  unsigned ways = 0;

  if ((int)check->taken->len == grid->n_free) {
    assert_is_allowed(check, here->ends);
    for (guint i = 0; i < check->taken->len; i++)
      assert_is_allowed(check, g_array_index(check->taken, Literal, i));
    check->n_covers++;
    return;
  }

  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
    int next = square + grid->step[direction];
    ways |= (grid->free[next] && !check->covered[next]) << direction;
  }
  if (heading >= 0 && ways & 1 << heading)
    ways = 1 << heading;
  check->covered[square] = TRUE;
  for (; ways != 0; ways &= ways - 1) {
    int direction = first_direction(ways);
    g_array_append_val(check->taken, here->leaves[direction]);
    check_covers_from(check, square + grid->step[direction], direction);
    g_array_set_size(check->taken, check->taken->len - 1);
  }
  check->covered[square] = FALSE;
}

static void
check_every_cover(Check *check)
{
  const FullboardGrid *grid = check->encoding->grid;
  g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(Literal));
  g_autofree guint8 *covered = g_malloc0(grid->n_squares);

  check->taken = taken;
  check->covered = covered;
  for (int square = 0; square < grid->n_squares; square++) {
    if (grid->free[square]) {
      g_array_set_size(taken, 0);
      g_array_append_val(taken, check->encoding->squares[square].starts);
      check_covers_from(check, square, -1);
    }
  }
  check->taken = NULL;
  check->covered = NULL;
}

/* How many starts, ends and steps a learner has not ruled out. */
static int
count_open(const FullboardEncoding *encoding, const FullboardLearner *learner)
{
  int count = 0;

  for (int i = 0; i < encoding->grid->n_squares; i++) {
    const SquareLiterals *square = &encoding->squares[i];
    count += !fullboard_learner_holds(learner, negated(square->starts));
    count += !fullboard_learner_holds(learner, negated(square->ends));
    for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
      count += !fullboard_learner_holds(learner, negated(square->leaves[direction]));
  }
  return count;
}

/* Two learners take turns and tell each other nothing, so each relies on clues that the other has
 * found. Returns what is left open, or 0 if the level has no cover. */
static int
survey_and_check(const GwLevel *level, int side)
{
  g_autoptr(GwPosition) position = gw_position_new(level);
  g_autoptr(FullboardGrid) grid = fullboard_grid_new(position);
  g_autofree int *starts = g_new(int, grid->n_free);
  GwBudget budget;
  FullboardSearch search = {grid, &budget, starts, fullboard_list_all_starts(grid, starts)};

  if (search.n_starts == 0)
    return 0;
  gw_budget_init(&budget, (GwLimits){0}, NULL);
  g_autoptr(FullboardEncoding) encoding = fullboard_encoding_new(&search, 1);
  g_autoptr(FullboardSurvey) survey = fullboard_survey_new(encoding, side);
  FullboardSurveyor surveyors[N_SURVEYORS];
  Check check = {encoding};

  for (int i = 0; i < N_SURVEYORS; i++) {
    check.learners[i] = fullboard_learner_new(encoding->formula, 0, &budget, ignore_lemma, NULL);
    surveyors[i] = (FullboardSurveyor){survey, check.learners[i]};
  }
  for (int turn = 0; fullboard_survey_advance(&surveyors[turn % N_SURVEYORS]);)
    turn++;
  check_every_cover(&check);

  int n_open = check.n_covers > 0 ? count_open(encoding, check.learners[0]) : 0;
  for (int i = 0; i < N_SURVEYORS; i++)
    fullboard_learner_free(check.learners[i]);
  return n_open;
}

static void
test_keeps_every_cover(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  int n_helped_by_clues = 0;

  for (int i = 0; i < (g_test_thorough() ? 40000 : 400); i++) {
    g_autoptr(GwLevel) level = carving_any_level(rand, 6 + i % 7);
    int with_clues = survey_and_check(level, 2 + i % 5);
    int without = survey_and_check(level, 2 * GW_MAX_SIDE);

    n_helped_by_clues += with_clues < without;
  }
  g_test_message("the clues ruled out more on %d levels", n_helped_by_clues);
  g_assert_cmpint(n_helped_by_clues, >, 40);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/fullboard/survey/keeps-every-cover", test_keeps_every_cover);
  return g_test_run();
}
