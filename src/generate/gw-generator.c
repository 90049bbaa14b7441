#include "gw-generator.h"

#include "gw-error.h"
#include "gw-level-maker.h"
#include "gw-mutation.h"
#include "gw-parallel.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  STEPS_PER_CELL = 20,
  MAX_BASE_STEPS = 5000,
  MAX_DOUBLINGS = 10,
  /* When so many rounds have reached the best score without adding anything, there is no more. */
  PATIENCE = 150,
  MAX_LIVE_CANDIDATES = 100,
};

/* In moves for each tile that is changed in a level to be improved. */
#define FIRST_PULL 1.2
#define LEAST_PULL 0.1

typedef struct {
  const GwGenerateOptions *options;
  int rows;
  int cols;
  gboolean keep_promises;
  gint64 started;
  gint64 deadline;
  GwProgress *progress;

  /* Only the taking of a round touches these. */
  guint n_taken;
  GPtrArray *best; /* of GwSolvedLevel, best first */
  GHashTable *seen;
  guint n_matching;
  guint n_fruitless;
  gboolean is_exhausted;
} Search;

/* 0 for a level that meets an exact goal, and less the further it is from that. */
static double
rank(const GwGenerateOptions *options, const GwSolvedLevel *solved)
{
  const int none = -1;

  if (options->goal == GW_GOAL_HARDEST)
    return gw_score_length(solved, NULL);
  if (options->goal == GW_GOAL_SOLVABLE)
    return MIN(gw_score_length(solved, NULL), 0);
  return gw_score_answer(solved, options->goal == GW_GOAL_ANSWER ? &options->answer : &none);
}

/* Undoes each change to the user's level that turns out not to be needed. */
static void
restore_tiles(GwLevelMaker *maker, const GwGenerateOptions *options, GwSolvedLevel **solved)
{
  const GwLevel *original = options->improve;

  for (GwCell cell = 0; cell < gw_level_area(original); cell++) {
    if ((*solved)->level->tiles[cell] == original->tiles[cell] || gw_level_maker_has_stopped(maker))
      continue;
    g_autoptr(GwLevel) level = gw_level_copy((*solved)->level);
    level->tiles[cell] = original->tiles[cell];
    g_autoptr(GwSolvedLevel) closer = gw_level_maker_admit(maker, level);
    if (closer != NULL && rank(options, closer) >= rank(options, *solved) &&
        !gw_level_equal(level, original))
      gw_solved_level_replace(solved, closer);
  }
}

static GwSolvedLevel *
starting_point(const Search *search, GwLevelMaker *maker, guint round)
{
  const GwGenerateOptions *options = search->options;

  if (options->improve == NULL)
    return gw_level_maker_random(maker, search->rows, search->cols);

  g_autoptr(GwSolvedLevel) start = gw_level_maker_settle(maker, options->improve);
  if (start == NULL || round == 0 || options->goal == GW_GOAL_HARDEST || rank(options, start) < 0)
    return g_steal_pointer(&start);

  /* The level meets the goal already, so others like it are wanted. */
  g_autoptr(GwLevel) variation = gw_solved_level_mutate(start, maker->rand);
  return gw_level_maker_settle(maker, variation);
}

static GwSolvedLevel *
climb_to_goal(const Search *search, GwLevelMaker *maker, const GwSolvedLevel *start, int steps)
{
  const GwGenerateOptions *options = search->options;
  int longest = (search->rows + search->cols) / 2;

  switch (options->goal) {
  case GW_GOAL_SOLVABLE:
    if (options->improve != NULL)
      return gw_level_maker_climb(maker, start, &(GwClimb){gw_score_length, NULL, 1, steps});
    if (options->judge->move_cap > 0)
      longest = MIN(longest, options->judge->move_cap);
    return gw_level_maker_seek(
        maker, start, g_rand_int_range(maker->rand, (longest + 1) / 2, longest + 1), steps);
  case GW_GOAL_ANSWER:
    return gw_level_maker_seek(maker, start, options->answer, steps);
  case GW_GOAL_UNSOLVABLE:
    return gw_level_maker_seek(maker, start, -1, steps);
  case GW_GOAL_HARDEST:
    break;
  }
  return gw_level_maker_climb(maker, start, &(GwClimb){gw_score_length, NULL, INFINITY, steps});
}

/* Nothing tells how long a climb the goal needs. So every second round is twice as long, every
 * fourth four times, and so on: each length gets an equal share of the work. */
static gboolean
search_round(guint round, gpointer *result, GCancellable *stop, gpointer data)
{
  const Search *search = data;
  const GwGenerateOptions *options = search->options;
  g_auto(GwLevelMaker) maker = gw_level_maker_init(options->judge, options->seed, round, stop);
  int doublings = MIN(g_bit_nth_lsf(round + 1, -1), MAX_DOUBLINGS);
  int steps = MIN(STEPS_PER_CELL * search->rows * search->cols, MAX_BASE_STEPS) << doublings;

  maker.deadline = search->deadline;
  maker.keep_promises = search->keep_promises;
  maker.solvable_only = FALSE;
  maker.max_cost = 0;
  maker.limits.memory = options->limits.memory;
  maker.limits.positions <<= doublings;
  /* Later rounds may go further from the level to be improved. */
  maker.anchor = options->improve;
  maker.pull = LEAST_PULL + FIRST_PULL / (1 + round / 4.0);

  g_autoptr(GwSolvedLevel) start = starting_point(search, &maker, round);
  GwSolvedLevel *solved = climb_to_goal(search, &maker, start, steps);
  if (solved != NULL && options->improve != NULL)
    restore_tiles(&maker, options, &solved);
  *result = solved;
  return g_get_monotonic_time() < search->deadline;
}

static GPtrArray *
name_levels(const Search *search, guint limit)
{
  GPtrArray *entries = gw_entry_array_new();
  g_autofree char *note = g_strdup_printf(_("Generated from seed %u"), search->options->seed);

  for (guint i = 0; i < MIN(search->best->len, limit); i++) {
    const GwSolvedLevel *solved = search->best->pdata[i];
    g_autofree char *name = gw_solution_describe(&solved->solution, solved->level->puzzle);
    g_ptr_array_add(entries, gw_entry_new(solved->level, name, note));
  }
  return entries;
}

/* Tells whether the level is new, and among the best. */
static gboolean
keep_if_good(Search *search, const GwSolvedLevel *solved)
{
  const GwGenerateOptions *options = search->options;
  double score = rank(options, solved);
  guint place = search->best->len;

  while (place > 0 && rank(options, search->best->pdata[place - 1]) < score)
    place--;
  if (place == options->count || !g_hash_table_add(search->seen, gw_level_canonical(solved->level)))
    return FALSE;

  g_ptr_array_insert(search->best, (int)place, gw_solved_level_ref(solved));
  if (search->best->len > options->count)
    g_ptr_array_remove_index(search->best, options->count);
  if (score >= 0 && search->n_matching < options->count)
    search->n_matching++;
  if (place < MAX_LIVE_CANDIDATES && search->progress != NULL) {
    g_autoptr(GPtrArray) entries = name_levels(search, MAX_LIVE_CANDIDATES);
    gw_progress_set_candidates(search->progress, entries);
  }
  return TRUE;
}

static char *
describe_level(const Search *search, guint index)
{
  const GwSolvedLevel *solved = search->best->pdata[index];
  return gw_solution_describe(&solved->solution, solved->level->puzzle);
}

static void
report(const Search *search)
{
  const GwGenerateOptions *options = search->options;
  double spent = (double)(g_get_monotonic_time() - search->started) /
                 (double)(search->deadline - search->started);

  if (options->rounds > 0)
    spent = MAX(spent, (double)search->n_taken / options->rounds);
  if (search->best->len == 0)
    return;

  g_autofree char *first = describe_level(search, 0);
  if (options->goal == GW_GOAL_HARDEST)
    /* Translators: %s is an answer such as "31 tilts". */
    gw_progress_report(search->progress, spent, _("Hardest so far: %s"), first);
  else if (search->n_matching == 0)
    /* Translators: %s is an answer such as "31 tilts". */
    gw_progress_report(search->progress, spent, _("Nearest so far: %s"), first);
  else
    gw_progress_report(search->progress, MAX(spent, (double)search->n_matching / options->count),
                       _("Found %1$u of %2$u"), search->n_matching, options->count);
}

static gboolean
take_round(gpointer result, gpointer data)
{
  Search *search = data;
  const GwSolvedLevel *solved = result;
  const GwGenerateOptions *options = search->options;

  search->n_taken++;
  if (solved != NULL && keep_if_good(search, solved))
    search->n_fruitless = 0;
  else if (solved != NULL && rank(options, solved) >= rank(options, search->best->pdata[0]))
    search->n_fruitless++;
  report(search);

  /* The more levels there are already, the likelier it is to meet one of them by chance. */
  search->is_exhausted = search->n_fruitless >= PATIENCE + search->n_matching;
  return !search->is_exhausted &&
         (options->goal == GW_GOAL_HARDEST || search->n_matching < options->count);
}

static char *
summarize_shortfall(const Search *search)
{
  const GwGenerateOptions *options = search->options;
  guint found = search->n_matching;
  GString *text = g_string_new(NULL);

  if (found == 0)
    g_string_append_printf(text, _("Found no such level of size %1$d×%2$d."), search->rows,
                           search->cols);
  else
    g_string_append_printf(text, _("Found only %1$u of the %2$u levels asked for."), found,
                           options->count);
  if (search->best->len > found) {
    g_autofree char *nearest = describe_level(search, found);
    g_string_append_c(text, ' ');
    /* Translators: %s is an answer such as "31 tilts". */
    g_string_append_printf(text, _("The nearest miss: %s."), nearest);
  }
  g_string_append_c(text, ' ');
  g_string_append(text, search->is_exhausted
                            ? _("The search kept meeting the same results, so try a larger board.")
                            : _("More time or another size may help."));
  return g_string_free(text, FALSE);
}

static char *
summarize(const Search *search)
{
  guint found = search->n_matching;

  if (found < search->options->count)
    return summarize_shortfall(search);
  if (search->options->goal != GW_GOAL_HARDEST)
    return g_strdup_printf(ngettext("Found %u level.", "Found %u levels.", found), found);

  g_autofree char *hardest = describe_level(search, 0);
  /* Translators: %2$s is an answer such as "31 tilts". */
  return g_strdup_printf(ngettext("The hardest found in %1$u round: %2$s.",
                                  "The hardest found in %1$u rounds: %2$s.", search->n_taken),
                         search->n_taken, hardest);
}

static gboolean
check_request(const Search *search, GError **error)
{
  const GwGenerateOptions *options = search->options;
  const GwPuzzle *puzzle = options->judge->puzzle;

  g_assert(options->count > 0 && (options->goal != GW_GOAL_ANSWER || options->answer >= 0));
  g_assert(options->improve == NULL || options->improve->puzzle == puzzle);

  if (MIN(search->rows, search->cols) < 1 || MAX(search->rows, search->cols) > puzzle->max_side)
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE, _("%1$s levels have sides of 1 to %2$d"),
                _(puzzle->name), puzzle->max_side);
  else if (!gw_size_has_room(puzzle, search->rows, search->cols))
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE,
                _("A %1$d×%2$d level has no room for the pieces inside its walls"), search->rows,
                search->cols);
  else if (options->goal == GW_GOAL_UNSOLVABLE && puzzle->n_players > 1)
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE,
                _("Every level of %s has an answer, because one of the players always wins"),
                _(puzzle->name));
  else
    return TRUE;
  return FALSE;
}

/* A level to improve may break the judge's promises, and so may the levels made from it. */
static gboolean
can_keep_promises(const Search *search, GCancellable *cancellable)
{
  const GwJudge *judge = search->options->judge;
  const GwLevel *improve = search->options->improve;

  if (improve == NULL)
    return MIN(search->rows, search->cols) >= judge->min_side &&
           MAX(search->rows, search->cols) <= judge->max_side;

  g_autoptr(GRand) rand = g_rand_new_with_seed(search->options->seed);
  g_autoptr(GwLevel) finished = gw_level_copy(improve);
  gw_level_finish_randomly(finished, rand);
  g_autoptr(GwFinding) breach = gw_judge_check(judge, finished, cancellable);
  return breach == NULL;
}

int
gw_generate_default_side(const GwJudge *judge)
{
  return gw_small_side(judge);
}

GwGenerated *
gw_generate(const GwGenerateOptions *options, GwProgress *progress, GCancellable *cancellable,
            GError **error)
{
  static const GwOrderedWork rounds = {search_round, take_round,
                                       (GDestroyNotify)gw_solved_level_unref};
  g_autoptr(GPtrArray) best = gw_solved_level_array_new();
  g_autoptr(GHashTable) seen = gw_level_set_new();
  Search search = {
      .options = options,
      .rows = options->improve != NULL ? options->improve->rows : options->rows,
      .cols = options->improve != NULL ? options->improve->cols : options->cols,
      .started = g_get_monotonic_time(),
      .deadline = gw_deadline_after(options->limits.seconds),
      .progress = progress,
      .best = best,
      .seen = seen,
  };

  if (!check_request(&search, error))
    return NULL;

  gw_progress_report(progress, 0, "%s", _("Searching"));
  search.keep_promises = can_keep_promises(&search, cancellable);
  gw_parallel_for_in_order(options->rounds > 0 ? options->rounds : G_MAXUINT,
                           gw_limits_threads(options->limits), cancellable, &rounds, &search);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;

  GwGenerated *generated = g_new(GwGenerated, 1);
  *generated =
      (GwGenerated){name_levels(&search, G_MAXUINT), search.n_matching, summarize(&search)};
  return generated;
}

void
gw_generated_free(GwGenerated *generated)
{
  g_ptr_array_unref(generated->entries);
  g_free(generated->summary);
  g_free(generated);
}
