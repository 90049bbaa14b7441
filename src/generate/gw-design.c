/* The goal, one best line and the kept cells are demands. Using the board is a wish: a first climb
 * weighs it heavily, and if that misses a demand, a second one hardly weighs it at all. */
#include "gw-design.h"

#include "gw-best-lines.h"
#include "gw-mutation.h"
#include "gw-tidy.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  STEPS_PER_CELL = 20,
  MAX_BASE_STEPS = 5000,
  MAX_DOUBLINGS = 10,
  WISHFUL_CELLS = 400000, /* the most steps of the first climb, times the area */
  START_TRIES = 80,
  PLACING_TRIES = 1000,
  MEND_CELLS = 6400, /* the effort of mending, times the area */
  /* A search that counts best lines or tidies may cost as much as so many that solve. */
  SOLVES_TO_COUNT = 10,
  SOLVES_TO_TIDY = 50,
  /* On a larger board, the answer of a woven level takes many seconds to prove. */
  MAX_PROVABLE_AREA = 128 * 128,
  ANY_ANSWER = -2,
};

#define OPEN_SHARE 0.6
/* Of a side, the most that slides can be expected to cover on average. */
#define SLIDE_SHARE 0.75
#define MAX_DENSITY 0.4
/* A search that has run out of time still tidies its best level. */
#define LAST_TIDY_SECONDS 0.25

/* In moves. Without weight, all the wishes together count for less than a second best line. */
#define SECOND_LINE 0.5
#define ALL_WISHES 0.4
#define MISSING_CELL 0.3
#define PIECES_APART 3.0
/* For each tile that is changed in a level to be improved. */
#define FIRST_PULL 1.2
#define LEAST_PULL 0.1

typedef struct {
  const GwGenerateOptions *options;
  GwLevelMaker *maker;
  int answer; /* to climb towards, or ANY_ANSWER */
  int steps;
  gboolean stays_close; /* to the level to be improved */
  gboolean weaves;
  int wanted_open;
  gboolean weighs_wishes;
  int *longest_unique; /* the longest answer met so far with only one best line */
} Round;

static GwLimits
limits_for(const Round *round, int n_solves)
{
  GwLimits limits = gw_level_maker_limits(round->maker);

  limits.positions *= n_solves;
  return limits;
}

static gboolean
lacks_proof(const Round *round, const GwSolvedLevel *solved)
{
  GwBudget budget;

  if (!round->options->unique)
    return FALSE;
  gw_budget_init(&budget, limits_for(round, SOLVES_TO_COUNT), round->maker->cancellable);
  return solved->solution.moves < 0 ||
         !gw_best_line_is_unique(solved->level, &solved->solution, &budget);
}

/* As in a GwDesign. */
static double
rank(const Round *round, const GwSolvedLevel *solved, gboolean is_doubtful)
{
  const GwGenerateOptions *options = round->options;
  const int none = -1;
  double score = gw_score_length(solved, NULL);

  if (options->goal == GW_GOAL_SOLVABLE)
    score = MIN(score, 0);
  else if (options->goal != GW_GOAL_HARDEST)
    score = gw_score_answer(solved, options->goal == GW_GOAL_ANSWER ? &options->answer : &none);
  return is_doubtful ? MIN(score, 0) - SECOND_LINE : score;
}

/* How badly a level uses its board. */
static double
count_waste(const Round *round, const GwLevel *level)
{
  if (round->stays_close)
    return 0;

  double waste = MISSING_CELL * MAX(round->wanted_open - gw_level_count_open(level), 0) +
                 (gw_level_pieces_can_meet(level) ? 0 : PIECES_APART);
  return round->weighs_wishes ? waste : ALL_WISHES * waste / (waste + 1);
}

/* Best lines are dear to count, so that is left until all else is right. */
static double
score_nearness(const GwSolvedLevel *solved, gconstpointer data)
{
  const Round *round = data;
  double score = round->answer == ANY_ANSWER ? MIN(gw_score_length(solved, NULL) - 1, 0)
                                             : gw_score_answer(solved, &round->answer);

  score -= count_waste(round, solved->level);
  if (round->options->unique && (score < -ALL_WISHES || lacks_proof(round, solved)))
    score -= SECOND_LINE;
  return score;
}

/* Likewise, they are counted only for a level that would be a record. */
static double
score_hardness(const GwSolvedLevel *solved, gconstpointer data)
{
  const Round *round = data;
  double length = gw_score_length(solved, NULL);

  if (round->options->unique && length >= *round->longest_unique) {
    if (lacks_proof(round, solved))
      length = *round->longest_unique - SECOND_LINE;
    else
      *round->longest_unique = (int)length;
  }
  return length - count_waste(round, solved->level);
}

/* A judge may limit the ways to play, so once a level is refused the next ones have fewer, and in
 * the end they leave more of the board. */
static GwLevel *
weave(const Round *round, int n_refused)
{
  const GwGenerateOptions *options = round->options;
  g_autoptr(GwLevel) blank = gw_level_new(options->judge->puzzle, options->rows, options->cols);
  double share = n_refused == 0 ? 1 : OPEN_SHARE - MAX(n_refused - START_TRIES * 3 / 4, 0) / 100.0;

  return round->maker->kit->weave(blank, &GW_SOLUTION_INIT, MAX(round->answer, 0), share,
                                  round->maker->rand);
}

static GwLevel *
scatter(const Round *round)
{
  const GwGenerateOptions *options = round->options;
  GwLevel *level = gw_level_new_blank(options->judge->puzzle, options->rows, options->cols);

  gw_level_block_randomly(level, g_rand_double_range(round->maker->rand, 0, MAX_DENSITY),
                          round->maker->rand);
  return level;
}

/* A level like this one, but with the kept cells; or NULL. */
static GwLevel *
build_round_kept_cells(const Round *round, GwLevel *level)
{
  const GwGenerateOptions *options = round->options;
  GwLevelMaker *maker = round->maker;

  gw_level_copy_part(level, options->improve, options->keep);
  if (maker->kit->mend != NULL) {
    g_auto(GwSolution) line = GW_SOLUTION_INIT;
    GwBudget budget;

    gw_budget_init(&budget, limits_for(round, 0), maker->cancellable);
    return maker->kit->mend(level, options->keep, MAX(MEND_CELLS / gw_level_area(level), 1),
                            maker->rand, &budget, &line);
  }
  for (int i = 0; i < PLACING_TRIES; i++) {
    g_autoptr(GwLevel) finished = gw_level_copy(level);

    gw_level_finish_randomly(finished, maker->rand);
    if (gw_level_part_equal(finished, options->improve, options->keep))
      return g_steal_pointer(&finished);
  }
  return NULL;
}

static GwSolvedLevel *
start_afresh(const Round *round)
{
  GwLevelMaker *maker = round->maker;

  for (int i = 0, n_refused = 0; i < START_TRIES && (round->weaves || maker->kept != NULL); i++) {
    if (gw_level_maker_has_stopped(maker))
      return NULL;

    g_autoptr(GwLevel) made = round->weaves ? weave(round, n_refused) : scatter(round);
    g_autoptr(GwLevel) level =
        maker->kept != NULL ? build_round_kept_cells(round, made) : gw_level_ref(made);
    /* The first tries are choosy. */
    if (level == NULL || (i < START_TRIES / 4 && gw_level_count_open(level) < round->wanted_open))
      continue;

    GwSolvedLevel *solved = gw_level_maker_admit(maker, level);
    if (solved != NULL)
      return solved;
    n_refused++;
  }
  return maker->kept != NULL
             ? NULL
             : gw_level_maker_random(maker, round->options->rows, round->options->cols);
}

static GwSolvedLevel *
start_nearby(const Round *round, gboolean is_first)
{
  GwLevelMaker *maker = round->maker;
  g_autoptr(GwSolvedLevel) start = gw_level_maker_settle(maker, round->options->improve);

  if (start == NULL || is_first || round->options->goal == GW_GOAL_HARDEST ||
      rank(round, start, lacks_proof(round, start)) < 0)
    return g_steal_pointer(&start);

  /* The level meets the goal already, so others like it are wanted. */
  g_autoptr(GwLevel) variation = gw_solved_level_mutate(start, maker->rand);
  return gw_level_maker_settle(maker, variation);
}

static GwSolvedLevel *
climb_to_goal(Round *round, const GwSolvedLevel *start)
{
  GwLevelMaker *maker = round->maker;
  int wishful_steps = MIN(round->steps, WISHFUL_CELLS / gw_level_area(start->level));

  if (round->options->goal == GW_GOAL_UNSOLVABLE)
    return gw_level_maker_seek(maker, start, -1, round->steps);

  round->weighs_wishes = TRUE;
  maker->weaves = round->weaves;
  maker->weave_moves = MAX(round->answer, 0);
  if (round->options->goal == GW_GOAL_HARDEST)
    return gw_level_maker_climb(maker, start,
                                &(GwClimb){score_hardness, round, INFINITY, round->steps});

  g_autoptr(GwSolvedLevel) wishful = gw_level_maker_climb(
      maker, start, &(GwClimb){score_nearness, round, 0, round->stays_close ? 0 : wishful_steps});
  round->weighs_wishes = FALSE;
  maker->weaves = FALSE;
  return gw_level_maker_climb(maker, wishful,
                              &(GwClimb){score_nearness, round, -ALL_WISHES, round->steps});
}

/* Undoes each change to the user's level that turns out not to be needed. */
static void
restore_tiles(const Round *round, GwSolvedLevel **solved, gboolean is_doubtful)
{
  const GwLevel *original = round->options->improve;

  for (GwCell cell = 0; cell < gw_level_area(original); cell++) {
    if ((*solved)->level->tiles[cell] == original->tiles[cell] ||
        gw_level_maker_has_stopped(round->maker))
      continue;

    g_autoptr(GwLevel) level = gw_level_copy((*solved)->level);
    level->tiles[cell] = original->tiles[cell];
    g_autoptr(GwSolvedLevel) closer = gw_level_maker_admit(round->maker, level);
    if (closer != NULL && !gw_level_equal(level, original) &&
        rank(round, closer, FALSE) >= rank(round, *solved, FALSE) &&
        (is_doubtful || !lacks_proof(round, closer)))
      gw_solved_level_replace(solved, closer);
  }
}

static GwLevel *
tidy(const Round *round, const GwSolvedLevel *solved)
{
  GwLevelMaker *maker = round->maker;
  GwLimits limits = limits_for(round, SOLVES_TO_TIDY);

  if (limits.seconds > 0)
    limits.seconds = MAX(limits.seconds, LAST_TIDY_SECONDS);
  return gw_tidy(solved->level, &solved->solution, maker->keep_promises ? maker->judge : NULL,
                 round->options->keep, limits, maker->cancellable)
      .level;
}

/* With no goal, a woven level is long enough as it comes, and another gets a middling length. */
static int
pick_answer(const Round *round)
{
  const GwGenerateOptions *options = round->options;
  int longest = (options->rows + options->cols) / 2;

  if (options->goal == GW_GOAL_ANSWER)
    return options->answer;
  if (options->goal != GW_GOAL_SOLVABLE || round->stays_close || round->weaves)
    return ANY_ANSWER;
  if (options->judge->move_cap > 0)
    longest = MIN(longest, options->judge->move_cap);
  return g_rand_int_range(round->maker->rand, (longest + 1) / 2, longest + 1);
}

static int
count_wanted_open(const Round *round)
{
  const GwGenerateOptions *options = round->options;
  double wanted = OPEN_SHARE * options->rows * options->cols;

  if (round->answer != ANY_ANSWER)
    wanted = MIN(wanted, SLIDE_SHARE * round->answer * MAX(options->rows, options->cols));
  return round->weaves ? (int)ceil(wanted) : 0;
}

/* It is solvable by the way that it is made, and no more was asked. */
static GwDesign *
design_unproved(const Round *round)
{
  GwDesign design = {weave(round, 0), g_strdup(_("Solvable"))};
  return g_atomic_rc_box_dup(sizeof design, &design);
}

static GwDesign *
design_from(Round *round, const GwSolvedLevel *start)
{
  g_autoptr(GwSolvedLevel) solved = climb_to_goal(round, start);
  GwDesign *design = g_atomic_rc_box_new(GwDesign);

  design->lacks_proof = lacks_proof(round, solved);
  if (round->stays_close)
    restore_tiles(round, &solved, design->lacks_proof);
  design->rank = rank(round, solved, design->lacks_proof);
  design->answer = gw_solution_describe(&solved->solution, solved->level->puzzle);
  design->level = round->stays_close || round->options->untidy ? gw_level_ref(solved->level)
                                                               : tidy(round, solved);
  return design;
}

/* Nothing tells how long a climb the goal needs. So every second round is twice as long, every
 * fourth four times, and so on: each length gets an equal share of the work. */
GwDesign *
gw_design_level(const GwGenerateOptions *options, GwLevelMaker *maker, guint number)
{
  int area = options->rows * options->cols;
  int doublings = MIN(g_bit_nth_lsf(number + 1, -1), MAX_DOUBLINGS);
  Round round = {
      .options = options,
      .maker = maker,
      .steps = MIN(STEPS_PER_CELL * area, MAX_BASE_STEPS) << doublings,
      .stays_close = options->improve != NULL && options->keep.rows == 0,
      .longest_unique = &(int){0},
  };

  round.weaves = maker->kit->weave != NULL && !round.stays_close;
  round.answer = pick_answer(&round);
  if (round.weaves && area > MAX_PROVABLE_AREA) {
    if (options->goal == GW_GOAL_SOLVABLE && !options->unique && options->improve == NULL)
      return design_unproved(&round);
    round.weaves = FALSE;
  }
  round.wanted_open = count_wanted_open(&round);
  /* A level that fills a large board is dear to solve. */
  if (round.weaves)
    maker->limits.positions = MAX(maker->limits.positions, (guint64)area * area);
  maker->limits.positions <<= doublings;
  if (round.stays_close) {
    /* Later rounds may go further from it. */
    maker->anchor = options->improve;
    maker->pull = LEAST_PULL + FIRST_PULL / (1 + number / 4.0);
  } else {
    maker->kept = options->improve;
    maker->keep = options->keep;
  }

  g_autoptr(GwSolvedLevel) start =
      round.stays_close ? start_nearby(&round, number == 0) : start_afresh(&round);
  return start != NULL ? design_from(&round, start) : NULL;
}

GwDesign *
gw_design_ref(const GwDesign *design)
{
  return g_atomic_rc_box_acquire((GwDesign *)design);
}

static void
clear_design(gpointer data)
{
  GwDesign *design = data;

  gw_level_unref(design->level);
  g_free(design->answer);
}

void
gw_design_unref(GwDesign *design)
{
  if (design != NULL)
    g_atomic_rc_box_release_full(design, clear_design);
}
