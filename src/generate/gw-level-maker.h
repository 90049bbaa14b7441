/* One thread's search for levels: it starts from a random one, mutates it, and climbs.
 *
 * Only its random numbers and counts of positions steer it. Once it has stopped, by the deadline or
 * by cancellation, each function returns the best that it has, or NULL if that is nothing. */
#pragma once

#include "gw-sample.h"

typedef struct {
  const GwJudge *judge;
  const GwTestKit *kit;
  GRand *rand;
  GCancellable *cancellable;
  gint64 deadline;
  GwLimits limits;        /* for solving one level; a harder level is passed over */
  gboolean keep_promises; /* whether levels must pass gw_judge_check() */
  gboolean solvable_only;
  guint64 max_cost; /* the most that a naive search may pay for a level; 0 for any */

  /* If not NULL, a climb pays `pull` for each tile in which it differs from this level. */
  const GwLevel *anchor;
  double pull;
} GwSampler;

/* For job `index` of a seed. It keeps the judge's promises, and to levels that are quick. */
GwSampler gw_sampler_init(const GwJudge *judge, guint32 seed, guint index,
                          GCancellable *cancellable);
void gw_sampler_clear(GwSampler *sampler);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwSampler, gw_sampler_clear)

gboolean gw_sampler_has_stopped(const GwSampler *sampler);

/* The level solved, or NULL if it is unfinished, too hard, too costly or breaks a promise, such as
 * that of a solution. */
GwSample *gw_sampler_admit(GwSampler *sampler, const GwLevel *level);

/* The level itself if it is admitted, or else one like it that is. Its size must have room. */
GwSample *gw_sampler_settle(GwSampler *sampler, const GwLevel *level);

GwSample *gw_sampler_random(GwSampler *sampler, int rows, int cols);
GwSample *gw_sampler_orient(GwSampler *sampler, const GwSample *sample);

/* The longest side of the levels in which mistakes are looked for. */
int gw_small_side(const GwJudge *judge);

/* A random level of a size picked up to gw_small_side(). Larger ones are likelier. */
GwSample *gw_sampler_any(GwSampler *sampler);

typedef struct {
  double (*score)(const GwSample *sample, gconstpointer data); /* a move is worth about 1 */
  gconstpointer data;
  double enough; /* the climb ends at this score */
  int steps;
} GwClimb;

/* The best admitted level that simulated annealing meets on its way from `start`, or NULL if that
 * is NULL. */
GwSample *gw_sampler_climb(GwSampler *sampler, const GwSample *start, const GwClimb *climb);

/* A score that is 0 for the int that `answer` points to, where -1 is no solution, and else less. */
double gw_score_answer(const GwSample *sample, gconstpointer answer);

/* The score of a longer answer is higher. */
double gw_score_length(const GwSample *sample, gconstpointer unused);

/* Climbs towards an answer. For -1 it looks for a near miss: a level that is one change away from
 * a solvable one, with no simple proof of being unsolvable. */
GwSample *gw_sampler_seek(GwSampler *sampler, const GwSample *start, int answer, int steps);

/* A level of a picked size, with a picked answer if a short search finds one. */
GwSample *gw_sampler_by_answer(GwSampler *sampler);

/* Turns a small example, sets it in a board of a picked size, and climbs from there. */
GwSample *gw_sampler_elaborate(GwSampler *sampler, const GwSample *example, const GwClimb *climb);
