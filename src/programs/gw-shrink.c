#include "gw-shrink.h"

#include "gw-guess.h"
#include "gw-mistakes.h"
#include "gw-mutation.h"
#include "gw-parallel.h"

#include <glib/gi18n.h>

enum {
  N_TINY_SIZES = 3,
  TINY_LEVELS = 2, /* for each size; every one is tried in all orientations */
  LOOKALIKES = 5,
  LOOKALIKE_STEPS = 6000,
  MEND_STEPS = 300,
  MENDED_CUTS = 24,
  NEIGHBOURS = 8,
  MAX_IDLE_ROUNDS = 24,
  MAX_NUDGES = 3,
};

typedef struct {
  int rows;
  int cols;
} Size;

typedef struct {
  gboolean is_row;
  int first;
  int count;
} Cut;

typedef enum {
  LIKENESS_NONE,
  LIKENESS_ANSWER,
  LIKENESS_MISTAKE,
} Likeness;

typedef struct {
  GwTester *tester;
  const GwSearch *search;
  GwTestRun *here;
  guint slot; /* the level of the input that is being shrunk */
  const GwMistake *suspect;
  guint32 pass; /* gives each pass its own random numbers */

  /* For the pass under way. */
  Likeness likeness;
  GArray *cuts;
  Size size;
  GPtrArray *made; /* of GwSolvedLevel */
} Shrinker;

static const GwSolvedLevel *
current(const Shrinker *shrinker)
{
  return shrinker->here->input->levels[shrinker->slot];
}

static int
current_area(const Shrinker *shrinker)
{
  return gw_level_area(current(shrinker)->level);
}

static GwLevelMaker
maker_for(const Shrinker *shrinker, guint index)
{
  const GwTester *tester = shrinker->tester;
  GwLevelMaker maker =
      gw_level_maker_init(tester->judge, tester->seed + shrinker->pass, index, tester->cancellable);

  maker.deadline = shrinker->search->deadline;
  if (maker.max_cost > 0)
    maker.max_cost = maker.kit->slow_cost;
  return maker;
}

/* The input with `solved`, which is taken and may be NULL, in the slot. */
static GwInput *
input_with(const Shrinker *shrinker, GwSolvedLevel *solved)
{
  if (solved == NULL)
    return NULL;

  GwInput *input = gw_input_new();
  for (guint i = 0; i < shrinker->here->input->len; i++)
    gw_input_add(input, i == shrinker->slot
                            ? solved
                            : gw_solved_level_ref(shrinker->here->input->levels[i]));
  return input;
}

/* Moves on to the first of the inputs from `*index` on that fails in the same way. */
static gboolean
advance_from(Shrinker *shrinker, guint *index, guint count, GwInputFunc func)
{
  const GwLevel *level = current(shrinker)->level;
  GwSearch search = *shrinker->search;
  g_autofree char *activity =
      g_strdup_printf(_("Found a failure; shrinking it from %1$d×%2$d"), level->rows, level->cols);

  shrinker->pass++;
  search.activity = activity;
  for (;; ++*index) {
    g_autoptr(GwTestRun) next = gw_tester_find(
        shrinker->tester, &search, gw_verdict_bit(shrinker->here), index, count, func, shrinker);
    if (next == NULL)
      return FALSE;
    if (shrinker->suspect == NULL ||
        gw_mistake_explains(shrinker->suspect, shrinker->tester->judge, next)) {
      gw_test_run_unref(shrinker->here);
      shrinker->here = g_steal_pointer(&next);
      return TRUE;
    }
  }
}

static gboolean
advance(Shrinker *shrinker, guint count, GwInputFunc func)
{
  guint index = 0;
  return advance_from(shrinker, &index, count, func);
}

static GwInput *
one_level_alone(guint index, gpointer data)
{
  const GwTestRun *here = ((const Shrinker *)data)->here;
  return gw_input_new_take(
      gw_solved_level_ref(here->input->levels[(here->culprit + index) % here->input->len]));
}

static GwInput *
without_one_level(guint index, gpointer data)
{
  const GwInput *whole = ((const Shrinker *)data)->here->input;
  GwInput *input = gw_input_new();

  for (guint i = 0; i < whole->len; i++)
    if (i != index)
      gw_input_add(input, gw_solved_level_ref(whole->levels[i]));
  return input;
}

static void
drop_levels(Shrinker *shrinker)
{
  guint index = 0;

  if (shrinker->here->input->len > 1)
    advance(shrinker, shrinker->here->input->len, one_level_alone);
  while (shrinker->here->input->len > 2 &&
         advance_from(shrinker, &index, shrinker->here->input->len, without_one_level))
    continue;
}

/* NULL if too little would be left. */
static GwLevel *
cut_level(const GwJudge *judge, const GwLevel *level, Cut cut)
{
  int rows = level->rows - (cut.is_row ? cut.count : 0);
  int cols = level->cols - (cut.is_row ? 0 : cut.count);

  if (MIN(rows, cols) < judge->min_side || !gw_size_has_room(level->puzzle, rows, cols))
    return NULL;
  return gw_level_without_lines(level, cut.is_row, cut.first, cut.count);
}

/* Wide cuts first. */
static GArray *
list_cuts(const GwLevel *level)
{
  GArray *cuts = g_array_new(FALSE, FALSE, sizeof(Cut));
  int border = level->puzzle->walled;

  for (int count = MAX(level->rows, level->cols) / 4 + 1; count > 0; count /= 2)
    for (int is_row = 0; is_row < 2; is_row++)
      for (int end = (is_row ? level->rows : level->cols) - border; end - count >= border;
           end -= count)
        g_array_append_vals(cuts, &(Cut){is_row, end - count, count}, 1);
  return cuts;
}

static GwInput *
input_if_alike(const Shrinker *shrinker, const GwLevel *level)
{
  g_auto(GwLevelMaker) maker = maker_for(shrinker, 0);
  g_autoptr(GwSolvedLevel) solved = level != NULL ? gw_level_maker_admit(&maker, level) : NULL;

  if (solved == NULL || (shrinker->likeness == LIKENESS_ANSWER &&
                         solved->solution.moves != current(shrinker)->solution.moves))
    return NULL;
  return input_with(shrinker, g_steal_pointer(&solved));
}

static GwInput *
plain_cut(guint index, gpointer data)
{
  const Shrinker *shrinker = data;
  g_autoptr(GwLevel) level = cut_level(shrinker->tester->judge, current(shrinker)->level,
                                       g_array_index(shrinker->cuts, Cut, index));
  return input_if_alike(shrinker, level);
}

static GwInput *
one_more_blocked(guint cell, gpointer data)
{
  const Shrinker *shrinker = data;
  const GwLevel *whole = current(shrinker)->level;

  if (!gw_level_is_open(whole, (GwCell)cell))
    return NULL;
  g_autoptr(GwLevel) level = gw_level_copy(whole);
  level->tiles[cell] = GW_TILE_BLOCKED;
  return input_if_alike(shrinker, level);
}

static gboolean
try_cuts(Shrinker *shrinker, Likeness likeness)
{
  g_autoptr(GArray) cuts = list_cuts(current(shrinker)->level);

  shrinker->cuts = cuts;
  shrinker->likeness = likeness;
  gboolean advanced = advance(shrinker, cuts->len, plain_cut);
  shrinker->cuts = NULL;
  return advanced;
}

/* Cuts lines and blocks cells for as long as the failure stays. Those that keep the answer are the
 * likeliest to keep the failure, so they go first. */
static void
cut_greedily(Shrinker *shrinker)
{
  for (gboolean blocked = TRUE; blocked;) {
    while (try_cuts(shrinker, LIKENESS_ANSWER) || try_cuts(shrinker, LIKENESS_NONE))
      continue;
    blocked = FALSE;
    for (guint cell = 0; advance_from(shrinker, &cell, current_area(shrinker), one_more_blocked);)
      blocked = TRUE;
  }
}

/* 0 for a level that is like the failing one. */
static double
score_likeness(const GwSolvedLevel *solved, gconstpointer data)
{
  const Shrinker *shrinker = data;
  double nearness = gw_score_answer(solved, &current(shrinker)->solution.moves);

  if (shrinker->likeness != LIKENESS_MISTAKE)
    return shrinker->likeness == LIKENESS_ANSWER ? nearness : 0;
  if (gw_mistake_caught(shrinker->suspect, shrinker->tester->judge, solved, NULL) != 0)
    return 0;
  return MAX(nearness, -gw_level_area(solved->level)) - 1;
}

static GwSolvedLevel *
make_alike(const Shrinker *shrinker, GwLevelMaker *maker, const GwSolvedLevel *start, int steps)
{
  g_autoptr(GwSolvedLevel) solved =
      gw_level_maker_climb(maker, start, &(GwClimb){score_likeness, shrinker, 0, steps});
  return solved != NULL && score_likeness(solved, shrinker) >= 0 ? g_steal_pointer(&solved) : NULL;
}

static gboolean
make_lookalike(guint index, gpointer data)
{
  Shrinker *shrinker = data;
  Size size = shrinker->size;
  g_auto(GwLevelMaker) maker = maker_for(shrinker, index);
  g_autoptr(GwSolvedLevel) start = gw_level_maker_random(&maker, size.rows, size.cols);
  const GwPuzzle *puzzle = maker.judge->puzzle;
  int n_cells = gw_inner_side(puzzle, size.rows) * gw_inner_side(puzzle, size.cols);

  /* There are only so many levels of a tiny size. */
  shrinker->made->pdata[index] =
      make_alike(shrinker, &maker, start, MIN(LOOKALIKE_STEPS, 2 * n_cells * n_cells * n_cells));
  return TRUE;
}

static GwInput *
turned_lookalike(guint index, gpointer data)
{
  const Shrinker *shrinker = data;
  const GwSolvedLevel *solved = shrinker->made->pdata[index % shrinker->made->len];
  return solved != NULL
             ? input_with(shrinker, gw_solved_level_transform(solved, index / shrinker->made->len))
             : NULL;
}

static gboolean
try_size(Shrinker *shrinker, Size size, int count)
{
  g_autoptr(GPtrArray) made = gw_solved_level_array_new();

  g_ptr_array_set_size(made, count);
  shrinker->size = size;
  shrinker->made = made;
  gw_parallel_for(count, gw_limits_threads(shrinker->tester->limits), shrinker->tester->cancellable,
                  make_lookalike, shrinker);
  gboolean advanced = advance(shrinker, count * GW_N_SYMMETRIES, turned_lookalike);
  shrinker->made = NULL;
  return advanced;
}

/* Tries new levels of up to `n_sizes` smaller sizes, the smallest first. */
static void
start_afresh(Shrinker *shrinker, Likeness likeness, int n_sizes, int count)
{
  const GwJudge *judge = shrinker->tester->judge;
  int side = gw_small_side(judge);

  shrinker->likeness = likeness;
  for (int area = 1; area < MIN(current_area(shrinker), side * side + 1); area++) {
    for (int rows = judge->min_side; rows * rows <= area; rows++) {
      Size size = {rows, area / rows};
      if (area % rows != 0 || size.cols > side || !gw_size_has_room(judge->puzzle, rows, size.cols))
        continue;
      if (n_sizes-- == 0 || gw_tester_has_stopped(shrinker->tester, shrinker->search) ||
          try_size(shrinker, size, count))
        return;
    }
  }
}

/* Takes `solved`, which may be NULL. Half of the time it gets the answer back. Else it is only
 * nudged, since the failure may have nothing to do with the answer. */
static GwInput *
varied(const Shrinker *shrinker, GwLevelMaker *maker, GwSolvedLevel *solved)
{
  g_autoptr(GwSolvedLevel) start = solved;

  if (start == NULL)
    return NULL;
  if (g_rand_boolean(maker->rand))
    return input_with(shrinker, make_alike(shrinker, maker, start, MEND_STEPS));

  for (int nudges = g_rand_int_range(maker->rand, 1, MAX_NUDGES + 1); nudges > 0; nudges--) {
    g_autoptr(GwLevel) level = gw_solved_level_mutate(start, maker->rand);
    g_autoptr(GwSolvedLevel) nudged = gw_level_maker_admit(maker, level);
    if (nudged != NULL)
      gw_solved_level_replace(&start, nudged);
  }
  return input_with(shrinker, g_steal_pointer(&start));
}

static GwInput *
mended_cut(guint index, gpointer data)
{
  const Shrinker *shrinker = data;
  g_auto(GwLevelMaker) maker = maker_for(shrinker, index);
  Cut cut =
      g_array_index(shrinker->cuts, Cut, g_rand_int_range(maker.rand, 0, (int)shrinker->cuts->len));
  g_autoptr(GwLevel) level = cut_level(maker.judge, current(shrinker)->level, cut);

  return level != NULL ? varied(shrinker, &maker, gw_level_maker_settle(&maker, level)) : NULL;
}

static GwInput *
neighbour(guint index, gpointer data)
{
  const Shrinker *shrinker = data;
  g_auto(GwLevelMaker) maker = maker_for(shrinker, index);
  g_autoptr(GwLevel) level = gw_solved_level_mutate(current(shrinker), maker.rand);

  if (gw_level_equal(level, current(shrinker)->level))
    return NULL;
  return varied(shrinker, &maker, gw_level_maker_admit(&maker, level));
}

/* Drifts among failing levels of one size in the hope of one that can be cut. */
static void
wander(Shrinker *shrinker)
{
  g_autoptr(GwTestRun) best = gw_test_run_ref(shrinker->here);

  for (int idle = 0; idle < MIN(current_area(shrinker) / 2, MAX_IDLE_ROUNDS) &&
                     !gw_tester_has_stopped(shrinker->tester, shrinker->search);
       idle++) {
    g_autoptr(GArray) cuts = list_cuts(current(shrinker)->level);

    shrinker->cuts = cuts;
    shrinker->likeness = LIKENESS_ANSWER;
    if (advance(shrinker, MENDED_CUTS, mended_cut)) {
      cut_greedily(shrinker);
      gw_test_run_unref(best);
      best = gw_test_run_ref(shrinker->here);
      idle = -1;
    } else {
      advance(shrinker, NEIGHBOURS, neighbour);
    }
    shrinker->cuts = NULL;
  }
  gw_test_run_unref(shrinker->here);
  shrinker->here = g_steal_pointer(&best);
}

static void
shrink_slot(Shrinker *shrinker)
{
  start_afresh(shrinker, LIKENESS_NONE, N_TINY_SIZES, TINY_LEVELS);
  if (shrinker->suspect != NULL && shrinker->here->input->len == 1)
    start_afresh(shrinker, LIKENESS_MISTAKE, G_MAXINT, LOOKALIKES);
  cut_greedily(shrinker);

  int area = current_area(shrinker);
  start_afresh(shrinker, LIKENESS_ANSWER, G_MAXINT, LOOKALIKES);
  if (current_area(shrinker) < area)
    cut_greedily(shrinker);
  /* Each step of a drift is a failure, and these take long. */
  if (!gw_test_run_broke_limit(shrinker->here))
    wander(shrinker);
}

GwTestRun *
gw_shrink(GwTester *tester, const GwSearch *search, const GwTestRun *failure,
          const GwMistake *suspect)
{
  Shrinker shrinker = {
      .tester = tester, .search = search, .here = gw_test_run_ref(failure), .suspect = suspect};

  g_assert(failure->verdict != GW_VERDICT_NO_FAILURE);
  drop_levels(&shrinker);

  /* Levels that fail together hold each other back, so each gets a second turn. */
  guint n_levels = shrinker.here->input->len;
  for (int turns = n_levels > 1 ? 2 : 1; turns > 0; turns--)
    for (shrinker.slot = n_levels; shrinker.slot-- > 0;)
      shrink_slot(&shrinker);
  g_assert(shrinker.here->verdict == failure->verdict);
  return shrinker.here;
}
