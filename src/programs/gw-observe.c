#include "gw-observe.h"

#include "gw-examples.h"
#include "gw-mistakes.h"
#include "gw-mutation.h"
#include "gw-trials.h"

#include <glib/gi18n.h>

/* What a claim about all levels needs. */
enum {
  MIN_LEVELS = 8,
  MANY_WRONG = 16,
  MIN_FAILING_SIZES = 4,
  MIN_AT_BOUND = 3, /* on either side of it */
  MIN_BOUND = 2,
};

enum {
  MAX_EXTRA = 40, /* runs in search of more wrong answers */
  MAX_AT_BOUND = 4,
  BOUND_ATTEMPTS = 10,
  MAX_OPENED = 10,
};

typedef struct {
  GwTrials trials;
  const GwJudge *judge;
  const GwTestRun *failure; /* one of the trials */
  const GwSolvedLevel *failed;
  GPtrArray *observations;
  gboolean blames_shape;
} Study;

static gboolean
has_passed(const GwTestRun *run)
{
  return run->verdict == GW_VERDICT_NO_FAILURE;
}

static const GwLevel *
level_of(const GwTestRun *run)
{
  return gw_test_run_get_culprit(run)->level;
}

static int
moves_of(const GwTestRun *run)
{
  return gw_test_run_get_culprit(run)->solution.moves;
}

/* Takes `sentence`. Luck is no evidence, so both runs must come out the same again. */
static GwObservation *
observe(Study *study, const char *id, char *sentence, const GwTestRun *first,
        const GwTestRun *second)
{
  if (!gw_trials_repeat(&study->trials, first) || !gw_trials_repeat(&study->trials, second)) {
    g_free(sentence);
    return NULL;
  }

  GwObservation *observation = gw_observation_new(study->judge, id, sentence, first, second);
  g_ptr_array_add(study->observations, observation);
  return observation;
}

static gboolean
is_right_for(const GwJudge *judge, const char *output, const GwSolvedLevel *solved)
{
  return gw_judge_accepts(judge, output, solved->level, &solved->solution, 1);
}

static gboolean
expects_the_same(const GwJudge *judge, const GwTestRun *one, const GwTestRun *other)
{
  g_autoptr(GString) answer = gw_input_write_answers(judge, one->input);
  return is_right_for(judge, answer->str, gw_test_run_get_culprit(other));
}

static gboolean
prints_the_same(const GwEvidence *evidence, gconstpointer data)
{
  const Study *study = data;
  const char *output = study->failure->culprit_output;

  /* Later in a file, even the same answer has another number before it. */
  if (evidence->number > 1)
    return TRUE;
  if (!evidence->failed)
    return is_right_for(study->judge, output, evidence->solved);

  g_auto(GStrv) words =
      gw_split_words(evidence->wrong_output != NULL ? evidence->wrong_output : "");
  g_auto(GStrv) usual = gw_split_words(output);
  return g_strv_equal((const char *const *)words, (const char *const *)usual);
}

static gboolean
test_constant(Study *study)
{
  const GPtrArray *runs = study->trials.runs;
  const GwTestRun *other = NULL;

  if (gw_verdict_bit(study->failure) != 1U << GW_VERDICT_WRONG_ANSWER ||
      !gw_trials_uphold(&study->trials, prints_the_same, study) || runs->len < MIN_LEVELS)
    return FALSE;
  for (guint i = 0; i < runs->len; i++) {
    if (!g_string_equal(((GwTestRun *)runs->pdata[i])->process->output,
                        study->failure->process->output))
      return FALSE;
    if (other == NULL && !expects_the_same(study->judge, study->failure, runs->pdata[i]))
      other = runs->pdata[i];
  }
  return other != NULL &&
         observe(study, "constant",
                 g_strdup_printf(_("It gives the same output for all %u levels tried, though their "
                                   "answers differ."),
                                 runs->len),
                 study->failure, other) != NULL;
}

/* The number that ends the first line, as in "5", "Case 1: 5" or "5\nLDRDL". */
static gboolean
read_count(const char *output, gint64 *count)
{
  g_auto(GStrv) parts = g_regex_split_simple(
      "\\A\\s*+(?:.*[ \\t])?(-?[0-9]{1,9})[ \\t\\r]*(?:\\n|\\z)", output, G_REGEX_RAW, 0);
  return g_strv_length(parts) > 1 &&
         g_ascii_string_to_signed(parts[1], 10, G_MININT, G_MAXINT, count, NULL);
}

/* By how much the output's count is too high, or 0 if it has none. */
static gint64
excess_of(const GwJudge *judge, const GwSolvedLevel *solved, const char *output)
{
  g_autoptr(GString) answer = g_string_new(NULL);
  gint64 expected;
  gint64 given;

  gw_judge_write_answer(judge, answer, solved->level, &solved->solution, 1);
  return read_count(answer->str, &expected) && read_count(output, &given) ? given - expected : 0;
}

static gboolean
is_off_alike(const GwEvidence *evidence, gconstpointer data)
{
  const Study *study = data;

  return evidence->wrong_output == NULL ||
         excess_of(study->judge, evidence->solved, evidence->wrong_output) ==
             excess_of(study->judge, study->failed, study->failure->culprit_output);
}

/* Sets `other` to a wrong one whose right answer is not the failure's, if there is one. */
static guint
count_wrong_answers(const Study *study, const GwTestRun **other)
{
  guint count = 0;

  for (guint i = study->trials.runs->len; i-- > 0;) {
    const GwTestRun *run = study->trials.runs->pdata[i];
    if (gw_verdict_bit(run) != 1U << GW_VERDICT_WRONG_ANSWER)
      continue;
    count++;
    if (!expects_the_same(study->judge, study->failure, run))
      *other = run;
  }
  return count;
}

/* A search that misses the best line is often out by one, but not always. So it takes many wrong
 * answers, or else a wrong one nearly every time. */
static void
test_off_by_one(Study *study)
{
  GwTrials *trials = &study->trials;
  const GwTestRun *other = NULL;
  int side = gw_small_side(study->judge);

  /* Where the answer is yes or no, any wrong one is off by one. */
  if (study->failure->verdict != GW_VERDICT_WRONG_ANSWER || study->judge->explain_answer != NULL)
    return;

  gint64 excess = excess_of(study->judge, study->failed, study->failure->culprit_output);
  if (ABS(excess) != 1 || !gw_trials_uphold(trials, is_off_alike, study))
    return;

  guint n_wrong = count_wrong_answers(study, &other);
  for (int i = 0;
       other != NULL && n_wrong < MANY_WRONG && i < MAX_EXTRA && gw_trials_may_go_on(trials); i++) {
    gw_trials_try(trials,
                  gw_example_seek(study->judge, side - i % 3, side - i % 2,
                                  moves_of(i % 2 == 0 ? other : study->failure) + i % 3, i));
    if (!gw_trials_agree(trials, is_off_alike, study))
      return;
    n_wrong = count_wrong_answers(study, &other);
  }
  if (other != NULL &&
      (n_wrong >= MANY_WRONG || (n_wrong >= MIN_LEVELS && 4 * n_wrong >= 3 * trials->runs->len)))
    observe(study, "off-by-one",
            g_strdup_printf(
                excess < 0 ? _("On %1$u levels tried, all %2$u wrong answers are one too low.")
                           : _("On %1$u levels tried, all %2$u wrong answers are one too high."),
                trials->runs->len, n_wrong),
            study->failure, other);
}

typedef struct {
  gboolean wide;
  gboolean tall;
  const char *sentence;
} Shape;

static gboolean
has_shape(const GwLevel *level, const Shape *shape)
{
  return level->cols > level->rows ? shape->wide : level->rows > level->cols && shape->tall;
}

static gboolean
fails_only_in_shape(const GwEvidence *evidence, gconstpointer shape)
{
  return !evidence->failed || has_shape(evidence->solved->level, shape);
}

/* The failing level on a square board is the likeliest to show that its shape is not to blame. */
static const GwTestRun *
try_squared(Study *study)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(0);
  int side = MAX(study->failed->level->rows, study->failed->level->cols);
  g_autoptr(GwLevel) square = gw_level_embed(study->failed->level, side, side, rand);

  return gw_trials_try(&study->trials, gw_trials_admit(&study->trials, square));
}

static gboolean
test_shape(Study *study, const Shape *shape)
{
  GwTrials *trials = &study->trials;
  g_autoptr(GHashTable) sizes = g_hash_table_new(NULL, NULL);
  guint n_failed = 0;
  guint n_others = 0;
  Shape seen = {0};

  if (!gw_trials_agree(trials, fails_only_in_shape, shape))
    return FALSE;

  const GwTestRun *squared = try_squared(study);
  const GwTestRun *turned =
      gw_trials_try(trials, gw_solved_level_transform(study->failed, GW_SYMMETRY_TRANSPOSE));
  const GwTestRun *contrast = shape->wide && shape->tall ? squared : turned;
  if (contrast == NULL || !gw_trials_uphold(trials, fails_only_in_shape, shape))
    return FALSE;
  for (guint i = 0; i < trials->runs->len; i++) {
    const GwLevel *level = level_of(trials->runs->pdata[i]);
    n_others += !has_shape(level, shape);
    if (has_passed(trials->runs->pdata[i]))
      continue;
    n_failed++;
    seen.wide |= level->cols > level->rows;
    seen.tall |= level->rows > level->cols;
    g_hash_table_add(sizes, GINT_TO_POINTER(gw_level_area(level)));
  }
  return g_hash_table_size(sizes) >= MIN_FAILING_SIZES && n_others >= MIN_LEVELS &&
         seen.wide == shape->wide && seen.tall == shape->tall &&
         observe(study, "shape", g_strdup_printf(_(shape->sentence), n_failed, n_others),
                 study->failure, contrast) != NULL;
}

static void
test_shapes(Study *study)
{
  static const Shape shapes[] = {
      {TRUE, FALSE,
       N_("It fails only on boards wider than tall: on %1$u of those, and on none of the %2$u "
          "others tried.")},
      {FALSE, TRUE,
       N_("It fails only on boards taller than wide: on %1$u of those, and on none of the %2$u "
          "others tried.")},
      {TRUE, TRUE,
       N_("It fails only on boards that are not square: on %1$u of those, and on none of the %2$u "
          "square ones tried.")},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(shapes) && !study->blames_shape; i++)
    study->blames_shape = test_shape(study, &shapes[i]);
}

/* -1 if it has failed where there is no solution. */
static int
find_least_failing_answer(const Study *study)
{
  const GArray *all = study->trials.tester->evidence;
  int least = study->failed->solution.moves;

  for (guint i = 0; i < all->len; i++) {
    const GwEvidence *evidence = &g_array_index(all, GwEvidence, i);
    if (evidence->failed)
      least = MIN(least, evidence->solved->solution.moves);
  }
  return least;
}

static gboolean
starts_failing_at(const GwEvidence *evidence, gconstpointer data)
{
  int bound = *(const int *)data;
  int moves = evidence->solved->solution.moves;

  return moves > bound || evidence->failed == (moves == bound);
}

/* One of the runs on fresh levels with that answer, if there are enough and the bound stands. */
static const GwTestRun *
try_answer(Study *study, int answer, int bound)
{
  int side = gw_small_side(study->judge);
  const GwTestRun *smallest = NULL;
  int n_runs = 0;

  for (int i = 0; i < BOUND_ATTEMPTS && n_runs < MAX_AT_BOUND; i++) {
    if (!gw_trials_agree(&study->trials, starts_failing_at, &bound))
      return NULL;

    g_autoptr(GwSolvedLevel) solved =
        gw_example_seek(study->judge, side - i % 2, side - i / 2 % 2, answer, i);
    const GwTestRun *run = solved->solution.moves == answer
                               ? gw_trials_try(&study->trials, g_steal_pointer(&solved))
                               : NULL;
    n_runs += run != NULL;
    if (smallest == NULL ||
        (run != NULL && gw_level_area(level_of(run)) < gw_level_area(level_of(smallest))))
      smallest = run;
  }
  return n_runs >= MIN_AT_BOUND ? smallest : NULL;
}

/* Returns FALSE if a failure has turned up that is shorter than `bound`. */
static gboolean
test_bound(Study *study, int bound)
{
  const GPtrArray *runs = study->trials.runs;
  const GwTestRun *above = try_answer(study, bound, bound);
  const GwTestRun *below = above != NULL ? try_answer(study, bound - 1, bound) : NULL;
  guint n_below = 0;
  guint n_at = 0;

  if (below == NULL || !gw_trials_uphold(&study->trials, starts_failing_at, &bound))
    return find_least_failing_answer(study) == bound;
  for (guint i = 0; i < runs->len; i++) {
    n_below += moves_of(runs->pdata[i]) >= 0 && moves_of(runs->pdata[i]) < bound;
    n_at += moves_of(runs->pdata[i]) == bound;
  }
  observe(study, "past-answer",
          g_strdup_printf(_("It fails only past %1$d moves: it passes all %2$u levels tried that "
                            "take up to %1$d, and fails all %3$u that take %4$d."),
                          bound - 1, n_below, n_at, bound),
          moves_of(study->failure) == bound ? study->failure : above, below);
  return TRUE;
}

static void
test_past_answer(Study *study)
{
  for (int bound; (bound = find_least_failing_answer(study)) > MIN_BOUND;)
    if (!gw_trials_may_go_on(&study->trials) || test_bound(study, bound))
      return;
}

static void
test_turned(Study *study)
{
  static const struct {
    GwSymmetry symmetry;
    const char *sentence;
  } turns[] = {
      {GW_SYMMETRY_MIRROR, N_("It passes this level once left and right are swapped.")},
      {GW_SYMMETRY_FLIP, N_("It passes this level once top and bottom are swapped.")},
      {GW_SYMMETRY_TRANSPOSE, N_("It passes this level once rows and columns are swapped.")},
      {GW_SYMMETRY_MIRROR | GW_SYMMETRY_FLIP,
       N_("It passes this level once it is turned half round.")},
      {GW_SYMMETRY_ROTATE_RIGHT, N_("It passes this level once it is turned to the right.")},
      {GW_SYMMETRY_ROTATE_LEFT, N_("It passes this level once it is turned to the left.")},
      {GW_SYMMETRY_ROTATE_RIGHT | GW_SYMMETRY_FLIP,
       N_("It passes this level once it is turned and mirrored.")},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(turns); i++) {
    GwSymmetry symmetry = turns[i].symmetry;
    if (study->blames_shape && (symmetry & GW_SYMMETRY_TRANSPOSE) != 0)
      continue;

    const GwTestRun *run =
        gw_trials_try(&study->trials, gw_solved_level_transform(study->failed, symmetry));
    if (run != NULL && has_passed(run)) {
      observe(study, "turned", g_strdup(_(turns[i].sentence)), study->failure, run);
      return;
    }
  }
}

/* NULL unless the cell is blocked, and the level is worth trying with it open. Only a change that
 * keeps the answer is: any other makes it another level, on which a pass says little. */
static GwSolvedLevel *
open_cell(Study *study, GwCell cell)
{
  const GwLevel *whole = study->failed->level;

  if (gw_level_is_open(whole, cell) || gw_level_is_border(whole, cell))
    return NULL;

  g_autoptr(GwLevel) level = gw_level_copy(whole);
  level->tiles[cell] = GW_TILE_OPEN;
  g_autoptr(GwSolvedLevel) solved = gw_trials_admit(&study->trials, level);
  return solved != NULL && solved->solution.moves == study->failed->solution.moves
             ? g_steal_pointer(&solved)
             : NULL;
}

static void
test_one_tile(Study *study)
{
  const GwLevel *level = study->failed->level;
  int n_runs = 0;

  for (GwCell cell = 0; cell < gw_level_area(level) && n_runs < MAX_OPENED; cell++) {
    const GwTestRun *run = gw_trials_try(&study->trials, open_cell(study, cell));
    n_runs += run != NULL;
    if (run == NULL || !has_passed(run))
      continue;

    g_autofree char *tile = g_utf8_strdown(_(level->puzzle->tiles[GW_TILE_BLOCKED].name), -1);
    GwObservation *observation = observe(
        study, "one-tile",
        /* Translators: %1$s is "wall", "obstacle" or "gap". */
        g_strdup_printf(_("It passes this level once the %1$s at row %2$d, column %3$d is gone."),
                        tile, gw_level_row(level, cell), gw_level_col(level, cell)),
        study->failure, run);
    if (observation != NULL)
      observation->changed = cell;
    return;
  }
}

/* The bound is the dearest to find, so it comes last, but is told with the other general facts. */
static void
experiment(Study *study)
{
  if (!gw_trials_repeat(&study->trials, study->failure) || test_constant(study))
    return;
  test_off_by_one(study);
  test_shapes(study);

  guint n_general = study->observations->len;
  test_turned(study);
  test_one_tile(study);

  guint n_found = study->observations->len;
  test_past_answer(study);
  if (study->observations->len > n_found)
    g_ptr_array_insert(study->observations, (int)n_general,
                       g_ptr_array_steal_index(study->observations, n_found));
}

GPtrArray *
gw_observe(GwTester *tester, const GwTestRun *failure)
{
  Study study = {.judge = tester->judge, .observations = gw_observation_array_new()};
  GwTrials *trials = &study.trials;

  if (gw_test_run_broke_limit(failure))
    return study.observations;
  gw_trials_init(trials, tester, failure->limits);
  study.failure = gw_trials_begin_with(trials, failure);
  if (study.failure != NULL) {
    study.failed = gw_test_run_get_culprit(study.failure);
    experiment(&study);
  }

  /* Nothing else that was seen of such a program can be relied on. */
  if (trials->unsteady[0] != NULL) {
    g_ptr_array_set_size(study.observations, 0);
    g_ptr_array_add(study.observations,
                    gw_observation_new(study.judge, "unsteady",
                                       g_strdup(_("Two runs on the same level give two results.")),
                                       trials->unsteady[0], trials->unsteady[1]));
  }
  gw_trials_clear(trials);
  return study.observations;
}
