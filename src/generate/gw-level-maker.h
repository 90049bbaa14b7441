/* One thread's search for levels: it starts from a random one, mutates it, and climbs.
 *
 * Only its random numbers and counts of positions steer it. Once it has stopped, by the deadline or
 * by cancellation, each function returns the best that it has, or NULL if that is nothing. */
#pragma once

#include "gw-solved-level.h"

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

  /* If not NULL, only levels that are the same as this one within `keep` are admitted. */
  const GwLevel *kept;
  GwRect keep;

  /* Whether a climb steps by the kit's `weave`, and with how many moves. */
  gboolean weaves;
  int weave_moves;
} GwLevelMaker;

/* Each `index` of a seed has its own random numbers, so what it makes does not depend on which
 * thread runs it, or when. It keeps the judge's promises, and to levels that are quick. */
GwLevelMaker gw_level_maker_init(const GwJudge *judge, guint32 seed, guint index,
                                 GCancellable *cancellable);
void gw_level_maker_clear(GwLevelMaker *maker);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwLevelMaker, gw_level_maker_clear)

gboolean gw_level_maker_has_stopped(const GwLevelMaker *maker);

/* Its `limits`, with the time that is left. */
GwLimits gw_level_maker_limits(const GwLevelMaker *maker);

/* The level solved, or NULL if it is unfinished, too hard, too costly or breaks a promise, such as
 * that of a solution. */
GwSolvedLevel *gw_level_maker_admit(GwLevelMaker *maker, const GwLevel *level);

/* The level itself if it is admitted, or else one like it that is. Its size must have room. */
GwSolvedLevel *gw_level_maker_settle(GwLevelMaker *maker, const GwLevel *level);

GwSolvedLevel *gw_level_maker_random(GwLevelMaker *maker, int rows, int cols);
GwSolvedLevel *gw_level_maker_orient(GwLevelMaker *maker, const GwSolvedLevel *solved);

/* The longest side of the levels in which mistakes are looked for. */
int gw_small_side(const GwJudge *judge);

/* A random level of a size picked up to gw_small_side(). Larger ones are likelier. */
GwSolvedLevel *gw_level_maker_any(GwLevelMaker *maker);

typedef struct {
  double (*score)(const GwSolvedLevel *solved, gconstpointer data); /* a move is worth about 1 */
  gconstpointer data;
  double enough; /* the climb ends at this score */
  int steps;
} GwClimb;

/* The best admitted level that simulated annealing meets on its way from `start`, or NULL if that
 * is NULL. */
GwSolvedLevel *gw_level_maker_climb(GwLevelMaker *maker, const GwSolvedLevel *start,
                                    const GwClimb *climb);

/* A score that is 0 for the int that `answer` points to, where -1 is no solution, and else less. */
double gw_score_answer(const GwSolvedLevel *solved, gconstpointer answer);

/* The score of a longer answer is higher. */
double gw_score_length(const GwSolvedLevel *solved, gconstpointer unused);

/* Climbs towards an answer. For -1 it looks for a near miss: a level that is one change away from
 * a solvable one, with no simple proof of being unsolvable. */
GwSolvedLevel *gw_level_maker_seek(GwLevelMaker *maker, const GwSolvedLevel *start, int answer,
                                   int steps);

/* A level of a picked size, with a picked answer if a short search finds one. */
GwSolvedLevel *gw_level_maker_by_answer(GwLevelMaker *maker);

/* Turns a small example, sets it in a board of a picked size, and climbs from there. */
GwSolvedLevel *gw_level_maker_enlarge(GwLevelMaker *maker, const GwSolvedLevel *example,
                                      const GwClimb *climb);
