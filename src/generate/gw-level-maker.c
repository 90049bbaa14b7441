#include "gw-sampler.h"

#include "gw-jobs.h"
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

GwSampler
gw_sampler_init(const GwJudge *judge, guint32 seed, guint index, GCancellable *cancellable)
{
  const GwTestKit *kit = gw_puzzle_kit(judge->puzzle);

  return (GwSampler){
      .judge = judge,
      .kit = kit,
      .rand = gw_job_rand(seed, index),
      .cancellable = cancellable,
      .deadline = G_MAXINT64,
      .limits = {.positions = SOLVE_POSITIONS, .threads = 1},
      .keep_promises = TRUE,
      .solvable_only = judge->solvable_only,
      .max_cost = kit->quick_cost,
  };
}

void
gw_sampler_clear(GwSampler *sampler)
{
  g_clear_pointer(&sampler->rand, g_rand_free);
}

gboolean
gw_sampler_has_stopped(const GwSampler *sampler)
{
  return g_cancellable_is_cancelled(sampler->cancellable) ||
         g_get_monotonic_time() >= sampler->deadline;
}

static GwSample *
solve(const GwSampler *sampler, const GwLevel *level)
{
  GwLimits limits = sampler->limits;

  if (sampler->deadline != G_MAXINT64)
    limits.seconds = (double)MAX(sampler->deadline - g_get_monotonic_time(), 1) / G_USEC_PER_SEC;
  if (gw_level_count_open(level) == 0)
    return NULL;

  g_autoptr(GwSample) sample = gw_sample_solve(level, limits, sampler->cancellable);
  if (sample != NULL && sampler->solvable_only && sample->solution.moves < 0)
    return NULL;
  return g_steal_pointer(&sample);
}

/* The cost comes first, because its work is the more tightly bounded. */
static gboolean
is_within_bounds(const GwSampler *sampler, const GwLevel *level)
{
  if (sampler->max_cost > 0 && sampler->kit->naive_cost != NULL &&
      sampler->kit->naive_cost(level, sampler->max_cost) > sampler->max_cost)
    return FALSE;
  if (!sampler->keep_promises)
    return TRUE;

  g_autoptr(GwFinding) breach = gw_judge_check(sampler->judge, level, sampler->cancellable);
  return breach == NULL && !g_cancellable_is_cancelled(sampler->cancellable);
}

GwSample *
gw_sampler_admit(GwSampler *sampler, const GwLevel *level)
{
  return gw_level_is_finished(level, NULL) && is_within_bounds(sampler, level)
             ? solve(sampler, level)
             : NULL;
}

static void
carve_in_place(GwSampler *sampler, GwLevel **level)
{
  g_autoptr(GwLevel) old = *level;
  *level = sampler->kit->carve(old, &GW_SOLUTION_INIT, sampler->rand);
}

/* Blocked tiles make any puzzle easier in the end. */
GwSample *
gw_sampler_settle(GwSampler *sampler, const GwLevel *level)
{
  g_autoptr(GwLevel) trial = gw_level_copy(level);

  while (!gw_sampler_has_stopped(sampler)) {
    gw_level_finish_randomly(trial, sampler->rand);
    GwSample *sample = gw_sampler_admit(sampler, trial);
    if (sample != NULL)
      return sample;
    gw_level_block_randomly(trial, 0.08, sampler->rand);
    if (sampler->kit->carve != NULL)
      carve_in_place(sampler, &trial);
  }
  return NULL;
}

GwSample *
gw_sampler_random(GwSampler *sampler, int rows, int cols)
{
  g_autoptr(GwLevel) level = gw_level_new_blank(sampler->judge->puzzle, rows, cols);
  gboolean is_small = MAX(rows, cols) <= gw_small_side(sampler->judge);

  gw_level_block_randomly(level, g_rand_double_range(sampler->rand, 0, MAX_DENSITY), sampler->rand);
  if (sampler->kit->carve != NULL && (!is_small || g_rand_boolean(sampler->rand)))
    carve_in_place(sampler, &level);
  return gw_sampler_settle(sampler, level);
}

GwSample *
gw_sampler_orient(GwSampler *sampler, const GwSample *sample)
{
  return gw_sample_transform(sample, g_rand_int_range(sampler->rand, 0, GW_N_SYMMETRIES));
}

int
gw_small_side(const GwJudge *judge)
{
  int side = gw_puzzle_kit(judge->puzzle)->small_side;
  return CLAMP(side > 0 ? side : DEFAULT_SMALL_SIDE, judge->min_side, judge->max_side);
}

static int
pick_side(GwSampler *sampler)
{
  int end = gw_small_side(sampler->judge) + 1;
  int one = g_rand_int_range(sampler->rand, sampler->judge->min_side, end);
  int other = g_rand_int_range(sampler->rand, sampler->judge->min_side, end);
  return MAX(one, other);
}

static void
pick_size(GwSampler *sampler, int *rows, int *cols)
{
  do {
    *rows = pick_side(sampler);
    *cols = pick_side(sampler);
  } while (!gw_size_has_room(sampler->judge->puzzle, *rows, *cols));
}

/* An answer worth testing: often one near the judge's cap, and sometimes -1 for none. */
static int
pick_answer(GwSampler *sampler)
{
  static const int around_cap[] = {-1, 0, 0, 0, 1, 1, 1, 2};
  const GwJudge *judge = sampler->judge;

  if (judge->puzzle->n_players == 1 && !sampler->solvable_only &&
      g_rand_int_range(sampler->rand, 0, 5) == 0)
    return -1;
  if (judge->move_cap > 0 && g_rand_int_range(sampler->rand, 0, 3) > 0)
    return judge->move_cap +
           around_cap[g_rand_int_range(sampler->rand, 0, G_N_ELEMENTS(around_cap))];
  return g_rand_int_range(sampler->rand, 1,
                          judge->move_cap > 0 ? judge->move_cap + 4 : 2 * gw_small_side(judge) + 4);
}

static GwSample *
step_from(GwSampler *sampler, const GwSample *sample)
{
  g_autoptr(GwLevel) level =
      sampler->kit->carve != NULL && g_rand_int_range(sampler->rand, 0, 4) > 0
          ? sampler->kit->carve(sample->level, &sample->solution, sampler->rand)
          : gw_sample_mutate(sample, sampler->rand);
  return gw_level_equal(level, sample->level) ? NULL : solve(sampler, level);
}

static double
strain(const GwSampler *sampler, const GwLevel *level)
{
  int n_changed = 0;

  for (GwCell cell = 0; sampler->anchor != NULL && cell < gw_level_area(level); cell++)
    n_changed += level->tiles[cell] != sampler->anchor->tiles[cell];
  return sampler->pull * n_changed;
}

GwSample *
gw_sampler_climb(GwSampler *sampler, const GwSample *start, const GwClimb *climb)
{
  if (start == NULL)
    return NULL;

  GwSample *best = gw_sample_ref(start);
  g_autoptr(GwSample) here = gw_sample_ref(start);
  double best_score = climb->score(start, climb->data);
  double here_score = best_score;

  for (int step = 0; step < climb->steps && best_score < climb->enough; step++) {
    if (gw_sampler_has_stopped(sampler))
      break;
    g_autoptr(GwSample) next = step_from(sampler, here);
    if (next == NULL)
      continue;

    double score = climb->score(next, climb->data);
    double temperature =
        FIRST_TEMPERATURE + (LAST_TEMPERATURE - FIRST_TEMPERATURE) * step / climb->steps;
    double gain = score - strain(sampler, next->level) - here_score + strain(sampler, here->level);
    if (gain < 0 && g_rand_double(sampler->rand) >= exp(gain / temperature))
      continue;

    /* Bounds are dear to check, so only a record is held to them. A climb that has strayed out of
     * them goes back to the last record. */
    gboolean has_strayed = score > best_score && !is_within_bounds(sampler, next->level);
    if (score > best_score && !has_strayed) {
      gw_sample_replace(&best, next);
      best_score = score;
    }
    gw_sample_replace(&here, has_strayed ? best : next);
    here_score = has_strayed ? best_score : score;
  }
  return best;
}

double
gw_score_answer(const GwSample *sample, gconstpointer answer)
{
  int wanted = *(const int *)answer;
  int moves = sample->solution.moves;
  return (moves < 0) != (wanted < 0) ? -FAR : -ABS(moves - wanted);
}

double
gw_score_length(const GwSample *sample, gconstpointer unused)
{
  return sample->solution.moves < 0 ? -FAR : sample->solution.moves;
}

static gboolean
has_simple_proof(const GwSampler *sampler, const GwLevel *level)
{
  GwBudget budget;

  if (level->puzzle->explain == NULL)
    return FALSE;
  gw_budget_init(&budget, sampler->limits, sampler->cancellable);
  g_autoptr(GwFinding) proof = level->puzzle->explain(level, &budget);
  return proof != NULL;
}

static GwSample *
spoil(GwSampler *sampler, const GwSample *start, int steps)
{
  const int none = -1;
  g_autoptr(GwSample) plain = NULL;

  for (int i = 0; i < SPOIL_TRIES && !gw_sampler_has_stopped(sampler); i++) {
    g_autoptr(GwLevel) level = gw_sample_mutate(start, sampler->rand);
    g_autoptr(GwSample) next = solve(sampler, level);
    if (next == NULL || next->solution.moves >= 0)
      continue;

    gboolean is_plain = has_simple_proof(sampler, level);
    if ((is_plain && plain != NULL) || !is_within_bounds(sampler, level))
      continue;
    if (!is_plain)
      return g_steal_pointer(&next);
    plain = g_steal_pointer(&next);
  }
  return gw_sampler_climb(sampler, plain != NULL ? plain : start,
                          &(GwClimb){gw_score_answer, &none, 0, steps});
}

GwSample *
gw_sampler_seek(GwSampler *sampler, const GwSample *start, int answer, int steps)
{
  if (start == NULL || answer >= 0)
    return gw_sampler_climb(sampler, start, &(GwClimb){gw_score_answer, &answer, 0, steps});

  int fair_length = (start->level->rows + start->level->cols) / 2;
  g_autoptr(GwSample) solvable =
      gw_sampler_climb(sampler, start, &(GwClimb){gw_score_length, NULL, fair_length, steps});
  return spoil(sampler, solvable, steps);
}

GwSample *
gw_sampler_any(GwSampler *sampler)
{
  int rows;
  int cols;

  pick_size(sampler, &rows, &cols);
  return gw_sampler_random(sampler, rows, cols);
}

GwSample *
gw_sampler_by_answer(GwSampler *sampler)
{
  g_autoptr(GwSample) start = gw_sampler_any(sampler);
  /* A puzzle that has to tell quick levels from others is one whose levels are dear to solve. */
  int steps = sampler->kit->quick_cost > 0 ? BY_ANSWER_STEPS / 6 : BY_ANSWER_STEPS;
  return gw_sampler_seek(sampler, start, pick_answer(sampler), steps);
}

GwSample *
gw_sampler_elaborate(GwSampler *sampler, const GwSample *example, const GwClimb *climb)
{
  g_autoptr(GwSample) turned = gw_sampler_orient(sampler, example);
  int rows;
  int cols;

  pick_size(sampler, &rows, &cols);
  g_autoptr(GwLevel) level = gw_level_embed(turned->level, MAX(rows, turned->level->rows),
                                            MAX(cols, turned->level->cols), sampler->rand);
  g_autoptr(GwSample) start = gw_sampler_admit(sampler, level);
  return gw_sampler_climb(sampler, start, climb);
}
