#include "gw-level-maker.h"

#include "gw-mutation.h"

#include <math.h>

enum {
  SOLVE_POSITIONS = 200000,
  DEFAULT_SMALL_SIDE = 10,
  BY_ANSWER_STEPS = 480,
  SPOIL_TRIES = 60,
  FAR = 1000000, /* in moves, between having a solution and having none */
};

#define MAX_DENSITY 0.4
#define FIRST_TEMPERATURE 0.9
#define LAST_TEMPERATURE 0.25

GwLevelMaker
gw_level_maker_init(const GwJudge *judge, guint32 seed, guint index, GCancellable *cancellable)
{
  const GwTestKit *kit = gw_puzzle_kit(judge->puzzle);
  const guint32 words[] = {seed, index};

  return (GwLevelMaker){
      .judge = judge,
      .kit = kit,
      .rand = g_rand_new_with_seed_array(words, G_N_ELEMENTS(words)),
      .cancellable = cancellable,
      .deadline = G_MAXINT64,
      .limits = {.positions = SOLVE_POSITIONS, .threads = 1},
      .keep_promises = TRUE,
      .solvable_only = judge->solvable_only,
      .max_cost = kit->quick_cost,
  };
}

void
gw_level_maker_clear(GwLevelMaker *maker)
{
  g_clear_pointer(&maker->rand, g_rand_free);
}

gboolean
gw_level_maker_has_stopped(const GwLevelMaker *maker)
{
  return g_cancellable_is_cancelled(maker->cancellable) ||
         g_get_monotonic_time() >= maker->deadline;
}

GwLimits
gw_level_maker_limits(const GwLevelMaker *maker)
{
  GwLimits limits = maker->limits;

  if (maker->deadline != G_MAXINT64)
    limits.seconds = (double)MAX(maker->deadline - g_get_monotonic_time(), 1) / G_USEC_PER_SEC;
  return limits;
}

static GwSolvedLevel *
solve(const GwLevelMaker *maker, const GwLevel *level)
{
  if (gw_level_count_open(level) == 0 ||
      (maker->kept != NULL && !gw_level_part_equal(level, maker->kept, maker->keep)))
    return NULL;

  g_autoptr(GwSolvedLevel) solved =
      gw_solved_level_find(level, gw_level_maker_limits(maker), maker->cancellable);
  if (solved != NULL && maker->solvable_only && solved->solution.moves < 0)
    return NULL;
  return g_steal_pointer(&solved);
}

/* The cost comes first, because its work is the more tightly bounded. */
static gboolean
is_within_bounds(const GwLevelMaker *maker, const GwLevel *level)
{
  if (maker->max_cost > 0 && maker->kit->naive_cost != NULL &&
      maker->kit->naive_cost(level, maker->max_cost) > maker->max_cost)
    return FALSE;
  if (!maker->keep_promises)
    return TRUE;

  g_autoptr(GwFinding) breach = gw_judge_check(maker->judge, level, maker->cancellable);
  return breach == NULL && !g_cancellable_is_cancelled(maker->cancellable);
}

GwSolvedLevel *
gw_level_maker_admit(GwLevelMaker *maker, const GwLevel *level)
{
  return gw_level_is_finished(level, NULL) && is_within_bounds(maker, level) ? solve(maker, level)
                                                                             : NULL;
}

static void
carve_in_place(GwLevelMaker *maker, GwLevel **level)
{
  g_autoptr(GwLevel) old = *level;
  *level = maker->kit->carve(old, &GW_SOLUTION_INIT, maker->rand);
}

/* Blocked tiles make any puzzle easier in the end. */
GwSolvedLevel *
gw_level_maker_settle(GwLevelMaker *maker, const GwLevel *level)
{
  g_autoptr(GwLevel) attempt = gw_level_copy(level);

  while (!gw_level_maker_has_stopped(maker)) {
    gw_level_finish_randomly(attempt, maker->rand);
    GwSolvedLevel *solved = gw_level_maker_admit(maker, attempt);
    if (solved != NULL)
      return solved;
    gw_level_block_randomly(attempt, 0.08, maker->rand);
    if (maker->kit->carve != NULL)
      carve_in_place(maker, &attempt);
  }
  return NULL;
}

GwSolvedLevel *
gw_level_maker_random(GwLevelMaker *maker, int rows, int cols)
{
  g_autoptr(GwLevel) level = gw_level_new_blank(maker->judge->puzzle, rows, cols);
  gboolean is_small = MAX(rows, cols) <= gw_small_side(maker->judge);

  gw_level_block_randomly(level, g_rand_double_range(maker->rand, 0, MAX_DENSITY), maker->rand);
  if (maker->kit->carve != NULL && (!is_small || g_rand_boolean(maker->rand)))
    carve_in_place(maker, &level);
  return gw_level_maker_settle(maker, level);
}

GwSolvedLevel *
gw_level_maker_orient(GwLevelMaker *maker, const GwSolvedLevel *solved)
{
  return gw_solved_level_transform(solved, g_rand_int_range(maker->rand, 0, GW_N_SYMMETRIES));
}

int
gw_small_side(const GwJudge *judge)
{
  int side = gw_puzzle_kit(judge->puzzle)->small_side;
  return CLAMP(side > 0 ? side : DEFAULT_SMALL_SIDE, judge->min_side, judge->max_side);
}

static int
pick_side(GwLevelMaker *maker)
{
  int end = gw_small_side(maker->judge) + 1;
  int one = g_rand_int_range(maker->rand, maker->judge->min_side, end);
  int other = g_rand_int_range(maker->rand, maker->judge->min_side, end);
  return MAX(one, other);
}

static void
pick_size(GwLevelMaker *maker, int *rows, int *cols)
{
  do {
    *rows = pick_side(maker);
    *cols = pick_side(maker);
  } while (!gw_size_has_room(maker->judge->puzzle, *rows, *cols));
}

/* An answer worth testing: often one near the judge's cap, and sometimes -1 for none. */
static int
pick_answer(GwLevelMaker *maker)
{
  static const int around_cap[] = {-1, 0, 0, 0, 1, 1, 1, 2};
  const GwJudge *judge = maker->judge;

  if (judge->puzzle->n_players == 1 && !maker->solvable_only &&
      g_rand_int_range(maker->rand, 0, 5) == 0)
    return -1;
  if (judge->move_cap > 0 && g_rand_int_range(maker->rand, 0, 3) > 0)
    return judge->move_cap + around_cap[g_rand_int_range(maker->rand, 0, G_N_ELEMENTS(around_cap))];
  return g_rand_int_range(maker->rand, 1,
                          judge->move_cap > 0 ? judge->move_cap + 4 : 2 * gw_small_side(judge) + 4);
}

static GwLevel *
vary(GwLevelMaker *maker, const GwSolvedLevel *solved)
{
  if (maker->kit->carve == NULL || g_rand_int_range(maker->rand, 0, 4) == 0)
    return gw_solved_level_mutate(solved, maker->rand);
  if (maker->weaves && solved->solution.line != NULL)
    return maker->kit->weave(solved->level, &solved->solution, maker->weave_moves, 1, maker->rand);
  return maker->kit->carve(solved->level, &solved->solution, maker->rand);
}

static GwSolvedLevel *
step_from(GwLevelMaker *maker, const GwSolvedLevel *solved)
{
  g_autoptr(GwLevel) level = vary(maker, solved);
  return gw_level_equal(level, solved->level) ? NULL : solve(maker, level);
}

static double
strain(const GwLevelMaker *maker, const GwLevel *level)
{
  int n_changed = 0;

  for (GwCell cell = 0; maker->anchor != NULL && cell < gw_level_area(level); cell++)
    n_changed += level->tiles[cell] != maker->anchor->tiles[cell];
  return maker->pull * n_changed;
}

GwSolvedLevel *
gw_level_maker_climb(GwLevelMaker *maker, const GwSolvedLevel *start, const GwClimb *climb)
{
  if (start == NULL)
    return NULL;

  GwSolvedLevel *best = gw_solved_level_ref(start);
  g_autoptr(GwSolvedLevel) here = gw_solved_level_ref(start);
  double best_score = climb->score(start, climb->data);
  double here_score = best_score;

  for (int step = 0; step < climb->steps && best_score < climb->enough; step++) {
    if (gw_level_maker_has_stopped(maker))
      break;
    g_autoptr(GwSolvedLevel) next = step_from(maker, here);
    if (next == NULL)
      continue;

    double score = climb->score(next, climb->data);
    double temperature =
        FIRST_TEMPERATURE + (LAST_TEMPERATURE - FIRST_TEMPERATURE) * step / climb->steps;
    double gain = score - strain(maker, next->level) - here_score + strain(maker, here->level);
    if (gain < 0 && g_rand_double(maker->rand) >= exp(gain / temperature))
      continue;

    /* Bounds are dear to check, so only a record is held to them. A climb that has strayed out of
     * them goes back to the last record. */
    gboolean has_strayed = score > best_score && !is_within_bounds(maker, next->level);
    if (score > best_score && !has_strayed) {
      gw_solved_level_replace(&best, next);
      best_score = score;
    }
    gw_solved_level_replace(&here, has_strayed ? best : next);
    here_score = has_strayed ? best_score : score;
  }
  return best;
}

double
gw_score_answer(const GwSolvedLevel *solved, gconstpointer answer)
{
  int wanted = *(const int *)answer;
  int moves = solved->solution.moves;
  return (moves < 0) != (wanted < 0) ? -FAR : -ABS(moves - wanted);
}

double
gw_score_length(const GwSolvedLevel *solved, gconstpointer unused)
{
  return solved->solution.moves < 0 ? -FAR : solved->solution.moves;
}

static gboolean
has_simple_proof(const GwLevelMaker *maker, const GwLevel *level)
{
  GwBudget budget;

  if (level->puzzle->explain == NULL)
    return FALSE;
  gw_budget_init(&budget, maker->limits, maker->cancellable);
  g_autoptr(GwFinding) proof = level->puzzle->explain(level, &budget);
  return proof != NULL;
}

static GwSolvedLevel *
spoil(GwLevelMaker *maker, const GwSolvedLevel *start, int steps)
{
  const int none = -1;
  g_autoptr(GwSolvedLevel) plain = NULL;

  for (int i = 0; i < SPOIL_TRIES && !gw_level_maker_has_stopped(maker); i++) {
    g_autoptr(GwLevel) level = gw_solved_level_mutate(start, maker->rand);
    g_autoptr(GwSolvedLevel) next = solve(maker, level);
    if (next == NULL || next->solution.moves >= 0)
      continue;

    gboolean is_plain = has_simple_proof(maker, level);
    if ((is_plain && plain != NULL) || !is_within_bounds(maker, level))
      continue;
    if (!is_plain)
      return g_steal_pointer(&next);
    plain = g_steal_pointer(&next);
  }
  return gw_level_maker_climb(maker, plain != NULL ? plain : start,
                              &(GwClimb){gw_score_answer, &none, 0, steps});
}

GwSolvedLevel *
gw_level_maker_seek(GwLevelMaker *maker, const GwSolvedLevel *start, int answer, int steps)
{
  if (start == NULL || answer >= 0)
    return gw_level_maker_climb(maker, start, &(GwClimb){gw_score_answer, &answer, 0, steps});

  int fair_length = (start->level->rows + start->level->cols) / 2;
  g_autoptr(GwSolvedLevel) solvable =
      gw_level_maker_climb(maker, start, &(GwClimb){gw_score_length, NULL, fair_length, steps});
  return spoil(maker, solvable, steps);
}

GwSolvedLevel *
gw_level_maker_any(GwLevelMaker *maker)
{
  int rows;
  int cols;

  pick_size(maker, &rows, &cols);
  return gw_level_maker_random(maker, rows, cols);
}

GwSolvedLevel *
gw_level_maker_by_answer(GwLevelMaker *maker)
{
  g_autoptr(GwSolvedLevel) start = gw_level_maker_any(maker);
  /* A puzzle that has to tell quick levels from others is one whose levels are dear to solve. */
  int steps = maker->kit->quick_cost > 0 ? BY_ANSWER_STEPS / 6 : BY_ANSWER_STEPS;
  return gw_level_maker_seek(maker, start, pick_answer(maker), steps);
}

GwSolvedLevel *
gw_level_maker_enlarge(GwLevelMaker *maker, const GwSolvedLevel *example, const GwClimb *climb)
{
  g_autoptr(GwSolvedLevel) turned = gw_level_maker_orient(maker, example);
  int rows;
  int cols;

  pick_size(maker, &rows, &cols);
  g_autoptr(GwLevel) level = gw_level_embed(turned->level, MAX(rows, turned->level->rows),
                                            MAX(cols, turned->level->cols), maker->rand);
  g_autoptr(GwSolvedLevel) start = gw_level_maker_admit(maker, level);
  return gw_level_maker_climb(maker, start, climb);
}
